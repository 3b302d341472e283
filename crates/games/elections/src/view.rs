use crate::count::{BOARD, Frame, blocks, columns, owner, rows};
use crate::rules::{Elections, SEATS, seats};
use game_core::cards::{Card, PlayingCard};
use game_core::{
    Arrangement, Description, Grid, Pick, Place, Seat, Space, Token, Total, Viewer, Zone,
    capitalize,
};

const STOCK: &str = "stock";

/// Each suit is printed in its seat's colour.
fn token(card: PlayingCard) -> Token {
    card.token().owned_by(owner(card)).with_ink(SEATS[owner(card)].color)
}

fn name(seat: Seat) -> &'static str {
    SEATS[seat].name
}

/// A hidden hand, or an open row without its first card.
fn hand_id(seat: Seat) -> String {
    format!("{}-hand", name(seat))
}

/// The first card of an open row.
fn next_id(seat: Seat) -> String {
    format!("{}-next", name(seat))
}

/// Each block is tinted for its leader, and the margins name the leaders of rows and columns.
pub(crate) fn frame(frame: &Frame) -> Grid {
    let total =
        |line| frame.winner(line).map_or(Total::default(), |(seat, votes)| Total::new(votes, seat));
    let grid = BOARD.grid(|space| {
        let (number, block) = (0..).zip(blocks()).find(|(_, block)| block.contains(space))?;
        let leader = frame.winner(block).map(|(seat, _)| seat);
        Some(Place::new(space, frame.card(space).map(token)).in_district(number).owned_by(leader))
    });
    grid.with_totals(columns().map(total), rows().map(total))
}

pub(crate) fn hands(game: &Elections, viewer: Viewer) -> Vec<Zone> {
    if game.is_open() {
        return seats().map(|seat| open_row(game, seat)).collect();
    }
    let face_down = |id, label, count| {
        Place::new(id, vec![Token::card_back(); count]).labelled(label).arranged(Arrangement::Heap)
    };
    let others = seats().filter(|&seat| viewer != seat.into());
    let others = others.map(|seat| face_down(hand_id(seat), name(seat), game.hand(seat).len()));
    let others =
        Zone::new("Face down", others.chain([face_down(STOCK.into(), STOCK, game.stock.len())]));
    let own = seats().find(|&seat| viewer == seat.into()).map(|seat| {
        let cards =
            game.hand(seat).iter().map(|&card| Place::new(card, [token(card)]).labelled(""));
        Zone::new("Your hand", cards).owned_by(seat)
    });
    own.into_iter().chain([others]).collect()
}

fn open_row(game: &Elections, seat: Seat) -> Zone {
    let mut cards = game.hand(seat).iter().copied().map(token);
    let next = Place::new(next_id(seat), cards.next()).labelled("next");
    let rest = Place::new(hand_id(seat), cards).labelled("then").arranged(Arrangement::Spread);
    Zone::new(capitalize(name(seat)), [next, rest]).owned_by(seat)
}

pub(crate) fn describe_draw(game: &Elections, card: PlayingCard, viewer: Viewer) -> Description {
    let seat = game.drawer();
    let seen = if game.sees(viewer, seat) { card.words() } else { "a card".into() };
    let words = Description::new(format!("{} {seen}.", SEATS[seat].does("draw")));
    let words = if game.laid() == 0 { words.part_of("The cards are dealt.") } else { words };
    if game.is_open() {
        words.adding(
            token(card),
            if game.hand(seat).is_empty() { next_id(seat) } else { hand_id(seat) },
        )
    } else if game.sees(viewer, seat) {
        words.moving(token(card), STOCK, card)
    } else {
        words.moving(Token::card_back(), STOCK, hand_id(seat))
    }
}

pub(crate) fn describe_lay(
    game: &Elections,
    card: PlayingCard,
    space: Space,
    viewer: Viewer,
) -> Description {
    let seat = game.mover();
    let words =
        Description::new(format!("{} {} on {space}.", SEATS[seat].does("lay"), card.words()));
    if game.is_open() {
        let words = words.moving(token(card), next_id(seat), space);
        let second = game.hand(seat).get(1).into_iter();
        second
            .fold(words, |words, &second| words.moving(token(second), hand_id(seat), next_id(seat)))
    } else if game.sees(viewer, seat) {
        words.moving(token(card), card, space)
    } else {
        words.moving(token(card), hand_id(seat), space)
    }
}

/// An open row leaves no card to choose.
pub(crate) fn picks(game: &Elections, card: PlayingCard, space: Space) -> Vec<Pick> {
    let which =
        Pick::place(card).labelled(capitalize(&card.words())).answering("Which card do you lay?");
    let whither = Pick::place(space).answering(format!("Where does {} go?", card.words()));
    if game.is_open() { vec![whither] } else { vec![which, whither] }
}
