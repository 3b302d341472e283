use game_core::Game;
use rustc_hash::FxBuildHasher;
use std::any::Any;
use std::fmt::{self, Debug};
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

/// A move of any game. It is opaque: [`AnyGame`](crate::AnyGame) makes, writes and plays it.
#[derive(Clone)]
pub struct AnyMove(Arc<dyn Opaque>);

trait Opaque: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
    fn key(&self) -> u64;
}

/// Tagged with its game, because two games may use one type for their moves.
struct MoveOf<G: Game>(G::Move);

impl<G: Game> Debug for MoveOf<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<G: Game> Opaque for MoveOf<G> {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| other.0 == self.0)
    }

    fn key(&self) -> u64 {
        FxBuildHasher.hash_one(self.0)
    }
}

impl AnyMove {
    /// Wraps a move of `G`.
    pub fn new<G: Game>(mv: G::Move) -> Self {
        Self(Arc::new(MoveOf::<G>(mv)))
    }

    /// The typed move, if this is a move of `G`.
    pub fn downcast<G: Game>(&self) -> Option<G::Move> {
        (&*self.0 as &dyn Any).downcast_ref::<MoveOf<G>>().map(|mv| mv.0)
    }

    /// For a move that is known to be legal in a game of `G`.
    pub(crate) fn typed<G: Game>(&self) -> G::Move {
        self.downcast::<G>().expect("a legal move is a move of this game")
    }
}

impl PartialEq for AnyMove {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0 as &dyn Any)
    }
}

impl Eq for AnyMove {}

impl Hash for AnyMove {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.key());
    }
}

impl Debug for AnyMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
