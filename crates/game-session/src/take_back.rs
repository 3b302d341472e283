//! Undo and redo, which among people need everyone's consent.

use crate::consent::{Asked, TakeBackKind};
use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_core::{Seat, Seats};
use game_table::{Action, Event, Extent};
use serde::Serialize;
use std::sync::Arc;
use std::time::Duration;

/// What a person can take back, and what someone has asked to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TakeBack {
    /// Whether [`Request::Undo`](crate::Request::Undo) would be taken.
    pub can_undo: bool,
    /// Whether [`Request::Redo`](crate::Request::Redo) would be taken.
    pub can_redo: bool,
    /// The request that waits for consent.
    pub request: Option<TakeBackRequest>,
}

/// A request to undo or redo. It lapses when the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TakeBackRequest {
    /// What [`Request::Consent`](crate::Request::Consent) names it by.
    pub number: usize,
    /// Who asks.
    pub by: Seat,
    /// Which way it goes.
    pub kind: TakeBackKind,
    /// A sentence that says who asks for what.
    pub words: String,
    /// The seats that have yet to agree.
    pub waiting_for: Vec<Seat>,
}

impl Session {
    pub(crate) fn take_back_for(&self, person: &str) -> TakeBack {
        let request = self.notes.take_back.as_ref().map(|asked| TakeBackRequest {
            number: asked.number,
            by: asked.by(),
            kind: asked.kind,
            words: format!("{} to {}.", self.does(asked.by(), "ask"), self.wish(asked)),
            waiting_for: asked.waiting_for().iter().collect(),
        });
        let can = |kind| self.plan(person, kind, Duration::ZERO).is_ok();
        TakeBack { can_undo: can(TakeBackKind::Undo), can_redo: can(TakeBackKind::Redo), request }
    }

    pub(crate) fn ask_to_take_back(
        &mut self,
        person: &str,
        (kind, ply): (TakeBackKind, usize),
        now: Duration,
    ) -> Result<(), Refusal> {
        self.check_fresh(ply == self.ply())?;
        let asked = self.plan(person, kind, now)?;
        if asked.waiting_for.is_empty() {
            return self.grant(&asked, now);
        }
        let notes = self.notes_mut();
        notes.take_backs_asked += 1;
        notes.take_back = Some(asked);
        Ok(())
    }

    pub(crate) fn consent(
        &mut self,
        person: &str,
        (number, accept): (usize, bool),
        now: Duration,
    ) -> Result<(), Refusal> {
        let asked = self.notes.take_back.clone().filter(|asked| asked.number == number);
        let mut asked = asked.ok_or_else(|| Code::Stale.because("that request is gone"))?;
        let own = self.answering_seats(person);
        let answering = (own & asked.waiting_for()).first();
        let withdraws = !accept && own.contains(asked.by());
        Code::Forbidden.unless(answering.is_some() || withdraws, "your consent is not awaited")?;
        asked.waiting_for.retain(|&seat| !own.contains(Seat::new(seat)));
        if accept && asked.waiting_for.is_empty() {
            return self.grant(&asked, now);
        }
        if let Some(seat) = answering.filter(|_| !accept && !withdraws) {
            let words =
                format!("{} the request to {}.", self.does(seat, "refuse"), self.wish(&asked));
            self.remark(seat, Some(asked.by()), words);
            self.notes_mut().asked_in_vain.push(asked.by);
        }
        self.notes_mut().take_back = accept.then_some(asked);
        Ok(())
    }

    /// At one screen, someone who has left their seat to a bot still answers there.
    fn answering_seats(&self, person: &str) -> Seats {
        if self.is_at_one_screen() && self.knows(person) {
            self.all_seats()
        } else {
            self.seats_of(person)
        }
    }

