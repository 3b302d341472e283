//! Judging one move. Short searches raise a suspicion. Before it becomes a verdict, long ones try
//! to prove it wrong: that the move still wins, that the better move loses too, or that all do.

use super::appraisal::{Appraisal, PROOF};
use super::effort::{Effort, after, is_duel, is_up_to_chance, worth};
use super::escape::{Escape, escape};
use super::forced::{Forced, in_moves};
use super::verdict::{ForcedKind, ForcedLine, Judgement, MoveVerdict};
use game_core::{Seat, capitalize};
use game_registry::AnyGame;
use game_search::Stop;

/// A seat with lower chances than this may well be lost already.
const SLIM: f32 = 0.1;
/// A search that gives a seat less than this has found no way to win, so all moves look alike to it.
const BLIND: f32 = 0.02;
/// For a first look at a move, and for a second that confirms a fault.
const GLANCE: Effort = Effort(20);
const SECOND_LOOK: Effort = Effort(70);

/// A move under review. The appraisals gain what is proved on the way.
pub(super) struct Inquiry<'i> {
    pub(super) game: &'i AnyGame,
    pub(super) seat: Seat,
    pub(super) mv: &'i str,
    /// The position after it.
    pub(super) next: &'i AnyGame,
    pub(super) before: &'i mut Appraisal,
    /// Of the next position in which a seat moves.
    pub(super) later: &'i mut Appraisal,
    pub(super) judgement: &'i mut Judgement,
    pub(super) stop: &'i Stop,
}

