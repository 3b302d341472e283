//! The rules of Le Truc.

use game_core::{Game, Hints, Rng, Seat};
use game_testkit::{after, at, mean_length, refusal};
use le_truc::{LeTruc, Move};

/// South holds 7s, As and 9s, and north 7h, Ah and 9h.
const LEVEL: &str = "deal-7s deal-7h deal-As deal-Ah deal-9s deal-9h keep";

fn scores(options: &str, moves: &str) -> String {
    let text = after::<LeTruc>(options, &format!("{LEVEL} {moves}")).position_text();
    text.split(' ').skip(7).collect::<Vec<_>>().join(" ")
}

#[test]
fn keeps_the_laws() {
    game_testkit::check::<LeTruc>();
}

#[test]
fn random_games_are_as_long_as_expected() {
    assert!((108.0..132.0).contains(&mean_length(&after::<LeTruc>("", ""), 400)));
    assert!((160.0..200.0).contains(&mean_length(&after::<LeTruc>("players=4", ""), 400)));
}

#[test]
fn a_spoiled_trick_goes_to_the_first_side_that_takes_one() {
    assert_eq!(scores("", "9s 9h As 7h"), "0,1 0,0");
    assert_eq!(scores("", "7s Ah As 7h 9h 9s"), "1,0 0,0");
    assert_eq!(scores("", "7s 7h As Ah 9s 9h"), "0,0 0,0");
}

#[test]
fn a_fold_gives_up_the_worth_before_the_offer() {
    let raises = "raise accept 7s raise accept 7h raise accept As raise fold";
    assert_eq!(scores("", raises), "0,8 0,0");
    assert_eq!(scores("raises=add-two", raises), "0,6 0,0");
    assert_eq!(scores("", "remainder accept 9s 9h As 7h"), "0,0 0,1");
}

#[test]
fn refusals_name_the_rule() {
    let refused = |moves, text| refusal(&after::<LeTruc>("", &format!("{LEVEL} {moves}")), text);
    assert_eq!(refused("", "7h"), "you do not hold that card");
    assert_eq!(refused("raise", "raise"), "answer the offer with `accept` or `fold`");
    assert_eq!(
        refused("raise accept", "raise"),
        "your offer was accepted, so you must play a card"
    );
    assert_eq!(
        refused("remainder accept 7s", "raise"),
        "this hand is already worth the game to you"
    );
}

#[test]
fn the_bot_bluffs_sometimes() {
    let game: LeTruc = at("", "9s,9h,10d/7c,8c,Ac/-/- -/-/-/- - - north playing 1 0,0 0,0");
    let raises = |&seed: &u64| {
        LeTruc::hints().deliberate(&game, Seat::FIRST, &mut Rng::new(seed)) == Some(Move::Raise)
    };
    assert!((3..30).contains(&(0..100).filter(raises).count()));
}
