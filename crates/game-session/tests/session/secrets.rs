//! What a table keeps to itself until the end, and what its record tells.

use super::*;

const BOTS: &str = "human human bot:easy,temper=treacherous random";

/// All that the person can be sent.
fn all_for(party: &Party, person: &str) -> String {
    let story = party.session.story(party.session.viewer(person), &mut Bookmark::default());
    let records = [party.session.public_record().ok(), party.session.record_to_review().ok()];
    json!([party.state(person), story, records]).to_string()
}

#[test]
fn a_temper_is_known_only_to_whoever_seated_the_bot() {
    let mut party = Party::hosted(table("so-long-sucker", BOTS, PRISONERS));
    party.abandons("Ada");
    party.does("Bo", json!({"type": "assign", "seat": 0, "player": "bot:temper=loyal"}));
    party.restart();
    let knows = |person| ["treacherous", "loyal"].map(|it| all_for(&party, person).contains(it));
    assert_eq!(["Ada", "Bo", "a guest"].map(knows), [[true, false], [false, true], [false, false]]);
    assert_eq!(party.state("Bo").seats[2].player, "bot:easy");
    assert!(!all_for(&party, "a guest").contains("Seed"));

    let program = Session::for_seat(party.session.table(), game_core::Seat::new(3), "it");
    assert!(!json!(program.state_for_program("it")).to_string().contains("temper"));
}

#[test]
fn tempers_and_the_seed_come_out_at_the_end() {
    let mut party = Party::hosted(table("marry", "human bot:temper=loyal", ""));
    assert!(!all_for(&party, "a guest").contains("loyal"));
    party.does("Ada", json!({"type": "resign"}));
    assert_eq!(party.state("a guest").seats[1].player, "bot:temper=loyal");
    assert!(
        party
            .session
            .public_record()
            .unwrap()
            .contains("Seed: 1\nMajors: Ada\nMinors: bot:temper=loyal")
    );
}

#[test]
fn a_record_has_the_peoples_names_and_opens_whatever_they_are() {
    for name in
        ["Zoë", "random", "bot:hrad", "human", "a=b", "No #1", "#1", "Kp/Vp Va/Ka", "{", "Hard"]
    {
        let mut party = Party {
            session: Session::hosted(table("marry", "human human", ""), "Ada"),
            now: Duration::ZERO,
        };
        party.does("Ada", json!({"type": "sit", "seat": 0, "name": name}));
        party.does("Bo", json!({"type": "sit", "seat": 1, "name": "Bo"}));
        party.plays("Ada", "Kp/Vp");
        let record = party.session.public_record().unwrap();
        assert!(
            record.contains(&format!("Majors: {name}\n")) && record.contains("\nMinors: Bo\n"),
            "{record}"
        );
        let read = Table::from_record(&record).unwrap();
        assert_eq!((read.people().len(), read.record_without_seed()), (2, record));
    }
}

#[test]
fn the_review_of_a_finished_game_can_show_every_hand_at_once() {
    let mut party = Party::of_people("kuhn-poker", "");
    party.settle();
    party.plays("Ada", "bet");
    let labels = |party: &Party, seat: Option<usize>| -> Vec<String> {
        let mut coach = Coach::review(party.session.table().clone(), None).unwrap();
        tell(&mut coach, json!({"type": "view-as", "seat": seat}));
        let view = coach.state().view;
        let tokens = view.places().flat_map(|place| &place.tokens).map(|token| json!(token));
        tokens.filter(|it| it["shape"] == "card").map(|it| it["label"].to_string()).collect()
    };
    assert!(labels(&party, None).is_empty());
    party.plays("Bo", "fold");
    assert_eq!(labels(&party, None), [labels(&party, Some(1)), labels(&party, Some(0))].concat());
    assert_eq!(labels(&party, None).len(), 2);
}

#[test]
fn a_screen_that_rivals_share_shows_no_temper() {
    let party = Party::at_one_screen(table("so-long-sucker", BOTS, PRISONERS), Pace::Prompted);
    assert_eq!(party.state(SCREEN).seats[2].player, "bot:easy");
}

#[test]
fn a_variation_of_an_unfinished_game_does_not_foretell_its_throws() {
    let mut party = Party::hosted(table("solitaire-dice", "human", ""));
    party.settle();
    let mut coach = Coach::review(party.session.table().clone(), None).unwrap();
    let game = party.session.table().game();
    let tally = game.move_text(&game.legal_moves()[0]).unwrap();
    play(&mut coach, &tally);
    party.plays("Ada", &tally);
    party.settle();
    let (tried, real) = (coach.session().table(), party.session.table());
    assert_eq!(tried.ply(), real.ply());
    assert_ne!(tried.game().position_text(), real.game().position_text());
}
