//! One person at a board, to learn: lessons, puzzles, and the review and analysis of a game.

mod commentary;
mod edits;
mod exercises;
mod open_view;
mod practice;
mod request;
mod reviewing;
mod state;
mod subject;
mod tree;
mod work;

pub use edits::EditedRecord;
pub(crate) use exercises::check;
pub use request::{CoachRequest, StepTarget};
pub use state::{CoachButton, Coaching, Exercise, ListedMove, ReviewState};
pub use subject::Subject;
pub use work::{Finding, Work};

use crate::handle::Reply;
use crate::judge::ThreatSearch;
use crate::pacer::Pace;
use crate::preferences::Chosen;
use crate::refusal::{Code, Refusal, bad_request};
use crate::request::Request;
use crate::search::{Answer, Question, Search};
use crate::session::{SCREEN, Session};
use crate::state::State;
use exercises::Exercises;
use game_core::{Description, Seat, Viewer};
use game_registry::GameKind;
use game_table::Table;
use reviewing::Reviewing;
use std::time::Duration;

/// A board at which one person learns. Like a [`Session`], it has no I/O, clock or thread.
///
/// ```
/// # use sackson_catalog as _;
/// use game_session::{Coach, CoachRequest};
///
/// let table = game_table::Table::from_record("Game: marry\nKp/Vp Va/Ka")?;
/// let mut coach = Coach::review(table, None)?;
/// coach.handle(CoachRequest::Go { node: 1 })?;
/// coach.handle(CoachRequest::Play { text: "Sp/Pa".to_owned() })?;
/// while let Some(work) = coach.next_work() {
///     coach.take(work.run(&Default::default()));
/// }
/// assert_eq!(coach.coaching().heading, "1... Sp/Pa");
/// assert!(coach.annotated_game().is_some_and(|game| game.record().contains("Format: 2")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach {
    activity: Activity,
    /// For the position on the board. It answers picks, and is made anew for each position.
    session: Session,
    /// Counts the boards that there have been.
    board: u64,
    threats: Threats,
}

#[derive(Clone, Debug)]
enum Activity {
    Reviewing(Box<Reviewing>),
    Exercises(Box<Exercises>),
}

#[derive(Clone, Debug)]
enum Threats {
    Unasked,
    Wanted(ThreatSearch),
    Found(Description),
}

impl Coach {
    /// Reviews a game for the person who had `seat`, or by default for its only person. A table
    /// without moves is a position to analyse.
    ///
    /// # Errors
    /// If the table's events cannot be replayed.
    pub fn review(table: Table, seat: Option<Seat>) -> Result<Self, Refusal> {
        Ok(Self::new(Activity::Reviewing(Reviewing::new(table, seat)?.into())))
    }

    /// Begins a game's lessons.
    ///
    /// # Errors
    /// If it has none.
    pub fn lessons(kind: &'static GameKind) -> Result<Self, Refusal> {
        Ok(Self::new(Activity::Exercises(Exercises::lessons(kind)?.into())))
    }

    /// Begins the puzzles that a game ships.
    ///
    /// # Errors
    /// If it has none.
    pub fn puzzles(kind: &'static GameKind) -> Result<Self, Refusal> {
        Ok(Self::new(Activity::Exercises(Exercises::puzzles(kind)?.into())))
    }

    fn new(activity: Activity) -> Self {
        let session = activity.session(0);
        Self { activity, session, board: 0, threats: Threats::Unasked }
    }

    /// Does what the person asks. For [`CoachRequest::PlayOn`] it returns the new game.
    ///
    /// # Errors
    /// If it cannot be done. The coach is then unchanged.
    pub fn handle(&mut self, request: CoachRequest) -> Result<Option<Table>, Refusal> {
        if request == CoachRequest::Threats {
            let search = self
                .threat_search()
                .ok_or_else(|| Code::Illegal.because(crate::hint::NO_THREATS))?;
            self.threats = Threats::Wanted(search);
            return Ok(None);
        }
        let mut activity = self.activity.clone();
        let game = match &mut activity {
            Activity::Reviewing(reviewing) => reviewing.handle(request)?,
            Activity::Exercises(exercises) => exercises.handle(request).map(|()| None)?,
        };
        self.activity = activity;
        self.set_board();
        Ok(game)
    }

