//! Earlier positions.

use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_core::{Description, View, Viewer};
use serde::Serialize;

/// An earlier position, as one viewer was allowed to see it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Position {
    /// The number of moves made before it.
    pub moves: usize,
    /// What the viewer saw.
    pub view: View,
    /// What the viewer saw of the move that led to it, with the run of chance after that.
    pub last_move: Option<Description>,
}

impl Session {
    /// A copy that has only the first `moves` moves, and what followed them before the next. It is
    /// for looking at: to play on from there, make a new session of its table.
    pub fn as_of(&self, moves: usize) -> Self {
        if moves >= self.table.ply() {
            return self.clone();
        }
        let mut earlier = Self { undone: Vec::new(), ..self.clone() };
        earlier.table.rewind_to_ply(moves);
        earlier.forget_requests();
        let count = earlier.table.events().len();
        earlier.notes_mut().remarks.retain(|remark| remark.after <= count);
        earlier
    }

    pub(crate) fn position(&self, moves: usize, viewer: Viewer) -> Result<Position, Refusal> {
        let made = self.table.ply();
        Code::BadRequest
            .unless(moves <= made, format_args!("the game has had only {made} moves"))?;
        let table = self.as_of(moves).table;
        Ok(Position { moves, view: table.view(viewer), last_move: table.last_step(viewer) })
    }
}
