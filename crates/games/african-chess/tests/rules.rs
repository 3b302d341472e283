//! The diary's rules, each ruling, the refusals and the picks.

use african_chess::{AfricanChess, AfricanChessOptions};
use game_core::{Game, GameExt, Hints, Options, Rng, Seat, Viewer};

fn start() -> AfricanChess {
    AfricanChess::start(AfricanChessOptions::default())
}

/// White to move, with these lowest ranks, and the black touchstone on m13.
fn at(ranks: &str, settings: &[(&str, &str)]) -> AfricanChess {
    let mut options = AfricanChessOptions::default();
    settings.iter().for_each(|(name, value)| options.set(name, value).unwrap());
    let empty = "13/".repeat(12 - ranks.split('/').count());
    AfricanChess::parse_position(&format!("12B/{empty}{ranks} w"), options).unwrap()
}

/// Rank 1 after the move.
fn after(mut game: AfricanChess, text: &str) -> String {
    game.play_text(text).unwrap();
    game.position_text().rsplit('/').next().unwrap().split(' ').next().unwrap().to_owned()
}

fn refusal(game: &AfricanChess, text: &str) -> String {
    game.read_move(text).unwrap_err().to_string()
}

#[test]
fn keeps_the_laws() {
    game_testkit::check::<AfricanChess>();
}

#[test]
fn perft() {
    assert_eq!(start().perft(1), 25_429);
}

#[test]
fn the_last_piece_captures_and_the_others_share() {
    assert_eq!(after(at("(www)b1(bb)8W", &[]), "a1:e"), "1(wb)ww8W");
}

#[test]
fn enemy_pieces_on_the_origin_are_left_alone() {
    assert_eq!(after(at("(wbb)11W", &[]), "a1:e"), "(bb)w10W");
}

#[test]
fn a_full_space_cuts_a_sowing_which_then_captures_nothing() {
    let ranks = "(www)b(bbbb)9W";
    assert_eq!(after(at(ranks, &[]), "a1:e"), "1(wwwb)(bbbb)9W");
    assert_eq!(after(at(ranks, &[("cut-captures", "yes")]), "a1:e"), "1(www)(bbbb)9W");
}

#[test]
fn a_full_space_is_a_wall_unless_it_is_capturable() {
    let ranks = "(ww)1(bbbb)9W";
    assert_eq!(after(at(ranks, &[]), "a1:e"), "1(ww)(bbbb)9W");
    assert_eq!(after(at(ranks, &[("full-space", "capturable")]), "a1:e"), "1ww9W");
}

#[test]
fn spaces_are_counted_after_the_group_is_lifted() {
    assert_eq!(after(at("w(wwww)10W", &[]), "a1+b1:e"), "1(wwww)w9W");
}

#[test]
fn a_piece_gathered_onto_an_enemy_does_not_capture_as_sackson_held() {
    assert_eq!(after(at("(Wb)w11", &[]), "a1+b1:stay"), "(Wwb)12");
}

#[test]
fn in_amberstones_reading_nothing_is_gathered_onto_an_enemy() {
    let game = at("(Wb)w11", &[("gather-onto-enemy", "no")]);
    for text in ["a1+b1:stay", "a1+b1:n@1"] {
        assert_eq!(refusal(&game, text), "a1 holds an enemy piece, so you may not gather there");
    }
    assert_eq!(after(game.clone(), "a1:e"), "b(Ww)11");
    assert_eq!(after(game.clone(), "b1+a1t:stay"), "b(Ww)11");
    assert_eq!(after(game, "b1:w"), "(Ww)12");
}

#[test]
fn the_worked_move_is_safe_and_the_one_that_the_page_warns_of_is_not() {
    let black_wins_after = |text| {
        assert!(AfricanChess::INFO.rules.contains(text));
        let mut game = start();
        game.play_text(text).unwrap();
        AfricanChess::hints().winning_move(&game, Seat::SECOND, &mut Vec::new()).is_some()
    };
    assert!(!black_wins_after("e3+d3+e2+f3:n"));
    assert!(black_wins_after("g3+f3+g2t+h3:n@2"));
}

#[test]
fn refusals_name_the_rule() {
    for (ranks, text, rule) in [
        ("(wwww)b(bbbb)9W", "a1:e", "b1 would hold 5 pieces; the limit is 4"),
        ("w(bbbb)10W", "a1:e", "b1 is full, so the first piece cannot be sown"),
        ("w11W", "a1:s", "the first piece would be sown off the board"),
        ("w11W", "b1:e", "you have no piece on b1"),
        ("w11W", "a1+b1:e", "you have no piece on b1"),
        ("w1w9W", "a1+c1:e", "c1 does not adjoin the origin, a1"),
        ("w(ww)10W", "a1+b1+b1:n", "only one piece may be gathered from b1"),
        ("ww10W", "a1+b1t:n", "your touchstone is not on b1"),
        ("ww10W", "a1+b1:stay", "only a group with the touchstone may stay"),
        ("W12", "a1:stay", "to stay you must gather at least one piece"),
        ("(Wbbb)w11", "a1+b1:stay", "a1 would hold 5 pieces; the limit is 4"),
        ("Ww11", "a1+b1:n", "say which sown space gets the touchstone, from @1 to @2"),
        ("w11W", "a1:n@1", "@ places the touchstone, which is not sown"),
    ] {
        assert_eq!(refusal(&at(ranks, &[]), text), rule);
    }
    let lone = at("w(ww)10W", &[("gather", "lone")]);
    assert!(refusal(&lone, "a1+b1:n").starts_with("you have several pieces on b1"));
}

