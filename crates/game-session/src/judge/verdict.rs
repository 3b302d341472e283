//! Judging one move.

use super::appraisal::{Appraisal, Forced, PROOF, after, choose, in_moves, is_duel, texts, worth};
use game_core::{Description, Rng, Seat, capitalize};
use game_registry::{AnyGame, AnyMove};
use game_search::Stop;
use serde::{Deserialize, Serialize};

/// The drops in a seat's expected score from which a move earns each verdict.
const GRADES: [(f32, MoveVerdict); 3] =
    [(0.30, MoveVerdict::Blunder), (0.18, MoveVerdict::Mistake), (0.10, MoveVerdict::Doubtful)];
/// A seat with lower chances than this had little to throw away, and one with as much less than
/// certainty has thrown little away.
const SLIM: f32 = 0.1;
/// The milliseconds for a first look at a move, and for a second that confirms a fault.
const GLANCE: u64 = 20;
const SECOND_LOOK: u64 = 70;
/// So many moves are tried in search of one that escapes a forced loss.
const ESCAPES_TRIED: usize = 300;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveVerdict {
    /// It costs a little.
    Doubtful,
    /// It costs a good deal.
    Mistake,
    /// It throws the game away, or much of it.
    Blunder,
}

impl MoveVerdict {
    /// `?!`, `?` or `??`.
    pub fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    /// "doubtful", "a mistake" or "a blunder".
    pub fn words(self) -> &'static str {
        ["doubtful", "a mistake", "a blunder"][self as usize]
    }
}

/// A forced result that a move allowed or missed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ForcedLine {
    /// Which of the two.
    pub kind: ForcedKind,
    /// The length of the win.
    pub plies: u32,
    /// Best play: after the move for a loss that it allowed, and in its place for a missed win.
    pub line: Vec<String>,
}

/// What a move did about a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ForcedKind {
    /// A rival can now force a win.
    AllowsLoss,
    /// The seat could have forced a win.
    MissesWin,
}

/// A move of a game, and what a review makes of it.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its number in the record: `3.`, or `3...` if it is not the first of its round.
    pub number: String,
    /// The move as the record has it.
    #[serde(rename = "move")]
    pub text: String,
    /// The name of its seat, or `chance`.
    pub seat: &'static str,
    /// `None` for a move that is sound.
    pub verdict: Option<MoveVerdict>,
    /// The bot's move, which may be the same. `None` for chance, and for a move out of turn.
    pub best: Option<String>,
    /// What it allowed or missed.
    pub forced: Option<ForcedLine>,
    /// Each seat's expected score after it, from 0 to 1.
    pub chances: Vec<f32>,
    /// The reason for the verdict, in sentences. Empty without one.
    pub words: String,
    /// With a verdict: what the better move does.
    #[serde(skip)]
    pub better: Option<Description>,
    /// The first move of a forced loss that it allowed.
    #[serde(skip)]
    pub punishment: Option<Description>,
}

/// A move under review. The appraisal of the position before it gains what is proved on the way.
pub(super) struct Inquiry<'i> {
    pub(super) game: &'i AnyGame,
    pub(super) seat: Seat,
    pub(super) mv: &'i AnyMove,
    pub(super) before: &'i mut Appraisal,
    /// Of the next position in which a seat moves.
    pub(super) later: &'i Appraisal,
    pub(super) stop: &'i Stop,
}

