//! A seat that cannot win, but picks who does.

use crate::bots::any;
use crate::bots::choose;
use crate::toys::{END, SEATS, unused_parts};
use game_core::*;
use game_network::{Adam, Weights};
use game_search::learning::{Model, Practice, self_play};
use game_search::{Bot, Stop};

/// Red has one move. Then green names the winner: 0 for red, or 2 for blue.
#[derive(Clone, Debug, Default, Hash)]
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
    fn observe(&self, _: Seat, seen: &mut Observation) {
        seen.one_of(self.0.get(1).map(|&winner| winner as usize), 3);
    }
}

/// A model by which green names this winner four times in five.
fn model_that_expects(winner: u16) -> Model {
    let model = Model::untrained(&any(&Kingmaker::default()), &mut Rng::new(1)).unwrap();
    let mut weights = Weights::of(model.network());
    let (mut adam, mut gradient) = (Adam::new(&weights), weights.zeroed());
    for _ in 0..500 {
        for (named, logit) in [(winner, 4f32.ln()), (2 - winner, 0.0)] {
            let mut slope = |output, value| if output == 3 { value - logit } else { 0.0 };
            weights.backpropagate(&[named], &mut slope, &mut gradient);
        }
        adam.step(&mut weights, &mut gradient, 0.002);
    }
    model.with_network(weights.quantize())
}

#[test]
fn without_a_model_either_choice_is_as_likely() {
    for seed in 0..10 {
        let value = choose("bot:nodes=500", &Kingmaker::default(), Seat::FIRST, seed).value;
        assert!((value.unwrap() - 0.5).abs() < 0.02, "seed {seed}: {value:?}");
    }
}

#[test]
fn with_a_model_the_choice_goes_by_habit() {
    for (winner, expected) in [(0, 0.8), (2, 0.2)] {
        let settings = game_search::Settings::default().with_nodes(500);
        let bot = Bot::new(settings.with_model(model_that_expects(winner).into()));
        let choice =
            bot.choose(&any(&Kingmaker::default()), Seat::FIRST, &mut Rng::new(1), &Stop::new());
        let value = choice.unwrap().value.unwrap();
        assert!((value - expected).abs() < 0.05, "{value} is not {expected}");
    }
}

#[test]
fn only_the_choices_of_real_rivals_are_learned_from() {
    let (game, model, mut rng) = (any(&Kingmaker::default()), model_that_expects(0), Rng::new(1));
    let mut choices = |spars| {
        let practice = Practice { nodes: 0, spars };
        let episodes =
            (0..12).flat_map(|_| self_play(&game, &model, practice, &mut rng, &Stop::new()));
        Vec::from_iter(episodes.flat_map(|episode| episode.rival_choices))
    };
    assert_eq!(choices(false).len(), 0);
    let real = choices(true);
    // Green loses either way, so the search visits both moves alike.
    assert!(!real.is_empty() && real.iter().all(|it| (it.shares[0] - 0.5).abs() < 0.01));
    assert!(real.iter().all(|it| it.options == [[0].into(), [2].into()]));
}
