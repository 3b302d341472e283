//! Wald's Auction, by Wald Amberstone: the right to move is sold again and again. `RULES.md` has the
//! rules.

mod info;
mod rules;
mod strategy;
mod view;

pub use rules::{Move, WaldsAuction, WaldsAuctionOptions};

use game_core::*;
use info::SEATS;
use rules::COUNTERS;

game_registry::register_game!(WaldsAuction, "walds-auction");
position_fields!(WaldsAuction: left, money, kitty, seller, bid, bidders, mover);

impl WaldsAuction {
    fn all_money(&self) -> u16 {
        u16::from(self.options.money) * u16::from(self.options.players)
    }
}

impl Game for WaldsAuction {
    type Move = Move;
    type Options = WaldsAuctionOptions;
    const INFO: Info = info::INFO;

    fn start(options: WaldsAuctionOptions) -> Self {
        let bidders = Seats::first_n(options.players.into());
        let each =
            |amount: u8| std::array::from_fn(|seat| if seat < bidders.len() { amount } else { 0 });
        let (left, money) = (each(COUNTERS), each(options.money).map(u16::from));
        Self {
            left,
            money,
            kitty: None,
            seller: None,
            bid: None,
            bidders,
            mover: Seat::FIRST,
            options,
        }
    }

    fn options(&self) -> WaldsAuctionOptions {
        self.options
    }

    fn seat_count(&self) -> usize {
        self.options.players.into()
    }

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        if self.is_buying() {
            moves.extend((1..=self.most()).map(Move::Cross));
        } else {
            moves.extend((self.price() + 1..=self.money[self.mover]).map(Move::Bid));
            moves.extend(self.may_pass().then_some(Move::Pass));
        }
    }

    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.finisher().map(|_| Outcome::most_points(&self.balances()[..self.seat_count()]))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let (price, money, left) = (self.price(), self.money[self.mover], self.left[self.mover]);
        match mv {
            Move::Cross(count) => {
                require!(self.is_buying(), "the auction is not over");
                require!((1..=left).contains(&count), "you move from 1 to {left} counters");
                require!(
                    count <= self.most(),
                    "at {price} each, you can pay for only {}",
                    self.most()
                );
            }
            _ if self.is_buying() => {
                return Err(MoveError::illegal("you have won the auction, and must move"));
            }
            Move::Bid(bid) => {
                require!(bid > price, "a bid must be more than {price}");
                require!(bid <= money, "you have only {money}");
            }
            Move::Pass => {
                require!(self.may_pass(), "the first auction must be opened with a bid");
            }
        }
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Bid(price) => format!("bid-{price}"),
            Move::Pass => "pass".into(),
            Move::Cross(count) => format!("move-{count}"),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match text.to_ascii_lowercase().split_once('-') {
            Some(("bid", price)) => Ok(Move::Bid(number(price, 1..=self.all_money(), "a bid")?)),
            Some(("move", count)) => Ok(Move::Cross(number(count, 1..=COUNTERS, "the counters")?)),
            _ if text.eq_ignore_ascii_case("pass") => Ok(Move::Pass),
            _ => Err(MoveError::unreadable("a move is written like bid-3, pass or move-7")),
        }
    }

    fn position_text(&self) -> String {
        self.fields_text()
    }

    fn parse_position(text: &str, options: WaldsAuctionOptions) -> Result<Self, PositionError> {
        let game = Self::from_fields(text, options)?;
        let (players, kitty) = (game.players(), game.kitty.map_or(0, |kitty| kitty.1));
        let named =
            [game.kitty.map(|it| it.0), game.bid.map(|it| it.0), game.seller].into_iter().flatten();
        require!(
            ((named.collect::<Seats>() | game.bidders) - players).is_empty(),
            "a seat is not in play"
        );
        for seat in Seats::first_n(SEATS.len()).iter() {
            let left = if players.contains(seat) {
                u8::from(game.seller != Some(seat))..=COUNTERS
            } else {
                0..=0
            };
            require!(
                left.contains(&game.left[seat]),
                "{} cannot have {} counters left",
                SEATS[seat].name,
                game.left[seat]
            );
        }
        let held: u32 = players.iter().map(|seat| u32::from(game.money[seat])).sum();
        let is_whole = held + u32::from(kitty) == game.all_money().into()
            && game.money[players.len()..].iter().all(|&it| it == 0);
        require!(is_whole, "the money and the kitty must add up to {}", game.all_money());
        require!(game.kitty.is_some() == game.seller.is_some(), "the first move pays the kitty");
        require!(game.bidders.contains(game.mover), "the seat to move must be among the bidders");
        require!(
            game.seller.is_none_or(|it| !game.bidders.contains(it)),
            "the seller does not bid"
        );
        let is_sound = |(seat, price): (Seat, u16)| {
            (1..=game.money[seat]).contains(&price)
                && game.bidders.contains(seat)
                && (seat == game.mover) == game.is_buying()
        };
        require!(game.bid.is_none_or(is_sound), "that bid cannot stand");
        require!(
            game.may_pass() || game.money[game.mover] > 0,
            "the first seat must be able to bid"
        );
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        view::view(self)
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        view::describe(self, mv)
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        vec![view::pick(self, mv)]
    }

    fn vocabulary(options: WaldsAuctionOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(1..=Self::start(options).all_money()).and(["pass"]).with_fixed_picks())
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        let sum = |seen: &mut Observation, sum: u16| {
            seen.amount(sum / 8, 0..=63);
            seen.amount(sum % 8, 0..=7);
        };
        for other in seat.round(self.seat_count()) {
            seen.amount(self.left[other], 0..=COUNTERS.into());
            sum(seen, self.money[other]);
            let roles =
                [Some(self.mover), self.seller, self.bid.map(|it| it.0), self.kitty.map(|it| it.0)];
            roles.into_iter().for_each(|role| seen.flag(role == Some(other)));
            seen.flag(self.bidders.contains(other));
        }
        sum(seen, self.price());
        sum(seen, self.kitty.map_or(0, |kitty| kitty.1));
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
