//! What a person can ask for besides a move, and the keys that ask for it.

use crate::input::{Input, Target};
use crossterm::event::KeyCode;
use game_core::Offer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Hint,
    Undo,
    Redo,
    Rules,
    Save,
    Resign,
    Quit,
    Games,
    Talk,
    Offer,
    Deals,
    Pause,
    Seat,
    Confirm,
    Back,
    GoOn,
    Accept(Offer),
    Decline(Offer),
    Again,
    Replay,
    First,
    Previous,
    Next,
    Last,
    PlayOn,
    Viewer,
}

/// A command with its key and the word that is shown and can be typed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Binding {
    pub(crate) command: Command,
    key: Key,
    pub(crate) word: &'static str,
}

#[derive(Clone, Copy, Debug)]
enum Key {
    Control(char),
    Plain(KeyCode),
}

impl Binding {
    pub(crate) const fn control(letter: char, word: &'static str, command: Command) -> Self {
        Self { command, key: Key::Control(letter), word }
    }

    pub(crate) const fn key(code: KeyCode, word: &'static str, command: Command) -> Self {
        Self { command, key: Key::Plain(code), word }
    }

    pub(crate) const fn letter(letter: char, word: &'static str, command: Command) -> Self {
        Self::key(KeyCode::Char(letter), word, command)
    }

    pub(crate) fn key_name(&self) -> String {
        match self.key {
            Key::Control(letter) => format!("^{}", letter.to_ascii_uppercase()),
            Key::Plain(KeyCode::Left) => "←".to_owned(),
            Key::Plain(KeyCode::Right) => "→".to_owned(),
            Key::Plain(KeyCode::Enter) => "Enter".to_owned(),
            Key::Plain(code) => code.to_string(),
        }
    }

    fn answers(&self, input: &Input) -> bool {
        match (self.key, input) {
            (Key::Control(own), Input::Control(pressed)) => own == *pressed,
            // Where letters are commands, the table's Ctrl keys work too.
            (Key::Plain(KeyCode::Char(own)), Input::Control(pressed)) => own == *pressed,
            (Key::Plain(own), Input::Key(pressed)) => own == *pressed,
            _ => false,
        }
    }
}

impl Command {
    /// The command that was clicked, or whose key among `bindings` was pressed.
    pub(crate) fn asked(input: &Input, bindings: &[Binding]) -> Option<Self> {
        match input {
            Input::Click(Target::Command(command)) => Some(*command),
            _ => bindings.iter().find(|bound| bound.answers(input)).map(|bound| bound.command),
        }
    }
}
