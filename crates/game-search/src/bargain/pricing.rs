//! What promises are worth to each seat, by a model.
//!
//! The model already knows what to expect if everyone moves freely. So a promise changes a seat's
//! chances only by what it gains or loses at the moves where the promise binds, and adding up those
//! differences takes far fewer games than comparing who wins.

use super::Bargainer;
use crate::model::{Evaluator, Prospects};
use crate::score::Scores;
use crate::tactics::after;
use game_core::{Actor, Game, GameExt, Promise, Rng, Seat, Standing};

const LONGEST_GAME: usize = 200;
/// Moves whose scores differ by less than this can come out either way, so that games differ.
const NOISE: f32 = 0.02;

impl<G: Game> Bargainer<'_, G> {
    /// What each seat gains, in one game, because these promises are kept.
    pub(super) fn price(
        &self,
        mut open: Vec<Promise>,
        model: &mut Evaluator<'_>,
        rng: &mut Rng,
    ) -> Scores {
        let (mut game, mut moves, mut gains) = (self.game.clone(), Vec::new(), Scores::default());
        game.resample(self.seat.into(), rng);
        for _ in 0..LONGEST_GAME {
            let Some(turn) = game.waiting_for().filter(|_| !open.is_empty()) else { break };
            let mut note = |kept: &Prospects, free: &Prospects| {
                for (gain, (kept, free)) in
                    gains.iter_mut().zip(kept.scores.iter().zip(free.scores))
                {
                    *gain += kept - free;
                }
            };
            let debtor = game.out_of_turn().iter().find_map(|seat| {
                self.keeping_moves(&game, seat, &promises_of(seat, &open), &mut moves);
                Some((seat, best_of(&game, seat, &moves, model, rng)?))
            });
            let mv = match (debtor, turn.first()) {
                (Some((seat, (mv, kept))), _) => {
                    note(&kept, &model.prospects(&game, seat));
                    Some(mv)
                }
                (None, Actor::Seat(seat)) => {
                    moves.clear();
                    game.candidates(seat, &mut moves);
                    best_of(&game, seat, &moves, model, rng).map(|(free_move, free)| {
                        let own = promises_of(seat, &open);
                        self.faithful_moves(&game, (seat, free_move), &own, &mut moves);
                        let (mv, kept) =
                            best_of(&game, seat, &moves, model, rng).unwrap_or((free_move, free));
                        note(&kept, &free);
                        mv
                    })
                }
                (None, Actor::Chance) => game.random_next(rng, &mut moves),
            };
            let Some(mv) = mv else { break };
            let next = after(&game, mv);
            open.retain(|&promise| self.deals.judge(&game, mv, &next, promise) == Standing::Open);
            game = next;
        }
        gains
    }
}

fn promises_of(seat: Seat, open: &[Promise]) -> Vec<Promise> {
    open.iter().copied().filter(|promise| promise.by == seat).collect()
}

fn best_of<G: Game>(
    game: &G,
    seat: Seat,
    moves: &[G::Move],
    model: &mut Evaluator<'_>,
    rng: &mut Rng,
) -> Option<(G::Move, Prospects)> {
    let judged = moves.iter().map(|&mv| {
        let prospects = model.prospects(&after(game, mv), seat);
        (prospects.scores[seat.index()] + NOISE * rng.fraction() as f32, (mv, prospects))
    });
    judged.max_by(|one, other| one.0.total_cmp(&other.0)).map(|best| best.1)
}
