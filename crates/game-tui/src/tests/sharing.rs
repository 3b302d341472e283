//! Acting out of turn, deals, and several people at one keyboard.

use super::*;
use game_core::Seat;
use game_table::Player;

/// Red is the person, and holds a prisoner while green has the move.
fn with_prisoner() -> Tester<Play> {
    let position = "rrb/gggg/bbbb/yyyy - g:play g";
    Tester::at(table("so-long-sucker", "human random random random", position))
}

/// Gives the bots time to think, and then far longer than they ever wait.
fn linger(tester: &mut Tester<Play>) {
    tester.settle();
    tester.clock += Duration::from_secs(60);
    tester.draw();
}

#[test]
fn bots_leave_a_person_time_to_act_out_of_turn() {
    let mut tester = with_prisoner();
    let start = tester.clock;
    tester.assert_shows("You may act out of turn");
    assert_eq!(tester.marked('°'), ["red-prisoners-b"]);
    tester.wait(|tester| !tester.moves().is_empty());
    assert!(tester.clock - start >= Duration::from_millis(1500));
}

#[test]
fn bots_wait_while_a_person_builds_a_move_types_or_has_a_dialog_open() {
    let holds = [
        Input::Click(Target::Place("red-prisoners-b".into())),
        Input::Key(KeyCode::Char('r')),
        Input::Control('t'),
        Input::Control('o'),
    ];
    for hold in holds {
        let mut tester = with_prisoner();
        tester.send(hold);
        linger(&mut tester);
        assert!(tester.moves().is_empty());
        tester.keys("\x1b");
        tester.wait(|tester| !tester.moves().is_empty());
        assert_eq!(tester.moves().len(), 1);
    }
}

#[test]
fn a_pause_lasts_through_single_steps_and_ends_with_a_gift() {
    let mut tester = with_prisoner();
    tester.click_command(Command::Pause);
    linger(&mut tester);
    assert!(tester.moves().is_empty());
    tester.click_command(Command::GoOn);
    linger(&mut tester);
    assert_eq!(tester.moves().len(), 1);
    tester.click_place("red-prisoners-b");
    tester.click_place("yellow-hand");
    tester.keys("\n");
    assert_eq!(tester.moves()[1], "r-gives-b-to-y");
    assert!(!tester.text().contains("Paused"));
}

#[test]
fn a_person_who_is_awaited_with_bots_has_time_to_rescue() {
    let position = "rrb/-/bbg/yyy - g:rescue:- bg";
    let mut tester = Tester::at(table("so-long-sucker", "human random random random", position));
    tester.click_place("red-prisoners-b");
    linger(&mut tester);
    tester.click_place("green-hand");
    tester.keys("\n");
    assert_eq!(tester.moves(), ["r-gives-b-to-g"]);
}

#[test]
fn a_bots_move_cannot_be_typed_for_it() {
    let mut tester = with_prisoner();
    tester.keys("g-on-new\n");
    tester.assert_shows("That move is for green to make.");
}

#[test]
fn an_offer_holds_the_game_until_it_is_answered_and_its_promises_are_listed() {
    let mut table = with_prisoner().screen.table().clone();
    let offers = table.possible_offers(Seat::SECOND);
    let offer = offers.into_iter().find(|offer| offer.to == Seat::FIRST).unwrap();
    table.act(Action::Offer(offer)).unwrap();
    let mut tester = Tester::at(table);
    tester.keys("\n");
    linger(&mut tester);
    assert_eq!(tester.screen.table().events().len(), 1);
    tester.assert_shows("Green to red: “");
    assert!(tester.hits.of(&Target::Command(Command::Decline(0))).is_some());
    tester.keys("acc\n");
    tester.assert_shows("Promises");
    tester.click_command(Command::Deals);
    tester.assert_shows("open ");
}

#[test]
fn a_person_talks_and_makes_an_offer() {
    let mut tester = with_prisoner();
    tester.send(Input::Control('t'));
    tester.keys("quite so\n");
    tester.assert_shows("Red: “quite so”");
    tester.send(Input::Control('o'));
    tester.keys("\t\n\n");
    let offer = tester.screen.table().pending_offers().next().unwrap();
    assert_eq!((offer.from, offer.to), (Seat::FIRST, Seat::new(2)));
}

#[test]
fn another_person_at_the_keyboard_can_act_out_of_turn() {
    let position = "rrb/gggg/bbbb/yyyy - g:play g";
    let mut tester = Tester::at(table("so-long-sucker", "human human random random", position));
    assert_eq!(tester.marked('°'), ["green-hand"]);
    tester.click_command(Command::Seat);
    tester.keys("blue kill \n");
    assert_eq!(tester.moves(), ["r-kills-b"]);
    assert_eq!(tester.marked('°'), ["green-hand"]);
}

#[test]
fn a_card_is_shown_only_after_the_keyboard_is_handed_over() {
    let screens = |deal: &str| {
        let mut tester = Tester::at(played(people("kuhn-poker"), deal));
        ["", "\n\n", "check\n\n", "\n", "\n"].map(|keys| {
            tester.keys(keys);
            tester.text()
        })
    };
    let same = |other| {
        let (these, those) = (screens("deal-KJ"), screens(other));
        [0, 1, 2, 3, 4].map(|index| these[index] == those[index])
    };
    assert!(screens("deal-KJ")[0].contains("Pass the keyboard to south"));
    assert_eq!(same("deal-QJ"), [true, false, true, true, true], "south's card");
    assert_eq!(same("deal-KQ"), [true, true, true, true, false], "north's card");
}

#[test]
fn a_program_that_a_file_names_is_replaced_by_a_bot_also_in_a_rematch() {
    let record = table("marry", "human ugi:./engine", "").record();
    let mut tester = Tester::at(Table::from_record(record).unwrap());
    tester.assert_shows("A bot plays minors");
    tester.keys("\nresign\n\t\n");
    let Flow::Rematch(rematch) = tester.click_command(Command::Again) else { panic!() };
    assert_eq!(rematch.table().players(), [Player::default(), Player::Human]);
}

#[test]
fn a_record_to_send_has_no_seed_and_is_refused_while_cards_are_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.txt");
    let mut tester = Tester::at(people("marry"));
    tester.send(Input::Control('x'));
    tester.send(Input::Control('u'));
    tester.keys(&format!("{}\n", file.display()));
    let record = std::fs::read_to_string(file).unwrap();
    assert!(record.starts_with("Game: marry") && !record.contains("Seed"), "{record}");

    let mut tester = Tester::at(table("merlins-solitaire", "human", ""));
    tester.send(Input::Control('x'));
    tester.assert_shows("would show what this game hides");
}
