use crate::layouts::Layouts;
use crate::sheet::{BOARD, Sheet};
use crate::{Move, SixSequences};
use game_core::{Hints, Rng, Seat, Space};
use std::ops::ControlFlow;

/// A question is judged by so many of the grids that are still possible.
const GRIDS: usize = 300;

pub(crate) struct Strategy;

fn is_one_grid(layouts: Layouts, rng: &mut Rng) -> bool {
    let mut first = None;
    let search = layouts.search(rng, &mut |layout| match Sheet::of(&layout) {
        sheet if sheet == *first.get_or_insert(sheet) => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    search.is_continue()
}

/// All the possible grids if they are few, and otherwise a sample.
fn grids(layouts: Layouts, rng: &mut Rng) -> Vec<Sheet> {
    let mut all = Vec::new();
    let search = layouts.search(rng, &mut |layout| {
        all.push(Sheet::of(&layout));
        if all.len() < GRIDS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if search.is_continue() {
        return all;
    }
    // These alone would differ only in the last runs that the search laid.
    all.truncate(1);
    all.extend((1..GRIDS).filter_map(|_| layouts.any(rng)).map(|layout| Sheet::of(&layout)));
    all
}

/// In proportion to how many of the grids will be left after the answer, on average.
fn left_after(grids: &[Sheet], cell: Space) -> usize {
    let mut counts = [0; Sheet::VALUES];
    grids.iter().for_each(|grid| counts[usize::from(grid.answer(cell))] += 1);
    counts.iter().map(|count| count * count).sum()
}

impl Hints<SixSequences> for Strategy {
    /// It lays and asks at random, and claims when only one grid fits the answers.
    fn policy(&self, game: &SixSequences, seat: Seat, rng: &mut Rng) -> Option<Move> {
        if game.layers().contains(seat) {
            let layout = Layouts::after(&game.laid[seat]).any(rng)?;
            return Some(Move::Lay(seat, layout[game.laid[seat].len()]));
        }
        let layouts = Layouts::fitting(&game.told(seat.other()));
        match &game.named {
            Some(named) => Some(Move::Name(layouts.any(rng)?[named.len()])),
            None if is_one_grid(layouts, rng) => Some(Move::Claim),
            None => {
                rng.choose(&Vec::from_iter((BOARD.all() - game.asked[seat]).iter())).map(Move::Ask)
            }
        }
    }

    /// It asks the question that rules out the most.
    fn deliberate(&self, game: &SixSequences, seat: Seat, rng: &mut Rng) -> Option<Move> {
        let Move::Ask(_) = self.policy(game, seat, rng)? else { return None };
        let grids = grids(Layouts::fitting(&game.told(seat.other())), rng);
        (BOARD.all() - game.asked[seat])
            .iter()
            .min_by_key(|&cell| left_after(&grids, cell))
            .map(Move::Ask)
    }

    fn playout_cost(&self) -> u32 {
        100
    }
}
