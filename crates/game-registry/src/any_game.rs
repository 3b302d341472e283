use crate::{AnyMove, Erased, GameKind, Slot, Workspace};
use game_core::{
    Actor, Attempt, Description, Game, Info, Ledger, Menu, MoveError, Offer, Outcome, Pledge,
    PositionError, Promise, Rng, Seat, SeatInfo, Seats, Transfer, Turn, View, Viewer,
};
use std::any::Any;
use std::fmt;

/// A position of any game, with its options.
///
/// Every method checks its input. One that takes a move returns a [`MoveError`] unless the move is
/// legal here. Through serde it is `{"game": "marry", "options": {…}, "position": "…"}`, which can
/// be read back if the game is registered.
pub struct AnyGame(pub(crate) Box<dyn Erased>);

impl AnyGame {
    /// Wraps a position.
    pub fn new(game: impl Game) -> Self {
        Self(Box::new(game))
    }

    /// The typed position, if this is a game of `G`.
    pub fn downcast<G: Game>(&self) -> Option<&G> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The position without these checks.
    pub fn erased(&self) -> &dyn Erased {
        &*self.0
    }

    /// The same, to change.
    pub fn erased_mut(&mut self) -> &mut dyn Erased {
        &mut *self.0
    }

    /// A place to search in, with a copy of the position as its root.
    pub fn workspace(&self) -> Box<dyn Workspace> {
        self.0.workspace()
    }

