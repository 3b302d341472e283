//! `lab`.

use crate::arguments::{EngineArgs, ForceArgs, GameArgs, PLAYER_HELP, computer};
use crate::embedding::Host;
use crate::output;
use anyhow::{Context, Error, Result, ensure};
use game_lab::{Journal, Report, Study, remote};
use game_table::write_under_free_name;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Compare an option's values: all of them, or those listed
    #[arg(long, value_name = "KEY[=A,B]")]
    vary: Vec<String>,
    /// How many games to play for each reading [default: 200, or the next number that treats the players alike]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Study::MOST_GAMES))]
    games: Option<u64>,
    /// A computer to play them; several rotate through the seats [default: bot:nodes=2000]
    #[arg(long = "player", value_name = "PLAYER")]
    players: Vec<String>,
    /// Further games in which one seat thinks four times as much [default: half of --games]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=Study::MOST_GAMES))]
    skill_games: Option<u64>,
    /// Random moves at the start of each game, at least: the seats take turns to think first [default: 4, fewer in a short game, and 0 with --position or where chance moves first]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u16).range(..=1000))]
    opening: Option<u16>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Play the games on a Dask cluster, such as tcp://scheduler:8786; it takes the Python package
    #[arg(long, value_name = "ADDRESS", conflicts_with = "jobs")]
    cluster: Option<String>,
    #[command(flatten)]
    engines: EngineArgs,
    /// Where to write the report [default: GAME-lab.html or the next free name, but nowhere with --json or --csv]
    #[arg(long, value_name = "FILE.html")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write the figures as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    force: ForceArgs,
}

pub(crate) fn run(args: &Args, host: Option<&Host>) -> Result<()> {
    let needs_python =
        "--cluster takes the `sackson` command of the Python package, with its extra [cluster]";
    let cluster =
        args.cluster.as_deref().map(|address| host.zip(Some(address)).context(needs_python));
    let cluster = cluster.transpose()?;
    let mut study = plan(args)?;
    study.library = host.map(|host| host.library.clone());
    // A mistyped path should show before the games, and not after them.
    for (kind, path) in [(Report::PAGE, &args.out), (Report::TABLE, &args.csv)] {
        path.iter().try_for_each(|path| args.force.check(kind, path))?;
    }
    if let (Some(page), Some(csv)) = (&args.out, &args.csv) {
        ensure!(resolved(page) != resolved(csv), "--out and --csv name the same file");
    }

    study.warning().into_iter().for_each(output::warn);

    let opened = open_journal(args, &mut study);
    let mut journal = opened
        .inspect_err(|error| output::note(format_args!("This run cannot be resumed: {error}")))
        .ok();
    let (done, total) = (journal.as_ref().map_or(0, Journal::games), study.total_games());
    output::note_resuming(done, total, journal.as_ref().map_or(0, Journal::outdated_games));
    let progress = output::progress_bar(total).with_position(done);
    progress.reset_eta();
    let show = |done| progress.set_position(done);
    let report = match cluster {
        None => study.run(journal.as_mut(), show).map_err(Error::from),
        Some((host, address)) => remote::run(&study, journal.as_mut(), show, |plan, games| {
            let batches = (host.play_on_cluster)(address, plan, games).map_err(Error::msg)?;
            Ok(batches.map(|batch| batch.map_err(Error::msg)))
        }),
    };
    progress.finish_and_clear();
    let report = report?;

    args.csv.iter().try_for_each(|path| args.force.write(Report::TABLE, path, &report.csv()))?;
    let page = match &args.out {
        Some(path) => {
            args.force.write(Report::PAGE, path, &report.html()).map(|()| Some(path.clone()))?
        }
        None if args.json || args.csv.is_some() => None,
        None => {
            let stem = format!("{}-lab", args.game.kind()?.info().name);
            Some(write_under_free_name(Path::new(""), &stem, "html", report.html().as_bytes())?)
        }
    };
    if args.json {
        output::print_json(&report)?
    } else {
        output::prompt(&report)?
    }
    page.iter().for_each(|path| output::note(format_args!("The report is in {}.", path.display())));
    Ok(journal.map_or(Ok(()), Journal::discard)?)
}

fn plan(args: &Args) -> Result<Study> {
    let mut study =
        Study::new(args.game.kind()?, &args.game.options, args.game.position.as_deref())?;
    for vary in &args.vary {
        match vary.split_once('=') {
            Some((name, values)) => study.vary(name, &values.split(',').collect::<Vec<_>>())?,
            None => study.vary(vary, &[])?,
        }
    }
    if !args.players.is_empty() {
        study.players = args.players.iter().map(|text| computer(text)).collect::<Result<_>>()?;
    }
    study.games = args.games.unwrap_or_else(|| study.usual_games());
    study.skill_games = args.skill_games.unwrap_or(study.games.div_ceil(2));
    study.opening = args.opening.map_or(study.opening, usize::from);
    study.jobs = args.jobs.map_or(study.jobs, usize::from);
    study.seed = args.game.seed();
    study.engine_time = args.engines.time;
    if args.cluster.is_some() {
        study.check_plan()?
    } else {
        study.check()?
    }
    Ok(study)
}

fn open_journal(args: &Args, study: &mut Study) -> Result<Journal> {
    let folder = game_table::data_dir()?.join("lab");
    Ok(match args.game.given_seed() {
        Some(_) => Journal::open(&folder, study)?,
        None => Journal::open_with_any_seed(&folder, study)?,
    })
}

/// The one name of a file that may not exist yet, whatever links and dots lead to it.
fn resolved(path: &Path) -> PathBuf {
    let in_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}
