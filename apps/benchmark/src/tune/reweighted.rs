//! A game with other weights for its features, so that weights can be tried without compiling.

use game_core::{Actor, Game, Info, Outcome, PositionError, Seat, Turn, View, Viewer};

/// It passes on what alpha-beta asks of a game.
#[derive(Clone)]
pub(super) struct Reweighted<G> {
    pub(super) game: G,
    /// Features beyond these keep the game's own weights.
    pub(super) weights: &'static [i32],
}

macro_rules! pass_on {
    ($(fn $method:ident($($argument:ident: $kind:ty),*) $(-> $answer:ty)?;)+) => {$(
        #[inline]
        fn $method(&self, $($argument: $kind),*) $(-> $answer)? {
            self.game.$method($($argument),*)
        }
    )+};
}

impl<G: Game> Game for Reweighted<G> {
    type Move = G::Move;
    type Options = G::Options;
    const INFO: Info = G::INFO;

    fn start(options: G::Options) -> Self {
        Self { game: G::start(options), weights: &[] }
    }

    fn parse_position(text: &str, options: G::Options) -> Result<Self, PositionError> {
        Ok(Self { game: G::parse_position(text, options)?, weights: &[] })
    }

    #[inline]
    fn apply(&mut self, mv: G::Move) {
        self.game.apply(mv);
    }

    #[inline]
    fn features(&self, seat: Seat, mut note: impl FnMut(&'static str, i32, i32)) {
        let mut weights = self.weights.iter().copied();
        self.game
            .features(seat, |name, own, amount| note(name, weights.next().unwrap_or(own), amount));
    }

    pass_on! {
        fn options() -> G::Options;
        fn turn() -> Turn;
        fn moves(actor: Actor, moves: &mut Vec<G::Move>);
        fn outcome() -> Option<Outcome>;
        fn move_text(mv: G::Move) -> String;
        fn position_text() -> String;
        fn view(viewer: Viewer) -> View;
        fn winning_move(seat: Seat, scratch: &mut Vec<G::Move>) -> Option<G::Move>;
        fn candidates(seat: Seat, moves: &mut Vec<G::Move>);
        fn forcing_moves(seat: Seat, moves: &mut Vec<G::Move>);
        fn priority(mv: G::Move) -> i32;
        fn hash_key() -> u64;
        fn search_key(plies: u32) -> u64;
    }
}
