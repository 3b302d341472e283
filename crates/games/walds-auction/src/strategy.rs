//! One bid changes too little for a search among clever rivals to judge it. So the bot tries each
//! choice against many tables of plain bidders, each of whom keeps one habit to the end.

use crate::{Move, WaldsAuction};
use game_core::{Game, GameExt, Hints, Rng, Seat};

const TABLES: u64 = 150;

pub(crate) struct Strategy;

/// The buyer's score if it moves all that are left. 0 if it cannot pay for that.
fn score_of_finishing(game: &WaldsAuction) -> f32 {
    let all = Some(Move::Cross(game.most())).filter(|_| game.most() == game.left[game.mover]);
    all.and_then(|all| game.after(all).outcome())
        .map_or(0.0, |end| end.score(game.mover, game.seat_count()))
}

/// Whether a seat could finish and win, if it bought at this price.
fn could_win(game: &WaldsAuction, seat: Seat, price: u16) -> bool {
    let bought = || WaldsAuction {
        bid: Some((seat, price)),
        bidders: seat.into(),
        mover: seat,
        ..game.clone()
    };
    game.money[seat] >= price * u16::from(game.left[seat]) && score_of_finishing(&bought()) > 0.0
}

/// A way to play. A buyer is paid back by the next, so it buys one counter at a time until
/// finishing wins.
#[derive(Clone, Copy)]
struct Habit {
    /// The most that it usually bids.
    limit: u16,
    /// Whether it bids more in order to finish, or to stop a rival from finishing.
    is_alert: bool,
}

impl Habit {
    fn any(rng: &mut Rng) -> Self {
        Self { limit: 2 + rng.below(4) as u16, is_alert: rng.below(2) == 0 }
    }

    fn choose(self, game: &WaldsAuction) -> Move {
        let (seat, least) = (game.mover, game.price() + 1);
        if game.is_buying() {
            return Move::Cross(if score_of_finishing(game) > 0.0 { game.most() } else { 1 });
        }
        let is_urgent = || {
            could_win(game, seat, least)
                || game.bid.is_some_and(|(rival, price)| could_win(game, rival, price))
        };
        let bids = least <= self.limit || self.is_alert && is_urgent();
        if bids && least <= game.money[seat] { Move::Bid(least) } else { Move::Pass }
    }
}

/// The seat's score at one table of plain bidders, and a little for its money.
fn try_out(mut game: WaldsAuction, seat: Seat, rng: &mut Rng) -> f32 {
    // Those at one table soon agree on a going price.
    let usual = Habit::any(rng);
    let mut habits = [(); 5].map(|()| if rng.below(3) > 0 { usual } else { Habit::any(rng) });
    habits[seat] = Habit { limit: 4, is_alert: true };
    loop {
        if let Some(end) = game.outcome() {
            return end.score(seat, game.seat_count()) + game.balances()[seat] as f32 / 200.0;
        }
        game.apply(habits[game.mover].choose(&game));
    }
}

impl Hints<WaldsAuction> for Strategy {
    fn candidates(&self, game: &WaldsAuction, seat: Seat, moves: &mut Vec<Move>) {
        if game.is_buying() {
            let counts = (1..=game.most())
                .filter(|it| [1, 2, 4, 7, 12, 18].contains(it) || *it == game.most());
            moves.extend(counts.map(Move::Cross));
        } else {
            moves.extend((game.price() + 1..=game.money[seat]).take(3).map(Move::Bid));
            moves.extend(game.may_pass().then_some(Move::Pass));
        }
    }

    fn plausible_move(
        &self,
        game: &WaldsAuction,
        _: Seat,
        rng: &mut Rng,
        _: &mut Vec<Move>,
    ) -> Option<Move> {
        Some(Habit::any(rng).choose(game))
    }

    fn playout_cost(&self) -> u32 {
        5
    }

    fn deliberate(&self, game: &WaldsAuction, seat: Seat, rng: &mut Rng) -> Option<Move> {
        let (seed, mut moves) = (rng.next_u64(), Vec::new());
        self.candidates(game, seat, &mut moves);
        let worth = |mv| -> f32 {
            (0..TABLES)
                .map(|table| try_out(game.after(mv), seat, &mut Rng::derive(seed, &[table])))
                .sum()
        };
        moves
            .into_iter()
            .map(|mv| (worth(mv), mv))
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|best| best.1)
    }
}
