//! Going through a whole game, a move at a time. It starts at the end, because what is proved about
//! a position bears on the one before it.

use super::appraisal::Appraisal;
use super::effort::after;
use super::inquiry::Inquiry;
use super::turning::mark_turn;
use super::verdict::{ForcedKind, ReviewedMove};
use game_core::Seat;
use game_registry::{AnyGame, AnyMove};
use game_search::Stop;
use game_table::{Numbering, Table};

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

#[derive(Clone, Debug)]
pub(super) struct PlayedMove {
    pub(super) ply: usize,
    pub(super) game: AnyGame,
    pub(super) seat: Seat,
    pub(super) mv: AnyMove,
}

/// The judging of one move.
#[derive(Clone, Debug)]
pub(crate) struct ReviewStep {
    pub(super) turn: PlayedMove,
    pub(super) reviewed: ReviewedMove,
    pub(super) later: Option<Appraisal>,
    pub(super) later_game: AnyGame,
}

#[derive(Clone, Debug)]
pub(crate) struct Judged {
    ply: usize,
    pub(super) reviewed: ReviewedMove,
    pub(super) before: Appraisal,
}

impl Reviewer {
    pub(crate) fn new(table: &Table) -> Self {
        let (mut game, mut numbering) = (table.start().clone(), Numbering::default());
        let (mut moves, mut waiting) = (Vec::new(), Vec::new());
        for event in table.events() {
            let Some((number, mv)) = numbering.count(event).zip(event.as_move()) else { continue };
            let seat = event.actor().seat();
            let turn =
                |seat| PlayedMove { ply: event.ply(), game: game.clone(), seat, mv: mv.clone() };
            waiting.extend(seat.map(turn));
            moves.push(ReviewedMove {
                number: number.to_string(),
                text: event.move_text().unwrap_or_default().to_owned(),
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
        let turn = self.waiting.last()?.clone();
        let reviewed = self.moves[turn.ply].clone();
        let (later, later_game) = (self.later.clone(), self.later_game.clone());
        Some(ReviewStep { turn, reviewed, later, later_game })
    }

    pub(crate) fn take(&mut self, Judged { ply, reviewed, before }: Judged) {
        let Some(turn) = self.waiting.pop_if(|turn| turn.ply == ply) else { return };
        // Chance's moves get the chances of the position that their run leads to.
        let run = self.moves[ply + 1..].iter_mut().take_while(|it| it.chances.is_empty());
        run.for_each(|it| it.chances.clone_from(&reviewed.chances));
        self.moves[ply] = reviewed;
        if self.waiting.is_empty() {
            self.moves[..ply].iter_mut().for_each(|it| it.chances.clone_from(&before.chances));
            for (index, seat) in turn.game.seats().iter().enumerate() {
                mark_turn(&mut self.moves, &before.chances, (index, seat.name));
            }
        }
        (self.later, self.later_game) = (Some(before), turn.game);
    }
}

impl ReviewStep {
    pub(crate) fn run(self, stop: &Stop) -> Judged {
        let Self { turn, mut reviewed, later, later_game: end } = self;
        let PlayedMove { ref game, seat, ref mv, .. } = turn;
        let mut later = later
            .unwrap_or_else(|| Appraisal::of(&end, end.awaited().first().unwrap_or(seat), stop));
        let mut before = Appraisal::of(game, seat, stop);
        reviewed.unjudged = false;
        if let Some(next) = &after(game, mv) {
            let (before, later, reviewed) = (&mut before, &mut later, &mut reviewed);
            Inquiry { game, seat, mv, next, before, later, reviewed, stop }.judge();
        }
        reviewed.chances = std::mem::take(&mut later.chances);
        turn.illustrate(reviewed, before)
    }
}

impl PlayedMove {
    /// Adds the moves that a verdict draws on the board.
    pub(super) fn illustrate(&self, mut reviewed: ReviewedMove, before: Appraisal) -> Judged {
        let viewer = self.seat.into();
        let is_lost = before.forced.as_ref().is_some_and(|it| it.is_loss_for(self.seat));
        let better = before.best.as_ref().filter(|&it| *it != self.mv && !is_lost);
        reviewed.better = better.and_then(|mv| self.game.describe(mv, viewer).ok());
        let loss = reviewed.forced.as_ref().filter(|it| it.kind == ForcedKind::AllowsLoss);
        reviewed.punishment = loss.and_then(|loss| {
            let next = after(&self.game, &self.mv)?;
            next.describe(&next.read_move(loss.line.first()?).ok()?, viewer).ok()
        });
        Judged { ply: self.ply, reviewed, before }
    }
}
