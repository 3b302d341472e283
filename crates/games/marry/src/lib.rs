//! Marry, by Arthur Amberstone: gather your eight cards in one pile. `RULES.md` has the rules.
//!
//! ```
//! use game_core::{Game, GameExt};
//! use marry::Marry;
//!
//! let mut game = Marry::start(Default::default());
//! game.play_text("Kp/Vp")?;
//! assert_eq!(game.position_text(), "1Va2PaSp/VpKa2SaPp/Kp5/6/PsSf2KfVs/SsPf2VfKs minors 1");
//! # Ok::<(), game_core::MoveError>(())
//! ```

mod card;
mod evaluation;
mod grid;
mod moves;
mod notation;
mod options;
mod position;
mod strategy;
mod view;

pub use moves::Move;
pub use options::MarryOptions;
pub use position::Marry;

use game_core::{
    Actor, Billing, Color, Description, Difficulty, DrawCounter, Game, Genre, Hints, Info, Look,
    MoveError, Observation, Outcome, Pick, PositionError, Reason, Rng, Seat, SeatInfo, Surface,
    Turn, View, Viewer, Vocabulary,
};

game_registry::register_game!(Marry, "marry");

const SEATS: &[SeatInfo] =
    &[SeatInfo::new("majors", Color::Red).plural(), SeatInfo::new("minors", Color::Blue).plural()];
const ONE_PILE: Reason = Reason::new("one-pile", "all their cards are in one pile");

impl Game for Marry {
    type Move = Move;
    type Options = MarryOptions;
    const INFO: Info = Info::new("marry", "Marry", SEATS)
        .inventors("Arthur Amberstone")
        .source("Sackson's diary")
        .date("4 July 1968")
        .link("https://sacksonportal.museumofplay.org/")
        .genres(&[Genre::Cards, Genre::Board])
        .takes(15, Difficulty::Moderate)
        .billing(Billing::PagesOf1968)
        .look(Look::on(Surface::Velvet))
        .summary("Jump and combine until your eight cards lie in one pile.")
        .primer(
            "Gather your cards in one pile; if you cannot move, you lose. Combine two of\n\
             your piles across an empty rectangle, or jump an adjacent enemy pile. Majors\n\
             are K and P, and minors V and S. K and V jump each other, as do P and S.",
        )
        .rules(include_str!("../RULES.md"))
        .observes_all()
        .model(include_bytes!("../bot.model"))
        .model_suits(&["layout", "jumps", "piles", "draw-after"])
        .lessons(include_str!("../lessons.txt"))
        .puzzles(include_str!("../puzzles.json"));

    fn start(options: MarryOptions) -> Self {
        Self::read(options.layout.position(), options).expect("each layout is a possible position")
    }

    fn options(&self) -> MarryOptions {
        self.options
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.mover.into()
    }

    #[inline]
    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        moves.extend_from_slice(&self.list_moves(self.mover));
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        self.move_pile(mv.from, mv.to);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let last = self.mover.other();
        if self.is_married(last) {
            Some(Outcome::win(last, ONE_PILE))
        } else if !self.has_move(self.mover) {
            Some(Outcome::win(last, Reason::NO_MOVE))
        } else {
            self.is_stale().then(|| Outcome::draw(DrawCounter::REASON))
        }
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        self.broken_rule(mv).map_or(Ok(()), |rule| Err(MoveError::illegal(rule)))
    }

    fn move_text(&self, mv: Move) -> String {
        self.write_move(mv)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_move_text(text)
    }

    fn position_text(&self) -> String {
        self.write()
    }

    fn parse_position(text: &str, options: MarryOptions) -> Result<Self, PositionError> {
        Self::read(text, options)
    }

    fn view(&self, _: Viewer) -> View {
        view::view(self)
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        view::describe(self, mv)
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        view::picks(self, mv)
    }

    #[inline]
    fn random_move(&self, seat: Seat, rng: &mut Rng, _: &mut Vec<Move>) -> Option<Move> {
        rng.choose(&self.list_moves(seat))
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        Some(Vocabulary::new(grid::BOARD.spaces()).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        evaluation::observe(self, seat, seen);
    }

    #[inline]
    fn hash_key(&self) -> u64 {
        self.key()
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
