//! Solitaires, points and sealed bids.

use crate::bots::choose;
use crate::toys::{END, SEATS, unused_parts};
use game_core::*;

const PLAYERS: [&str; 3] = ["mcts:nodes=400", "bot:nodes=400", "bot:nodes=800,threads=2"];

/// The first seat makes two choices of four, and the game then ends as `KIND` says.
#[derive(Clone, Debug, Default, Hash)]
struct TwoChoices<const KIND: u8>(Vec<u32>);

const TRIVIAL_SOLITAIRE: u8 = 0;
const HOPELESS_SOLITAIRE: u8 = 1;
const CONTEST: u8 = 2;
const EVALUATED_CONTEST: u8 = 3;

impl<const KIND: u8> Game for TwoChoices<KIND> {
    unused_parts!();
    const INFO: Info =
        Info::new("two", "Two", SEATS.split_at(if KIND < CONTEST { 1 } else { 2 }).0);

    fn turn(&self) -> Turn {
        Seat::FIRST.into()
    }
    fn moves(&self, _: Actor, moves: &mut Vec<u32>) {
        moves.extend(0..4);
    }
    fn apply(&mut self, mv: u32) {
        self.0.push(mv);
    }
    fn outcome(&self) -> Option<Outcome> {
        let [first, second] = self.0[..] else { return None };
        let sum = 1000 * (first + second) as i32;
        Some(match KIND {
            TRIVIAL_SOLITAIRE if (first, second) == (2, 1) => Outcome::win(Seat::FIRST, END),
            TRIVIAL_SOLITAIRE => Outcome::loss(END),
            HOPELESS_SOLITAIRE => Outcome::loss(END).with_points(&[sum - 9000]),
            // The greediest choices lose.
            _ if first == 3 || second == 3 => {
                Outcome::win(Seat::SECOND, END).with_points(&[sum, 0])
            }
            _ => Outcome::win(Seat::FIRST, END).with_points(&[sum, 0]),
        })
    }

    fn hints() -> impl Hints<Self> {
        TwoChoicesHints
    }
}

struct TwoChoicesHints;

impl<const KIND: u8> Hints<TwoChoices<KIND>> for TwoChoicesHints {
    fn evaluate(&self, _: &TwoChoices<KIND>, _: Seat) -> Option<i32> {
        (KIND == EVALUATED_CONTEST).then_some(0)
    }
}

#[track_caller]
fn always_chooses<const KIND: u8>(expected: [u32; 2]) {
    for (player, seed) in PLAYERS.iter().flat_map(|player| (0..10).map(move |seed| (player, seed)))
    {
        let mut game = TwoChoices::<KIND>::default();
        while game.outcome().is_none() {
            game.apply(choose(player, &game, Seat::FIRST, seed).mv);
        }
        assert_eq!(game.0, expected, "{player}, seed {seed}");
    }
}

#[test]
fn a_solitaire_is_played_to_win_and_else_for_points() {
    always_chooses::<TRIVIAL_SOLITAIRE>([2, 1]);
    always_chooses::<HOPELESS_SOLITAIRE>([3, 3]);
    let hopeless = TwoChoices::<HOPELESS_SOLITAIRE>::default();
    assert_eq!(choose("bot", &hopeless, Seat::FIRST, 1).value, Some(0.0), "points are no score");
}

#[test]
fn both_searches_take_the_win_first_and_then_the_points() {
    always_chooses::<CONTEST>([2, 2]);
    always_chooses::<EVALUATED_CONTEST>([2, 2]);
}

/// Rock, paper and scissors, sealed, with a fourth sign that loses to them all. A move is four times
/// its seat plus its sign.
#[derive(Clone, Debug, Default, Hash)]
struct Signs([Option<u32>; 2]);

impl Game for Signs {
    unused_parts!();
    const INFO: Info = Info::new("signs", "Signs", SEATS.split_at(2).0).hidden_information();

    fn turn(&self) -> Turn {
        Turn::Seats(
            Seats::first_n(2).iter().filter(|seat| self.0[seat.index()].is_none()).collect(),
        )
    }
    fn moves(&self, actor: Actor, moves: &mut Vec<u32>) {
        moves.extend((0..8).filter(|&mv| self.actor(mv) == actor));
    }
    fn actor(&self, mv: u32) -> Actor {
        Seat::new(mv as usize / 4).into()
    }
    fn apply(&mut self, mv: u32) {
        self.0[mv as usize / 4] = Some(mv % 4);
    }
    fn outcome(&self) -> Option<Outcome> {
        let (first, second) = self.0[0].zip(self.0[1])?;
        let first_wins = second == 3 || first != 3 && first == (second + 1) % 3;
        Some(match first_wins {
            _ if first == second => Outcome::draw(END),
            true => Outcome::win(Seat::FIRST, END),
            false => Outcome::win(Seat::SECOND, END),
        })
    }
    fn move_text_for(&self, mv: u32, viewer: Viewer) -> String {
        if viewer == Seat::new(mv as usize / 4).into() { mv.to_string() } else { "?".into() }
    }
    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        for seat in Seats::first_n(2).iter().filter(|&seat| viewer != seat.into()) {
            self.0[seat.index()] = self.0[seat.index()].map(|_| rng.below(4) as u32);
        }
    }
}

#[test]
fn a_sealed_move_is_mixed_evenly_over_the_sound_ones_by_either_seat() {
    for (player, seat) in PLAYERS.iter().flat_map(|it| [(it, Seat::FIRST), (it, Seat::SECOND)]) {
        let mut counts = [0; 4];
        for seed in 0..150 {
            let choice = choose(player, &Signs::default(), seat, seed);
            counts[choice.mv as usize % 4] += 1;
            assert!(
                (0.25..0.8).contains(&choice.value.unwrap()),
                "nobody sees its sign: {choice:?}"
            );
        }
        assert!(counts[..3].iter().all(|count| (30..=70).contains(count)), "{player}: {counts:?}");
        assert!(counts[3] <= 1, "{player}: {counts:?}");
    }
}
