//! What a quick match says of a model.

use game_core::Seat;
use game_registry::AnyGame;
use game_search::{Settings, Stop};
use game_table::evidence::{Repeats, Series, Trial};
use game_table::{Contest, GameResult, Opening, Player};
use serde::{Deserialize, Serialize};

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

/// Plays rounds on some `threads`, while `goes_on` says so of the number of games begun. The
/// challenger takes each seat in turn, and its rival the others. `None` if `stop` was raised.
pub(crate) fn challenge(
    start: &AnyGame,
    [challenger, rival]: [Settings; 2],
    (threads, seed): (usize, u64),
    goes_on: impl Fn(u64) -> bool + Sync,
    stop: &Stop,
) -> Option<Verdict> {
    let seats = start.side_count();
    let mut players = vec![Player::Computer(rival); seats.max(2)];
    players[0] = Player::Computer(challenger);
    let mut contest = Contest::new(start.clone(), players).ok()?;
    (contest.jobs, contest.seed, contest.stop) = (threads, seed, stop.clone());
    // One random move for each seat, or bots would play the same few games.
    contest.opening = Opening::new(start, false).suitable_plies().min(seats);
    let round = seats.max(2) as u64;
    let is_wanted = |begun: u64| {
        begun == 0 || !begun.is_multiple_of(round) || goes_on(begun / round * seats as u64)
    };
    let mut results = Vec::new();
    let standings = contest.run_while(is_wanted, |_, table, _| {
        results.extend((seats == 1).then(|| GameResult::of(table)));
    });
    let scores =
        if seats == 1 { deal_by_deal(&results) } else { standings.score_series()[0].clone() };
    let interval = scores.share().interval.filter(|_| !stop.is_raised())?;
    let tally = Tally { games: scores.games(), score: scores.mean(), par: 1.0 / round as f64 };
    Some(Verdict { tally, interval })
}

/// In a solitaire both play each deal, and the better result wins.
fn deal_by_deal(results: &[GameResult]) -> Series {
    let (mut scores, mut repeats) = (Series::default(), Repeats::default());
    for (round, [own, rival]) in (0..).zip(results.as_chunks().0) {
        let trial = Trial { round, is_new: repeats.insert(own.fingerprint) };
        let [own, rival] = [own, rival].map(|it| (it.scores[Seat::FIRST.index()], &it.points));
        scores.add(trial, 0.5 + 0.5 * (f64::from(own > rival) - f64::from(own < rival)));
    }
    scores
}
