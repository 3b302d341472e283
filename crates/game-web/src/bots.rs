//! Chance and the bots: how much they may think, and when they may act.

use crate::limits;
use crate::refusal::{Code, Refusal, failure};
use crate::room::{Room, Snapshot};
use crate::sitting::Sitting;
use game_core::Turn;
use game_search::{Settings, Stop};
use game_table::{Action, Computers};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout, timeout_at};

/// Long enough to see the last move.
const PAUSE: Duration = Duration::from_millis(600);
/// For a person who could move out of turn.
const PAUSE_FOR_PEOPLE: Duration = Duration::from_secs(2);
/// For a person who has just been made an offer, or has just made a pick.
const PAUSE_FOR_A_DECISION: Duration = Duration::from_secs(6);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);
/// After a failure of the database or of a bot.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// The threads that think. Tables get them in the order in which they asked.
pub(crate) struct Pool(Arc<Semaphore>);

/// Ends a search that nobody waits for any more.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Pool {
    /// One core is left to the connections.
    pub(crate) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Semaphore::new(cores.max(2) - 1)))
    }

    /// Acts for chance and the bots whenever they have something to do. It never returns.
    pub(crate) async fn play(&self, room: &Room) {
        let mut changes = room.subscribe();
        loop {
            let basis = room.snapshot().sitting;
            let overtaken = changes.wait_for(|now| !same_decision(&basis, &now.sitting));
            let decided = tokio::select! {
                decided = self.decide(room, &basis) => decided,
                _ = overtaken => continue,
            };
            let idle = decided.as_ref().is_ok_and(Vec::is_empty);
            let done = match decided {
                Ok(actions) if !idle => act(room, &basis, actions).await,
                other => other.map(drop),
            };
            if idle || done.is_err() {
                let news = changes.wait_for(|now| has_news(&basis, &now.sitting));
                let patience = if idle { Duration::MAX } else { RETRY_AFTER };
                drop(timeout(patience, news).await);
            }
        }
    }

    /// What chance or a bot does next, once it is time for it.
    async fn decide(&self, room: &Room, basis: &Arc<Sitting>) -> Result<Vec<Action>, Refusal> {
        if basis.is_waiting() || !Computers::may_act(&basis.table) {
            return Ok(Vec::new());
        }
        if basis.table.waiting_for() == Some(Turn::Chance) {
            return Ok(Computers::new().next(&basis.table, &Stop::new()));
        }
        let started = Instant::now();
        let actions = self.think(Arc::clone(basis)).await?;
        if !actions.is_empty() {
            let moves = actions.iter().any(|action| matches!(action, Action::Move(_)));
            let due = || if moves { time_to_move(room, started) } else { started + PAUSE };
            let mut changes = room.subscribe();
            while Instant::now() < due() {
                // An answer to an offer brings the time forward.
                drop(timeout_at(due(), changes.changed()).await);
            }
        }
        Ok(actions)
    }

    async fn think(&self, basis: Arc<Sitting>) -> Result<Vec<Action>, Refusal> {
        let place = Arc::clone(&self.0).acquire_owned().await;
        let stop = Stop::new();
        let search = StopOnDrop(stop.clone());
        let mut thought = tokio::task::spawn_blocking(move || {
            let _place = place;
            Computers::restricted(restrict).next(&basis.table, &stop)
        });
        let finished = match timeout(limits::BOT_ROUND_TIME, &mut thought).await {
            Ok(finished) => finished,
            Err(_) => {
                drop(search);
                thought.await
            }
        };
        match finished {
            // The server is stopping.
            Err(error) if error.is_cancelled() => Ok(Vec::new()),
            other => other.map_err(|panic| failure("get a bot's decision", panic)),
        }
    }
}

async fn act(room: &Room, basis: &Sitting, actions: Vec<Action>) -> Result<(), Refusal> {
    room.change(async |sitting: &mut Sitting| {
        Code::Stale.unless(same_decision(basis, sitting), "the game has moved on")?;
        actions.into_iter().try_for_each(|action| sitting.act(action))
    })
    .await
}

/// Whether what was decided at `basis` still applies. Talk and offers do not restart a search, but
/// a deal does: the move in hand might break it.
fn same_decision(basis: &Sitting, now: &Sitting) -> bool {
    now.table.ply() == basis.table.ply()
        && now.table.players() == basis.table.players()
        && now.table.ledger().pledges().len() == basis.table.ledger().pledges().len()
        && (now.is_waiting(), now.is_over()) == (basis.is_waiting(), basis.is_over())
}

/// Whether a bot that had nothing to do at `basis` might have now. Bots do not read talk.
fn has_news(basis: &Sitting, now: &Sitting) -> bool {
    let mut since = now.table.events().iter().skip(basis.table.events().len());
    !same_decision(basis, now) || since.any(|event| !matches!(event.action(), Action::Say(..)))
}

/// When a bot that began to think at `started` may move, so that people can act before it.
fn time_to_move(room: &Room, started: Instant) -> Instant {
    let Snapshot { sitting, .. } = room.snapshot();
    let table = &sitting.table;
    let people = table.people_out_of_turn();
    if people.is_empty() {
        return started + PAUSE;
    }
    let latest = table.ledger().proposals().iter().rev();
    let just_asked = latest.take_while(|proposal| proposal.ply == table.ply()).any(|proposal| {
        proposal.answer == game_core::Answer::Pending && people.contains(proposal.offer.to)
    });
    let usual = started + if just_asked { PAUSE_FOR_A_DECISION } else { PAUSE_FOR_PEOPLE };
    let picking = room.last_pick().filter(|&time| time >= started);
    picking.map_or(usual, |time| (time + PAUSE_FOR_A_DECISION).min(started + LONGEST_PAUSE))
}

fn restrict(settings: Settings) -> Settings {
    let mut capped = settings.with_threads(1).with_memory(limits::BOT_MEMORY_MIB);
    // A level brings limits of its own, and giving plain `bot` a time would make it stronger.
    if settings.time().is_some() || settings.nodes().is_some() {
        let time = settings.time().map_or(limits::BOT_TIME, |time| time.min(limits::BOT_TIME));
        capped = capped.with_time(time);
    }
    settings.nodes().map_or(capped, |nodes| capped.with_nodes(nodes.min(limits::BOT_NODES)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bots_are_capped_but_not_strengthened() {
        let capped = |text: &str| restrict(text.parse().unwrap()).to_string();
        assert_eq!(capped("bot"), "bot:threads=1,memory=32");
        assert_eq!(
            capped("bot:time=1h,threads=200,memory=9000"),
            "bot:time=2s,threads=1,memory=32"
        );
        assert_eq!(
            capped("mcts:nodes=99999999999"),
            "mcts:time=2s,nodes=20000000,threads=1,memory=32"
        );
    }
}
