//! What holds for every game in the catalog.

use game_core::{Rng, Viewer};
use game_registry::{AnyGame, GameKind, games};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn names() -> Vec<&'static str> {
    games().iter().map(|kind| kind.info().name).collect()
}

/// The position after some random moves, and a legal move there unless the game is over.
fn after_random_moves(kind: &GameKind, seed: u64, plies: usize) -> (AnyGame, String) {
    let (mut game, mut rng) = (kind.start(), Rng::new(seed));
    for _ in 0..plies {
        if let Some(mv) = game.random_next(&mut rng) {
            game.play(&mv).unwrap();
        }
    }
    let next = game.random_next(&mut rng).map(|mv| game.move_text(&mv).unwrap());
    (game, next.unwrap_or_default())
}

#[test]
fn every_game_folder_is_registered() {
    let folders =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/games")).unwrap();
    let folders = folders.map(|entry| entry.unwrap()).filter(|entry| entry.path().is_dir());
    let mut folders: Vec<_> =
        folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
    folders.sort();
    assert_eq!(names(), folders, "crates/catalog must name each game");
}

#[test]
fn no_name_is_registered_twice() {
    let names = names();
    assert!(names.is_sorted_by(|one, next| one < next), "{names:?}");
}

#[test]
fn every_game_goes_through_json_in_mid_play() {
    for kind in games() {
        let (mut game, next) = after_random_moves(kind, 1, 3);
        let mut copy: AnyGame =
            serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        assert_eq!((copy.info().name, copy.options()), (kind.info().name, game.options()));
        assert_eq!(copy.view(Viewer::Spectator), game.view(Viewer::Spectator));
        assert_eq!(copy.play_text(&next), game.play_text(&next));
        assert_eq!(copy.position_text(), game.position_text());
    }
}

/// These lines are stored data. Add to them, but never change one.
#[test]
fn stored_games_keep_loading() {
    let lines = include_str!("../stored-games.jsonl").lines();
    assert!(lines.clone().count() >= 4);
    for line in lines {
        let stored: serde_json::Value = serde_json::from_str(line).unwrap();
        let game: AnyGame =
            serde_json::from_str(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(stored["game"], game.info().name);
        assert_eq!(stored["position"], game.position_text());
        for (name, value) in stored["options"].as_object().unwrap() {
            assert!(game.options().contains(&(name, value.as_str().unwrap().to_owned())), "{line}");
        }
    }
}

/// `text` with a stretch replaced.
fn spliced(text: &str, at: Index, cut: usize, insert: &str) -> String {
    let at = at.index(text.chars().count() + 1);
    text.chars().take(at).chain(insert.chars()).chain(text.chars().skip(at + cut)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1968),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_a_parser_or_changes_the_position(text in "\\PC{0,40}|[ -~]{0,8}") {
        for kind in games() {
            let mut game = kind.start();
            if game.play_text(&text).is_err() {
                prop_assert_eq!(game.position_text(), kind.start().position_text());
            }
            if let Ok(game) = kind.set_up::<&str>(&[], Some(&text)) {
                prop_assert!(kind.set_up::<&str>(&[], Some(&game.position_text())).is_ok());
            }
        }
    }

    #[test]
    fn a_damaged_text_is_refused_or_is_playable(
        seed: u64, plies in 0..40usize, at: Index, cut in 0..3usize, insert in "[0-9a-zA-Z()/,:+@ é-]{0,3}",
    ) {
        for kind in games() {
            let (game, next) = after_random_moves(kind, seed, plies);
            if let Ok(mv) = game.read_move(&spliced(&next, at, cut, &insert)) {
                prop_assert!(game.legal_moves().contains(&mv));
            }
            let text = spliced(&game.position_text(), at, cut, &insert);
            if let Ok(mut game) = kind.set_up::<&str>(&[], Some(&text)) {
                let mv = game.random_next(&mut Rng::new(seed));
                prop_assert_eq!(mv.is_none(), game.outcome().is_some(), "{}", text);
                prop_assert!(mv.is_none_or(|mv| game.play(&mv).is_ok()), "{}", text);
            }
        }
    }
}
