//! African Chess, by Arthur and Wald Amberstone: gather pieces, sow them in a line, and capture the
//! enemy touchstone. `RULES.md` has the rules.
//!
//! ```
//! use african_chess::AfricanChess;
//! use game_core::{Game, GameExt};
//!
//! let mut game = AfricanChess::start(Default::default());
//! assert_eq!(game.legal_moves().len(), 25_429);
//! game.play_text("e3+d3+e2+f3:n")?;
//! assert!(game.position_text().contains("/4w8/4w8/4w8/4w8/"));
//! # Ok::<(), game_core::MoveError>(())
//! ```

mod attack;
mod candidates;
mod cell;
mod check;
mod evaluation;
mod generate;
mod menu;
mod moves;
mod notation;
mod options;
mod position;
mod random;
mod sowing;
mod strategy;
mod view;

pub use moves::Move;
pub use options::AfricanChessOptions;
pub use position::AfricanChess;

use game_core::{
    Actor, Billing, Color, Description, Difficulty, DrawCounter, Game, Genre, Hints, Info, Look,
    Make, Menu, MoveError, Observation, Outcome, PositionError, Reason, Rng, Seat, SeatInfo,
    Surface, Turn, View, Viewer, Vocabulary,
};

game_registry::register_game!(AfricanChess, "african-chess");

const SEATS: &[SeatInfo] =
    &[SeatInfo::new("white", Color::White), SeatInfo::new("black", Color::Black)];
const START: &str = "2bbbbbbbbb2/2bbbbBbbbb2/2bbbbbbbbb2/13/13/13/13/13/13/13/\
                     2wwwwwwwww2/2wwwwWwwww2/2wwwwwwwww2 w";
const CAPTURED: Reason = Reason::new("touchstone", "the enemy touchstone was captured");

impl Game for AfricanChess {
    type Move = Move;
    type Options = AfricanChessOptions;
    const INFO: Info = Info::new("african-chess", "African Chess", SEATS)
        .inventors("Arthur and Wald Amberstone")
        .source("Sackson's diary")
        .date("28 June 1968")
        .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/7099")
        .genres(&[Genre::Board])
        .takes(30, Difficulty::Hard)
        .billing(Billing::PagesOf1968)
        .look(Look::on(Surface::Sand).discs(Make::Pebble))
        .summary("Gather your pieces, sow them in a line, and capture the enemy touchstone.")
        .primer(
            "Capture the enemy touchstone (the one piece that stands out from the rest).\n\
             Choose a space of yours, gather a piece from any of its neighbours, and sow\n\
             them in a line, one to a space. The last piece captures where it lands.",
        )
        .rules(include_str!("../RULES.md"))
        .model(include_bytes!("../bot.model"))
        .lessons(include_str!("../lessons.txt"))
        .puzzles(include_str!("../puzzles.json"));

    fn start(options: AfricanChessOptions) -> Self {
        notation::read_position(START, options).expect("the start is a possible position")
    }

    fn options(&self) -> AfricanChessOptions {
        self.options
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        self.origins(self.mover).for_each(|origin| self.moves_from(self.mover, origin, moves));
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.touchstone(self.mover).is_none() {
            Some(Outcome::win(self.mover.other(), CAPTURED))
        } else if !self.has_move(self.mover) {
            Some(Outcome::win(self.mover.other(), Reason::NO_MOVE))
        } else {
            let stale = self.quiet.has_reached(self.options.draw_after);
            stale.then(|| Outcome::draw(DrawCounter::REASON))
        }
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        self.judge(self.mover, mv).map_err(|fault| MoveError::illegal(fault.to_string()))
    }

    fn move_text(&self, mv: Move) -> String {
        notation::write_move(self, mv)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::read_move(self, text)
    }

    fn position_text(&self) -> String {
        notation::write_position(self)
    }

    fn parse_position(text: &str, options: AfricanChessOptions) -> Result<Self, PositionError> {
        notation::read_position(text, options)
    }

    fn view(&self, _: Viewer) -> View {
        view::view(self)
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        view::describe(self, mv)
    }

    fn menu(&self, _: Seat, chosen: &[&str]) -> Menu<Move> {
        menu::menu(self, chosen)
    }

    fn random_move(&self, seat: Seat, rng: &mut Rng, scratch: &mut Vec<Move>) -> Option<Move> {
        self.sample_move(seat, rng).or_else(|| {
            scratch.clear();
            self.moves(seat.into(), scratch);
            rng.choose(scratch)
        })
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        Some(menu::vocabulary())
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
