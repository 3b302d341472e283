use super::*;
use crate::study::Study;
use game_core::Seat;
use game_session::Coach;

/// White passes up the capture of the touchstone, and black takes white's.
fn blunder(file: Option<std::path::PathBuf>) -> Tester<Study> {
    let position = "13/13/13/13/13/13/13/13/13/2B10/2w10/b12/W12 w";
    let game = played(table("african-chess", "human bot", position), "c3:e a2:s");
    let mut tester = Tester::new(Study::new(Coach::review(game, None).unwrap(), file, None));
    tester.settle();
    tester
}

#[test]
fn a_review_opens_on_the_blunder_with_the_better_move_marked_and_offers_a_retry() {
    let mut tester = blunder(None);
    tester.assert_shows("1. c3:e by white is a");
    assert_eq!((tester.marked('◆'), tester.marked('!')), (vec!["c4"], vec!["a1"]));
    tester.keys("\n");
    tester.assert_shows("Find a better move");
    tester.keys("c3:e\n\n");
    tester.assert_shows("That does not hold.");
    tester.keys("\nc3:n\n\n");
    tester.assert_shows("That holds");

    let mut tester = blunder(None);
    tester.keys("\t");
    let Flow::Play(table, autosave) = tester.press(KeyCode::Enter) else { panic!() };
    assert_eq!((table.ply(), table.people(), autosave.path()), (0, Seat::FIRST.into(), None));
}

#[test]
fn playing_on_seats_the_person_where_they_choose() {
    let mut tester = blunder(None);
    tester.press(KeyCode::End);
    tester.keys("p");
    tester.assert_shows("The game has ended here");
    tester.press(KeyCode::Left);
    tester.keys("p");
    let Flow::Play(table, _) = tester.press(KeyCode::Enter) else { panic!() };
    assert_eq!((table.ply(), table.people()), (1, Seat::SECOND.into()));
}

#[test]
fn looking_leaves_the_file_alone_and_a_move_or_a_note_is_kept_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = blunder(Some(folder.path().join("game.txt")));
    tester.keys("\t\t\n");
    tester.assert_shows("1. c3:n");
    assert!(!folder.path().join("game.txt").exists());
    tester.press(KeyCode::Home);
    tester.keys("mc3:w\n\n\x1btNo better.\n");
    let record = std::fs::read_to_string(folder.path().join("game.txt")).unwrap();
    assert!(record.ends_with("1. c3:e\n(\n  1. c3:w   # No better.\n)\n1... a2:s\n"), "{record}");
}

#[test]
fn every_games_lessons_can_be_gone_through_with_the_keys() {
    for kind in game_registry::games().into_iter().filter(|it| !it.info().lessons.is_empty()) {
        let mut tester = Tester::new(Study::new(Coach::lessons(kind).unwrap(), None, None));
        for _ in 0..100 {
            if tester.hits.of(&Target::Command(Command::Button(0))).is_some() {
                tester.send(Input::Click(Target::Command(Command::Button(0))));
            }
        }
        assert!(matches!(tester.press(KeyCode::Enter), Flow::Setup(_)), "{}", tester.text());
    }
}

#[test]
fn a_threat_is_marked_on_request() {
    let position = "B12/13/13/13/13/13/13/13/13/13/6wwwww2/b12/W12 w";
    let mut tester = Tester::at(table("african-chess", "human bot", position));
    tester.send(Input::Control('e'));
    tester.settle();
    tester.assert_shows("Black threatens to win at once.");
    assert_eq!(tester.marked('!'), ["a1"]);
}

#[test]
fn a_note_joins_the_moves_that_were_saved_since_the_review_was_opened() {
    let folder = tempfile::tempdir().unwrap();
    let (file, record) = (folder.path().join("g.txt"), "Game: cups\n\n1. stock-1 stock-2\n");
    let coach = Coach::review(Table::from_record(record).unwrap(), None).unwrap();
    let mut tester = Tester::new(Study::new(coach, Some(file.clone()), None));
    std::fs::write(&file, format!("{record}2. stock-3 stock-1\n")).unwrap();
    tester.press(KeyCode::End);
    tester.keys("tMine.\n");
    let saved = std::fs::read_to_string(file).unwrap();
    assert!(saved.ends_with("1. stock-1 stock-2   # Mine.\n2. stock-3 stock-1\n"), "{saved}");
}
