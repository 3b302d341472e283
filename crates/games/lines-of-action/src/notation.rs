//! Moves and positions as text.

use crate::bits::BOARD;
use crate::{LinesOfAction, Move, PIECES, Rules};
use game_core::{DrawCounter, Game, GameExt, MoveError, PositionError, fields, quote, require};

const MOST_PIECES: usize = 12;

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
    format!("{} {} {}", PIECES.text(game.pieces()), game.seat_name(game.mover), game.quiet_moves)
}

pub(crate) fn parse_position(text: &str, rules: Rules) -> Result<LinesOfAction, PositionError> {
    let [board, mover, count] = fields(text, "<board> <black|white> [moves since a capture]")?;
    let (pieces, mover) = (PIECES.parse(board)?, LinesOfAction::INFO.parse_seat(mover)?);
    for (count, seat) in pieces.map(|it| it.len()).into_iter().zip(LinesOfAction::INFO.seats) {
        let name = seat.name;
        require!(
            (1..=MOST_PIECES).contains(&count),
            "{name} has {count} pieces; a side has 1 to {MOST_PIECES}"
        );
    }
    let (own, enemy) = (pieces[mover].bits(), pieces[mover.other()].bits());
    Ok(LinesOfAction { own, enemy, mover, quiet_moves: DrawCounter::parse(count)?, rules })
}
