//! A fixed list of a game's picks and terms, so that a learning agent can name them by number.

mod menus;

pub use menus::{NumberedItem, NumberedMenus, UnlistedWord};

use crate::{Game, GameExt, Ledger, Rng, Terms};
use std::collections::{BTreeSet, HashSet};

/// A game that has no vocabulary gets the words of this many random games, of at most this length.
const SAMPLE_GAMES: usize = 200;
const SAMPLE_PLIES: usize = 300;

/// The id of every pick that a game can offer, and all the terms of its deals: see
/// [`Game::vocabulary`]. Their order gives the numbers of a learning agent's actions.
///
/// ```
/// use game_core::{Board, Vocabulary};
///
/// let vocabulary = Vocabulary::new(Board::new(3, 3).spaces()).and(["pass"]).with_fixed_picks();
/// assert_eq!(vocabulary.picks().len(), 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    picks: Vec<String>,
    terms: Vec<Terms>,
    has_fixed_picks: bool,
}

impl Vocabulary {
    /// A vocabulary with these ids of picks.
    pub fn new(ids: impl IntoIterator<Item: ToString>) -> Self {
        Self { picks: Vec::new(), terms: Vec::new(), has_fixed_picks: false }.and(ids)
    }

    /// Adds more ids. One that is there already keeps its number.
    #[must_use]
    pub fn and(mut self, ids: impl IntoIterator<Item: ToString>) -> Self {
        let mut known: HashSet<String> = self.picks.iter().cloned().collect();
        let ids = ids.into_iter().map(|id| id.to_string());
        self.picks.extend(ids.filter(|id| known.insert(id.clone())));
        self
    }

    /// Sets the terms that can be offered.
    #[must_use]
    pub fn with_terms(self, terms: impl IntoIterator<Item = Terms>) -> Self {
        Self { terms: terms.into_iter().collect(), ..self }
    }

    /// Declares that the game has the default [`menu`](Game::menu), and that a move's
    /// [`picks`](Game::picks) have the same ids in every position. They are then worked out only
    /// once, which is many times faster.
    #[must_use]
    pub fn with_fixed_picks(self) -> Self {
        Self { has_fixed_picks: true, ..self }
    }

    /// The ids of the picks.
    pub fn picks(&self) -> &[String] {
        &self.picks
    }

    /// The terms.
    pub fn terms(&self) -> &[Terms] {
        &self.terms
    }

    /// The picks and terms that seeded random games come across, sorted.
    fn sampled<G: Game>(options: G::Options) -> Self {
        let (mut ids, mut terms, mut rng) = (BTreeSet::new(), HashSet::new(), Rng::new(0));
        for _ in 0..SAMPLE_GAMES {
            let mut game = G::start(options);
            for _ in 0..SAMPLE_PLIES {
                for seat in game.active_seats().iter() {
                    let offers = Ledger::default().possible_offers(&game, seat);
                    terms.extend(offers.iter().map(|offer| offer.terms));
                    let mut chosen = Vec::new();
                    loop {
                        let path: Vec<&str> = chosen.iter().map(String::as_str).collect();
                        let mut items = game.menu(seat, &path).items;
                        ids.extend(items.iter().map(|item| item.pick.id.clone()));
                        items.retain(|item| item.completes.is_none());
                        let Some(item) = items.get(rng.below(items.len())) else { break };
                        chosen.push(item.pick.id.clone());
                    }
                }
                let Some(mv) = game.random_next(&mut rng, &mut Vec::new()) else { break };
                game.apply(mv);
            }
        }
        let mut terms = Vec::from_iter(terms);
        terms.sort_by_key(|terms| terms.text(&G::INFO));
        Self::new(ids).with_terms(terms)
    }
}
