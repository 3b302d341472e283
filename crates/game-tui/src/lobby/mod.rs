//! The game picker, and the new-game screen that follows it.

mod fields;
mod filter;
mod saved;
mod setup;

pub(crate) use saved::own_games;
pub(crate) use setup::Setup;

use crate::binding::Binding;
use crate::board::{Board, Marks};
use crate::canvas::{Canvas, scrolled_to, take_left, take_top};
use crate::command::Command;
use crate::dialog::Dialog;
use crate::input::{Hits, Input, Target, row_after};
use crate::job::{Job, POLL};
use crate::screen::{Flow, Screen};
use crate::text::{Lines, wrap};
use crossterm::event::KeyCode;
use filter::Filter;
use game_core::{Info, View, Viewer};
use game_registry::{AnyGame, GameKind};
use game_session::Coach;
use game_table::{Autosave, SavedGame, Table};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use saved::{Saved, is_finished};
use std::time::{Duration, Instant};

const LONGEST_POSITION: usize = 4000;
const LONGEST_SEARCH: usize = 60;
const KEYS: [Binding; 12] = [
    Binding::key(KeyCode::Enter, "choose", Command::Confirm),
    Binding::letter('l', "learn", Command::Learn),
    Binding::letter('z', "puzzles", Command::Puzzles),
    Binding::letter('a', "analyse", Command::Analyse),
    Binding::letter('s', "saved", Command::Games),
    Binding::letter('p', "players", Command::Players),
    Binding::letter('k', "kind", Command::Genre),
    Binding::letter('d', "difficulty", Command::Difficulty),
    Binding::letter('o', "order", Command::Order),
    Binding::letter('/', "search", Command::Search),
    Binding::letter('r', "rules", Command::Rules),
    Binding::letter('q', "quit", Command::Quit),
];

pub(crate) struct Lobby {
    filter: Filter,
    /// Those that pass the filter.
    games: Vec<&'static GameKind>,
    saved: Vec<Saved>,
    loading: Option<Job<Vec<Saved>>>,
    /// Among the games, and then the saved games.
    row: usize,
    first_line: usize,
    /// The picture of the game that was last chosen, which takes a sample deal to make.
    picture: Option<(&'static str, View)>,
    dialog: Option<Dialog<Entered>>,
}

/// What a dialog asks for.
enum Entered {
    Position(String),
    Search(String),
}

impl Lobby {
    pub(crate) fn new<I: Iterator<Item = Saved> + 'static>(own_games: fn() -> I) -> Self {
        let loading =
            Some(Job::start(move |stop| own_games().take_while(|_| !stop.is_raised()).collect()));
        let filter = Filter::new();
        let games = filter.games();
        Self {
            filter,
            games,
            saved: Vec::new(),
            loading,
            row: 0,
            first_line: 0,
            picture: None,
            dialog: None,
        }
    }

    fn saved_game(&self) -> Option<&Saved> {
        self.saved.get(self.row.checked_sub(self.games.len())?)
    }

