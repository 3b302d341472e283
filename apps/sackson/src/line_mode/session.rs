use super::console::Console;
use crate::output;
use anyhow::Result;
use game_core::{Seat, Seats, Viewer, capitalize};
use game_table::{Autosave, SaveError, Table, plain_text};
use std::path::Path;

/// How many events are told again when a game is resumed or the screen is wiped.
const RECAP: usize = 6;

/// A table, its file, and what the people at the keyboard have been shown of it.
pub(super) struct Session {
    pub(super) table: Table,
    pub(super) console: Console,
    pub(super) autosave: Autosave,
    /// The seats that were awaited when a person last let the computers go on.
    pub(super) paused_for: Option<Seats>,
    /// The people have asked not to be stopped until one of them is awaited.
    pub(super) waits_for_turn: bool,
    unsaved: Option<SaveError>,
    told: usize,
    /// Whose secrets are on the screen.
    at_keyboard: Option<Seat>,
}

impl Session {
    pub(super) fn new(table: Table, autosave: Autosave, console: Console) -> Self {
        let told = table.events().len().saturating_sub(RECAP);
        Self {
            table,
            console,
            autosave,
            paused_for: None,
            waits_for_turn: false,
            unsaved: None,
            told,
            at_keyboard: None,
        }
    }

    /// Saves before it tells, so that a move that has been seen is never lost.
    pub(super) fn save_and_tell(&mut self) -> Result<()> {
        match self.autosave.save(&self.table) {
            Ok(notice) => {
                notice
                    .into_iter()
                    .for_each(|notice| output::note(format_args!("warning: {notice}")));
                self.unsaved = None;
            }
            Err(error) if self.unsaved.is_none() => {
                output::note(format_args!(
                    "warning: {error}; play goes on, and `save FILE` saves elsewhere"
                ));
                self.unsaved = Some(error);
            }
            Err(_) => {}
        }
        self.tell()
    }

    fn tell(&mut self) -> Result<()> {
        let viewer = self.public_viewer();
        for event in self.table.events().iter().skip(self.told) {
            let mut notation = event
                .move_text_for(viewer)
                .map(|text| output::styled(output::FAINT, format!(" ({text})")));
            for line in event.lines(viewer) {
                let words = output::story_line(line, self.table.game().seats())
                    + &notation.take().unwrap_or_default();
                output::print(output::wrap(&words, "  "))?;
            }
        }
        self.told = self.table.events().len();
        Ok(())
    }

    /// What everyone at the keyboard may see.
    fn public_viewer(&self) -> Viewer {
        if self.table.people().len() == 1 { self.table.screen_viewer() } else { Viewer::Spectator }
    }

    pub(super) fn shares_secrets(&self) -> bool {
        self.table.game().info().hidden_information && self.table.people().len() > 1
    }

    /// Draws the position as everyone at the keyboard may see it.
    pub(super) fn draw(&self) -> Result<()> {
        self.draw_for(self.public_viewer())
    }

    pub(super) fn draw_for(&self, viewer: Viewer) -> Result<()> {
        output::print(format_args!("\n{}", output::drawing(&self.table.view(viewer))))
    }

    /// Where people keep secrets from each other, wipes the screen and waits until `seat` is there.
    /// Returns whether the input goes on.
    pub(super) fn hand_over(&mut self, seat: Seat) -> Result<bool> {
        if !self.shares_secrets() || self.at_keyboard == Some(seat) {
            return Ok(true);
        }
        if self.at_keyboard.replace(seat).is_some() {
            Console::clear()?;
            self.told = self.table.events().len().saturating_sub(RECAP);
            self.tell()?;
        }
        let name = capitalize(self.table.game().seat_name(seat));
        let line =
            self.console.ask(&format!("{name}: press Enter when nobody else is looking. "))?;
        Ok(line.map(|line| (!line.is_empty()).then(|| self.console.put_back(line))).is_some())
    }

    pub(super) fn is_saved(&self) -> bool {
        self.unsaved.is_none()
    }

    /// Notes a save on request. The game is kept there from now on if its own file is failing, or is that file.
    pub(super) fn saved_to(&mut self, path: &Path) {
        let is_own_file = self
            .autosave
            .path()
            .is_some_and(|own| own.canonicalize().ok() == path.canonicalize().ok());
        if self.unsaved.take().is_some() || is_own_file {
            self.autosave = Autosave::resume(path);
        }
    }

    /// Says where the game is kept. It is an error to leave with moves that could not be saved.
    pub(super) fn leave(self) -> Result<()> {
        if let Some(error) = self.unsaved {
            return Err(error.into());
        }
        let path = plain_text(
            &self.autosave.path().map(|path| path.to_string_lossy()).unwrap_or_default(),
        );
        match self.table.outcome() {
            Some(_) => output::print(format_args!("The record is in {path}")),
            None => output::print(format_args!("Saved in {path}\nGo on with `sackson resume`.")),
        }
    }
}
