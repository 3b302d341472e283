//! Rows and Columns, by Sid Sackson: write how far you went, and outweigh your opponent in each
//! line. `RULES.md` has the rules.

mod rules;

pub use rules::{Move, RowsAndColumns};

use game_core::*;
use rules::{BOARD, SIDE, leader};

game_registry::register_game!(RowsAndColumns, "rows-and-columns");

const SEATS: &[SeatInfo] = &[SeatInfo::new("blue", Color::Blue), SeatInfo::new("red", Color::Red)];

/// How a position text writes each seat's numbers.
const MARKS: [[&str; SIDE as usize]; 2] =
    [["b0", "b1", "b2", "b3", "b4", "b5"], ["r0", "r1", "r2", "r3", "r4", "r5"]];

fn token(owner: Seat, number: u8) -> Token {
    let label = format!("{number}{:.1}", SEATS[owner].name);
    Token::new(label, Shape::Disc).owned_by(owner).with_rank(number)
}

impl Game for RowsAndColumns {
    type Move = Move;
    type Options = ();
    const INFO: Info = Info::new("rows-and-columns", "Rows and Columns", SEATS)
        .inventors("Sid Sackson")
        .source("Sackson's diary")
        .date("6 May 1964")
        .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/1984")
        .genres(&[Genre::Board, Genre::Paper])
        .takes(15, Difficulty::Easy)
        .look(Look::PENCIL)
        .summary("Write down how far you moved, and have the higher sum in most lines.")
        .primer(
            "Move along your row or column to a blank space, and write how far you went.\n\
             You may pass over 0, 2 or 4 numbers, but never an odd count of them.\n\
             Each row and column is a point for the higher sum. The most points win.",
        )
        .rules(include_str!("../RULES.md"))
        .model(include_bytes!("../bot.model"))
        .lessons(include_str!("../lessons.txt"))
        .puzzles(include_str!("../puzzles.json"));

    fn start((): ()) -> Self {
        Self::EMPTY
    }

