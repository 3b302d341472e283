use game_core::Seat;

/// The most pieces that stay in a stack.
pub(crate) const TALLEST: u8 = 5;

/// Up to seven pieces, as a bit each for the owner, with the top lowest and a 1 beneath the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stack(pub(crate) u8);

impl Stack {
    pub(crate) const EMPTY: Self = Self(1);

    #[inline]
    pub(crate) fn single(owner: Seat) -> Self {
        Self(2 | owner.index() as u8)
    }

    #[inline]
    pub(crate) fn height(self) -> u8 {
        (self.0 | 1).ilog2() as u8
    }

    /// Whose stack it is.
    #[inline]
    pub(crate) fn top(self) -> Option<Seat> {
        (self != Self::EMPTY).then(|| Seat::new(usize::from(self.0 & 1)))
    }

    /// Whose piece lies lowest, in a stack that is not empty.
    #[inline]
    pub(crate) fn bottom(self) -> Seat {
        Seat::new(usize::from(self.0 << 1 >> self.height() & 1))
    }

    /// The pieces' owners, top first.
    #[inline]
    pub(crate) fn pieces(self) -> impl DoubleEndedIterator<Item = Seat> {
        (0..self.height()).map(move |depth| Seat::new(usize::from(self.0 >> depth & 1)))
    }

    /// How many of the pieces are the seat's.
    #[inline]
    pub(crate) fn count(self, seat: Seat) -> u8 {
        let second = self.0.count_ones() as u8 - 1;
        if seat == Seat::SECOND { second } else { self.height() - second }
    }

    /// The top `count` pieces, and the rest.
    #[inline]
    pub(crate) fn split(self, count: u8) -> (Self, Self) {
        (Self(self.0 & ((1 << count) - 1) | 1 << count), Self(self.0 >> count))
    }

    /// The stack with `arrivals` on top, and the pieces that it sheds from its bottom.
    #[inline]
    pub(crate) fn receive(self, arrivals: Self) -> (Self, Self) {
        let count = arrivals.height();
        let (kept, shed) = self.split(self.height().min(TALLEST - count));
        (Self(kept.0 << count | arrivals.0 ^ 1 << count), shed)
    }
}
