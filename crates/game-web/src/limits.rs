//! The limits that are not [configured](crate::Config). `docs/web.md` lists them for hosts.

use std::time::Duration;

/// The longest talk fits even with every character escaped as a surrogate pair.
pub(crate) const MESSAGE_BYTES: usize = 8 << 10;
pub(crate) const BODY_BYTES: usize = 1 << 20;
pub(crate) const NAME_CHARACTERS: usize = 24;

pub(crate) const MESSAGES_AT_ONCE: u32 = 60;
pub(crate) const MESSAGE_EVERY: Duration = Duration::from_millis(50);
pub(crate) const TALK_AT_ONCE: u32 = 10;
pub(crate) const TALK_EVERY: Duration = Duration::from_secs(1);

pub(crate) const EVENTS_PER_TABLE: usize = 20_000;
pub(crate) const TALK_BYTES_PER_SEAT: usize = 100_000;
/// What the shortest line counts for, so that talk cannot use up a table's events.
pub(crate) const LEAST_TALK_BYTES: usize = 100;
/// Bots answer offers before they move, so endless offers would hold them up.
pub(crate) const OFFERS_PER_SEAT_AND_MOVE: usize = 8;

pub(crate) const SPECTATORS_PER_TABLE: usize = 50;
pub(crate) const CONNECTIONS_PER_TOKEN: usize = 8;

/// For a request's headers, for its body, for a socket's `hello`, and for taking one message.
pub(crate) const PATIENCE: Duration = Duration::from_secs(15);
pub(crate) const PING_EVERY: Duration = Duration::from_secs(20);
pub(crate) const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// A person who is connected but has kept the table waiting this long has abandoned the seat.
pub(crate) const ABANDONED_AFTER: Duration = Duration::from_secs(120);
/// A full database makes room by deleting a table that has been unchanged for this many days.
pub(crate) const KEPT_DAYS: u32 = 30;

pub(crate) const BOT_TIME: Duration = Duration::from_secs(2);
pub(crate) const BOT_NODES: u64 = 20_000_000;
pub(crate) const BOT_MEMORY_MIB: usize = 32;
/// Ends one round of thinking, in which each bot at a table may be asked, whatever their settings.
pub(crate) const BOT_ROUND_TIME: Duration = Duration::from_secs(8);
