//! Indian Chess, from Sid Sackson's diary: surround the enemy on a round board. `RULES.md` has the
//! rules.

mod board;
mod strategy;

use board::{Point, Points, middle, rim};
use game_core::*;

game_registry::register_game!(IndianChess, "indian-chess");

const SEATS: &[SeatInfo] =
    &[SeatInfo::new("south", Color::Orange), SeatInfo::new("north", Color::Blue)];
const PIECES: usize = 6;

choices! {
    pub(crate) enum Ending {
        /// Every enemy piece must be taken, as the diary has it.
        LastPiece = "last-piece",
        /// A side with two pieces or fewer has lost, as in the folk game.
        TwoLeft = "two-left",
    }
}

options! {
    /// The options of Indian Chess.
    pub struct IndianChessOptions {
        /// How much of the enemy must be taken.
        "ending" => ending: Ending = Ending::LastPiece;
        /// Moves in a row without a capture that draw the game; 0 is never.
        "draw-after" => draw_after: u32 = 100;
    }
}

/// A position of Indian Chess.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IndianChess {
    pieces: [Points; 2],
    mover: Seat,
    quiet: DrawCounter,
    options: IndianChessOptions,
}

/// A move of Indian Chess: one piece goes along one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: Point,
    to: Point,
}

impl IndianChess {
    fn empty(&self) -> Points {
        Points::ALL.without(self.pieces[0]).without(self.pieces[1])
    }

    /// The seat's pieces whose groups touch none of the `empty` points.
    fn surrounded(&self, seat: Seat, empty: Points) -> Points {
        let mut in_doubt = self.pieces[seat];
        let mut free = in_doubt.touching(empty);
        while free.len() > 0 {
            in_doubt = in_doubt.without(free);
            free = in_doubt.touching(free);
        }
        in_doubt
    }

    fn captured_by(&self, Move { from, to }: Move) -> Points {
        self.surrounded(self.mover.other(), self.empty().moved(to, from))
    }

    fn has_lost(&self, seat: Seat) -> bool {
        match self.options.ending {
            Ending::LastPiece => self.pieces[seat].len() == 0,
            Ending::TwoLeft => self.pieces[seat].len() <= 2,
        }
    }
}

fn token(owner: Seat) -> Token {
    Token::new(["s", "n"][owner], Shape::Disc).owned_by(owner)
}

impl Game for IndianChess {
    type Move = Move;
    type Options = IndianChessOptions;
    const INFO: Info = Info::new("indian-chess", "Indian Chess", SEATS)
        .inventors("an inventor whom Sackson does not name")
        .source("Sackson's diary")
        .date("11 March 1970")
        .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/8577")
        .genres(&[Genre::Board])
        .takes(30, Difficulty::Moderate)
        .look(Look::on(Surface::Sand).discs(Make::Pawn))
        .summary("Slide along the lines of a round board, and surround the enemy as in Go.")
        .primer(
            "Move a piece along a line to the next point, which must be empty.\n\
             An enemy piece or group that then touches no empty point is captured.\n\
             Capture them all to win.",
        )
        .rules(include_str!("../RULES.md"))
        .observes_all()
        .model(include_bytes!("../bot.model"))
        .model_suits(&["ending", "draw-after"])
        .lessons(include_str!("../lessons.txt"))
        .puzzles(include_str!("../puzzles.json"));

    fn start(options: IndianChessOptions) -> Self {
        let camp = |hour: u8| (hour - 2..=hour + 2).map(rim).chain([middle(hour)]).collect();
        Self {
            pieces: [camp(6), camp(12)],
            mover: Seat::FIRST,
            quiet: DrawCounter::default(),
            options,
        }
    }

