//! The new-game screen: seats, levels and options.

use super::fields::{Field, Kind};
use super::{draw_frame, draw_preview, picture_of};
use crate::binding::Binding;
use crate::canvas::{Canvas, scrolled_to, take_left, take_top};
use crate::command::Command;
use crate::dialog::Dialog;
use crate::input::{Hits, Input, Target, row_after};
use crate::markdown;
use crate::screen::{Flow, Screen};
use crate::text::{Lines, append, width, wrap};
use crossterm::event::KeyCode;
use game_core::{View, capitalize};
use game_registry::{AnyGame, GameKind, SetupError};
use game_session::Coach;
use game_table::{Autosave, Table};
use ratatui::layout::Rect;
use ratatui::text::Line;

const KEYS: [Binding; 7] = [
    Binding::key(KeyCode::Enter, "start", Command::Confirm),
    Binding::key(KeyCode::Left, "previous", Command::Previous),
    Binding::key(KeyCode::Right, "next value", Command::Next),
    Binding::letter('l', "learn", Command::Learn),
    Binding::letter('r', "rules", Command::Rules),
    Binding::key(KeyCode::Esc, "back", Command::Games),
    Binding::letter('q', "quit", Command::Quit),
];
const VALUE_WIDTH: u16 = 12;
const MOST_DIGITS: usize = 10;

pub(crate) struct Setup {
    kind: &'static GameKind,
    fields: Vec<Field>,
    /// The start with the latest options that were acceptable, and what is wrong with later ones.
    start: AnyGame,
    refusal: Option<SetupError>,
    picture: View,
    /// 0 is the start button, and the fields in use follow it.
    row: usize,
    first_row: usize,
    /// Whether the next digit goes after the value, and not in its place.
    is_typing: bool,
    dialog: Option<Dialog<()>>,
}

impl Setup {
    pub(crate) fn new(kind: &'static GameKind) -> Self {
        let seats = kind.info().seats.iter().enumerate();
        let seats = seats.flat_map(|(index, seat)| Field::of_seat(index, seat));
        let mut setup = Self {
            kind,
            fields: seats.chain(kind.options().into_iter().map(Field::of_option)).collect(),
            start: kind.start(),
            refusal: None,
            picture: picture_of(&kind.start()),
            row: 0,
            first_row: 0,
            is_typing: false,
            dialog: None,
        };
        setup.name_seats();
        setup
    }

    /// An option can change who the seats are, and who is whose partner.
    fn name_seats(&mut self) {
        let (seats, partners) = (self.start.seats(), &self.picture.partners);
        for field in &mut self.fields {
            if let Kind::Player(seat) = field.kind
                && let Some(info) = seats.get(seat)
            {
                let partner = partners.get(seat).map(|&it| format!(", with {}", seats[it].name));
                field.name = game_core::capitalize(info.name) + &partner.unwrap_or_default();
            }
        }
    }

    /// The indices of the fields that matter with the present choices.
    fn in_use(&self) -> Vec<usize> {
        let seats = self.start.seats().len();
        let matters = |&index: &usize| match self.fields[index].kind {
            Kind::Player(seat) => seat < seats,
            Kind::Temper(seat) => {
                seat < seats && self.start.has_deals() && !self.fields[index - 1].is_human()
            }
            Kind::Option(_) => true,
        };
        (0..self.fields.len()).filter(matters).collect()
    }

