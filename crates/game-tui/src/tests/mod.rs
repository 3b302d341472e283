//! Screens, driven by input and read back from what they draw.

mod choosing;
mod drawing;
mod moving;
mod sharing;
mod studying;

use crate::app::paint;
use crate::command::Command;
use crate::input::{Hits, Input, Target};
use crate::play::Play;
use crate::screen::{Flow, Screen};
use crate::theme::Theme;
use crossterm::event::KeyCode;
use game_core::Rng;
use game_table::{Action, Table};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::time::{Duration, Instant};
use {kuhn_poker as _, sackson_catalog as _};

struct Tester<S> {
    screen: S,
    buffer: Buffer,
    theme: Theme,
    hits: Hits,
    /// It moves only when a test says so, which keeps the bots from acting unasked.
    clock: Instant,
}

impl<S: Screen> Tester<S> {
    fn new(screen: S) -> Self {
        let (buffer, theme) = (Buffer::default(), Theme { color: true });
        let mut tester =
            Self { screen, buffer, theme, hits: Hits::default(), clock: Instant::now() };
        tester.resize(80, 24);
        tester
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.draw();
    }

    fn draw(&mut self) -> Option<Duration> {
        let wake = self.screen.tick(self.clock, &self.hits);
        self.buffer.reset();
        self.hits = paint(&mut self.screen, &mut self.buffer, self.theme).0;
        wake
    }

    fn send(&mut self, input: Input) -> Flow {
        let flow = self.screen.handle(input, &self.hits);
        self.draw();
        flow
    }

    fn press(&mut self, key: KeyCode) -> Flow {
        self.send(Input::Key(key))
    }

    /// `\n`, `\t` and `\x1b` stand for Enter, Tab and Esc.
    fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                letter => KeyCode::Char(letter),
            });
        }
    }

    /// Clicks a target, which must be in sight and not covered.
    #[track_caller]
    fn click(&mut self, target: Target) -> Flow {
        let seen = self.hits.of(&target).and_then(|hit| self.hits.at(hit.visible.as_position()));
        assert_eq!(seen, Some(&target), "\n{}", self.text());
        self.send(Input::Click(target))
    }

    #[track_caller]
    fn click_place(&mut self, id: &str) {
        self.click(Target::Place(id.to_owned()));
    }

    #[track_caller]
    fn click_command(&mut self, command: Command) -> Flow {
        self.click(Target::Command(command))
    }

    /// Lets time pass until the screen has nothing left to do, or `done` says so.
    fn wait(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while self.draw().is_some() && !done(self) {
            assert!(Instant::now() < deadline, "still busy:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(2));
            self.clock += Duration::from_millis(100);
        }
    }

    fn settle(&mut self) {
        self.wait(|_| false);
    }

    fn text_in(&self, area: Rect) -> String {
        let line =
            |row: Rect| row.positions().map(|at| self.buffer[at].symbol()).collect::<String>();
        area.rows().map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }

    fn text(&self) -> String {
        self.text_in(self.buffer.area)
    }

    #[track_caller]
    fn place(&self, id: &str) -> String {
        self.text_in(self.hits.of(&Target::Place(id.to_owned())).unwrap().visible)
    }

    /// The places that carry a sign, sorted.
    fn marked(&self, sign: char) -> Vec<&str> {
        let places = self.hits.0.iter().filter_map(|hit| match &hit.target {
            Target::Place(id) if self.text_in(hit.visible).contains(sign) => Some(id.as_str()),
            _ => None,
        });
        let mut places: Vec<&str> = places.collect();
        places.sort_unstable();
        places
    }

    #[track_caller]
    fn assert_shows(&self, text: &str) {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
    }
}

impl Tester<Play> {
    fn at(table: Table) -> Self {
        Self::new(Play::at(table, None))
    }

    fn moves(&self) -> Vec<&str> {
        self.screen.table().events().iter().filter_map(|event| event.move_text()).collect()
    }
}

/// `players` are in seat order, and `position` may be empty.
fn table(game: &str, players: &str, position: &str) -> Table {
    let position = Some(position).filter(|text| !text.is_empty());
    let start = game_registry::find(game).unwrap().set_up::<&str>(&[], position).unwrap();
    Table::seating(start, players.split(' ').map(|player| player.parse().unwrap()), 1).unwrap()
}

fn people(game: &str) -> Table {
    let seats = game_registry::find(game).unwrap().start().seats().len();
    table(game, &vec!["human"; seats].join(" "), "")
}

fn played(mut table: Table, moves: &str) -> Table {
    for text in moves.split_whitespace() {
        table.act(Action::Move(table.read_move(text).unwrap())).unwrap();
    }
    table
}

/// A random move that does not depend on the order in which the game lists them.
fn some_move(table: &Table, rng: &mut Rng) -> Action {
    let game = table.game();
    let mut moves = match table.awaited().first() {
        Some(seat) => game.legal_moves_of(seat),
        None => game.legal_moves(),
    };
    moves.sort_by_cached_key(|mv| game.move_text(mv).unwrap());
    Action::Move(moves.swap_remove(rng.below(moves.len())))
}
