//! Menus whose picks are numbers.

use super::Vocabulary;
use crate::{Game, Seat};
use rustc_hash::FxHashMap;
use std::collections::HashMap;

/// The menus of one game under one set of options, with each pick as its number in the vocabulary.
pub struct NumberedMenus<G: Game> {
    vocabulary: Vocabulary,
    numbers: HashMap<String, usize>,
    /// Where picks are fixed, those of each move that has been met.
    picks_of: FxHashMap<G::Move, Box<[usize]>>,
    moves: Vec<G::Move>,
}

/// A pick that is on offer.
#[derive(Clone, Copy)]
pub struct NumberedItem<M> {
    /// Its number.
    pub pick: usize,
    /// The move that it completes.
    pub completes: Option<M>,
    /// Where picks are fixed, the move that it is a part of. The next menu is made from these.
    leads_to: Option<M>,
}

/// The id of a pick, or the text of terms, that a game offered though its vocabulary lacks it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game offers `{0}`, which its `vocabulary` does not list")]
pub struct UnlistedWord(pub String);

impl<G: Game> NumberedMenus<G> {
    /// The menus under these options.
    pub fn new(options: G::Options) -> Self {
        let vocabulary =
            G::vocabulary(options).unwrap_or_else(|| Vocabulary::sampled::<G>(options));
        let numbers = vocabulary.picks.iter().cloned().zip(0..).collect();
        Self { vocabulary, numbers, picks_of: FxHashMap::default(), moves: Vec::new() }
    }

    /// The game's own vocabulary, or else one from random games.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// Fills `items` with the picks that can follow those `chosen`, perhaps more than once. The seat
    /// must have moves. If anything is chosen, `items` must hold the menu that offered the last pick.
    pub fn list(
        &mut self,
        game: &G,
        seat: Seat,
        chosen: &[usize],
        items: &mut Vec<NumberedItem<G::Move>>,
    ) -> Result<(), UnlistedWord> {
        let number = |id: String| self.numbers.get(&id).copied().ok_or(UnlistedWord(id));
        if !self.vocabulary.has_fixed_picks {
            items.clear();
            let ids: Vec<&str> = chosen.iter().map(|&it| &*self.vocabulary.picks[it]).collect();
            for item in game.menu(seat, &ids).items {
                let pick = number(item.pick.id)?;
                items.push(NumberedItem { pick, completes: item.completes, leads_to: None });
            }
            return Ok(());
        }
        self.moves.clear();
        if let Some(&last) = chosen.last() {
            self.moves.extend(items.iter().filter(|it| it.pick == last).flat_map(|it| it.leads_to));
        } else {
            game.moves(seat.into(), &mut self.moves);
        }
        items.clear();
        for &mv in &self.moves {
            let picks = match self.picks_of.get(&mv) {
                Some(known) => known,
                None => {
                    let picks = game.picks(mv).into_iter().map(|pick| number(pick.id));
                    &*self.picks_of.entry(mv).or_insert(picks.collect::<Result<_, _>>()?)
                }
            };
            if let Some(&pick) = picks.get(chosen.len()) {
                let completes = (picks.len() == chosen.len() + 1).then_some(mv);
                items.push(NumberedItem { pick, completes, leads_to: Some(mv) });
            }
        }
        Ok(())
    }
}
