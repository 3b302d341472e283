//! What a printed set has to cut out.

use game_session::protocol::printed_set::PrintedSet;

#[test]
fn a_set_has_the_pieces_that_its_rules_name() {
    for (game, options, pieces) in [
        ("cups", vec![], 80),
        ("cups", vec![("cups", "6")], 120),
        ("domino-bead-game", vec![], 30),
        ("elections", vec![], 48),
        ("high-deck-puzzle", vec![], 32),
        ("joust", vec![], 0),
        ("le-truc", vec![], 32),
        ("lines-of-action", vec![], 24),
        ("marry", vec![], 16),
        ("merlins-solitaire", vec![], 32),
        ("point", vec![], 64),
        ("so-long-sucker", vec![("players", "3")], 21),
        ("solitaire-dice", vec![], 5),
        ("suit-yourself", vec![], 52),
        ("three-musketeers", vec![], 25),
    ] {
        let kind = game_registry::find(game).unwrap();
        let set = PrintedSet::of(kind, &kind.set_up(&options, None).unwrap());
        assert_eq!(set.pieces.iter().map(|piece| piece.count).sum::<usize>(), pieces, "{game}");
    }
}

#[test]
fn a_supply_outlasts_random_play_and_is_the_same_for_all() {
    // The rules of Upstage give each side four men, of which random players place three.
    let kind = game_registry::find("upstage").unwrap();
    let set = PrintedSet::of(kind, &kind.start());
    assert_eq!(set.pieces.iter().map(|piece| piece.count).collect::<Vec<_>>(), [6, 6]);
}