    fn options(&self) {}

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        let reach = self.reach(self.mover);
        if self.is_starting() {
            moves.extend(self.unmarked().iter().map(Move::Start));
        } else if reach.is_empty() {
            moves.push(Move::Pass);
        } else {
            moves.extend(reach.iter().map(Move::Go));
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Start(space) => self.mark(self.mover.other(), space, 0),
            Move::Go(space) => self.mark(self.mover, space, self.distance_to(space)),
            Move::Pass => {}
        }
        self.mover = self.mover.other();
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_stuck = |seat| self.reach(seat).is_empty();
        (!self.is_starting() && Seat::BOTH.into_iter().all(is_stuck)).then(|| self.final_count())
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let opponent = self.seat_name(self.mover.other());
        match (mv, self.is_starting()) {
            (Move::Start(space), true) => {
                require!(self.unmarked().contains(space), "{space} is marked already");
            }
            (Move::Start(_), false) => {
                return Err(MoveError::illegal("both starts have been chosen"));
            }
            (_, true) => {
                return Err(MoveError::illegal(format!(
                    "first choose where {opponent} starts, as in start-c3"
                )));
            }
            (Move::Go(space), false) => {
                let in_line = self.standing[self.mover]
                    .is_some_and(|from| SpaceSet::cross(from).contains(space));
                require!(self.unmarked().contains(space), "{space} is marked already");
                require!(in_line, "{space} is not in the row or the column where you stand");
                require!(
                    self.reach(self.mover).contains(space),
                    "the way to {space} passes over an odd number of marks"
                );
            }
            (Move::Pass, false) => {
                require!(
                    self.reach(self.mover).is_empty(),
                    "you may pass only when you have no move"
                );
            }
        }
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Start(space) => format!("start-{space}"),
            Move::Go(space) => space.to_string(),
            Move::Pass => "pass".into(),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = text.to_ascii_lowercase();
        match text.strip_prefix("start-") {
            Some(space) => BOARD.parse_space(space).map(Move::Start),
            None if text == "pass" => Ok(Move::Pass),
            None => BOARD.parse_space(&text).map(Move::Go),
        }
    }

    fn position_text(&self) -> String {
        let name = |(owner, number): (Seat, u8)| MARKS[owner][usize::from(number)];
        let [blue, red] = self.standing.map(list_text);
        format!(
            "{} {blue} {red} {}",
            BOARD.text(|space| self.mark_on(space).map(name)),
            self.seat_name(self.mover)
        )
    }

    fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
        let [board, blue, red, mover] =
            fields(text, "<board> <blue's space> <red's space> <blue|red>")?;
        let mut game = Self { mover: Self::INFO.parse_seat(mover)?, ..Self::EMPTY };
        for (space, mark) in BOARD.parse_text(board, MARKS.as_flattened())? {
            require!(game.unmarked().contains(space), "{space} holds two numbers");
            game.mark(Seat::new(mark / MARKS[0].len()), space, (mark % MARKS[0].len()) as u8);
        }
        for (seat, field) in Seat::BOTH.into_iter().zip([blue, red]) {
            let (name, marked) = (game.seat_name(seat), game.marked[seat]);
            let standing = (field != "-").then(|| BOARD.parse_space(field)).transpose()?;
            let starts =
                marked.iter().filter(|&space| game.mark_on(space) == Some((seat, 0))).count();
            require!(
                standing.map_or(marked.is_empty(), |space| marked.contains(space)),
                "{name} must stand on one of its numbers"
            );
            require!(marked.is_empty() || starts == 1, "{name} must have one 0, where it started");
            game.standing[seat] = standing;
        }
        // Blue chooses red's start, and then red chooses blue's.
        let counts = game.marked.map(SpaceSet::len);
        require!(
            !game.is_starting() || counts == [0, game.mover.index()],
            "the starts were not chosen in turn"
        );
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let grid = BOARD.grid(|space| {
            let number = self.mark_on(space).map(|(owner, number)| token(owner, number));
            Place::new(space, number)
                .marked(self.standing.contains(&Some(space)).then_some(Mark::Circled))
        });
        let total = |lead: i32| Total::new(lead.abs(), leader(lead));
        let grid = grid.with_totals(
            self.column_leads().map(total),
            self.row_leads().map(total).into_iter().rev(),
        );
        let view = View::of(self).grid(grid).points(self.points());
        if self.is_starting() {
            let (chooser, opponent) =
                (SEATS[self.mover].does("choose"), self.seat_name(self.mover.other()));
            view.status(format!("{chooser} where {opponent} starts."))
        } else {
            view
        }
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        let (mover, opponent) = (SEATS[self.mover], self.mover.other());
        Description::new(match mv {
            Move::Start(space) => {
                format!("{} {} on {space}.", mover.does("start"), self.seat_name(opponent))
            }
            Move::Go(space) => {
                let number = self.distance_to(space);
                format!("{} to {space}, and writes a {number}.", mover.does("move"))
            }
            Move::Pass => format!("{} for want of a move.", mover.does("pass")),
        })
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        vec![match mv {
            Move::Start(space) => Pick::place(space)
                .answering(format!("Where does {} start?", self.seat_name(self.mover.other()))),
            Move::Go(space) => Pick::place(space)
                .labelled(format!("Write a {} on {space}", self.distance_to(space)))
                .answering("Where do you go?"),
            Move::Pass => Pick::button("pass", "Pass"),
        }]
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).and(["pass"]).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        let sign = if seat == Seat::FIRST { 1 } else { -1 };
        for lead in self.column_leads().into_iter().chain(self.row_leads()) {
            seen.amount(sign * lead, -6..=6);
        }
        seen.spaces(self.unmarked());
        for side in seat.round(2) {
            seen.one_of(self.standing[side].map(|space| BOARD.index(space)), BOARD.area());
            seen.spaces(self.reach(side));
            seen.amount(self.reach(side).len() as i32, 0..=8);
        }
        seen.flag(seat == self.mover);
    }
}