    fn selected(&self) -> Option<usize> {
        self.in_use().get(self.row.checked_sub(1)?).copied()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Field)) {
        let Some(index) = self.selected() else { return };
        change(&mut self.fields[index]);
        let options = self.fields.iter().filter(|field| matches!(field.kind, Kind::Option(_)));
        let options: Vec<_> = options.map(|field| (&field.name, &field.value)).collect();
        self.refusal = self.kind.set_up(&options, None).map(|start| self.start = start).err();
        self.picture = picture_of(&self.start);
        self.name_seats();
        // Rows come and go with the number of seats.
        self.row = self.in_use().iter().position(|&used| used == index).map_or(0, |row| row + 1);
    }

    fn type_number(&mut self, key: KeyCode, goes_on: bool) {
        self.is_typing = true;
        self.edit(|field| match key {
            _ if !field.is_number() => {}
            KeyCode::Char(digit) if goes_on => {
                append(&mut field.value, &digit.to_string(), MOST_DIGITS)
            }
            KeyCode::Char(digit) => field.value = digit.to_string(),
            _ => drop(field.value.pop()),
        });
    }

    fn table(&self) -> Result<Table, Box<dyn std::error::Error>> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let used = self.in_use();
        let seats =
            used.iter().filter(|&&index| matches!(self.fields[index].kind, Kind::Player(_)));
        let players = seats.map(|&index| {
            let temper = self.fields.get(index + 1).filter(|_| used.contains(&(index + 1)));
            self.fields[index].player(temper)
        });
        let players = players.collect::<Result<Vec<_>, _>>()?;
        Ok(Table::seating(self.start.clone(), players, game_table::fresh_seed())?)
    }

    fn begin(&mut self) -> Flow {
        match self.table() {
            Ok(table) => return Flow::Play(Box::new(table), Autosave::new()),
            Err(error) => self.dialog = Some(Dialog::message("Not yet", format!("{error}."))),
        }
        Flow::Stay
    }

    fn draw_rows(&mut self, canvas: &mut Canvas, mut area: Rect, name_width: u16) {
        let start = Line::styled("Start the game", canvas.theme.accent());
        canvas.list_row(take_top(&mut area, 2), start, 0, self.row == 0);
        self.first_row = scrolled_to(self.first_row, self.row.saturating_sub(1), area.height);
        let rows = (1..).zip(self.in_use()).skip(self.first_row);
        for (spot, (row, index)) in area.rows().zip(rows) {
            let Field { name, value, .. } = &self.fields[index];
            let (left, right) = (usize::from(name_width), usize::from(VALUE_WIDTH));
            let line = Line::raw(format!("{name:left$} ◂ {value:^right$} ▸"));
            canvas.list_row(spot, line, row, row == self.row);
            let lower = Rect { x: spot.x + name_width + 2, width: 3, ..spot };
            canvas.hits.add(lower, Target::Turn(row, -1));
            let upper = Rect { x: lower.right(), width: VALUE_WIDTH + 3, ..spot };
            canvas.hits.add(upper, Target::Turn(row, 1));
        }
    }

    /// What the selected row does, and then every option's note.
    fn explanation(&self, canvas: &Canvas, room: u16) -> Lines {
        let (title, about) = match self.selected().map(|index| &self.fields[index]) {
            Some(field) => (field.name.trim(), field.about()),
            None => ("How to play", vec![self.kind.info().primer.replace('\n', " ")]),
        };
        let mut lines = vec![canvas.heading(title, room)];
        if let Some(refusal) = &self.refusal {
            lines.extend(wrap(&capitalize(&format!("{refusal}.")), room, canvas.theme.alarm()));
        }
        for paragraph in about {
            lines.extend(markdown::lines(&paragraph, room, canvas.theme));
            lines.push(Line::default());
        }
        let mut options = self.kind.options();
        options.sort_by_key(|spec| spec.name != title);
        for (name, note) in options.iter().filter_map(|spec| Some((spec.name, spec.note?))) {
            lines.push(canvas.heading(&format!("Note on {name}"), room));
            lines.extend(markdown::lines(note, room, canvas.theme));
            lines.push(Line::default());
        }
        lines
    }
}

impl Screen for Setup {
    fn draw(&mut self, canvas: &mut Canvas) {
        let title = format!("A new game of {}", self.kind.info().title);
        let mut area = draw_frame(canvas, &title, &KEYS);
        let name_width = self.fields.iter().map(|field| width(&field.name)).max().unwrap_or(0);
        let rows = take_left(&mut area, name_width + VALUE_WIDTH + 8);
        self.draw_rows(canvas, rows, name_width);
        take_left(&mut area, 3);
        let explanation = self.explanation(canvas, area.width.min(80));
        let rest = canvas.lines(area, explanation);
        draw_preview(canvas, rest, &self.picture);
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    fn handle(&mut self, input: Input, _: &Hits) -> Flow {
        if self.dialog.is_some() {
            Dialog::handle(&mut self.dialog, &input);
            return Flow::Stay;
        }
        let was_typing = std::mem::take(&mut self.is_typing);
        self.row = row_after(&input, self.row, self.in_use().len() + 1).unwrap_or(self.row);
        match (Command::asked(&input, &KEYS), input) {
            (Some(Command::Confirm), _) | (_, Input::Click(Target::Row(0))) => return self.begin(),
            (Some(Command::Learn), _) => {
                return Flow::study(Coach::lessons(self.kind), None, &mut self.dialog);
            }
            (Some(Command::Games), _) => return Flow::Lobby,
            (Some(Command::Quit), _) => return Flow::Quit,
            (Some(Command::Rules), _) => self.dialog = Some(Dialog::rules(self.kind.info())),
            (Some(Command::Previous), _) => self.edit(|field| field.turn(-1)),
            (Some(Command::Next), _) => self.edit(|field| field.turn(1)),
            (_, Input::Click(Target::Row(row))) => self.row = row,
            (_, Input::Click(Target::Turn(row, step))) => {
                self.row = row;
                self.edit(|field| field.turn(step));
            }
            (_, Input::Key(key @ (KeyCode::Char('0'..='9') | KeyCode::Backspace))) => {
                self.type_number(key, was_typing);
            }
            _ => {}
        }
        Flow::Stay
    }
}
