use super::*;
use game_table::Picker;

#[test]
fn every_game_can_be_played_by_clicks_at_80_by_24() {
    for kind in game_registry::games() {
        let (mut tester, mut rng) = (Tester::at(people(kind.info().name)), Rng::new(2));
        for _ in 0..25 {
            tester.settle();
            let table = tester.screen.table().clone();
            let Some(seat) = table.awaited().first() else { break };
            if tester.text().contains("Pass the keyboard") {
                tester.click_command(Command::Confirm);
            }
            let mut picker = Picker::new(table.game(), seat);
            while picker.completed().is_none() {
                let items = picker.menu().items.clone();
                let pick = &items[rng.below(items.len())].pick;
                let sharing = items.iter().filter(|item| item.pick.place == pick.place).count();
                if let Some(place) = &pick.place {
                    tester.click_place(place);
                }
                for _ in items
                    .iter()
                    .filter(|it| it.pick.number.is_some() && it.pick.number < pick.number)
                {
                    tester.click(Target::Turn(0, 1));
                }
                if pick.place.is_none() || sharing > 1 {
                    tester.click(Target::Pick(pick.id.clone()));
                }
                picker.pick(&pick.id);
            }
            tester.click_command(Command::Confirm);
            let made = tester.screen.table().events()[table.events().len()].as_move();
            assert_eq!(made, picker.completed(), "\n{}", tester.text());
        }
        assert!(tester.moves().len() >= 2, "{}", kind.info().name);
    }
}

#[test]
fn only_legal_picks_are_lit_and_esc_takes_back_one() {
    let mut tester = Tester::at(people("african-chess"));
    assert_eq!(tester.marked('°').len(), 27);
    tester.click_place("c3");
    assert_eq!(tester.marked('°'), ["c2", "d2", "d3"]);
    tester.click_place("d3");
    assert_eq!(tester.marked('✓'), ["c3", "d3"]);
    tester.click_place("g9");
    tester.assert_shows("2 pieces land 2 spaces away");
    tester.keys("\x1b");
    assert_eq!(tester.marked('✓'), ["c3"]);
    tester.click_place("k3");
    assert_eq!(tester.marked('✓'), ["k3"]);
}

#[test]
fn a_move_is_previewed_with_its_landings_and_captures_before_it_is_made() {
    let position = "B12/13/13/13/13/13/13/13/2b10/13/2ww9/13/W12 w";
    let mut tester = Tester::at(table("african-chess", "human human", position));
    tester.keys("c3 d3 sow n ");
    tester.assert_shows("Preview");
    assert_eq!([tester.marked('+'), tester.marked('×')], [["c4"], ["c5"]]);
    assert_eq!(tester.marked('-'), ["c3", "d3"]);
    assert!(tester.moves().is_empty());
    tester.click_place("c5");
    assert!(tester.moves().is_empty() && !tester.text().contains("Preview"), "a click lets go");
    tester.click_place("c5");
    tester.keys("\n");
    assert_eq!(tester.moves(), ["c3+d3:n"]);
    assert_eq!(tester.marked('×'), ["c5"]);
}

#[test]
fn the_arrows_reach_every_pick_and_enter_alone_makes_a_move() {
    let mut tester = Tester::at(people("african-chess"));
    let mut visited = Vec::new();
    for _ in 0..27 {
        visited.push(tester.marked('▸')[0].to_owned());
        tester.press(KeyCode::Right);
    }
    visited.sort();
    assert_eq!(visited, tester.marked('°'));
    tester.press(KeyCode::Down);
    assert_eq!(tester.marked('▸'), ["c2"]);
    for _ in 0..12 {
        tester.keys("\n");
    }
    assert_eq!(tester.moves().len(), 1);
}

#[test]
fn the_cursor_starts_on_an_answer_to_the_question_and_not_on_a_prisoner() {
    let position = "rrb/gg/bb/yy gyrr r:capture:1 r";
    let mut tester = Tester::at(table("so-long-sucker", "human", position));
    tester.keys("\n\n");
    assert!(tester.moves()[0].starts_with("kill-"), "{:?}", tester.moves());
}

#[test]
fn picks_that_share_a_place_are_chosen_by_label() {
    let position = "B12/13/13/13/13/13/13/13/13/13/2w(Ww)9/13/13 w";
    let mut tester = Tester::at(table("african-chess", "human human", position));
    tester.click_place("c3");
    tester.click_place("d3");
    tester.assert_shows("Gather a piece from d3");
    tester.assert_shows("Gather the touchstone from d3");
    tester.keys("\t\nstay\n\n");
    assert_eq!(tester.moves(), ["c3+d3t:stay"]);
}

