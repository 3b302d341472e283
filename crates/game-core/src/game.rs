use crate::{
    Actor, Deals, Description, GameExt, Hints, Info, Menu, MoveError, NoHints, Observation,
    Options, Outcome, Pick, PositionError, Rng, Seat, Seats, Turn, View, Viewer, Vocabulary,
    capitalize, hash_of, quote,
};
use std::fmt::Debug;
use std::hash::Hash;

/// A position of a game, and its rules. The [crate's first example](crate) is a whole one.
///
/// Ten methods are required. The rest have defaults that suit a small, open game in which one seat
/// moves at a time. Advice for bots is apart from the game, in [`Hints`].
///
/// These methods trust their caller, which makes them short to write and fast to run. Those about
/// moves are called only while [`outcome`](Game::outcome) is `None`, only for an actor that may
/// act, and, except for [`check`](Game::check), only with legal moves. Otherwise they may panic or
/// answer nonsense. Input from outside goes through [`GameExt`], which checks all that.
pub trait Game: Clone + Hash + Send + Sync + 'static {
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
        let moves = self.legal_moves_of(seat);
        Menu::along(&mut moves.iter().map(|&mv| self.picks(mv)), chosen).map(|index| moves[index])
    }

    // Seats

    /// [`INFO`](Game::INFO), unless an option gives the game [other seats](Info::seats()) than its
    /// first so many. `INFO` must still have every name.
    #[inline]
    fn info(&self) -> &'static Info {
        &Self::INFO
    }

    /// How many of [`Info::seats`](field@Info::seats) are in play, where an option decides that.
    #[inline]
    fn seat_count(&self) -> usize {
        self.info().seats.len()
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
    /// [`features`](Hints::features), which is slow. Write it from the seat's own side, with its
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

    // For searches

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

    /// A well-mixed hash, which is equal for positions with equal texts and almost never for others.
    /// The default hashes the fields, so positions with equal texts must have equal fields.
    #[inline]
    fn hash_key(&self) -> u64 {
        hash_of(self)
    }

    /// Advice that makes bots faster or stronger: a unit struct that implements [`Hints`].
    #[inline]
    fn hints() -> impl Hints<Self> {
        NoHints
    }
}
