//! A turn that can leave the process. Like the turn, it holds nothing that is hidden from the seat.

use crate::Turn;
use game_core::{Rng, Seat};
use game_search::Stop;
use game_session::{Bookmark, Code, Refusal};
use game_table::{Player, Table};
use serde::{Deserialize, Serialize};

/// Enough to answer a turn's questions. Its state is not in here: see [`state_json`](crate::state_json).
#[derive(Serialize, Deserialize)]
pub struct PortableTurn {
    record: String,
    seat: usize,
    seed: u32,
    seat_seed: u32,
    /// Whether the record has the moves so far. With secrets it only starts at a guess.
    pub has_history: bool,
}

impl PortableTurn {
    /// What can be sent of this turn.
    pub fn of(turn: &Turn) -> Result<Self, Refusal> {
        let public = turn.session.public_record().ok();
        let has_history = public.is_some();
        let record = public.map_or_else(|| record_of_a_guess(turn), Ok)?;
        Ok(Self {
            record,
            seat: turn.seat().index(),
            seed: turn.seed,
            seat_seed: turn.seat_seed,
            has_history,
        })
    }

    /// A turn that answers as the original did.
    pub fn open(&self) -> Result<Turn, Refusal> {
        let table =
            Table::from_stored_record(&self.record).map_err(|it| Code::Failed.because(it))?;
        Code::Failed.unless(self.seat < table.players().len(), "the game has no such seat")?;
        let seat = Seat::new(self.seat);
        let mut turn = Turn::new(&table, seat, 0, &mut Bookmark::default(), &Stop::new());
        (turn.seed, turn.seat_seed) = (self.seed, self.seat_seed);
        Ok(turn)
    }
}

fn record_of_a_guess(turn: &Turn) -> Result<String, Refusal> {
    let guess = turn.guess(&mut Rng::new(0));
    let players = vec![Player::default(); guess.seats().len()];
    Ok(Table::seating(guess, players, 0).map_err(|it| Code::Failed.because(it))?.record())
}
