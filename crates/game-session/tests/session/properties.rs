//! What holds after any requests at all.

use super::*;
use game_session::StoryLine;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A request that is often possible, chosen by two numbers.
fn some_request(party: &Party, person: &str, kind: usize, choice: usize) -> Value {
    let (state, game) = (party.state(person), party.session.table().game());
    let deals = state.deals.unwrap();
    let moves = state.you.seat.map(|seat| game.legal_moves_of(seat)).unwrap_or_default();
    let one_of = |count: usize| choice % count.max(1);
    let asked = state.take_back.request.map_or(0, |request| request.number);
    match (kind, moves.get(one_of(moves.len())), deals.possible.get(one_of(deals.possible.len()))) {
        (0..=4, Some(mv), _) => json!({"type": "move", "text": game.move_text(mv).unwrap()}),
        (5, _, Some(offer)) => json!({"type": "offer", "to": offer.to, "terms": offer.terms}),
        (6, ..) => {
            json!({"type": "answer", "offer": deals.to_answer.unwrap_or(choice), "accept": choice < 50})
        }
        (7 | 8, ..) => json!({"type": "undo"}),
        (9, ..) => json!({"type": "redo"}),
        (10..=13, ..) => json!({"type": "consent", "request": asked, "accept": choice < 90}),
        (14, ..) => {
            json!({"type": "assign", "seat": choice % 5, "player": if choice < 70 { "random" } else { "human" }})
        }
        (15 | 16, ..) => json!({"type": "sit", "seat": choice % 5, "name": person}),
        (17, ..) if choice < 20 => json!({"type": "resign"}),
        _ => json!({"type": "say", "text": format!("{person} says {choice}")}),
    }
}

/// What a caller keeps who stores only what it is told is unsaved.
struct Disk {
    record: String,
    notes: String,
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn stored_told_and_refused_all_agree_with_the_session(
        steps in prop::collection::vec((0..3usize, 0..21usize, 0..100usize), 1..120),
    ) {
        let mut party = Party::hosted(table("so-long-sucker", "human human random random", PRISONERS));
        party.abandons("Bo");
        let mut disk = Disk { record: party.session.table().record(), notes: party.session.notes() };
        let (mut bookmark, mut told) = (Bookmark::default(), Vec::<StoryLine>::new());
        let mut said = 0;
        for (person, kind, choice) in steps {
            let (person, before) = (PEOPLE[person], party.session.clone());
            let request = some_request(&party, person, kind, choice);
            let is_talk = request["type"] == "say";
            if kind >= 19 {
                party.step();
            } else if party.ask(person, request).is_err() {
                prop_assert_eq!(format!("{:?}", party.session), format!("{before:?}"));
            } else {
                said += usize::from(is_talk);
            }
            let (session, table) = (&party.session, party.session.table());

            let (earlier, now) = (before.state(person), session.state(person));
            prop_assert!(now.ply >= earlier.ply);
            prop_assert!(now.ply > earlier.ply || now.view.zones == earlier.view.zones);

            if let Some(unsaved) = session.revision().unsaved_since(before.revision()) {
                if unsaved.whole_record {
                    disk.record = table.record();
                }
                disk.record.extend(table.events()[unsaved.events].iter().map(|it| table.record_line(it) + "\n"));
                if unsaved.notes {
                    disk.notes = session.notes();
                }
            }
            let story = session.story(game_core::Viewer::Spectator, &mut bookmark);
            told.truncate(if story.whole { 0 } else { told.len() });
            told.extend(story.lines);
        }
        let restored = Session::restore(Table::from_record(&disk.record).unwrap(), &disk.notes).unwrap();
        prop_assert_eq!(restored.table().record(), party.session.table().record());
        prop_assert_eq!(restored.state("Ada").ply, party.state("Ada").ply);
        prop_assert_eq!(&restored.story(game_core::Viewer::Spectator, &mut Bookmark::default()).lines, &told);

        // No talk is lost to an undo, and all of it stands under its speaker's name.
        let talk: Vec<&str> = told.iter().map(|line| line.named.as_str()).filter(|it| it.contains(" says ")).collect();
        prop_assert_eq!(talk.len(), said);
        for line in talk {
            let (speaker, _) = line.split_once(' ').unwrap();
            prop_assert!(line.contains(&format!("“{speaker} says")), "{}", line);
        }
    }
}
