use crate::AnyMove;
use game_core::{Game, Ledger, Rng, Seat};
use game_search::{Bot, Choice, Intent, ModelError, Settings, Stop};
use std::any::Any;

/// [`Bot`] without its game's types.
pub trait ErasedBot: Send {
    fn check_model(&self, game: &dyn Any) -> Result<(), ModelError>;
    fn true_settings(&self, game: &dyn Any) -> Option<Settings>;
    fn choose(
        &mut self,
        game: &dyn Any,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Choice<AnyMove>>;
    fn rate(
        &self,
        game: &dyn Any,
        choice: (Seat, Option<&AnyMove>),
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<f32>;
    fn rank(&self, game: &dyn Any, seat: Seat, rng: &mut Rng, stop: &Stop) -> Vec<AnyMove>;
    fn decide(
        &mut self,
        game: &dyn Any,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent<AnyMove>>;
}

impl<G: Game> ErasedBot for Bot<G> {
    fn check_model(&self, game: &dyn Any) -> Result<(), ModelError> {
        game.downcast_ref().map_or(Ok(()), |game| Bot::check_model(self, game))
    }

    fn true_settings(&self, game: &dyn Any) -> Option<Settings> {
        Some(Bot::true_settings(self, game.downcast_ref()?))
    }

    fn choose(
        &mut self,
        game: &dyn Any,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Choice<AnyMove>> {
        Some(Bot::choose(self, game.downcast_ref()?, seat, rng, stop)?.map(AnyMove::new::<G>))
    }

    fn decide(
        &mut self,
        game: &dyn Any,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent<AnyMove>> {
        let intents =
            game.downcast_ref().map(|game| Bot::decide(self, game, ledger, seat, rng, stop));
        intents.into_iter().flatten().map(|intent| intent.map(AnyMove::new::<G>)).collect()
    }

    fn rate(
        &self,
        game: &dyn Any,
        (seat, mv): (Seat, Option<&AnyMove>),
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<f32> {
        let mv = match mv {
            Some(mv) => Some(mv.typed::<G>()?),
            None => None,
        };
        Bot::rate(self, game.downcast_ref()?, (seat, mv), rng, stop)
    }

    fn rank(&self, game: &dyn Any, seat: Seat, rng: &mut Rng, stop: &Stop) -> Vec<AnyMove> {
        let moves = game.downcast_ref().map(|game| Bot::rank(self, game, seat, rng, stop));
        moves.into_iter().flatten().map(AnyMove::new::<G>).collect()
    }
}
