use crate::rules::{GAME, LeTruc, Move, Phase};
use crate::tricks::{Trick, side, strength};
use game_core::cards::{Card, PlayingCard};
use game_core::*;
use std::cmp::Reverse;

/// A card of one's own has a place to itself, so that it can be picked.
fn hand_id(game: &LeTruc, owner: Seat, card: PlayingCard, viewer: Viewer) -> String {
    if viewer == owner.into() {
        card.to_string()
    } else {
        format!("{}-hand", game.seat_name(owner))
    }
}

fn spread(
    id: impl ToString,
    label: impl Into<String>,
    tokens: impl IntoIterator<Item = Token>,
) -> Place {
    Place::new(id, tokens).labelled(label).arranged(Arrangement::Spread)
}

fn hand(game: &LeTruc, owner: Seat, viewer: Viewer) -> Zone {
    let (name, mut cards) = (game.seat_name(owner), Vec::from_iter(game.hands[owner].iter()));
    cards.sort_by_key(|&card| Reverse(strength(card)));
    let places = match viewer == owner.into() && !cards.is_empty() {
        true => cards.iter().map(|card| spread(card, "", [card.token()])).collect(),
        false => vec![spread(format!("{name}-hand"), "", cards.iter().map(|_| Token::card_back()))],
    };
    let role = if owner == game.dealer { " (dealer)" } else { "" };
    Zone::new(capitalize(name) + role, places).owned_by(owner)
}

fn trick(game: &LeTruc, number: usize, trick: Option<Trick>) -> Place {
    let taker = trick.filter(|trick| trick.is_complete()).map(Trick::taker);
    let label = taker.map_or(format!("trick {number}"), |taker| {
        taker.map_or("spoiled", |seat| game.seat_name(seat)).into()
    });
    let cards = trick.into_iter().flat_map(Trick::plays).map(|(_, card)| card.token());
    spread(format!("trick-{number}"), label, cards)
}

fn side_name(game: &LeTruc, side: usize) -> String {
    game.info().seat_names(game.info().side_of(Seat::new(side)))
}

pub(crate) fn view(game: &LeTruc, viewer: Viewer) -> View {
    let tricks = (1..=3).map(|number| trick(game, number, game.tricks().nth(number - 1)));
    let last = spread("last-trick", "last hand", game.last_trick.iter().map(|card| card.token()));
    let tricks = Zone::new("Tricks", tricks.chain((!game.last_trick.is_empty()).then_some(last)));
    let amount = |id: String, label: &str, amount: u8| {
        Place::new(id, []).labelled(label).with_amount(i32::from(amount))
    };
    let scores = Seat::BOTH.map(|seat| {
        let name = game.seat_name(seat);
        amount(format!("{name}-score"), name, game.scores[seat])
    });
    let scores = Zone::new(
        format!("Game to {GAME}"),
        scores.into_iter().chain([amount("worth".into(), "at stake", game.worth)]),
    );
    let view = game.everyone().fold(View::of(game).zone(scores).zone(tricks), |view, owner| {
        view.zone(hand(game, owner, viewer))
    });
    view.points(game.everyone().map(|seat| game.games[side(seat)].into())).status_in_play(
        game,
        || {
            let speaker = capitalize(game.seat_name(game.speaker()));
            match game.phase {
                Phase::Dealing => "The cards are being dealt.".into(),
                Phase::Dealt => format!("{speaker} may ask for a new deal."),
                Phase::Redeal => format!("{speaker} is asked for a new deal."),
                Phase::Raise | Phase::Remainder => {
                    format!("{speaker} must play for {}, or fold.", game.offered_worth())
                }
                Phase::Playing | Phase::Accepted => {
                    format!("{speaker} to play. The cards rank 7 8 A K Q J 10 9.")
                }
            }
        },
    )
}

/// What a side gets for the hand.
fn scoring(game: &LeTruc, side: usize) -> String {
    let prize = if game.scores[side] + game.worth >= GAME {
        "the game".into()
    } else {
        game.worth.to_string()
    };
    format!(" That is {prize} for {}.", side_name(game, side))
}

fn playing(game: &LeTruc, card: PlayingCard, viewer: Viewer) -> Description {
    let (player, number, mut after) =
        (game.player(), game.played.len() / game.seat_count(), game.clone());
    let is_last = after.lay(card);
    let mut words = format!("{} {}.", game.seats()[player].does("play"), card.words());
    match after.tricks().nth(number).filter(|trick| trick.is_complete()).map(Trick::taker) {
        Some(Some(taker)) => words += &format!(" {} the trick.", game.seats()[taker].does("take")),
        Some(None) => words += " The trick is spoiled.",
        None => {}
    }
    if is_last {
        words +=
            &after.winner_of_hand().map_or(" The hand is void.".into(), |side| scoring(game, side));
    }
    // No hidden card comes to light but this one, so the views can say what moves.
    let mut description = Description::new(words);
    description.transfers =
        Transfer::between(&game.view(viewer), &game.after(Move::Play(card)).view(viewer));
    description
}

pub(crate) fn describe(game: &LeTruc, mv: Move, viewer: Viewer) -> Description {
    let says = |verb, rest: &str| {
        Description::new(format!("{}{rest}", game.seats()[game.speaker()].does(verb)))
    };
    match mv {
        Move::Deal(card) => {
            let (seat, is_seen) = (game.receiver(), viewer == game.receiver().into());
            let words = format!(
                "{} {}.",
                game.seats()[seat].does("get"),
                if is_seen { card.words() } else { "a card".into() }
            );
            let summary = format!("{}.", game.seats()[game.dealer].does("deal"));
            Description::new(words)
                .adding(card.token_if(is_seen), hand_id(game, seat, card, viewer))
                .part_of(summary)
        }
        Move::Play(card) => playing(game, card, viewer),
        Move::Keep => says("keep", " the hand."),
        Move::Redeal => says("ask", " for a new deal."),
        Move::Refuse => says("refuse", " a new deal."),
        Move::Accept if game.phase == Phase::Redeal => says("agree", " to a new deal."),
        Move::Accept => says("accept", &format!(". The hand is worth {}.", game.offered_worth())),
        Move::Raise => says("offer", &format!(" to play for {}.", game.raised_worth())),
        Move::Remainder => says("offer", " to stake the game on this hand."),
        Move::Fold => says("fold", &format!(".{}", scoring(game, side(game.player())))),
    }
}

pub(crate) fn pick(game: &LeTruc, mv: Move) -> Pick {
    let button = |label: &str| Pick::button(game.move_text(mv), label);
    match mv {
        Move::Play(card) | Move::Deal(card) => {
            Pick::place(card).answering("Which card do you play?")
        }
        Move::Keep => button("Keep").answering("Do you keep this hand?"),
        Move::Redeal => button("Ask for a new deal"),
        Move::Accept if game.phase == Phase::Redeal => {
            button("Deal again").answering("Do you agree to a new deal?")
        }
        Move::Refuse => button("Refuse"),
        Move::Accept => button(&format!("Play for {}", game.offered_worth()))
            .answering("Do you accept the offer?"),
        Move::Fold => button(&format!("Fold, and give up {}", game.worth)),
        Move::Raise => button(&format!("Raise to {}", game.raised_worth())),
        Move::Remainder => button("Stake the game"),
    }
}
