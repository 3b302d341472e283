//! The rules of Wald's Auction.

use game_core::{Game, GameExt};
use game_testkit::{after, mean_length, refusal};
use walds_auction::WaldsAuction;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<WaldsAuction>();
}

#[test]
fn the_figures_are_as_expected() {
    let game: WaldsAuction = after("", "");
    assert_eq!([1, 2, 3, 4].map(|depth| game.perft(depth)), [40, 820, 11_480, 122_732]);
    assert!((205.0..235.0).contains(&mean_length(&game, 300)));
}

#[test]
fn whoever_paid_the_kitty_does_not_get_it_back() {
    let end = after::<WaldsAuction>("", "bid-1 pass pass move-24").outcome().unwrap();
    assert_eq!(end.points(), Some(&[64, 28, 28][..]));
    assert!(
        after::<WaldsAuction>("money=100", "bid-2 pass pass move-24").outcome().unwrap().is_draw(3)
    );
}

#[test]
fn refusals_name_the_rule() {
    let refused = |moves, text| refusal(&after::<WaldsAuction>("", moves), text);
    assert_eq!(refused("", "pass"), "the first auction must be opened with a bid");
    assert_eq!(refused("bid-3", "bid-3"), "a bid must be more than 3");
    assert_eq!(refused("bid-3 pass pass", "move-14"), "at 3 each, you can pay for only 13");
}
