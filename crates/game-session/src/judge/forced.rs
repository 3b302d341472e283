//! What the solver proves. That it finds no proof says nothing about the position.

use super::effort::{Effort, is_duel};
use game_core::{Outcome, Reason, Seat, Seats};
use game_registry::{AnyGame, AnyMove};
use game_search::{Solution, Stop, Verdict};
use serde::{Deserialize, Serialize};

/// For a proof that a verdict depends on: first, and then where one is likely to be in reach.
const HARD: Effort = Effort(600);
const HARDEST: Effort = Effort(5000);
/// A solver that gets this many plies deep in a duel has a narrow tree before it, which may soon end.
const DEEP: u32 = 10;

/// A result that the solver has proved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Forced {
    /// Nobody, in a draw.
    pub(crate) winners: Seats,
    pub(crate) plies: u32,
    pub(crate) line: Vec<String>,
}

impl Forced {
    /// However small the effort, a win by the next move is found.
    pub(crate) fn find(game: &AnyGame, effort: Effort, stop: &Stop) -> Option<Self> {
        Self::search(game, effort, stop).ok()
    }

    /// Tries for some seconds.
    pub(super) fn strive(game: &AnyGame, stop: &Stop) -> Option<Self> {
        Self::find(game, HARDEST, stop)
    }

    /// Strives only if the solver makes headway, and else tries for less.
    pub(super) fn probe(game: &AnyGame, stop: &Stop) -> Option<Self> {
        match Self::search(game, HARD, stop) {
            Err(DEEP..) if is_duel(game) => Self::strive(game, stop),
            found => found.ok(),
        }
    }

    /// The proof, or else the plies within which nobody can force a win.
    fn search(game: &AnyGame, effort: Effort, stop: &Stop) -> Result<Self, u32> {
        if game.info().hidden_information {
            return Err(0);
        }
        if let Some(outcome) = game.outcome() {
            return Ok(Self { winners: outcome.winners(), plies: 0, line: Vec::new() });
        }
        let at_once = effort.solver().with_nodes(u64::MAX).with_depth(1);
        let settings = if game.can_be_won_at_once() { at_once } else { effort.solver() };
        let mut solution = game_search::solve(game, &settings, stop).or(Err(0u32))?;
        if let Some(plies) = solution
            .plies
            .filter(|&plies| solution.shortest && solution.line.len() < plies as usize)
        {
            // The nodes ran out while the line was being traced.
            let again = game_search::solve(game, &HARDEST.solver().with_depth(plies), stop).ok();
            solution = again.filter(|it| it.plies.is_some()).unwrap_or(solution);
        }
        let winners = winners(game, &solution).ok_or(solution.searched)?;
        Ok(Self { winners, plies: solution.plies.unwrap_or(0), line: texts(game, &solution.line) })
    }

    pub(crate) fn is_win_for(&self, seat: Seat) -> bool {
        self.winners.contains(seat)
    }

    pub(crate) fn is_loss_for(&self, seat: Seat) -> bool {
        !self.winners.is_empty() && !self.winners.contains(seat)
    }

    /// Each seat's score.
    pub(super) fn chances(&self, game: &AnyGame) -> Vec<f32> {
        let (count, outcome) = (game.seats().len(), Outcome::win(self.winners, Reason::NO_MOVE));
        let outcome = outcome.between_sides_of(game.info().side_size());
        Seats::first_n(count).iter().map(|seat| outcome.score(seat, count)).collect()
    }

    /// The same result, from before the move that led to it.
    pub(super) fn preceded_by(&self, text: &str) -> Self {
        let line = [text.to_owned()].into_iter().chain(self.line.iter().cloned()).collect();
        Self { winners: self.winners, plies: self.plies + 1, line }
    }
}

fn winners(game: &AnyGame, solution: &Solution) -> Option<Seats> {
    match solution.verdict {
        Verdict::Win => Some(game.info().side_of(solution.seat)),
        Verdict::Loss if is_duel(game) => Some(solution.seat.other().into()),
        Verdict::Loss => {
            let end = solution.line.iter().try_fold(game.clone(), |it, mv| it.after(mv).ok());
            Some(end?.outcome()?.winners())
        }
        Verdict::Draw => Some(Seats::NONE),
        Verdict::Unknown => None,
    }
}

/// The moves as a record has them.
pub(crate) fn texts(game: &AnyGame, line: &[AnyMove]) -> Vec<String> {
    let mut game = game.clone();
    line.iter().map_while(|mv| game.move_text(mv).ok().filter(|_| game.play(mv).is_ok())).collect()
}

/// How soon a win of this many plies comes, by the winner's moves.
pub(crate) fn in_moves(plies: u32) -> String {
    match plies {
        ..=1 => "at once".to_owned(),
        2 => "with one move".to_owned(),
        _ => format!("in {} moves", plies.div_ceil(2)),
    }
}
