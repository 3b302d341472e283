//! What a move would do, and what its maker should know first.

use game_core::{Description, DrawCounter, Rng, Seat, Seats, Standing, View};
use game_registry::{AnyGame, AnyMove};
use game_table::Table;
use serde::Serialize;

/// After this many moves that lose at once too, one that does not is assumed among the rest.
const ALTERNATIVES_TRIED: usize = 200;

/// What a move would do, shown before it is confirmed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preview {
    /// The move in words and as transfers.
    #[serde(flatten)]
    pub description: Description,
    /// The view after it. `None` in a game that hides something, where it could reveal that.
    pub after: Option<View>,
    /// Reasons to think again.
    pub warnings: Vec<Warning>,
}

/// A reason to think again about a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Warning {
    /// `breaks-promise`, `allows-win` or `draws`.
    pub kind: &'static str,
    /// A sentence.
    pub words: String,
}

/// A whole move, typed or hinted, that waits to be confirmed by its text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ProposedMove {
    /// The move in the game's notation.
    #[serde(rename = "move")]
    pub text: String,
    /// Whose move it is.
    pub seat: Seat,
    /// What it would do.
    pub preview: Preview,
}

impl ProposedMove {
    pub(crate) fn of(table: &Table, mv: &AnyMove, warn_of_wins: bool) -> Option<Self> {
        let seat = table.game().actor(mv).ok()?.seat()?;
        let seen = game_table::Preview::of(table.game(), mv, seat)?;
        let mut warnings = broken_promises(table, seat, mv);
        if warn_of_wins {
            warnings.extend(allowed_win(table.game(), seat, mv));
        }
        warnings.extend(draw_by_counter(table.game(), mv));
        let preview = Preview { description: seen.description, after: seen.after, warnings };
        Some(Self { text: table.game().move_text(mv).ok()?, seat, preview })
    }
}

fn draw_by_counter(game: &AnyGame, mv: &AnyMove) -> Option<Warning> {
    let words = "This draws the game, as one move too many without progress.".to_owned();
    let reason =
        game.after(mv).ok().filter(|_| !game.info().hidden_information)?.outcome()?.reason();
    (reason == DrawCounter::REASON).then_some(Warning { kind: "draws", words })
}

fn broken_promises(table: &Table, seat: Seat, mv: &AnyMove) -> Vec<Warning> {
    if table.ledger().open().all(|promise| promise.by != seat) {
        return Vec::new();
    }
    // A warning may rest only on what the seat can see.
    let mut seen = table.game().clone();
    seen.resample(seat.into(), &mut Rng::new(0));
    let settled = seen.play_noting(mv, &mut table.ledger().clone()).unwrap_or_default();
    let broken =
        settled.iter().filter(|it| it.standing == Standing::Broken && it.promise.by == seat);
    let words = |promise| format!("This breaks your promise {}.", seen.promise_words(promise));
    broken.map(|pledge| Warning { kind: "breaks-promise", words: words(pledge.promise) }).collect()
}

/// There is no warning where every move is as bad, nor where it could give away a hidden card.
fn allowed_win(game: &AnyGame, seat: Seat, mv: &AnyMove) -> Option<Warning> {
    if game.info().hidden_information {
        return None;
    }
    let rivals = winners_after(game, seat, mv)?;
    let moves = game.legal_moves_of(seat);
    let is_avoidable = moves.len() > ALTERNATIVES_TRIED
        || !game.awaited().contains(seat)
        || moves.iter().any(|other| winners_after(game, seat, other).is_none());
    let rivals = game.info().seat_names(rivals).replace(" and ", " or ");
    let words = format!("This lets {rivals} win at once.");
    is_avoidable.then_some(Warning { kind: "allows-win", words })
}

/// The rivals who have won after the move, or one of whom can then win with a single move that they
/// did not have before.
fn winners_after(game: &AnyGame, seat: Seat, mv: &AnyMove) -> Option<Seats> {
    let mut after = game.clone();
    after.play(mv).ok()?;
    let had_it_anyway = || !game.awaited().contains(seat) && game.can_be_won_at_once();
    let rivals = match after.outcome() {
        Some(outcome) => outcome.winners(),
        None if after.can_be_won_at_once() && !had_it_anyway() => after.awaited(),
        None => Seats::NONE,
    };
    (!rivals.is_empty() && !rivals.contains(seat)).then_some(rivals)
}
