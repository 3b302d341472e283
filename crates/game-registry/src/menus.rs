//! Menus whose picks are numbers, for learning agents.

use crate::{AnyGame, AnyMove, Listing, MoveId, Slot, Workspace};
use game_core::{Ledger, Rng, Seat, Vocabulary};
use rustc_hash::FxHashMap;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

/// A game that has no vocabulary gets the words of this many random games, of at most this length.
const SAMPLE_GAMES: usize = 200;
const SAMPLE_PLIES: usize = 300;

/// The menus of one game under one set of options, with each pick as its number in the vocabulary.
/// It holds the last menu that was listed. Copies share what they know of the moves.
pub struct NumberedMenus {
    words: Arc<Words>,
    workspace: Box<dyn Workspace>,
    items: Vec<Item>,
    keys: Vec<u64>,
}

struct Words {
    vocabulary: Vocabulary,
    numbers: HashMap<String, usize>,
    /// Where picks are fixed, those of each move that has been met, by the move's key.
    picks_of: Mutex<FxHashMap<u64, Box<[usize]>>>,
}

/// A pick that is on offer.
#[derive(Clone, Copy)]
struct Item {
    pick: usize,
    completes: Option<MoveId>,
    /// Where picks are fixed, the move that it is a part of. The next menu is made from these.
    leads_to: Option<(MoveId, u64)>,
}

/// The id of a pick, or the text of terms, that a game offered though its vocabulary lacks it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game offers `{0}`, which its `vocabulary` does not list")]
pub struct UnlistedWord(pub String);

impl NumberedMenus {
    /// The menus of this position's game and options.
    pub fn new(game: &AnyGame) -> Self {
        let vocabulary = game.erased().vocabulary().unwrap_or_else(|| sampled(&game.start()));
        let numbers = vocabulary.picks().iter().cloned().zip(0..).collect();
        let words = Arc::new(Words { vocabulary, numbers, picks_of: Mutex::default() });
        Self { words, workspace: game.workspace(), items: Vec::new(), keys: Vec::new() }
    }

    /// The game's own vocabulary, or else one from random games.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.words.vocabulary
    }

    /// Appends to `picks` those that can follow the `chosen`, perhaps more than once. The seat must
    /// have moves, and the last of the `chosen` must be from the last menu.
    ///
    /// # Errors
    /// If the game offers a pick that has no number.
    pub fn list(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        chosen: &[usize],
        picks: &mut Vec<usize>,
    ) -> Result<(), UnlistedWord> {
        if chosen.is_empty() {
            self.workspace.load(game.erased());
            self.workspace.forget(MoveId::FIRST);
        }
        if self.words.vocabulary.has_fixed_picks() {
            self.list_fixed(game, seat, chosen)?;
        } else {
            let ids: Vec<&str> = chosen.iter().map(|&it| &*self.vocabulary().picks()[it]).collect();
            let menu = game.erased().menu(seat, &ids);
            self.items.clear();
            for item in menu.items {
                let completes = item.completes.map(|mv| self.workspace.add(&mv));
                let pick = self.words.number(item.pick.id)?;
                self.items.push(Item { pick, completes, leads_to: None });
            }
        }
        picks.extend(self.items.iter().map(|item| item.pick));
        Ok(())
    }

    /// The move that a pick of the last menu completes.
    pub fn completed_by(&self, pick: usize) -> Option<AnyMove> {
        let mv = self.items.iter().find(|item| item.pick == pick)?.completes?;
        Some(self.workspace.any_move(mv))
    }

    fn list_fixed(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        chosen: &[usize],
    ) -> Result<(), UnlistedWord> {
        if let Some(&last) = chosen.last() {
            self.items.retain(|item| item.pick == last);
        } else {
            let moves = self.workspace.list(Slot::ROOT, Listing::Legal(seat.into()));
            self.keys.clear();
            self.workspace.identify(moves, &mut self.keys);
            let leads = moves.iter().zip(self.keys.iter().copied()).map(Some);
            self.items.clear();
            self.items.extend(leads.map(|leads_to| Item { pick: 0, completes: None, leads_to }));
        }
        let mut known = self.words.picks_of.lock().unwrap_or_else(PoisonError::into_inner);
        let mut kept = 0;
        for index in 0..self.items.len() {
            let Some((mv, key)) = self.items[index].leads_to else { continue };
            let picks = match known.get(&key) {
                Some(picks) => picks,
                None => {
                    let picks = game.erased().picks(&self.workspace.any_move(mv)).into_iter();
                    let picks = picks.map(|pick| self.words.number(pick.id));
                    &*known.entry(key).or_insert(picks.collect::<Result<_, _>>()?)
                }
            };
            if let Some(&pick) = picks.get(chosen.len()) {
                let completes = (picks.len() == chosen.len() + 1).then_some(mv);
                self.items[kept] = Item { pick, completes, leads_to: Some((mv, key)) };
                kept += 1;
            }
        }
        self.items.truncate(kept);
        Ok(())
    }
}

impl Clone for NumberedMenus {
    fn clone(&self) -> Self {
        let (words, workspace) = (Arc::clone(&self.words), self.workspace.fork(Slot::ROOT));
        Self { words, workspace, items: self.items.clone(), keys: Vec::new() }
    }
}

impl Words {
    fn number(&self, id: String) -> Result<usize, UnlistedWord> {
        self.numbers.get(&id).copied().ok_or(UnlistedWord(id))
    }
}

/// The picks and terms that seeded random games come across, sorted.
fn sampled(start: &AnyGame) -> Vocabulary {
    let (mut ids, mut terms, mut rng) = (BTreeSet::new(), HashSet::new(), Rng::new(0));
    for _ in 0..SAMPLE_GAMES {
        let mut game = start.clone();
        for _ in 0..SAMPLE_PLIES {
            for seat in game.active_seats().iter() {
                let offers = game.possible_offers(&Ledger::default(), seat);
                terms.extend(offers.iter().map(|offer| offer.terms));
                let mut chosen = Vec::new();
                loop {
                    let path: Vec<&str> = chosen.iter().map(String::as_str).collect();
                    let mut items = game.erased().menu(seat, &path).items;
                    ids.extend(items.iter().map(|item| item.pick.id.clone()));
                    items.retain(|item| item.completes.is_none());
                    let Some(item) = items.get(rng.below(items.len())) else { break };
                    chosen.push(item.pick.id.clone());
                }
            }
            let Some(mv) = game.random_next(&mut rng) else { break };
            game.0.apply(&mv);
        }
    }
    let mut terms = Vec::from_iter(terms);
    terms.sort_by_key(|terms| terms.text(start.info()));
    Vocabulary::new(ids).with_terms(terms)
}
