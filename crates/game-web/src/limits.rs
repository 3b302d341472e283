//! The limits that are not [configured](crate::Config), beside those of the session and of bots.
//! `docs/web.md` lists them for hosts.

use std::time::Duration;

/// The longest talk fits even with every character escaped as a surrogate pair.
pub(crate) const MESSAGE_BYTES: usize = 8 << 10;
pub(crate) const BODY_BYTES: usize = 1 << 20;

pub(crate) const MESSAGES_AT_ONCE: u32 = 60;
pub(crate) const MESSAGE_EVERY: Duration = Duration::from_millis(50);
pub(crate) const TALK_AT_ONCE: u32 = 10;
pub(crate) const TALK_EVERY: Duration = Duration::from_secs(1);
/// A request that replays the game counts as one more message for each so many events.
pub(crate) const EVENTS_REPLAYED_PER_MESSAGE: usize = 1000;

/// For a request's headers, for its body, for a socket's `hello`, and for taking one message.
pub(crate) const PATIENCE: Duration = Duration::from_secs(15);
pub(crate) const PING_EVERY: Duration = Duration::from_secs(20);
pub(crate) const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// A full database makes room by deleting a table without a move that is older than this.
pub(crate) const UNPLAYED_DAYS: u32 = 30;

/// Ends one round of thinking, in which each bot at a table may be asked, whatever their settings.
pub(crate) const BOT_ROUND_TIME: Duration = Duration::from_secs(8);

/// While a table is open, and while none is.
pub(crate) const UPTIME_SAVED_EVERY: Duration = Duration::from_secs(1);
pub(crate) const IDLE_UPTIME_SAVED_EVERY: Duration = Duration::from_secs(60);
