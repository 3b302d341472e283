//! Focus, by Sid Sackson: top the stacks until the other side cannot move. `RULES.md` has the rules.
//!
//! ```
//! use focus::Focus;
//! use game_core::{Game, GameExt};
//!
//! let mut game = Focus::start(Default::default());
//! game.play_text("c7-d7")?;
//! assert!(game.position_text().starts_with("8/1r1(rg)grr1/"));
//! # Ok::<(), game_core::MoveError>(())
//! ```

mod evaluation;
mod moves;
mod notation;
mod options;
mod position;
mod stack;
mod strategy;
mod view;

pub use moves::Move;
pub use options::FocusOptions;
pub use position::Focus;

use game_core::{
    Actor, Color, Description, Difficulty, DrawCounter, Game, Genre, Hints, Info, Look, Make,
    MoveError, Observation, Outcome, Pick, PositionError, Reason, Seat, SeatInfo, Surface, Turn,
    View, Viewer, Vocabulary,
};

game_registry::register_game!(Focus, "focus");

const SEATS: &[SeatInfo] =
    &[SeatInfo::new("red", Color::Red), SeatInfo::new("green", Color::Green)];
const START: &str = "8/1rrggrr1/1ggrrgg1/1rrggrr1/1ggrrgg1/1rrggrr1/1ggrrgg1/8 0 0 red";

impl Game for Focus {
    type Move = Move;
    type Options = FocusOptions;
    const INFO: Info = Info::new("focus", "Focus", SEATS)
        .inventors("Sid Sackson")
        .source("A Gamut of Games")
        .date("1969")
        .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
        .genres(&[Genre::Board])
        .takes(30, Difficulty::Moderate)
        .look(Look::on(Surface::Slate).discs(Make::Checker))
        .summary("Build stacks and sit on top of them, until the other side cannot move.")
        .primer(
            "Leave your opponent without a move. A stack is yours if your piece is on top.\n\
             Move its top N pieces exactly N spaces along a row or column. Above five, a\n\
             stack sheds its lowest: theirs are captured, and yours can be placed again.",
        )
        .rules(include_str!("../RULES.md"))
        .model(include_bytes!("../bot.model"))
        .model_suits(&["draw-after"])
        .lessons(include_str!("../lessons.txt"))
        .puzzles(include_str!("../puzzles.json"));

    fn start(options: FocusOptions) -> Self {
        notation::read_position(START, options).expect("the start is a possible position")
    }

    fn options(&self) -> FocusOptions {
        self.options
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.mover.into()
    }

    #[inline]
    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        self.list_moves(moves);
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        // A stack can always move its top piece one space.
        if self.topped[self.mover] == 0 && self.reserves[self.mover] == 0 {
            Some(Outcome::win(self.mover.other(), Reason::NO_MOVE))
        } else {
            let stale = self.quiet.has_reached(self.options.draw_after);
            stale.then(|| Outcome::draw(DrawCounter::REASON))
        }
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        self.broken_rule(mv).map_or(Ok(()), |rule| Err(MoveError::illegal(rule)))
    }

    fn move_text(&self, mv: Move) -> String {
        notation::write_move(mv)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::read_move(text)
    }

    fn position_text(&self) -> String {
        notation::write_position(self)
    }

    fn parse_position(text: &str, options: FocusOptions) -> Result<Self, PositionError> {
        notation::read_position(text, options)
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

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        let spaces = (0..64).filter(|&index| moves::is_space(index)).map(moves::space);
        Some(Vocabulary::new(spaces).and(["reserve"]).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        evaluation::observe(self, seat, seen);
    }

    #[inline]
    fn hash_key(&self) -> u64 {
        self.key(Some(self.quiet.count()))
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
