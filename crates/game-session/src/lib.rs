//! A table with people around it. Every frontend runs on this, and keeps only input, drawing and
//! transport.
//!
//! A [`Session`] decides who may do what, when a bot moves, and what each viewer is told. It has no
//! I/O, clock or thread: the caller tells it the time, as a [`Duration`](std::time::Duration) since
//! the session was made, and chooses where the bots think. Its requests, replies and states are,
//! through serde, the messages of the web interface. A [`Coach`] does the same for one person who is
//! learning: lessons, puzzles, and the review of a game.
//!
//! ```
//! # use sackson_catalog as _;
//! use game_session::{Pace, Request, SCREEN, Session, Wake};
//! use game_table::{Computers, Player, Table};
//! use std::time::Duration;
//!
//! let game = game_registry::find("marry")?.start();
//! let table = Table::seating(game, [Player::Human, "random".parse()?], 1)?;
//! let (mut session, now) = (Session::at_one_screen(table, Pace::Prompted), Duration::ZERO);
//!
//! session.handle(SCREEN, Request::typed_move(0, "Kp/Vp"), now)?;
//! loop {
//!     match session.next_wake() {
//!         Wake::Think(thinking) => {
//!             session.take_decision(thinking.run(&mut Computers::new(), &Default::default()))
//!         }
//!         Wake::At(time) => session.wake(time)?,
//!         Wake::Ask(_) | Wake::Never => break,
//!     }
//! }
//! assert_eq!(session.state(SCREEN).moves, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod absence;
mod by_link;
mod clock;
mod coach;
mod computers;
mod consent;
mod deals;
mod handle;
mod hint;
mod judge;
mod keyboard;
mod limits;
mod looking_back;
mod moving;
mod names;
mod new_table;
mod notes;
mod one_seat;
mod pacer;
mod people;
mod picking;
mod preferences;
mod preview;
#[doc(hidden)]
pub mod protocol;
mod public_record;
mod puzzle;
mod refusal;
mod rematch;
mod request;
mod revision;
mod rules_board;
#[doc(hidden)]
pub mod search;
mod seating;
mod session;
mod state;
mod story;
mod take_back;
mod time_control;

#[doc(hidden)]
pub use by_link::Letter;
pub use clock::ClockState;
pub use coach::{
    Coach, CoachButton, CoachRequest, Coaching, EditedRecord, Exercise, Finding, ListedMove,
    ReviewState, StepTarget, Subject, Work,
};
pub use computers::{Decision, Thinking, Wake};
pub use consent::TakeBackKind;
pub use deals::{DealsState, OfferTerms, PendingOffer, PromiseMade};
pub use handle::Reply;
pub use hint::HintSearch;
pub use judge::{
    BestLine, ForcedKind, ForcedLine, MoveVerdict, ReviewedMove, Summary, ThreatSearch, review,
};
pub use looking_back::Position;
pub use new_table::NewTable;
pub use pacer::Pace;
pub use picking::{Menu, MenuPick, Picking};
pub use preferences::Preferences;
pub use preview::{Preview, ProposedMove, Warning};
pub use puzzle::Puzzle;
pub use refusal::{Code, Refusal};
pub use rematch::RematchOffer;
pub use request::Request;
pub use revision::{Revision, Unsaved};
pub use rules_board::RulesBoard;
pub use session::{SCREEN, Session};
pub use state::{Ending, OptionInForce, Phase, SeatState, State, You};
pub use story::{Bookmark, Story, StoryKind, StoryLine};
pub use take_back::{TakeBack, TakeBackRequest};
pub use time_control::TimeControl;