impl Inquiry<'_> {
    /// Fills in the verdict and all that goes with it.
    pub(super) fn judge(mut self, reviewed: &mut ReviewedMove) {
        let Some(next) = after(self.game, self.mv) else { return };
        let (game, seat) = (self.game, self.seat);
        let has_choice = !game.awaited().contains(seat) || game.legal_moves_of(seat).len() > 1;
        // What is forced only after chance has acted is luck.
        let is_luck = next.outcome().is_none() && next.awaited().is_empty();
        let result = self.later.forced.clone().filter(|_| !is_luck);
        let is_settled = self.before.forced.is_none() && game.active_seats() == seat.into();
        if is_settled && result.as_ref().is_some_and(|it| it.is_win_for(seat) || !has_choice) {
            self.before.prove(game, seat, result.as_ref().map(|it| it.preceded_by(self.mv)));
        }
        let win = self.before.forced.clone().filter(|it| it.is_win_for(seat) && !is_luck);
        match (result, win) {
            _ if !has_choice => {}
            (Some(loss), win) if loss.is_loss_for(seat) => {
                self.judge_loss(&next, &loss, reviewed);
                if let Some(win) = win {
                    reviewed.words += &format!(" It also {}", missed(game, &win));
                }
            }
            (result, Some(win)) => self.judge_win(&next, result, &win, reviewed),
            (Some(result), None) if result.is_win_for(seat) => {}
            _ => self.weigh(&next, reviewed),
        }
        reviewed.best = self.before.best.as_ref().and_then(|mv| game.move_text(mv).ok());
    }

    fn judge_loss(&mut self, next: &AnyGame, loss: &Forced, reviewed: &mut ReviewedMove) {
        let (game, seat) = (self.game, self.seat);
        let chances = self.before.chances[seat.index()];
        if self.before.forced.is_none() {
            self.before.prove(game, seat, Forced::find(game, PROOF, self.stop));
        }
        if self.before.forced.is_none() && game.awaited().contains(seat) {
            self.before.best = self.escape(loss.plies).or(self.before.best.take());
        }
        let lost_anyway = self.before.forced.as_ref().filter(|it| it.is_loss_for(seat));
        let (verdict, aside) = match lost_anyway {
            Some(slower) if loss.plies <= 1 && slower.plies > 2 => {
                (MoveVerdict::Doubtful, " But the game was lost already.")
            }
            Some(_) => return,
            None if loss.plies <= 1 || chances >= SLIM => (MoveVerdict::Blunder, ""),
            None => (MoveVerdict::Mistake, ""),
        };
        let line = texts(next, &loss.line);
        let rivals = game.info().seat_names(loss.winners);
        reviewed.words = match loss.plies {
            0 => format!("It loses at once.{aside}"),
            1 => format!("It loses at once, to {}.{aside}", line.join(" ")),
            plies => format!(
                "It allows a forced loss. {} can win {}: {}.",
                capitalize(&rivals),
                in_moves(plies),
                line.join(" ")
            ),
        };
        reviewed.verdict = Some(verdict);
        reviewed.forced =
            Some(ForcedLine { kind: ForcedKind::AllowsLoss, plies: loss.plies, line });
    }

    /// A move that does not lose within so many plies: the bot's, or else any.
    fn escape(&self, plies: u32) -> Option<AnyMove> {
        let holds = |mv: &AnyMove, ms| {
            let result = after(self.game, mv).and_then(|next| Forced::find(&next, ms, self.stop));
            mv != self.mv && result.is_none_or(|it| !it.is_loss_for(self.seat) || it.plies > plies)
        };
        let second_thought = || Some(choose(self.game, self.seat, PROOF, self.stop)?.mv);
        let chosen = self.before.best.clone().filter(|mv| holds(mv, SECOND_LOOK));
        chosen.or_else(|| second_thought().filter(|mv| holds(mv, SECOND_LOOK))).or_else(|| {
            let mut moves = self.game.legal_moves_of(self.seat);
            Rng::new(0).shuffle(&mut moves);
            moves.truncate(ESCAPES_TRIED);
            let ms = PROOF.div_ceil(moves.len() as u64);
            moves.into_iter().take_while(|_| !self.stop.is_raised()).find(|mv| holds(mv, ms))
        })
    }

    fn judge_win(
        &mut self,
        next: &AnyGame,
        result: Option<Forced>,
        win: &Forced,
        reviewed: &mut ReviewedMove,
    ) {
        if win.line.first().is_none_or(|first| first == self.mv) {
            return;
        }
        let result = result.or_else(|| Forced::find(next, PROOF, self.stop));
        let verdict = match &result {
            Some(slower) if slower.is_win_for(self.seat) => {
                (win.plies == 1 && slower.plies > 0).then_some(MoveVerdict::Doubtful)
            }
            None if self.later.chances[self.seat.index()] > 1.0 - SLIM => {
                Some(MoveVerdict::Mistake)
            }
            _ => Some(MoveVerdict::Blunder),
        };
        if verdict.is_some() {
            let line = texts(self.game, &win.line);
            reviewed.verdict = verdict;
            reviewed.words = format!("It {}", missed(self.game, win));
            reviewed.forced =
                Some(ForcedLine { kind: ForcedKind::MissesWin, plies: win.plies, line });
        }
    }

    /// Compares the move with the bot's, or out of turn with waiting. Both get the same search, so
    /// that its bias cancels.
    fn weigh(&self, next: &AnyGame, reviewed: &mut ReviewedMove) {
        let (game, seat, best) = (self.game, self.seat, self.before.best.as_ref());
        let ends_alike =
            |best| after(game, best).is_some_and(|it| it.position_text() == next.position_text());
        let compare = |ms| {
            let worth = |mv| worth(game, (seat, mv), ms, self.stop);
            worth(best).zip(worth(Some(self.mv)))
        };
        let grade = |(best, played): (f32, f32)| GRADES.iter().find(|it| best - played >= it.0);
        let first_look = || match is_duel(game) && !next.awaited().is_empty() {
            true => Some((self.before.chances[seat.index()], self.later.chances[seat.index()])),
            false => compare(GLANCE),
        };
        if !best.is_some_and(ends_alike)
            && first_look().and_then(grade).is_some()
            && let Some(values @ (best, played)) = compare(SECOND_LOOK)
            && let Some((_, verdict)) = grade(values)
        {
            let (name, [best, played]) =
                (game.seat_name(seat), [best, played].map(|it| 100.0 * it));
            reviewed.verdict = Some(*verdict);
            reviewed.words = format!("The chances of {name} fall from {best:.0}% to {played:.0}%.");
        }
    }
}

fn missed(game: &AnyGame, win: &Forced) -> String {
    format!("misses a forced win {}: {}.", in_moves(win.plies), texts(game, &win.line).join(" "))
}
