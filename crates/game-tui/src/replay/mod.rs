//! The screen that steps through a game.

mod opinion;

use crate::app::{Flow, Screen};
use crate::board::{Marks, contents};
use crate::canvas::Canvas;
use crate::command::{Binding, Command};
use crate::dialog::Dialog;
use crate::input::{Hits, Input, Target};
use crate::job::{Job, POLL};
use crate::scene::{Footer, Prompt, Scene};
use crossterm::event::KeyCode;
use game_core::{Seat, Seats, Viewer};
use game_table::{Action, Autosave, Event, Player, Table};
use std::collections::HashMap;
use std::time::{Duration, Instant};

const KEYS: [Binding; 9] = [
    Binding::key(KeyCode::Left, "back", Command::Previous),
    Binding::key(KeyCode::Right, "next", Command::Next),
    Binding::key(KeyCode::Home, "first", Command::First),
    Binding::key(KeyCode::End, "last", Command::Last),
    Binding::letter('p', "play on", Command::PlayOn),
    Binding::letter('r', "rules", Command::Rules),
    Binding::letter('b', "games", Command::Games),
    Binding::letter('q', "quit", Command::Quit),
    Binding::letter('v', "view as another seat", Command::Viewer),
];

pub(crate) struct Replay {
    events: Vec<Event>,
    /// For each step, how many events it shows: a move, and all that follows it before the next.
    stops: Vec<usize>,
    step: usize,
    table: Table,
    viewer: Viewer,
    opinions: HashMap<usize, String>,
    pondering: Option<Job<String>>,
    cursor: Option<Target>,
    /// Its answer is the seat to play on in, or `None` for the record's own players.
    dialog: Option<Dialog<Option<Seat>>>,
    scroll: usize,
}

impl Replay {
    pub(crate) fn new(mut table: Table) -> Self {
        let events = table.rewind(0);
        let moves = (0..events.len()).filter(|&index| events[index].as_move().is_some());
        let mut replay = Self {
            stops: moves.chain([events.len()]).collect(),
            events,
            step: 0,
            viewer: table.screen_viewer(),
            table,
            opinions: HashMap::new(),
            pondering: None,
            cursor: None,
            dialog: None,
            scroll: 0,
        };
        replay.go_to(0);
        replay
    }

    fn keys(&self) -> &'static [Binding] {
        &KEYS[..KEYS.len() - usize::from(!self.table.game().info().hidden_information)]
    }

    fn go_to(&mut self, step: usize) {
        self.step = step.min(self.stops.len() - 1);
        let (count, shown) = (self.stops[self.step], self.table.events().len());
        if count < shown {
            self.table.rewind(count);
        } else if let Err(error) = self.table.redo(&self.events[shown..count]) {
            self.dialog = Some(Dialog::message("The record cannot go on", error.to_string()));
        }
        self.scroll = 0;
        self.pondering = self.ponder();
    }

    /// The index of the event that is this step's move.
    fn move_index(&self) -> Option<usize> {
        Some(self.stops[self.step.checked_sub(1)?])
    }

    fn ponder(&self) -> Option<Job<String>> {
        let index = self.move_index().filter(|_| !self.opinions.contains_key(&self.step))?;
        let (seat, mv) =
            (self.events[index].actor().seat()?, self.events[index].as_move()?.clone());
        let (mut before, viewer) = (self.table.clone(), self.viewer);
        Some(Job::start(move |stop| {
            before.rewind(index);
            opinion::of(&before, seat, &mv, viewer, stop)
        }))
    }

    fn change_viewer(&mut self) {
        let next = if let Viewer::Seat(seat) = self.viewer { seat.index() + 1 } else { 0 };
        let seat = Seats::first_n(self.table.players().len()).iter().nth(next);
        self.viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        self.opinions.clear();
        self.go_to(self.step);
    }

    fn ask_seat(&self) -> Dialog<Option<Seat>> {
        if self.table.outcome().is_some() {
            return Dialog::message("Play on", "The game has ended here. Step back first.");
        }
        let (awaited, all) = (self.table.awaited(), Seats::first_n(self.table.players().len()));
        let item = |seat| (format!("Play {}", self.table.game().seat_name(seat)), Some(seat));
        let mut items: Vec<_> = awaited.iter().chain((all - awaited).iter()).map(item).collect();
        if self.table.people().len() > 1 {
            items.push(("Keep the same players".to_owned(), None));
        }
        Dialog::choice(
            "Play on",
            "The new game gets its own file. This record stays as it is.",
            items,
        )
    }

    /// Seats the person, and bots in place of any other people.
    fn play_on(&self, seat: Option<Seat>) -> Flow {
        let mut table = self.table.clone();
        if let Some(seat) = seat {
            let leaving = table.people().without(seat).iter().map(|it| (it, Player::default()));
            let coming = (!table.people().contains(seat)).then_some((seat, Player::Human));
            let changes = leaving.chain(coming).map(|(seat, player)| Action::Replace(seat, player));
            if table.act_all(changes).is_err() {
                return Flow::Stay;
            }
        }
        Flow::Play(Box::new(table), Autosave::new())
    }

    fn prompt(&self) -> Prompt {
        let last = self.stops.len() - 1;
        let event = self.move_index().map(|index| &self.events[index]);
        let question = match event.and_then(|event| event.move_text_for(self.viewer)) {
            Some(text) => format!("Move {} of {last}: {text}", self.step),
            None => format!("The start. → steps through the game, which ends at move {last}."),
        };
        let opinion = match &self.pondering {
            Some(job) => format!("The bot is looking at it{}", job.dots()),
            None => self.opinions.get(&self.step).cloned().unwrap_or_default(),
        };
        Prompt { question, footer: Footer::Remark(opinion), ..Prompt::default() }
    }
}

