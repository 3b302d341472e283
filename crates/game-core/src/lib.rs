//! Positions, moves and outcomes: the [`Game`] trait, and the types in its signatures.
//!
//! This is a whole game. Two players take one or two beans from a heap, and the last bean wins.
//!
//! ```
//! use game_core::*;
//!
//! #[derive(Clone, Hash)]
//! struct Beans {
//!     left: u8,
//!     mover: Seat,
//! }
//!
//! impl Game for Beans {
//!     type Move = u8;
//!     type Options = ();
//!     const INFO: Info = Info::new(
//!         "beans",
//!         "Beans",
//!         &[SeatInfo::new("south", Color::Orange), SeatInfo::new("north", Color::Blue)],
//!     );
//!
//!     fn start((): ()) -> Self {
//!         Self { left: 4, mover: Seat::FIRST }
//!     }
//!     fn options(&self) {}
//!
//!     fn turn(&self) -> Turn {
//!         self.mover.into()
//!     }
//!     fn moves(&self, _: Actor, moves: &mut Vec<u8>) {
//!         moves.extend(1..=self.left.min(2));
//!     }
//!     fn apply(&mut self, taken: u8) {
//!         self.left -= taken;
//!         self.mover = self.mover.other();
//!     }
//!     fn outcome(&self) -> Option<Outcome> {
//!         let reason = Reason::new("last-bean", "the last bean was taken");
//!         (self.left == 0).then(|| Outcome::win(self.mover.other(), reason))
//!     }
//!
//!     fn move_text(&self, taken: u8) -> String {
//!         format!("take-{taken}")
//!     }
//!     fn position_text(&self) -> String {
//!         format!("{} {}", self.left, self.seat_name(self.mover))
//!     }
//!     fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
//!         let [left, mover] = fields(text, "<beans> <south|north>")?;
//!         Ok(Self { left: number(left, 0..=4, "beans")?, mover: Self::INFO.parse_seat(mover)? })
//!     }
//!
//!     fn view(&self, _: Viewer) -> View {
//!         let beans = vec![Token::new("o", Shape::Bean); self.left.into()];
//!         View::of(self).zone(Zone::new("Table", [Place::new("heap", beans).arranged(Arrangement::Heap)]))
//!     }
//! }
//!
//! let mut game = Beans::start(());
//! assert_eq!(game.legal_moves(), [1, 2]);
//! assert!(game.play_text("take-3").is_err());
//! for text in ["take-1", "take-1", "take-2"] {
//!     game.play_text(text)?;
//! }
//! assert_eq!(game.view(Viewer::Spectator).status, "South wins: the last bean was taken.");
//! # Ok::<(), MoveError>(())
//! ```
//!
//! A game's author implements [`Game`]. Its users call [`GameExt`], whose methods check their input.

pub mod cards;
pub mod dice;

mod board;
mod deal;
mod description;
mod draw_counter;
mod error;
mod field;
mod game;
mod game_ext;
mod hash;
mod hints;
mod info;
mod ledger;
mod lesson;
mod listing;
mod observation;
mod options;
mod outcome;
mod pick;
mod repetitions;
mod rng;
mod seat;
mod text;
mod view;
mod vocabulary;

pub use board::{Board, Direction, Path, Pieces, Plane, Space, SpaceSet, Spot, Step};
pub use deal::{Deals, Offer, Promise, Standing, Terms};
pub use description::{Description, Transfer};
pub use draw_counter::DrawCounter;
pub use error::{MoveError, OptionError, PositionError};
pub use field::Field;
pub use game::Game;
pub use game_ext::GameExt;
pub use hash::hash_of;
pub use hints::{Hints, NoHints};
pub use info::{Color, Info, SeatInfo};
pub use ledger::{Answer, Ledger, Pledge, Proposal};
pub use lesson::{Attempt, Lesson, LessonTask};
pub use listing::{Billing, Difficulty, Genre};
pub use observation::Observation;
pub use options::{OptionChoice, OptionKind, OptionSpec, OptionValue, Options};
pub use outcome::{Outcome, Reason};
pub use pick::{Menu, MenuItem, Pick};
pub use repetitions::Repetitions;
pub use rng::Rng;
pub use seat::{Actor, Seat, Seats, Turn, Viewer};
pub use text::{and_list, capitalize, fields, list_text, number, parse_list, parts, quote};
pub use view::{
    Area, Arrangement, Axes, Diagram, Glyph, Grid, Ink, Link, Look, Make, Mark, Pattern, Place,
    Point, Shape, Stroke, Surface, Token, Total, View, Zone,
};
pub use vocabulary::Vocabulary;
