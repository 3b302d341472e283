use crate::{Move, WaldsAuction};
use game_core::{Game, GameExt, Hints, Rng, Seat};

pub(crate) struct Strategy;

/// Moving all that are left, if the buyer can pay for that and then wins.
fn winning_finish(game: &WaldsAuction) -> Option<Move> {
    let all = Some(Move::Cross(game.most())).filter(|_| game.most() == game.left[game.mover])?;
    game.after(all).outcome()?.winners().contains(game.mover).then_some(all)
}

/// Whether a seat could finish and win, if it bought at this price.
fn could_win(game: &WaldsAuction, seat: Seat, price: u16) -> bool {
    let bought = || WaldsAuction {
        bid: Some((seat, price)),
        bidders: seat.into(),
        mover: seat,
        ..game.clone()
    };
    game.money[seat] >= price * u16::from(game.left[seat]) && winning_finish(&bought()).is_some()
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

    /// It buys cheaply and little, and bids on only to finish or to stop a rival from finishing.
    fn plausible_move(
        &self,
        game: &WaldsAuction,
        seat: Seat,
        rng: &mut Rng,
        _: &mut Vec<Move>,
    ) -> Option<Move> {
        if game.is_buying() {
            return winning_finish(game).or(Some(Move::Cross(1)));
        }
        let bid = game.price() + 1;
        let is_wanted = usize::from(bid) <= 2 + rng.below(3)
            || could_win(game, seat, bid)
            || game.bid.is_some_and(|(rival, price)| could_win(game, rival, price));
        Some(if bid <= game.money[seat] && is_wanted { Move::Bid(bid) } else { Move::Pass })
    }
}
