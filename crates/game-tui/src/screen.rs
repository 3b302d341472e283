//! What every screen does, and how one leads to another.

use crate::canvas::Canvas;
use crate::dialog::Dialog;
use crate::input::{Hits, Input};
use game_registry::GameKind;
use game_session::{Coach, Refusal, Session};
use game_table::{Autosave, SaveError, Table};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Where the person goes next.
pub(crate) enum Flow {
    Stay,
    Quit,
    Lobby,
    Setup(&'static GameKind),
    Play(Box<Table>, Autosave),
    Rematch(Box<Session>),
    /// With the file of the game under review, if it has one.
    Study(Box<Coach>, Option<PathBuf>),
}

impl Flow {
    /// Goes to a coach, or says in a `dialog` why there is none.
    pub(crate) fn study<A>(
        coach: Result<Coach, Refusal>,
        file: Option<PathBuf>,
        dialog: &mut Option<Dialog<A>>,
    ) -> Self {
        match coach {
            Ok(coach) => return Self::Study(coach.into(), file),
            Err(refusal) => {
                *dialog =
                    Some(Dialog::message("Sorry", game_core::capitalize(&format!("{refusal}."))))
            }
        }
        Self::Stay
    }
}

pub(crate) trait Screen {
    fn draw(&mut self, canvas: &mut Canvas);

    /// `hits` are those of the last drawing.
    fn handle(&mut self, input: Input, hits: &Hits) -> Flow;

    /// Called before input is handled, which may come long after the last tick.
    fn set_time(&mut self, _now: Instant) {}

    /// Takes in finished work. Returns how soon to be called again, or `None` to wait for input.
    fn tick(&mut self, _now: Instant, _hits: &Hits) -> Option<Duration> {
        None
    }

    /// Called before the screen is left. Returns the file of its game, if that is unfinished.
    fn close(&mut self) -> Result<Option<PathBuf>, SaveError> {
        Ok(None)
    }
}
