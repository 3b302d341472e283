//! Keys and mouse events, and the things on the screen that they can mean.

use crate::command::Command;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

/// Something that can be clicked, or be under the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// A place of the view, by its id.
    Place(String),
    /// A pick shown as a button, by its id.
    Pick(String),
    Command(Command),
    /// A row of a list.
    Row(usize),
    /// The arrow that turns a row's value down (-1) or up (1).
    Turn(usize, isize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(KeyCode),
    /// An arrow key with Shift.
    Shifted(KeyCode),
    Control(char),
    Paste(String),
    Click(Target),
    Hover(Target),
    /// The wheel: -1 is up, and 1 is down.
    Wheel(isize),
}

impl Input {
    pub(crate) fn read(event: Event, hits: &Hits) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(Self::of_key(key)),
            Event::Mouse(mouse) => Self::of_mouse(mouse, hits),
            Event::Paste(text) => Some(Self::Paste(game_table::plain_text(&text))),
            _ => None,
        }
    }

    fn of_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Self {
        use KeyCode::{Backspace, Char, Down, Enter, Left, Right, Up};
        // Control with Alt is AltGr on Windows, which types a character.
        let control = modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        match code {
            Char('h') if control => Self::Key(Backspace),
            Char('j') if control => Self::Key(Enter),
            Char(letter) if control => Self::Control(letter.to_ascii_lowercase()),
            Up | Down | Left | Right if modifiers == KeyModifiers::SHIFT => Self::Shifted(code),
            _ => Self::Key(code),
        }
    }

    fn of_mouse(mouse: MouseEvent, hits: &Hits) -> Option<Self> {
        let target = hits.at(Position::new(mouse.column, mouse.row)).cloned();
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => target.map(Self::Click),
            MouseEventKind::Down(MouseButton::Right) => Some(Self::Key(KeyCode::Esc)),
            MouseEventKind::Moved => target.map(Self::Hover),
            MouseEventKind::ScrollUp => Some(Self::Wheel(-1)),
            MouseEventKind::ScrollDown => Some(Self::Wheel(1)),
            _ => None,
        }
    }
}

/// Where a target was drawn.
#[derive(Clone, Debug)]
pub(crate) struct Hit {
    pub(crate) target: Target,
    /// Empty if it is scrolled out of sight.
    pub(crate) visible: Rect,
    /// Its middle, in half columns and half rows, also when it is out of sight.
    pub(crate) middle: (i32, i32),
}

/// The targets of one drawing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hits(pub(crate) Vec<Hit>);

impl Hits {
    pub(crate) fn add(&mut self, area: Rect, target: Target) {
        let middle = |start: u16, length: u16| 2 * i32::from(start) + i32::from(length);
        let middle = (middle(area.x, area.width), middle(area.y, area.height));
        self.0.push(Hit { target, visible: area, middle });
    }

    pub(crate) fn at(&self, position: Position) -> Option<&Target> {
        self.0.iter().rfind(|hit| hit.visible.contains(position)).map(|hit| &hit.target)
    }

    pub(crate) fn of(&self, target: &Target) -> Option<&Hit> {
        self.0.iter().find(|hit| hit.target == *target)
    }

    /// The one of `targets` nearest to `from`, among those whose rows differ from its row as
    /// `allowed` says.
    pub(crate) fn nearest<'t>(
        &self,
        from: &Target,
        targets: &'t [Target],
        allowed: impl Fn(i32) -> bool,
    ) -> Option<&'t Target> {
        let (x, y) = self.of(from)?.middle;
        let distance = |target| {
            let (to_x, to_y) = self.of(target)?.middle;
            // A row is about twice as tall as a column is wide.
            allowed(to_y - y).then(|| (to_x - x).abs() + 2 * (to_y - y).abs())
        };
        let reachable = targets.iter().filter_map(|target| Some((distance(target)?, target)));
        reachable.min_by_key(|(distance, _)| *distance).map(|(_, target)| target)
    }

    /// Where a key takes the cursor among all the places, lit or not.
    pub(crate) fn step_among_places(&self, from: &Option<Target>, key: KeyCode) -> Option<Target> {
        let targets = self.0.iter().map(|hit| hit.target.clone());
        let places: Vec<Target> = targets.filter(|it| matches!(it, Target::Place(_))).collect();
        self.step(from.as_ref(), key, &places).or(from.as_ref()).cloned()
    }

    /// Where a key takes the cursor. Left, right and Tab go through `targets` in order, so all can
    /// be reached; up and down go by the screen.
    pub(crate) fn step<'t>(
        &self,
        from: Option<&Target>,
        key: KeyCode,
        targets: &'t [Target],
    ) -> Option<&'t Target> {
        let Some(from) = from else { return targets.first() };
        let index = targets.iter().position(|target| target == from);
        match (key, index) {
            (KeyCode::Up, _) => self.nearest(from, targets, |rows| rows < 0),
            (KeyCode::Down, _) => self.nearest(from, targets, |rows| rows > 0),
            (_, None) => self.nearest(from, targets, |_| true).or(targets.first()),
            (KeyCode::Left | KeyCode::BackTab, Some(index)) => {
                targets.get(turned(index, -1, targets.len()))
            }
            (_, Some(index)) => targets.get(turned(index, 1, targets.len())),
        }
    }
}

/// An index among `count`, moved by `step` and wrapped around.
pub(crate) fn turned(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// The row that an input takes the cursor of a list to, if it moves it.
pub(crate) fn row_after(input: &Input, row: usize, count: usize) -> Option<usize> {
    match *input {
        Input::Key(KeyCode::Up | KeyCode::BackTab) => Some(turned(row, -1, count)),
        Input::Key(KeyCode::Down | KeyCode::Tab) => Some(turned(row, 1, count)),
        Input::Key(KeyCode::Home) => Some(0),
        Input::Key(KeyCode::End) => count.checked_sub(1),
        Input::Wheel(step) => row.checked_add_signed(step).filter(|&row| row < count),
        Input::Hover(Target::Row(row) | Target::Turn(row, _)) => Some(row),
        _ => None,
    }
}