    fn info(&self) -> Option<&'static Info> {
        match self.saved_game() {
            Some(saved) => Some(saved.as_ref().ok()?.table.game().info()),
            None => Some(self.games.get(self.row)?.info()),
        }
    }

    fn choose(&mut self) -> Flow {
        match self.saved_game() {
            // Read again, in case another program has played on since the list was made.
            Some(Ok(SavedGame { path, .. })) => match game_table::load(path) {
                Ok(table) if table.outcome().is_some() => {
                    return Flow::study(
                        Coach::review(table, None),
                        Some(path.clone()),
                        &mut self.dialog,
                    );
                }
                Ok(table) => {
                    let autosave = Autosave::resume(path, &table);
                    return Flow::Play(Box::new(table), autosave);
                }
                Err(error) => self.dialog = Some(Dialog::message("Resume", error.to_string())),
            },
            Some(Err(_)) => {}
            None => return self.games.get(self.row).map_or(Flow::Stay, |kind| Flow::Setup(kind)),
        }
        Flow::Stay
    }

    fn kind(&self) -> Option<&'static GameKind> {
        game_registry::find(self.info()?.name).ok()
    }

    /// Opens a saved game for analysis, or asks for a position.
    fn ask_position(&mut self) -> Flow {
        if let Some(Ok(SavedGame { table, path, .. })) = self.saved_game().map(Result::as_ref) {
            return Flow::study(
                Coach::review(table.clone(), None),
                Some(path.clone()),
                &mut self.dialog,
            );
        }
        let text = "Enter takes the start. For another position, clear this with Ctrl-U and paste its text.";
        let start = self.kind().map(|kind| (kind.start().position_text(), LONGEST_POSITION));
        self.dialog = start.map(|start| Dialog::entry("Analyse", text, start, Entered::Position));
        Flow::Stay
    }

    fn analyse(&mut self, position: &str) -> Flow {
        let Some(kind) = self.kind() else { return Flow::Stay };
        let set_up = || -> Result<Table, Box<dyn std::error::Error>> {
            Ok(Table::seating(
                kind.set_up::<&str>(&[], Some(position))?,
                [],
                game_table::fresh_seed(),
            )?)
        };
        let table = set_up().map_err(|error| game_session::Code::BadRequest.because(error));
        Flow::study(table.and_then(|table| Coach::review(table, None)), None, &mut self.dialog)
    }

    fn narrow(&mut self, step: impl FnOnce(&mut Filter)) {
        step(&mut self.filter);
        (self.games, self.row, self.first_line) = (self.filter.games(), 0, 0);
    }

    fn draw_filter(&self, canvas: &mut Canvas, area: &mut Rect) {
        // The saved games follow a list that is longer than the screen.
        let saved = ("Saved", self.saved.len().to_string(), Command::Games);
        let filters = [
            ("Players", self.filter.players_in_words(), Command::Players),
            ("Kind", self.filter.genre_in_words(), Command::Genre),
            ("Rules", self.filter.difficulty_in_words(), Command::Difficulty),
        ];
        for (name, value, command) in
            (!self.saved.is_empty()).then_some(saved).into_iter().chain(filters)
        {
            let name = Span::styled(format!("{name:8}"), canvas.theme.faint());
            let spot = take_top(area, 1);
            canvas.line(spot, Line::from_iter([name, Span::raw(format!("{value} ▾"))]));
            canvas.hits.add(spot, Target::Command(command));
        }
    }

    fn draw_list(&mut self, canvas: &mut Canvas, mut area: Rect) {
        self.draw_filter(canvas, &mut area);
        let (mut lines, mut section) = (Vec::new(), None);
        if !self.filter.search.is_empty() {
            lines.push((
                Line::styled(format!("/{}", self.filter.search), canvas.theme.strong()),
                None,
            ));
        }
        for (row, kind) in self.games.iter().enumerate() {
            let title = self.filter.heading(kind.info());
            if section.replace(title) != Some(title) {
                lines.push((canvas.heading(title, area.width), None));
            }
            lines.push((kind.info().title.into(), Some(row)));
        }
        for (row, saved) in (self.games.len()..).zip(&self.saved) {
            let title = if is_finished(saved) { "Finished" } else { "Go on with" };
            if section.replace(title) != Some(title) {
                lines.extend([(Line::default(), None), (canvas.heading(title, area.width), None)]);
            }
            lines.push((saved::row(canvas, saved), Some(row)));
        }
        let selected = lines.iter().position(|(_, row)| *row == Some(self.row)).unwrap_or(0);
        self.first_line = scrolled_to(self.first_line, selected.saturating_sub(1), area.height - 1);
        for (spot, (line, row)) in area.rows().zip(lines.into_iter().skip(self.first_line)) {
            match row {
                Some(row) => canvas.list_row(spot, line, row, row == self.row),
                None => canvas.line(spot, line),
            }
        }
    }

    fn draw_chosen(&mut self, canvas: &mut Canvas, area: Rect) {
        if let Some(kind) = self.games.get(self.row)
            && self.picture.as_ref().is_none_or(|(name, _)| *name != kind.info().name)
        {
            self.picture = Some((kind.info().name, picture_of(&kind.start())));
        }
        let plain = canvas.theme.plain();
        let (text, view) = match (self.saved_game(), self.games.get(self.row)) {
            (Some(Err(error)), _) => (wrap(&error.to_string(), area.width, plain), None),
            (Some(Ok(game)), _) => {
                (saved::details(canvas, game, area.width), Some(game.table.view(Viewer::Spectator)))
            }
            (None, Some(kind)) => (
                introduction(canvas, kind, area.width),
                self.picture.as_ref().map(|it| it.1.clone()),
            ),
            (None, None) => {
                (wrap("No game fits. Press / and search for less.", area.width, plain), None)
            }
        };
        let area = canvas.lines(area, text);
        if let Some(view) = view {
            draw_preview(canvas, area, &view);
        }
    }
}

