//! What games on a grid share: coordinates, directions, board text and a view.

mod path;
mod pieces;
mod plane;
mod space;
mod space_set;
mod step;
mod text;

pub use path::Path;
pub use pieces::Pieces;
pub use plane::{Plane, Spot};
pub use space::{Direction, Space};
pub use space_set::SpaceSet;
pub use step::Step;

use crate::{Grid, MoveError, Place, quote};

/// The shape of a rectangular board, with files from `a` and ranks from `1`.
///
/// ```
/// use game_core::{Board, Direction};
///
/// const BOARD: Board = Board::new(3, 2);
/// let a1 = BOARD.parse_space("a1")?;
/// let b2 = BOARD.step(a1, Direction::NorthEast, 1).unwrap();
/// assert_eq!((b2.to_string(), BOARD.index(b2)), ("b2".to_owned(), 4));
/// assert_eq!(BOARD.text(|space| if space == b2 { vec!["x", "o"] } else { vec![] }), "1(xo)1/3");
/// # Ok::<(), game_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    files: u8,
    ranks: u8,
}

impl Board {
    /// A board of this width and height.
    ///
    /// # Panics
    /// Unless both are from 1 to 26.
    pub const fn new(files: u8, ranks: u8) -> Self {
        assert!(
            files >= 1 && files <= 26 && ranks >= 1 && ranks <= 26,
            "a board's sides are 1 to 26 spaces"
        );
        Self { files, ranks }
    }

    /// How many spaces it has.
    #[inline]
    pub const fn area(self) -> usize {
        self.files as usize * self.ranks as usize
    }

    /// The space's number: 0 for `a1`, 1 for `b1`, and so on rank by rank.
    #[inline]
    pub const fn index(self, space: Space) -> usize {
        space.rank() as usize * self.files as usize + space.file() as usize
    }

    /// The space with this [index](Self::index).
    #[inline]
    pub const fn space(self, index: usize) -> Space {
        Space::new((index % self.files as usize) as u8, (index / self.files as usize) as u8)
    }

    /// Every space, in the order of their indices.
    #[inline]
    pub fn spaces(self) -> impl Iterator<Item = Space> + Clone {
        (0..self.ranks)
            .flat_map(move |rank| (0..self.files).map(move |file| Space::new(file, rank)))
    }

    /// Every space as a page is read: row by row from the top left.
    #[inline]
    pub fn reading_order(self) -> impl Iterator<Item = Space> + Clone {
        (0..self.ranks)
            .rev()
            .flat_map(move |rank| (0..self.files).map(move |file| Space::new(file, rank)))
    }

    /// Every space, as a set.
    ///
    /// # Panics
    /// If the board is larger than 8×8.
    #[inline]
    pub const fn all(self) -> SpaceSet {
        SpaceSet::rectangle(Space::new(0, 0), self.files, self.ranks)
    }

    /// The spaces from `space` to the edge in one direction, nearest first and without `space`.
    #[inline]
    pub fn ray(self, space: Space, direction: Direction) -> impl Iterator<Item = Space> + Clone {
        (1..).map_while(move |distance| self.step(space, direction, distance))
    }

    /// The spaces that are one step from `space` in any of these directions.
    #[inline]
    pub fn around<const N: usize>(
        self,
        space: Space,
        directions: [Direction; N],
    ) -> impl Iterator<Item = Space> + Clone {
        directions.into_iter().filter_map(move |direction| self.step(space, direction, 1))
    }

    /// Whether the space is on the board.
    #[inline]
    pub const fn contains(self, space: Space) -> bool {
        space.file() < self.files && space.rank() < self.ranks
    }

    /// The space `distance` steps from `space`, if that is on the board.
    #[inline]
    pub const fn step(self, space: Space, direction: Direction, distance: u8) -> Option<Space> {
        let (east, north) = direction.offset();
        let file = space.file() as i32 + east as i32 * distance as i32;
        let rank = space.rank() as i32 + north as i32 * distance as i32;
        if file >= 0 && file < self.files as i32 && rank >= 0 && rank < self.ranks as i32 {
            Some(Space::new(file as u8, rank as u8))
        } else {
            None
        }
    }

    /// Reads a space such as `g3`, in either letter case.
    ///
    /// # Errors
    /// If it is no space of this board.
    pub fn parse_space(self, text: &str) -> Result<Space, MoveError> {
        let read = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let file = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
            let rank =
                digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1)?;
            (file < self.files && rank < self.ranks).then_some(Space::new(file, rank))
        };
        read().ok_or_else(|| {
            let last = self.space(self.area() - 1);
            MoveError::unreadable(format!(
                "{} is not a space; they run from a1 to {last}",
                quote(text)
            ))
        })
    }

    /// Reads two spaces with a sign between them, such as `a1-c3`.
    ///
    /// # Errors
    /// If the text has another form, or names no space of this board.
    pub fn parse_pair(self, text: &str) -> Result<(Space, Space), MoveError> {
        match self.parse_spaces(text).transpose()?.as_deref() {
            Some(&[from, to]) => Ok((from, to)),
            _ => {
                Err(MoveError::unreadable(format!("{} is not two spaces like a1-c3", quote(text))))
            }
        }
    }

    /// Reads two spaces or more with `-` or `x` between them. `None` if the text has no such sign.
    fn parse_spaces(self, text: &str) -> Option<Result<Vec<Space>, MoveError>> {
        // On a wide board a space may begin with `x` too, but never end with it.
        let is_sign = |&(at, sign): &(usize, &str)| {
            sign == "-" || text[..at].ends_with(|last: char| last.is_ascii_digit())
        };
        let signs = text.match_indices(['-', 'x', 'X']).filter(is_sign).map(|(at, _)| at);
        let ends: Vec<usize> = signs.chain([text.len()]).collect();
        let starts = [0].into_iter().chain(ends.iter().map(|end| end + 1));
        let spaces = starts.zip(&ends).map(|(start, &end)| self.parse_space(&text[start..end]));
        (ends.len() > 1).then(|| spaces.collect())
    }

    /// The board for a [`View`](crate::View). `place` gives each space's, usually
    /// `Place::new(space, tokens)`, or `None` for a hole.
    pub fn grid<P: Into<Option<Place>>>(self, mut place: impl FnMut(Space) -> P) -> Grid {
        self.grid_of(&mut |space| place(space).into())
    }

    /// Not generic, so that it is compiled once for all games.
    #[inline(never)]
    fn grid_of(self, place: &mut dyn FnMut(Space) -> Option<Place>) -> Grid {
        let row = |rank| (0..self.files).map(|file| place(Space::new(file, rank))).collect();
        Grid::new(
            (0..self.files).map(|file| char::from(b'a' + file).to_string()).collect(),
            (1..=self.ranks).rev().map(|rank| rank.to_string()).collect(),
            (0..self.ranks).rev().map(row).collect(),
        )
    }
}
