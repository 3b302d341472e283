use crate::workspace::{Typed, Workspace};
use crate::{AnyGame, AnyMove, GameKind};
use game_core::{
    Actor, Description, Game, GameExt, Hints, Info, Ledger, Menu, MoveError, Observation, Offer,
    Options, Outcome, Pledge, PositionError, Promise, Rng, Seat, Seats, Turn, View, Viewer,
};
use multiversion::multiversion;
use std::any::Any;

/// [`Game`] and its [`Hints`] without their types. Its methods have the same names, and trust their
/// caller as those do: [`AnyGame`] is the same with checks.
///
/// It is compiled for every game, so it holds no logic that could be written once on top of it.
#[expect(missing_docs, reason = "the traits that it erases document each method")]
pub trait Erased: Any + Send + Sync {
    fn kind(&self) -> &'static GameKind;
    fn info(&self) -> &'static Info;
    fn to_game(&self) -> AnyGame;
    /// A workspace that has a copy of this position as its root.
    fn workspace(&self) -> Box<dyn Workspace>;

    /// The start under the same options.
    fn start(&self) -> AnyGame;
    fn options(&self) -> Vec<(&'static str, String)>;
    fn seat_count(&self) -> usize;
    fn waiting_for(&self) -> Option<Turn>;
    fn out_of_turn(&self) -> Seats;
    fn outcome(&self) -> Option<Outcome>;
    fn position_text(&self) -> String;
    /// Another position under the same options.
    fn parse_position(&self, text: &str) -> Result<AnyGame, PositionError>;
    fn view(&self, viewer: Viewer) -> View;
    fn menu(&self, seat: Seat, chosen: &[&str]) -> Menu<AnyMove>;
    fn resample(&mut self, viewer: Viewer, rng: &mut Rng);

    fn parse_move(&self, text: &str) -> Result<AnyMove, MoveError>;
    /// It also refuses a move of another game.
    fn check(&self, mv: &AnyMove) -> Result<(), MoveError>;
    fn apply(&mut self, mv: &AnyMove);
    fn actor(&self, mv: &AnyMove) -> Actor;
    fn weight(&self, mv: &AnyMove) -> u32;
    fn move_text(&self, mv: &AnyMove) -> String;
    fn move_text_for(&self, mv: &AnyMove, viewer: Viewer) -> String;
    fn describe(&self, mv: &AnyMove, viewer: Viewer) -> Description;
    fn reveals(&self, mv: &AnyMove, viewer: Viewer) -> Option<String>;

    fn hash_key(&self) -> u64;
    fn search_key(&self, plies: u32) -> u64;
    fn playout_cost(&self) -> u32;
    fn evaluate(&self, seat: Seat) -> Option<i32>;
    /// Puts what the seat sees in place of what `seen` held.
    fn observe(&self, seat: Seat, seen: &mut Observation);
    // A browser has no environments, and would have to download these for every game.
    #[cfg(not(target_family = "wasm"))]
    fn observe_view(&self, seat: Seat, seen: &mut Observation);
    #[cfg(not(target_family = "wasm"))]
    fn vocabulary(&self) -> Option<game_core::Vocabulary>;
    #[cfg(not(target_family = "wasm"))]
    fn picks(&self, mv: &AnyMove) -> Vec<game_core::Pick>;
    /// One call for all of them, since Python asks at every move.
    #[cfg(not(target_family = "wasm"))]
    fn for_each_move_text(&self, seat: Option<Seat>, sink: &mut dyn FnMut(&str));

    fn has_deals(&self) -> bool;
    fn possible_offers(&self, ledger: &Ledger, from: Seat) -> Vec<Offer>;
    fn promises(&self, offer: Offer) -> Vec<Promise>;
    fn offer_words(&self, offer: Offer) -> Option<String>;
    fn promise_words(&self, promise: Promise) -> Option<String>;
    fn accept(&self, ledger: &mut Ledger, from: Seat, to: Seat) -> Option<Offer>;
    /// Makes a move, and returns the promises that it settled.
    fn apply_noting(&mut self, mv: &AnyMove, ledger: &mut Ledger) -> Vec<Pledge>;
}

impl dyn Erased {
    /// The seats that the game waits for: none on chance's turn, and none when it is over.
    pub fn awaited(&self) -> Seats {
        self.waiting_for().map_or(Seats::NONE, Turn::seats)
    }

    /// The seats that have legal moves, awaited or not.
    pub fn active_seats(&self) -> Seats {
        self.waiting_for().map_or(Seats::NONE, |turn| turn.seats() | self.out_of_turn())
    }

    /// What the seat sees.
    pub fn observation(&self, seat: Seat) -> Observation {
        let mut seen = Observation::default();
        self.observe(seat, &mut seen);
        seen
    }
}

/// A game's `observe` is mostly counting and shifting bits. Where it is inlined here, it gets the
/// processor's instructions for that.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn observe<G: Game>(game: &G, seat: Seat, seen: &mut Observation) {
    seen.clear();
    Game::observe(game, seat, seen);
}

