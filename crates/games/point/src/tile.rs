use crate::SEATS;
use game_core::Direction;

/// A tile: the index of its colour among the seats', and a bit for each arrow, clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub(crate) color: u8,
    pub(crate) arrows: u8,
}

impl Tile {
    /// Every colour with every set of arrows.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..4).flat_map(|color| (1..16).map(move |arrows| Self { color, arrows }))
    }

    pub(crate) fn turned(self) -> Self {
        Self { arrows: (self.arrows << 1 | self.arrows >> 3) & 15, ..self }
    }

    /// How it can lie. Some of the four may look alike.
    pub(crate) fn turnings(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |tile| Some(tile.turned())).take(4)
    }

    pub(crate) fn points(self, way: Direction) -> bool {
        self.arrows >> (way as usize / 2) & 1 == 1
    }

    pub(crate) fn worth(self) -> u8 {
        5 - self.arrows.count_ones() as u8
    }

    /// How many of its colour and shape a set has.
    pub(crate) fn copies(self, has_four_arrows: bool) -> usize {
        match (self.arrows.count_ones(), has_four_arrows) {
            (2, true) => 2,
            (4, false) => 0,
            _ => 4,
        }
    }

    pub(crate) fn color_name(self) -> &'static str {
        SEATS[usize::from(self.color)].name
    }

    /// As in `new`.
    pub(crate) fn arrows_text(self) -> String {
        Direction::ORTHOGONAL
            .into_iter()
            .filter(|&way| self.points(way))
            .map(Direction::code)
            .collect()
    }

    /// As a position's text has it: `rnew`.
    pub(crate) fn text(self) -> String {
        format!("{:.1}{}", self.color_name(), self.arrows_text())
    }
}
