use crate::sheet::{Bid, Sheet, number_in};
use game_core::{Board, Seat, Seats, Space, SpaceSet, options};

pub(crate) const FIELD: Board = Board::new(6, 5);
pub(crate) const MOST_PLAYERS: usize = 4;

options! {
    /// The options of Landgrab.
    pub struct LandgrabOptions {
        /// How many play.
        "players" => players: u8 = 3, range 2..=4;
    }
}

/// A position of Landgrab.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Landgrab {
    pub(crate) plots: [SpaceSet; MOST_PLAYERS],
    pub(crate) sheets: [Sheet; MOST_PLAYERS],
    pub(crate) for_sale: Option<Space>,
    pub(crate) options: LandgrabOptions,
}

/// A move of Landgrab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a plot up for sale.
    Sell(Space),
    /// A seat makes its sealed bid.
    Bid(Seat, Bid),
}

/// A group of plots scores its width times its height.
pub(crate) fn group_points(group: SpaceSet) -> i32 {
    let span = |line: fn(Space) -> u8| {
        let lines = group.iter().map(line);
        lines.clone().max().zip(lines.min()).map_or(0, |(last, first)| i32::from(last - first) + 1)
    };
    span(Space::file) * span(Space::rank)
}

impl Landgrab {
    pub(crate) fn new(options: LandgrabOptions) -> Self {
        Self { plots: [SpaceSet::EMPTY; _], sheets: [Sheet::new(); _], for_sale: None, options }
    }

    pub(crate) fn player_count(&self) -> usize {
        self.options.players.into()
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seats::first_n(self.player_count()).iter()
    }

    pub(crate) fn sheet(&self, seat: Seat) -> Sheet {
        self.sheets[seat]
    }

    pub(crate) fn owner(&self, plot: Space) -> Option<Seat> {
        self.players().find(|seat| self.plots[*seat].contains(plot))
    }

    pub(crate) fn unsold(&self) -> SpaceSet {
        self.plots.into_iter().fold(FIELD.all(), |unsold, owned| unsold - owned)
    }

    pub(crate) fn sales(&self) -> usize {
        FIELD.area() - self.unsold().len()
    }

    /// Who puts up the next plot, or has put up the present one.
    pub(crate) fn seller(&self) -> Seat {
        Seat::new(self.sales() % self.player_count())
    }

    pub(crate) fn yet_to_bid(&self) -> Seats {
        self.players().filter(|&seat| self.sheet(seat).sealed.is_none()).collect()
    }

    pub(crate) fn seal(&mut self, seat: Seat, bid: Bid) {
        self.sheets[seat].sealed = self.sheet(seat).target(bid);
    }

    pub(crate) fn amount_bid(&self, seat: Seat) -> u8 {
        self.sheet(seat).sealed.map_or(0, number_in)
    }

    /// Among equal bids, the first counting from the seller.
    pub(crate) fn highest_bidder(&self) -> Seat {
        let (mut seat, mut best) = (self.seller(), self.seller());
        for _ in 1..self.player_count() {
            seat = seat.next(self.player_count());
            if self.amount_bid(seat) > self.amount_bid(best) {
                best = seat;
            }
        }
        best
    }

    pub(crate) fn close_sale(&mut self) {
        if let Some(plot) = self.for_sale.take() {
            self.plots[self.highest_bidder().index()].insert(plot);
            self.sheets.iter_mut().for_each(Sheet::spend_bid);
        }
    }

    pub(crate) fn points(&self) -> Vec<i32> {
        self.players().map(|seat| self.plots[seat].groups().map(group_points).sum()).collect()
    }
}
