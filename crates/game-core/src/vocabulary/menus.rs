//! Menus whose picks are numbers.

use super::Vocabulary;
use crate::hash::Mixer;
use crate::{Game, Seat};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasherDefault;

/// The menus of one game under one set of options, with each pick as its number in the vocabulary.
pub struct NumberedMenus<G: Game> {
    vocabulary: Vocabulary,
    numbers: HashMap<String, usize>,
    /// Where picks are fixed, those of each move that has been met.
    picks_of: HashMap<G::Move, Box<[usize]>, BuildHasherDefault<Mixer>>,
    moves: Vec<G::Move>,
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
        Self { vocabulary, numbers, picks_of: HashMap::default(), moves: Vec::new() }
    }

    /// The game's own vocabulary, or else one from random games.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// Calls `offer`, perhaps more than once, with each pick that can follow those `chosen` and the
    /// move that it completes. The seat must have moves, and `chosen` come from earlier menus.
    pub fn list(
        &mut self,
        game: &G,
        seat: Seat,
        chosen: &[usize],
        mut offer: impl FnMut(usize, Option<G::Move>),
    ) -> Result<(), UnlistedWord> {
        let number = |id: String| self.numbers.get(&id).copied().ok_or(UnlistedWord(id));
        if !self.vocabulary.has_fixed_picks {
            let ids: Vec<&str> = chosen.iter().map(|&it| &*self.vocabulary.picks[it]).collect();
            for item in game.menu(seat, &ids).items {
                offer(number(item.pick.id)?, item.completes);
            }
            return Ok(());
        }
        self.moves.clear();
        game.moves(seat.into(), &mut self.moves);
        for &mv in &self.moves {
            let picks = match self.picks_of.entry(mv) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let picks = game.picks(mv).into_iter().map(|pick| number(pick.id));
                    new.insert(picks.collect::<Result<_, _>>()?)
                }
            };
            if let Some([next, rest @ ..]) = picks.strip_prefix(chosen) {
                offer(*next, rest.is_empty().then_some(mv));
            }
        }
        Ok(())
    }
}
