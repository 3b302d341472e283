use crate::rules::{Phase, SoLongSucker};
use game_core::{Arrangement, Game, Place, Seat, Seats, Shape, Token, View, Zone, capitalize};

/// The place where a chip is put to start a pile.
pub(crate) const NEW_PILE: &str = "new";

pub(crate) fn name(seat: Seat) -> &'static str {
    SoLongSucker::INFO.seats[seat].name
}

pub(crate) fn names(seats: Seats) -> String {
    SoLongSucker::INFO.seat_names(seats)
}

/// The name at the start of a sentence.
pub(crate) fn title(seat: Seat) -> String {
    capitalize(name(seat))
}

pub(crate) fn letter(seat: Seat) -> &'static str {
    &name(seat)[..1]
}

pub(crate) fn token(chip: Seat) -> Token {
    Token::new(letter(chip), Shape::Chip).owned_by(chip)
}

/// Where a seat keeps its chips of one colour. The place of its own colour also stands for the seat.
pub(crate) fn hand_place(seat: Seat, chip: Seat) -> String {
    if chip == seat {
        format!("{}-hand", name(seat))
    } else {
        format!("{}-prisoners-{}", name(seat), letter(chip))
    }
}

pub(crate) fn pile_place(index: u8) -> String {
    format!("pile-{}", index + 1)
}

pub(crate) fn draw(game: &SoLongSucker) -> View {
    let piles = (0..).zip(game.piles.iter()).map(|(index, pile)| {
        Place::new(pile_place(index), pile.chips().map(token)).labelled((index + 1).to_string())
    });
    let piles = Zone::new("Piles", piles.chain([Place::new(NEW_PILE, [])]));
    let seats = Seats::first_n(game.seat_count());
    let view = seats.iter().fold(View::of(game).out(seats - game.alive), |view, seat| {
        view.zone(hand_zone(game, seat))
    });
    match status(game) {
        Some(status) => view.zone(piles).status(status),
        None => view.zone(piles),
    }
}

fn hand_zone(game: &SoLongSucker, seat: Seat) -> Zone {
    let place = |chip| {
        let chips = vec![token(chip); game.hand(seat).count(chip).into()];
        Place::new(hand_place(seat, chip), chips).labelled("").arranged(Arrangement::Spread)
    };
    let heading =
        if game.alive.contains(seat) { title(seat) } else { format!("{} (out)", title(seat)) };
    Zone::new(heading, [seat].into_iter().chain(game.prisoners(seat).iter()).map(place))
        .owned_by(seat)
}

fn status(game: &SoLongSucker) -> Option<String> {
    Some(match game.phase {
        Phase::Start => "Chance picks who starts.".to_owned(),
        Phase::Play(seat) => format!("{} to play a chip.", title(seat)),
        Phase::Next(seat, _) => format!("{} to say who moves next.", title(seat)),
        Phase::Capture(seat, index) => {
            format!("{} captures pile {}, and must kill one chip.", title(seat), index + 1)
        }
        Phase::Rescue(seat, _) => {
            format!("{} needs a rescue; waiting for {}.", title(seat), names(game.turn().seats()))
        }
        Phase::Over => return None,
    })
}
