//! [`NumberedMenus`] of any game, for the environments. Not part of the public interface.

use crate::{AnyGame, AnyMove};
use game_core::{Game, NumberedItem, NumberedMenus, Seat, UnlistedWord, Vocabulary};
use std::sync::{Arc, Mutex, PoisonError};

/// The menus of one game, and the last that was listed. Copies share what they know of the moves.
pub struct AnyMenus(Box<dyn ErasedMenus>);

impl AnyMenus {
    pub(crate) fn new<G: Game>(options: G::Options) -> Self {
        let menus = Arc::new(Mutex::new(NumberedMenus::<G>::new(options)));
        Self(Box::new(MenusOf { menus, items: Vec::new() }))
    }

    /// See [`NumberedMenus::vocabulary`].
    pub fn vocabulary(&self) -> Vocabulary {
        self.0.vocabulary()
    }

    /// Appends to `picks` those that can follow the `chosen`, the last of which was in the last menu.
    pub fn list(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        chosen: &[usize],
        picks: &mut Vec<usize>,
    ) -> Result<(), UnlistedWord> {
        self.0.list(game, seat, chosen, picks)
    }

    /// The move that a pick of the last menu completes.
    pub fn completed_by(&self, pick: usize) -> Option<AnyMove> {
        self.0.completed_by(pick)
    }
}

impl Clone for AnyMenus {
    fn clone(&self) -> Self {
        Self(self.0.boxed_clone())
    }
}

trait ErasedMenus: Send + Sync {
    fn vocabulary(&self) -> Vocabulary;
    fn list(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        chosen: &[usize],
        picks: &mut Vec<usize>,
    ) -> Result<(), UnlistedWord>;
    fn completed_by(&self, pick: usize) -> Option<AnyMove>;
    fn boxed_clone(&self) -> Box<dyn ErasedMenus>;
}

struct MenusOf<G: Game> {
    menus: Arc<Mutex<NumberedMenus<G>>>,
    items: Vec<NumberedItem<G::Move>>,
}

impl<G: Game> ErasedMenus for MenusOf<G> {
    fn vocabulary(&self) -> Vocabulary {
        self.menus.lock().unwrap_or_else(PoisonError::into_inner).vocabulary().clone()
    }

    fn list(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        chosen: &[usize],
        picks: &mut Vec<usize>,
    ) -> Result<(), UnlistedWord> {
        let Some(game) = game.downcast::<G>() else { return Ok(()) };
        let mut menus = self.menus.lock().unwrap_or_else(PoisonError::into_inner);
        menus.list(game, seat, chosen, &mut self.items)?;
        picks.extend(self.items.iter().map(|item| item.pick));
        Ok(())
    }

    fn completed_by(&self, pick: usize) -> Option<AnyMove> {
        self.items.iter().find(|item| item.pick == pick)?.completes.map(AnyMove::new::<G>)
    }

    fn boxed_clone(&self) -> Box<dyn ErasedMenus> {
        Box::new(Self { menus: Arc::clone(&self.menus), items: self.items.clone() })
    }
}
