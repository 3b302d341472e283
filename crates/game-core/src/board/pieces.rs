use super::{Board, Space, SpaceSet};
use crate::{Grid, Place, PositionError, Seat, Shape, Token};

/// A board of up to 8×8, and each seat's piece on it: a letter and a shape. Given a set of spaces
/// for each seat, it writes, reads and draws the board.
///
/// ```
/// use game_core::{Board, Pieces, Seat, Shape};
///
/// const PIECES: Pieces<2> = Pieces(Board::new(3, 2), [("x", Shape::Disc), ("o", Shape::Disc)]);
/// let pieces = PIECES.parse("x1o/1x1")?;
/// assert_eq!((pieces[Seat::FIRST].len(), PIECES.text(pieces).as_str()), (2, "x1o/1x1"));
/// # Ok::<(), game_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Pieces<const N: usize>(pub Board, pub [(&'static str, Shape); N]);

impl<const N: usize> Pieces<N> {
    /// A seat's piece.
    pub fn token(&self, seat: Seat) -> Token {
        let (letter, shape) = self.1[seat];
        Token::new(letter, shape).owned_by(seat)
    }

    /// The board as a field of a position text: see [`Board::text`].
    pub fn text(&self, pieces: [SpaceSet; N]) -> String {
        self.0.text(|space| owner(&pieces, space).map(|seat| self.1[seat].0))
    }

    /// Reads that text.
    ///
    /// # Errors
    /// As [`Board::parse_sets`].
    pub fn parse(&self, text: &str) -> Result<[SpaceSet; N], PositionError> {
        self.0.parse_sets(text, self.1.map(|piece| piece.0))
    }

    /// The board for a [`View`](crate::View).
    pub fn grid(&self, pieces: [SpaceSet; N]) -> Grid {
        self.0.grid(|space| Place::new(space, owner(&pieces, space).map(|seat| self.token(seat))))
    }
}

fn owner(pieces: &[SpaceSet], space: Space) -> Option<Seat> {
    pieces.iter().position(|set| set.contains(space)).map(Seat::new)
}
