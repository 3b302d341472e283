use crate::{Move, Point};
use game_core::{Game, Hints, Rng, Seat, SpaceSet};

pub(crate) struct Strategy;

impl Hints<Point> for Strategy {
    fn features(&self, game: &Point, seat: Seat, mut note: impl FnMut(&'static str, i32, i32)) {
        let lead = |of: &dyn Fn(Seat) -> i32| {
            of(seat) - game.players().without(seat).iter().map(of).max().unwrap_or(0)
        };
        let dearest =
            |side| game.targets(side).iter().map(|it| game.worth(it.into())).max().unwrap_or(0);
        note("points", 500, lead(&|side| game.points(side)));
        note("in sight", 150, lead(&|side| game.worth(game.targets(side))));
        note(
            "arrows",
            120,
            lead(&|side| game.arrows.iter().map(|&it| (it & game.own(side)).len() as i32).sum()),
        );
        note("next take", 500, lead(&|side| if side == game.mover { dearest(side) } else { 0 }));
    }

    /// While there is much to take, turning a tile only loses time.
    fn candidates(&self, game: &Point, seat: Seat, moves: &mut Vec<Move>) {
        let targets = game.targets(seat);
        moves.extend(targets.iter().map(Move::Take));
        moves.extend(
            if targets.len() > 2 { SpaceSet::EMPTY } else { game.own(seat) }.iter().map(Move::Turn),
        );
    }

    fn priority(&self, game: &Point, mv: Move) -> i32 {
        if let Move::Take(space) = mv { 10 * game.worth(space.into()) } else { 0 }
    }

    fn plausible_move(
        &self,
        game: &Point,
        seat: Seat,
        rng: &mut Rng,
        scratch: &mut Vec<Move>,
    ) -> Option<Move> {
        let dearest = game
            .targets(seat)
            .iter()
            .max_by_key(|&it| 4 * game.worth(it.into()) + rng.below(6) as i32);
        dearest.map(Move::Take).or_else(|| game.random_move(seat, rng, scratch))
    }

    fn playout_cost(&self) -> u32 {
        2
    }
}
