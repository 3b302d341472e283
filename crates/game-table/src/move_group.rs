use crate::event::witnessed;
use game_core::{Description, Viewer};
use game_registry::{AnyGame, AnyMove};

/// What people take in at once: a seat's move and the run of chance that follows it, or the run of
/// chance that opens a game.
#[derive(Clone, Debug)]
pub(crate) struct MoveGroup {
    pub(crate) before: AnyGame,
    pub(crate) moves: Vec<AnyMove>,
}

impl MoveGroup {
    /// What `viewer` saw of each move.
    pub(crate) fn moves_seen_by(&self, viewer: Viewer) -> impl Iterator<Item = Description> {
        let mut game = self.before.clone();
        self.moves.iter().map_while(move |mv| {
            let seen = witnessed(&game, mv, viewer);
            game.play(mv).ok().and(seen)
        })
    }

    pub(crate) fn seen_by(&self, viewer: Viewer) -> Option<Description> {
        let seen: Vec<Description> = self.moves_seen_by(viewer).collect();
        let (chosen, chance) =
            seen.split_at_checked(usize::from(!self.before.awaited().is_empty()))?;
        let parts =
            chosen.iter().cloned().chain((!chance.is_empty()).then(|| Description::of_run(chance)));
        parts.reduce(|mut whole, run| {
            whole.words = format!("{} {}", whole.words, run.words);
            whole.transfers.extend(run.transfers);
            whole
        })
    }
}
