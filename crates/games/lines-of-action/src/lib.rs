//! Claude Soucie's Lines of Action.
//!
//! ```
//! use game_core::{Game, GameExt};
//! use lines_of_action::LinesOfAction;
//!
//! let mut game = LinesOfAction::start(Default::default());
//! game.play_text("c1xa3")?;
//! assert_eq!(game.position_text(), "1bbbbbb1/w6w/w6w/w6w/w6w/b6w/w6w/1b1bbbb1 white 0");
//! # Ok::<(), game_core::MoveError>(())
//! ```

mod bits;
mod cpu;
mod evaluation;
mod notation;
mod options;
mod rules;
mod strategy;
mod view;

pub use options::Rules;

use bits::BOARD;
use game_core::{
    Actor, Color, Description, Difficulty, DrawCounter, Game, Genre, Hints, Info, Look, Make,
    MoveError, Observation, Outcome, Pick, Pieces, PositionError, Rng, Seat, SeatInfo, Shape,
    Space, SpaceSet, Surface, Turn, View, Viewer, Vocabulary,
};

game_registry::register_game!(LinesOfAction, "lines-of-action");

const PIECES: Pieces<2> = Pieces(BOARD, [("b", Shape::Disc), ("w", Shape::Disc)]);

/// A position of Lines of Action.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LinesOfAction {
    /// The mover's pieces.
    own: u64,
    enemy: u64,
    mover: Seat,
    quiet_moves: DrawCounter,
    rules: Rules,
}

/// A piece's move from one space to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: u8,
    to: u8,
}

impl Move {
    #[inline(always)]
    fn new(from: usize, to: usize) -> Self {
        Self { from: from as u8, to: to as u8 }
    }

    fn origin(self) -> Space {
        BOARD.space(self.from.into())
    }

    fn destination(self) -> Space {
        BOARD.space(self.to.into())
    }
}

impl LinesOfAction {
    /// Each seat's.
    fn pieces(&self) -> [SpaceSet; 2] {
        let mut pieces = [self.own, self.enemy].map(SpaceSet::from_bits);
        pieces.rotate_left(self.mover.index());
        pieces
    }

    #[inline]
    fn key(&self, quiet_moves: Option<u32>) -> u64 {
        let rest = quiet_moves.map_or(1 << 32, u64::from) << 1 | self.mover.index() as u64;
        let mix = |key: u64, part: u64| Rng::new(key ^ part).next_u64();
        mix(mix(mix(0, rest), self.own), self.enemy)
    }
}

impl Game for LinesOfAction {
    type Move = Move;
    type Options = Rules;

    const INFO: Info = Info::new(
        "lines-of-action",
        "Lines of Action",
        &[SeatInfo::new("black", Color::Black), SeatInfo::new("white", Color::White)],
    )
    .inventors("Claude Soucie")
    .source("A Gamut of Games")
    .date("1969")
    .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
    .genres(&[Genre::Board])
    .takes(20, Difficulty::Easy)
    .look(Look::on(Surface::Felt).discs(Make::Checker))
    .summary("Unite your pieces, each moving as far as its line holds pieces.")
    .primer(
        "Win by joining all your pieces into one group; corners count as touching.\n\
         A piece moves along a line exactly as far as that whole line holds pieces.\n\
         It may pass over your pieces, not the enemy's, and captures by landing on one.",
    )
    .rules(include_str!("../RULES.md"))
    .observes_all()
    .model(include_bytes!("../bot.model"))
    .model_suits(&["both-united", "draw-after"])
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));

    fn start(rules: Rules) -> Self {
        let (own, enemy) = (0x7e00_0000_0000_007e, 0x0081_8181_8181_8100);
        Self { own, enemy, mover: Seat::FIRST, quiet_moves: DrawCounter::default(), rules }
    }

    fn options(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        cpu::with_best(
            #[inline(always)]
            |_| self.moves_onto(u64::MAX, moves),
        );
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.result()
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        self.broken_rule(mv)
    }

    fn move_text(&self, mv: Move) -> String {
        notation::move_text(self, mv)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse_move(text)
    }

    fn position_text(&self) -> String {
        notation::position_text(self)
    }

    fn parse_position(text: &str, rules: Rules) -> Result<Self, PositionError> {
        notation::parse_position(text, rules)
    }

    fn view(&self, _: Viewer) -> View {
        let winner = self.outcome().and_then(|outcome| outcome.winners().first());
        View::of(self)
            .grid(PIECES.grid(self.pieces()))
            .counting_down(self, self.quiet_moves, self.rules.draw_after)
            .decided_by(winner.into_iter().flat_map(|seat| self.pieces()[seat].iter()))
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        view::describe(self, mv)
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        view::picks(self, mv)
    }

    fn random_move(&self, _: Seat, rng: &mut Rng, _: &mut Vec<Move>) -> Option<Move> {
        cpu::with_best(
            #[inline(always)]
            |cpu| self.sample(cpu, rng),
        )
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        evaluation::observe(self, seat, seen);
    }

    #[inline]
    fn hash_key(&self) -> u64 {
        self.key(Some(self.quiet_moves.count()))
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
