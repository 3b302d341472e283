use super::*;

fn undo() -> Value {
    json!({"type": "undo"})
}

fn redo() -> Value {
    json!({"type": "redo"})
}

fn consent(request: usize, accept: bool) -> Value {
    json!({"type": "consent", "request": request, "accept": accept})
}

#[test]
fn against_bots_undo_and_redo_are_done_at_once_and_keep_talk() {
    let mut party = Party::hosted(table("marry", "human random", ""));
    assert_eq!(party.refusal("Ada", undo()), Code::Illegal);
    party.plays("Ada", "Kp/Vp");
    party.does("Ada", json!({"type": "say", "text": "Hm."}));
    party.settle();
    let record = party.session.table().record();
    assert_eq!(party.refusal("a spectator", undo()), Code::Forbidden);
    party.does("Ada", undo());
    assert_eq!(party.story("Ada"), ["Ada (majors): “Hm.”", "Ada (majors) takes back 2 moves."]);
    party.does("Ada", json!({"type": "say", "text": "No."}));
    party.does("Ada", redo());
    assert_eq!(
        party.session.table().record(),
        record.replace("Format: 1", "Format: 3")
            + "> majors undoes 2 moves\n> majors says No.\n> majors redoes 2 moves\n"
    );

    party.does("Ada", undo());
    party.plays("Ada", "Kp/Va");
    assert!(!party.state("Ada").take_back.can_redo);
}

#[test]
fn among_people_everyone_else_must_agree() {
    let mut party = Party::of_people("so-long-sucker", PRISONERS);
    party.plays("Ada", "r-on-new");
    party.does("Ada", undo());
    let request = party.state("Bo").take_back.request.unwrap();
    assert_eq!(request.words, "Ada (red) asks to take back a move.");
    assert_eq!(party.refusal("Ada", consent(0, true)), Code::Forbidden);
    assert_eq!(party.refusal("a spectator", consent(0, false)), Code::Forbidden);
    for person in ["Bo", "Cy", "Di"] {
        assert_eq!(party.moves().len(), 1);
        party.does(person, consent(0, true));
    }
    assert_eq!(party.story("Bo"), ["Ada (red) takes back a move."]);
    assert!(party.moves().is_empty());
}

#[test]
fn a_request_that_is_refused_cannot_be_repeated_and_one_that_is_overtaken_lapses() {
    let mut party = Party::of_people("marry", "");
    party.plays("Ada", "Kp/Vp");
    party.does("Ada", undo());
    party.does("Ada", consent(0, false));
    party.does("Ada", undo());
    assert_eq!(party.refusal("Bo", consent(0, true)), Code::Stale, "it was withdrawn");
    party.does("Bo", consent(1, false));
    assert_eq!(party.story("Ada")[1], "Bo (minors) refuses the request to take back a move.");
    assert_eq!(party.refusal("Ada", undo()), Code::Illegal);

    party.plays("Bo", "Va/Ka");
    party.does("Bo", undo());
    party.plays("Ada", "Kp/Ps");
    assert_eq!(party.refusal("Ada", consent(2, true)), Code::Stale);
    assert_eq!(party.moves().len(), 3);
}

#[test]
fn what_was_sent_before_an_undo_does_not_land_after_it() {
    let mut party = Party::hosted(table("marry", "human random", ""));
    party.plays("Ada", "Kp/Vp");
    party.does("Ada", json!({"type": "undo", "ply": 1}));
    for ply in [0, 1] {
        let late = json!({"type": "move", "ply": ply, "text": "Kp/Vp"});
        assert_eq!(party.refusal("Ada", late), Code::Stale);
    }
    party.plays("Ada", "Kp/Vp");
    assert_eq!(party.refusal("Ada", json!({"type": "undo", "ply": 1})), Code::Stale);

    let mut party = Party::hosted(table("so-long-sucker", "human human random random", PRISONERS));
    party.does("Ada", json!({"type": "offer", "to": 1, "terms": "truce"}));
    party.does("Ada", undo());
    party.does("Bo", consent(0, true));
    party.does("Ada", json!({"type": "offer", "to": 1, "terms": "alliance:blue"}));
    let late = json!({"type": "answer", "offer": 0, "accept": true});
    assert_eq!(party.refusal("Bo", late), Code::Stale);
}

#[test]
fn a_bots_decision_from_before_an_undo_is_dropped() {
    let mut party = Party::hosted(table("marry", "human random", ""));
    party.plays("Ada", "Kp/Vp");
    let Wake::Think(thinking) = party.session.next_wake() else { panic!() };
    party.does("Ada", undo());
    party.plays("Ada", "Kp/Va");
    assert!(!thinking.is_wanted(&party.session));
    party.session.take_decision(thinking.run(&mut Computers::new(), &Stop::new()));
    assert!(matches!(party.session.next_wake(), Wake::Think(_)));
}

#[test]
fn undo_does_not_seat_again_someone_who_has_left_or_resigned() {
    let mut party = Party::hosted(table("so-long-sucker", "human human human random", PRISONERS));
    party.plays("Ada", "r-on-new");
    party.abandons("Bo");
    party.does("Ada", json!({"type": "assign", "seat": 1, "player": "random"}));
    party.does("Cy", json!({"type": "resign"}));
    party.does("Ada", undo());
    assert!(party.moves().is_empty());
    assert_eq!(party.session.table().people().len(), 1);

    party.does("Cy", undo());
    party.does("Ada", consent(0, true));
    assert_eq!(party.state("Cy").seats[2].player, "human");
}