impl<G: Game> Erased for G {
    fn kind(&self) -> &'static GameKind {
        const { &GameKind::of::<G>() }
    }

    fn info(&self) -> &'static Info {
        Game::info(self)
    }

    fn to_game(&self) -> AnyGame {
        AnyGame::new(self.clone())
    }

    fn workspace(&self) -> Box<dyn Workspace> {
        Box::new(Typed::new(self.clone()))
    }

    fn start(&self) -> AnyGame {
        AnyGame::new(<G as Game>::start(Game::options(self)))
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        Game::options(self).values()
    }

    fn seat_count(&self) -> usize {
        Game::seat_count(self)
    }

    fn waiting_for(&self) -> Option<Turn> {
        GameExt::waiting_for(self)
    }

    fn out_of_turn(&self) -> Seats {
        Game::out_of_turn(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Game::outcome(self).map(|it| it.between_sides_of(Game::info(self).side_size()))
    }

    fn position_text(&self) -> String {
        Game::position_text(self)
    }

    fn parse_position(&self, text: &str) -> Result<AnyGame, PositionError> {
        <G as Game>::parse_position(text, Game::options(self)).map(AnyGame::new)
    }

    fn view(&self, viewer: Viewer) -> View {
        Game::view(self, viewer)
    }

    fn menu(&self, seat: Seat, chosen: &[&str]) -> Menu<AnyMove> {
        Game::menu(self, seat, chosen).map(AnyMove::new::<G>)
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        Game::resample(self, viewer, rng);
    }

    fn parse_move(&self, text: &str) -> Result<AnyMove, MoveError> {
        Game::parse_move(self, text).map(AnyMove::new::<G>)
    }

    fn check(&self, mv: &AnyMove) -> Result<(), MoveError> {
        match mv.downcast::<G>() {
            Some(mv) => Game::check(self, mv),
            None => Err(MoveError::illegal("that is a move of another game")),
        }
    }

    fn apply(&mut self, mv: &AnyMove) {
        Game::apply(self, mv.typed::<G>());
    }

    fn actor(&self, mv: &AnyMove) -> Actor {
        Game::actor(self, mv.typed::<G>())
    }

    fn weight(&self, mv: &AnyMove) -> u32 {
        Game::weight(self, mv.typed::<G>())
    }

    fn move_text(&self, mv: &AnyMove) -> String {
        Game::move_text(self, mv.typed::<G>())
    }

    fn move_text_for(&self, mv: &AnyMove, viewer: Viewer) -> String {
        Game::move_text_for(self, mv.typed::<G>(), viewer)
    }

    fn describe(&self, mv: &AnyMove, viewer: Viewer) -> Description {
        Game::describe(self, mv.typed::<G>(), viewer)
    }

    fn reveals(&self, mv: &AnyMove, viewer: Viewer) -> Option<String> {
        Game::reveals(self, mv.typed::<G>(), viewer)
    }

    fn hash_key(&self) -> u64 {
        Game::hash_key(self)
    }

    fn search_key(&self, plies: u32) -> u64 {
        G::hints().search_key(self, plies)
    }

    fn playout_cost(&self) -> u32 {
        G::hints().playout_cost().max(1)
    }

    fn evaluate(&self, seat: Seat) -> Option<i32> {
        G::hints().evaluate(self, seat)
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        observe(self, seat, seen);
    }

    #[cfg(not(target_family = "wasm"))]
    fn observe_view(&self, seat: Seat, seen: &mut Observation) {
        seen.fill_from_view(self, seat);
    }

    #[cfg(not(target_family = "wasm"))]
    fn vocabulary(&self) -> Option<game_core::Vocabulary> {
        <G as Game>::vocabulary(Game::options(self))
    }

    #[cfg(not(target_family = "wasm"))]
    fn picks(&self, mv: &AnyMove) -> Vec<game_core::Pick> {
        Game::picks(self, mv.typed::<G>())
    }

    #[cfg(not(target_family = "wasm"))]
    fn for_each_move_text(&self, seat: Option<Seat>, sink: &mut dyn FnMut(&str)) {
        let mut moves = Vec::with_capacity(64);
        match seat {
            Some(seat) => moves = self.legal_moves_of(seat),
            None => self.append_legal_moves(&mut moves),
        }
        moves.into_iter().for_each(|mv| sink(&Game::move_text(self, mv)));
    }

    fn has_deals(&self) -> bool {
        G::deals().is_some()
    }

    fn possible_offers(&self, ledger: &Ledger, from: Seat) -> Vec<Offer> {
        ledger.possible_offers(self, from)
    }

    fn promises(&self, offer: Offer) -> Vec<Promise> {
        G::deals().map_or(Vec::new(), |deals| deals.promises(offer))
    }

    fn offer_words(&self, offer: Offer) -> Option<String> {
        G::deals().map(|deals| deals.offer_words(offer))
    }

    fn promise_words(&self, promise: Promise) -> Option<String> {
        G::deals().map(|deals| deals.promise_words(promise))
    }

    fn accept(&self, ledger: &mut Ledger, from: Seat, to: Seat) -> Option<Offer> {
        ledger.accept::<G>(from, to)
    }

    fn apply_noting(&mut self, mv: &AnyMove, ledger: &mut Ledger) -> Vec<Pledge> {
        let before = self.clone();
        Erased::apply(self, mv);
        ledger.observe(&before, mv.typed::<G>(), self)
    }
}