impl Inquiry<'_> {
    /// Fills in the verdict and all that goes with it.
    pub(super) fn judge(mut self) {
        let (game, seat) = (self.game, self.seat);
        let choices = game.legal_moves_of(seat).len() + usize::from(!game.awaited().contains(seat));
        self.prove_by(self.mv, self.result().filter(|it| it.is_win_for(seat) || choices == 1));
        if choices > 1 && !self.judge_by_proofs() {
            self.weigh(choices);
        }
    }

    /// What is proved to follow from the move. What is forced only after chance has acted is luck.
    fn result(&self) -> Option<Forced> {
        self.later.forced.clone().filter(|_| !is_up_to_chance(self.next))
    }

    /// The seat's, before the move and after it.
    fn chances(&self) -> [f32; 2] {
        [&self.before, &self.later].map(|it| it.chances[self.seat.index()])
    }

    /// Takes the result of a move for that of the position, unless others could have acted first.
    fn prove_by(&mut self, mv: &str, result: Option<Forced>) {
        if self.before.forced.is_none() && self.game.active_seats() == self.seat.into() {
            self.before.prove(self.game, self.seat, result.map(|it| it.preceded_by(mv)));
        }
    }

    fn learn_result(&mut self, proof: Option<Forced>) {
        self.later.prove(self.next, self.seat, proof);
        self.prove_by(self.mv, self.result().filter(|it| it.is_win_for(self.seat)));
    }

    /// Returns whether a win or a loss is proved, before the move or after it.
    fn judge_by_proofs(&mut self) -> bool {
        let seat = self.seat;
        match (self.result(), self.before.forced.clone()) {
            (Some(loss), _) if loss.is_loss_for(seat) => self.judge_loss(&loss),
            (_, Some(win)) if win.is_win_for(seat) && !is_up_to_chance(self.next) => {
                self.judge_win(&win);
            }
            (Some(result), _) if result.is_win_for(seat) => {}
            (_, Some(loss)) if loss.is_loss_for(seat) => {}
            _ => return false,
        }
        true
    }

    fn judge_loss(&mut self, loss: &Forced) {
        let (game, seat) = (self.game, self.seat);
        if self.before.forced.is_none() && game.awaited().contains(seat) {
            match escape(game, (seat, self.mv), self.before.best.as_deref(), self.stop) {
                Escape::Settled(forced) => self.before.prove(game, seat, Some(forced)),
                Escape::Holds(mv) => self.before.best = Some(mv),
                Escape::NotFound => {
                    return self.give_up("It loses by force, but so may every other move.");
                }
            }
        } else if self.before.forced.is_none() {
            self.before.prove(game, seat, Forced::strive(game, self.stop));
        }
        let [chances, _] = self.chances();
        let (verdict, aside) = match &self.before.forced {
            Some(slower) if slower.is_loss_for(seat) && loss.plies <= 1 && slower.plies > 2 => {
                (MoveVerdict::Doubtful, " But the game was lost already.".to_owned())
            }
            Some(lost) if lost.is_loss_for(seat) => return,
            Some(win) if win.is_win_for(seat) => {
                (MoveVerdict::Blunder, format!(" It also {}", missed(win)))
            }
            None if loss.plies > 1 && chances < SLIM => {
                (MoveVerdict::Doubtful, " But the game may have been lost already.".to_owned())
            }
            _ => (MoveVerdict::Blunder, String::new()),
        };
        let line = loss.line.clone();
        let rivals = capitalize(&game.info().seat_names(loss.winners));
        let words = match (loss.plies, line.join(" ")) {
            (0, _) => format!("It loses at once.{aside}"),
            (1, line) => format!("It loses at once, to {line}.{aside}"),
            (plies, _) => {
                format!("It allows a forced loss. {rivals} can win {}.{aside}", in_moves(plies))
            }
        };
        self.blame(verdict, chances, words);
        self.judgement.forced =
            Some(ForcedLine { kind: ForcedKind::AllowsLoss, plies: loss.plies, line });
    }

    fn judge_win(&mut self, win: &Forced) {
        if win.line.first().is_none_or(|first| first == self.mv) {
            return;
        }
        if self.result().is_none() {
            self.learn_result(Forced::strive(self.next, self.stop));
        }
        let [before, left] = self.chances();
        let (verdict, aside) = match self.result() {
            Some(loss) if loss.is_loss_for(self.seat) => return self.judge_loss(&loss),
            Some(slower) if slower.is_win_for(self.seat) && win.plies == 1 && slower.plies > 0 => {
                (MoveVerdict::Doubtful, " It still wins, more slowly.")
            }
            Some(other) if other.is_win_for(self.seat) => return,
            Some(_) => (MoveVerdict::Blunder, ""),
            None => {
                let least =
                    if win.plies == 1 { MoveVerdict::Mistake } else { MoveVerdict::Doubtful };
                let verdict = MoveVerdict::of_cost(before - left).unwrap_or(least).max(least);
                (verdict, " After it no forced win was found, though there may be one.")
            }
        };
        self.blame(verdict, before - left, format!("It {}{aside}", missed(win)));
        let line = win.line.clone();
        self.judgement.forced =
            Some(ForcedLine { kind: ForcedKind::MissesWin, plies: win.plies, line });
    }

    /// Compares the move with the bot's, or out of turn with waiting. Both get the same search, so
    /// that its bias cancels.
    fn weigh(&mut self, choices: usize) {
        let (game, seat, mv, stop) = (self.game, self.seat, self.mv, self.stop);
        let best = self.before.best.clone();
        let instead = best.as_ref().and_then(|best| after(game, best));
        let compare = |effort| {
            let worth = |text: Option<&str>| {
                let mv = text.map(|text| game.read_move(text)).transpose().ok()?;
                worth(game, (seat, mv.as_ref()), effort, stop)
            };
            Some([worth(best.as_deref())?, worth(Some(mv))?])
        };
        let grade = |[best, played]: [f32; 2]| MoveVerdict::of_cost(best - played);
        let mut values = match &instead {
            Some(it) if it.position_text() == self.next.position_text() => {
                Some([self.chances()[0]; 2])
            }
            _ if is_duel(game) && !is_up_to_chance(self.next) => Some(self.chances()),
            _ => compare(GLANCE),
        };
        if values.and_then(grade).is_some() {
            values = compare(SECOND_LOOK);
        }
        let Some(values) = values else { return self.give_up("The bot has no opinion of it.") };
        self.judgement.cost = values[0] - values[1];
        match grade(values) {
            Some(verdict) => self.confirm(verdict, values, instead.as_ref()),
            None if self.before.forced.is_some() => {}
            None if values.iter().all(|&value| value < BLIND) => {
                self.give_up("The bot saw no good move, and proved nothing.");
            }
            None if best.is_some() && self.before.nodes < choices as u64 => {
                self.give_up("There were more moves than the bot could look at.");
            }
            None => {}
        }
    }

    /// Lets the solver overrule the bot's opinion that the move is worse than going to `instead`.
    fn confirm(&mut self, verdict: MoveVerdict, values: [f32; 2], instead: Option<&AnyGame>) {
        let (game, seat, stop) = (self.game, self.seat, self.stop);
        let is_near_the_end = self.later.forced.is_some();
        // Against chance or several rivals at once, a win can be forced only near the end.
        let is_worth_a_probe = verdict > MoveVerdict::Doubtful && is_duel(game);
        let prove = |game| match (is_near_the_end, is_worth_a_probe) {
            (true, _) => Forced::strive(game, stop),
            (false, true) => Forced::probe(game, stop),
            (false, false) => Forced::find(game, PROOF, stop),
        };
        if self.result().is_none() {
            self.learn_result(prove(self.next));
        }
        if self.judge_by_proofs() {
            return;
        }
        // Where a seat waits, or chance comes next, only the position itself can be proved.
        let instead = instead.filter(|it| !is_up_to_chance(it));
        let of_best = instead.and_then(prove);
        match self.before.best.clone().filter(|_| instead.is_some()) {
            Some(best) => self.prove_by(&best, of_best.clone().filter(|it| it.is_win_for(seat))),
            None if game.seats().len() > 1 => self.before.prove(game, seat, prove(game)),
            None => {}
        }
        if self.judge_by_proofs() {
            return;
        }
        if of_best.as_ref().is_some_and(|it| it.is_loss_for(seat)) {
            (self.before.best, self.judgement.cost) = (Some(self.mv.to_owned()), 0.0);
            return self.give_up("The move that the bot preferred loses by force.");
        }
        let exact = |proof: Forced| proof.chances(game)[seat.index()];
        let best = of_best.map_or(values[0], exact);
        let played = self.result().map_or(values[1], exact);
        self.judgement.cost = best - played;
        // A worse verdict than was suspected would have needed a harder search.
        if let Some(verdict) = MoveVerdict::of_cost(best - played).min(Some(verdict)) {
            let (name, [from, to]) = (game.seat_name(seat), [best, played].map(|it| 100.0 * it));
            let words = format!("The chances of {name} fall from {from:.0}% to {to:.0}%.");
            self.blame(verdict, best - played, words);
        }
    }

    fn blame(&mut self, verdict: MoveVerdict, cost: f32, words: String) {
        let judgement = &mut *self.judgement;
        (judgement.verdict, judgement.cost, judgement.words) = (Some(verdict), cost, words);
    }

    fn give_up(&mut self, why: &str) {
        self.judgement.unjudged = true;
        self.judgement.words = format!("The review has too little to judge this move by. {why}");
    }
}

fn missed(win: &Forced) -> String {
    let first = win.line.first().map(|mv| format!(", beginning {mv}")).unwrap_or_default();
    format!("misses a forced win {}{first}.", in_moves(win.plies))
}
