//! When chance and the bots act, and when they leave people time first.

use crate::pacer::Pace;
use crate::refusal::Refusal;
use crate::session::Session;
use game_core::{Answer, Seat, Seats, Turn};
use game_registry::AnyMove;
use game_search::Stop;
use game_table::{Action, Computers, Table};
use std::time::Duration;

/// Long enough to see the last move.
const PAUSE: Duration = Duration::from_millis(600);
/// For a person who could move too.
const PAUSE_FOR_PEOPLE: Duration = Duration::from_secs(2);
/// For a person who has just been made an offer, or has just made a pick.
const PAUSE_FOR_A_DECISION: Duration = Duration::from_secs(6);
/// However busy people at other screens are, they cannot stall the bots for longer.
const LONGEST_PAUSE: Duration = Duration::from_secs(20);
/// A longer run of chance takes several wakes, so that one which never ends blocks nobody.
const LONGEST_RUN: usize = 1000;

/// What a session needs from its caller next. It can change with every request.
#[derive(Debug)]
pub enum Wake {
    /// Nothing, until a person asks for something.
    Never,
    /// The computers must think. This stays so until [`Session::take_decision`].
    Think(Thinking),
    /// Call [`Session::wake`] at this time, which may have passed.
    At(Duration),
    /// The computers are ready, but wait until this seat's person acts or sends
    /// [`Request::GoOn`](crate::Request::GoOn). This happens only at one screen.
    Ask(Seat),
}

/// The computers' thinking, which the caller runs on a thread of its choice.
#[derive(Clone, Debug)]
pub struct Thinking {
    pub(crate) round: u64,
    pub(crate) table: Box<Table>,
}

/// What came of [`Thinking`].
#[derive(Clone, Debug)]
pub struct Decision {
    pub(crate) round: u64,
    pub(crate) actions: Vec<Action>,
}

/// Why a person gets time before the computers go on.
#[derive(Clone, Copy)]
enum Courtesy {
    HasAnOffer(Seat),
    CouldMove(Seat),
}

impl Thinking {
    /// Blocks while the computers think. Raising `stop` gives a hasty decision at once.
    pub fn run(&self, computers: &mut Computers, stop: &Stop) -> Decision {
        Decision { round: self.round, actions: computers.next(&self.table, stop) }
    }

    /// Whether the session still wants the decision. Talk does not make it stale.
    pub fn is_wanted(&self, session: &Session) -> bool {
        self.round == session.pacer.round && session.pacer.decision.is_none()
    }
}

impl Session {
    /// What the session needs next.
    pub fn next_wake(&self) -> Wake {
        // A frontend that blocks on its input could not be woken, and looks at the clock after it.
        let deadline = self.deadline().filter(|_| self.pacer.pace == Pace::Timed);
        match (self.wake_for_computers(), deadline) {
            _ if self.clock_is_due() => Wake::At(self.pacer.since),
            (Wake::At(time), Some(deadline)) => Wake::At(time.min(deadline)),
            (Wake::Never | Wake::Ask(_), Some(deadline)) => Wake::At(deadline),
            (wake, _) => wake,
        }
    }

    fn wake_for_computers(&self) -> Wake {
        match self.table.waiting_for().filter(|_| !self.is_waiting()) {
            None => return Wake::Never,
            Some(Turn::Chance) => return Wake::At(self.pacer.since),
            Some(Turn::Seats(_)) => {}
        }
        match (self.forced_pass(), &self.pacer.decision) {
            (Some((seat, pass)), _) => self.time_for(&[Action::Move(pass)], seat.into()),
            (None, Some(actions)) if !actions.is_empty() => self.time_for(actions, Seats::NONE),
            (None, None) if Computers::may_act(&self.table) => Wake::Think(Thinking {
                round: self.pacer.round,
                table: Box::new(self.table.clone()),
            }),
            (None, _) => Wake::Never,
        }
    }

    /// Keeps what the computers decided until it is due. A stale decision is dropped.
    pub fn take_decision(&mut self, decision: Decision) {
        if decision.round == self.pacer.round {
            self.pacer.decision = Some(decision.actions);
        }
    }

    /// Does what is due: the end of someone's time, a whole run of chance, a forced pass, or what one
    /// computer decided.
    ///
    /// # Errors
    /// If the table refuses it, as it does when it is full. The computers then rest until the table
    /// changes.
    pub fn wake(&mut self, now: Duration) -> Result<(), Refusal> {
        if self.clock_is_due() {
            self.read_clock(now);
        }
        if let Some(seat) = self.overdue(now) {
            return self.call_time(seat, now);
        }
        if !matches!(self.wake_for_computers(), Wake::At(time) if time <= now) {
            return Ok(());
        }
        if self.table.waiting_for() == Some(Turn::Chance) {
            return self.let_chance_act(now);
        }
        if let Some((_, pass)) = self.forced_pass() {
            self.act(Action::Move(pass), now)?;
            self.unasked_passes.insert(self.table.ply() - 1);
            return Ok(());
        }
        let actions = self.pacer.decision.take().unwrap_or_default();
        let done = actions.into_iter().try_for_each(|action| self.act(action, now));
        self.pacer.start_round(now);
        done.inspect_err(|_| self.pacer.decision = Some(Vec::new()))
    }

