use crate::SEATS;
use crate::rules::{COUNTERS, Move, WaldsAuction};
use game_core::*;

fn counters(count: u8) -> String {
    format!("{count} counter{}", if count == 1 { "" } else { "s" })
}

/// A seat's wire of the abacus, its money, and where it stands in the auction.
fn wire(game: &WaldsAuction, seat: Seat) -> Zone {
    let name = SEATS[seat].name;
    let place = |label: &str, tokens| {
        Place::new(format!("{name}-{}", label.replace(' ', "-")), tokens).labelled(label)
    };
    let heap = |label, count: u8| {
        let counter = Token::new(&name[..1], Shape::Bean).owned_by(seat);
        place(label, vec![counter; count.into()]).arranged(Arrangement::Heap)
    };
    let bid = game.bid.filter(|bid| bid.0 == seat).map(|bid| i32::from(bid.1));
    let standing = match game.seller {
        Some(seller) if seller == seat => {
            place("bid", vec![]).labelled("sells").marked(Mark::Circled)
        }
        _ => place("bid", vec![])
            .with_amount(bid)
            .marked((!game.bidders.contains(seat)).then_some(Mark::Crossed)),
    };
    let money = place("money", vec![]).with_amount(game.balances()[seat]);
    let places = [
        heap("to go", game.left[seat]),
        heap("across", COUNTERS - game.left[seat]),
        money,
        standing,
    ];
    Zone::new(capitalize(name), places).owned_by(seat)
}

pub(crate) fn view(game: &WaldsAuction) -> View {
    let view = game.players().iter().fold(View::of(game), |view, seat| view.zone(wire(game, seat)));
    view.points(game.players().iter().map(|seat| game.balances()[seat])).status_in_play(
        game,
        || {
            let (mover, price) = (SEATS[game.mover], game.price());
            let kitty = game.kitty.map(|(payer, kitty)| {
                format!(" The kitty is {kitty}, from {}.", SEATS[payer].name)
            });
            let task = if game.is_buying() {
                format!("{} at {price}.", mover.does("move"))
            } else {
                format!("{} to bid.", capitalize(mover.name))
            };
            task + &kitty.unwrap_or_default()
        },
    )
}

pub(crate) fn describe(game: &WaldsAuction, mv: Move) -> Description {
    let seat = SEATS[game.mover];
    Description::new(match (mv, game.gainer_by_a_pass()) {
        (Move::Bid(price), _) => format!("{} {price}.", seat.does("bid")),
        (Move::Pass, None) => seat.does("pass") + ".",
        (Move::Pass, Some(gainer)) => format!(
            "{}. Nobody has bid, so {} moves one counter free.",
            seat.does("pass"),
            SEATS[gainer].name
        ),
        (Move::Cross(count), _) => {
            let (payee, cost) = (
                game.seller.map_or("the kitty", |it| SEATS[it].name),
                u16::from(count) * game.price(),
            );
            format!("{} {}, and pays {payee} {cost}.", seat.does("move"), counters(count))
        }
    })
}

pub(crate) fn pick(game: &WaldsAuction, mv: Move) -> Pick {
    match mv {
        Move::Bid(price) => Pick::number(price.into(), format!("Bid {price}"))
            .answering("What do you bid for each counter?"),
        Move::Pass => Pick::button("pass", "Pass").answering("You cannot afford a higher bid."),
        Move::Cross(count) => {
            let label = format!("Move {count} for {}", u16::from(count) * game.price());
            Pick::number(count.into(), label).answering("How many counters do you move?")
        }
    }
}
