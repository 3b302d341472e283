use crate::notation::{LETTERS, SEATS, bid_text};
use crate::rules::{FIELD, Landgrab, Move, group_points};
use crate::sheet::{Bid, HOME, SHEET, number_in};
use game_core::{
    Description, Grid, Mark, Pick, Place, Seat, Shape, Space, Token, Viewer, Zone, capitalize,
};

fn name(seat: Seat) -> &'static str {
    SEATS[seat].name
}

fn box_id(seat: Seat, space: Space) -> String {
    format!("{}-{space}", name(seat))
}

/// Each group of plots is a district, with its points on its first plot.
pub(crate) fn field(game: &Landgrab) -> Grid {
    let groups: Vec<_> = game.plots.iter().flat_map(|plots| plots.groups()).collect();
    FIELD.grid(|plot| {
        let owner = game.owner(plot);
        let deed = owner.map(|owner| Token::new(LETTERS[owner], Shape::Disc).owned_by(owner));
        let group = (0..).zip(&groups).find(|(_, group)| group.contains(plot));
        let scored = group.filter(|(_, group)| group.len() > 1 && group.first() == Some(plot));
        Place::new(plot, deed)
            .owned_by(owner)
            .in_district(group.map(|(number, _)| number))
            .with_amount(scored.map(|(_, &group)| group_points(group)))
            .marked((game.for_sale == Some(plot)).then_some(Mark::Circled))
    })
}

/// Only its own seat sees which box is bid.
pub(crate) fn sheet(game: &Landgrab, seat: Seat, viewer: Viewer) -> Zone {
    let sheet = game.sheet(seat);
    let pawn = Token::new(LETTERS[seat].to_uppercase(), Shape::Disc).owned_by(seat);
    let boxes = SHEET.grid(|space| {
        let place =
            Place::new(box_id(seat, space), (space == sheet.standing).then(|| pawn.clone()))
                .labelled("");
        let number = (space != HOME).then(|| number_in(space).into());
        if space == sheet.standing {
            place
        } else if !sheet.unused.contains(space) {
            place.with_amount(number).marked(Mark::Crossed)
        } else {
            let is_own_bid = viewer == seat.into() && sheet.sealed == Some(space);
            place.with_amount(number).marked(is_own_bid.then_some(Mark::Circled))
        }
    });
    let title = capitalize(name(seat)) + if sheet.sealed.is_some() { " has bid" } else { "" };
    Zone::of_grid(title, boxes).owned_by(seat)
}

/// A legal bid as words such as "8, going up".
fn bid_in_words(game: &Landgrab, seat: Seat, bid: Bid) -> String {
    let target = game.sheet(seat).target(bid).unwrap_or(HOME);
    let way = match bid {
        Bid::Arrow(_) => format!("going {}", bid_text(bid)),
        Bid::Jump(space) => format!("jumping to {space}"),
    };
    format!("{}, {way}", number_in(target))
}

pub(crate) fn describe(game: &Landgrab, mv: Move, viewer: Viewer) -> Description {
    let does = |seat: Seat, verb| SEATS[seat].does(verb);
    Description::new(match mv {
        Move::Sell(plot) => format!("{} {plot} up for sale.", does(game.seller(), "put")),
        Move::Bid(seat, bid) if viewer == seat.into() => {
            format!("{} {}.", does(seat, "bid"), bid_in_words(game, seat, bid))
        }
        Move::Bid(seat, _) => format!("{} in secret.", does(seat, "bid")),
    })
}

/// The result of a sale in which all have bid.
pub(crate) fn sale_in_words(game: &Landgrab, plot: Space) -> String {
    let bids: Vec<String> =
        game.players().map(|seat| format!("{} {}", name(seat), game.amount_bid(seat))).collect();
    let winner = game.highest_bidder();
    let tied = game
        .players()
        .any(|seat| seat != winner && game.amount_bid(seat) == game.amount_bid(winner));
    let why = if tied {
        format!(", as the first of the equal bidders from {}", name(game.seller()))
    } else {
        String::new()
    };
    format!("The bids are {}. {} {plot}{why}.", bids.join(", "), SEATS[winner].does("take"))
}

pub(crate) fn pick(game: &Landgrab, mv: Move) -> Pick {
    match mv {
        Move::Sell(plot) => Pick::place(plot)
            .labelled(format!("Sell {plot}"))
            .answering("Which plot goes up for sale?"),
        Move::Bid(seat, bid) => {
            let target = game.sheet(seat).target(bid).unwrap_or(HOME);
            // Short, so that four fit side by side on a phone.
            Pick::button(bid_text(bid), format!("{}, {}", number_in(target), bid_text(bid)))
                .at(box_id(seat, target))
                .answering("Which number on your sheet do you bid?")
        }
    }
}
