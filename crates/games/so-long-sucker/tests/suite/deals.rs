use crate::{GREEN, RED, position};
use game_core::{Game, GameExt, Ledger, Standing, Standing::*};
use so_long_sucker::SoLongSucker;

/// Red makes the offer to green, who accepts. Returns red's and green's standings after the moves.
fn standings(start: &str, terms: &str, moves: &str) -> [Standing; 2] {
    let (mut game, mut ledger) = (position(start), Ledger::default());
    let offers = ledger.possible_offers(&game, RED);
    ledger.propose(
        *offers
            .iter()
            .find(|offer| offer.to == GREEN && offer.terms.text(&SoLongSucker::INFO) == terms)
            .unwrap(),
    );
    ledger.accept::<SoLongSucker>(RED, GREEN).unwrap();
    for text in moves.split(' ') {
        let (before, mv) = (game.clone(), game.read_move(text).unwrap());
        game.apply(mv);
        ledger.observe(&before, mv, &game);
    }
    [0, 1].map(|index| ledger.pledges()[index].standing)
}

#[test]
fn a_chip_for_a_rescue_is_kept_by_two_gifts() {
    let start = "r/b/bb/y - b:play b";
    assert_eq!(standings(start, "chip-for-rescue", "g-gives-b-to-r"), [Open, Kept]);
    assert_eq!(
        standings(start, "chip-for-rescue", "g-gives-b-to-r b-on-new to-g r-gives-b-to-g"),
        [Kept, Kept]
    );
    assert_eq!(
        standings(start, "chip-for-rescue", "g-gives-b-to-r b-on-new to-g r-refuses"),
        [Broken, Kept]
    );
}

#[test]
fn the_betrayed_seat_is_released() {
    assert_eq!(standings("r/gb/b/y - g:play g", "chip-for-rescue", "g-on-new"), [Released, Broken]);
}

#[test]
fn killing_the_last_prisoner_breaks_a_promise_of_rescue() {
    assert_eq!(
        standings("rb/-/by/y - g:rescue:- bg", "rescue-pact", "r-kills-b"),
        [Broken, Released]
    );
    assert_eq!(standings("rbb/-/by/y - g:rescue:- bg", "rescue-pact", "r-kills-b"), [Open, Open]);
}

#[test]
fn a_truce_is_broken_only_by_sending_the_move_to_an_empty_hand() {
    assert_eq!(standings("r/-/b/y r r:next:1 r", "truce", "to-g"), [Broken, Released]);
    assert_eq!(standings("r/g/b/y r r:next:1 r", "truce", "to-g"), [Open, Open]);
    assert_eq!(standings("rr/-/b/y by r:play r", "truce", "r-on-1"), [Broken, Released]);
    assert_eq!(standings("r/g/-/x r r:next:1 r", "truce", "to-b"), [Kept, Kept]);
}

#[test]
fn an_alliance_ends_with_its_target_and_forbids_helping_it() {
    assert_eq!(standings("r/g/-/y r r:next:1 r", "alliance:blue", "to-b"), [Kept, Kept]);
    assert_eq!(standings("rb/g/b/y b r:play r", "alliance:blue", "b-on-1"), [Broken, Released]);
    assert_eq!(
        standings("rb/g/b/y b r:play r", "alliance:blue", "r-gives-b-to-b"),
        [Broken, Released]
    );
    assert_eq!(standings("rb/g/b/y b r:play r", "alliance:blue", "r-gives-b-to-y"), [Open, Open]);
}

#[test]
fn the_last_two_seats_have_no_deals() {
    assert_eq!(Ledger::default().possible_offers(&position("r/g/x/x - r:play r"), RED), []);
}

#[test]
fn a_promised_pass_binds_only_where_there_is_the_choice() {
    assert_eq!(standings("r/g/b/y r r:next:1 r", "pass-pact", "to-g"), [Kept, Open]);
    assert_eq!(standings("r/g/b/y r r:next:1 r", "pass-pact", "to-b"), [Broken, Released]);
    assert_eq!(standings("r/g/b/y gr r:next:1 r", "pass-pact", "to-b"), [Open, Open]);
    assert_eq!(
        standings("r/gb/b/y r r:next:1 r", "chip-for-pass", "g-gives-b-to-r to-g"),
        [Kept, Kept]
    );
    assert_eq!(standings("rb/g/b/y r r:next:1 r", "pass-for-chip", "r-gives-b-to-g"), [Kept, Open]);
}

#[test]
fn a_pass_is_kept_by_any_play_that_sends_the_move() {
    let start = "rrrr/gggg/bbbb/yyyy gby r:play r";
    assert_eq!(standings(start, "pass-pact", "r-on-1"), [Kept, Open]);
    let on_and_on = "r-on-1 g-on-new to-r r-on-new to-b";
    assert_eq!(standings(start, "pass-pact", on_and_on), [Kept, Kept]);
    assert_eq!(standings("rg/g/b/y g r:play r", "pass-pact", "g-on-1"), [Kept, Open]);
    assert_eq!(standings("rg/g/b/y bg r:play r", "pass-pact", "g-on-1"), [Kept, Open]);
    assert_eq!(standings(start, "pass-pact", "r-on-new"), [Open, Open]);
    assert_eq!(standings(start, "pass-pact", "r-on-new to-b"), [Broken, Released]);
}

#[test]
fn a_gift_to_an_empty_hand_is_a_rescue_even_before_it_is_asked_for() {
    assert_eq!(standings("rb/-/by/y - r:play r", "rescue-pact", "r-gives-b-to-g"), [Kept, Open]);
    assert_eq!(standings("rb/g/by/y - r:play r", "rescue-pact", "r-gives-b-to-g"), [Open, Open]);
}

#[test]
fn a_seat_that_owes_two_chips_may_give_them_in_either_order() {
    let both = "r-gives-b-to-y r-gives-b-to-g";
    assert_eq!(standings("rbb/g/b/y - r:play r", "rescue-for-chip", both), [Kept, Open]);
    let last = "r-gives-b-to-y";
    assert_eq!(standings("rb/g/b/y - r:play r", "rescue-for-chip", last), [Broken, Released]);
}

#[test]
fn a_capture_does_not_strand_an_empty_hand() {
    assert_eq!(standings("rg/-/b/y g r:play r", "truce", "g-on-1"), [Open, Open]);
    assert_eq!(standings("rg/-/b/y bg r:play r", "truce", "g-on-1"), [Open, Open]);
}