    fn options(&self) -> IndianChessOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        for from in self.pieces[self.mover].iter() {
            let open = from.neighbours().without(self.pieces[0]).without(self.pieces[1]);
            moves.extend(open.iter().map(|to| Move { from, to }));
        }
    }

    fn apply(&mut self, mv: Move) {
        let (own, enemy, captured) = (self.mover, self.mover.other(), self.captured_by(mv));
        self.pieces[own] = self.pieces[own].moved(mv.from, mv.to);
        self.pieces[enemy] = self.pieces[enemy].without(captured);
        self.quiet.record(captured.len() > 0);
        self.mover = enemy;
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.has_lost(self.mover) {
            let reason = match self.options.ending {
                Ending::LastPiece => Reason::new("last-piece", "the last enemy piece was captured"),
                Ending::TwoLeft => {
                    Reason::new("two-left", "the other side has two pieces or fewer")
                }
            };
            Some(Outcome::win(self.mover.other(), reason))
        } else {
            self.quiet
                .has_reached(self.options.draw_after)
                .then(|| Outcome::draw(DrawCounter::REASON))
        }
    }

    fn check(&self, Move { from, to }: Move) -> Result<(), MoveError> {
        require!(
            self.pieces[self.mover].contains(from),
            "{} has no piece on {from}",
            self.seat_name(self.mover)
        );
        require!(from.neighbours().contains(to), "no line leads straight from {from} to {to}");
        require!(
            self.empty().contains(to),
            "{to} is not empty; pieces are captured by surrounding them"
        );
        Ok(())
    }

    fn move_text(&self, Move { from, to }: Move) -> String {
        format!("{from}-{to}")
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let (from, to) = text
            .split_once('-')
            .ok_or(MoveError::unreadable("a move is two points, as in m6-i6"))?;
        Ok(Move { from: Point::parse(from)?, to: Point::parse(to)? })
    }

    fn position_text(&self) -> String {
        let [south, north] = self.pieces.map(|pieces| list_text(pieces.iter()));
        format!("{south} {north} {} {}", self.seat_name(self.mover), self.quiet)
    }

    fn parse_position(text: &str, options: IndianChessOptions) -> Result<Self, PositionError> {
        let [south, north, mover, quiet] =
            fields(text, "<south's points> <north's points> <south|north> [moves]")?;
        let (south, north) = (parse_list(south, Point::parse)?, parse_list(north, Point::parse)?);
        require!(south.len().max(north.len()) <= PIECES, "a side has at most {PIECES} pieces");
        let listed = south.len() + north.len();
        let game = Self {
            pieces: [south, north].map(Points::from_iter),
            mover: Self::INFO.parse_seat(mover)?,
            quiet: DrawCounter::parse(quiet)?,
            options,
        };
        require!(Points::ALL.without(game.empty()).len() == listed, "a point is named twice");
        require!(!game.has_lost(game.mover.other()), "the side that moved last has already lost");
        let dead = game.surrounded(game.mover, game.empty());
        require!(dead.len() == 0, "{} would have been captured", list_text(dead.iter()));
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        View::of(self)
            .diagram(board::diagram(), |drawn| {
                let stands_here = |seat: &Seat| {
                    Point::parse(&drawn.id).is_ok_and(|point| self.pieces[*seat].contains(point))
                };
                Place::new(&drawn.id, Seat::BOTH.into_iter().find(stands_here).map(token))
            })
            .counting_down(self, self.quiet, self.options.draw_after)
    }

    fn describe(&self, mv @ Move { from, to }: Move, _: Viewer) -> Description {
        let captured = self.captured_by(mv);
        let capture = match captured.iter().collect::<Vec<_>>()[..] {
            [] => String::new(),
            [point] => format!(", and captures the piece on {point}"),
            ref group => format!(", and captures {} pieces", group.len()),
        };
        let who = SEATS[self.mover].does("move");
        Description::new(format!("{who} from {from} to {to}{capture}."))
    }

    fn picks(&self, Move { from, to }: Move) -> Vec<Pick> {
        vec![
            Pick::place(from).answering("Which piece moves?"),
            Pick::place(to).answering("Where does it go?"),
        ]
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        Some(Vocabulary::new(Points::ALL.iter()).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        let empty = self.empty();
        for pieces in seat.round(2).map(|side| self.pieces[side]) {
            seen.bits(pieces.bits(), Points::ALL.len());
            seen.amount(pieces.len() as i32, 1..=PIECES as i32);
            seen.amount(empty.touching(pieces).len() as i32, 0..=10);
        }
        seen.flag(seat == self.mover);
        let left = self.options.draw_after.checked_sub(self.quiet.count());
        seen.amount(left.map_or(8, |left| (left / 8).min(8) as i32), 0..=8);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
