//! Material, the touchstones' safety, and how ready each army is to strike.

use crate::AfricanChess;
use crate::options::FullSpace;
use crate::position::FULL;
use game_core::Seat;

/// Names and weights, in the order of [`amounts`].
const FEATURES: [(&str, i32); 10] = [
    ("pieces", 1068),
    ("spaces held", 10),
    ("neighbours", 27),
    ("touchstone walled in", 78),
    ("pieces with the touchstone", 273),
    ("pieces beside the touchstone", 98),
    ("touchstone attacked", -281),
    ("groups in range of the enemy touchstone", 6),
    ("nearness to the enemy touchstone", 9),
    ("to move", 191),
];

#[inline]
pub(crate) fn features(
    game: &AfricanChess,
    seat: Seat,
    mut note: impl FnMut(&'static str, i32, i32),
) {
    let (own, enemy) = (amounts(game, seat), amounts(game, seat.other()));
    for (index, (name, weight)) in FEATURES.into_iter().enumerate() {
        note(name, weight, own[index] - enemy[index]);
    }
}

fn amounts(game: &AfricanChess, seat: Seat) -> [i32; FEATURES.len()] {
    let (Some(touchstone), Some(target)) = (game.touchstone(seat), game.touchstone(seat.other()))
    else {
        return [0; _];
    };
    let (mut spaces, mut neighbours, mut in_range, mut nearness) = (0, 0, 0, 0);
    game.origins(seat).for_each(|origin| {
        let (pieces, beside) =
            (game.count(seat, origin), game.gatherable(seat, origin).count_ones() as u8);
        let distance = origin.steps_to(target);
        spaces += 1;
        neighbours += i32::from(beside);
        in_range += i32::from(pieces + beside >= distance);
        nearness += i32::from(pieces) * (7 - i32::from(distance).max(2));
    });
    let walled = game.total(touchstone) == FULL && game.options.full_space == FullSpace::Wall;
    // The other side's attack needs no weight: a search sees it as a forcing move.
    let attacked = seat == game.mover && game.capture_on(seat.other(), touchstone).is_some();
    [
        game.pieces[seat.index()].into(),
        spaces,
        neighbours,
        walled.into(),
        game.count(seat, touchstone).into(),
        game.gatherable(seat, touchstone).count_ones() as i32,
        attacked.into(),
        in_range,
        nearness,
        (seat == game.mover).into(),
    ]
}
