//! So Long Sucker, by Mel Hausner, John Nash, Lloyd Shapley and Martin Shubik.
//!
//! ```
//! use game_core::{Game, GameExt};
//! use so_long_sucker::SoLongSucker;
//!
//! let mut game = SoLongSucker::start(Default::default());
//! for text in ["r-starts", "r-on-new", "to-g", "g-on-1", "to-b"] {
//!     game.play_text(text)?;
//! }
//! assert_eq!(game.position_text(), "rrrrrr/gggggg/bbbbbbb/yyyyyyy rg b:play rgb");
//! # Ok::<(), game_core::MoveError>(())
//! ```

mod chips;
mod deals;
mod describe;
mod endgame;
mod legality;
mod move_text;
mod observation;
mod picks;
mod position_text;
mod rules;
mod strategy;
mod view;

pub use rules::{Move, SoLongSucker};

use game_core::{
    Actor, Billing, Color, Deals, Description, Difficulty, Game, Genre, Hints, Info, MoveError,
    Observation, Outcome, Pick, PositionError, Reason, Seat, SeatInfo, Seats, Turn, View, Viewer,
    Vocabulary, options,
};
use rules::{Phase, Step};

game_registry::register_game!(SoLongSucker, "so-long-sucker");

options! {
    /// The size of a game of [`SoLongSucker`].
    pub struct SoLongSuckerOptions {
        /// The chips that each seat starts with.
        "chips" => chips: u8 = 7, range 1..=15;
        /// How many seats play.
        "players" => players: u8 = 4, range 2..=4;
    }
}

const LAST_STANDING: Reason = Reason::new("last-standing", "everyone else is defeated");

impl Game for SoLongSucker {
    type Move = Move;
    type Options = SoLongSuckerOptions;

    const INFO: Info = Info::new(
        "so-long-sucker",
        "So Long Sucker",
        &[
            SeatInfo::new("red", Color::Red),
            SeatInfo::new("green", Color::Green),
            SeatInfo::new("blue", Color::Blue),
            SeatInfo::new("yellow", Color::Yellow),
        ],
    )
    .inventors("Mel Hausner, John Nash, Lloyd Shapley and Martin Shubik")
    .source("Game Theory and Related Approaches to Social Behavior")
    .date("1964")
    .link("https://en.wikipedia.org/wiki/So_Long_Sucker")
    .genres(&[Genre::Bargaining])
    .takes(30, Difficulty::Hard)
    .billing(Billing::PagesOf1968)
    .summary("Nobody survives without allies, and only one can win.")
    .primer(
        "Be the last one in: you are out when you get the move and have no chips.\n\
         Play a chip, then choose who moves. Two alike on top: that colour captures.\n\
         Chips of other colours are prisoners: give or kill them at any time.",
    )
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"));

    fn start(options: SoLongSuckerOptions) -> Self {
        Self::new(options)
    }

    fn options(&self) -> SoLongSuckerOptions {
        self.options
    }

    #[inline]
    fn seat_count(&self) -> usize {
        self.options.players.into()
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.phase {
            Phase::Start | Phase::Over => Turn::Chance,
            Phase::Play(seat) | Phase::Next(seat, _) | Phase::Capture(seat, _) => seat.into(),
            Phase::Rescue(_, refused) => Turn::Seats(self.prisoner_holders() - refused),
        }
    }

    #[inline]
    fn out_of_turn(&self) -> Seats {
        if self.mover().is_some() {
            self.prisoner_holders() - self.turn().seats()
        } else {
            Seats::NONE
        }
    }

    #[inline]
    fn actor(&self, mv: Move) -> Actor {
        match mv.0 {
            Step::Start(_) => Actor::Chance,
            Step::Give { by, .. } | Step::KillPrisoner { by, .. } | Step::Refuse(by) => by.into(),
            Step::Play { .. } | Step::PassTo(_) | Step::KillCaptured(_) => self.turn().first(),
        }
    }

    #[inline]
    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        self.list_moves(actor, moves);
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        legality::check(self, mv.0).map_err(MoveError::Illegal)
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        self.take_step(mv.0);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| Outcome::win(self.alive, LAST_STANDING))
    }

    fn move_text(&self, mv: Move) -> String {
        move_text::write(mv.0)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        move_text::read(text).map(Move)
    }

    fn position_text(&self) -> String {
        position_text::write(self)
    }

    fn parse_position(text: &str, options: SoLongSuckerOptions) -> Result<Self, PositionError> {
        position_text::read(text, options)
    }

    fn view(&self, _: Viewer) -> View {
        view::draw(self)
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        describe::describe(self, mv.0)
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        picks::picks(self, mv.0)
    }

    fn deals() -> Option<&'static dyn Deals<Self>> {
        Some(&deals::Bargains)
    }

    fn vocabulary(options: Self::Options) -> Option<Vocabulary> {
        Some(picks::vocabulary(options).with_terms(deals::all_terms(options)))
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        observation::observe(self, seat, seen);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
