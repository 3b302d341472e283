//! Going through a whole game, a move at a time. It starts at the end, because what is proved about
//! a position bears on the one before it.

use super::appraisal::Appraisal;
use super::effort::after;
use super::inquiry::Inquiry;
use super::turning::mark_turn;
use super::verdict::{ForcedKind, Judgement, ReviewedMove};
use game_core::Seat;
use game_registry::AnyGame;
use game_search::Stop;
use game_table::{Numbering, Table};
use serde::{Deserialize, Serialize};

/// Judges each of a game's moves by what its seat could see. This takes about a sixth of a second
/// for each and some seconds for a mistake, and calls `progress` with the number that are left.
/// Raising `stop` leaves the rest unjudged.
pub fn review(table: &Table, stop: &Stop, mut progress: impl FnMut(usize)) -> Vec<ReviewedMove> {
    let mut reviewer = Reviewer::new(table);
    while let Some(step) = reviewer.next_step() {
        progress(reviewer.left());
        let judged = step.run(stop);
        // A search that was cut short has not tried to clear the move.
        if stop.is_raised() {
            break;
        }
        reviewer.take(judged);
    }
    reviewer.moves
}

/// A review that is under way.
#[derive(Clone, Debug)]
pub(crate) struct Reviewer {
    /// By ply. Those that are yet to be judged have no chances.
    pub(crate) moves: Vec<ReviewedMove>,
    /// The seats' moves that are yet to be judged, in the order of play.
    waiting: Vec<PlayedMove>,
    /// Of the position after the last of those. `None` at first, if the game has not ended.
    later: Option<Appraisal>,
    /// That position.
    later_game: AnyGame,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct PlayedMove {
    ply: usize,
    game: AnyGame,
    seat: Seat,
    text: String,
}

/// The judging of one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ReviewStep {
    played: PlayedMove,
    later: Option<Appraisal>,
    later_game: AnyGame,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Judged {
    ply: usize,
    judgement: Judgement,
    before: Appraisal,
    /// Each seat's, after the move.
    chances: Vec<f32>,
}

impl Reviewer {
    pub(crate) fn new(table: &Table) -> Self {
        let (mut game, mut numbering) = (table.start().clone(), Numbering::default());
        let (mut moves, mut waiting) = (Vec::new(), Vec::new());
        for event in table.events() {
            let Some((number, mv)) = numbering.count(event).zip(event.as_move()) else { continue };
            let (seat, text) = (event.actor().seat(), event.move_text().unwrap_or_default());
            let played =
                |seat| PlayedMove { ply: event.ply(), game: game.clone(), seat, text: text.into() };
            waiting.extend(seat.map(played));
            moves.push(ReviewedMove {
                number: number.to_string(),
                text: text.to_owned(),
                seat: seat.map_or("chance", |seat| game.seat_name(seat)),
                unjudged: seat.is_some(),
                ..ReviewedMove::default()
            });
            // The table has checked it.
            let _ = game.play(mv);
        }
        let later = game.outcome().map(|outcome| Appraisal::of_ending(&game, outcome));
        Self { moves, waiting, later, later_game: game }
    }

    pub(crate) fn left(&self) -> usize {
        self.waiting.len()
    }

    /// Each seat's chances before the first move, once they are known.
    pub(crate) fn first_chances(&self) -> Option<&[f32]> {
        Some(&self.later.as_ref().filter(|_| self.waiting.is_empty())?.chances)
    }

    pub(crate) fn next_step(&self) -> Option<ReviewStep> {
        let played = self.waiting.last()?.clone();
        Some(ReviewStep { played, later: self.later.clone(), later_game: self.later_game.clone() })
    }

    pub(crate) fn take(&mut self, Judged { ply, judgement, before, chances }: Judged) {
        let Some(played) = self.waiting.pop_if(|played| played.ply == ply) else { return };
        // Chance's moves get the chances of the position that their run leads to.
        let run = self.moves[ply + 1..].iter_mut().take_while(|it| it.chances.is_empty());
        run.for_each(|it| it.chances.clone_from(&chances));
        let (Judgement { verdict, unjudged, cost, forced, words }, best) =
            (judgement, before.best.clone());
        let rest = std::mem::take(&mut self.moves[ply]);
        self.moves[ply] =
            ReviewedMove { verdict, unjudged, cost, best, forced, chances, words, ..rest };
        played.illustrate(&mut self.moves[ply], &before);
        if self.waiting.is_empty() {
            self.moves[..ply].iter_mut().for_each(|it| it.chances.clone_from(&before.chances));
            for (index, seat) in played.game.seats().iter().enumerate() {
                mark_turn(&mut self.moves, &before.chances, (index, seat.name));
            }
        }
        (self.later, self.later_game) = (Some(before), played.game);
    }
}

impl Judged {
    /// Why the move does not hold, unless it does.
    pub(crate) fn objection(&self) -> Option<&str> {
        (self.judgement.verdict.is_some() || self.judgement.unjudged)
            .then_some(&self.judgement.words)
    }
}

impl ReviewStep {
    /// The judging of a legal move that is not part of a game.
    pub(crate) fn of_try(game: &AnyGame, seat: Seat, text: &str) -> Option<Self> {
        let later_game = after(game, text)?;
        let later = later_game.outcome().map(|outcome| Appraisal::of_ending(&later_game, outcome));
        Some(Self {
            played: PlayedMove { ply: 0, game: game.clone(), seat, text: text.to_owned() },
            later,
            later_game,
        })
    }

    pub(crate) fn game(&self) -> &AnyGame {
        &self.played.game
    }

    pub(crate) fn run(&self, stop: &Stop) -> Judged {
        let PlayedMove { ply, ref game, seat, text: ref mv } = self.played;
        let end = &self.later_game;
        let of_end = || Appraisal::of(end, end.awaited().first().unwrap_or(seat), stop);
        let mut later = self.later.clone().unwrap_or_else(of_end);
        let (mut before, mut judgement) = (Appraisal::of(game, seat, stop), Judgement::default());
        if let Some(next) = &after(game, mv) {
            let (before, later, judgement) = (&mut before, &mut later, &mut judgement);
            Inquiry { game, seat, mv, next, before, later, judgement, stop }.judge();
        }
        Judged { ply, judgement, before, chances: later.chances }
    }
}

impl PlayedMove {
    /// Adds the moves that a verdict draws on the board.
    fn illustrate(&self, reviewed: &mut ReviewedMove, before: &Appraisal) {
        let drawn = |game: &AnyGame, text: &str| {
            game.describe(&game.read_move(text).ok()?, self.seat.into()).ok()
        };
        let is_lost = before.forced.as_ref().is_some_and(|it| it.is_loss_for(self.seat));
        let better = before.best.as_ref().filter(|&it| *it != self.text && !is_lost);
        reviewed.better = better.and_then(|text| drawn(&self.game, text));
        let loss = reviewed.forced.as_ref().filter(|it| it.kind == ForcedKind::AllowsLoss);
        reviewed.punishment =
            loss.and_then(|loss| drawn(&after(&self.game, &self.text)?, loss.line.first()?));
    }
}
