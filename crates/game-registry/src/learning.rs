//! What the trainer and the environments need of a game. Not part of the public interface.

use crate::{AnyBot, AnyGame, AnyMove};
use game_core::{Game, NumberedMenus, Observation, Rng, Seat, UnlistedWord, Vocabulary};
use game_search::learning::{Episode, Model};
use game_search::{ModelError, Settings, Stop};
use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

/// A model given to these methods must have passed `check_model`, and a seat must be in play.
#[doc(hidden)]
impl AnyGame {
    pub fn untrained_model(&self, rng: &mut Rng) -> Result<Model, ModelError> {
        self.0.untrained_model(rng)
    }

    pub fn check_model(&self, model: &Model) -> Result<(), ModelError> {
        self.0.check_model(model)
    }

    pub fn bot_with_model(&self, settings: Settings, model: Arc<Model>) -> AnyBot {
        AnyBot(self.0.bot_with_model(settings, model))
    }

    pub fn self_play(
        &self,
        model: &Model,
        nodes: u64,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Episode> {
        self.0.self_play(model, nodes, rng, stop)
    }

    pub fn observe(&self, seat: Seat, seen: &mut Observation) {
        self.0.observe(seat, seen);
    }

    pub fn observe_view(&self, seat: Seat, seen: &mut Observation) {
        self.0.observe_view(seat, seen);
    }

    pub fn numbered_menus(&self) -> AnyMenus {
        self.0.numbered_menus()
    }
}

/// A pick's number, and the move that it completes.
type Item = (usize, Option<AnyMove>);
type List =
    dyn Fn(&AnyGame, Seat, &[usize], &mut Vec<Item>) -> Result<(), UnlistedWord> + Send + Sync;

/// [`NumberedMenus`] of any game.
pub struct AnyMenus {
    vocabulary: Vocabulary,
    list: Box<List>,
}

impl AnyMenus {
    pub(crate) fn new<G: Game>(options: G::Options) -> Self {
        let menus = NumberedMenus::<G>::new(options);
        let (vocabulary, menus) = (menus.vocabulary().clone(), Mutex::new(menus));
        let list = move |game: &AnyGame, seat, chosen: &[usize], items: &mut Vec<Item>| {
            let Some(game) = (&*game.0 as &dyn Any).downcast_ref::<G>() else { return Ok(()) };
            let offer = |pick, mv: Option<G::Move>| items.push((pick, mv.map(AnyMove::new::<G>)));
            menus.lock().unwrap_or_else(PoisonError::into_inner).list(game, seat, chosen, offer)
        };
        Self { vocabulary, list: Box::new(list) }
    }

    /// See [`NumberedMenus::vocabulary`].
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// Appends to `items` what [`NumberedMenus::list`] offers.
    pub fn list(
        &self,
        game: &AnyGame,
        seat: Seat,
        chosen: &[usize],
        items: &mut Vec<Item>,
    ) -> Result<(), UnlistedWord> {
        (self.list)(game, seat, chosen, items)
    }
}
