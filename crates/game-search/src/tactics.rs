//! What every bot sees, however small its budget: wins and losses in one.

use crate::budget::Budget;
use game_core::{Rng, Seat};
use game_registry::{Listing, MoveId, Slot, Workspace};

/// When no candidate is safe, the search gets at most this many safe moves from the full list.
const MOST_ESCAPES: usize = 64;
/// This many moves are tested between looks at the clock.
const BATCH: usize = 16;

/// What is worth searching in a position.
pub(crate) enum Shortlist {
    /// This move wins at once.
    Win(MoveId),
    /// These moves, of which there is at least one. None loses at once, unless all moves do.
    Moves(Vec<MoveId>),
}

/// The shortlist of an awaited seat: a win in one; or else the move that the game's hints insist
/// on; or else those that keep a proven win; or else those that do not lose in one; or else all
/// candidates. Where something is hidden, so is what wins at once, and only the hints count.
pub(crate) fn shortlist(
    workspace: &mut dyn Workspace,
    (at, seat): (Slot, Seat),
    deliberate: Option<MoveId>,
    budget: &Budget,
    rng: &mut Rng,
) -> Shortlist {
    let position = workspace.position(at);
    let (has_secrets, seat_count) = (position.info().hidden_information, position.seat_count());
    let policy = deliberate.or_else(|| workspace.policy(at, seat, rng));
    let mut candidates = workspace.list(at, Listing::Candidates(seat)).to_vec();
    rng.shuffle(&mut candidates);
    if has_secrets {
        return Shortlist::Moves(policy.map_or(candidates, |mv| vec![mv]));
    }
    if let (Some(mv), _) = workspace.winning_move(at, seat) {
        // Either search sees this win, and may prove a larger one.
        if workspace.after(at, mv).outcome().is_some_and(|it| it.has_margin(seat_count)) {
            candidates.retain(|&other| !workspace.is_same(other, mv));
            candidates.insert(0, mv);
            return Shortlist::Moves(candidates);
        }
        return Shortlist::Win(mv);
    }
    if let Some(mv) = workspace.solved_move(at, seat).or(policy) {
        return Shortlist::Moves(vec![mv]);
    }
    let mut moves = candidates.clone();
    moves.retain(|&mv| workspace.branch(at, mv).proven_winner == Some(seat));
    if moves.is_empty() {
        moves = safe_moves(workspace, (at, seat), &candidates, usize::MAX, budget);
    }
    if moves.is_empty() {
        let mut all = workspace.legal_moves(at, Some(seat)).to_vec();
        rng.shuffle(&mut all);
        moves = safe_moves(workspace, (at, seat), &all, MOST_ESCAPES, budget);
    }
    Shortlist::Moves(if moves.is_empty() { candidates } else { moves })
}

/// Once it has found one, it leaves half of the time to the search.
fn safe_moves(
    workspace: &mut dyn Workspace,
    (at, seat): (Slot, Seat),
    moves: &[MoveId],
    enough: usize,
    budget: &Budget,
) -> Vec<MoveId> {
    let (mut safe, half) = (Vec::new(), budget.part(0.5));
    for batch in moves.chunks(BATCH) {
        safe.extend(batch.iter().filter(|&&mv| !loses(workspace, (at, seat), mv)));
        if safe.len() >= enough || if safe.is_empty() { budget } else { &half }.time_is_up() {
            break;
        }
    }
    safe
}

/// Whether after the move the seat has lost, or another is known to win, or can win with one move.
fn loses(workspace: &mut dyn Workspace, (at, seat): (Slot, Seat), mv: MoveId) -> bool {
    let (status, next) = (workspace.branch(at, mv), at.next());
    let Some(turn) = status.turn else {
        let (end, count) = (workspace.position(next), workspace.position(next).seat_count());
        // Alone, a loss with many points may be the best that is left, so the search must judge it.
        return end.outcome().is_some_and(|outcome| {
            let is_for_points = count == 1 && outcome.points().is_some();
            !is_for_points && !outcome.is_draw(count) && !outcome.winners().contains(seat)
        });
    };
    status.proven_winner.is_some_and(|winner| winner != seat)
        || turn.seats().without(seat).iter().any(|rival| {
            let win = workspace.winning_move(next, rival).0;
            let ending = win.and_then(|mv| workspace.after(next, mv).outcome());
            ending.is_some_and(|outcome| !outcome.winners().contains(seat))
        })
}
