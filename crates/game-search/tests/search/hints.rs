//! A policy is played, expected in the tree and in playouts, and seen by a review's ratings.

use game_core::*;
use game_registry::AnyGame;
use game_search::{Bot, Settings, Stop};
use std::time::Duration;

const SEATS: &[SeatInfo] = &[SeatInfo::new("solo", Color::Red)];
const DIGITS: u8 = 6;

/// A lock whose code is on show: each digit is its own place. Random play never opens it.
#[derive(Clone, Hash)]
struct Lock<const ADVISED: bool> {
    entered: u8,
    is_jammed: bool,
}

impl<const ADVISED: bool> Game for Lock<ADVISED> {
    type Move = u8;
    type Options = ();
    const INFO: Info = Info::new("lock", "Lock", SEATS).hidden_information();

    fn start((): ()) -> Self {
        Self { entered: 0, is_jammed: false }
    }
    fn options(&self) {}
    fn turn(&self) -> Turn {
        Seat::FIRST.into()
    }
    fn moves(&self, _: Actor, moves: &mut Vec<u8>) {
        moves.extend(0..100);
    }
    fn apply(&mut self, digit: u8) {
        self.is_jammed = digit != self.entered;
        self.entered += 1;
    }
    fn outcome(&self) -> Option<Outcome> {
        let reason = Reason::new("end", "the lock has answered");
        let open = (self.entered == DIGITS).then(|| Outcome::win(Seat::FIRST, reason));
        self.is_jammed.then(|| Outcome::loss(reason)).or(open)
    }
    fn move_text(&self, digit: u8) -> String {
        digit.to_string()
    }
    fn position_text(&self) -> String {
        format!("{} {}", self.entered, self.is_jammed)
    }
    fn parse_position(_: &str, (): ()) -> Result<Self, PositionError> {
        Err(PositionError::new("no test reads one"))
    }
    fn view(&self, _: Viewer) -> View {
        View::of(self)
    }
    fn hints() -> impl Hints<Self> {
        Locksmith
    }
}

struct Locksmith;

impl<const ADVISED: bool> Hints<Lock<ADVISED>> for Locksmith {
    fn policy(&self, game: &Lock<ADVISED>, _: Seat, _: &mut Rng) -> Option<u8> {
        ADVISED.then_some(game.entered)
    }
}

#[test]
fn a_policy_is_played_and_rated_in_a_game_with_secrets() {
    let (bot, stop) = (Bot::new(Settings::default().with_nodes(50)), &Stop::new());
    let rating = |game: &AnyGame, digit| {
        let mv = game.read_move(digit).unwrap();
        bot.rate(game, (Seat::FIRST, Some(&mv)), &mut Rng::new(1), stop).unwrap()
    };
    let (advised, plain) =
        (AnyGame::new(Lock::<true>::start(())), AnyGame::new(Lock::<false>::start(())));
    assert_eq!(
        [rating(&advised, "0"), rating(&advised, "7"), rating(&plain, "0")],
        [1.0, 0.0, 0.0]
    );
    let choice = bot.choose(&advised, Seat::FIRST, &mut Rng::new(1), stop).unwrap();
    assert_eq!((choice.mv.downcast::<Lock<true>>(), choice.value), (Some(0), Some(1.0)));
}

#[test]
fn only_a_bot_that_the_clock_cut_off_far_short_of_its_nodes_tells_of_it() {
    let shortfall = |settings: Settings| {
        let bot = Bot::new(settings);
        bot.choose(
            &AnyGame::new(Lock::<false>::start(())),
            Seat::FIRST,
            &mut Rng::new(1),
            &Stop::new(),
        );
        bot.shortfall().map(|it| it.wanted)
    };
    let (nodes, no_time) = (Settings::default().with_nodes(1000), Duration::ZERO);
    assert_eq!(shortfall(nodes.clone().with_time(no_time)), Some(1000));
    assert_eq!([nodes, Settings::default().with_time(no_time)].map(shortfall), [None, None]);
}