#[test]
fn a_game_whose_secrets_are_out_is_not_taken_up_again_among_people() {
    let mut party = Party::of_people("kuhn-poker", "");
    party.settle();
    party.plays("Ada", "bet");
    party.plays("Bo", "fold");
    assert_eq!(party.refusal("Bo", undo()), Code::Illegal);
}

/// Bo has answered Ada's move and gone away, and Ada has given his seat to this player.
fn after_bo_is_replaced(player: &str) -> Party {
    let mut party = Party::of_people("marry", "");
    party.plays("Ada", "Kp/Vp");
    party.plays("Bo", "Va/Ka");
    party.abandons("Bo");
    party.does("Ada", json!({"type": "assign", "seat": 1, "player": player}));
    party
}

#[test]
fn a_persons_move_is_undone_only_with_their_consent_while_a_bot_has_their_seat() {
    let mut party = after_bo_is_replaced("random");
    party.restart();
    party.does("Ada", undo());
    assert_eq!(party.moves().len(), 2);
    assert_eq!(party.refusal("Ada", consent(0, true)), Code::Forbidden);
    party.does("Bo", consent(0, true));
    assert!(party.moves().is_empty());

    // What the bot did for him is not his.
    party.plays("Ada", "Kp/Vp");
    party.settle();
    party.does("Ada", undo());
    assert!(party.moves().is_empty());
}

#[test]
fn a_newcomer_cannot_agree_for_someone_who_has_left() {
    let mut party = after_bo_is_replaced("human");
    party.does("Cy", json!({"type": "sit", "seat": 1, "name": "Cy"}));
    party.restart();
    for person in ["Ada", "Cy"] {
        let refusal = party.ask(person, undo()).unwrap_err();
        assert!(refusal.message.contains("by Bo, who has left"), "{refusal}");
    }
}

#[test]
fn at_one_screen_a_person_whom_a_bot_has_replaced_is_still_asked() {
    let record = "Game: marry\nMajors: human\nMinors: human\nKp/Vp Va/Ka\n> minors becomes random";
    let mut party = Party::at_one_screen(Table::from_record(record).unwrap(), Pace::Prompted);
    party.does(SCREEN, undo());
    assert_eq!(party.moves().len(), 2);
    party.does(SCREEN, consent(0, true));
    assert!(party.moves().is_empty());
}

#[test]
fn a_request_to_undo_and_a_refusal_outlast_a_restart_and_a_request_to_redo_is_told_to_have_lapsed()
{
    let mut party = Party::of_people("marry", "");
    party.plays("Ada", "Kp/Vp");
    party.does("Ada", undo());
    party.does("Bo", consent(0, false));
    party.restart();
    assert_eq!(party.refusal("Ada", undo()), Code::Illegal);

    party.plays("Bo", "Va/Ka");
    let before = party.session.revision();
    party.does("Bo", undo());
    assert!(party.session.revision().unsaved_since(before).unwrap().notes);
    party.restart();
    party.does("Ada", consent(1, true));
    assert_eq!(party.moves().len(), 1);

    party.does("Bo", redo());
    party.restart();
    assert!(party.state("Ada").take_back.request.is_none());
    assert!(party.story("Ada").last().unwrap().contains("has lapsed"));
}

#[test]
fn an_undo_past_a_throw_or_a_turned_card_marks_the_result_for_good() {
    for game in ["solitaire-dice", "merlins-solitaire"] {
        let mut party = Party::hosted(table(game, "human", ""));
        party.settle();
        let first = party.session.table().game().legal_moves().remove(0);
        party.plays("Ada", &party.session.table().game().move_text(&first).unwrap());
        party.settle();
        party.does("Ada", undo());
        party.restart();
        assert!(party.story("Ada").last().unwrap().contains("played with take-backs"), "{game}");
        party.does("Ada", json!({"type": "resign"}));
        let state = party.state("Ada");
        let outcome = state.outcome.unwrap();
        assert!(outcome.with_take_backs);
        for words in [outcome.words, outcome.named, state.view.status] {
            assert!(words.ends_with(" Played with take-backs."), "{words}");
        }
        let record = party.session.public_record().unwrap();
        assert!(record.contains("Result: loss (resigned) (played with take-backs)\n"), "{record}");
    }
}

#[test]
fn an_undo_past_the_answer_to_an_offer_is_marked_and_one_that_showed_nothing_is_not() {
    let mut party = Party::hosted(table("so-long-sucker", "human human random random", PRISONERS));
    for (request, is_answered) in [(0, false), (1, true)] {
        party.does("Ada", json!({"type": "offer", "to": 1, "terms": "truce"}));
        if is_answered {
            let offer = party.state("Bo").deals.unwrap().to_answer;
            party.does("Bo", json!({"type": "answer", "offer": offer, "accept": false}));
        }
        party.does("Ada", undo());
        party.does("Bo", consent(request, true));
        assert_eq!(party.session.table().is_played_with_take_backs(), is_answered);
    }
}

#[test]
fn a_game_that_is_taken_up_again_does_not_go_on_by_the_seed_that_its_record_showed() {
    let mut party = Party::hosted(table("solitaire-dice", "human", ""));
    party.settle();
    party.does("Ada", json!({"type": "resign"}));
    party.does("Ada", undo());
    assert_ne!(party.session.table().seed(), 1);
    assert!(party.session.table().is_played_with_take_backs());
}
