//! Joust, by Sid Sackson: two knights count their way over a sheet. `RULES.md` has the rules.

mod info;
mod strategy;

use game_core::*;
use info::SEATS;

game_registry::register_game!(Joust, "joust");

const HIGHEST: u8 = 5;
const LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
/// How a position's text writes blue's numbers, and then red's.
const NUMBERS: [&str; 10] = ["b1", "b2", "b3", "b4", "b5", "r1", "r2", "r3", "r4", "r5"];

options! {
    /// The options of Joust.
    pub struct JoustOptions {
        /// The squares along each side of the sheet.
        "size" => size: u8 = 8, range 5..=12;
        /// Whether equal numbers are also kept from touching at a corner.
        "diagonals" => diagonals: bool = true;
    }
}

/// A position of Joust.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Joust {
    /// By the board's indices: who wrote there, and what.
    sheet: [Option<(Seat, u8)>; 144],
    /// Where each seat wrote last.
    latest: [Option<Space>; 2],
    mover: Seat,
    options: JoustOptions,
}

/// A move of Joust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Writes this number in the seat's corner.
    Start(u8),
    /// Writes the seat's next number here.
    Leap(Space),
}

impl Joust {
    fn board(&self) -> Board {
        Board::new(self.options.size, self.options.size)
    }

    fn number_on(&self, space: Space) -> Option<u8> {
        self.sheet[self.board().index(space)].map(|(_, number)| number)
    }

    fn next_number(&self, seat: Seat) -> u8 {
        self.latest[seat].and_then(|space| self.number_on(space)).unwrap_or(0) % HIGHEST + 1
    }

    fn equal_beside(&self, space: Space, number: u8) -> Option<Space> {
        let mut around = self.board().around(space, Direction::ALL);
        around.find(|&other| {
            self.number_on(other) == Some(number)
                && (self.options.diagonals || other.is_beside(space))
        })
    }

    fn knights_moves(&self, seat: Seat) -> impl Iterator<Item = Space> {
        let (from, board) = (self.latest[seat], self.board());
        LEAPS.into_iter().filter_map(move |(east, north)| {
            let (file, rank) =
                (from?.file().checked_add_signed(east)?, from?.rank().checked_add_signed(north)?);
            Some(Space::new(file, rank)).filter(|&to| board.contains(to))
        })
    }

    fn leaps(&self, seat: Seat) -> impl Iterator<Item = Space> {
        let number = self.next_number(seat);
        self.knights_moves(seat).filter(move |&to| {
            self.number_on(to).is_none() && self.equal_beside(to, number).is_none()
        })
    }

    /// Where a move writes, and what.
    fn writes(&self, mv: Move) -> (Space, u8) {
        let corner = (self.options.size - 1) * self.mover.index() as u8;
        match mv {
            Move::Start(number) => (Space::new(corner, corner), number),
            Move::Leap(space) => (space, self.next_number(self.mover)),
        }
    }
}

impl Game for Joust {
    type Move = Move;
    type Options = JoustOptions;
    const INFO: Info = info::INFO;

    fn start(options: JoustOptions) -> Self {
        Self { sheet: [None; _], latest: [None; 2], mover: Seat::FIRST, options }
    }

