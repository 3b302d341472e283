//! `match`.

use crate::arguments::{EngineArgs, GameArgs, PLAYER_HELP, computer};
use crate::embedding::Host;
use crate::interrupt::stop_on_interrupt;
use crate::output;
use crate::report::match_json;
use anyhow::{Context, Result, ensure};
use game_core::Viewer;
use game_table::evidence::SequentialTest;
use game_table::extension::{Journal, Run, code_id};
use game_table::{Action, Contest, GameResult, Opening, Standings};
use std::collections::HashSet;
use std::path::PathBuf;

const MOST_CAUSES_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// A computer for each seat; they rotate through the seats. More than that play a round robin
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    /// How many games to play [default: 20, or the next number that treats the players alike; in a round robin, 20 for each player]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Random moves at the start of each game, at least: the seats take turns to think first [default: 4, fewer in a short game, and 0 with --position or where chance moves first]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u16).range(..=1000))]
    opening: Option<u16>,
    /// Play until a sequential test can tell whether the first player is stronger than the second
    #[arg(long)]
    until_sure: bool,
    /// The lead that --until-sure must not miss [default: 50]
    #[arg(long, value_name = "ELO", requires = "until_sure", value_parser = clap::value_parser!(u16).range(1..=400))]
    margin: Option<u16>,
    /// Save every game, with its talk, in this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    #[command(flatten)]
    engines: EngineArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, host: Option<&Host>) -> Result<()> {
    let mut contest = plan(args)?;
    if let Some(folder) = &args.records {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let opened = open_journal(args, &contest, host);
    let mut journal = opened
        .inspect_err(|error| output::note(format_args!("This run cannot be resumed: {error}")))
        .ok();
    let mut standings = contest.standings_after([]);
    if let Some(journal) = &journal {
        contest.seed = journal.seed();
        standings = contest.standings_after(journal.entries()?);
        output::note_resuming(journal.games(), contest.tables(), journal.outdated_games());
    }
    contest.stop = stop_on_interrupt()?;
    let standings = play(args, &contest, standings, journal.as_mut())?;
    for (player, shortfall) in contest.players().iter().zip(&standings.shortfalls) {
        if let Some(shortfall) = shortfall {
            output::warn(format!("{player} played below its strength: a search {shortfall}"));
        }
    }
    if args.json {
        output::print_json(&match_json(&contest, &standings))?;
    } else {
        let lines = contest.report(&standings);
        output::print(output::styled(output::BOLD, &lines[0]))?;
        lines[1..].iter().try_for_each(output::print)?;
    }
    let advice = if journal.is_some() { "; the same command goes on from there" } else { "" };
    ensure!(
        contest.is_over(&standings),
        "the match was interrupted after {} games{advice}",
        standings.games
    );
    Ok(journal.map_or(Ok(()), Journal::discard)?)
}

fn plan(args: &Args) -> Result<Contest> {
    let game = args.game.start()?;
    let players = args.players.iter().map(|text| computer(text)).collect::<Result<Vec<_>>>()?;
    let mut contest = Contest::new(game.clone(), players)?;
    if args.until_sure {
        contest.until_sure(args.margin.map_or(SequentialTest::USUAL_MARGIN, f64::from))?;
    }
    contest.games = args.games.unwrap_or_else(|| contest.usual_games());
    contest.jobs = args.jobs.map_or(contest.jobs, usize::from);
    contest.seed = args.game.seed();
    contest.engine_time = args.engines.time;
    contest.check_players()?;
    let opening = Opening::new(&game, args.game.position.is_some());
    contest.opening = args.opening.map_or_else(|| opening.suitable_plies(), usize::from);
    opening.warning(contest.opening).into_iter().chain(contest.warning()).for_each(output::warn);
    Ok(contest)
}

fn open_journal(
    args: &Args,
    contest: &Contest,
    host: Option<&Host>,
) -> Result<Journal<GameResult>> {
    // A run that saves its records elsewhere must play all its games.
    let folder = args.records.as_deref().map(std::path::absolute).transpose()?;
    let run = Run {
        request: contest.request_id(&folder.unwrap_or_default().to_string_lossy()),
        code: code_id(contest.players(), host.map(|host| host.library.as_path())),
        seed: contest.seed,
        is_seed_chosen: args.game.given_seed().is_some(),
    };
    Ok(Journal::open(&game_table::data_dir()?.join("matches"), run)?)
}

fn play(
    args: &Args,
    contest: &Contest,
    earlier: Standings,
    mut journal: Option<&mut Journal<GameResult>>,
) -> Result<Standings> {
    let progress = output::progress_bar(contest.tables()).with_position(earlier.tables);
    progress.reset_eta();
    let (mut causes, mut kept) = (HashSet::new(), Ok(()));
    let standings = contest.run_from(earlier, |number, table, standings| {
        let test = standings.test().map(|it| format!(", LLR {:+.2} of ±{:.2}", it.llr, it.bound));
        progress.set_message(format!(
            "wins {:?}, draws {}{}",
            standings.wins,
            standings.draws,
            test.unwrap_or_default()
        ));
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
        // The record comes first, since a game in the journal is not played again.
        let mut keep = || -> Result<()> {
            args.records
                .iter()
                .try_for_each(|folder| contest.save_record(folder, number, table))?;
            Ok(journal.iter_mut().try_for_each(|journal| journal.append(&GameResult::of(table)))?)
        };
        if kept.is_ok() {
            kept = keep().inspect_err(|_| contest.stop.raise());
        }
    });
    progress.finish_and_clear();
    kept.map(|()| standings)
}
