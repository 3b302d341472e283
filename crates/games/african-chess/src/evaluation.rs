use crate::{AfricanChess, Move};
use game_core::{Game, Seat};

/// The lead in pieces.
pub(crate) fn evaluate(game: &AfricanChess, seat: Seat) -> i32 {
    100 * (i32::from(game.pieces[seat.index()]) - i32::from(game.pieces[seat.other().index()]))
}

/// A capture on each space where there is one, and an even spread of the other moves.
pub(crate) fn candidates(game: &AfricanChess, seat: Seat, moves: &mut Vec<Move>) {
    const SPREAD: usize = 64;
    let captures: Vec<Move> =
        game.origins(seat.other()).filter_map(|target| game.capture_on(seat, target)).collect();
    let mut all = Vec::new();
    game.moves(seat.into(), &mut all);
    let spread = all.iter().step_by(all.len() / SPREAD + 1).filter(|mv| !captures.contains(mv));
    moves.extend(captures.iter().chain(spread));
}