#[test]
fn typing_completes_moves_and_commands_and_tells_why_a_move_is_refused() {
    let mut tester = Tester::at(people("lines-of-action"));
    tester.keys("b1-");
    tester.assert_shows("b1-b3");
    tester.keys("b\t");
    tester.assert_shows("> b1-b3");
    tester.keys("\n\n");
    assert_eq!(tester.moves(), ["b1-b3"]);
    let refusal = tester.screen.table().read_move("a2-a3").unwrap_err().to_string();
    tester.keys("a2-a3\n");
    tester.assert_shows(&refusal[1..refusal.len().min(40)]);
    tester.keys("und\n");
    tester.assert_shows("Black asks to take back a move.");
    tester.click_command(Command::Consent(false));
    assert_eq!(tester.moves().len(), 1);
    tester.keys("und\n\n");
    assert!(tester.moves().is_empty());
}

#[test]
fn undo_takes_back_the_bots_answer_too_and_redo_brings_both_back() {
    let mut tester = Tester::at(table("marry", "human random", ""));
    tester.keys("Kp/Vp\n\n");
    tester.settle();
    let moves: Vec<String> = tester.moves().into_iter().map(str::to_owned).collect();
    assert_eq!(moves.len(), 2);
    tester.click_command(Command::Undo);
    assert!(tester.moves().is_empty());
    tester.click_command(Command::Redo);
    assert_eq!(tester.moves(), moves);
    tester.click_command(Command::Redo);
    tester.assert_shows("nothing to redo");
}

#[test]
fn a_thinking_bot_blocks_nothing_and_its_stale_answer_is_dropped() {
    let mut tester = Tester::at(table("lines-of-action", "human mcts:time=1h,threads=1", ""));
    tester.keys("b1-b3\n\n");
    tester.assert_shows("Waiting for white");
    tester.send(Input::Control('u'));
    tester.clock += Duration::from_secs(60);
    assert_eq!(tester.draw(), None, "an idle table waits for input alone");
    assert!(tester.moves().is_empty());
}

#[test]
fn a_hint_is_previewed_and_played_by_enter() {
    let position = "13/13/13/13/13/13/13/13/13/2B10/2w10/13/W12 w";
    let mut tester = Tester::at(table("african-chess", "human human", position));
    tester.click_command(Command::Hint);
    tester.settle();
    tester.assert_shows("Hint: ");
    tester.keys("\n");
    tester.assert_shows("White wins");
    assert!(
        matches!(tester.click_command(Command::Again), Flow::Rematch(new) if new.table().ply() == 0)
    );
}

#[test]
fn resigning_is_asked_about_first() {
    let mut tester = Tester::at(table("marry", "human random", ""));
    tester.keys("resign\n\n");
    assert_eq!(tester.screen.table().outcome(), None);
    tester.keys("resign\n\t\n");
    tester.assert_shows("Minors win");
}

#[test]
fn saving_asks_before_it_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("copy.txt");
    std::fs::write(&path, "precious").unwrap();
    let mut tester = Tester::at(played(people("marry"), "Kp/Vp"));
    for (answer, replaced) in [("\n", false), ("\t\n", true)] {
        tester.send(Input::Control('s'));
        tester.send(Input::Control('u'));
        tester.send(Input::Paste(path.to_str().unwrap().to_owned()));
        tester.keys("\n");
        tester.keys(answer);
        assert_eq!(game_table::load(&path).is_ok_and(|table| table.ply() == 1), replaced);
    }
}

#[test]
fn earlier_positions_can_be_stepped_through_and_not_moved_in() {
    let start = Tester::at(people("marry")).place("a6");
    let mut tester = Tester::at(played(people("marry"), "Kp/Vp Va/Ka"));
    let latest = tester.text();
    tester.keys("<<");
    tester.assert_shows("After move 0 of 2.");
    assert!(
        tester.marked('°').is_empty() && start.contains('K') && tester.place("a6").contains('K')
    );
    tester.keys(">>");
    assert_eq!(tester.text(), latest);
}

#[test]
fn the_preview_warns_of_a_loss_against_a_bot_until_that_is_turned_off() {
    let position = "B12/13/13/13/13/13/13/13/13/13/2w10/b12/W12 w";
    let mut tester = Tester::at(table("african-chess", "human random", position));
    tester.keys("c3:e\n");
    tester.assert_shows("This lets black win at once.");
    tester.keys("\x1bwarnings\nc3:e\n");
    assert!(tester.text().contains("Preview") && !tester.text().contains("This lets"));
}

#[test]
fn a_clock_is_shown_and_running_out_loses() {
    let mut table = people("cups");
    "1+0".parse::<game_session::TimeControl>().unwrap().set_on(&mut table);
    let mut tester = Tester::at(table);
    tester.assert_shows("[1:00]");
    tester.clock += Duration::from_secs(61);
    tester.settle();
    tester.assert_shows("ran out of time");
}
