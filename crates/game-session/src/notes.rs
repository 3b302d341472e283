//! What is stored of a session beside its table's record. As JSON this is a stored format: fields
//! may be added, with defaults, but none renamed.

use crate::clock::Clock;
use crate::consent::Asked;
use crate::limits::NOTES_KEPT;
use crate::rematch::Offered;
use game_core::Seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notes {
    pub(crate) host: String,
    /// Whether it began as a record, whose sender may therefore know what the game hides.
    pub(crate) uploaded: bool,
    /// The id of the table that follows this one.
    pub(crate) rematch: Option<String>,
    pub(crate) rematch_offer: Option<Offered>,
    /// The seat that turned the last offer down, and alone may make the next.
    pub(crate) rematch_declined_by: Option<usize>,
    /// In a rematch, the people who have yet to come.
    pub(crate) invited: Vec<String>,
    pub(crate) clock: Option<Clock>,
    /// In a game among people, when the last move was made, and the longest that one of theirs took.
    pub(crate) moved_at: Option<Duration>,
    pub(crate) slowest_move: Duration,
    /// Whether the other player has a table of their own, and sends their moves.
    pub(crate) by_link: bool,
    /// Someone whose seat a bot is playing is still here, and may take it back.
    pub(crate) people: Vec<Person>,
    pub(crate) former_people: Vec<FormerPerson>,
    /// Events before this count may be those of a former person who is no longer listed.
    pub(crate) forgotten_until: usize,
    /// By seat, who put its bot there, unless that was the host at the start.
    pub(crate) seated_by: BTreeMap<usize, String>,
    /// What is added to the number of moves to give the ply, which an undo must not turn back.
    pub(crate) ply_offset: usize,
    /// The same for the numbers of offers.
    pub(crate) offer_offset: usize,
    pub(crate) take_backs_asked: usize,
    pub(crate) take_back: Option<Asked>,
    /// The seats that have asked for a take-back in vain since the table last changed.
    pub(crate) asked_in_vain: Vec<usize>,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) remarks_dropped: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) seat: usize,
    pub(crate) id: String,
    /// Empty at one screen, unless the record gives one.
    pub(crate) name: String,
    /// The number of events before they sat down.
    #[serde(default)]
    pub(crate) since: usize,
}

/// Kept so that what they said and did stays theirs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FormerPerson {
    seat: usize,
    /// Release 0.2 did not store it.
    #[serde(default)]
    pub(crate) id: String,
    pub(crate) name: String,
    since: usize,
    until: usize,
}

/// A line of the story that is no event of the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Remark {
    /// The number of events before it.
    pub(crate) after: usize,
    pub(crate) about_seating: bool,
    pub(crate) seat: usize,
    pub(crate) to: Option<usize>,
    pub(crate) words: String,
}

impl Notes {
    pub(crate) fn person(&self, seat: Seat) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == seat.index())
    }

    /// The name of whoever had the seat at the event with this index.
    pub(crate) fn name_at(&self, seat: Seat, event: usize) -> Option<&str> {
        let present = self.person(seat).filter(|person| person.since <= event);
        let former = || self.former_person_at(seat, event).map(|person| person.name.as_str());
        present.map(|person| person.name.as_str()).or_else(former)
    }

    pub(crate) fn former_person_at(&self, seat: Seat, event: usize) -> Option<&FormerPerson> {
        self.former_people.iter().find(|person| {
            person.seat == seat.index() && (person.since..person.until).contains(&event)
        })
    }

    /// The name of the first person to have had the seat, and the number of events before them.
    pub(crate) fn first_in(&self, seat: Seat) -> Option<(&str, usize)> {
        let former = self.former_people.iter().find(|person| person.seat == seat.index());
        let present = || self.person(seat).map(|person| (person.name.as_str(), person.since));
        former.map(|person| (person.name.as_str(), person.since)).or_else(present)
    }

    /// Who chose the player of a seat.
    pub(crate) fn seater(&self, seat: Seat) -> &str {
        self.seated_by.get(&seat.index()).unwrap_or(&self.host)
    }

    /// Empties a seat, when the table has this many events.
    pub(crate) fn vacate(&mut self, seat: Seat, until: usize) {
        let leaving = self.people.extract_if(.., |person| person.seat == seat.index());
        let took_part = leaving.filter(|person| person.since < until);
        self.former_people.extend(took_part.map(|Person { seat, id, name, since }| FormerPerson {
            seat,
            id,
            name,
            since,
            until,
        }));
        let surplus = self.former_people.len().saturating_sub(NOTES_KEPT);
        let forgotten = self.former_people.drain(..surplus).map(|person| person.until);
        self.forgotten_until = forgotten.fold(self.forgotten_until, usize::max);
    }

    pub(crate) fn add_remark(&mut self, remark: Remark) {
        self.remarks.push(remark);
        let surplus = self.remarks.len().saturating_sub(NOTES_KEPT);
        self.remarks_dropped += self.remarks.drain(..surplus).count();
    }

    /// Keeps everything beside the same events after those have been renumbered.
    pub(crate) fn renumber(&mut self, new_count: impl Fn(usize) -> usize) {
        let people = self.people.iter_mut().map(|person| &mut person.since);
        let former = self.former_people.iter_mut().flat_map(|it| [&mut it.since, &mut it.until]);
        let remarks = self.remarks.iter_mut().map(|remark| &mut remark.after);
        let counts = people.chain(former).chain(remarks).chain([&mut self.forgotten_until]);
        counts.for_each(|count| *count = new_count(*count));
    }

    /// Whether all that these notes name is there, at a table with so many seats and events.
    pub(crate) fn fit(&self, seats: usize, events: usize) -> bool {
        let remarked =
            self.remarks.iter().flat_map(|remark| remark.to.into_iter().chain([remark.seat]));
        let asked =
            self.take_back.iter().flat_map(|it| it.waiting_for.iter().copied().chain([it.by]));
        let offered = self.rematch_offer.iter().flat_map(|it| it.waiting_for.iter().chain(&it.by));
        let running = self.clock.iter().flat_map(|clock| &clock.running);
        let others = offered.chain(running).chain(&self.rematch_declined_by).copied();
        let mut named =
            self.people.iter().map(|it| it.seat).chain(remarked).chain(asked).chain(others);
        named.all(|seat| seat < seats)
            && self.take_back.iter().all(|asked| asked.index < events)
            && self.clock.iter().all(|clock| clock.left.len() == seats)
    }
}
