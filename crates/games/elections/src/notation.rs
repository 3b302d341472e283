use crate::count::{BOARD, PLAYERS, owner};
use crate::rules::{DECK_SIZE, Elections, ElectionsOptions, Move, SEATS, seats};
use game_core::cards::{Card, PlayingCard};
use game_core::{
    MoveError, PositionError, Seat, Space, fields, list_text, parse_list, parts, require,
};

/// Reads `7h-c4`.
fn parse_lay(text: &str) -> Result<(PlayingCard, Space), MoveError> {
    let (card, space) = text
        .split_once('-')
        .ok_or(MoveError::unreadable("a card and its space are written like 7h-c4"))?;
    Ok((PlayingCard::parse(card)?, BOARD.parse_space(space)?))
}

pub(crate) fn parse_move(text: &str) -> Result<Move, MoveError> {
    match text.to_ascii_lowercase().strip_prefix("draw-") {
        Some(card) => PlayingCard::parse(card).map(Move::Draw),
        None => parse_lay(text).map(|(card, space)| Move::Lay(card, space)),
    }
}

pub(crate) fn position_text(game: &Elections) -> String {
    let down =
        BOARD.spaces().filter_map(|space| Some(format!("{}-{space}", game.frame.card(space)?)));
    format!("{} {}", list_text(down), game.hands.each_ref().map(list_text).join("/"))
}

pub(crate) fn parse_position(
    text: &str,
    options: ElectionsOptions,
) -> Result<Elections, PositionError> {
    let [down, hands] = fields(text, "<cards down> <four hands>")?;
    let mut game = Elections::new(options);
    for (card, space) in parse_list(down, parse_lay)? {
        check_unused(&game, card)?;
        require!(game.frame.card(space).is_none(), "{space} holds two cards");
        game.stock.remove(card);
        game.frame.lay(card, space);
    }
    for (seat, hand) in seats().zip(parts(hands, '/', PLAYERS, "hands")?) {
        for card in parse_list(hand, PlayingCard::parse)? {
            check_unused(&game, card)?;
            require!(
                !game.is_open() || owner(card) == seat,
                "{card} is in the row of another suit"
            );
            require!(!game.hands[seat].is_full(), "no hand has more than twelve cards");
            game.give(card, seat);
        }
    }
    require!(game.frame.taken.groups().count() <= 1, "the cards that are down must all be joined");
    check_counts(&game).map(|()| game)
}

fn check_unused(game: &Elections, card: PlayingCard) -> Result<(), PositionError> {
    require!(card.rank() != PlayingCard::KING, "the deck has no kings");
    require!(game.stock.contains(card), "{card} is there twice");
    Ok(())
}

fn check_counts(game: &Elections) -> Result<(), PositionError> {
    let (drawn, laid) = (game.drawn(), game.laid());
    let draw_may_be_pending = !game.is_open() && 4 * PLAYERS + laid <= DECK_SIZE;
    let fewest = if laid == 0 { 0 } else { game.due() - usize::from(draw_may_be_pending) };
    require!(
        (fewest..=game.due()).contains(&drawn),
        "with {laid} cards down, {drawn} cannot have been drawn"
    );
    let share = |count: usize, seat: Seat| (count + PLAYERS - 1 - seat.index()) / PLAYERS;
    for seat in seats() {
        let held = share(drawn, seat) - share(laid, seat);
        require!(game.hand(seat).len() == held, "{} must hold {held} cards", SEATS[seat].name);
    }
    Ok(())
}
