//! The positions and games in `tests/vectors`, whose README gives their form.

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WholeGame {
    game: String,
    options: BTreeMap<String, String>,
    moves: String,
    legal: String,
    winners: Vec<String>,
    points: Option<Vec<i32>>,
}

fn sorted_moves(game: &AnyGame) -> Vec<String> {
    let mut texts: Vec<_> =
        game.legal_moves().iter().map(|mv| game.move_text(mv).unwrap()).collect();
    texts.sort();
    texts
}

fn digest(texts: &[String]) -> String {
    let digest = Sha256::digest(texts.iter().map(|text| format!("{text}\n")).collect::<String>());
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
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

    let texts = sorted_moves(&game);
    if let Some(moves) = vector.moves {
        assert_eq!(texts, moves, "{at}");
    }
    assert_eq!(texts.len(), vector.count, "{at}");
    assert_eq!(digest(&texts), vector.sha256, "{at}");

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

#[test]
fn seven_games_from_start_to_end() {
    play_all(include_str!("../vectors/seven-games.jsonl"), 72);
}

#[test]
fn eight_diary_games_from_start_to_end() {
    play_all(include_str!("../vectors/diary-games.jsonl"), 73);
}

#[test]
fn seven_games_of_new_kinds_from_start_to_end() {
    play_all(include_str!("../vectors/new-kinds.jsonl"), 66);
}

fn play_all(text: &str, count: usize) {
    assert_eq!(text.lines().count(), count);
    for (number, line) in (1..).zip(text.lines()) {
        let vector: WholeGame = serde_json::from_str(line).unwrap();
        let options: Vec<_> = vector.options.into_iter().collect();
        let mut game = find(&vector.game).unwrap().set_up(&options, None).unwrap();
        assert_eq!(vector.moves.split(' ').count(), vector.legal.split(' ').count());
        for (text, legal) in vector.moves.split(' ').zip(vector.legal.split(' ')) {
            assert_eq!(&digest(&sorted_moves(&game))[..8], legal, "line {number}, {game:?}");
            game.play_text(text).unwrap_or_else(|error| panic!("line {number}, {text}: {error}"));
        }
        let outcome = game.outcome().unwrap_or_else(|| panic!("line {number} does not end"));
        assert_eq!(names(&game, outcome.winners()), vector.winners, "line {number}");
        assert_eq!(outcome.points(), vector.points.as_deref(), "line {number}");
    }
}
