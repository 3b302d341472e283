//! `match`.

use crate::arguments::{EngineArgs, GameArgs, PLAYER_HELP, computer};
use crate::output;
use crate::report::match_json;
use anyhow::Result;
use game_core::Viewer;
use game_table::{Action, Contest, Lead, Opening, Player, Standings};
use std::collections::HashSet;

const MOST_CAUSES_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// One computer for each seat; they rotate through the seats. A solitaire takes any number
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    /// How many games to play [default: 20, or the next number that treats the players alike]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Random moves at the start of each game, at least: the seats take turns to think first [default: 4, fewer in a short game, and 0 with --position or where chance moves first]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u16).range(..=1000))]
    opening: Option<u16>,
    #[command(flatten)]
    engines: EngineArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let game = args.game.start()?;
    let players = args.players.iter().map(|text| computer(text)).collect::<Result<Vec<_>>>()?;
    let mut contest = Contest::new(game.clone(), players)?;
    contest.games = args.games.unwrap_or_else(|| contest.usual_games());
    contest.seed = args.game.seed();
    contest.engine_time = args.engines.time;
    contest.check_players()?;
    let opening = Opening::new(&game, args.game.position.is_some());
    contest.opening = args.opening.map_or_else(|| opening.suitable_plies(), usize::from);
    opening.warning(contest.opening).into_iter().chain(contest.warning()).for_each(output::warn);

    let progress = output::progress_bar(contest.tables());
    let mut causes = HashSet::new();
    let standings = contest.run(|number, table, standings| {
        progress.set_message(format!("wins {:?}, draws {}", standings.wins, standings.draws));
        progress.inc(1);
        for event in table.events() {
            if let Action::Forfeit(_, cause) = event.action()
                && causes.len() < MOST_CAUSES_SHOWN
                && causes.insert(cause.clone())
            {
                let words: String =
                    event.lines(Viewer::Spectator).iter().map(|line| line.words.as_str()).collect();
                progress.suspend(|| output::note(format_args!("Game {}: {words}", number + 1)));
            }
        }
    });
    progress.finish_and_clear();
    for (player, shortfall) in contest.players().iter().zip(&standings.shortfalls) {
        if let Some(shortfall) = shortfall {
            output::warn(format!("{player} played below its strength: a search {shortfall}"));
        }
    }
    if args.json {
        output::print_json(&match_json(contest.players(), &standings, contest.seed))
    } else {
        print_table(contest.players(), &standings, contest.seed, game.seats().len() == 1)
    }
}

fn print_table(
    players: &[Player],
    standings: &Standings,
    seed: u64,
    is_solitaire: bool,
) -> Result<()> {
    let width =
        players.iter().map(|player| player.to_string().chars().count()).max().unwrap_or(0).max(6);
    let has_points = (0..players.len()).any(|index| standings.points(index).is_some());
    let points_heading = if has_points { "   points" } else { "" };
    output::print(output::styled(
        output::BOLD,
        format!("{:width$}   wins{points_heading}   score  95% interval", "player"),
    ))?;
    for (index, player) in players.iter().enumerate() {
        let (wins, score, (low, high)) =
            (standings.wins[index], standings.score(index), standings.interval(index));
        let [forfeits, resignations] =
            [(standings.forfeits[index], "forfeited"), (standings.resignations[index], "resigned")]
                .map(
                    |(games, verb)| {
                        if games > 0 { format!("  ({games} {verb})") } else { String::new() }
                    },
                );
        let points = match standings.points(index) {
            Some(mean) => format!(" {mean:8.1}"),
            None => " ".repeat(points_heading.len()),
        };
        output::print(format_args!(
            "{player:width$} {wins:6}{points}  {:5.1}%  {:.1}% to {:.1}%{forfeits}{resignations}",
            100.0 * score,
            100.0 * low,
            100.0 * high
        ))?;
    }
    let unfinished = if standings.unfinished > 0 {
        format!(" ({} of them stopped unfinished)", standings.unfinished)
    } else {
        String::new()
    };
    let games = match is_solitaire {
        true => format!("{} games each, on the same deals", standings.games),
        false => format!("{} games, {} drawn", standings.games, standings.draws),
    };
    output::print(format_args!("{games}{unfinished}; seed {seed}"))?;
    if standings.duplicates > 0 {
        output::print(format_args!(
            "Duplicate games: {}. They count in the scores, but do not narrow the intervals.",
            standings.duplicates
        ))?;
    }
    standings.leads().iter().try_for_each(|lead| output::print(lead_in_words(lead)))
}

/// Such as "Player 2 against player 1, in points: +54.0 (21.3 to 86.7), beyond noise".
fn lead_in_words(Lead { player, key, difference, .. }: &Lead) -> String {
    let (scale, unit) = if *key == "score" { (100.0, "%") } else { (1.0, "") };
    let range = difference.interval.map_or(String::new(), |(low, high)| {
        format!(" ({:+.1} to {:+.1})", scale * low, scale * high)
    });
    let verdict = if difference.beyond_noise { "beyond" } else { "within" };
    let (number, value) = (player + 1, scale * difference.value);
    format!("Player {number} against player 1, in {key}: {value:+.1}{unit}{range}, {verdict} noise")
}
