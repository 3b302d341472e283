use crate::{DominoBeadGame, Move};
use game_core::{Hints, Rng, Seat};
use std::cmp::Reverse;

const CANDIDATES: usize = 8;

pub(crate) struct Strategy;

impl Hints<DominoBeadGame> for Strategy {
    /// The lays that score most.
    fn candidates(&self, game: &DominoBeadGame, _: Seat, moves: &mut Vec<Move>) {
        let mut lays = Vec::new();
        game.each_lay(|lay, score| lays.push((lay, score)));
        lays.sort_by_key(|&(_, score)| Reverse(score));
        moves.extend(lays.iter().take(CANDIDATES).map(|&(lay, _)| Move::Lay(lay)));
        moves.extend(lays.is_empty().then_some(Move::Pass));
    }

    /// One that scores about the most.
    fn plausible_move(
        &self,
        game: &DominoBeadGame,
        _: Seat,
        rng: &mut Rng,
        _: &mut Vec<Move>,
    ) -> Option<Move> {
        let mut best = (0, Move::Pass);
        game.each_lay(|lay, score| {
            let rough = score * (8 + rng.below(3) as i32);
            if rough > best.0 {
                best = (rough, Move::Lay(lay));
            }
        });
        Some(best.1)
    }

    fn playout_cost(&self) -> u32 {
        25
    }
}
