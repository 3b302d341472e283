use super::{Board, Space, SpaceSet};
use crate::{MoveError, Pick, Vocabulary};

const PASS: &str = "pass";

/// A move of one piece from space to space, with its notation and picks.
///
/// ```
/// use game_core::{Board, SpaceSet, Step};
///
/// const BOARD: Board = Board::new(2, 2);
/// let (piece, mut moves) = (SpaceSet::from(BOARD.parse_space("a1")?), Vec::new());
/// Step::beside(piece, BOARD.all() - piece, &mut moves);
/// assert_eq!([moves[0].text(false), moves[1].text(true)], ["a1-b1", "a1xa2"]);
/// assert_eq!(Step::parse(BOARD, "A1xB1")?, moves[0]);
/// # Ok::<(), game_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// A piece goes from the first space to the second.
    Go(Space, Space),
    /// Nothing moves.
    Pass,
}

impl Step {
    /// Appends each step from one of the `pieces` to one of the `targets` that shares an edge with it.
    #[inline]
    pub fn beside(pieces: SpaceSet, targets: SpaceSet, moves: &mut Vec<Self>) {
        for from in (pieces & targets.neighbours()).iter() {
            let reached = SpaceSet::from(from).neighbours() & targets;
            moves.extend(reached.iter().map(|to| Self::Go(from, to)));
        }
    }

    /// `b3-c3`, or `b3xc3` if it `captures`, or `pass`.
    pub fn text(self, captures: bool) -> String {
        match self {
            Self::Go(from, to) => format!("{from}{}{to}", if captures { 'x' } else { '-' }),
            Self::Pass => PASS.into(),
        }
    }

    /// Reads any step between two spaces of the board, with either sign.
    ///
    /// # Errors
    /// If the text has another form, or names no space of the board.
    pub fn parse(board: Board, text: &str) -> Result<Self, MoveError> {
        match board.parse_spaces(text).transpose()?.as_deref() {
            Some(&[from, to]) => Ok(Self::Go(from, to)),
            _ if text.eq_ignore_ascii_case(PASS) => Ok(Self::Pass),
            _ => Err(MoveError::unreadable("a move is written like c3xc4, b3-c3 or pass")),
        }
    }

    /// The piece and then its target, as the answers to these two questions; or a button to pass.
    pub fn picks(self, [which, whither]: [&str; 2]) -> Vec<Pick> {
        let Self::Go(from, to) = self else { return vec![Pick::button(PASS, "Pass")] };
        vec![Pick::place(from).answering(which), Pick::place(to).answering(whither)]
    }

    /// All the [picks](Self::picks) of steps on a board.
    pub fn vocabulary(board: Board) -> Vocabulary {
        Vocabulary::new(board.spaces()).and([PASS]).with_fixed_picks()
    }
}
