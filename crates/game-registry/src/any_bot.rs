use crate::{AnyGame, AnyMove};
use game_core::{Game, Ledger, Rng, Seat};
use game_search::{Bot, Choice, Intent, Stop};

/// A [`Bot`] for the game that [made it](AnyGame::bot). It does nothing in any other game.
pub struct AnyBot(pub(crate) Box<dyn ErasedBot>);

impl AnyBot {
    /// Chooses a move for `seat` from what that seat can see. `None` if the game does not wait for it.
    pub fn choose(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Choice<AnyMove>> {
        self.0.choose(game, seat, rng, stop)
    }

    /// What `seat` does now at a table, deals and talk included: see [`Bot::decide`].
    pub fn decide(
        &mut self,
        game: &AnyGame,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent<AnyMove>> {
        self.0.decide(game, ledger, seat, rng, stop)
    }
}

/// [`Bot`] without its game's types.
pub trait ErasedBot: Send {
    fn choose(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Choice<AnyMove>>;
    fn decide(
        &mut self,
        game: &AnyGame,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent<AnyMove>>;
}

impl<G: Game> ErasedBot for Bot<G> {
    fn choose(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Choice<AnyMove>> {
        Some(Bot::choose(self, game.downcast()?, seat, rng, stop)?.map(AnyMove::new::<G>))
    }

    fn decide(
        &mut self,
        game: &AnyGame,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent<AnyMove>> {
        let intents = game.downcast().map(|game| Bot::decide(self, game, ledger, seat, rng, stop));
        intents.into_iter().flatten().map(|intent| intent.map(AnyMove::new::<G>)).collect()
    }
}
