//! Going through a whole game, a move at a time. It starts at the end, because what is proved about
//! a position bears on the one before it.

use super::appraisal::Appraisal;
use super::verdict::{Inquiry, ReviewedMove};
use game_core::Seat;
use game_registry::{AnyGame, AnyMove};
use game_search::Stop;
use game_table::{Numbering, Table};

/// Judges each of a game's moves by what its seat could see. This takes about a sixth of a second
/// for each, and calls `progress` with the number that are left. Raising `stop` cuts it short.
pub fn review(table: &Table, stop: &Stop, mut progress: impl FnMut(usize)) -> Vec<ReviewedMove> {
    let mut reviewer = Reviewer::new(table);
    while let Some(step) = reviewer.next_step().filter(|_| !stop.is_raised()) {
        progress(reviewer.left());
        reviewer.take(step.run(stop));
    }
    reviewer.moves
}

/// A review that is under way.
#[derive(Clone, Debug)]
pub(crate) struct Reviewer {
    /// By ply. Those that are yet to be judged have no chances.
    pub(crate) moves: Vec<ReviewedMove>,
    /// The seats' moves that are yet to be judged, in the order of play.
    waiting: Vec<Turn>,
    /// Of the position after the last of those. `None` at first, if the game has not ended.
    later: Option<Appraisal>,
    end: AnyGame,
}

#[derive(Clone, Debug)]
struct Turn {
    ply: usize,
    game: AnyGame,
    seat: Seat,
    mv: AnyMove,
}

/// The judging of one move.
#[derive(Clone, Debug)]
pub(crate) struct ReviewStep {
    turn: Turn,
    reviewed: ReviewedMove,
    later: Option<Appraisal>,
    end: AnyGame,
}

#[derive(Clone, Debug)]
pub(crate) struct Judged {
    ply: usize,
    reviewed: ReviewedMove,
    before: Appraisal,
}

impl Reviewer {
    pub(crate) fn new(table: &Table) -> Self {
        let (mut game, mut numbering) = (table.start().clone(), Numbering::default());
        let (mut moves, mut waiting) = (Vec::new(), Vec::new());
        for event in table.events() {
            let Some((number, mv)) = numbering.count(event).zip(event.as_move()) else { continue };
            let seat = event.actor().seat();
            let turn = |seat| Turn { ply: event.ply(), game: game.clone(), seat, mv: mv.clone() };
            waiting.extend(seat.map(turn));
            moves.push(ReviewedMove {
                number: number.to_string(),
                text: event.move_text().unwrap_or_default().to_owned(),
                seat: seat.map_or("chance", |seat| game.seat_name(seat)),
                ..ReviewedMove::default()
            });
            // The table has checked it.
            let _ = game.play(mv);
        }
        let later = game.outcome().map(|outcome| Appraisal::of_ending(&game, outcome));
        Self { moves, waiting, later, end: game }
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
        Some(ReviewStep { turn, reviewed, later: self.later.clone(), end: self.end.clone() })
    }

    pub(crate) fn take(&mut self, Judged { ply, reviewed, before }: Judged) {
        if self.waiting.pop_if(|turn| turn.ply == ply).is_none() {
            return;
        }
        // Chance's moves get the chances of the position that their run leads to.
        let run = self.moves[ply + 1..].iter_mut().take_while(|it| it.chances.is_empty());
        run.for_each(|it| it.chances.clone_from(&reviewed.chances));
        if self.waiting.is_empty() {
            self.moves[..ply].iter_mut().for_each(|it| it.chances.clone_from(&before.chances));
        }
        (self.moves[ply], self.later) = (reviewed, Some(before));
    }
}

impl ReviewStep {
    pub(crate) fn run(self, stop: &Stop) -> Judged {
        let Self { turn: Turn { ply, game, seat, mv }, mut reviewed, later, end } = self;
        let mut later = later
            .unwrap_or_else(|| Appraisal::of(&end, end.awaited().first().unwrap_or(seat), stop));
        let mut before = Appraisal::of(&game, seat, stop);
        Inquiry { game: &game, seat, mv: &mv, before: &mut before, later: &later, stop }
            .judge(&mut reviewed);
        reviewed.chances = std::mem::take(&mut later.chances);
        Judged { ply, reviewed, before }
    }
}