impl Screen for Replay {
    fn draw(&mut self, canvas: &mut Canvas) {
        let view = self.table.view(self.viewer);
        let last_move = self.table.last_move(self.viewer);
        let mut marks = last_move.map(|it| Marks::of_move(&it, &view)).unwrap_or_default();
        let mut prompt = self.prompt();
        if let Some(Target::Place(id)) = &self.cursor
            && let Some(place) = view.place(id)
        {
            prompt.question += &format!("   ▸ {id}: {}.", contents(place));
            marks.cursor = Some(id.clone());
        }
        let scene = Scene {
            table: &self.table,
            viewer: self.viewer,
            view: &view,
            marks,
            banner: None,
            person: "human",
            prompt,
            focus: None,
            keys: self.keys(),
        };
        scene.draw(canvas, &mut self.scroll);
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    fn handle(&mut self, input: Input, hits: &Hits) -> Flow {
        if self.dialog.is_some() {
            let answer = Dialog::handle(&mut self.dialog, &input);
            return answer.map_or(Flow::Stay, |seat| self.play_on(seat));
        }
        match (Command::asked(&input, self.keys()), input) {
            (Some(Command::Previous), _) => self.go_to(self.step.saturating_sub(1)),
            (Some(Command::Next), _) | (_, Input::Key(KeyCode::Char(' ') | KeyCode::Enter)) => {
                self.go_to(self.step + 1);
            }
            (Some(Command::First), _) => self.go_to(0),
            (Some(Command::Last), _) => self.go_to(usize::MAX),
            (_, Input::Key(KeyCode::Up)) => self.go_to(self.step.saturating_sub(10)),
            (_, Input::Key(KeyCode::Down)) => self.go_to(self.step + 10),
            (Some(Command::PlayOn), _) => self.dialog = Some(self.ask_seat()),
            (Some(Command::Rules), _) => {
                self.dialog = Some(Dialog::rules(self.table.game().info()))
            }
            (Some(Command::Viewer), _) => self.change_viewer(),
            (Some(Command::Games), _) => return Flow::Lobby,
            (Some(Command::Quit), _) => return Flow::Quit,
            (_, Input::Key(KeyCode::PageUp)) => self.scroll += 5,
            (_, Input::Key(KeyCode::PageDown)) => self.scroll = self.scroll.saturating_sub(5),
            (_, Input::Wheel(step)) => self.scroll = self.scroll.saturating_add_signed(-step),
            (_, Input::Key(KeyCode::Esc)) => self.cursor = None,
            (_, Input::Click(place @ Target::Place(_))) => self.cursor = Some(place),
            (_, Input::Shifted(key)) => self.cursor = hits.step_among_places(&self.cursor, key),
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, _: Instant, _: &Hits) -> Option<Duration> {
        if let Some(opinion) = self.pondering.as_mut().and_then(Job::finished) {
            self.opinions.insert(self.step, opinion);
            self.pondering = None;
        }
        self.pondering.as_ref().map(|_| POLL)
    }
}
