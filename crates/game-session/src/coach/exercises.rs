//! Working through a game's lessons or puzzles.

use super::request::CoachRequest;
use super::state::{Coaching, Exercise, transfers};
use crate::judge::{Effort, Forced, in_moves};
use crate::puzzle::Puzzle;
use crate::refusal::{Code, Refusal, bad_request};
use game_core::{Description, Lesson, Seat, capitalize};
use game_registry::{AnyGame, GameKind};
use game_search::Stop;
use game_table::{Action, Player, Table};

/// For a move that leaves a puzzle's line. It is far more than it took to prove the whole puzzle.
const PROOF: Effort = Effort(1000);

#[derive(Clone, Debug)]
enum Course {
    Lessons(Vec<Lesson>),
    Puzzles(Vec<Puzzle>),
}

#[derive(Clone, Debug)]
enum Status {
    /// `has_begun` once a right move is made.
    Asking {
        has_begun: bool,
        shows_answer: bool,
    },
    /// The solver has yet to say whether a try at a puzzle wins.
    Checking(Box<Table>),
    Wrong {
        tried: Box<Table>,
        words: String,
        punishment: Option<Description>,
    },
    Solved,
}

#[derive(Clone, Debug)]
pub(super) struct Exercises {
    kind: &'static GameKind,
    course: Course,
    solved: Vec<bool>,
    index: usize,
    /// After the right moves so far.
    table: Table,
    pub(super) seat: Seat,
    /// The number of a lesson's tasks that are done.
    task: usize,
    /// The moves that are known to solve the rest: one of a lesson, or the line of a puzzle.
    answer: Vec<String>,
    status: Status,
}

fn set_up(
    kind: &GameKind,
    options: &[(String, String)],
    position: Option<&str>,
) -> Result<Table, Refusal> {
    let game = kind.set_up(options, position).map_err(|error| Code::Failed.because(error))?;
    let people = vec![Player::Human; game.seats().len()];
    Table::seating(game, people, 0).map_err(|error| Code::Failed.because(error))
}

fn play(table: &mut Table, text: &str) -> Result<(), Refusal> {
    Ok(table.act(Action::Move(table.read_move(text)?))?)
}

fn strike(table: &mut Table, [from, to, terms]: &[String; 3]) -> Result<(), Refusal> {
    let (from, to) = (table.seat(from).map_err(bad_request)?, table.seat(to).map_err(bad_request)?);
    let mut offers = table.possible_offers(from).into_iter();
    let offer = offers.find(|it| it.to == to && it.terms.text(table.game().info()) == *terms);
    let offer = offer.ok_or_else(|| Code::Failed.because("the lesson's deal cannot be struck"))?;
    Ok(table.act_all([Action::Offer(offer), Action::Accept(offer)])?)
}

/// The search that says whether a try at a puzzle wins.
pub(crate) fn check(game: &AnyGame, stop: &Stop) -> Option<Forced> {
    Forced::find(game, PROOF, stop)
}

impl Exercises {
    pub(super) fn lessons(kind: &'static GameKind) -> Result<Self, Refusal> {
        let lessons =
            Lesson::parse_all(kind.info().lessons).map_err(|it| Code::Failed.because(it))?;
        Self::new(kind, (lessons.len(), "lessons"), Course::Lessons(lessons))
    }

    pub(super) fn puzzles(kind: &'static GameKind) -> Result<Self, Refusal> {
        let puzzles = Puzzle::of_game(kind);
        Self::new(kind, (puzzles.len(), "puzzles"), Course::Puzzles(puzzles))
    }

    fn new(
        kind: &'static GameKind,
        (count, what): (usize, &str),
        course: Course,
    ) -> Result<Self, Refusal> {
        Code::NotFound.unless(count > 0, format_args!("{} has no {what}", kind.info().title))?;
        let mut exercises = Self {
            kind,
            course,
            solved: vec![false; count],
            index: 0,
            table: set_up(kind, &[], None)?,
            seat: Seat::FIRST,
            task: 0,
            answer: Vec::new(),
            status: Status::Solved,
        };
        exercises.select(0).map(|()| exercises)
    }

    pub(super) fn handle(&mut self, request: CoachRequest) -> Result<(), Refusal> {
        match (request, &self.status) {
            (CoachRequest::Select { index }, _) => return self.select(index),
            (CoachRequest::Play { text }, Status::Asking { .. }) => return self.try_move(&text),
            (
                request @ (CoachRequest::Retry | CoachRequest::Solution),
                Status::Asking { .. } | Status::Wrong { .. },
            ) => {
                self.ask(request == CoachRequest::Solution);
            }
            _ => return Err(Code::Illegal.because("that cannot be done now")),
        }
        Ok(())
    }

