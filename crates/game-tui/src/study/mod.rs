//! The screen for lessons, puzzles, and the review of a game. The coach decides what is said, and
//! this has only input and drawing.

mod commands;
mod panel;
mod plot;

use crate::DrawSvg;
use crate::board::{Marks, contents};
use crate::canvas::Canvas;
use crate::command::Command;
use crate::dialog::Dialog;
use crate::input::{Hits, Input, Target};
use crate::job::{Job, POLL};
use crate::play::Play;
use crate::scene::{Button, Footer, Prompt, Scene};
use crate::screen::{Flow, Screen};
use commands::DialogAnswer;
use crossterm::event::KeyCode;
use game_core::capitalize;
use game_session::{Coach, CoachRequest, Coaching, Finding, State, StepTarget, Work};
use game_table::{Autosave, SaveError};
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub(crate) struct Study {
    coach: Coach,
    state: State,
    coaching: Coaching,
    /// While a move is wanted, the table's screen takes the picks.
    play: Option<Box<Play>>,
    working: Option<(Work, Job<Finding>)>,
    /// The record's file, which is written only once there is a variation or a note.
    file: Option<PathBuf>,
    autosave: Option<Autosave>,
    saved_edits: u64,
    draw_svg: Option<DrawSvg>,
    focus: Option<Target>,
    notice: Option<String>,
    dialog: Option<Dialog<DialogAnswer>>,
}

impl Study {
    pub(crate) fn new(coach: Coach, file: Option<PathBuf>, draw_svg: Option<DrawSvg>) -> Self {
        let mut study = Self {
            state: coach.state(),
            coaching: coach.coaching(),
            coach,
            play: None,
            working: None,
            file,
            autosave: None,
            saved_edits: 0,
            draw_svg,
            focus: None,
            notice: None,
            dialog: None,
        };
        study.set_board();
        study
    }

    fn ask(&mut self, request: CoachRequest) -> Flow {
        match self.coach.handle(request) {
            Ok(Some(table)) => return Flow::Play(table.into(), Autosave::new()),
            Ok(None) => self.save(),
            Err(refusal) => self.notice = Some(capitalize(&format!("{refusal}."))),
        }
        self.set_board();
        Flow::Stay
    }

    fn save(&mut self) {
        let is_new =
            std::mem::replace(&mut self.saved_edits, self.coach.edits()) != self.coach.edits();
        let Some(table) = is_new.then(|| self.coach.annotated_game()).flatten() else { return };
        let is_first = self.autosave.is_none();
        let opened = self.file.as_deref().zip(self.coach.opened_game());
        let resume = || opened.map(|(file, game)| Autosave::resume(file, game)).unwrap_or_default();
        let autosave = self.autosave.get_or_insert_with(resume);
        let trouble = autosave.save(&table).map(|trouble| format!("Warning: {trouble}."));
        let path = autosave.path().filter(|_| is_first);
        self.notice =
            trouble.or(path.map(|path| format!("Your analysis is kept in {}.", path.display())));
    }

    fn set_board(&mut self) {
        (self.state, self.coaching) = (self.coach.state(), self.coach.coaching());
        let session = self.state.menu.is_some().then(|| self.coach.session().clone());
        self.play = session.map(|it| Play::for_one_move(it, self.keys(), self.buttons()).into());
        self.focus = self.buttons().into_iter().next().map(|button| button.target);
    }

    fn buttons(&self) -> Vec<Button> {
        let offered = self.coaching.buttons.iter().enumerate();
        let mut buttons: Vec<Button> =
            offered.map(|(index, it)| Button::command(&it.label, Command::Button(index))).collect();
        if self.coaching.exercises.last().is_some_and(|last| last.current) && buttons.is_empty() {
            buttons.push(Button::command("Play a game", Command::Again));
            buttons
                .extend(self.has_puzzles().then(|| Button::command("Puzzles", Command::Puzzles)));
        }
        buttons
    }

    fn has_puzzles(&self) -> bool {
        !self.coach.session().table().game().info().puzzles.is_empty()
    }

    fn take_picks(&mut self, input: Input, hits: &Hits) -> Flow {
        let Some(play) = &mut self.play else { return Flow::Stay };
        if input == Input::Key(KeyCode::Esc) && play.is_idle() && self.coaching.review.is_some() {
            return self.ask(CoachRequest::MoveFor { seat: None });
        }
        play.handle(input, hits);
        let made = play.table().events().get(self.coach.session().table().events().len());
        match (made.and_then(|it| it.move_text()).map(str::to_owned), play.take_command()) {
            (Some(text), _) => self.ask(CoachRequest::Play { text }),
            (None, Some(command)) => self.obey(command),
            (None, None) => Flow::Stay,
        }
    }

