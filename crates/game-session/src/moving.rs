//! A person's picks and moves.

use crate::picking::{self, Click, Menu, Picking};
use crate::preview::ProposedMove;
use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_core::{MoveError, Seat};
use game_registry::AnyMove;
use game_table::Picker;
use std::time::Duration;

impl Session {
    /// The seat that may move for this person, provided that what it was asked at `ply` still stands.
    pub(crate) fn mover(&self, person: &str, ply: usize) -> Result<Seat, Refusal> {
        let seat = self.own_seat(person)?;
        self.check_fresh((self.asked_since[seat.index()]..=self.ply()).contains(&ply))?;
        self.playing_seat(person)
    }

    pub(crate) fn check_fresh(&self, is_fresh: bool) -> Result<(), Refusal> {
        Code::Stale.unless(is_fresh, format_args!("the game has moved on, to ply {}", self.ply()))
    }

    /// The picker after those of `picks` that are on offer, up to the first that is not.
    fn picker(&self, person: &str, ply: usize, picks: &[String]) -> Result<Picker, Refusal> {
        let mut picker = Picker::new(self.table.game(), self.mover(person, ply)?);
        for id in picks {
            if !picker.pick(id) {
                break;
            }
        }
        Ok(picker)
    }

    fn exact_picker(&self, person: &str, ply: usize, picks: &[String]) -> Result<Picker, Refusal> {
        let picker = self.picker(person, ply, picks)?;
        Code::Illegal.unless(picker.chosen().len() == picks.len(), "that pick is not on offer")?;
        Ok(picker)
    }

    pub(crate) fn menu(
        &mut self,
        person: &str,
        (ply, picks): (usize, &[String]),
        now: Duration,
    ) -> Result<Picking, Refusal> {
        let picker = self.exact_picker(person, ply, picks)?;
        self.pacer.last_pick = Some(now);
        Ok(self.picking(person, &picker, None))
    }

    pub(crate) fn pick(
        &mut self,
        person: &str,
        (ply, picks): (usize, &[String]),
        place: Option<&str>,
        now: Duration,
    ) -> Result<Picking, Refusal> {
        let picker = self.picker(person, ply, picks)?;
        let click = match place {
            Some(_) if picker.chosen().is_empty() && picker.menu().items.is_empty() => {
                return Err(Code::Illegal.because("it is not your move"));
            }
            Some(place) => picking::click(self.table.game(), picker, place)?,
            None => Click::Done(picker),
        };
        let picking = match click {
            Click::Done(picker) => self.picking(person, &picker, None),
            Click::Narrowed(picker) => self.picking(person, &picker, place),
        };
        self.pacer.last_pick = (picking.narrowed || !picking.picked.is_empty()).then_some(now);
        Ok(picking)
    }

    fn picking(&self, person: &str, picker: &Picker, narrowed_to: Option<&str>) -> Picking {
        Picking {
            picked: picker.chosen().to_vec(),
            menu: Menu::of(picker, narrowed_to),
            narrowed: narrowed_to.is_some(),
            preview: picker.completed().and_then(|mv| Some(self.propose(person, mv).ok()?.preview)),
        }
    }

    pub(crate) fn propose(&self, person: &str, mv: &AnyMove) -> Result<ProposedMove, Refusal> {
        let proposal = ProposedMove::of(&self.table, mv, self.preferences_of(person).warn_of_wins);
        proposal.ok_or_else(|| MoveError::illegal("that move cannot be made now").into())
    }

    pub(crate) fn picked_move(
        &self,
        person: &str,
        ply: usize,
        picks: &[String],
    ) -> Result<AnyMove, Refusal> {
        let mv = self.exact_picker(person, ply, picks)?.completed().cloned();
        mv.ok_or_else(|| Code::Illegal.because("those picks do not complete a move"))
    }

    /// People at one screen may type each other's moves, unless they keep secrets.
    pub(crate) fn typed_move(
        &self,
        person: &str,
        ply: usize,
        text: &str,
    ) -> Result<AnyMove, Refusal> {
        let seat = self.mover(person, ply)?;
        let seats = match self.table.people_keep_secrets() {
            true => seat.into(),
            false => self.played_seats(person),
        };
        Ok(self.table.read_move_for(seats, text)?)
    }
}
