//! A game that registers itself is found, played and stored without its type.

use game_core::*;
use game_registry::{AnyGame, SetupError, find, register_game};

const SEATS: &[SeatInfo] = &[SeatInfo::new("solo", Color::Red)];

#[derive(Clone, Hash)]
struct Count<const COPY: bool>(u8);

impl<const COPY: bool> Game for Count<COPY> {
    type Move = u8;
    type Options = ();
    const INFO: Info = Info::new(if COPY { "count-again" } else { "count-up" }, "Count", SEATS);

    fn start((): ()) -> Self {
        Self(0)
    }
    fn options(&self) {}
    fn turn(&self) -> Turn {
        Seat::FIRST.into()
    }
    fn moves(&self, _: Actor, moves: &mut Vec<u8>) {
        moves.extend([1, 2]);
    }
    fn apply(&mut self, step: u8) {
        self.0 += step;
    }
    fn outcome(&self) -> Option<Outcome> {
        (self.0 >= 3).then(|| Outcome::win(Seat::FIRST, Reason::new("three", "three was reached")))
    }
    fn move_text(&self, step: u8) -> String {
        format!("add-{step}")
    }
    fn position_text(&self) -> String {
        self.0.to_string()
    }
    fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
        number(text, 0..=4, "the count").map(Self)
    }
    fn view(&self, _: Viewer) -> View {
        View::of(self)
    }
}

register_game!(Count<false>, "count-up");
register_game!(Count<true>, "count-again");

#[test]
fn names_ignore_case_and_separators() {
    for name in ["count-up", "Count Up", "COUNT_UP", " count  up "] {
        assert_eq!(find(name).unwrap().info().name, "count-up");
    }
}

#[test]
fn a_prefix_is_refused_with_suggestions() {
    let Err(SetupError::UnknownGame { suggestions, .. }) = find("count") else {
        panic!("a prefix was accepted")
    };
    assert_eq!(suggestions, ["count-again", "count-up"]);
}

#[test]
fn json_goes_through_the_validating_constructor() {
    let mut game = find("count-up").unwrap().start();
    game.play_text("ADD-2").unwrap();
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(json, r#"{"game":"count-up","options":{},"position":"2"}"#);
    assert_eq!(serde_json::from_str::<AnyGame>(&json).unwrap().position_text(), "2");

    let refusal = serde_json::from_str::<AnyGame>(&json.replace('2', "9")).unwrap_err();
    assert!(refusal.to_string().contains("the count must be a number from 0 to 4"), "{refusal}");
}

#[test]
fn a_move_of_another_game_is_refused_though_the_types_agree() {
    let foreign = find("count-again").unwrap().start().read_move("add-1").unwrap();
    let mut game = find("count-up").unwrap().start();
    assert_eq!(game.play(&foreign), Err(MoveError::illegal("that is a move of another game")));
    assert_eq!(game.position_text(), "0");
}

#[test]
fn perft_stops_at_finished_games() {
    let game = find("count-up").unwrap().start();
    assert_eq!([0, 1, 2, 3, 4].map(|depth| game.perft(depth)), [1, 2, 4, 2, 0]);
}

#[test]
fn transfers_tell_a_capture_before_the_move_that_makes_it() {
    let pieces = Pieces(Board::new(3, 1), [("x", Shape::Disc), ("o", Shape::Disc)]);
    let view = |text| View::of(&Count::<false>(0)).grid(pieces.grid(pieces.parse(text).unwrap()));
    let told = |before, after| -> Vec<String> {
        let words = |it: Transfer| format!("{} {:?} {:?}", it.token.label, it.from, it.to);
        Transfer::between(&view(before), &view(after)).into_iter().map(words).collect()
    };
    assert_eq!(told("xo1", "1xo"), [r#"x Some("a1") Some("b1")"#, r#"o Some("b1") Some("c1")"#]);
    assert_eq!(told("xo1", "1x1"), [r#"o Some("b1") None"#, r#"x Some("a1") Some("b1")"#]);
    assert_eq!(told("x2", "x1x"), [r#"x None Some("c1")"#]);
    assert!(told("xo1", "xo1").is_empty());
}
