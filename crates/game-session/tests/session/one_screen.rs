use super::*;

fn keyboard(party: &Party) -> Option<usize> {
    party.state(SCREEN).you.seat.map(|seat| seat.index())
}

#[test]
fn the_keyboard_goes_to_whoever_has_an_offer_and_back_to_whoever_is_awaited() {
    let table = table("so-long-sucker", "human human human random", PRISONERS);
    let mut party = Party::at_one_screen(table, Pace::Prompted);
    assert_eq!(keyboard(&party), Some(0));
    party.does(SCREEN, json!({"type": "offer", "to": 2, "terms": "truce"}));
    assert_eq!(keyboard(&party), Some(2));
    party.does(SCREEN, json!({"type": "answer", "offer": 0, "accept": true}));
    assert_eq!(keyboard(&party), Some(0));
    assert_eq!(party.refusal(SCREEN, json!({"type": "act-as", "seat": 3})), Code::Forbidden);
    party.plays(SCREEN, "g-kills-y");
}

#[test]
fn a_secret_is_shown_and_played_only_after_the_hand_over() {
    let mut party = Party::at_one_screen(table("kuhn-poker", "human human", ""), Pace::Timed);
    party.settle();
    for (seat, text) in [(0, "check"), (1, "bet")] {
        let (state, public) = (party.state(SCREEN), party.state("a spectator"));
        assert_eq!(state.hand_over.unwrap().index(), seat);
        assert!(state.view == public.view && state.menu.is_none());
        assert_eq!(party.story(SCREEN), party.story("a spectator"));
        assert_eq!(party.refusal(SCREEN, json!({"type": "move", "text": text})), Code::Forbidden);
        party.does(SCREEN, json!({"type": "reveal"}));
        assert_ne!(party.state(SCREEN).view, public.view);
        party.plays(SCREEN, text);
    }
}

#[test]
fn a_rematch_moves_everyone_on_and_seats_again_a_person_who_resigned() {
    let table = table("so-long-sucker", "human random bot:easy mcts", PRISONERS);
    let mut party = Party::at_one_screen(table, Pace::Timed);
    party.does(SCREEN, json!({"type": "resign"}));
    let next = party.session.rematch(2).unwrap().state(SCREEN);
    let players: Vec<_> = next.seats.iter().map(|seat| seat.player.as_str()).collect();
    assert_eq!(players, ["mcts", "human", "random", "bot:easy"]);
    assert_eq!(next.you.seat.unwrap().index(), 1);
}

#[test]
fn the_next_level_is_offered_to_whoever_has_beaten_a_bot() {
    let ended = |south: &str, north: &str| {
        let record = format!("Game: cups\nSouth: {south}\nNorth: {north}\n\n> north resigns");
        Session::at_one_screen(Table::from_record(record).unwrap(), game_session::Pace::Prompted)
    };
    let mut won = ended("human", "bot:easy,temper=loyal");
    assert_eq!(won.state(SCREEN).next_level, Some(2));
    for (request, player) in [
        (Request::NextLevel, "bot:level=2,temper=loyal"),
        (Request::Rematch, "bot:easy,temper=loyal"),
    ] {
        won.handle(SCREEN, request, std::time::Duration::ZERO).unwrap();
        assert_eq!(won.rematch(1).unwrap().table().players()[0].to_string(), player);
    }
    for (south, north) in [("bot:easy", "human"), ("human", "bot:hard"), ("human", "bot:nodes=5")] {
        let mut session = ended(south, north);
        assert_eq!(session.state(SCREEN).next_level, None);
        assert!(session.handle(SCREEN, Request::NextLevel, std::time::Duration::ZERO).is_err());
    }
}