    /// The position on the board.
    pub(super) fn shown(&self) -> &Table {
        match &self.status {
            Status::Checking(tried) | Status::Wrong { tried, .. } => tried,
            _ => &self.table,
        }
    }

    pub(super) fn wants_move(&self) -> bool {
        matches!(self.status, Status::Asking { .. })
    }

    pub(super) fn needs_check(&self) -> bool {
        matches!(self.status, Status::Checking(_))
    }

    fn ask(&mut self, shows_answer: bool) {
        self.status = Status::Asking { has_begun: self.table.ply() > 0, shows_answer };
    }

    fn select(&mut self, index: usize) -> Result<(), Refusal> {
        let count = self.solved.len();
        Code::NotFound.unless(index < count, format_args!("there are only {count}"))?;
        (self.index, self.task) = (index, 0);
        match &self.course {
            Course::Lessons(lessons) => {
                let lesson = &lessons[index];
                self.table = set_up(self.kind, &lesson.options, lesson.position.as_deref())?;
                lesson.deals.iter().try_for_each(|deal| strike(&mut self.table, deal))?;
                self.answer = lesson.tasks[0].right[..1].to_vec();
            }
            Course::Puzzles(puzzles) => {
                let Puzzle { options, position, line, .. } = puzzles[index].clone();
                self.table = set_up(self.kind, &Vec::from_iter(options), Some(&position))?;
                self.answer = line;
            }
        }
        self.go_on()
    }

    /// Asks for the first move of the answer, or ends the exercise if there is none.
    fn go_on(&mut self) -> Result<(), Refusal> {
        if let Some(text) = self.answer.first() {
            let mover = self.table.game().actor(&self.table.read_move(text)?)?;
            self.seat = mover.seat().unwrap_or(self.seat);
            self.ask(false);
        } else {
            (self.solved[self.index], self.status) = (true, Status::Solved);
        }
        Ok(())
    }

    fn try_move(&mut self, text: &str) -> Result<(), Refusal> {
        let mv = self.table.read_move_for(self.seat.into(), text)?;
        let (attempt, mut tried) = (self.table.game().attempt(&mv)?, self.table.clone());
        tried.act(Action::Move(mv))?;
        let Course::Lessons(lessons) = &self.course else {
            if self.answer.first() == Some(&attempt.text) {
                return self.defend(tried, self.answer[1..].to_vec());
            }
            self.status = Status::Checking(tried.into());
            return Ok(());
        };
        let tasks = &lessons[self.index].tasks[self.task..];
        if !tasks[0].accepts(&attempt) {
            let words = tasks[0].correction(&attempt).unwrap_or_default().to_owned();
            let loss =
                Forced::find(tried.game(), Effort(1), &Stop::new()).filter(|it| it.plies == 1);
            self.reject(tried, words, loss);
            return Ok(());
        }
        tasks[0].then.iter().try_for_each(|text| play(&mut tried, text))?;
        self.answer = tasks.get(1).map(|next| next.right[..1].to_vec()).unwrap_or_default();
        (self.table, self.task) = (tried, self.task + 1);
        self.go_on()
    }

    fn reject(&mut self, tried: Table, words: String, result: Option<Forced>) {
        let first =
            result.filter(|it| it.is_loss_for(self.seat)).and_then(|it| it.line.into_iter().next());
        let punishment = first.and_then(|text| {
            tried.game().describe(&tried.game().read_move(&text).ok()?, self.seat.into()).ok()
        });
        self.status = Status::Wrong { tried: tried.into(), words, punishment };
    }

    /// Takes what the solver found after a try at a puzzle.
    pub(super) fn take(&mut self, result: Option<Forced>) -> Result<(), Refusal> {
        let Status::Checking(tried) = self.status.clone() else { return Ok(()) };
        let asked = self.answer.len() as u32;
        let words = match &result {
            Some(win) if win.is_win_for(self.seat) && win.plies >= asked.next_multiple_of(2) => {
                let (slow, quick) = (in_moves(win.plies + 1), in_moves(asked));
                format!("That wins too, but {slow}. The puzzle asks for a win {quick}.")
            }
            Some(win) if win.is_win_for(self.seat) && win.line.len() == win.plies as usize => {
                return self.defend(*tried, win.line.clone());
            }
            Some(loss) if loss.is_loss_for(self.seat) && loss.plies == 0 => {
                "That loses.".to_owned()
            }
            Some(loss) if loss.is_loss_for(self.seat) => {
                let rivals = capitalize(&tried.game().info().seat_names(loss.winners));
                format!("{rivals} can now win {}.", in_moves(loss.plies))
            }
            Some(draw) if draw.winners.is_empty() => "That only draws.".to_owned(),
            _ => format!("That does not win {}.", in_moves(asked)),
        };
        self.reject(*tried, words, result);
        Ok(())
    }