#[test]
fn input_may_be_in_any_order_and_leave_out_what_is_certain() {
    let game = start();
    assert_eq!(game.move_text(game.read_move("G3+H3+G2+F3:N@2").unwrap()), "g3+f3+g2t+h3:n@2");
    assert_eq!(game.move_text(game.read_move("g2:n").unwrap()), "g2:n@1");
}

#[test]
fn a_move_is_told_in_words() {
    let words = |game: &AfricanChess, text| {
        game.describe(game.read_move(text).unwrap(), Viewer::Spectator).words
    };
    assert_eq!(
        words(&start(), "g3+f3+g2t+h3:n@2"),
        "White sows four pieces north from g3 to g7. The white touchstone goes to g5."
    );
    assert_eq!(
        words(&at("w(bb)10W", &[]), "a1:e"),
        "White moves a piece from a1 to b1, capturing two pieces."
    );
}

#[test]
fn picks_gather_in_any_order() {
    let game = start();
    for picks in [["g3", "f3", "g2", "h3", "sow", "n"], ["g3", "h3", "f3", "g2", "sow", "n"]] {
        let menu = game.menu(Seat::FIRST, &picks);
        let item = menu.items.iter().find(|item| item.pick.id == "g5").unwrap();
        assert_eq!(game.move_text(item.completes.unwrap()), "g3+f3+g2t+h3:n@2");
    }
}

#[test]
fn picks_offer_either_piece_of_a_space_and_skip_an_empty_stage() {
    let ids = |game: AfricanChess| -> Vec<String> {
        game.menu(Seat::FIRST, &["a1"]).items.into_iter().map(|item| item.pick.id).collect()
    };
    assert_eq!(ids(at("w(Ww)11", &[])), ["b1", "b1t", "sow"]);
    assert_eq!(ids(at("w11W", &[])), ["n", "ne", "e"]);
}

#[test]
fn leaving_the_enemy_no_move_is_a_winning_move() {
    let text = "11(wwww)(Bwww)/11(wwww)(www)/12w/13/13/13/13/13/13/13/13/13/W12 w 99";
    let mut game = AfricanChess::parse_position(text, AfricanChessOptions::default()).unwrap();
    game.play(AfricanChess::hints().winning_move(&game, Seat::FIRST, &mut Vec::new()).unwrap())
        .unwrap();
    assert_eq!(game.outcome().unwrap().reason().code, "no-move");
}

#[test]
fn the_quick_winning_move_agrees_with_trying_every_move() {
    let (mut rng, mut scratch, mut wins) = (Rng::new(1968), Vec::new(), 0);
    for settings in 0..16 {
        let mut options = AfricanChessOptions::default();
        let readings = [
            ("gather", "lone"),
            ("cut-captures", "yes"),
            ("full-space", "capturable"),
            ("gather-onto-enemy", "no"),
        ];
        for (bit, (name, value)) in readings.into_iter().enumerate() {
            if settings >> bit & 1 == 1 {
                options.set(name, value).unwrap();
            }
        }
        let mut game = AfricanChess::start(options);
        AfricanChess::hints().playout(&mut game, 20, &mut rng, &mut scratch);
        while let Some(seat) = game.active_seats().first() {
            let wins_by = |mv| {
                let mut after = game.clone();
                after.play(mv).unwrap();
                after.outcome().is_some_and(|outcome| outcome.winners().contains(seat))
            };
            let quick = AfricanChess::hints().winning_move(&game, seat, &mut scratch);
            let expected = game.legal_moves().into_iter().any(wins_by).then_some(true);
            assert_eq!(quick.map(wins_by), expected, "{}", game.position_text());
            wins += usize::from(quick.is_some());
            AfricanChess::hints().playout(&mut game, 1, &mut rng, &mut scratch);
        }
    }
    assert!(wins > 20, "only {wins} positions had a win");
}

#[test]
fn impossible_positions_are_refused() {
    let start = start().position_text();
    for (from, to, cause) in [
        ("/13/2w", "/w12/2w", "white has more than 26 plain pieces"),
        ("/13/2w", "/W12/2w", "white has more than one touchstone"),
        ("2bbbbbbbbb2/2bbbbB", "6(bbbbb)bbbb2/2bbbbB", "g13 holds more than 4 pieces"),
        ("B", "1", "black has no touchstone, yet moved last"),
    ] {
        let refused = AfricanChess::parse_position(&start.replace(from, to), Default::default());
        assert_eq!(refused.unwrap_err().to_string(), cause);
    }
}
