//! A seat's sheet of numbers, from which it bids.

use game_core::{Board, Direction, Space, SpaceSet};

pub(crate) const SHEET: Board = Board::new(6, 6);
/// Where everyone starts. It has no number.
pub(crate) const HOME: Space = Space::new(2, 2);

/// The numbers as they are printed, top row first.
const NUMBERS: [[u8; 6]; 6] = [
    [8, 1, 6, 9, 1, 2],
    [4, 8, 5, 4, 9, 3],
    [8, 6, 3, 2, 3, 7],
    [1, 9, 0, 5, 4, 6],
    [4, 1, 8, 3, 6, 7],
    [5, 7, 2, 7, 9, 2],
];

pub(crate) fn number_in(space: Space) -> u8 {
    NUMBERS[NUMBERS.len() - 1 - usize::from(space.rank())][usize::from(space.file())]
}

/// A bid as its maker gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bid {
    /// The nearest unused number in this direction.
    Arrow(Direction),
    /// Any unused number, for a seat that has no arrow left.
    Jump(Space),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sheet {
    pub(crate) standing: Space,
    pub(crate) unused: SpaceSet,
    /// The box that the seat has bid in secret.
    pub(crate) sealed: Option<Space>,
}

impl Sheet {
    pub(crate) fn new() -> Self {
        Self { standing: HOME, unused: SHEET.all() - HOME.into(), sealed: None }
    }

    pub(crate) fn used(self) -> SpaceSet {
        Self::new().unused - self.unused
    }

    fn nearest_unused(self, direction: Direction) -> Option<Space> {
        SHEET.ray(self.standing, direction).find(|&space| self.unused.contains(space))
    }

    pub(crate) fn has_arrow(self) -> bool {
        !(SpaceSet::cross(self.standing) & self.unused).is_empty()
    }

    /// The legal bids, each with the box that it leads to.
    pub(crate) fn bids(self) -> impl Iterator<Item = (Bid, Space)> + Clone {
        let arrow = move |direction| Some((Bid::Arrow(direction), self.nearest_unused(direction)?));
        let jumps = if self.has_arrow() { SpaceSet::EMPTY } else { self.unused };
        Direction::ORTHOGONAL
            .into_iter()
            .filter_map(arrow)
            .chain(jumps.iter().map(|space| (Bid::Jump(space), space)))
    }

    /// The box that a bid leads to, if the bid is legal.
    pub(crate) fn target(self, bid: Bid) -> Option<Space> {
        self.bids().find(|&(legal, _)| legal == bid).map(|(_, space)| space)
    }

    /// Moves to the box that was bid, and uses it up.
    pub(crate) fn spend_bid(&mut self) {
        if let Some(space) = self.sealed.take() {
            self.unused.remove(space);
            self.standing = space;
        }
    }
}
