//! Hold That Line, by Sid Sackson: whoever draws the last line loses. `RULES.md` has the rules.

mod info;

use game_core::*;
use info::SEATS;

game_registry::register_game!(HoldThatLine, "hold-that-line");

const LAST_LINE: Reason = Reason::new("last-line", "the other side drew the last line");

options! {
    /// The options of Hold That Line.
    pub struct HoldThatLineOptions {
        /// The dots along each side.
        "size" => size: u8 = 4, range 3..=6;
    }
}

/// A line from one dot to another.
type Line = (Space, Space);

/// A position of Hold That Line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HoldThatLine {
    /// In the order in which they were drawn.
    lines: Vec<Line>,
    ends: Option<[Space; 2]>,
    dots: SpaceSet,
    /// The squares that a diagonal crosses, each by its lower left dot.
    crossed: SpaceSet,
    options: HoldThatLineOptions,
}

/// The square that a step crosses, if it is diagonal.
fn square_of(from: Space, to: Space) -> SpaceSet {
    let corner = Space::new(from.file().min(to.file()), from.rank().min(to.rank()));
    if from.is_beside(to) { SpaceSet::EMPTY } else { corner.into() }
}

impl HoldThatLine {
    fn board(&self) -> Board {
        Board::new(self.options.size, self.options.size)
    }

    fn mover(&self) -> Seat {
        Seat::new(self.lines.len() % 2)
    }

    /// Every line that can be drawn from a dot.
    fn lines_from(&self, from: Space) -> impl Iterator<Item = Line> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let mut last = from;
            let is_clear = move |&dot: &Space| {
                let square = square_of(std::mem::replace(&mut last, dot), dot);
                !self.dots.contains(dot) && (square & self.crossed).is_empty()
            };
            self.board().ray(from, direction).take_while(is_clear).map(move |to| (from, to))
        })
    }
}

impl Game for HoldThatLine {
    type Move = Line;
    type Options = HoldThatLineOptions;
    const INFO: Info = info::INFO;

    fn start(options: HoldThatLineOptions) -> Self {
        Self {
            lines: Vec::new(),
            ends: None,
            dots: SpaceSet::EMPTY,
            crossed: SpaceSet::EMPTY,
            options,
        }
    }

    fn options(&self) -> HoldThatLineOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover().into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Line>) {
        match self.ends {
            Some(ends) => moves.extend(ends.into_iter().flat_map(|end| self.lines_from(end))),
            None => {
                let lines = self.board().spaces().flat_map(|dot| self.lines_from(dot));
                moves.extend(lines.filter(|(from, to)| from < to));
            }
        }
    }

    fn apply(&mut self, (from, to): Line) {
        self.dots = self.dots | from.through(to).collect();
        for (dot, next) in from.through(to).zip(from.through(to).skip(1)) {
            self.crossed = self.crossed | square_of(dot, next);
        }
        let moved = |ends: [Space; 2]| ends.map(|end| if end == from { to } else { end });
        self.ends = Some(self.ends.map_or([from, to], moved));
        self.lines.push((from, to));
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_stuck = self.ends?.iter().all(|&end| self.lines_from(end).next().is_none());
        is_stuck.then(|| Outcome::win(self.mover(), LAST_LINE))
    }

    fn check(&self, (from, to): Line) -> Result<(), MoveError> {
        let is_straight = from.line_to(to).is_some()
            && [from, to].map(|it| self.board().contains(it)) == [true; 2];
        require!(is_straight, "a line runs along a row, a column or a diagonal");
        let Some(ends @ [one, other]) = self.ends else {
            require!(from < to, "the first line is written from its left or lower end");
            return Ok(());
        };
        require!(ends.contains(&from), "a line starts at an end of the path: {one} or {other}");
        if let Some(dot) = from.through(to).skip(1).find(|&dot| self.dots.contains(dot)) {
            return Err(MoveError::illegal(format!("the path would touch itself on {dot}")));
        }
        require!(self.lines_from(from).any(|line| line.1 == to), "the path would cross itself");
        Ok(())
    }

    fn move_text(&self, (from, to): Line) -> String {
        format!("{from}-{to}")
    }

    /// The first line may be typed from either end.
    fn parse_move(&self, text: &str) -> Result<Line, MoveError> {
        let (from, to) = self.board().parse_pair(text)?;
        Ok(if self.ends.is_none() { (from.min(to), from.max(to)) } else { (from, to) })
    }

    fn position_text(&self) -> String {
        self.moves_text(&self.lines)
    }

    fn parse_position(text: &str, options: HoldThatLineOptions) -> Result<Self, PositionError> {
        Self::start(options).after_moves_text(text)
    }

    fn view(&self, _: Viewer) -> View {
        let end = |dot| self.ends?.contains(&dot).then(|| Token::new("o", Shape::Disc));
        let grid = self.board().grid(|dot| Place::new(dot, end(dot))).ruled(Pattern::Dots);
        let drawn = Seat::BOTH.into_iter().cycle().zip(&self.lines);
        View::of(self)
            .grid(grid)
            .strokes(drawn.map(|(seat, (from, to))| Stroke::line(from, to, seat)))
    }

    fn describe(&self, (from, to): Line, _: Viewer) -> Description {
        Description::new(format!("{} from {from} to {to}.", SEATS[self.mover()].does("draw")))
    }

    fn menu(&self, seat: Seat, chosen: &[&str]) -> Menu<Line> {
        let way = |from: Space, to: Space| {
            vec![
                Pick::place(from).answering("Where does your line start?"),
                Pick::place(to).answering("Where does it end?"),
            ]
        };
        let ways = self.legal_moves_of(seat).into_iter().flat_map(|line @ (from, to)| {
            let backward = self.ends.is_none().then(|| (way(to, from), line));
            [(way(from, to), line)].into_iter().chain(backward)
        });
        Menu::of_ways(ways, chosen)
    }

    fn vocabulary(options: HoldThatLineOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(Self::start(options).board().spaces()))
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        for set in [self.dots, self.crossed, self.ends.into_iter().flatten().collect()] {
            seen.spaces(set);
        }
        seen.flag(seat == self.mover());
    }
}
