//! The screen on which a game is played. The session has the table's manners, and this has only
//! input and drawing.

mod bots;
mod commands;
mod draft;
mod looking_back;
mod moving;
mod saving;
mod showing;
mod typing;

use crate::binding::Binding;
use crate::canvas::Canvas;
use crate::command::Command;
use crate::dialog::Dialog;
use crate::input::{Hits, Input, Target};
use crate::job::{Job, POLL};
use crate::scene::Button;
use crate::screen::{Flow, Screen};
use bots::Bots;
use commands::DialogAnswer;
use crossterm::event::KeyCode;
use draft::Draft;
use game_core::{Description, capitalize};
use game_session::{
    Bookmark, Pace, PendingOffer, Position, ProposedMove, Refusal, Reply, Request, SCREEN, Session,
    State, StoryLine, Wake,
};
use game_table::{Autosave, SaveError, Table};
use saving::Saver;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use typing::Typing;

/// How often a running clock is drawn.
const CLOCK_TICK: Duration = Duration::from_millis(250);

pub(crate) struct Play {
    session: Session,
    started: Instant,
    /// The session's time.
    now: Duration,
    saver: Saver,
    bots: Bots,
    paused: bool,
    state: State,
    story: Vec<StoryLine>,
    bookmark: Bookmark,
    /// `None` while the keyboard's seat has no move.
    draft: Option<Draft>,
    /// The position that is being looked back at.
    earlier: Option<Box<Position>>,
    typing: Typing,
    hint: Option<Job<Result<ProposedMove, Refusal>>>,
    looking_for_threats: Option<Job<Description>>,
    threat: Option<Description>,
    /// The ply at which a dial of numbers was last turned, and how far.
    dial: (usize, usize),
    errand: Option<Errand>,
    focus: Option<Target>,
    /// The place where the cursor last was, near which it comes back to the board.
    anchor: Option<Target>,
    notice: Option<String>,
    dialog: Option<Dialog<DialogAnswer>>,
    scroll: usize,
}

/// What another screen lends the table, when it uses that only to have a move picked.
struct Errand {
    keys: Vec<Binding>,
    buttons: Vec<Button>,
    /// The one of those that was last pressed.
    asked: Option<Command>,
}

impl Play {
    /// The caller watches the table for the move, and takes the commands of its `keys` and `buttons`.
    pub(crate) fn for_one_move(session: Session, keys: Vec<Binding>, buttons: Vec<Button>) -> Self {
        Self { errand: Some(Errand { keys, buttons, asked: None }), ..Self::new(session, None) }
    }

    pub(crate) fn take_command(&mut self) -> Option<Command> {
        self.errand.as_mut()?.asked.take()
    }

    /// Whether nothing is picked or typed.
    pub(crate) fn is_idle(&self) -> bool {
        !self.is_building() && self.typing.text.is_empty()
    }

    pub(crate) fn at(table: Table, autosave: Option<Autosave>) -> Self {
        Self::new(Session::at_one_screen(table, Pace::Timed).with_clock_of_record(), autosave)
    }

    pub(crate) fn with_engine_time(mut self, time: Duration) -> Self {
        self.bots = Bots::with_engine_time(time);
        self
    }

    pub(crate) fn new(session: Session, autosave: Option<Autosave>) -> Self {
        let table = session.table();
        let untrusted = table.untrusted_engines();
        let dialog = (!untrusted.is_empty() && table.outcome().is_none()).then(|| {
            let seats = table.game().info().seat_names(untrusted);
            let text = format!(
                "A bot plays {seats}. The record names a program there, and a file may not start \
                 programs. To seat it again, leave and resume with --seat SEAT=PLAYER."
            );
            Dialog::message("Another player", text)
        });
        let mut play = Self {
            state: session.state(SCREEN),
            session,
            started: Instant::now(),
            now: Duration::ZERO,
            saver: Saver::new(autosave),
            bots: Bots::default(),
            paused: false,
            story: Vec::new(),
            bookmark: Bookmark::default(),
            draft: None,
            earlier: None,
            typing: Typing::default(),
            hint: None,
            looking_for_threats: None,
            threat: None,
            dial: (0, 0),
            errand: None,
            focus: None,
            anchor: None,
            notice: None,
            dialog,
            scroll: 0,
        };
        play.refresh(&Hits::default());
        play
    }

    pub(crate) fn table(&self) -> &Table {
        self.session.table()
    }

    fn is_awaited(&self) -> bool {
        self.state.you.seat.is_some_and(|seat| self.state.seats[seat.index()].awaited)
    }

    fn offer_to_answer(&self) -> Option<&PendingOffer> {
        self.state.deals.as_ref()?.offer_to_answer()
    }

    /// Puts a request to the session, and shows its effect or its refusal.
    fn ask(&mut self, request: Request, hits: &Hits) -> Option<Reply> {
        let before = self.session.revision();
        let reply = self.session.handle(SCREEN, request, self.now);
        if self.session.revision() != before {
            self.refresh(hits);
        }
        reply.map_err(|refusal| self.refuse(refusal)).ok()
    }

