//! Each seat's chances if everyone keeps a given set of promises.

use super::Bargainer;
use crate::budget::{Budget, Unit};
use crate::model::Evaluator;
use crate::score::scores;
use crate::tactics::after;
use game_core::{Actor, Game, GameExt, Promise, Rng, Seat, Standing};

const LONGEST_GAME: usize = 1000;
/// A forecast plays this share of the bot's simulations, within these bounds.
const SHARE: f64 = 0.15;
const FEWEST_GAMES: u64 = 12;
const MOST_GAMES: u64 = 400;
/// A game that a model prices costs as much as this many playouts, and says more.
const PRICED_GAME: u64 = 12;
/// A seat with less chance than this, by the model, is desperate.
const DESPAIR: f32 = 0.03;

/// A mean score for each seat.
pub(super) struct Chances([f32; Seat::LIMIT]);

impl Chances {
    pub(super) fn of(&self, seat: Seat) -> f32 {
        self.0[seat.index()]
    }
}

impl<G: Game> Bargainer<'_, G> {
    /// The chances under the open promises and these `more`. Forecasts that are to be compared take
    /// the same `seed`, so that much of their luck cancels. With a model, only such differences
    /// mean anything.
    pub(super) fn forecast(&self, more: &[Promise], seed: u64) -> Chances {
        let budget = Budget::new(&self.bot.settings, Unit::Simulation, self.stop).part(SHARE);
        let cost = if self.model.is_some() { PRICED_GAME } else { 1 };
        let games = (0..(budget.nodes.clamp(FEWEST_GAMES, MOST_GAMES) / cost)
            .max(FEWEST_GAMES / 2))
            .take_while(|&game| game == 0 || !budget.time_is_up());
        self.average(more, games.map(|game| Rng::derive(seed, &[game])))
    }

    /// Whether the seat has next to no chance, or loses each of a few quick games.
    pub(super) fn is_desperate(&self, seed: u64) -> bool {
        if let Some(mut model) = self.evaluator() {
            return model.prospects(self.game, self.seat).scores[self.seat.index()] < DESPAIR;
        }
        let wins =
            |game| self.average(&[], [Rng::derive(seed, &[game])].into_iter()).of(self.seat) > 0.0;
        !(0..2 * FEWEST_GAMES).any(wins)
    }

    fn average(&self, more: &[Promise], games: impl Iterator<Item = Rng>) -> Chances {
        let (mut sums, mut count) = ([0.0; Seat::LIMIT], 0.0);
        let mut model = self.evaluator();
        for mut rng in games {
            let open = self.ledger.open().chain(more.iter().copied()).collect();
            let results = match &mut model {
                Some(model) => self.price(open, model, &mut rng),
                None => {
                    let outcome = self.play_faithfully(open, &mut rng).outcome();
                    outcome.map(|it| scores(it, self.game.seat_count())).unwrap_or_default()
                }
            };
            sums.iter_mut().zip(results).for_each(|(sum, result)| *sum += result);
            count += 1.0;
        }
        Chances(sums.map(|sum| sum / count))
    }

    fn evaluator(&self) -> Option<Evaluator<'_>> {
        self.model.map(|model| Evaluator::new(model, self.game.seat_count()))
    }

    fn play_faithfully(&self, mut open: Vec<Promise>, rng: &mut Rng) -> G {
        let (mut game, mut scratch, mut own) = (self.game.clone(), Vec::new(), Vec::new());
        game.resample(self.seat.into(), rng);
        for _ in 0..LONGEST_GAME {
            let mv = match game.waiting_for().map(|turn| turn.first()) {
                Some(Actor::Seat(seat)) => {
                    own.clear();
                    own.extend(open.iter().filter(|promise| promise.by == seat));
                    game.plausible_move(seat, rng, &mut scratch).map(|free_move| {
                        self.faithful_moves(&game, (seat, free_move), &own, &mut scratch);
                        rng.choose(&scratch).unwrap_or(free_move)
                    })
                }
                _ => game.random_next(rng, &mut scratch),
            };
            let Some(mv) = mv else { break };
            let next = after(&game, mv);
            open.retain(|&promise| self.deals.judge(&game, mv, &next, promise) == Standing::Open);
            game = next;
        }
        game
    }
}
