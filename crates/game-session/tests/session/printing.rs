//! What a printed set has to cut out.

use game_session::protocol::printed_set::PrintedSet;

#[test]
fn a_set_has_the_pieces_that_its_rules_name() {
    for (game, options, pieces) in [
        ("cups", vec![], 80),
        ("cups", vec![("cups", "6")], 120),
        ("domino-bead-game", vec![], 42),
        ("elections", vec![], 48),
        ("high-deck-puzzle", vec![], 32),
        ("joust", vec![], 0),
        ("le-truc", vec![], 32),
        ("lines-of-action", vec![], 24),
        ("marry", vec![], 16),
        ("merlins-solitaire", vec![], 32),
        ("point", vec![], 36),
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
