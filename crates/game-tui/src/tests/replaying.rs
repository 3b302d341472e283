use super::*;
use crate::replay::Replay;
use game_core::Seat;

/// White passes up the capture of the touchstone, and black takes white's.
fn blunder() -> Tester<Replay> {
    let position = "13/13/13/13/13/13/13/13/13/2B10/2w10/b12/W12 w";
    Tester::new(Replay::new(played(table("african-chess", "bot bot", position), "c3:e a2:s")))
}

#[test]
fn a_replay_steps_both_ways_with_the_bots_opinion() {
    let mut tester = blunder();
    let start = tester.text();
    tester.press(KeyCode::Right);
    tester.assert_shows("Move 1 of 2: c3:e");
    assert_eq!(tester.marked('+'), ["d3"]);
    tester.settle();
    tester.assert_shows("A mistake. Prospects for white: 100% before, 0% after.");
    tester.click_command(Command::Last);
    tester.settle();
    tester.assert_shows("The bot agrees.");
    tester.press(KeyCode::Left);
    tester.press(KeyCode::Left);
    assert_eq!(tester.text(), start);
}

#[test]
fn playing_on_seats_a_person_and_takes_a_new_file() {
    let mut tester = blunder();
    tester.press(KeyCode::End);
    tester.keys("p");
    tester.assert_shows("The game has ended here.");
    tester.keys("\x1b");
    tester.press(KeyCode::Left);
    tester.keys("p");
    let Flow::Play(table, autosave) = tester.press(KeyCode::Enter) else { panic!() };
    assert_eq!((table.ply(), table.people(), autosave.path()), (1, Seat::SECOND.into(), None));
}
