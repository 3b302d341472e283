use crate::stones::{ALL, SIDES, Squares, each, group, neighbours, space, square};
use crate::{GoConnection, Move};
use game_core::{Hints, Seat};

/// What it takes to get through an enemy stone, in stones of one's own.
const THROUGH_A_STONE: usize = 4;
const FARTHEST: usize = 24;

pub(crate) struct Strategy;

/// The stones that a seat still needs to join its sides.
fn distance(game: &GoConnection, seat: Seat) -> i32 {
    let ([start, goal], own) = (SIDES[seat], game.stones[seat]);
    let (empty, enemies) = (game.empty(), game.stones[seat.other()]);
    // What each number of stones reaches.
    let mut reached = [group(start, own); FARTHEST];
    for stones in 1..FARTHEST {
        let last = reached[stones - 1];
        if last & goal != 0 {
            return stones as i32 - 1;
        }
        let earlier =
            stones.checked_sub(THROUGH_A_STONE).map_or(0, |it| start | neighbours(reached[it]));
        let more = (start | neighbours(last)) & empty | earlier & enemies;
        reached[stones] = last | more | group(neighbours(more) & !last, own);
    }
    FARTHEST as i32
}

/// Each group of these stones, with the empty squares that it touches.
fn groups(mut stones: Squares, empty: Squares) -> impl Iterator<Item = (Squares, Squares)> {
    std::iter::from_fn(move || {
        let group = group(each(stones).next()?, stones);
        stones &= !group;
        Some((group, neighbours(group) & empty))
    })
}

/// The stones that are in danger, counted the more the fewer liberties they have.
fn danger(game: &GoConnection, seat: Seat) -> i32 {
    let weigh = |(group, liberties): (Squares, Squares)| {
        (2 + group.count_ones() as i32) * [0, 6, 2, 1, 0][liberties.count_ones().min(4) as usize]
    };
    groups(game.stones[seat], game.empty()).map(weigh).sum()
}

impl Hints<GoConnection> for Strategy {
    fn features(
        &self,
        game: &GoConnection,
        seat: Seat,
        mut note: impl FnMut(&'static str, i32, i32),
    ) {
        let lead = |of: &dyn Fn(Seat) -> i32| of(seat) - of(seat.other());
        let reach = |side: Seat| (neighbours(game.stones[side]) & game.empty()).count_ones() as i32;
        note("distance", -1200, lead(&|side| distance(game, side)));
        note("stones", 1200, lead(&|side| game.stones[side].count_ones() as i32));
        note("danger", -120, lead(&|side| danger(game, side)));
        note("liberties", 150, lead(&reach));
    }

    /// Squares near the stones, and the middle.
    fn candidates(&self, game: &GoConnection, _: Seat, moves: &mut Vec<Move>) {
        let (open, stones) = (game.open(), ALL & !game.empty());
        let middle = square(game_core::Space::new(4, 4));
        let near = open & (neighbours(stones | neighbours(stones)) | middle);
        moves.extend(each(if near == 0 { open } else { near }).map(|it| Some(space(it))));
        moves.extend(game.options.passing.then_some(None));
    }

    fn priority(&self, game: &GoConnection, mv: Move) -> i32 {
        let around = mv.map_or(0, |space| neighbours(square(space)));
        game.stones.iter().map(|stones| i32::from(around & stones != 0)).sum::<i32>() * 10 - 10
    }

    fn forcing_moves(&self, game: &GoConnection, seat: Seat, moves: &mut Vec<Move>) {
        let liberties = groups(game.stones[seat.other()], game.empty()).map(|group| group.1);
        let last = liberties.filter(|it| it.is_power_of_two()).fold(0, |all, it| all | it);
        moves.extend(each(last & !game.ko).map(|it| Some(space(it))));
    }
}
