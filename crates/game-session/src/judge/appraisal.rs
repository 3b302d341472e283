//! Each seat's chances in one position, the bot's move there, and what is forced.

use game_core::{Outcome, Rng, Seat, Seats};
use game_registry::{AnyGame, AnyMove};
use game_search::{Choice, Settings, Stop, Verdict};
use std::time::Duration;

const MEMORY_MIB: usize = 16;
/// The most milliseconds for the line of a win that is proved already.
const TRACING: u64 = 1000;
/// The milliseconds for a proof that a verdict depends on, or that the bot says is there.
pub(super) const PROOF: u64 = 250;
/// A bot's value comes this close to 0 or 1 only when its search has seen the end.
const CERTAIN: f32 = 1e-5;

/// A bot at full strength that has this many milliseconds.
pub(super) fn within(milliseconds: u64) -> Settings {
    let time = Duration::from_millis(milliseconds);
    Settings::default().with_time(time).with_threads(1).with_memory(MEMORY_MIB)
}

pub(super) fn choose(game: &AnyGame, seat: Seat, ms: u64, stop: &Stop) -> Option<Choice<AnyMove>> {
    game.bot(within(ms)).choose(game, seat, &mut Rng::new(0), stop)
}

pub(super) fn after(game: &AnyGame, mv: &AnyMove) -> Option<AnyGame> {
    let mut next = game.clone();
    next.play(mv).ok().map(|()| next)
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

/// Two seats and nothing hidden, so that what one gains the other loses.
pub(super) fn is_duel(game: &AnyGame) -> bool {
    game.seats().len() == 2 && !game.info().hidden_information
}

/// The score that `seat` can expect of a move, or of waiting, from what it sees before. Luck that
/// comes after the move does not enter.
pub(super) fn worth(
    game: &AnyGame,
    (seat, mv): (Seat, Option<&AnyMove>),
    ms: u64,
    stop: &Stop,
) -> Option<f32> {
    let next = mv.and_then(|mv| after(game, mv)).filter(|_| is_duel(game));
    if let Some(outcome) = next.as_ref().and_then(AnyGame::outcome) {
        return Some(outcome.score(seat, 2));
    }
    match next.and_then(|next| Some((next.awaited().first()?, next))) {
        Some((mover, next)) => {
            let value = choose(&next, mover, ms, stop)?.value?;
            Some(if mover == seat { value } else { 1.0 - value })
        }
        None => game.bot(within(ms)).rate(game, (seat, mv), &mut Rng::new(0), stop),
    }
}

/// A result that the solver has proved.
#[derive(Clone, Debug)]
pub(crate) struct Forced {
    /// Nobody, in a draw.
    pub(crate) winners: Seats,
    pub(crate) plies: u32,
    pub(crate) line: Vec<AnyMove>,
}

impl Forced {
    /// However busy the machine is, a win by the next move is found.
    pub(crate) fn find(game: &AnyGame, ms: u64, stop: &Stop) -> Option<Self> {
        if game.info().hidden_information {
            return None;
        }
        if let Some(outcome) = game.outcome() {
            return Some(Self { winners: outcome.winners(), plies: 0, line: Vec::new() });
        }
        let at_once = Settings::default().with_depth(1).with_memory(MEMORY_MIB);
        let settings = if game.can_be_won_at_once() { at_once } else { within(ms) };
        let mut solution = game.solve(&settings, stop).ok()?;
        if let Some(plies) = solution.plies.filter(|&plies| solution.line.len() < plies as usize) {
            // The time ran out while the line was being traced.
            let again = game.solve(&within(TRACING).with_depth(plies), stop).ok();
            solution = again.filter(|it| it.plies.is_some()).unwrap_or(solution);
        }
        let winners = match solution.verdict {
            Verdict::Win => solution.seat.into(),
            Verdict::Loss if is_duel(game) => solution.seat.other().into(),
            Verdict::Loss => {
                let end = solution.line.iter().try_fold(game.clone(), |it, mv| after(&it, mv));
                end?.outcome()?.winners()
            }
            Verdict::Draw => Seats::NONE,
            _ => return None,
        };
        Some(Self { winners, plies: solution.plies.unwrap_or(0), line: solution.line })
    }

    pub(crate) fn is_win_for(&self, seat: Seat) -> bool {
        self.winners.contains(seat)
    }

    pub(crate) fn is_loss_for(&self, seat: Seat) -> bool {
        !self.winners.is_empty() && !self.winners.contains(seat)
    }

    /// The same result, from before the move that led to it.
    pub(super) fn preceded_by(&self, mv: &AnyMove) -> Self {
        let line = [mv.clone()].into_iter().chain(self.line.iter().cloned()).collect();
        Self { winners: self.winners, plies: self.plies + 1, line }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Appraisal {
    /// Each seat's expected score, as that seat could judge it.
    pub(super) chances: Vec<f32>,
    /// The move of the seat in question.
    pub(super) best: Option<AnyMove>,
    pub(super) forced: Option<Forced>,
}

impl Appraisal {
    /// The milliseconds for the solver, for the seat's move, and for the other seats' chances.
    const TIMES: [u64; 3] = [40, 60, 40];

    pub(super) fn of_ending(game: &AnyGame, outcome: Outcome) -> Self {
        let count = game.seats().len();
        let chances = Seats::first_n(count).iter().map(|seat| outcome.score(seat, count)).collect();
        Self { chances, best: None, forced: Forced::find(game, 0, &Stop::new()) }
    }

    pub(super) fn of(game: &AnyGame, seat: Seat, stop: &Stop) -> Self {
        let ([solving, choosing, rating], count) = (Self::TIMES, game.seats().len());
        let choice = choose(game, seat, choosing, stop);
        let value = choice.as_ref().and_then(|choice| choice.value);
        let chance = |other: Seat| match value {
            Some(value) if other == seat => value,
            Some(value) if is_duel(game) => 1.0 - value,
            _ => worth(game, (other, None), rating.div_ceil(count as u64), stop)
                .or_else(|| choose(game, other, rating, stop)?.value)
                .unwrap_or(1.0 / count as f32),
        };
        let mut chances: Vec<f32> = Seats::first_n(count).iter().map(chance).collect();
        // Each seat has its own guess, and they need not add up.
        let sum: f32 = chances.iter().sum();
        if count > 1 && sum > 0.0 {
            chances.iter_mut().for_each(|chance| *chance /= sum);
        }
        let mut appraisal = Self { chances, best: choice.map(|choice| choice.mv), forced: None };
        let is_decided = is_duel(game) && value.is_some_and(|it| it.min(1.0 - it) < CERTAIN);
        let ms = if is_decided { PROOF } else { solving };
        appraisal.prove(game, seat, Forced::find(game, ms, stop));
        appraisal
    }

    /// Puts a proof, if there is one, in place of the bot's opinion.
    pub(super) fn prove(&mut self, game: &AnyGame, seat: Seat, proof: Option<Forced>) {
        let Some(forced) = proof else { return };
        let all = Seats::first_n(self.chances.len());
        let sharing = if forced.winners.is_empty() { all } else { forced.winners };
        let share = |seat| if sharing.contains(seat) { 1.0 / sharing.len() as f32 } else { 0.0 };
        self.chances = all.iter().map(share).collect();
        let first = forced.line.first().filter(|mv| game.actor(mv) == Ok(seat.into()));
        self.best = first.cloned().or(self.best.take());
        self.forced = Some(forced);
    }
}
