use game_core::Seat;

/// Pieces on one square: a bit for each one's seat, from the top, under a bit that marks the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stack(u32);

impl Stack {
    pub(crate) const EMPTY: Self = Self(1);

    pub(crate) fn height(self) -> u32 {
        self.0.ilog2()
    }

    pub(crate) fn top(self) -> Option<Seat> {
        (self != Self::EMPTY).then(|| Seat::new(self.0 as usize & 1))
    }

    pub(crate) fn without_top(self) -> Self {
        Self((self.0 >> 1).max(1))
    }

    pub(crate) fn with_top(self, seat: Seat) -> Self {
        Self(self.0 << 1 | seat.index() as u32)
    }

    pub(crate) fn with_bottom(self, seat: Seat) -> Self {
        Self(self.0 + ((1 + seat.index() as u32) << self.height()))
    }

    pub(crate) fn is_king(self) -> bool {
        self.height() > 1 && self.top() == self.without_top().top()
    }

    /// Bottom first.
    pub(crate) fn pieces(self) -> impl Iterator<Item = Seat> {
        (0..self.height()).rev().map(move |depth| Seat::new((self.0 >> depth) as usize & 1))
    }
}
