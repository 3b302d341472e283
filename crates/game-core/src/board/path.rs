use super::{Board, Space};
use crate::{MoveError, Pick, require};

/// A move through several spaces, such as a chain of jumps, of which there are at most `N`.
///
/// ```
/// use game_core::{Board, Path};
///
/// const BOARD: Board = Board::new(8, 8);
/// let jumps = Path::<4>::parse(BOARD, "c3xe5")?.to(BOARD.parse_space("g7")?);
/// assert_eq!((jumps.text(true).as_str(), jumps.hops().count()), ("c3xe5xg7", 2));
/// # Ok::<(), game_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Path<const N: usize> {
    /// Those past the length stay as the first, so that equal paths have equal fields.
    spaces: [Space; N],
    len: u8,
}

impl<const N: usize> Path<N> {
    /// A path that has not yet left its first space.
    #[inline]
    pub const fn starting(space: Space) -> Self {
        Self { spaces: [space; N], len: 1 }
    }

    /// The same path, one space longer.
    ///
    /// # Panics
    /// If it has `N` spaces already.
    #[inline]
    #[must_use]
    pub const fn to(mut self, space: Space) -> Self {
        self.spaces[self.len as usize] = space;
        self.len += 1;
        self
    }

    /// Its spaces in order.
    #[inline]
    pub fn spaces(&self) -> &[Space] {
        &self.spaces[..self.len.into()]
    }

    /// Where it starts.
    #[inline]
    pub const fn first(&self) -> Space {
        self.spaces[0]
    }

    /// Where it ends.
    #[inline]
    pub const fn last(&self) -> Space {
        self.spaces[self.len as usize - 1]
    }

    /// Each space with the next.
    #[inline]
    pub fn hops(&self) -> impl Iterator<Item = (Space, Space)> + Clone {
        self.spaces().windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// `c3-d4`, or `c3xe5xg7` if it `captures`.
    pub fn text(&self, captures: bool) -> String {
        let names: Vec<String> = self.spaces().iter().map(Space::to_string).collect();
        names.join(if captures { "x" } else { "-" })
    }

    /// Reads any path of two spaces or more on the board, with either sign.
    ///
    /// # Errors
    /// If the text has another form, names no space of the board, or is too long.
    pub fn parse(board: Board, text: &str) -> Result<Self, MoveError> {
        let form = || MoveError::unreadable("a move is written like c3-d4 or c3xe5xg7");
        let spaces = board.parse_spaces(text).ok_or_else(form)??;
        require!(spaces.len() <= N, "no move goes through more than {N} spaces");
        Ok(spaces[1..].iter().fold(Self::starting(spaces[0]), |path, &space| path.to(space)))
    }

    /// The piece and then each space on its way, as the answers to these two questions. Where a
    /// path may stop or go on, add a button to the one that stops.
    pub fn picks(&self, [which, whither]: [&str; 2]) -> Vec<Pick> {
        let questions = [which].into_iter().chain(std::iter::repeat(whither));
        let asked = self.spaces().iter().zip(questions);
        asked.map(|(space, question)| Pick::place(space).answering(question)).collect()
    }
}
