use super::*;

/// Clicks places one after another. Gives the picks, and the last refusal.
fn clicks(party: &mut Party, places: &str) -> (Picking, Option<String>) {
    let (mut picking, mut refusal) = (Picking::default(), None);
    for place in places.split(' ') {
        match party.ask("Ada", json!({"type": "pick", "picks": picking.ids(), "place": place})) {
            Ok(Reply::Menu(next)) => picking = *next,
            other => refusal = Some(other.unwrap_err().message),
        }
    }
    (picking, refusal)
}

#[test]
fn a_click_picks_lets_go_changes_its_mind_or_presses_the_obvious_buttons() {
    let mut party = Party::of_people("african-chess", "");
    for (places, picks) in [
        ("g3 g4", "g3 sow n"),
        ("g3 g4 f4", "g3 sow nw"),
        ("g3 g3", ""),
        ("g3 c3", "c3"),
        ("g3 f3 h3 g5", "g3 f3 h3"),
        ("g3 f3 h3 g6", "g3 f3 h3 sow n"),
        ("g3 f3 h3 f2 f3", "g3 h3 f2"),
        ("g3 f3 h3 f2 c2", "g3 f3 h3 f2"),
        ("g3 f3 h3 g3", ""),
    ] {
        assert_eq!(clicks(&mut party, places).0.ids().join(" "), picks, "{places}");
    }
    assert!(party.moves().is_empty());
}

#[test]
fn a_click_that_can_do_nothing_says_why() {
    let mut party = Party::of_people("african-chess", "");
    for (places, cause) in [
        ("g7", "no move of yours begins there"),
        ("g3 g7", "one piece lands one space away"),
        ("g3 f3 c3", "that would begin another move"),
        ("g3 g4 g7", "this move is complete"),
        ("z99", "there is no place `z99`"),
    ] {
        assert!(clicks(&mut party, places).1.unwrap().starts_with(cause), "{places}");
    }
    let early = party.ask("Bo", json!({"type": "pick", "picks": [], "place": "g11"}));
    assert_eq!(early.unwrap_err().message, "it is not your move");
}

#[test]
fn clicking_the_last_place_again_takes_it_back_and_makes_no_move() {
    let mut party = Party::of_people("marry", "");
    assert!(clicks(&mut party, "a6 a4").0.preview.is_some());
    assert_eq!(clicks(&mut party, "a6 a4 a4").0.ids(), ["a6"]);
    assert!(party.moves().is_empty());
}

#[test]
fn a_place_with_several_picks_narrows_the_menu_to_them() {
    let position = "B12/13/13/13/13/13/13/13/13/13/2w(Ww)9/13/13 w";
    let (picking, _) = clicks(&mut Party::of_people("african-chess", position), "c3 d3");
    let ids: Vec<_> = picking.menu.iter().flat_map(|it| &it.picks).map(|it| &it.pick.id).collect();
    assert_eq!((picking.narrowed, picking.ids()), (true, vec!["c3".to_owned()]));
    assert_eq!(ids, ["d3", "d3t"]);
}

#[test]
fn picks_survive_another_seats_move_as_far_as_they_are_legal() {
    let mut party = Party::of_people("so-long-sucker", PRISONERS);
    party.plays("Ada", "r-on-new");
    let kept = |party: &mut Party| {
        party.picking("Bo", json!({"type": "pick", "picks": ["yellow", "blue"]}))
    };
    assert!(kept(&mut party).preview.is_some());
    party.plays("Cy", "b-kills-r");
    assert_eq!(kept(&mut party).ids(), ["yellow", "blue"]);
    party.plays("Bo", "g-kills-y");
    assert!(kept(&mut party).picked.is_empty());
}

#[test]
fn a_landing_beyond_a_button_is_marked_and_a_click_short_of_it_is_told_the_rule() {
    let mut party = Party::of_people("african-chess", "");
    let gathered = party.picking("Ada", json!({"type": "pick", "picks": ["e3", "d3"]}));
    assert!(gathered.menu.unwrap().beyond.contains(&"e5".to_owned()));
    let refusal = party.ask("Ada", json!({"type": "pick", "picks": ["e3", "d3"], "place": "e4"}));
    assert!(refusal.unwrap_err().message.starts_with("2 pieces land 2 spaces away"));
}

#[test]
fn a_draw_that_is_near_is_counted_down_and_its_last_move_is_warned_of() {
    let position = |count| format!("1bbbbbb1/w6w/w6w/w6w/w6w/w6w/w6w/1bbbbbb1 black {count}");
    assert_eq!(Party::of_people("lines-of-action", &position(100)).state("Ada").view.draw_in, None);
    let mut party = Party::of_people("lines-of-action", &position(199));
    assert_eq!(party.state("Bo").view.status, "Black to move. 1 more move without progress draws.");
    let preview = party.picking("Ada", json!({"type": "pick", "picks": ["b1", "b3"]})).preview;
    assert_eq!(preview.unwrap().warnings[0].kind, "draws");
}
