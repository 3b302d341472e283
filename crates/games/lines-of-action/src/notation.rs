//! Moves and positions as text.

use crate::bits::BOARD;
use crate::{LinesOfAction, Move, Rules};
use game_core::{DrawCounter, Game, GameExt, MoveError, PositionError, Seat, fields, quote};

/// Each seat's piece.
pub(crate) const LETTERS: [&str; 2] = ["b", "w"];
const MOST_PIECES: u32 = 12;

pub(crate) fn move_text(game: &LinesOfAction, mv: Move) -> String {
    // Python lists every move as text, and `format!` would take most of its time.
    let (from, to) = (mv.origin(), mv.destination());
    let sign = if game.captures(mv) { b'x' } else { b'-' };
    let text = [b'a' + from.file(), b'1' + from.rank(), sign, b'a' + to.file(), b'1' + to.rank()];
    str::from_utf8(&text).unwrap_or_default().to_owned()
}

pub(crate) fn parse_move(text: &str) -> Result<Move, MoveError> {
    let spaces = text.split_once(['-', 'x', 'X']);
    let (from, to) =
        spaces.or(text.split_at_checked(2).filter(|_| text.len() == 4)).ok_or_else(|| {
            MoveError::unreadable(format!("{} is not a move; write one like b1-b3", quote(text)))
        })?;
    Ok(Move::new(BOARD.index(BOARD.parse_space(from)?), BOARD.index(BOARD.parse_space(to)?)))
}

pub(crate) fn position_text(game: &LinesOfAction) -> String {
    let board = BOARD.text(|space| game.owner(space).map(|seat| LETTERS[seat.index()]));
    format!("{board} {} {}", game.seat_name(game.mover), game.quiet_moves)
}

pub(crate) fn parse_position(text: &str, rules: Rules) -> Result<LinesOfAction, PositionError> {
    let [board, mover, count] = fields(text, "<board> <black|white> [moves since a capture]")?;
    let mut sides = [0u64; 2];
    for (space, side) in BOARD.parse_text(board, &LETTERS)? {
        let bit = 1 << BOARD.index(space);
        if (sides[0] | sides[1]) & bit != 0 {
            return Err(PositionError::new(format!("{space} holds more than one piece")));
        }
        sides[side] |= bit;
    }
    for (pieces, seat) in sides.map(u64::count_ones).into_iter().zip(LinesOfAction::INFO.seats) {
        if !(1..=MOST_PIECES).contains(&pieces) {
            let cause = format!("{} has {pieces} pieces; a side has 1 to {MOST_PIECES}", seat.name);
            return Err(PositionError::new(cause));
        }
    }
    let mover: Seat = LinesOfAction::INFO.parse_seat(mover)?;
    let (own, enemy) = (sides[mover.index()], sides[mover.other().index()]);
    Ok(LinesOfAction { own, enemy, mover, quiet_moves: DrawCounter::parse(count)?, rules })
}
