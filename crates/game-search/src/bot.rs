use crate::{Settings, Stop};
use game_core::{Game, GameExt, Rng, Seat};

/// A computer player of one game. It keeps only memory to reuse, so a choice that is limited by
/// nodes and made on one thread depends on nothing but its arguments.
pub struct Bot<G: Game> {
    pub(crate) settings: Settings,
    scratch: Vec<G::Move>,
}

/// A move that a [`Bot`] chose, and what it thinks of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub mv: M,
    /// The score that the seat expects, from 0 to 1, if the player has an opinion.
    pub value: Option<f32>,
    /// The positions searched, or the simulations run.
    pub nodes: u64,
}

impl<M> Choice<M> {
    /// The same choice with its move converted.
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Choice<N> {
        Choice { mv: convert(self.mv), value: self.value, nodes: self.nodes }
    }
}

impl<G: Game> Bot<G> {
    /// A player with these settings.
    pub fn new(settings: Settings) -> Self {
        Self { settings, scratch: Vec::new() }
    }

    /// Chooses a move for `seat` from what that seat can see. `None` if the game does not wait for it.
    pub fn choose(
        &mut self,
        game: &G,
        seat: Seat,
        rng: &mut Rng,
        _stop: &Stop,
    ) -> Option<Choice<G::Move>> {
        game.waiting_for().filter(|turn| turn.seats().contains(seat))?;
        let mv = game.random_move(seat, rng, &mut self.scratch)?;
        Some(Choice { mv, value: None, nodes: 0 })
    }
}
