use crate::{
    Actor, Deals, Description, GameExt, Info, Menu, MoveError, Observation, Options, Outcome, Pick,
    PositionError, Rng, Seat, Seats, Turn, View, Viewer, Vocabulary, capitalize, quote,
};
use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A position of a game, and its rules. The [crate's first example](crate) is a whole one.
///
/// Ten methods are required. The rest have defaults that suit a small, open game in which one seat
/// moves at a time.
///
/// These methods trust their caller, which makes them short to write and fast to run. Those about
/// moves are called only while [`outcome`](Game::outcome) is `None`, only for an actor that may
/// act, and, except for [`check`](Game::check), only with legal moves. Otherwise they may panic or
/// answer nonsense. Input from outside goes through [`GameExt`], which checks all that.
pub trait Game: Clone + Send + Sync + 'static {
    /// A move: a small value, which has its meaning in the position that it is played in.
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    /// The options, from [`options!`](crate::options), or `()`.
    type Options: Options;

    /// The game's names, seats and texts.
    const INFO: Info;

    // Rules

    /// The position at the start.
    fn start(options: Self::Options) -> Self;

    /// The options that this position was made with.
    fn options(&self) -> Self::Options;

    /// Whom the game waits for. Each of them has a legal move.
    fn turn(&self) -> Turn;

    /// Appends the actor's legal moves to `moves`, each once and in a repeatable order.
    fn moves(&self, actor: Actor, moves: &mut Vec<Self::Move>);

    /// Makes a legal move.
    fn apply(&mut self, mv: Self::Move);

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Says which rule a move breaks, if any. It may be given any move, from any position.
    ///
    /// The default lists all moves, and can only say that this is not among them.
    ///
    /// # Errors
    /// [`MoveError::Illegal`], with the rule.
    fn check(&self, mv: Self::Move) -> Result<(), MoveError> {
        if self.legal_moves().contains(&mv) {
            Ok(())
        } else {
            Err(MoveError::illegal("that is not a legal move here"))
        }
    }

    // Notation

    /// The move as a record has it. It holds no white space, comma or `#`, does not begin with `>`
    /// or with digits and a full stop, and differs from other legal moves by more than letter case.
    fn move_text(&self, mv: Self::Move) -> String;

    /// Reads a move in any letter case. It need not be legal: [`check`](Game::check) comes next.
    ///
    /// The default looks for the text among the legal moves.
    ///
    /// # Errors
    /// If the text names no move.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        let found = self
            .legal_moves()
            .into_iter()
            .find(|&mv| self.move_text(mv).eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            MoveError::unreadable(format!("{} is not a legal move here", quote(text)))
        })
    }

    /// The whole position on one line, hidden parts included and options left out.
    fn position_text(&self) -> String;

    /// Reads a position. Text and serde both come through here, so it must check form, counts and
    /// consistency, though not whether play could reach the position.
    ///
    /// # Errors
    /// If the position is impossible.
    fn parse_position(text: &str, options: Self::Options) -> Result<Self, PositionError>;

    // Showing

    /// What `viewer` sees, also when the game is over. Start from [`View::of`].
    fn view(&self, viewer: Viewer) -> View;

    /// What `viewer` sees of a move that is about to be made. It must reveal nothing but the move.
    fn describe(&self, mv: Self::Move, viewer: Viewer) -> Description {
        let who = match self.actor(mv) {
            Actor::Seat(seat) => self.seats()[seat.index()].does("play"),
            Actor::Chance => "Chance gives".to_owned(),
        };
        Description::new(format!("{who} {}.", self.move_text_for(mv, viewer)))
    }

    /// What a move that is about to be made will bring to light for `viewer`, in whole sentences:
    /// the card that is turned up, or the bids that are opened. Unlike the
    /// [description](Game::describe), which it follows in a story, it is told only after the move.
    fn reveals(&self, _mv: Self::Move, _viewer: Viewer) -> Option<String> {
        None
    }

    /// The picks that build a move, in order. No move's picks may be the beginning of another's.
    ///
    /// By default each move is one button.
    fn picks(&self, mv: Self::Move) -> Vec<Pick> {
        let text = self.move_text(mv);
        vec![Pick::button(&text, capitalize(&text))]
    }

    /// The picks that can follow those `chosen` so far, which are ids from earlier menus.
    ///
    /// The default goes through the [`picks`](Game::picks) of every legal move. Write this instead
    /// of that when moves are very many, or when picks may come in any order.
    fn menu(&self, seat: Seat, chosen: &[&str]) -> Menu<Self::Move> {
        let mut menu = Menu::default();
        for mv in self.legal_moves_of(seat) {
            let mut picks = self.picks(mv).into_iter();
            if chosen.iter().all(|&id| picks.next().is_some_and(|pick| pick.id == id))
                && let Some(next) = picks.next()
            {
                menu.offer(next, (picks.len() == 0).then_some(mv));
            }
        }
        menu
    }

    // Seats

    /// How many of [`Info::seats`] are in play, where an option decides that.
    #[inline]
    fn seat_count(&self) -> usize {
        Self::INFO.seats.len()
    }

    /// The seats that have legal moves though the game does not wait for them.
    #[inline]
    fn out_of_turn(&self) -> Seats {
        Seats::NONE
    }

    /// Whose move this is. Write it if several seats can have moves at once.
    #[inline]
    fn actor(&self, _mv: Self::Move) -> Actor {
        self.turn().first()
    }

    // Chance and hidden information

    /// How likely a move of chance is, relative to the others: at least 1.
    #[inline]
    fn weight(&self, _mv: Self::Move) -> u32 {
        1
    }

    /// The move's text with what `viewer` may not know blanked out.
    fn move_text_for(&self, mv: Self::Move, _viewer: Viewer) -> String {
        self.move_text(mv)
    }

    /// Replaces all that `viewer` cannot see by a random guess that fits what it can.
    /// The result must depend on nothing but what it can see, and `rng`.
    #[inline]
    fn resample(&mut self, _viewer: Viewer, _rng: &mut Rng) {}

    // Deals

    /// The deals that players can strike, if the game has any.
    fn deals() -> Option<&'static dyn Deals<Self>> {
        None
    }

    // Learning

    /// Lists what `seat` can see, and nothing else, as the inputs of a learned evaluation. It must
    /// append the same blocks, in the same order, in every position under the same options.
    ///
    /// The default derives them from the [`view`](Game::view) and the
    /// [`features`](Game::features), which is slow. Write it from the seat's own side, with its
    /// pieces first and then the others' [round the table](Seat::round), so that what is learned
    /// for one seat holds for all.
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        seen.fill_from_view(self, seat);
    }

    /// Every pick and all the terms that the game can offer under these options. They are the
    /// actions of a learning agent, so a later release must keep them, in their order.
    ///
    /// Without one, the game gets those that come up in some random games, which may miss a rare one.
    fn vocabulary(_options: Self::Options) -> Option<Vocabulary> {
        None
    }

    // Hints, which make computer players faster or stronger and never change the rules

    /// One of the seat's legal moves, each as likely as any other. `scratch` is a buffer to reuse.
    #[inline]
    fn random_move(
        &self,
        seat: Seat,
        rng: &mut Rng,
        scratch: &mut Vec<Self::Move>,
    ) -> Option<Self::Move> {
        scratch.clear();
        self.moves(seat.into(), scratch);
        rng.choose(scratch)
    }

    /// Makes random moves, as [`GameExt::random_next`] picks them, until the game ends or `limit`
    /// moves are made. Returns their number.
    #[inline]
    fn playout(&mut self, limit: u32, rng: &mut Rng, scratch: &mut Vec<Self::Move>) -> u32 {
        for plies in 0..limit {
            match self.random_next(rng, scratch) {
                Some(mv) => self.apply(mv),
                None => return plies,
            }
        }
        limit
    }

    /// A move that wins at once for an awaited seat, if it has one.
    fn winning_move(&self, seat: Seat, scratch: &mut Vec<Self::Move>) -> Option<Self::Move> {
        scratch.clear();
        self.moves(seat.into(), scratch);
        scratch.iter().copied().find(|&mv| {
            let mut after = self.clone();
            after.apply(mv);
            after.outcome().is_some_and(|outcome| outcome.winners().contains(seat))
        })
    }

    /// A move that keeps a forced win for an awaited seat, where the game has its own way to find
    /// one. It is asked once for each decision, so it may take some milliseconds.
    fn solved_move(&self, _seat: Seat) -> Option<Self::Move> {
        None
    }

    /// How good the position is for `seat`: 0 is level, about 400 a clear lead, and 10,000 the
    /// most either way. `None`, in every position, means that the game has no evaluation.
    ///
    /// The default adds up the [`features`](Game::features).
    #[inline]
    fn evaluate(&self, seat: Seat) -> Option<i32> {
        let mut sum = None;
        self.features(seat, |_, weight, amount| sum = Some(sum.unwrap_or(0) + weight * amount));
        sum.map(|tenths| (tenths / 10).clamp(-10_000, 10_000))
    }

    /// The evaluation in parts. It calls
    /// `note(name, weight, amount)` for the same features in the same order in every position.
    /// A weight is in tenths of a point, and an amount is usually the seat's less its opponent's.
    #[inline]
    fn features(&self, _seat: Seat, _note: impl FnMut(&'static str, i32, i32)) {}

    /// How early a search should try a legal move, from -100 to 100. The default is 0, and moves
    /// above 0 are never skipped for coming late.
    #[inline]
    fn priority(&self, _mv: Self::Move) -> i32 {
        0
    }

    /// Appends the legal moves of an awaited seat that upset the evaluation, such as captures.
    /// A search follows them a few moves past its depth. The default is none.
    #[inline]
    fn forcing_moves(&self, _seat: Seat, _moves: &mut Vec<Self::Move>) {}

    /// Appends the moves that a search should spend its time on: some of the seat's legal moves,
    /// and at least one if it is awaited. The default is all of them.
    #[inline]
    fn candidates(&self, seat: Seat, moves: &mut Vec<Self::Move>) {
        self.moves(seat.into(), moves);
    }

    /// A quick, plausible move for an awaited seat, to guide playouts. The default is a random one.
    #[inline]
    fn plausible_move(
        &self,
        seat: Seat,
        rng: &mut Rng,
        scratch: &mut Vec<Self::Move>,
    ) -> Option<Self::Move> {
        self.random_move(seat, rng, scratch)
    }

    /// The seat that wins with best play, where the game can prove it without a search.
    #[inline]
    fn proven_winner(&self) -> Option<Seat> {
        None
    }

    /// A well-mixed hash, which is equal for positions with equal texts and almost never for others.
    /// The default hashes the text; [`hash_of`](crate::hash_of) is much faster.
    fn hash_key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.position_text().hash(&mut hasher);
        hasher.finish()
    }

    /// A hash that may also be equal for positions that play alike for the next `plies` moves, so
    /// it can leave out a draw counter that is far from its limit. The default is the
    /// [`hash_key`](Game::hash_key).
    #[inline]
    fn search_key(&self, _plies: u32) -> u64 {
        self.hash_key()
    }
}
