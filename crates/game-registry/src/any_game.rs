use crate::AnyMove;
use crate::stored::Stored;
use game_core::{
    Actor, Attempt, Description, Game, Info, Ledger, Menu, MoveError, Offer, Outcome, Pledge,
    Promise, Rng, Seat, SeatInfo, Seats, Turn, View, Viewer,
};
use game_search::{Settings, Solution, SolveError, Speed, Stop};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::fmt;
use std::time::Duration;

/// A position of any registered game, with its options.
///
/// Every method checks its input. One that takes a move returns a [`MoveError`] unless the move is
/// legal here. Through serde it is `{"game": "marry", "options": {…}, "position": "…"}`.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct AnyGame(pub(crate) Box<dyn Stored>);

impl AnyGame {
    /// Wraps a position of a registered game.
    pub fn new(game: impl Stored) -> Self {
        Self(Box::new(game))
    }

    /// The typed position, if this is a game of `G`.
    pub fn downcast<G: Game>(&self) -> Option<&G> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The game's names and texts.
    pub fn info(&self) -> &'static Info {
        self.0.info()
    }

    /// The seats in play.
    pub fn seats(&self) -> &'static [SeatInfo] {
        self.0.seats()
    }

    /// The seat's name, or nothing if there is no such seat.
    pub fn seat_name(&self, seat: Seat) -> &'static str {
        self.seats().get(seat.index()).map_or("", |seat| seat.name)
    }

    /// Each option's name and value.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        self.0.options()
    }

    /// The whole position on one line, hidden parts included.
    pub fn position_text(&self) -> String {
        self.0.position_text()
    }

    /// Whom the game waits for, or `None` when it is over.
    pub fn waiting_for(&self) -> Option<Turn> {
        self.0.waiting_for()
    }

    /// The seats that the game waits for: none on chance's turn, and none when it is over.
    pub fn awaited(&self) -> Seats {
        self.waiting_for().map_or(Seats::NONE, Turn::seats)
    }

    /// The seats that have legal moves, awaited or not.
    pub fn active_seats(&self) -> Seats {
        self.0.active_seats()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// Every actor's legal moves.
    pub fn legal_moves(&self) -> Vec<AnyMove> {
        self.0.legal_moves(None)
    }

    /// One seat's legal moves.
    pub fn legal_moves_of(&self, seat: Seat) -> Vec<AnyMove> {
        self.0.legal_moves(Some(seat))
    }

    /// Gives `sink` the text of each legal move of one seat, or else of every actor. No move is
    /// boxed or checked again, which makes it far quicker than [`AnyGame::move_text`] for each.
    #[doc(hidden)]
    pub fn for_each_move_text(&self, seat: Option<Seat>, sink: &mut dyn FnMut(&str)) {
        self.0.for_each_move_text(seat, sink);
    }

    /// Reads a legal move.
    pub fn read_move(&self, text: &str) -> Result<AnyMove, MoveError> {
        self.0.read_move(text)
    }

    /// Whose move this is.
    pub fn actor(&self, mv: &AnyMove) -> Result<Actor, MoveError> {
        self.0.actor(mv)
    }

    /// How likely a move of chance is, relative to the others.
    pub fn weight(&self, mv: &AnyMove) -> Result<u32, MoveError> {
        self.0.weight(mv)
    }

    /// The move as a record has it.
    pub fn move_text(&self, mv: &AnyMove) -> Result<String, MoveError> {
        self.0.move_text(mv, None)
    }

    /// The move's text with what `viewer` may not know blanked out.
    pub fn move_text_for(&self, mv: &AnyMove, viewer: Viewer) -> Result<String, MoveError> {
        self.0.move_text(mv, Some(viewer))
    }

    /// What `viewer` sees of a move that is about to be made.
    pub fn describe(&self, mv: &AnyMove, viewer: Viewer) -> Result<Description, MoveError> {
        self.0.describe(mv, viewer)
    }

    /// What a move will [bring to light](Game::reveals) for `viewer`. Tell it only after the move.
    pub fn reveals(&self, mv: &AnyMove, viewer: Viewer) -> Result<Option<String>, MoveError> {
        self.0.reveals(mv, viewer)
    }

    /// Makes a move. A refused one leaves the position unchanged.
    pub fn play(&mut self, mv: &AnyMove) -> Result<(), MoveError> {
        self.0.play(mv)
    }

    /// Reads a move and makes it. A refused one leaves the position unchanged.
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        self.play(&self.read_move(text)?)
    }

    /// What `viewer` sees.
    pub fn view(&self, viewer: Viewer) -> View {
        self.0.view(viewer)
    }

    /// The picks that can follow those `chosen` so far. It is empty if the seat has no move, or if
    /// `chosen` are not ids from the menus before it.
    pub fn menu(&self, seat: Seat, chosen: &[&str]) -> Menu<AnyMove> {
        self.0.menu(seat, chosen)
    }

    /// Replaces all that `viewer` cannot see by a random guess that fits what it can.
    pub fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        self.0.resample(viewer, rng);
    }

    /// A random move for the first seat awaited, or for chance by its weights. `None` when the game is over.
    pub fn random_next(&self, rng: &mut Rng) -> Option<AnyMove> {
        self.0.random_next(rng)
    }

    /// The game's [evaluation](Game::evaluate), if it has one and is not over.
    pub fn evaluate(&self, seat: Seat) -> Option<i32> {
        self.0.evaluate(seat)
    }

    /// Whether an awaited seat has a move that wins.
    pub fn can_be_won_at_once(&self) -> bool {
        self.0.can_be_won_at_once()
    }

    /// The number of move sequences of this length.
    pub fn perft(&self, depth: u32) -> u64 {
        self.0.perft(depth)
    }

    /// Proves the result for the seat to move, if it can: see [`game_search::solve()`].
    pub fn solve(&self, settings: &Settings, stop: &Stop) -> Result<Solution<AnyMove>, SolveError> {
        self.0.solve(settings, stop)
    }

    /// A forced win that only one move begins: see [`game_search::sole_win()`].
    pub fn sole_win(&self, settings: &Settings, stop: &Stop) -> Option<Solution<AnyMove>> {
        self.0.sole_win(settings, stop)
    }

    /// What a lesson needs to know of a move.
    pub fn attempt(&self, mv: &AnyMove) -> Result<Attempt, MoveError> {
        self.0.attempt(mv)
    }

    /// The game's speed from this position: see [`Speed::measure`].
    pub fn speed(&self, time: Duration, rng: &mut Rng) -> Option<Speed> {
        self.0.speed(time, rng)
    }

    /// Whether players can strike deals.
    pub fn has_deals(&self) -> bool {
        self.0.has_deals()
    }

    /// The offers that `from` can make now: see [`Ledger::possible_offers`].
    pub fn possible_offers(&self, ledger: &Ledger, from: Seat) -> Vec<Offer> {
        self.0.possible_offers(ledger, from)
    }

    /// The offer as its maker would say it.
    pub fn offer_words(&self, offer: Offer) -> String {
        self.0.offer_words(offer).unwrap_or_default()
    }

    /// What the promise binds its maker to, as a phrase that follows "promises".
    pub fn promise_words(&self, promise: Promise) -> String {
        self.0.promise_words(promise).unwrap_or_default()
    }

    /// Accepts a pending offer: see [`Ledger::accept`].
    pub fn accept(&self, ledger: &mut Ledger, from: Seat, to: Seat) -> Option<Offer> {
        self.0.accept(ledger, from, to)
    }

    /// Makes a move and notes it in the ledger. Returns the promises that it settled.
    pub fn play_noting(
        &mut self,
        mv: &AnyMove,
        ledger: &mut Ledger,
    ) -> Result<Vec<Pledge>, MoveError> {
        self.0.play_noting(mv, ledger)
    }
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        Self(self.0.boxed_clone())
    }
}

impl fmt::Debug for AnyGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.info().name, self.position_text())
    }
}
