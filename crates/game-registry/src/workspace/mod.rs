//! Where a search works. Positions and moves stay on the typed side and are named by number, so a
//! search needs no type, allocates nothing for a node, and sets no limit on the size of a move.

mod typed;

pub(crate) use typed::Typed;

use crate::{AnyMove, Erased};
use game_core::{Actor, Promise, Rng, Seat, Standing, Turn, Viewer};

/// A place for a position in a [`Workspace`]. Whoever is given one may overwrite those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(usize);

impl Slot {
    /// It holds the position that the workspace was made from.
    pub const ROOT: Self = Self(0);

    /// The slot after this one.
    #[inline]
    #[must_use]
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A move in a [`Workspace`], until that [forgets](Workspace::forget) it. One move may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveId(u32);

impl MoveId {
    /// The first that a workspace gives.
    pub const FIRST: Self = Self(0);
}

/// The moves of one listing.
#[derive(Clone, Copy, Debug)]
pub struct MoveIds {
    start: u32,
    end: u32,
}

impl MoveIds {
    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The one with this index. Up to [`len`](Self::len), it can be [forgotten](Workspace::forget).
    #[inline]
    pub fn get(self, index: usize) -> MoveId {
        MoveId(self.start + index as u32)
    }

    /// Each in order.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = MoveId> + DoubleEndedIterator {
        (self.start..self.end).map(MoveId)
    }

    /// Each in order.
    pub fn to_vec(self) -> Vec<MoveId> {
        self.iter().collect()
    }

    /// These and the `later` ones, which were listed right after them.
    #[inline]
    #[must_use]
    pub fn through(self, later: Self) -> Self {
        Self { end: later.end, ..self }
    }
}

/// Which moves to list.
#[derive(Clone, Copy, Debug)]
pub enum Listing {
    /// [`Game::moves`](game_core::Game::moves).
    Legal(Actor),
    /// [`Hints::candidates`](game_core::Hints::candidates).
    Candidates(Seat),
    /// [`Hints::forcing_moves`](game_core::Hints::forcing_moves).
    Forcing(Seat),
}

/// What a search first asks of every position.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    /// Whom the game waits for, or `None` when it is over.
    pub turn: Option<Turn>,
    /// The [proven winner](game_core::Hints::proven_winner) of a game that is not over.
    pub proven_winner: Option<Seat>,
}

/// What a move is ordered by.
#[derive(Clone, Copy, Debug)]
pub struct Rated {
    /// A quick hash of the move alone, which another move may share.
    pub key: u64,
    /// Its [priority](game_core::Hints::priority).
    pub priority: i32,
}

/// Positions and moves of one game. Like [`Erased`] it trusts its caller, and a method with the name
/// of a [hint](game_core::Hints) is that hint. Each move that it gives is added to those it holds.
#[expect(missing_docs, reason = "the traits that it erases document the rest")]
pub trait Workspace: Send + Sync {
    /// Another that has the position `at` as its root, and the same moves under the same ids.
    fn fork(&self, at: Slot) -> Box<dyn Workspace>;
    /// Makes a position of the same game the root.
    fn load(&mut self, game: &dyn Erased);
    fn position(&self, at: Slot) -> &dyn Erased;
    fn status(&self, at: Slot) -> Status;

    /// Copies a position into the next slot, and returns that.
    fn copy(&mut self, at: Slot) -> Slot;
    /// Makes a move in a copy of the position, which goes into the next slot.
    fn branch(&mut self, at: Slot, mv: MoveId) -> Status;
    /// Makes a move in the position itself.
    fn apply(&mut self, at: Slot, mv: MoveId) -> Status;
    fn resample(&mut self, at: Slot, viewer: Viewer, rng: &mut Rng);
    fn playout(&mut self, at: Slot, limit: u32, rng: &mut Rng) -> u32;
    /// Makes plausible moves until the game is over or has a proven winner, or `limit` are made.
    fn guided_playout(&mut self, at: Slot, limit: u32, rng: &mut Rng);

    fn list(&mut self, at: Slot, listing: Listing) -> MoveIds;
    /// Puts what each move is ordered by in place of what `rated` held.
    fn rate(&self, at: Slot, moves: MoveIds, rated: &mut Vec<Rated>);
    /// Appends a hash of each move that is mixed well enough to stand for it.
    #[cfg(not(target_family = "wasm"))]
    fn identify(&self, moves: MoveIds, keys: &mut Vec<u64>);
    fn random_move(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> Option<MoveId>;
    fn random_next(&mut self, at: Slot, rng: &mut Rng) -> Option<MoveId>;
    fn policy(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> Option<MoveId>;
    fn deliberate(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> Option<MoveId>;
    /// The policy's move, or else a plausible one.
    fn plausible_move(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> Option<MoveId>;
    fn solved_move(&mut self, at: Slot, seat: Seat) -> Option<MoveId>;
    /// Also tells how many moves it listed to find out.
    fn winning_move(&mut self, at: Slot, seat: Seat) -> (Option<MoveId>, usize);
    fn move_text(&self, at: Slot, mv: MoveId) -> String;
    /// What a move did to a promise. The next slot must hold the position after it.
    fn judge(&self, at: Slot, mv: MoveId, promise: Promise) -> Standing;

    /// Takes in a move of this game.
    fn add(&mut self, mv: &AnyMove) -> MoveId;
    fn any_move(&self, mv: MoveId) -> AnyMove;
    /// Exchanges the moves that two ids stand for.
    fn swap(&mut self, one: MoveId, other: MoveId);
    /// The id that the next move will get.
    fn next_id(&self) -> MoveId;
    /// Forgets this move and all later ones.
    fn forget(&mut self, from: MoveId);
    /// What its moves take.
    fn bytes(&self) -> usize;
}

impl dyn Workspace + '_ {
    /// The legal moves of one seat, or else of every actor.
    pub fn legal_moves(&mut self, at: Slot, seat: Option<Seat>) -> MoveIds {
        let (position, start) = (self.position(at), self.next_id().0);
        let chance = seat.is_none() && position.waiting_for() == Some(Turn::Chance);
        let seats = position.active_seats().iter().filter(|&it| seat.is_none_or(|seat| seat == it));
        for actor in chance.then_some(Actor::Chance).into_iter().chain(seats.map(Actor::Seat)) {
            self.list(at, Listing::Legal(actor));
        }
        MoveIds { start, end: self.next_id().0 }
    }

    /// What an awaited seat should choose among: its policy's move, or else its candidates.
    pub fn choices(&mut self, at: Slot, seat: Seat, rng: &mut Rng) -> MoveIds {
        match self.policy(at, seat, rng) {
            Some(MoveId(start)) => MoveIds { start, end: start + 1 },
            None => self.list(at, Listing::Candidates(seat)),
        }
    }

    /// The position after a move, which goes into the next slot.
    pub fn after(&mut self, at: Slot, mv: MoveId) -> &dyn Erased {
        self.branch(at, mv);
        self.position(at.next())
    }

    /// Whether two ids stand for the same move.
    pub fn is_same(&self, one: MoveId, other: MoveId) -> bool {
        self.any_move(one) == self.any_move(other)
    }
}
