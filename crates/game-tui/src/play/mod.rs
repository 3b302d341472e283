//! The screen on which a game is played.

mod bots;
mod commands;
mod draft;
mod moving;
mod session;
mod showing;
mod typing;

use crate::app::{Flow, Screen};
use crate::canvas::Canvas;
use crate::command::Command;
use crate::dialog::Dialog;
use crate::input::{Hits, Input, Target};
use crate::job::{Job, POLL};
use bots::Bots;
use commands::Request;
use crossterm::event::KeyCode;
use draft::Draft;
use game_core::{Offer, Seat, View, Viewer, capitalize};
use game_registry::AnyMove;
use game_table::{Action, Autosave, SaveError, Table};
use session::Session;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use typing::Typing;

pub(crate) struct Play {
    session: Session,
    bots: Bots,
    /// The seat that the keyboard acts for.
    seat: Option<Seat>,
    /// The seat whose person has said that nobody else is looking.
    revealed: Option<Seat>,
    view: View,
    /// `None` while `seat` has no move.
    draft: Option<Draft>,
    typing: Typing,
    hint: Option<Job<Option<AnyMove>>>,
    focus: Option<Target>,
    /// The place where the cursor last was, near which it comes back to the board.
    anchor: Option<Target>,
    notice: Option<String>,
    dialog: Option<Dialog<Request>>,
    scroll: usize,
}

impl Play {
    pub(crate) fn new(table: Table, autosave: Option<Autosave>) -> Self {
        let untrusted = table.untrusted_engines();
        let dialog = (!untrusted.is_empty() && table.outcome().is_none()).then(|| {
            let seats = table.game().info().seat_names(untrusted);
            let text = format!(
                "A bot plays {seats}. The record names a program there, and a file may not start \
                 programs. To seat it again, leave and resume with --seat SEAT=ugi:COMMAND."
            );
            Dialog::message("Another player", text)
        });
        let mut play = Self {
            view: table.view(Viewer::Spectator),
            session: Session::new(table, autosave),
            bots: Bots::default(),
            seat: None,
            revealed: None,
            draft: None,
            typing: Typing::default(),
            hint: None,
            focus: None,
            anchor: None,
            notice: None,
            dialog,
            scroll: 0,
        };
        play.changed(&Hits::default());
        play
    }

    pub(crate) fn table(&self) -> &Table {
        self.session.table()
    }

    /// The seat whose person must take the keyboard before the game goes on.
    fn handing_over(&self) -> Option<Seat> {
        self.seat.filter(|_| self.table().people_keep_secrets() && self.revealed != self.seat)
    }

    fn viewer(&self) -> Viewer {
        match self.handing_over() {
            Some(_) => Viewer::Spectator,
            None => self.seat.map_or(Viewer::Spectator, Viewer::Seat),
        }
    }

    fn is_awaited(&self) -> bool {
        self.seat.is_some_and(|seat| self.table().awaited().contains(seat))
    }

    /// The oldest offer that a person has to answer.
    fn offer_to_answer(&self) -> Option<Offer> {
        self.table().pending_offers().find(|offer| self.table().people().contains(offer.to))
    }

    /// Does what a person asked for, which also ends a pause.
    fn act(&mut self, action: Action, hits: &Hits) {
        self.bots.paused = false;
        self.scroll = 0;
        self.apply(vec![action], hits);
    }

    /// Returns whether the table took all the actions.
    fn apply(&mut self, actions: Vec<Action>, hits: &Hits) -> bool {
        let result = self.session.act(actions);
        self.changed(hits);
        result.map_err(|error| self.refuse(error)).is_ok()
    }

    fn let_bots_act(&mut self, now: Instant, hits: &Hits) {
        let held = self.holds_bots();
        let Some(actions) = self.bots.due(self.session.table(), held, now) else { return };
        let button = self.focus.clone().filter(|focus| matches!(focus, Target::Pick(_)));
        // A bot that was refused would be refused again, and again.
        self.bots.paused |= !self.apply(actions, hits);
        // What was refused during the bots' turn may be possible now.
        if !self.bots.paused && (self.is_awaited() || self.table().outcome().is_some()) {
            self.notice = None;
        }
        if button.is_some() && self.is_awaited() {
            self.focus = button;
            self.settle_focus(hits);
        }
    }

