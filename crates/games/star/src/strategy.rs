use crate::rules::{Cell, Chain, Move, Star, are_enemies, cell, sides, space};
use game_core::{Game, Hints, Rng, Seat};

pub(crate) struct Strategy;

/// The chains that can still be surrounded as they stand, each with the corners that it lacks.
fn exposed(game: &Star) -> impl Iterator<Item = (Chain, usize)> {
    game.chains().filter_map(|chain| {
        let empty = chain.corners().into_iter().filter(|&it| game.cells[it] == Cell::Empty).count();
        (game.gaps(chain)? == empty).then_some((chain, empty))
    })
}

impl Hints<Star> for Strategy {
    /// Moves to a corner of an enemy chain, and those that help a chain which is half surrounded.
    fn candidates(&self, game: &Star, seat: Seat, moves: &mut Vec<Move>) {
        let (mut targets, mut in_danger, mut all) = (Vec::new(), Vec::new(), Vec::new());
        for (chain, gaps) in exposed(game) {
            if are_enemies(chain.owner, seat) {
                targets.extend(chain.corners());
            } else if gaps <= 2 {
                targets.extend(
                    chain.corners().into_iter().chain(chain.ends.into_iter().flat_map(sides)),
                );
                in_danger.extend(chain.ends);
            }
        }
        game.list_moves(&mut all);
        let matters = |mv: &Move| match *mv {
            Move::Place(to) => targets.contains(&cell(to)),
            Move::Step(from, to) => targets.contains(&cell(to)) || in_danger.contains(&cell(from)),
            Move::Pass => false,
        };
        let has_any = all.iter().any(matters);
        moves.extend(all.into_iter().filter(|mv| !has_any || matters(mv)));
    }

    /// It wins if it can, saves a chain if it must, and otherwise presses the weakest enemy.
    fn plausible_move(
        &self,
        game: &Star,
        seat: Seat,
        rng: &mut Rng,
        scratch: &mut Vec<Move>,
    ) -> Option<Move> {
        let mut best = None;
        for (chain, gaps) in exposed(game) {
            let is_enemy = are_enemies(chain.owner, seat);
            let urgency = match (is_enemy, gaps) {
                (true, ..=1) => 40,
                (false, ..=1) => 24,
                (true, _) => 20 - 4 * gaps,
                (false, _) => continue,
            };
            let growth = chain.ends.into_iter().flat_map(sides).filter(|_| chain.owner == seat);
            for target in chain
                .corners()
                .into_iter()
                .chain(growth)
                .filter(|&it| game.cells[it] == Cell::Empty)
            {
                if game.may_put(seat, target, None) {
                    best = best.max(Some((urgency + rng.below(8), target)));
                }
            }
        }
        best.map(|(_, target)| Move::Place(space(target)))
            .or_else(|| game.random_move(seat, rng, scratch))
    }

    fn playout_cost(&self) -> u32 {
        4
    }
}
