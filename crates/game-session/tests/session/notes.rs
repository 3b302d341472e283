//! Notes and variations stay with their game.

use super::*;
use game_session::EditedRecord;

const HEAD: &str = "Game: cups\nFormat: 3\nSouth: human\nNorth: human\n\n";

fn body(record: &str) -> String {
    let words: Vec<&str> = record.split_once("\n\n").unwrap().1.split_whitespace().collect();
    words.join(" ")
}

fn merged(game: &str, edits: &[(&str, &str)]) -> String {
    let whole = |moves: &str| format!("{HEAD}{moves}");
    let edits: Vec<Value> = edits
        .iter()
        .map(|(was, now)| json!({"original": whole(was), "record": whole(now)}))
        .collect();
    let edited: EditedRecord =
        serde_json::from_value(json!({"record": whole(game), "edits": edits})).unwrap();
    let record = edited.merged().unwrap();
    assert!(!record.contains("Seed"));
    body(&record)
}

#[test]
fn edits_hold_in_a_game_that_has_gone_on_or_back_or_another_way() {
    let edit = [("stock-1 stock-2", "stock-1 stock-2 {mine} (stock-3)")];
    for (game, expected) in [
        ("stock-1 stock-2 stock-3", "1. stock-1 stock-2 # mine ( 1... stock-3 ) 2. stock-3"),
        ("stock-1", "1. stock-1 ( 1. stock-1 stock-2 # mine ( 1... stock-3 ) )"),
        ("stock-1 stock-3", "1. stock-1 stock-3 ( 1... stock-2 # mine )"),
        ("", "( 1. stock-1 stock-2 # mine ( 1... stock-3 ) )"),
    ] {
        assert_eq!(merged(game, &edit), expected);
    }
}

#[test]
fn two_writers_both_keep_what_they_wrote() {
    let (game, one) = ("stock-1 {old} (stock-2)", "stock-1 {one} (stock-2 stock-1)");
    assert_eq!(merged(game, &[(game, "stock-1")]), "1. stock-1");
    assert_eq!(
        merged(game, &[(game, one), (game, "stock-1 {two}")]),
        "1. stock-1 # one # two ( 1. stock-2 stock-1 )"
    );
}

#[test]
fn an_analysis_that_is_opened_again_can_still_be_deleted() {
    let record = format!("{HEAD}{}", merged("", &[("", "stock-1 stock-2")]));
    let subject = serde_json::from_value(json!({"type": "review", "record": record})).unwrap();
    let mut coach = Coach::open(subject).unwrap();
    assert_eq!(body(&coach.annotated_record().unwrap()), "1. stock-1 stock-2");
    tell(&mut coach, json!({"type": "step", "to": "next"}));
    tell(&mut coach, json!({"type": "delete"}));
    assert_eq!(body(&coach.annotated_record().unwrap()), "");
}

#[test]
fn notes_outlast_undo_and_a_restart_and_come_back_with_their_moves() {
    let moves = "stock-1 {first} stock-2 {my note} (stock-3 stock-1)";
    let mut party = Party::hosted(Table::from_record(format!("{HEAD}{moves}")).unwrap());
    for (request, (asker, other)) in [("Bo", "Ada"), ("Ada", "Bo")].into_iter().enumerate() {
        party.does(asker, json!({"type": "undo"}));
        party.does(other, json!({"type": "consent", "request": request, "accept": true}));
        party.restart();
    }
    party.plays("Ada", "stock-1");
    let before = party.session.revision();
    party.plays("Bo", "stock-2");
    assert!(party.session.revision().unsaved_since(before).unwrap().whole_record);
    assert_eq!(
        body(&party.session.table().record()),
        "> north undoes a move > south undoes a move \
         1. stock-1 # first 1... stock-2 # my note ( 1... stock-3 2. stock-1 )"
    );
}

#[test]
fn a_review_leaves_each_comment_where_it_was() {
    let moves = "1. stock-1 ({Safer is} 1. stock-2) {North replies} 1... stock-3 2. {good} stock-1 (stock-2) {end}";
    let table = Table::from_record(format!("{HEAD}{moves}")).unwrap();
    let coach = Coach::review(table.clone(), None).unwrap();
    assert_eq!(coach.annotated_game().unwrap().record(), table.record());
}