    /// Does something at the table, which also ends a pause.
    fn act(&mut self, request: Request, hits: &Hits) {
        (self.paused, self.scroll) = (false, 0);
        self.ask(request, hits);
    }

    fn refuse(&mut self, cause: impl ToString) {
        self.notice = Some(capitalize(&cause.to_string()) + ".");
    }

    /// Saves the game, and then shows it as it now is.
    fn refresh(&mut self, hits: &Hits) {
        self.saver.keep(&self.session);
        let before = std::mem::replace(&mut self.state, self.session.state(SCREEN));
        let story = self.session.story(self.session.viewer(SCREEN), &mut self.bookmark);
        if story.whole {
            self.story.clear();
        }
        self.story.extend(story.lines);

        let kept = self.draft.take().filter(|_| before.you.seat == self.state.you.seat);
        match kept {
            _ if self.state.menu.is_none() => {}
            Some(draft) if before.ply == self.state.ply => self.draft = Some(draft),
            _ => self.pick(kept.map(|draft| draft.ids()).unwrap_or_default(), None, hits),
        }
        (self.hint, self.earlier, self.focus) = (None, None, None);
        (self.looking_for_threats, self.threat) = (None, None);
        self.typing.forget_moves();
        self.settle_focus(hits);
    }

    /// Makes these the picks so far, and then clicks the place.
    fn pick(&mut self, picks: Vec<String>, place: Option<String>, hits: &Hits) {
        let request = Request::Pick { ply: self.state.ply, picks, place };
        if let Some(Reply::Menu(picking)) = self.ask(request, hits) {
            self.draft = Some(Draft::Picking(picking));
        }
    }

    /// Lets chance and the computers do what is due. Returns how soon to come back.
    fn run_computers(&mut self, hits: &Hits) -> Option<Duration> {
        // A person who is in the middle of something would have it spoiled by a bot's move.
        let is_busy = self.dialog.is_some()
            || self.hint.is_some()
            || self.earlier.is_some()
            || !self.is_idle();
        self.ask(Request::Hold { on: self.paused || is_busy }, hits);
        self.bots.report_to(&mut self.session);
        if self.bots.thinking().is_some() {
            return Some(POLL);
        }
        match self.session.next_wake() {
            Wake::Think(thinking) => self.bots.start(thinking),
            Wake::At(time) if time > self.now => return Some(time - self.now),
            Wake::At(_) => self.wake(hits),
            Wake::Ask(_) | Wake::Never => return None,
        }
        Some(Duration::ZERO)
    }

    fn wake(&mut self, hits: &Hits) {
        let button = self.focus.clone().filter(|focus| matches!(focus, Target::Pick(_)));
        let woken = self.session.wake(self.now);
        self.refresh(hits);
        if let Err(refusal) = woken {
            self.refuse(refusal);
        } else if self.is_awaited() || self.state.outcome.is_some() {
            // What was refused during the bots' turn may be possible now.
            self.notice = None;
        }
        if button.is_some() && self.is_awaited() {
            self.focus = button;
            self.settle_focus(hits);
        }
    }

    fn take_hint(&mut self, hits: &Hits) {
        let Some(hint) = self.hint.as_mut().and_then(Job::finished) else { return };
        self.hint = None;
        match hint {
            Ok(proposal) => self.draft = Some(Draft::Hinted(proposal.into())),
            Err(refusal) => self.refuse(refusal),
        }
        self.settle_focus(hits);
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.show(canvas);
    }

    fn handle(&mut self, input: Input, hits: &Hits) -> Flow {
        if self.dialog.is_some() {
            let choice = Dialog::handle(&mut self.dialog, &input);
            return choice.map_or(Flow::Stay, |choice| self.carry_out(choice, hits));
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

    fn set_time(&mut self, now: Instant) {
        self.now = now.saturating_duration_since(self.started);
    }

    fn tick(&mut self, now: Instant, hits: &Hits) -> Option<Duration> {
        self.set_time(now);
        self.take_hint(hits);
        if let Some(threat) = self.looking_for_threats.as_mut().and_then(Job::finished) {
            (self.looking_for_threats, self.threat) = (None, Some(threat));
        }
        let wait = self.run_computers(hits);
        if let Some(trouble) = self.saver.trouble.take_if(|_| self.dialog.is_none()) {
            self.dialog = Some(Dialog::message("Saving", trouble));
        }
        let is_searching = self.hint.is_some() || self.looking_for_threats.is_some();
        self.state.clock = self.state.clock.take().map(|clock| clock.at(self.now));
        let tick = self.session.deadline().map(|_| CLOCK_TICK);
        wait.into_iter().chain(is_searching.then_some(POLL)).chain(tick).min()
    }

    fn close(&mut self) -> Result<Option<PathBuf>, SaveError> {
        self.session.read_clock(self.now);
        self.saver.keep(&self.session);
        self.saver.close(self.session.table())
    }
}
