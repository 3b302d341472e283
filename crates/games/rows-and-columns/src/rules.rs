use game_core::{Board, Direction, Outcome, Reason, Seat, Space, SpaceSet};
use std::cmp::Ordering;

pub(crate) const SIDE: u8 = 6;
pub(crate) const BOARD: Board = Board::new(SIDE, SIDE);
const DIAGONALS: Reason =
    Reason::new("diagonals", "the points are level, and the diagonals decide");

/// A position of Rows and Columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RowsAndColumns {
    /// The spaces that each seat has marked.
    pub(crate) marked: [SpaceSet; 2],
    /// The number on each space, and 0 on those that are unmarked.
    pub(crate) numbers: [u8; BOARD.area()],
    /// Where each seat stands, once its opponent has chosen that.
    pub(crate) standing: [Option<Space>; 2],
    pub(crate) mover: Seat,
}

/// A move of Rows and Columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chooses where the opponent starts.
    Start(Space),
    /// Goes to a space and marks it.
    Go(Space),
    /// The mover is stuck, and the opponent is not.
    Pass,
}

pub(crate) fn distance(from: Space, to: Space) -> u8 {
    from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank())
}

/// The seat that is ahead, given how far the first seat is.
pub(crate) fn leader(lead: i32) -> Option<Seat> {
    match lead.cmp(&0) {
        Ordering::Greater => Some(Seat::FIRST),
        Ordering::Less => Some(Seat::SECOND),
        Ordering::Equal => None,
    }
}

/// How many of these lines each seat leads.
fn lines_led(leads: impl Iterator<Item = i32> + Clone) -> [i32; 2] {
    Seat::BOTH.map(|seat| leads.clone().filter(|&lead| leader(lead) == Some(seat)).count() as i32)
}

impl RowsAndColumns {
    pub(crate) const EMPTY: Self = Self {
        marked: [SpaceSet::EMPTY; 2],
        numbers: [0; _],
        standing: [None; 2],
        mover: Seat::FIRST,
    };

    pub(crate) fn is_starting(&self) -> bool {
        self.standing.contains(&None)
    }

    pub(crate) fn unmarked(&self) -> SpaceSet {
        BOARD.all() - self.marked[0] - self.marked[1]
    }

    /// Whose number is on a space, and which it is.
    pub(crate) fn mark_on(&self, space: Space) -> Option<(Seat, u8)> {
        let owner = Seat::BOTH.into_iter().find(|seat| self.marked[*seat].contains(space))?;
        Some((owner, self.numbers[BOARD.index(space)]))
    }

    /// Writes a number, on which the seat then stands.
    pub(crate) fn mark(&mut self, seat: Seat, space: Space, number: u8) {
        self.marked[seat].insert(space);
        self.numbers[BOARD.index(space)] = number;
        self.standing[seat] = Some(space);
    }

    /// The number that the mover writes on going to a space.
    pub(crate) fn distance_to(&self, space: Space) -> u8 {
        self.standing[self.mover].map_or(0, |from| distance(from, space))
    }

    /// The unmarked spaces in line with the seat that have an even number of marks before them.
    pub(crate) fn reach(&self, seat: Seat) -> SpaceSet {
        let (unmarked, mut reached) = (self.unmarked(), SpaceSet::EMPTY);
        let Some(from) = self.standing[seat] else { return reached };
        for direction in Direction::ORTHOGONAL {
            let mut passed = 0;
            for space in BOARD.ray(from, direction) {
                if !unmarked.contains(space) {
                    passed += 1;
                } else if passed % 2 == 0 {
                    reached.insert(space);
                }
            }
        }
        reached
    }

    /// The first seat's numbers on a line less the second's. `space` gives the line's spaces.
    fn lead(&self, space: impl Fn(u8) -> Space) -> i32 {
        let marks = (0..SIDE).filter_map(|step| self.mark_on(space(step)));
        marks
            .map(
                |(owner, number)| {
                    if owner == Seat::FIRST { i32::from(number) } else { -i32::from(number) }
                },
            )
            .sum()
    }

    pub(crate) fn column_leads(&self) -> [i32; SIDE as usize] {
        std::array::from_fn(|file| self.lead(|rank| Space::new(file as u8, rank)))
    }

    pub(crate) fn row_leads(&self) -> [i32; SIDE as usize] {
        std::array::from_fn(|rank| self.lead(|file| Space::new(file, rank as u8)))
    }

    pub(crate) fn points(&self) -> [i32; 2] {
        lines_led(self.column_leads().into_iter().chain(self.row_leads()))
    }

    pub(crate) fn final_count(&self) -> Outcome {
        let points = self.points();
        if points[0] != points[1] {
            return Outcome::most_points(&points);
        }
        let rising = self.lead(|step| Space::new(step, step));
        let falling = self.lead(|step| Space::new(step, SIDE - 1 - step));
        let diagonals = lines_led([rising, falling].into_iter());
        Outcome::highest(&diagonals, DIAGONALS, Reason::EQUAL_POINTS).with_points(&points)
    }
}
