//! Games whose statistics are known.

use game_core::*;
use game_registry::register_game;

const SEATS: &[SeatInfo] = &[SeatInfo::new("x", Color::Red), SeatInfo::new("o", Color::Blue)];

options! {
    pub(crate) struct Readings {
        /// Whether a line loses.
        "misere" => misere: bool = false;
        /// Nothing depends on this.
        "idle" => idle: u32 = 0;
    }
}

/// Tic-tac-toe, and with `TOSS` a game of one move, by chance, in which square 0 wins for x.
#[derive(Clone, Hash)]
pub(crate) struct Squares<const TOSS: bool> {
    marked: Vec<u8>,
    options: Readings,
}

register_game!(Squares<false>, "tic-tac-toe");
register_game!(Squares<true>, "coin-toss");

impl<const TOSS: bool> Game for Squares<TOSS> {
    type Move = u8;
    type Options = Readings;
    const INFO: Info =
        Info::new(if TOSS { "coin-toss" } else { "tic-tac-toe" }, "<Squares>", SEATS);

    fn start(options: Readings) -> Self {
        Self { marked: Vec::new(), options }
    }

    fn options(&self) -> Readings {
        self.options
    }

    fn turn(&self) -> Turn {
        if TOSS { Turn::Chance } else { Seat::new(self.marked.len() % 2).into() }
    }

    fn moves(&self, _: Actor, moves: &mut Vec<u8>) {
        moves.extend((0..if TOSS { 2 } else { 9 }).filter(|square| !self.marked.contains(square)));
    }

    fn apply(&mut self, square: u8) {
        self.marked.push(square);
    }

    fn outcome(&self) -> Option<Outcome> {
        let last = Seat::new(self.marked.len().checked_sub(1)? % 2);
        let own: u32 = self.marked.iter().rev().step_by(2).map(|square| 1 << square).sum();
        let lines = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
        if TOSS {
            Some(Outcome::win(
                Seat::new(self.marked[0].into()),
                Reason::new("toss", "the coin fell"),
            ))
        } else if lines.iter().any(|line| line & !own == 0) {
            let winner = if self.options.misere { last.other() } else { last };
            Some(Outcome::win(winner, Reason::new("line", "there is a line")))
        } else {
            (self.marked.len() == 9)
                .then(|| Outcome::draw(Reason::new("full", "the board is full")))
        }
    }

    fn move_text(&self, square: u8) -> String {
        format!("s{square}")
    }

    fn position_text(&self) -> String {
        self.marked.iter().fold("start".into(), |text, square| format!("{text} s{square}"))
    }

    fn parse_position(text: &str, options: Readings) -> Result<Self, PositionError> {
        let mut game = Self::start(options);
        let played = text.split(' ').skip(1).try_for_each(|word| game.play_text(word));
        played.map(|()| game).map_err(|error| PositionError::new(error.to_string()))
    }

    fn view(&self, _: Viewer) -> View {
        View::of(self)
    }

    fn observe(&self, _: Seat, seen: &mut Observation) {
        (0..9).for_each(|square| seen.flag(self.marked.contains(&square)));
    }

    fn hints() -> impl Hints<Self> {
        SquaresHints
    }
}

struct SquaresHints;

impl<const TOSS: bool> Hints<Squares<TOSS>> for SquaresHints {
    /// Swings from seat to seat every second move, whatever is played. A toss has no evaluation.
    fn evaluate(&self, game: &Squares<TOSS>, seat: Seat) -> Option<i32> {
        (!TOSS).then(|| if game.marked.len() / 2 % 2 == seat.index() { 400 } else { -400 })
    }
}
