//! Measures the server under load, and kills it under load: `cargo bench -p game-web`.
//!
//! The server is a second copy of this program, on loopback and with a temporary database. The
//! status is a failure if a target is missed.

mod party;
mod process;

use party::Party;
use process::ServerProcess;
use sackson_catalog as _;
use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const TABLES: u32 = 500;
const SECONDS: u32 = 30;
const KILLS: u32 = 20;
/// Faster play while the server is being killed, so that more moves are caught on their way.
const KILL_PACE: Duration = Duration::from_millis(200);
const P99_TARGET: Duration = Duration::from_millis(50);
const MEGABYTES_TARGET: f64 = 300.0;

fn main() -> Result<ExitCode> {
    if process::serve_if_asked()? {
        return Ok(ExitCode::SUCCESS);
    }
    rlimit::increase_nofile_limit(u64::from(TABLES) * party::CONNECTIONS as u64 + 100)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let met = runtime.block_on(async {
        let mut server = ServerProcess::start()?;
        let mut parties = Vec::new();
        for number in 0..TABLES {
            parties.push(Party::gather(server.address(), number).await?);
        }
        let (parties, fast_enough) = measure(&server, parties).await?;
        Result::Ok(kill_repeatedly(&mut server, parties).await? && fast_enough)
    })?;
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Has every party move at each `pace` from `start` until `end`, evenly spread in time.
fn set_playing(
    parties: Vec<Party>,
    start: Instant,
    pace: Duration,
    end: Instant,
) -> JoinSet<(Party, Result<()>)> {
    let play = |(number, mut party): (u32, Party)| async move {
        let played = party.play(start + pace * number / TABLES, pace, end).await;
        (party, played)
    };
    (0..).zip(parties).map(play).collect()
}

async fn measure(server: &ServerProcess, parties: Vec<Party>) -> Result<(Vec<Party>, bool)> {
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let finished = set_playing(parties, start, second, start + second * SECONDS).join_all().await;
    let parties: Vec<Party> = finished
        .into_iter()
        .map(|(party, played)| played.map(|()| party))
        .collect::<Result<_>>()?;

    let mut times: Vec<Duration> =
        parties.iter().flat_map(|party| party.latencies.clone()).collect();
    times.sort();
    let percentile = |rank: usize| times[(times.len() * rank).div_ceil(100) - 1];
    let megabytes = server.peak_megabytes();
    println!(
        "{TABLES} tables, {} connections, {} moves in {SECONDS} s",
        parties.len() * party::CONNECTIONS,
        times.len()
    );
    println!(
        "move to broadcast: median {:.1?}, p99 {:.1?} (target {P99_TARGET:?}), longest {:.1?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    match megabytes {
        Some(peak) => println!("server's peak memory: {peak:.0} MB (target {MEGABYTES_TARGET})"),
        None => println!("server's peak memory: not measured, because that needs Linux"),
    }
    let met = percentile(99) < P99_TARGET && megabytes.is_none_or(|peak| peak < MEGABYTES_TARGET);
    Ok((parties, met))
}

async fn kill_repeatedly(server: &mut ServerProcess, mut parties: Vec<Party>) -> Result<bool> {
    let moves =
        |parties: &[Party]| parties.iter().map(|party| party.latencies.len()).sum::<usize>();
    let (before, mut in_flight, mut lost) = (moves(&parties), 0, 0);
    for kill in 0..KILLS {
        let start = Instant::now();
        let moment = start + Duration::from_millis(300 + 17 * u64::from(kill));
        let playing = set_playing(parties, start, KILL_PACE, moment + KILL_PACE);
        sleep_until(moment).await;
        in_flight += party::moves_in_flight();
        server.kill_and_restart()?;
        parties = playing.join_all().await.into_iter().map(|(party, _cut_off)| party).collect();
        for party in &mut parties {
            lost += party.return_to(server.address()).await?;
        }
    }
    println!(
        "{KILLS} kills: {} moves made between them, {in_flight} in flight at them, \
         {lost} acknowledged moves lost",
        moves(&parties) - before
    );
    Ok(lost == 0)
}
