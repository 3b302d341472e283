//! A rematch among people is offered and answered.

use super::*;
use game_session::Phase;

fn offered() -> (Party, Session) {
    let mut party = Party::of_people("cups", "");
    party.does("Ada", json!({"type": "resign"}));
    assert!(matches!(party.ask("Ada", json!({"type": "rematch"})), Ok(Reply::Rematch)));
    let next = party.session.rematch(2).unwrap();
    party.session.announce_rematch("next");
    (party, next)
}

#[test]
fn the_offer_outlasts_a_restart_and_play_begins_when_both_have_come() {
    let (mut party, mut next) = offered();
    party.restart();
    let offer = party.state("Bo").rematch_offer.unwrap();
    assert_eq!(
        (offer.words.as_str(), offer.waiting_for.len()),
        ("Ada (south) offers a rematch.", 1)
    );
    party.does("Bo", json!({"type": "rematch"}));
    assert_eq!(
        (party.state("Ada").rematch_offer, party.state("Ada").rematch),
        (None, Some("next".into()))
    );
    assert_eq!(party.story("Ada").last().unwrap(), "Bo (north) accepts the rematch.");

    for (person, phase) in [("Ada", Phase::Waiting), ("Cy", Phase::Waiting), ("Bo", Phase::Playing)]
    {
        next.connect(person).unwrap();
        assert_eq!(next.state("Ada").phase, phase);
    }
}

#[test]
fn after_a_refusal_only_whoever_refused_can_offer_again() {
    let (mut party, _) = offered();
    assert_eq!(party.refusal("Cy", json!({"type": "decline-rematch"})), Code::Forbidden);
    party.does("Bo", json!({"type": "decline-rematch"}));
    assert_eq!(party.state("Ada").rematch, None);
    assert_eq!(party.story("Ada").last().unwrap(), "Bo (north) declines the rematch.");
    assert_eq!(party.refusal("Ada", json!({"type": "rematch"})), Code::Illegal);
    assert!(matches!(party.ask("Bo", json!({"type": "rematch"})), Ok(Reply::Rematch)));
}

#[test]
fn an_offer_can_be_withdrawn_and_made_again() {
    let (mut party, _) = offered();
    party.does("Ada", json!({"type": "decline-rematch"}));
    assert_eq!(party.refusal("Bo", json!({"type": "decline-rematch"})), Code::Stale);
    assert!(matches!(party.ask("Ada", json!({"type": "rematch"})), Ok(Reply::Rematch)));
}