    fn options(&self) -> JoustOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        match self.latest[self.mover] {
            None => moves.extend((1..=HIGHEST).map(Move::Start)),
            Some(_) => moves.extend(self.leaps(self.mover).map(Move::Leap)),
        }
    }

    fn apply(&mut self, mv: Move) {
        let ((space, number), board) = (self.writes(mv), self.board());
        self.sheet[board.index(space)] = Some((self.mover, number));
        self.latest[self.mover] = Some(space);
        self.mover = self.mover.other();
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_stuck = self.latest[self.mover].is_some() && self.leaps(self.mover).next().is_none();
        is_stuck.then(|| Outcome::win(self.mover.other(), Reason::NO_MOVE))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let Some(from) = self.latest[self.mover] else {
            require!(
                matches!(mv, Move::Start(1..=HIGHEST)),
                "first choose a number from 1 to 5, as in start-3"
            );
            return Ok(());
        };
        let Move::Leap(to) = mv else { return Err(MoveError::illegal("you have started already")) };
        require!(
            self.knights_moves(self.mover).any(|it| it == to),
            "{to} is no knight's move from {from}"
        );
        require!(self.number_on(to).is_none(), "{to} has a number already");
        let number = self.next_number(self.mover);
        let rule = |other| {
            MoveError::illegal(format!("your {number} would touch the {number} on {other}"))
        };
        self.equal_beside(to, number).map(rule).map_or(Ok(()), Err)
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Start(number) => format!("start-{number}"),
            Move::Leap(space) => space.to_string(),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match text.to_ascii_lowercase().strip_prefix("start-") {
            Some(first) => Ok(Move::Start(number(first, 1..=HIGHEST, "the start")?)),
            None => self.board().parse_space(text).map(Move::Leap),
        }
    }

    fn position_text(&self) -> String {
        let name = |(seat, number): (Seat, u8)| format!("{:.1}{number}", SEATS[seat].name);
        let sheet = self.board().text(|space| self.sheet[self.board().index(space)].map(name));
        format!("{sheet} {} {}", self.latest.write(&Self::INFO), self.seat_name(self.mover))
    }

    fn parse_position(text: &str, options: JoustOptions) -> Result<Self, PositionError> {
        let [sheet, latest, mover] = fields(text, "<sheet> <latest squares> <blue|red>")?;
        let (latest, mover) = (Field::read(latest, &Self::INFO)?, Self::INFO.parse_seat(mover)?);
        let mut game = Self { latest, mover, ..Self::start(options) };
        let (board, mut counts) = (game.board(), [0; 2]);
        for (space, name) in board.parse_singles(sheet, &NUMBERS)? {
            let (seat, number) = (Seat::new(name / usize::from(HIGHEST)), name as u8 % HIGHEST + 1);
            require!(
                game.equal_beside(space, number).is_none(),
                "the {number} on {space} touches another"
            );
            game.sheet[board.index(space)] = Some((seat, number));
            counts[seat] += 1;
        }
        require!(counts[0] == counts[1] + mover.index(), "the numbers were not written in turn");
        for seat in Seat::BOTH {
            let is_own = |it| {
                board.contains(it) && game.sheet[board.index(it)].is_some_and(|it| it.0 == seat)
            };
            let name = SEATS[seat].name;
            require!(
                game.latest[seat].map_or(counts[seat] == 0, is_own),
                "{name} must stand on a number of its own"
            );
        }
        require!(counts != [1, 0] || game.sheet[0].is_some(), "blue starts on a1");
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let token = |(seat, number): (Seat, u8)| {
            Token::new(format!("{number}{:.1}", SEATS[seat].name), Shape::Disc)
                .owned_by(seat)
                .with_rank(number)
        };
        let grid = self.board().grid(|space| {
            let mark = self.latest.contains(&Some(space)).then_some(Mark::Circled);
            Place::new(space, self.sheet[self.board().index(space)].map(token)).marked(mark)
        });
        View::of(self).grid(grid.ruled(Pattern::Plain)).status_in_play(self, || {
            match self.latest[self.mover] {
                Some(from) => format!(
                    "{} a {} next, from {from}.",
                    SEATS[self.mover].does("write"),
                    self.next_number(self.mover)
                ),
                None => format!("{} a number to start with.", SEATS[self.mover].does("choose")),
            }
        })
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        let (space, number) = self.writes(mv);
        Description::new(format!("{} a {number} on {space}.", SEATS[self.mover].does("write")))
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        let (space, number) = self.writes(mv);
        vec![match mv {
            Move::Start(_) => Pick::button(number, number.to_string())
                .answering(format!("Which number do you write on {space}?")),
            Move::Leap(_) => Pick::place(space).answering(format!("Where does your {number} go?")),
        }]
    }

    fn vocabulary(options: JoustOptions) -> Option<Vocabulary> {
        Some(
            Vocabulary::new(Self::start(options).board().spaces())
                .and(1..=HIGHEST)
                .with_fixed_picks(),
        )
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
