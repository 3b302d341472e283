//! Quick matches between bots whose models are in memory.

use game_core::{Actor, Outcome, Rng, Seat, Seats};
use game_registry::AnyGame;
use game_search::{Bot, Stop};
use game_table::evidence::{Repeats, Series, Trial, fingerprint};
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU64, Ordering};

/// A game that is still going after this many moves counts as drawn.
const LONGEST_GAME: usize = 1000;

/// How a challenger did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The games played.
    pub games: u64,
    /// Its mean score, from 0 to 1.
    pub score: f64,
    /// The score of a challenger that is just as strong as its rival.
    pub par: f64,
}

/// A match, with what its games prove.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// How the challenger did.
    pub tally: Tally,
    /// The 95% interval of its score.
    pub interval: (f64, f64),
}

impl Verdict {
    /// Whether the whole interval lies above par.
    pub fn is_win(&self) -> bool {
        self.interval.0 > self.tally.par
    }

    /// Whether the whole interval lies below par.
    pub fn is_loss(&self) -> bool {
        self.interval.1 < self.tally.par
    }

    /// Whether the score is above par by about one standard error, which is half the interval's reach.
    pub(crate) fn is_ahead(&self) -> bool {
        f64::midpoint(self.interval.0, self.tally.score) > self.tally.par
    }
}

/// A game's end, and the fingerprint of its moves.
type Played = (Option<Outcome>, u64);

/// Plays sets of games on each of some `threads`, while `goes_on` says so of the number of games
/// begun. In a set, the challenger takes each seat in turn and its rival the others. In a
/// solitaire both play the same deal, and the better result wins. `None` if `stop` was raised.
pub(crate) fn contest(
    start: &AnyGame,
    [challenger, rival]: [&(dyn Fn() -> Bot + Sync); 2],
    threads: usize,
    seed: u64,
    goes_on: impl Fn(u64) -> bool + Sync,
    stop: &Stop,
) -> Option<Verdict> {
    let (seat_count, next) = (start.seats().len(), AtomicU64::new(0));
    let work = || {
        let bots = [challenger(), rival()];
        let sets = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&set| !stop.is_raised() && (set == 0 || goes_on(set * seat_count as u64)));
        let seeds = sets.map(|set| Rng::derive(seed, &[set]).next_u64());
        seeds.map(|seed| play_set(start, &bots, seed, stop)).collect::<Vec<_>>()
    };
    let sets: Vec<Vec<(f64, u64)>> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined.flat_map(|it| it.unwrap_or_else(|cause| std::panic::resume_unwind(cause))).collect()
    });
    let (mut scores, mut repeats) = (Series::default(), Repeats::default());
    for (round, set) in (0..).zip(sets) {
        for (score, moves) in set {
            scores.add(Trial { round, is_new: repeats.insert(moves) }, score);
        }
    }
    let interval = scores.share().interval.filter(|_| !stop.is_raised())?;
    let par = 1.0 / seat_count.max(2) as f64;
    Some(Verdict { tally: Tally { games: scores.games(), score: scores.mean(), par }, interval })
}

/// The challenger's score in each game, and the fingerprint of its moves.
fn play_set(start: &AnyGame, bots: &[Bot; 2], seed: u64, stop: &Stop) -> Vec<(f64, u64)> {
    let count = start.seats().len();
    let play = |challenger: Seats| play(start, bots, challenger, seed, stop);
    if count == 1 {
        let [(own, moves), (rival, _)] = [Seat::FIRST.into(), Seats::NONE].map(|seats| {
            let (outcome, moves) = play(seats);
            let merit =
                |end: Outcome| (end.score(Seat::FIRST, 1), end.points().map(<[i32]>::to_vec));
            (outcome.map(merit), moves)
        });
        return vec![(0.5 + 0.5 * (f64::from(own > rival) - f64::from(own < rival)), moves)];
    }
    let score = |seat: Seat| {
        let (outcome, moves) = play(seat.into());
        (outcome.map_or(1.0 / count as f64, |outcome| outcome.score(seat, count).into()), moves)
    };
    Seat::FIRST.round(count).map(score).collect()
}

fn play(start: &AnyGame, bots: &[Bot; 2], challenger: Seats, seed: u64, stop: &Stop) -> Played {
    let (mut game, mut chance, mut thought) = (start.clone(), Rng::new(seed), Rng::new(!seed));
    // Each seat begins with a random move, or bots would play the same few games. With chance or
    // secrets games differ anyway, and a random move would only blur the result.
    let mut random_moves = if game.info().hidden_information { 0 } else { game.seats().len() };
    let mut moves = Vec::new();
    for _ in 0..LONGEST_GAME {
        let Some(turn) = game.waiting_for().filter(|_| !stop.is_raised()) else { break };
        let mv = match turn.first() {
            Actor::Seat(seat) if random_moves == 0 => {
                let bot = &bots[usize::from(!challenger.contains(seat))];
                bot.choose(&game, seat, &mut thought, stop).map(|choice| choice.mv)
            }
            actor => {
                random_moves = if actor == Actor::Chance { 0 } else { random_moves - 1 };
                game.random_next(&mut chance)
            }
        };
        let Some(mv) = mv else { break };
        moves.extend(game.move_text(&mv));
        if game.play(&mv).is_err() {
            break;
        }
    }
    (game.outcome(), fingerprint(moves))
}
