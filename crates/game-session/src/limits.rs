//! What people at screens of their own may ask of a table. `docs/web.md` lists these for hosts.

use std::time::Duration;

pub(crate) const NAME_CHARACTERS: usize = 24;

pub(crate) const EVENTS_PER_TABLE: usize = 20_000;
pub(crate) const TALK_BYTES_PER_SEAT: usize = 100_000;
/// What the shortest line counts for, so that talk cannot use up a table's events.
pub(crate) const LEAST_TALK_BYTES: usize = 100;
/// Bots answer offers before they move, so endless offers would hold them up.
pub(crate) const OFFERS_PER_SEAT_AND_MOVE: usize = 8;

pub(crate) const SPECTATORS_PER_TABLE: usize = 50;
pub(crate) const CONNECTIONS_PER_PERSON: usize = 8;

/// Others can hand a seat over when its person has been away for twice as long as the table's slowest
/// move took, within these bounds.
pub(crate) const LEAST_ABSENCE: Duration = Duration::from_secs(120);
pub(crate) const LONGEST_ABSENCE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Of remarks, and of people who have left their seats, only so many of the latest are kept.
pub(crate) const NOTES_KEPT: usize = 200;
