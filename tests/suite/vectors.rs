//! The positions in `tests/vectors`, whose README gives their form.

use game_core::Turn;
use game_registry::{AnyGame, find};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Vector {
    options: BTreeMap<String, String>,
    position: String,
    to_move: Vec<String>,
    winners: Option<Vec<String>>,
    count: usize,
    sha256: String,
    moves: Option<Vec<String>>,
    #[serde(rename = "move")]
    mv: Option<String>,
    after: Option<String>,
}

fn names(game: &AnyGame, seats: game_core::Seats) -> Vec<String> {
    seats.iter().map(|seat| game.seat_name(seat).to_owned()).collect()
}

fn check(name: &str, vector: Vector) {
    let options: Vec<_> = vector.options.into_iter().collect();
    let at = format!("{} {options:?}", vector.position);
    let game = find(name).unwrap().set_up(&options, Some(&vector.position));
    let mut game = game.unwrap_or_else(|error| panic!("{at}: {error}"));
    assert_eq!(game.position_text(), vector.position);

    let to_move = match game.waiting_for() {
        Some(Turn::Chance) => vec!["chance".to_owned()],
        _ => names(&game, game.awaited()),
    };
    assert_eq!(to_move, vector.to_move, "{at}");
    assert_eq!(game.outcome().map(|end| names(&game, end.winners())), vector.winners, "{at}");

    let mut texts: Vec<_> =
        game.legal_moves().iter().map(|mv| game.move_text(mv).unwrap()).collect();
    texts.sort();
    if let Some(moves) = vector.moves {
        assert_eq!(texts, moves, "{at}");
    }
    assert_eq!(texts.len(), vector.count, "{at}");
    let digest = Sha256::digest(texts.into_iter().map(|text| text + "\n").collect::<String>());
    assert_eq!(
        digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>(),
        vector.sha256,
        "{at}"
    );

    if let Some(text) = vector.mv {
        game.play_text(&text).unwrap_or_else(|error| panic!("{at}: {text}: {error}"));
        assert_eq!(Some(game.position_text()), vector.after, "{at}: {text}");
    }
}

fn check_all(name: &str, count: usize) {
    let path = format!("{}/vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(text.lines().count(), count);
    text.lines().for_each(|line| check(name, serde_json::from_str(line).unwrap()));
}

#[test]
fn african_chess() {
    check_all("african-chess", 303);
}

#[test]
fn marry() {
    check_all("marry", 300);
}

#[test]
fn so_long_sucker() {
    check_all("so-long-sucker", 308);
}
