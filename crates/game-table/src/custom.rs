//! Players whose code is elsewhere. UGI engines are built on this, and so are `game-player`'s.

use crate::{Action, Player, Table, plain_text};
use game_core::Seat;
use game_search::Stop;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Makes a player ready for one seat of one game. It is given the time for a decision.
type Start = dyn Fn(&Table, Seat, Duration, &Stop) -> Result<Box<dyn Driver>, Fault> + Send + Sync;

/// An engine, `ugi:COMMAND`, or a player from the `game-player` crate: `program:COMMAND`, or
/// `agent:NAME` for one in Rust or Python.
///
/// One that a record names is only that text, as is a program or an agent that was parsed. It has
/// no code to run, and counts among a table's [untrusted engines](Table::untrusted_engines).
#[derive(Clone)]
pub struct CustomPlayer {
    text: String,
    /// Clones share it, so code that is [supplied](Table::supply) reaches them all. The wrapper
    /// keeps the auto traits that `Player` has promised.
    start: Arc<OnceLock<AssertUnwindSafe<Arc<Start>>>>,
}

/// A custom player in one seat of one game.
pub trait Driver: Send {
    /// What it does now, which the table will accept. If it is awaited, that is not nothing.
    fn decide(&mut self, table: &Table, time: Duration, stop: &Stop) -> Result<Vec<Action>, Fault>;

    /// Tells it how the game ended.
    fn finish(&mut self, table: &Table);

    /// Whether it is out of reach, and must be started anew, as a program is in a fork of ours.
    fn must_restart(&self) -> bool;
}

/// Why a custom player cannot go on, as a clause.
#[derive(Debug)]
pub struct Fault(pub String);

impl CustomPlayer {
    /// A player that can be run. `text` begins with its [kind](Self::kind) and a colon.
    #[doc(hidden)]
    pub fn new(text: &str, start: Box<Start>) -> Self {
        let start: Arc<Start> = start.into();
        Self { text: plain_text(text), start: Arc::new(AssertUnwindSafe(start).into()) }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (kind, rest) = text.split_once(':')?;
        let kind = ["program", "agent"].into_iter().find(|it| it.eq_ignore_ascii_case(kind))?;
        Some(Self { text: format!("{kind}:{}", rest.trim()), start: Arc::default() })
    }

    /// `ugi`, `program` or `agent`.
    pub fn kind(&self) -> &str {
        self.text.split_once(':').map_or("", |parts| parts.0)
    }

    /// The command line of an engine or a program.
    pub fn command(&self) -> Option<&str> {
        self.text.split_once(':').filter(|parts| parts.0 != "agent").map(|parts| parts.1)
    }

    pub(crate) fn without_code(self) -> Self {
        Self { start: Arc::default(), ..self }
    }

    pub(crate) fn starter(&self) -> Option<&Start> {
        self.start.get().map(|start| &*start.0)
    }

    /// Whether both have the very same code, which two of one name need not.
    #[doc(hidden)]
    pub fn is_same(&self, other: &Self) -> bool {
        let code = self.starter().zip(other.starter());
        code.is_some_and(|(own, other)| std::ptr::addr_eq(own, other))
    }
}

/// What a record leaves out of a table's players, for a caller that keeps that beside it.
#[doc(hidden)]
impl Table {
    /// Each player that has sat down, in the order in which the record names them.
    pub fn seatings(&self) -> impl Iterator<Item = &Player> {
        let later = self.events().iter().filter_map(|event| match event.action() {
            Action::Replace(_, player) => Some(player),
            _ => None,
        });
        self.start.players.iter().chain(later)
    }

    /// Lets the seating with this index, which only the record named, run as `player` does.
    pub fn supply(&self, seating: usize, player: &Player) {
        if let (Some(Player::Custom(named)), Player::Custom(given)) =
            (self.seatings().nth(seating), player)
            && let Some(code) = given.start.get()
        {
            named.start.get_or_init(|| AssertUnwindSafe(Arc::clone(code)));
        }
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
            && !self.driver.must_restart()
            && self.seed == table.seed()
            && self.options == table.start().options()
    }
}