    /// Answers a table's [`Request`] for picks or a preview, or makes its move.
    ///
    /// # Errors
    /// As [`Session::handle`], and for any other request.
    pub fn pick(&mut self, request: Request) -> Result<Reply, Refusal> {
        if request == Request::Ping {
            return Ok(Reply::Done);
        }
        Code::Illegal.unless(self.activity.mover().is_some(), "no move is wanted now")?;
        match request {
            Request::Menu { .. } | Request::Pick { .. } | Request::Preview { .. } => {
                self.session.handle(SCREEN, request, Duration::ZERO)
            }
            Request::Move { .. } => {
                let mut session = self.session.clone();
                session.handle(SCREEN, request, Duration::ZERO)?;
                let text = session.table().events().last().and_then(|event| event.move_text());
                let text = text.unwrap_or_default().to_owned();
                self.handle(CoachRequest::Play { text }).map(|_| Reply::Done)
            }
            _ => Err(bad_request("that is for a table")),
        }
    }

    /// The search that is needed next, if any. This stays so until [`Coach::take`].
    pub fn next_work(&self) -> Option<Work> {
        let game = self.session.table().game();
        let for_board = |question| Work { board: Some(self.board), search: Search(question) };
        match (&self.threats, &self.activity) {
            (Threats::Wanted(search), _) => Some(for_board(Question::Threats(search.clone()))),
            (_, Activity::Exercises(it)) => {
                it.needs_check().then(|| for_board(Question::Check(game.clone())))
            }
            (_, Activity::Reviewing(it)) if it.practice.is_some() => {
                it.try_to_check().map(|step| for_board(Question::Review(step.clone().into())))
            }
            (_, Activity::Reviewing(it)) => {
                let seat = game.awaited().first().filter(|_| it.lines.is_none());
                let lines = seat.map(|seat| for_board(Question::Lines(game.clone(), seat)));
                let step = it.reviewer.next_step();
                let review = step.map(|step| Work {
                    board: None,
                    search: Search(Question::Review(step.into())),
                });
                // Someone who has left the game's own line is not waiting for its review.
                if it.node > it.tree.end() { lines.or(review) } else { review.or(lines) }
            }
        }
    }

    /// Whether the finding of this work would still be taken.
    pub fn wants(&self, work: &Work) -> bool {
        work.board.is_none_or(|board| board == self.board)
    }

    /// Takes in what some work found. What is no longer wanted is dropped.
    pub fn take(&mut self, finding: Finding) {
        if finding.board.is_some_and(|board| board != self.board) {
            return;
        }
        let has_moved = match (finding.found.0, &mut self.activity) {
            (Answer::Review(judged), Activity::Reviewing(it)) if finding.board.is_some() => {
                it.take_check(&judged);
                false
            }
            (Answer::Review(judged), Activity::Reviewing(it)) => it.take(*judged),
            (Answer::Lines(lines), Activity::Reviewing(it)) => {
                it.lines = Some(lines);
                false
            }
            (Answer::Check(result), Activity::Exercises(it)) => it.take(result).is_ok(),
            (Answer::Threats(threat), _) => {
                if let Threats::Wanted(search) = &self.threats {
                    self.threats = Threats::Found(search.describe(threat));
                }
                false
            }
            _ => false,
        };
        if has_moved {
            self.set_board();
        }
    }

    /// The board, as a table's state. It has a menu while a move is wanted.
    pub fn state(&self) -> State {
        let mut state = match self.activity.mover() {
            Some(_) => self.session.state(SCREEN),
            None => self.session.state_seen_by(self.viewer()),
        };
        (state.can_hint, state.can_see_threats) = (false, false);
        (state.take_back.can_undo, state.take_back.can_redo) = (false, false);
        if let Activity::Reviewing(reviewing) = &self.activity {
            let shows_all = self.viewer() == Viewer::Spectator && self.session.hides_something();
            if shows_all && reviewing.tree.game.outcome().is_some() {
                state.view = open_view::open_view(&reviewing.table);
            }
            let played = Session::at_one_screen(reviewing.tree.game.rematch(0), Pace::Prompted);
            for (seat, was) in state.seats.iter_mut().zip(played.state(SCREEN).seats) {
                (seat.player, seat.label, seat.person) = (was.player, was.label, was.person);
            }
        }
        state
    }

