//! The diary's examples, each ruling, and the refusals.

use game_core::{Game, GameExt, Options, Viewer};
use marry::{Marry, MarryOptions};

fn at(position: &str, settings: &[(&str, &str)]) -> Marry {
    let mut options = MarryOptions::default();
    settings.iter().for_each(|(name, value)| options.set(name, value).unwrap());
    Marry::parse_position(position, options).unwrap()
}

fn refusal(game: &Marry, text: &str) -> String {
    game.read_move(text).unwrap_err().to_string()
}

/// A K, a V and a P side by side on rank 4.
const IN_A_ROW: &str = "(KaKsKf)4(VaVsVf)/6/1KpVpPp2/6/6/(PaPsPf)4(SpSaSsSf) majors";

#[test]
fn keeps_the_laws() {
    game_testkit::check::<Marry>();
}

#[test]
fn perft() {
    let game = Marry::start(MarryOptions::default());
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7].map(|depth| game.perft(depth)),
        [8, 76, 796, 8240, 90400, 965084, 10546752]
    );
}

#[test]
fn the_diarys_two_sample_moves_are_legal_in_order() {
    let mut game = Marry::start(MarryOptions::default());
    assert!(refusal(&game, "Kp/Ps").starts_with("Vp on a5 is in the way"));
    ["Kp/Vp", "Va/Ka", "Kp/Ps"].iter().for_each(|text| game.play_text(text).unwrap());
    assert_eq!(game.position_text(), "4PaSp/VpKa2SaPp/1Va4/6/(KpPs)Sf2KfVs/SsPf2VfKs minors 0");
}

#[test]
fn in_the_diarys_row_the_k_jumps_the_v_and_joins_the_p() {
    let mut game = at(IN_A_ROW, &[]);
    let words = game.describe(game.read_move("Kp/Vp").unwrap(), Viewer::Spectator).words;
    assert_eq!(words, "Majors jump Kp from b4 over Vp and combine with Pp on d4.");
    game.play_text("b4-d4").unwrap();
    assert!(game.position_text().contains("/2Vp(KpPp)2/"));
}

#[test]
fn in_the_diarys_row_the_p_may_not_jump_the_v() {
    assert_eq!(
        refusal(&at(IN_A_ROW, &[]), "Pp/Vp"),
        "Pp cannot jump Vp; K corresponds to V, and P to S"
    );
}

#[test]
fn refusals_name_the_rule() {
    let start = Marry::start(MarryOptions::default());
    for (text, rule) in [
        ("Vp/Kp", "Vp is not a card of the majors"),
        ("Ka/Va", "Ka cannot jump Va; it would land off the grid"),
        ("Kp/Vs", "Kp cannot jump Vs; they are not adjacent"),
        ("c3-c4", "the majors have no pile on c3"),
        (
            "b5-c5",
            "a pile must jump an adjacent enemy pile, or move onto another pile of the majors",
        ),
    ] {
        assert_eq!(refusal(&start, text), rule);
    }
    let row = at(IN_A_ROW, &[]);
    assert_eq!(refusal(&row, "Ks/Kp"), "Ks is covered; a pile goes by its top card");
    assert_eq!(refusal(&row, "Kp/Pp"), "Vp is in the way; to jump it, write Kp/Vp");
}

#[test]
fn options_widen_the_jumps() {
    let diagonal = "(KpKaKsKf)5/1(VpVaVsVf)4/6/6/6/(PpPaPsPf)4(SpSaSsSf) majors";
    assert!(refusal(&at(diagonal, &[]), "Kp/Vp").ends_with("not diagonally"));
    assert!(at(diagonal, &[("jumps", "any")]).read_move("Kp/Vp").is_ok());

    let buried = "(PpKpKaKsKf)(VpVaVsVf)4/6/6/6/6/(PaPsPf)4(SpSaSsSf) majors";
    assert!(at(buried, &[]).read_move("Pp/Vp").is_err());
    assert!(at(buried, &[("piles", "any")]).read_move("Pp/Vp").is_ok());
}

#[test]
fn enemies_never_meet_diagonally_from_either_layout() {
    for layout in ["corners", "middle"] {
        let counts = ["orthogonal", "any"].map(|jumps| {
            let mut options = MarryOptions::default();
            options.set("layout", layout).and(options.set("jumps", jumps)).unwrap();
            Marry::start(options).perft(6)
        });
        assert_eq!(counts[0], counts[1], "{layout}");
    }
}

#[test]
fn one_pile_wins_even_on_the_move_that_would_draw() {
    let mut game = at("(KpKaKsKf)(VpVaVsVf)4/6/6/6/6/(PpPaPsPf)4(SpSaSsSf) majors 59", &[]);
    let mut drawn = game.clone();
    drawn.play_text("Kp/Vp").unwrap();
    assert_eq!(drawn.outcome().unwrap().reason().code, "no-progress");
    game.play_text("Kp/Pp").unwrap();
    assert_eq!(game.view(Viewer::Spectator).status, "Majors win: all their cards are in one pile.");
}

#[test]
fn impossible_positions_are_refused() {
    for (from, to, cause) in [
        ("1KpVp", "1KaVp", "Ka is on the grid twice"),
        ("1KpVp", "2Vp", "Kp is missing"),
        ("1KpVp", "2(KpVp)", "c4 holds both majors and minors"),
    ] {
        let refused = Marry::parse_position(&IN_A_ROW.replace(from, to), MarryOptions::default());
        assert_eq!(refused.unwrap_err().to_string(), cause);
    }
}
