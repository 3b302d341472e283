//! A request in, a reply out.

use crate::consent::TakeBackKind;
use crate::hint::HintSearch;
use crate::judge::ThreatSearch;
use crate::looking_back::Position;
use crate::picking::Picking;
use crate::preferences::Chosen;
use crate::preview::ProposedMove;
use crate::refusal::{Code, Refusal, bad_request};
use crate::request::Request;
use crate::session::Session;
use game_table::Action;
use std::time::Duration;

/// The answer to a [`Request`]. What it changed shows in the [`State`](crate::State).
#[derive(Debug)]
#[non_exhaustive]
pub enum Reply {
    /// It is done.
    Done,
    /// For [`Request::Menu`] and [`Request::Pick`].
    Menu(Box<Picking>),
    /// For [`Request::Preview`].
    Preview(Box<ProposedMove>),
    /// For [`Request::Position`].
    Position(Box<Position>),
    /// For [`Request::Hint`]: the search that gives the hint.
    Hint(Box<HintSearch>),
    /// For [`Request::Threats`]: the search that finds them.
    Threats(Box<ThreatSearch>),
    /// For the first [`Request::Rematch`]: the caller now makes the [rematch](Session::rematch),
    /// and [announces](Session::announce_rematch) it if people must go elsewhere for it.
    Rematch,
}

impl Session {
    /// Does what a person asks. Store what is then [unsaved](crate::Revision::unsaved_since) before
    /// you tell anyone, and ask for the [next wake](Self::next_wake) again.
    ///
    /// # Errors
    /// If it cannot be done. The session is then unchanged.
    pub fn handle(
        &mut self,
        person: &str,
        request: Request,
        now: Duration,
    ) -> Result<Reply, Refusal> {
        let is_harmless =
            matches!(request, Request::Ping | Request::Hold { .. } | Request::Say { .. });
        Code::Stale.unless(is_harmless || self.overdue(now).is_none(), "time has run out")?;
        match request {
            Request::Menu { ply, picks } => {
                return Ok(Reply::Menu(self.menu(person, (ply, &picks), now)?.into()));
            }
            Request::Pick { ply, picks, place } => {
                let picking = self.pick(person, (ply, &picks), place.as_deref(), now)?;
                return Ok(Reply::Menu(picking.into()));
            }
            Request::Preview { ply, text } => {
                let mv = self.typed_move(person, ply, &text)?;
                return Ok(Reply::Preview(self.propose(person, &mv)?.into()));
            }
            Request::Position { moves } => {
                return Ok(Reply::Position(self.position(moves, self.viewer(person))?.into()));
            }
            Request::Hint { ply } => return Ok(Reply::Hint(self.hint(person, ply)?.into())),
            Request::Threats { ply } => {
                return Ok(Reply::Threats(self.threats(person, ply)?.into()));
            }
            Request::Rematch | Request::NextLevel => {
                if self.ask_for_rematch(person, request == Request::NextLevel)? {
                    return Ok(Reply::Rematch);
                }
            }
            Request::DeclineRematch => self.decline_rematch(person)?,
            Request::Move { ply, picks, text } => {
                let mv = match (picks, text) {
                    (Some(picks), None) => self.picked_move(person, ply, &picks)?,
                    (None, Some(text)) => self.typed_move(person, ply, &text)?,
                    _ => return Err(bad_request("a move needs either `picks` or `text`")),
                };
                self.act(Action::Move(mv), now)?;
            }
            Request::Ping => {}
            Request::Sit { seat, name } => self.sit(person, seat, &name, now)?,
            Request::Stand => self.stand(person, now)?,
            Request::Assign { seat, player } => self.assign(person, seat, &player, now)?,
            Request::Undo { ply } => {
                self.ask_to_take_back(person, (TakeBackKind::Undo, ply), now)?
            }
            Request::Redo { ply } => {
                self.ask_to_take_back(person, (TakeBackKind::Redo, ply), now)?
            }
            Request::Consent { request, accept } => self.consent(person, (request, accept), now)?,
            Request::Say { text } => self.say(person, text, now)?,
            Request::Offer { to, terms } => self.offer(person, (to, &terms), now)?,
            Request::Answer { offer, accept } => self.answer(person, (offer, accept), now)?,
            Request::Resign => self.act(Action::Resign(self.playing_seat(person)?), now)?,
            Request::Prefer { warn_of_wins, pass_by_itself } => {
                self.prefer(person, Chosen { warn_of_wins, pass_by_itself });
            }
            Request::GoOn { until_needed } => self.go_on(person, until_needed),
            Request::Hold { on } => {
                self.keyboard_of(person)?;
                self.pacer.hold(on, now);
            }
            Request::ActAs { seat } => self.act_as(person, seat)?,
            Request::Reveal => self.reveal(person)?,
        }
        Ok(Reply::Done)
    }
}