    /// What the person's request would be, if it can be made.
    fn plan(&self, person: &str, kind: TakeBackKind, time: Duration) -> Result<Asked, Refusal> {
        let own = self.seats_of(person);
        Code::Forbidden.unless(self.knows(person), "only the players can take moves back")?;
        let (index, first) = match kind {
            TakeBackKind::Undo => {
                self.last_own_deed(own).ok_or("there is nothing of yours to take back")
            }
            TakeBackKind::Redo => (self.undone.last().filter(|_| !own.is_empty()))
                .map(|undone| (undone.index(), &undone.events()[0]))
                .ok_or("there is nothing to redo"),
        }
        .map_err(|cause| Code::Illegal.because(cause))?;
        // At one screen, whoever made the move is the one who wants it back.
        let by = first.actor().seat().filter(|&seat| own.contains(seat)).or(own.first());
        let by = by.unwrap_or(Seat::FIRST);

        let refuse_unless = |holds, cause| Code::Illegal.unless(holds, cause);
        refuse_unless(!self.is_waiting(), "play starts when every seat is taken")?;
        refuse_unless(self.notes.rematch.is_none(), "the rematch has begun")?;
        refuse_unless(!self.notes.by_link, "in a game by link a move stands")?;
        self.check_time_left(self.table.people())?;
        refuse_unless(
            !(self.is_over() && self.hides_something() && self.has_company(person)),
            "the record has shown what this game hid, so it cannot go on",
        )?;
        refuse_unless(
            self.notes.take_back.is_none(),
            "a request to take back is waiting for an answer",
        )?;
        refuse_unless(
            !self.notes.asked_in_vain.contains(&by.index()),
            "that was refused; ask after the next move",
        )?;
        let makers = match kind {
            TakeBackKind::Undo => self.makers_from(index)?,
            TakeBackKind::Redo => self.check_room().map(|()| Seats::NONE)?,
        };
        let waiting_for =
            (self.table.people() | makers).without(by).iter().map(Seat::index).collect();
        let (number, after) = (self.notes.take_backs_asked, self.table.events().len());
        Ok(Asked { number, kind, by: by.index(), index, after, waiting_for, time })
    }

    /// The last move, offer, answer or resignation that a person chose for one of these seats.
    fn last_own_deed(&self, seats: Seats) -> Option<(usize, &Event)> {
        let played = seats & self.table.people();
        let counts = |event: &Event| {
            event.actor().seat().is_some_and(|seat| match event.action() {
                Action::Resign(_) => seats.contains(seat),
                action if !action.is_play() => false,
                Action::Move(_) if self.unasked_passes.contains(&event.ply()) => false,
                _ => played.contains(seat),
            })
        };
        self.table.events().iter().enumerate().rfind(|(_, event)| counts(event))
    }

    /// "take back 2 moves", or "play an offer again".
    fn wish(&self, asked: &Asked) -> String {
        match (asked.kind, self.undone.last()) {
            (TakeBackKind::Redo, Some(undone)) => format!("redo {}", Extent::of(undone.events())),
            _ => format!("take back {}", Extent::of(&self.table.events()[asked.index..])),
        }
    }

    fn grant(&mut self, asked: &Asked, now: Duration) -> Result<(), Refusal> {
        let (ply, offers) = (self.ply(), self.table.ledger().proposals().len());
        let mut table = self.table.clone();
        match (asked.kind, self.undone.last().cloned()) {
            (TakeBackKind::Redo, Some(undone)) => {
                table.put_back(&undone, asked.by())?;
                self.notes_mut().renumber(|count| undone.count_with(count));
                self.undone.pop();
            }
            _ => {
                let undone = table.take_back(asked.index, asked.by())?;
                self.notes_mut().renumber(|count| undone.count_without(count));
                self.undone.push(Arc::new(undone));
                // The record of a game that had ended has given everyone its seed.
                if self.is_over() && !self.is_at_one_screen() {
                    table.reseed(game_table::fresh_seed());
                }
            }
        }
        // Nothing that was sent before may land after this, so plies and offers get new numbers.
        let notes = self.notes_mut();
        notes.ply_offset = notes.ply_offset.max((ply + 1).saturating_sub(table.ply()));
        notes.offer_offset += offers;
        self.table = table;
        self.revision.rewrites += 1;
        self.pacer.forget_waivers();
        self.moved(Seats::NONE);
        self.changed(now);
        Ok(())
    }
}
