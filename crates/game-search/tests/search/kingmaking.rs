//! A seat that cannot win, but picks who does.

use crate::toys::{END, SEATS, unused_parts};
use game_core::*;
use game_search::learning::Model;
use game_search::{Bot, Stop};

/// Red has one move. Then green names the winner: 0 for red, or 2 for blue.
#[derive(Clone, Debug, Default)]
struct Kingmaker(Vec<u32>);

impl Game for Kingmaker {
    unused_parts!();
    const INFO: Info = Info::new("kingmaker", "Kingmaker", SEATS);

    fn turn(&self) -> Turn {
        Seat::new(self.0.len()).into()
    }
    fn moves(&self, _: Actor, moves: &mut Vec<u32>) {
        moves.extend(if self.0.is_empty() { &[0][..] } else { &[0, 2] });
    }
    fn apply(&mut self, mv: u32) {
        self.0.push(mv);
    }
    fn outcome(&self) -> Option<Outcome> {
        self.0.get(1).map(|&winner| Outcome::win(Seat::new(winner as usize), END))
    }
}

#[test]
fn either_choice_is_as_likely_with_a_model_or_without() {
    let (game, settings) = (Kingmaker::default(), "bot:nodes=500".parse().unwrap());
    for seed in 0..10 {
        let mut rng = Rng::new(seed);
        let model = Model::untrained(&game, &mut rng).unwrap();
        for mut bot in [Bot::new(settings), Bot::with_model(settings, model.into())] {
            let value = bot.choose(&game, Seat::FIRST, &mut rng, &Stop::new()).unwrap().value;
            assert!((value.unwrap() - 0.5).abs() < 0.02, "seed {seed}: {value:?}");
        }
    }
}