    fn refuse(&mut self, cause: impl ToString) {
        self.notice = Some(capitalize(&cause.to_string()) + ".");
    }

    /// Starts afresh from the table as it now is.
    fn changed(&mut self, hits: &Hits) {
        let table = self.session.table();
        self.bots.consider(table);
        let people = table.people();
        let awaited = people & table.awaited();
        let stays = |seat: &Seat| if awaited.is_empty() { people } else { awaited }.contains(*seat);
        let seat = self.seat.filter(stays).or(awaited.first()).or(people.first());
        // A secret view is shown only while its seat has something to do.
        let is_idle = |seat: &Seat| !table.active_seats().contains(*seat);
        let seat = seat.filter(|seat| !(self.table().people_keep_secrets() && is_idle(seat)));
        self.sit(seat, hits);
    }

    /// Makes the keyboard act for `seat`.
    fn sit(&mut self, seat: Option<Seat>, hits: &Hits) {
        self.seat = seat;
        self.revealed = self.revealed.filter(|&revealed| seat == Some(revealed));
        self.view = self.table().view(self.viewer());
        let can_move = |seat: &Seat| self.table().active_seats().contains(*seat);
        let mover = seat.filter(can_move).filter(|_| self.handing_over().is_none());
        self.draft = mover.map(|seat| Draft::new(self.table().game(), seat));
        self.hint = None;
        self.typing.forget_moves();
        self.focus = None;
        self.settle_focus(hits);
    }

    /// Whether a person is in the middle of something that a bot's move would spoil.
    fn holds_bots(&self) -> bool {
        let people = self.table().people();
        let bot_must_answer = self.table().pending_offers().any(|offer| !people.contains(offer.to));
        self.dialog.is_some()
            || self.hint.is_some()
            || !self.typing.text.is_empty()
            || self.is_building()
            || (self.offer_to_answer().is_some() && !bot_must_answer)
    }

    fn take_hint(&mut self, hits: &Hits) {
        let Some(hint) = self.hint.as_mut().and_then(Job::finished) else { return };
        self.hint = None;
        if let Some((draft, mv)) = self.draft.as_mut().zip(hint) {
            draft.propose(self.session.table().game(), mv, true);
            self.settle_focus(hits);
        }
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.show(canvas);
    }

    fn handle(&mut self, input: Input, hits: &Hits) -> Flow {
        if self.dialog.is_some() {
            let request = Dialog::handle(&mut self.dialog, &input);
            return request.map_or(Flow::Stay, |request| self.grant(request, hits));
        }
        if !matches!(input, Input::Hover(_)) {
            self.notice = None;
        }
        if let Some(command) = Command::asked(&input, &self.bindings()) {
            return self.obey(command, hits);
        }
        match input {
            Input::Key(KeyCode::PageUp) => self.scroll += 5,
            Input::Key(KeyCode::PageDown) => self.scroll = self.scroll.saturating_sub(5),
            Input::Wheel(step) => self.scroll = self.scroll.saturating_add_signed(-step),
            _ if self.takes_as_text(&input) => return self.type_in(&input, hits),
            _ => return self.point(input, hits),
        }
        Flow::Stay
    }

    fn tick(&mut self, now: Instant, hits: &Hits) -> Option<Duration> {
        self.take_hint(hits);
        self.let_bots_act(now, hits);
        if let Some(trouble) = self.session.trouble.take_if(|_| self.dialog.is_none()) {
            self.dialog = Some(Dialog::message("Saving", trouble));
        }
        self.bots.wake().or(self.hint.as_ref().map(|_| POLL))
    }

    fn close(&mut self) -> Result<Option<PathBuf>, SaveError> {
        self.session.close()
    }
}