    fn look(&mut self, input: Input, hits: &Hits) -> Flow {
        let buttons: Vec<Target> = self.buttons().into_iter().map(|button| button.target).collect();
        let is_review = self.coaching.review.is_some();
        match (input, &self.focus) {
            (Input::Key(KeyCode::Enter), Some(Target::Command(command))) => {
                return self.obey(*command);
            }
            (Input::Key(KeyCode::Enter | KeyCode::Char(' ')), _) if is_review => {
                return self.ask(CoachRequest::Step { to: StepTarget::Next });
            }
            (Input::Key(KeyCode::Char(digit @ '1'..='9')), _) => {
                return self.obey(Command::Line(digit as usize - '1' as usize));
            }
            (
                Input::Key(
                    key @ (KeyCode::Tab | KeyCode::BackTab | KeyCode::Left | KeyCode::Right),
                ),
                _,
            ) => {
                self.focus = hits.step(self.focus.as_ref(), key, &buttons).cloned();
            }
            (Input::Key(KeyCode::Up) | Input::Wheel(..0), _) if is_review => {
                return self.obey(Command::Previous);
            }
            (Input::Key(KeyCode::Down) | Input::Wheel(_), _) if is_review => {
                return self.obey(Command::Next);
            }
            (Input::Key(KeyCode::Esc), _) => self.focus = buttons.into_iter().next(),
            (Input::Hover(target), _) if buttons.contains(&target) => self.focus = Some(target),
            (Input::Click(place @ Target::Place(_)), _) => self.focus = Some(place),
            (Input::Shifted(key), _) => self.focus = hits.step_among_places(&self.focus, key),
            _ => {}
        }
        Flow::Stay
    }

    fn still_scene(&self) -> Scene<'_> {
        let view = &self.state.view;
        let has_advice = !(self.coaching.better.is_empty() && self.coaching.danger.is_empty());
        let last_move = self.state.last_move.as_ref();
        let mut marks = last_move.map(|it| Marks::of_move(it, view)).unwrap_or_default();
        let mut remark = if has_advice { Marks::ADVICE_KEY.to_owned() } else { String::new() };
        if let Some(Target::Place(id)) = &self.focus
            && let Some(place) = view.place(id)
        {
            (remark, marks.cursor) = (format!("▸ {id}: {}.", contents(place)), Some(id.clone()));
        }
        let (question, buttons) = (view.status.clone(), self.buttons());
        Scene {
            table: self.coach.session().table(),
            state: &self.state,
            story: &[],
            view,
            marks,
            banner: None,
            person: "",
            prompt: Prompt {
                question,
                buttons,
                footer: Footer::Remark(remark),
                ..Prompt::default()
            },
            focus: self.focus.as_ref(),
            keys: Vec::new(),
        }
    }
}

impl Screen for Study {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut scene = self.play.as_ref().map_or_else(|| self.still_scene(), |play| play.scene(0));
        (scene.state, scene.keys, scene.person) = (&self.state, self.keys(), "");
        if self.play.as_ref().is_none_or(|play| play.preview().is_none()) {
            scene.marks.advise(&self.coaching.better, &self.coaching.danger);
        }
        if let Some(notice) = &self.notice {
            scene.prompt.footer = Footer::Notice(notice.clone());
        }
        scene.draw_beside(canvas, |canvas, area, scene| {
            panel::draw(canvas, area, &self.coaching, scene.view)
        });
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    fn handle(&mut self, input: Input, hits: &Hits) -> Flow {
        if self.dialog.is_some() {
            let answer = Dialog::handle(&mut self.dialog, &input);
            return answer.map_or(Flow::Stay, |answer| self.carry_out(answer));
        }
        if !matches!(input, Input::Hover(_)) {
            self.notice = None;
        }
        match Command::asked(&input, &self.keys()) {
            _ if self.play.is_some() => self.take_picks(input, hits),
            Some(command) => self.obey(command),
            None => self.look(input, hits),
        }
    }

    fn tick(&mut self, _: Instant, _: &Hits) -> Option<Duration> {
        if let Some(finding) = self.working.as_mut().and_then(|(_, job)| job.finished()) {
            self.working = None;
            self.coach.take(finding);
            let had_buttons = !self.coaching.buttons.is_empty();
            self.coaching = self.coach.coaching();
            let has_first_buttons = !had_buttons && !self.coaching.buttons.is_empty();
            if self.coach.state().ply != self.state.ply || has_first_buttons && self.play.is_none()
            {
                self.set_board();
            }
        }
        self.working.take_if(|(work, _)| !self.coach.wants(work));
        if self.working.is_none() {
            let start = |work: Work| (work.clone(), Job::start(move |stop| work.run(stop)));
            self.working = self.coach.next_work().map(start);
        }
        self.working.as_ref().map(|_| POLL / 4)
    }

    fn close(&mut self) -> Result<Option<PathBuf>, SaveError> {
        if let (Some(autosave), Some(table)) = (&mut self.autosave, self.coach.annotated_game()) {
            autosave.finish(&table)?;
        }
        Ok(None)
    }
}