    /// The game that this is a position of.
    pub fn kind(&self) -> &'static GameKind {
        self.0.kind()
    }

    /// The game's names and texts.
    pub fn info(&self) -> &'static Info {
        self.0.info()
    }

    /// The start under the same options.
    #[must_use]
    pub fn start(&self) -> Self {
        self.0.start()
    }

    /// Another position under the same options.
    ///
    /// # Errors
    /// If it is impossible.
    pub fn with_position(&self, text: &str) -> Result<Self, PositionError> {
        self.0.parse_position(text.trim())
    }

    /// The seats in play.
    pub fn seats(&self) -> &'static [SeatInfo] {
        &self.info().seats[..self.0.seat_count()]
    }

    /// How many play against each other: the seats, of which partners count as one.
    pub fn side_count(&self) -> usize {
        self.0.seat_count() / self.info().side_size()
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
        self.0.awaited()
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
        self.moves_of(None)
    }

    /// One seat's legal moves.
    pub fn legal_moves_of(&self, seat: Seat) -> Vec<AnyMove> {
        self.moves_of(Some(seat))
    }

    fn moves_of(&self, seat: Option<Seat>) -> Vec<AnyMove> {
        let mut workspace = self.workspace();
        workspace.legal_moves(Slot::ROOT, seat).iter().map(|mv| workspace.any_move(mv)).collect()
    }

    /// Gives `sink` the text of each legal move of one seat, or else of every actor. No move is
    /// boxed or checked again, which makes it far quicker than [`AnyGame::move_text`] for each.
    #[cfg(not(target_family = "wasm"))]
    pub fn for_each_move_text(&self, seat: Option<Seat>, sink: &mut dyn FnMut(&str)) {
        self.0.for_each_move_text(seat, sink);
    }

    /// Reads a legal move.
    pub fn read_move(&self, text: &str) -> Result<AnyMove, MoveError> {
        self.waiting_for().ok_or(MoveError::GameOver)?;
        let mv = self.0.parse_move(text.trim())?;
        self.0.check(&mv).map(|()| mv)
    }

    /// Says why a move cannot be made here, if it cannot.
    pub fn check(&self, mv: &AnyMove) -> Result<(), MoveError> {
        self.waiting_for().ok_or(MoveError::GameOver)?;
        self.0.check(mv)
    }

    /// Whose move this is.
    pub fn actor(&self, mv: &AnyMove) -> Result<Actor, MoveError> {
        self.check(mv).map(|()| self.0.actor(mv))
    }

    /// How likely a move of chance is, relative to the others.
    pub fn weight(&self, mv: &AnyMove) -> Result<u32, MoveError> {
        self.check(mv).map(|()| self.0.weight(mv))
    }

    /// The move as a record has it.
    pub fn move_text(&self, mv: &AnyMove) -> Result<String, MoveError> {
        self.check(mv).map(|()| self.0.move_text(mv))
    }

    /// The move's text with what `viewer` may not know blanked out.
    pub fn move_text_for(&self, mv: &AnyMove, viewer: Viewer) -> Result<String, MoveError> {
        self.check(mv).map(|()| self.0.move_text_for(mv, self.seated(viewer)))
    }

    /// What `viewer` sees of a move that is about to be made.
    pub fn describe(&self, mv: &AnyMove, viewer: Viewer) -> Result<Description, MoveError> {
        self.check(mv)?;
        let mut description = self.0.describe(mv, self.seated(viewer));
        // With secrets, the view after the move would show a preview the card that it turns.
        if description.transfers.is_empty() && !self.info().hidden_information {
            let after = self.after(mv)?.view(viewer);
            description.transfers = Transfer::between(&self.view(viewer), &after);
        }
        Ok(description)
    }

    /// What a move will [bring to light](Game::reveals) for `viewer`. Tell it only after the move.
    pub fn reveals(&self, mv: &AnyMove, viewer: Viewer) -> Result<Option<String>, MoveError> {
        self.check(mv).map(|()| self.0.reveals(mv, self.seated(viewer)))
    }

    /// Makes a move. A refused one leaves the position unchanged.
    pub fn play(&mut self, mv: &AnyMove) -> Result<(), MoveError> {
        self.check(mv).map(|()| self.0.apply(mv))
    }

    /// The position after a move.
    pub fn after(&self, mv: &AnyMove) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(mv).map(|()| next)
    }

    /// Reads a move and makes it. A refused one leaves the position unchanged.
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        self.read_move(text).map(|mv| self.0.apply(&mv))
    }

    /// What `viewer` sees.
    pub fn view(&self, viewer: Viewer) -> View {
        self.0.view(self.seated(viewer))
    }

    /// The picks that can follow those `chosen` so far. It is empty if the seat has no move, or if
    /// `chosen` are not ids from the menus before it.
    pub fn menu(&self, seat: Seat, chosen: &[&str]) -> Menu<AnyMove> {
        if !self.active_seats().contains(seat) {
            return Menu::default();
        }
        // Each pick is checked against the menu before it, so that games can trust `chosen`.
        let mut menu = self.0.menu(seat, &[]);
        for (index, id) in chosen.iter().enumerate() {
            if !menu.items.iter().any(|item| item.pick.id == *id && item.completes.is_none()) {
                return Menu::default();
            }
            menu = self.0.menu(seat, &chosen[..=index]);
        }
        menu
    }

    /// Replaces all that `viewer` cannot see by a random guess that fits what it can.
    pub fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        let viewer = self.seated(viewer);
        self.0.resample(viewer, rng);
    }

    /// A seat that is not in play sees what a spectator does.
    fn seated(&self, viewer: Viewer) -> Viewer {
        match viewer {
            Viewer::Seat(seat) if seat.index() >= self.0.seat_count() => Viewer::Spectator,
            _ => viewer,
        }
    }

    /// A random move for the first seat awaited, or for chance by its weights. `None` when the game is over.
    pub fn random_next(&self, rng: &mut Rng) -> Option<AnyMove> {
        let mut workspace = self.workspace();
        workspace.random_next(Slot::ROOT, rng).map(|mv| workspace.any_move(mv))
    }

    /// The game's [evaluation](game_core::Hints::evaluate), if it has one and is not over.
    pub fn evaluate(&self, seat: Seat) -> Option<i32> {
        self.waiting_for().filter(|_| seat.index() < self.0.seat_count())?;
        self.0.evaluate(seat)
    }

    /// Whether an awaited seat has a move that wins.
    pub fn can_be_won_at_once(&self) -> bool {
        let mut workspace = self.workspace();
        self.awaited().iter().any(|seat| workspace.winning_move(Slot::ROOT, seat).0.is_some())
    }

    /// The number of move sequences of this length, with every actor's moves counted.
    pub fn perft(&self, depth: u32) -> u64 {
        let (mut workspace, mut count) = (self.workspace(), 0);
        let Some(last) = (depth as usize).checked_sub(1) else { return 1 };
        // An explicit stack, so that no depth can overflow the thread's.
        let mut path = vec![(Slot::ROOT, workspace.legal_moves(Slot::ROOT, None), 0)];
        while let Some((at, moves, tried)) = path.pop() {
            if path.len() == last || tried == moves.len() {
                count += if path.len() == last { moves.len() as u64 } else { 0 };
                workspace.forget(moves.get(0));
                continue;
            }
            workspace.branch(at, moves.get(tried));
            path.push((at, moves, tried + 1));
            path.push((at.next(), workspace.legal_moves(at.next(), None), 0));
        }
        count
    }

    /// What a lesson needs to know of a move.
    pub fn attempt(&self, mv: &AnyMove) -> Result<Attempt, MoveError> {
        let (text, seat, after) = (self.move_text(mv)?, self.0.actor(mv).seat(), self.after(mv)?);
        let (rivals, mut workspace) = (after.awaited(), after.workspace());
        let wins_at_once = |rival| workspace.winning_move(Slot::ROOT, rival).0.is_some();
        let is_threatened = rivals.iter().filter(|&it| Some(it) != seat).any(wins_at_once);
        Ok(Attempt::new(text, seat, after.outcome(), is_threatened))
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
        self.check(mv).map(|()| self.0.apply_noting(mv, ledger))
    }
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        self.0.to_game()
    }
}

impl fmt::Debug for AnyGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.info().name, self.position_text())
    }
}
