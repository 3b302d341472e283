//! The typed side of a workspace. It is compiled for every game, so only what must loop at the
//! game's own speed is here.

use super::{Listing, MoveId, MoveIds, Rated, Slot, Status, Workspace};
use crate::AnyMove;
use game_core::{Actor, Game, GameExt, Hints, Promise, Rng, Seat, Standing, Viewer};
use rustc_hash::FxBuildHasher;
use std::any::Any;
use std::hash::BuildHasher;

pub(crate) struct Typed<G: Game> {
    positions: Vec<G>,
    moves: Vec<G::Move>,
    /// For the game's own use. It lists into an empty buffer, since some games rely on that.
    scratch: Vec<G::Move>,
}

impl<G: Game> Typed<G> {
    pub(crate) fn new(root: G) -> Self {
        Self { positions: vec![root], moves: Vec::new(), scratch: Vec::new() }
    }

    fn keep(&mut self, mv: Option<G::Move>) -> Option<MoveId> {
        self.moves.push(mv?);
        Some(MoveId(self.moves.len() as u32 - 1))
    }

    #[inline]
    fn get(&self, mv: MoveId) -> G::Move {
        self.moves[mv.0 as usize]
    }

    #[cold]
    fn grow(&mut self) {
        self.positions.push(self.positions[0].clone());
    }
}

#[inline]
fn status<G: Game>(game: &G) -> Status {
    let turn = game.waiting_for();
    Status { turn, proven_winner: turn.and_then(|_| G::hints().proven_winner(game)) }
}

#[inline]
fn plausible_move<G: Game>(
    game: &G,
    seat: Seat,
    rng: &mut Rng,
    scratch: &mut Vec<G::Move>,
) -> Option<G::Move> {
    let hints = G::hints();
    hints.policy(game, seat, rng).or_else(|| hints.plausible_move(game, seat, rng, scratch))
}

impl<G: Game> Workspace for Typed<G> {
    fn fork(&self, at: Slot) -> Box<dyn Workspace> {
        Box::new(Self { moves: self.moves.clone(), ..Self::new(self.positions[at.0].clone()) })
    }

    fn load(&mut self, game: &dyn crate::Erased) {
        let game = (game as &dyn Any).downcast_ref().expect("a workspace is for one game");
        self.positions[0].clone_from(game);
    }

    fn position(&self, at: Slot) -> &dyn crate::Erased {
        &self.positions[at.0]
    }

    fn status(&self, at: Slot) -> Status {
        status(&self.positions[at.0])
    }

    #[inline]
    fn copy(&mut self, at: Slot) -> Slot {
        if self.positions.len() == at.0 + 1 {
            self.grow();
        }
        if let [position, next, ..] = &mut self.positions[at.0..] {
            next.clone_from(position);
        }
        at.next()
    }

    fn branch(&mut self, at: Slot, mv: MoveId) -> Status {
        let next = self.copy(at);
        self.apply(next, mv)
    }

    fn apply(&mut self, at: Slot, mv: MoveId) -> Status {
        let (mv, game) = (self.get(mv), &mut self.positions[at.0]);
        game.apply(mv);
        status(game)
    }

    fn resample(&mut self, at: Slot, viewer: Viewer, rng: &mut Rng) {
        self.positions[at.0].resample(viewer, rng);
    }

    fn playout(&mut self, at: Slot, limit: u32, rng: &mut Rng) -> u32 {
        G::hints().playout(&mut self.positions[at.0], limit, rng, &mut self.scratch)
    }

    fn guided_playout(&mut self, at: Slot, limit: u32, rng: &mut Rng) {
        let (game, scratch) = (&mut self.positions[at.0], &mut self.scratch);
        for _ in 0..limit {
            let Status { turn: Some(turn), proven_winner: None } = status(game) else { return };
            let mv = match turn.first() {
                Actor::Seat(seat) => plausible_move(game, seat, rng, scratch),
                Actor::Chance => game.random_next(rng, scratch),
            };
            let Some(mv) = mv else { return };
            game.apply(mv);
        }
    }

