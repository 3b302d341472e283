use super::console::Console;
use crate::output;
use anyhow::Result;
use game_core::{Seat, Seats, Viewer, capitalize};
use game_table::{Autosave, Table};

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
            told,
            at_keyboard: None,
        }
    }

    /// Saves before it tells, so that a move that has been seen is never lost.
    pub(super) fn save_and_tell(&mut self) -> Result<()> {
        if let Some(notice) = self.autosave.save(&self.table) {
            let advice =
                if self.autosave.is_failing() { "; `save FILE` saves elsewhere" } else { "" };
            output::note(format_args!("warning: {notice}{advice}"));
        }
        self.tell()
    }

    fn tell(&mut self) -> Result<()> {
        let viewer = self.table.screen_viewer();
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

    /// Draws the position as everyone at the keyboard may see it.
    pub(super) fn draw(&self) -> Result<()> {
        self.draw_for(self.table.screen_viewer())
    }

    pub(super) fn draw_for(&self, viewer: Viewer) -> Result<()> {
        output::print(format_args!("\n{}", output::drawing(&self.table.view(viewer))))
    }

    /// Where people keep secrets from each other, wipes the screen and waits until `seat` is there.
    /// Returns whether the input goes on.
    pub(super) fn hand_over(&mut self, seat: Seat) -> Result<bool> {
        if !self.table.people_keep_secrets() || self.at_keyboard == Some(seat) {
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

    /// Says where the game is kept. It is an error to leave with moves that could not be saved.
    pub(super) fn leave(mut self) -> Result<()> {
        self.autosave.finish(&self.table)?;
        let is_over = self.table.outcome().is_some();
        self.autosave.path().map_or(Ok(()), |path| output::print_whereabouts(path, is_over))
    }
}
