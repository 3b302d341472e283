//! Each seat's chances if everyone keeps a given set of promises.

use super::Bargainer;
use super::pricing::price;
use super::promises::{Promises, play_on};
use crate::budget::{Budget, Unit};
use crate::model::Evaluator;
use crate::score::scores;
use game_core::{Actor, Outcome, Promise, Rng, Seat};
use game_registry::{Slot, Workspace};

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

impl Bargainer<'_> {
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
            let prospects = model.prospects(&*self.game.workspace(), Slot::ROOT, self.seat);
            return prospects.scores[self.seat.index()] < DESPAIR;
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
            let workspace = &mut *self.game.workspace();
            workspace.resample(Slot::ROOT, self.seat.into(), &mut rng);
            let results = match &mut model {
                Some(model) => price(workspace, open, model, &mut rng),
                None => {
                    let outcome = play_faithfully(workspace, open, &mut rng);
                    outcome.map(|it| scores(it, self.game.seats().len())).unwrap_or_default()
                }
            };
            sums.iter_mut().zip(results).for_each(|(sum, result)| *sum += result);
            count += 1.0;
        }
        Chances(sums.map(|sum| sum / count))
    }

    fn evaluator(&self) -> Option<Evaluator<'_>> {
        self.model.map(|model| Evaluator::new(model, self.game.seats().len()))
    }
}

fn play_faithfully(
    workspace: &mut dyn Workspace,
    mut open: Vec<Promise>,
    rng: &mut Rng,
) -> Option<Outcome> {
    for _ in 0..LONGEST_GAME {
        let mv = match workspace.status(Slot::ROOT).turn.map(|turn| turn.first()) {
            Some(Actor::Seat(seat)) => {
                workspace.plausible_move(Slot::ROOT, seat, rng).map(|free| {
                    let own = Promises::of(seat, open.iter().copied());
                    rng.choose(&own.faithful_moves(workspace, free)).unwrap_or(free)
                })
            }
            _ => workspace.random_next(Slot::ROOT, rng),
        };
        let Some(mv) = mv else { break };
        play_on(workspace, mv, &mut open);
    }
    workspace.position(Slot::ROOT).outcome()
}
