//! Players whose code is elsewhere. `game-player` builds them on this, and shows each only its seat's view.

use crate::{Action, Table, plain_text};
use game_core::Seat;
use game_search::Stop;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

/// Makes a player ready for one seat of one game. It is given the time for a decision.
type Start = dyn Fn(&Table, Seat, Duration, &Stop) -> Result<Box<dyn Driver>, Fault> + Send + Sync;

/// A player from the `game-player` crate: `program:COMMAND`, or `agent:NAME` for one in Rust or Python.
///
/// One that was parsed from text, as in a record, is only that text. It has no code to run, and
/// counts among a table's [untrusted engines](Table::untrusted_engines).
#[derive(Clone)]
pub struct CustomPlayer {
    text: String,
    /// The wrapper keeps the auto traits that `Player` has promised.
    start: Option<Arc<AssertUnwindSafe<Box<Start>>>>,
}

/// A custom player in one seat of one game.
pub trait Driver: Send {
    /// What it does now, which the table will accept. If it is awaited, that is not nothing.
    fn decide(&mut self, table: &Table, time: Duration, stop: &Stop) -> Result<Vec<Action>, Fault>;

    /// Tells it how the game ended.
    fn finish(&mut self, table: &Table);
}

/// Why a custom player cannot go on, as a clause.
#[derive(Debug)]
pub struct Fault(pub String);

impl CustomPlayer {
    /// A player that can be run. `text` begins with `program:` or `agent:`.
    #[doc(hidden)]
    pub fn new(text: &str, start: Box<Start>) -> Self {
        Self { text: plain_text(text), start: Some(Arc::new(AssertUnwindSafe(start))) }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (kind, rest) = text.split_once(':')?;
        let kind = ["program", "agent"].into_iter().find(|it| it.eq_ignore_ascii_case(kind))?;
        Some(Self { text: format!("{kind}:{}", rest.trim()), start: None })
    }

    pub(crate) fn starter(&self) -> Option<&Start> {
        self.start.as_ref().map(|start| &*start.0)
    }

    /// Whether both have the very same code, which two of one name need not.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.start.as_ref().map(Arc::as_ptr) == other.start.as_ref().map(Arc::as_ptr)
    }
}

/// By their texts, so that a table equals its record.
impl PartialEq for CustomPlayer {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for CustomPlayer {}

impl fmt::Display for CustomPlayer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text)
    }
}

impl fmt::Debug for CustomPlayer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

/// A [`Driver`], and the game that it was started for.
pub(crate) struct Seated {
    player: CustomPlayer,
    seed: u64,
    options: Vec<(&'static str, String)>,
    pub(crate) driver: AssertUnwindSafe<Box<dyn Driver>>,
}

impl Seated {
    pub(crate) fn start(
        player: &CustomPlayer,
        (table, seat): (&Table, Seat),
        time: Duration,
        stop: &Stop,
    ) -> Result<Self, Fault> {
        let start = player.starter().ok_or_else(|| Fault("it has no code to run".to_owned()))?;
        Ok(Self {
            driver: AssertUnwindSafe(start(table, seat, time, stop)?),
            player: player.clone(),
            seed: table.seed(),
            options: table.start().options(),
        })
    }

    pub(crate) fn serves(&self, player: &CustomPlayer, table: &Table) -> bool {
        self.player.is_same(player)
            && self.seed == table.seed()
            && self.options == table.start().options()
    }
}
