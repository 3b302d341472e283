use game_core::{Seat, Seats, options};

pub(crate) const COUNTERS: u8 = 24;

options! {
    /// The options of Wald's Auction.
    pub struct WaldsAuctionOptions {
        /// How many play.
        "players" => players: u8 = 3, range 3..=5;
        /// What each seat starts with.
        "money" => money: u8 = 40, range 10..=100, note "From 48 up, the first of three seats can buy a draw unless it is outbid.";
    }
}

/// A move of Wald's Auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Offers this price for each counter.
    Bid(u16),
    /// Leaves this auction.
    Pass,
    /// Moves so many counters, at the price that won.
    Cross(u8),
}

/// A position of Wald's Auction. Lists have a place for five seats, and 0 for those not in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WaldsAuction {
    /// The counters that each seat has yet to move.
    pub(crate) left: [u8; 5],
    pub(crate) money: [u16; 5],
    /// Who made the first payment, and how much it was.
    pub(crate) kitty: Option<(Seat, u16)>,
    pub(crate) seller: Option<Seat>,
    pub(crate) bid: Option<(Seat, u16)>,
    /// Those who are still in this auction.
    pub(crate) bidders: Seats,
    pub(crate) mover: Seat,
    pub(crate) options: WaldsAuctionOptions,
}

impl WaldsAuction {
    pub(crate) fn players(&self) -> Seats {
        Seats::first_n(self.options.players.into())
    }

    pub(crate) fn price(&self) -> u16 {
        self.bid.map_or(0, |bid| bid.1)
    }

    pub(crate) fn is_buying(&self) -> bool {
        self.bid.is_some_and(|bid| self.bidders == bid.0.into())
    }

    /// The most counters that the buyer can move.
    pub(crate) fn most(&self) -> u8 {
        (self.money[self.mover] / self.price()).min(self.left[self.mover].into()) as u8
    }

    pub(crate) fn may_pass(&self) -> bool {
        self.seller.is_some() || self.bid.is_some()
    }

    pub(crate) fn next(&self, seat: Seat) -> Seat {
        seat.next(self.options.players.into())
    }

    /// The seat that gets a counter free, if the mover's pass ends an auction without a bid.
    pub(crate) fn gainer_by_a_pass(&self) -> Option<Seat> {
        self.seller.filter(|_| self.bidders.len() == 1).map(|seller| self.next(seller))
    }

    pub(crate) fn make(&mut self, mv: Move) {
        let seat = self.mover;
        match (mv, self.gainer_by_a_pass()) {
            (Move::Bid(price), _) => self.bid = Some((seat, price)),
            (Move::Pass, None) => self.bidders = self.bidders.without(seat),
            (Move::Pass, Some(gainer)) => return self.cross(gainer, 1),
            (Move::Cross(count), _) => {
                let cost = u16::from(count) * self.price();
                self.money[seat] -= cost;
                match self.seller {
                    Some(seller) => self.money[seller] += cost,
                    None => self.kitty = Some((seat, cost)),
                }
                return self.cross(seat, count);
            }
        }
        let mut round = self.next(seat).round(self.options.players.into());
        self.mover = round.find(|&it| self.bidders.contains(it)).unwrap_or(seat);
    }

    /// Moves counters, and opens the next auction.
    fn cross(&mut self, seat: Seat, count: u8) {
        self.left[seat] -= count;
        (self.seller, self.bid, self.bidders) = (Some(seat), None, self.players().without(seat));
        self.mover = self.next(seat);
    }

    pub(crate) fn finisher(&self) -> Option<Seat> {
        self.seller.filter(|&seat| self.left[seat] == 0)
    }

    /// Each seat's money, after the last payments if the game is over.
    pub(crate) fn balances(&self) -> [i32; 5] {
        let mut money = self.money.map(i32::from);
        let Some((finisher, (payer, kitty))) = self.finisher().zip(self.kitty) else {
            return money;
        };
        let others = self.players().without(finisher);
        for seat in others.iter() {
            money[seat] -= i32::from(self.left[seat]);
            money[finisher] += i32::from(self.left[seat]);
        }
        let fewest = others.iter().map(|seat| self.left[seat]).min();
        let nearest = others.iter().filter(|&seat| Some(self.left[seat]) == fewest);
        let heirs: Seats = if payer == finisher { nearest.collect() } else { finisher.into() };
        let (kitty, count) = (i32::from(kitty), heirs.len() as i32);
        for (index, seat) in (0..).zip(heirs.iter()) {
            money[seat] += kitty / count + i32::from(index < kitty % count);
        }
        money
    }
}
