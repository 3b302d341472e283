//! The rules of Suit Yourself.

use game_core::{Game, GameExt, Seat};
use game_testkit::{after, at, refusal};
use std::collections::HashMap;
use suit_yourself::SuitYourself;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<SuitYourself>();
}

/// South's cards with best play.
fn best(game: &SuitYourself, known: &mut HashMap<SuitYourself, i32>) -> i32 {
    if let Some(cards) =
        game.outcome().map(|end| end.points().unwrap()[0]).or(known.get(game).copied())
    {
        return cards;
    }
    let results = game.legal_moves().into_iter().map(|mv| best(&game.after(mv), known));
    let cards = if game.turn() == Seat::FIRST.into() { results.max() } else { results.min() };
    *known.entry(game.clone()).or_insert(cards.unwrap())
}

#[test]
fn best_play_takes_27_of_the_reference_deal() {
    let suits = "hdddcsdcssdhschcdhcscssddccschddhsscsdsdhhhdhhhcshcc";
    let ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
    let card = |(index, suit): (usize, char)| {
        format!("deal-{}{suit} ", ranks[suits[..index].matches(suit).count()])
    };
    let deal: String = suits.char_indices().map(card).collect();
    assert_eq!(best(&after("", &deal), &mut HashMap::new()), 27);
}

#[test]
fn refusals_name_the_rule() {
    let game = |limit| {
        at::<SuitYourself>("", &format!("2s,3h,4h/5c,6d/7s,8h/9d,10c/Jd 21,21 south {limit}"))
    };
    assert_eq!(refusal(&game("-"), "take-aa"), "you must take 3 hearts");
    assert_eq!(refusal(&game("2"), "take-aac"), "the limit is 2 now");
    assert_eq!(
        refusal(&game("-"), "take-ab"),
        "you take one suit, and column b has 0 free in hearts"
    );
}
