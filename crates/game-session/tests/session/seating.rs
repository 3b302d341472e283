use super::*;

fn assign(seat: usize, player: &str) -> Value {
    json!({"type": "assign", "seat": seat, "player": player})
}

fn say(text: &str) -> Value {
    json!({"type": "say", "text": text})
}

#[test]
fn someone_who_is_present_keeps_their_seat_however_long_they_think() {
    let mut party = Party::of_people("marry", "");
    party.now = Duration::from_secs(24 * 60 * 60);
    for player in ["bot", "human"] {
        assert_eq!(party.refusal("Bo", assign(0, player)), Code::Forbidden);
        assert_eq!(party.refusal("Ada", assign(1, player)), Code::Forbidden);
    }
    assert!(party.state("Bo").seats.iter().all(|seat| !seat.can_assign));
}

#[test]
fn someone_who_is_away_has_two_minutes_also_after_a_restart() {
    let mut party = Party::of_people("marry", "");
    party.now = Duration::from_secs(1000);
    party.session.disconnect("Ada", party.now);
    party.now += Duration::from_secs(119);
    let refusal = party.ask("Bo", assign(0, "bot")).unwrap_err();
    assert_eq!(refusal.message, "Ada has another 1 s to come back");
    party.restart();
    assert_eq!(party.refusal("Bo", assign(0, "bot")), Code::Forbidden);
    party.now = Duration::from_secs(120);
    party.does("Bo", assign(0, "bot"));
}

#[test]
fn a_seat_that_a_bot_keeps_warm_is_not_opened_once_its_person_is_back() {
    let mut party = Party::of_people("marry", "");
    party.abandons("Bo");
    party.does("Ada", assign(1, "bot"));
    party.session.connect("Bo").unwrap();
    assert_eq!(party.refusal("Ada", assign(1, "human")), Code::Forbidden);
}

#[test]
fn every_change_of_seat_is_told_with_the_names_of_its_time_also_after_a_restore() {
    let mut party = Party::of_people("marry", "");
    party.does("Bo", say("Back soon."));
    party.abandons("Bo");
    party.does("Ada", assign(1, "bot:medium"));
    party.does("Bo", json!({"type": "sit", "seat": 1}));
    party.does("Ada", assign(1, "human"));
    party.does("Cy", json!({"type": "sit", "seat": 1, "name": "Cy"}));
    party.does("Cy", say("Hello."));
    party.does("Ada", json!({"type": "resign"}));
    let story = [
        "Bo (minors): “Back soon.”",
        "Ada (majors) gives the seat of Bo (minors), who is away, to a bot.",
        "A medium bot takes over from Bo (minors).",
        "Bo (minors) takes the seat back.",
        "Ada (majors) opens the seat of Bo (minors), who is away.",
        "Cy takes the seat of minors.",
        "Cy (minors): “Hello.”",
        "Ada (majors) resigns.",
    ];
    assert_eq!(party.story("Ada"), story);
    assert_eq!(
        party.state("Ada").outcome.unwrap().named,
        "Cy (minors) wins: the other side resigned."
    );

    let table = Table::from_record(party.session.table().record()).unwrap();
    party.session = Session::restore(table, &party.session.notes()).unwrap();
    assert_eq!(party.story("Ada"), story);
}

#[test]
fn a_name_that_is_the_seats_follows_the_seat_in_a_rematch() {
    let session = Session::hosted(table("african-chess", "human human", ""), "Ada");
    let mut party = Party { session, now: Duration::ZERO };
    party.does("Ada", json!({"type": "sit", "seat": 0, "name": "Ada"}));
    party.does("Bo", json!({"type": "sit", "seat": 1, "name": "Black"}));
    party.does("Ada", json!({"type": "resign"}));
    assert!(party.state("Bo").outcome.unwrap().named.starts_with("Black wins"));
    let next = party.session.rematch(2).unwrap().state("Bo");
    let names: Vec<_> = next.seats.iter().map(|seat| seat.label.as_str()).collect();
    assert_eq!((names, next.you.seat.unwrap().index()), (vec!["White", "Ada"], 0));
}

#[test]
fn the_options_in_force_are_explained() {
    let form = serde_json::from_value(json!({"game": "cups", "options": {"cups": "6"}})).unwrap();
    let state = Session::set_up(form, "Ada", 1).unwrap().state("a guest");
    let [option] = &state.options_in_force[..] else { panic!() };
    assert!(option.words.ends_with(": 6, where 4 is usual."), "{}", option.words);
}

#[test]
fn notes_that_do_not_fit_their_table_are_refused() {
    for notes in ["", "[1", r#"{"people": [{"seat": 99, "id": "a", "name": "b"}]}"#] {
        let refusal = Session::restore(table("marry", "human human", ""), notes).unwrap_err();
        assert!(refusal.message.contains("damaged"), "{notes}");
    }
}
