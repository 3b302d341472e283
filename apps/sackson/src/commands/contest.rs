//! `match`.

use crate::arguments::{EngineArgs, GameArgs, PLAYER_HELP, computer};
use crate::output;
use crate::report::match_json;
use anyhow::Result;
use game_core::Viewer;
use game_table::{Action, Contest, Opening, Player, Standings};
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
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// Random moves at the start of each game [default: 4, fewer in a short game, and 0 with --position or where chance moves first]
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
    let mut contest = Contest::new(game.clone(), players.clone())?;
    contest.games = args.games;
    contest.seed = args.game.seed();
    contest.engine_time = args.engines.time;
    contest.check_players()?;
    let opening = Opening::new(&game, args.game.position.is_some());
    contest.opening = args.opening.map_or_else(|| opening.suitable_plies(), usize::from);
    opening.warning(contest.opening).into_iter().for_each(output::warn);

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
    if args.json {
        output::print_json(&match_json(&players, &standings, contest.seed))
    } else {
        print_table(&players, &standings, contest.seed, game.seats().len() == 1)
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
    let points_heading = if standings.points(0).is_some() { "   points" } else { "" };
    output::print(output::styled(
        output::BOLD,
        format!("{:width$}   wins{points_heading}   score  95% interval", "player"),
    ))?;
    for (index, player) in players.iter().enumerate() {
        let (wins, score, (low, high)) =
            (standings.wins[index], standings.score(index), standings.interval(index));
        let forfeits = if standings.forfeits[index] > 0 {
            format!("  ({} forfeited)", standings.forfeits[index])
        } else {
            String::new()
        };
        let points = standings.points(index).map(|mean| format!(" {mean:8.1}")).unwrap_or_default();
        output::print(format_args!(
            "{player:width$} {wins:6}{points}  {:5.1}%  {:.1}% to {:.1}%{forfeits}",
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
    output::print(format_args!("{games}{unfinished}; seed {seed}"))
}