    fn list(&mut self, at: Slot, listing: Listing) -> MoveIds {
        let (game, listed) = (&self.positions[at.0], &mut self.scratch);
        listed.clear();
        match listing {
            Listing::Legal(actor) => game.moves(actor, listed),
            Listing::Candidates(seat) => G::hints().candidates(game, seat, listed),
            Listing::Forcing(seat) => G::hints().forcing_moves(game, seat, listed),
        }
        let start = self.moves.len() as u32;
        if !listed.is_empty() {
            self.moves.extend_from_slice(listed);
        }
        MoveIds { start, end: self.moves.len() as u32 }
    }

    fn rate(&self, at: Slot, moves: MoveIds, rated: &mut Vec<Rated>) {
        let (game, moves) = (&self.positions[at.0], moves.start as usize..moves.end as usize);
        rated.clear();
        rated.extend(self.moves[moves].iter().map(|&mv| Rated {
            key: FxBuildHasher.hash_one(mv),
            priority: G::hints().priority(game, mv),
        }));
    }

    #[cfg(not(target_family = "wasm"))]
    fn identify(&self, moves: MoveIds, keys: &mut Vec<u64>) {
        let moves = &self.moves[moves.start as usize..moves.end as usize];
        keys.extend(moves.iter().map(game_core::hash_of));
    }

    fn random_move(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> Option<MoveId> {
        let mv = self.positions[at.0].random_move(seat, rng, &mut self.scratch);
        self.keep(mv)
    }

    fn random_next(&mut self, at: Slot, rng: &mut Rng) -> Option<MoveId> {
        let mv = self.positions[at.0].random_next(rng, &mut self.scratch);
        self.keep(mv)
    }

    fn policy(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> Option<MoveId> {
        self.keep(G::hints().policy(&self.positions[at.0], seat, rng))
    }

    fn deliberate(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> Option<MoveId> {
        self.keep(G::hints().deliberate(&self.positions[at.0], seat, rng))
    }

    fn plausible_move(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> Option<MoveId> {
        let mv = plausible_move(&self.positions[at.0], seat, rng, &mut self.scratch);
        self.keep(mv)
    }

    fn solved_move(&mut self, at: Slot, seat: Seat) -> Option<MoveId> {
        self.keep(G::hints().solved_move(&self.positions[at.0], seat))
    }

    fn winning_move(&mut self, at: Slot, seat: Seat) -> (Option<MoveId>, usize) {
        self.scratch.clear();
        let mv = G::hints().winning_move(&self.positions[at.0], seat, &mut self.scratch);
        (self.keep(mv), self.scratch.len())
    }

    fn move_text(&self, at: Slot, mv: MoveId) -> String {
        self.positions[at.0].move_text(self.get(mv))
    }

    fn judge(&self, at: Slot, mv: MoveId, promise: Promise) -> Standing {
        let (before, after) = (&self.positions[at.0], &self.positions[at.0 + 1]);
        G::deals().map_or(Standing::Open, |deals| deals.judge(before, self.get(mv), after, promise))
    }

    fn add(&mut self, mv: &AnyMove) -> MoveId {
        self.moves.push(mv.typed::<G>());
        MoveId(self.moves.len() as u32 - 1)
    }

    fn any_move(&self, mv: MoveId) -> AnyMove {
        AnyMove::new::<G>(self.get(mv))
    }

    fn swap(&mut self, one: MoveId, other: MoveId) {
        self.moves.swap(one.0 as usize, other.0 as usize);
    }

    fn next_id(&self) -> MoveId {
        MoveId(self.moves.len() as u32)
    }

    fn forget(&mut self, from: MoveId) {
        self.moves.truncate(from.0 as usize);
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.moves)
    }
}