    /// What to say and draw beside the [board](Self::state).
    pub fn coaching(&self) -> Coaching {
        let mut coaching = match &self.activity {
            Activity::Reviewing(reviewing) => reviewing.coaching(),
            Activity::Exercises(exercises) => exercises.coaching(),
        };
        coaching.can_see_threats = self.threat_search().is_some();
        coaching.position = self.session.table().game().position_text();
        match &self.threats {
            Threats::Unasked => {}
            Threats::Wanted(_) => coaching.say("Looking for threats…"),
            Threats::Found(threat) => {
                (coaching.better, coaching.danger) = (Vec::new(), threat.transfers.clone());
                let task = std::mem::replace(&mut coaching.words, threat.words.clone());
                coaching.is_good = None;
                if coaching.review.is_none() {
                    coaching.say(&task);
                }
            }
        }
        coaching
    }

    /// The session of the position on the board, for its story.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whom the board is drawn for.
    pub fn viewer(&self) -> Viewer {
        match &self.activity {
            Activity::Reviewing(it) => it.mover.map_or(it.viewer, Viewer::Seat),
            Activity::Exercises(it) => it.seat.into(),
        }
    }

    /// The game under review, with its variations and notes as they are now.
    pub fn annotated_game(&self) -> Option<Table> {
        let Activity::Reviewing(reviewing) = &self.activity else { return None };
        reviewing.tree.annotated_game().ok()
    }

    /// Its record, to hand to the person. Until the game has ended it has no seed.
    pub fn annotated_record(&self) -> Option<String> {
        let game = self.annotated_game()?;
        Some(if game.outcome().is_some() { game.record() } else { game.record_without_seed() })
    }

    /// The game under review as it was opened.
    pub fn opened_game(&self) -> Option<&Table> {
        let Activity::Reviewing(reviewing) = &self.activity else { return None };
        Some(&reviewing.tree.game)
    }

    /// A count that grows whenever the [annotated game](Self::annotated_game) changes.
    pub fn edits(&self) -> u64 {
        if let Activity::Reviewing(reviewing) = &self.activity { reviewing.edits } else { 0 }
    }

    fn threat_search(&self) -> Option<ThreatSearch> {
        let game = self.session.table().game();
        let seat = match &self.activity {
            Activity::Reviewing(_) => game.awaited().first(),
            Activity::Exercises(_) => self.activity.mover(),
        };
        ThreatSearch::new(game, seat?)
    }

    fn set_board(&mut self) {
        self.session = self.activity.session(self.session.ply() + 1);
        (self.board, self.threats) = (self.board + 1, Threats::Unasked);
    }
}

impl Activity {
    /// The seat that the person is moving for.
    fn mover(&self) -> Option<Seat> {
        match self {
            Self::Reviewing(it) => it.mover,
            Self::Exercises(it) => it.wants_move().then_some(it.seat),
        }
    }

    /// A session whose ply is at least `ply`, so that no pick lands on a later board.
    fn session(&self, ply: usize) -> Session {
        let table = match self {
            Self::Reviewing(it) => &it.table,
            Self::Exercises(it) => it.shown(),
        };
        Session::at_one_screen(table.clone(), Pace::Prompted).for_coach(self.mover(), ply)
    }
}

impl Session {
    fn for_coach(mut self, mover: Option<Seat>, ply: usize) -> Self {
        self.notes_mut().ply_offset = ply.saturating_sub(self.table.ply());
        self.moved(Default::default());
        self.keyboard = Some(crate::keyboard::Keyboard { seat: mover, revealed: true });
        // A warning would give the answer away.
        self.prefer(SCREEN, Chosen { warn_of_wins: Some(false), pass_by_itself: None });
        self
    }
}