    pub(crate) fn go_on(&mut self, person: &str, until_needed: bool) {
        let (own, at_one_screen) = (self.played_seats(person), self.is_at_one_screen());
        let pacer = &mut self.pacer;
        pacer.waive_turn = pacer.waive_turn | own;
        pacer.waive_offers = pacer.waive_offers | own;
        if until_needed {
            pacer.waive_until_needed = pacer.waive_until_needed | own;
        }
        pacer.hurried = at_one_screen;
    }

    fn let_chance_act(&mut self, now: Duration) -> Result<(), Refusal> {
        for _ in 0..LONGEST_RUN {
            if self.table.waiting_for() != Some(Turn::Chance) {
                break;
            }
            for action in Computers::new().next(&self.table, &Stop::new()) {
                self.act(action, now)?;
            }
        }
        Ok(())
    }

    /// An awaited person's only move, if it moves nothing and they want such moves made for them.
    fn forced_pass(&self) -> Option<(Seat, AnyMove)> {
        let game = self.table.game();
        (self.table.awaited() & self.table.people()).iter().find_map(|seat| {
            self.notes.person(seat).filter(|it| self.preferences_of(&it.id).pass_by_itself)?;
            let [only] = <[_; 1]>::try_from(game.menu(seat, &[]).items).ok()?;
            let mv = only.completes.filter(|_| only.pick.place.is_none())?;
            game.describe(&mv, seat.into()).ok()?.transfers.is_empty().then_some((seat, mv))
        })
    }

    /// When these actions may be done. `passing` are the people for whom they are done.
    fn time_for(&self, actions: &[Action], passing: Seats) -> Wake {
        let pacer = &self.pacer;
        match &self.notes.take_back {
            Some(asked) if !self.is_at_one_screen() => {
                return Wake::At(asked.time.min(pacer.since + LONGEST_PAUSE) + LONGEST_PAUSE);
            }
            Some(_) => return Wake::Never,
            None if pacer.hurried => return Wake::At(pacer.since),
            None if pacer.held => return Wake::Never,
            None => {}
        }
        let pause = match (self.courtesy(actions, passing), pacer.pace) {
            (Some(Courtesy::HasAnOffer(seat)), _) if self.is_at_one_screen() => {
                return Wake::Ask(seat);
            }
            (Some(Courtesy::CouldMove(seat)), Pace::Prompted) => return Wake::Ask(seat),
            (_, Pace::Prompted) => return Wake::At(pacer.since),
            (None, _) => return Wake::At(pacer.since + PAUSE),
            (Some(Courtesy::HasAnOffer(_)), _) => PAUSE_FOR_A_DECISION,
            (Some(Courtesy::CouldMove(_)), _) => PAUSE_FOR_PEOPLE,
        };
        let picking = pacer.last_pick.map(|time| time + PAUSE_FOR_A_DECISION).unwrap_or_default();
        Wake::At(picking.clamp(pacer.since + pause, pacer.since + LONGEST_PAUSE))
    }

    fn courtesy(&self, actions: &[Action], passing: Seats) -> Option<Courtesy> {
        let (table, pacer) = (&self.table, &self.pacer);
        let moves = actions.iter().any(|action| matches!(action, Action::Move(_)));
        let answers = actions.iter().any(|it| matches!(it, Action::Accept(_) | Action::Decline(_)));
        let latest = table.ledger().proposals().iter().rev();
        let offered: Seats = latest
            .take_while(|proposal| proposal.ply == table.ply())
            .filter(|proposal| proposal.answer == Answer::Pending)
            .map(|proposal| proposal.offer.to)
            .collect();
        // One screen has room for one offer at a time, so there further offers wait too.
        let offered = ((offered & table.people()) - pacer.waive_offers)
            .first()
            .filter(|_| moves || self.is_at_one_screen() && !answers);
        let people = table.people() - passing - pacer.waive_turn;
        let out_of_turn = table.active_seats() - pacer.waive_until_needed;
        let could_move = (people & table.awaited()).first().or((people & out_of_turn).first());
        offered.map(Courtesy::HasAnOffer).or(could_move.filter(|_| moves).map(Courtesy::CouldMove))
    }
}
