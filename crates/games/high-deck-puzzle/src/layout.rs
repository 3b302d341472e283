//! From the cut and the deal to the twelve cards that are played.

use crate::{BOARD, CORNERS};
use game_core::Space;
use game_core::cards::{Figure, HighCard, House};

/// The four cards of the partner house, in the order in which they are counted.
fn counted(cut: HighCard) -> [HighCard; 4] {
    let partner = House::ALL[cut.house() as usize ^ 2];
    std::array::from_fn(|step| {
        let is_major = cut.figure().is_major() == (step < 2);
        let rank = (usize::from(cut.figure().rank()) + step) % 4;
        HighCard::new(Figure::ALL[rank + if is_major { 0 } else { 4 }], partner)
    })
}

pub(crate) fn is_used(cut: HighCard, card: HighCard) -> bool {
    card.house() == cut.house() || counted(cut).contains(&card)
}

/// Removes the unused cards, and sends the four to their corners.
pub(crate) fn settle(cut: HighCard, cards: &mut Vec<(Space, HighCard)>) {
    cards.retain(|&(_, card)| is_used(cut, card));
    let (mut waiting, mut corners) = (counted(cut).to_vec(), CORNERS.to_vec());
    while !waiting.is_empty() {
        let space_of =
            |card| cards.iter().find(|it| it.1 == card).map_or(BOARD.space(0), |it| it.0);
        let pairs =
            waiting.iter().flat_map(|&card| corners.iter().map(move |&corner| (card, corner)));
        let steps = |from: Space, to: Space| {
            from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank())
        };
        let Some((card, corner)) =
            pairs.min_by_key(|&(card, corner)| steps(space_of(card), corner))
        else {
            break;
        };
        let from = space_of(card);
        for (space, _) in cards.iter_mut().filter(|it| it.0 == from || it.0 == corner) {
            *space = if *space == from { corner } else { from };
        }
        waiting.retain(|&it| it != card);
        corners.retain(|&it| it != corner);
    }
}
