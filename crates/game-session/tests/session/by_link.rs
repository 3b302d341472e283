//! Two tables that keep in step by letters.

use super::*;
use game_session::Letter;

fn begun(game: &str) -> Result<Party, game_session::Refusal> {
    let form = serde_json::from_value(json!({"game": game, "seat": 0, "name": "Ada"})).unwrap();
    Ok(Party { session: Session::set_up_by_link(form, 1)?, now: Duration::ZERO })
}

fn letter(from: &Party) -> Letter {
    from.session.letter("table").unwrap()
}

fn pair() -> (Party, Party) {
    let mut ada = begun("cups").unwrap();
    ada.plays(SCREEN, "stock-1");
    let session = Session::from_letter(&letter(&ada), "Bo").unwrap();
    (ada, Party { session, now: Duration::ZERO })
}

#[test]
fn moves_talk_and_names_cross_and_talk_after_a_letter_is_not_lost() {
    let (mut ada, mut bo) = pair();
    assert_eq!(ada.refusal(SCREEN, json!({"type": "move", "text": "stock-1"})), Code::Illegal);
    assert_eq!(ada.refusal(SCREEN, json!({"type": "undo"})), Code::Illegal);
    ada.does(SCREEN, json!({"type": "say", "text": "Late."}));
    bo.plays(SCREEN, "stock-2");
    bo.does(SCREEN, json!({"type": "say", "text": "Hello."}));
    ada.restart();
    for _ in 0..2 {
        ada.session.receive(&letter(&bo)).unwrap();
    }
    ada.does(SCREEN, json!({"type": "resign"}));
    bo.session.receive(&letter(&ada)).unwrap();

    let sorted = |party: &Party| std::collections::BTreeSet::from_iter(party.story(SCREEN));
    assert_eq!((ada.story(SCREEN).len(), sorted(&ada)), (5, sorted(&bo)));
    assert!(ada.state(SCREEN).outcome.unwrap().named.starts_with("Bo (north) wins"));
}

#[test]
fn a_letter_that_does_not_continue_the_game_is_refused_with_the_reason() {
    let (mut ada, mut bo) = pair();
    let early = letter(&bo);
    bo.plays(SCREEN, "stock-2");
    ada.session.receive(&letter(&bo)).unwrap();
    let edited = |from: &str, to: &str| {
        serde_json::from_str(&serde_json::to_string(&letter(&bo)).unwrap().replace(from, to))
            .unwrap()
    };
    for (letter, reason) in [
        (early, "an old one: your game has gone on with stock-2 as move 2"),
        (letter(&ada), "a link that you made"),
        (
            edited("stock-2", "stock-3"),
            "has stock-3 as move 2 where your game has stock-2 as move 2",
        ),
        (edited("stock-2", "stock-2 stock-4"), "has you play stock-4 as move 3"),
        (edited("stock-2", "stock-2\\n> south resigns"), "a resignation by south"),
        (edited("Format: 1", "Options: cups=5"), "another game"),
        (edited("stock-2", "stock-2\\n> south becomes random"), "only two people"),
    ] {
        let before = ada.session.table().record();
        let message = ada.session.receive(&letter).unwrap_err().message;
        assert!(message.contains(reason), "{message}");
        assert_eq!(ada.session.table().record(), before);
    }
}

#[test]
fn a_game_with_secrets_or_more_seats_cannot_be_played_so() {
    assert!(begun("le-truc").is_err() && begun("star").is_err());
}