fn picture_of(start: &AnyGame) -> View {
    game_table::dealt(start).view(Viewer::Spectator)
}

fn introduction(canvas: &Canvas, kind: &GameKind, room: u16) -> Lines {
    let info = kind.info();
    let inventors = if info.inventors.is_empty() { "" } else { ", by " };
    let credit = format!("For {}{inventors}{}", game_table::players_in_words(kind), info.inventors);
    let mut lines = vec![canvas.heading(info.title, room)];
    lines.extend(wrap(&credit, room, canvas.theme.faint()));
    lines.extend(wrap(info.summary, room, canvas.theme.plain()));
    for source in [&info.demands(), &info.citation(), info.link] {
        lines.extend(wrap(source, room, canvas.theme.faint()));
    }
    lines
}

/// A picture of the view, if all of it fits. It cannot be clicked.
fn draw_preview(canvas: &mut Canvas, mut area: Rect, view: &View) {
    let board = Board::fit(view, canvas.theme, area.as_size());
    let Some(spare) = area.height.checked_sub(board.size().height) else { return };
    if board.size().width > area.width {
        return;
    }
    take_top(&mut area, spare.min(1));
    let clickable = canvas.hits.0.len();
    board.draw(canvas, area, &Marks::default());
    canvas.hits.0.truncate(clickable);
}

/// Draws the title and the keys, and returns the room between them.
fn draw_frame(canvas: &mut Canvas, title: &str, keys: &[Binding]) -> Rect {
    let mut area = canvas.area().inner(Margin::new(1, 0));
    let name = Span::styled("Sackson", canvas.theme.accent());
    let title = Line::from_iter([name, Span::raw(format!("  {title}"))]);
    canvas.line(take_top(&mut area, 2), title);
    canvas.key_bar(&mut area, keys);
    area
}

impl Screen for Lobby {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = draw_frame(canvas, "Games from the diaries of Sid Sackson", &KEYS);
        let columns = (area.width / 4).clamp(21, 32);
        self.draw_list(canvas, take_left(&mut area, columns));
        take_left(&mut area, 2);
        self.draw_chosen(canvas, area);
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    fn handle(&mut self, input: Input, _: &Hits) -> Flow {
        if self.dialog.is_some() {
            match Dialog::handle(&mut self.dialog, &input) {
                Some(Entered::Position(text)) => return self.analyse(&text),
                Some(Entered::Search(text)) => self.narrow(|filter| filter.search = text),
                None => {}
            }
            return Flow::Stay;
        }
        let rows = self.games.len() + self.saved.len();
        self.row = row_after(&input, self.row, rows).unwrap_or(self.row);
        match (Command::asked(&input, &KEYS), input) {
            (Some(Command::Quit), _) => return Flow::Quit,
            (Some(Command::Rules), _) => self.dialog = self.info().map(Dialog::rules),
            (Some(Command::Games), _) if self.saved.is_empty() => {
                self.dialog = Some(Dialog::message(
                    "Saved games",
                    "There are none yet. Each game is saved as you play it.",
                ));
            }
            (Some(Command::Games), _) => self.row = self.games.len(),
            (Some(Command::Players), _) => self.narrow(Filter::next_players),
            (Some(Command::Genre), _) => self.narrow(Filter::next_genre),
            (Some(Command::Difficulty), _) => self.narrow(Filter::next_difficulty),
            (Some(Command::Order), _) => self.narrow(Filter::next_order),
            (Some(Command::Search), _) => {
                self.narrow(|filter| filter.search.clear());
                let (text, start) = (
                    "A title, an inventor, or a word such as dominoes.",
                    (String::new(), LONGEST_SEARCH),
                );
                self.dialog = Some(Dialog::entry("Search", text, start, Entered::Search));
            }
            (Some(Command::Analyse), _) => return self.ask_position(),
            (Some(command @ (Command::Learn | Command::Puzzles)), _) => {
                let begin = if command == Command::Learn { Coach::lessons } else { Coach::puzzles };
                if let Some(kind) = self.kind() {
                    return Flow::study(begin(kind), None, &mut self.dialog);
                }
            }
            (Some(_), _) => return self.choose(),
            (_, Input::Click(Target::Row(row))) => {
                self.row = row;
                return self.choose();
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, _: Instant, _: &Hits) -> Option<Duration> {
        if let Some(saved) = self.loading.as_mut().and_then(Job::finished) {
            (self.saved, self.loading) = (saved, None);
        }
        self.loading.as_ref().map(|_| POLL)
    }
}
