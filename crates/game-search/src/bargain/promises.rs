//! What moves do to the promises of the seat that makes them.

use game_core::{Promise, Seat, Standing};
use game_registry::{Listing, MoveId, Slot, Workspace};

/// What a move does to its maker's promises. Breaking one outweighs keeping another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    /// It keeps a promise to this seat.
    Keeps(Seat),
    Neutral,
    /// It breaks a promise to this seat.
    Breaks(Seat),
}

/// One seat's open promises, in the position at the root of a workspace.
pub(super) struct Promises {
    seat: Seat,
    own: Vec<Promise>,
}

impl Promises {
    pub(super) fn of(seat: Seat, open: impl IntoIterator<Item = Promise>) -> Self {
        Self { seat, own: open.into_iter().filter(|promise| promise.by == seat).collect() }
    }

    pub(super) fn effect(&self, workspace: &mut dyn Workspace, mv: MoveId) -> Effect {
        if self.own.is_empty() {
            return Effect::Neutral;
        }
        workspace.branch(Slot::ROOT, mv);
        let with = |standing| {
            let found =
                self.own.iter().find(|&&it| workspace.judge(Slot::ROOT, mv, it) == standing);
            found.map(|promise| promise.to)
        };
        let breaks = with(Standing::Broken).map(Effect::Breaks);
        breaks.or_else(|| with(Standing::Kept).map(Effect::Keeps)).unwrap_or(Effect::Neutral)
    }

    pub(super) fn is_broken_by(&self, workspace: &mut dyn Workspace, mv: MoveId) -> bool {
        matches!(self.effect(workspace, mv), Effect::Breaks(_))
    }

    /// The moves that keep one. Candidates know nothing of promises, so they are looked for among
    /// all the seat's legal moves.
    pub(super) fn keeping_moves(&self, workspace: &mut dyn Workspace) -> Vec<MoveId> {
        if self.own.is_empty() {
            return Vec::new();
        }
        let moves = workspace.legal_moves(Slot::ROOT, Some(self.seat)).iter();
        moves.filter(|&mv| matches!(self.effect(workspace, mv), Effect::Keeps(_))).collect()
    }

    /// The moves that the seat may make instead of `free_move`: none if that breaks no promise, or
    /// else those that keep one, or else its candidates that break none.
    pub(super) fn faithful_moves(
        &self,
        workspace: &mut dyn Workspace,
        free_move: MoveId,
    ) -> Vec<MoveId> {
        if !self.is_broken_by(workspace, free_move) {
            return Vec::new();
        }
        let keeping = self.keeping_moves(workspace);
        if !keeping.is_empty() {
            return keeping;
        }
        let candidates = workspace.list(Slot::ROOT, Listing::Candidates(self.seat)).iter();
        candidates.filter(|&mv| self.effect(workspace, mv) == Effect::Neutral).collect()
    }
}

/// Makes a move at the root, and leaves in `open` the promises that it does not settle.
pub(super) fn play_on(workspace: &mut dyn Workspace, mv: MoveId, open: &mut Vec<Promise>) {
    if !open.is_empty() {
        workspace.branch(Slot::ROOT, mv);
        open.retain(|&promise| workspace.judge(Slot::ROOT, mv, promise) == Standing::Open);
    }
    workspace.apply(Slot::ROOT, mv);
    workspace.forget(MoveId::FIRST);
}