    /// Accepts a try at a puzzle, and makes the other seats' moves of the `line` that follows it.
    fn defend(&mut self, mut table: Table, mut line: Vec<String>) -> Result<(), Refusal> {
        while let Some(text) = line.first()
            && table.game().actor(&table.read_move(text)?)? != self.seat.into()
        {
            play(&mut table, &line.remove(0))?;
        }
        (self.table, self.answer) = (table, line);
        self.go_on()
    }

    fn title(&self, index: usize) -> String {
        match &self.course {
            Course::Lessons(lessons) => lessons[index].title.clone(),
            Course::Puzzles(puzzles) => format!("Win {}", in_moves(puzzles[index].plies)),
        }
    }

    /// What the others did after the person's last move.
    fn replies(&self) -> String {
        let events = self.table.events();
        let own =
            events.iter().rposition(|it| it.as_move().is_some() && it.actor() == self.seat.into());
        let since = own.map_or(&[][..], |own| &events[own + 1..]);
        let lines = since.iter().flat_map(|event| event.lines(self.seat.into()));
        lines.map(|line| line.words.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn coaching(&self) -> Coaching {
        let listed = |(index, &solved): (usize, &bool)| Exercise {
            title: self.title(index),
            current: index == self.index,
            solved,
        };
        let (noun, count) = (self.noun(), self.solved.len());
        let mut coaching = Coaching {
            heading: format!(
                "{} {} of {count}: {}",
                capitalize(noun),
                self.index + 1,
                self.title(self.index)
            ),
            exercises: self.solved.iter().enumerate().map(listed).collect(),
            ..Coaching::default()
        };
        match &self.status {
            Status::Asking { has_begun, shows_answer } => {
                self.pose(&mut coaching, *has_begun, *shows_answer)
            }
            Status::Checking(_) => coaching.say("Looking at that…"),
            Status::Wrong { words, punishment, .. } => {
                (coaching.is_good, coaching.danger) = (Some(false), transfers(punishment.as_ref()));
                coaching.say(&format!("Not that one. {words}"));
                coaching.offer("Try again", CoachRequest::Retry);
                coaching.offer("Show me", CoachRequest::Solution);
            }
            Status::Solved => {
                coaching.is_good = Some(true);
                match &self.course {
                    Course::Lessons(lessons) => {
                        coaching.say(&format!("Right. {}", lessons[self.index].done))
                    }
                    Course::Puzzles(_) => {
                        let status = self.table.view(self.seat.into()).status;
                        coaching.say(format!("Solved. {}", self.replies()).trim_end());
                        coaching.say(&status);
                    }
                }
                if self.index + 1 < count {
                    coaching.offer(
                        format!("Next {noun}"),
                        CoachRequest::Select { index: self.index + 1 },
                    );
                }
            }
        }
        coaching
    }

    fn noun(&self) -> &'static str {
        if let Course::Lessons(_) = self.course { "lesson" } else { "puzzle" }
    }

    fn pose(&self, coaching: &mut Coaching, has_begun: bool, shows_answer: bool) {
        let (game, text) = (self.table.game(), &self.answer[0]);
        if shows_answer {
            let seen =
                game.read_move(text).and_then(|mv| game.describe(&mv, self.seat.into())).ok();
            coaching.better = transfers(seen.as_ref());
            coaching.say(&format!(
                "The move is {text}. {}",
                seen.map(|it| it.words).unwrap_or_default()
            ));
            return coaching.offer("Play it", CoachRequest::Play { text: text.clone() });
        }
        if has_begun {
            coaching.is_good = Some(true);
            coaching.say(&format!("Good. {}", self.replies()));
        }
        coaching.say(&match &self.course {
            Course::Lessons(lessons) => lessons[self.index].tasks[self.task].words.clone(),
            Course::Puzzles(_) => {
                let name = capitalize(game.seat_name(self.seat));
                format!("{name} to move, and win {}.", in_moves(self.answer.len() as u32))
            }
        });
        coaching.offer("Show me", CoachRequest::Solution);
    }
}
