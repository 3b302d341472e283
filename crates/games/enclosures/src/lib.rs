//! Enclosures, by Sid Sackson: two paths cross and close areas. `RULES.md` has the rules.

mod info;
mod sheet;

use game_core::*;
use info::SEATS;
use sheet::Sheet;

game_registry::register_game!(Enclosures, "enclosures");

const LONGEST: u8 = 5;

options! {
    /// The options of Enclosures.
    pub struct EnclosuresOptions {
        /// The lines of the grid, each way.
        "size" => size: u8 = 12, range 6..=12;
    }
}

/// A line from one point to another.
type Line = (Space, Space);

/// A position of Enclosures.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Enclosures {
    /// In the order in which they were drawn.
    lines: Vec<(Seat, Line)>,
    sheet: Sheet,
    /// The ends of each seat's path that are still open.
    ends: [[Option<Space>; 2]; 2],
    mover: Seat,
    options: EnclosuresOptions,
}

impl Enclosures {
    fn board(&self) -> Board {
        Board::new(self.options.size, self.options.size)
    }

    fn is_opening(&self) -> bool {
        self.lines.len() < 2
    }

    fn open_ends(&self, seat: Seat) -> impl Iterator<Item = Space> + use<> {
        self.ends[seat].into_iter().flatten()
    }

    fn is_fit_opening(&self, (from, to): Line) -> bool {
        let inner = |(from, to): Line| from.through(to).filter(move |it| ![from, to].contains(it));
        let is_on_edge = |it: Space| {
            [it.file(), it.rank()].iter().any(|&it| it == 0 || it == self.options.size - 1)
        };
        match self.lines.first() {
            None => inner((from, to)).any(|it| !is_on_edge(it)),
            Some(&(_, first)) => {
                let is_across = (from.rank() == to.rank()) != (first.0.rank() == first.1.rank());
                is_across && inner(first).any(|crossing| inner((from, to)).any(|it| it == crossing))
            }
        }
    }

    fn list_lines(&self, from: Space, way: Direction, moves: &mut Vec<Line>) {
        let reach =
            self.board().ray(from, way).take_while(|&to| !self.sheet.is_drawn(to, way.turned(4)));
        for (steps, to) in (1..).zip(reach) {
            let is_untouched = steps >= LONGEST && self.sheet.touching(to) == 0;
            moves.extend((steps <= LONGEST || is_untouched).then_some((from, to)));
            if is_untouched {
                return;
            }
        }
    }
}

impl Game for Enclosures {
    type Move = Line;
    type Options = EnclosuresOptions;
    const INFO: Info = info::INFO;

    fn start(options: EnclosuresOptions) -> Self {
        Self {
            lines: Vec::new(),
            sheet: Sheet::default(),
            ends: Default::default(),
            mover: Seat::FIRST,
            options,
        }
    }

    fn options(&self) -> EnclosuresOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Line>) {
        for from in self.open_ends(self.mover) {
            Direction::ORTHOGONAL.into_iter().for_each(|way| self.list_lines(from, way, moves));
        }
        for from in self.board().spaces().take_while(|_| self.is_opening()) {
            let ends = [Direction::East, Direction::North]
                .into_iter()
                .flat_map(|way| self.board().ray(from, way).take(LONGEST.into()));
            moves.extend(ends.map(|to| (from, to)).filter(|&line| self.is_fit_opening(line)));
        }
    }

    fn apply(&mut self, (from, to): Line) {
        let (seat, Some((way, steps))) = (self.mover, from.line_to(to)) else { return };
        from.through(to).take(steps.into()).for_each(|point| self.sheet.draw(seat, point, way));
        self.ends[seat] = match self.is_opening() {
            true => [Some(from), Some(to)],
            false => self.ends[seat].map(|end| if end == Some(from) { Some(to) } else { end }),
        };
        for end in self.ends.as_flattened_mut() {
            *end = end.filter(|&end| self.sheet.touching(end) == 1);
        }
        self.lines.push((seat, (from, to)));
        if self.is_opening() || self.open_ends(seat.other()).next().is_some() {
            self.mover = seat.other();
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = !self.is_opening() && self.ends == [[None; 2]; 2];
        is_over.then(|| Outcome::most_points(&self.sheet.areas(self.options.size).points()))
    }

    fn check(&self, line @ (from, to): Line) -> Result<(), MoveError> {
        if self.legal_moves().contains(&line) {
            return Ok(());
        }
        let straight = from.line_to(to).filter(|(way, _)| Direction::ORTHOGONAL.contains(way));
        let (way, steps) =
            straight.ok_or(MoveError::illegal("a line runs along a row or a column"))?;
        require!(
            !self.lines.is_empty(),
            "the first line has 2 to 5 steps, and does not lie on the edge"
        );
        require!(
            !self.is_opening(),
            "the second line has 2 to 5 steps, and crosses the first at an end of neither"
        );
        let ends = and_list(self.open_ends(self.mover)).replace("and", "or");
        require!(
            self.open_ends(self.mover).any(|end| end == from),
            "a line starts at an open end of your own: {ends}"
        );
        require!(
            !from.through(to).take(steps.into()).any(|it| self.sheet.is_drawn(it, way)),
            "no step is drawn twice"
        );
        Err(MoveError::illegal(
            "a line has at most 5 steps, unless the fifth ends on a line: then it may go on to the first untouched point",
        ))
    }

    fn move_text(&self, (from, to): Line) -> String {
        format!("{from}-{to}")
    }

    /// The first two lines may be typed from either end.
    fn parse_move(&self, text: &str) -> Result<Line, MoveError> {
        let (from, to) = self.board().parse_pair(text)?;
        Ok(if self.is_opening() { (from.min(to), from.max(to)) } else { (from, to) })
    }

    fn position_text(&self) -> String {
        self.moves_text(&Vec::from_iter(self.lines.iter().map(|(_, line)| *line)))
    }

    fn parse_position(text: &str, options: EnclosuresOptions) -> Result<Self, PositionError> {
        Self::start(options).after_moves_text(text)
    }

    fn view(&self, _: Viewer) -> View {
        let end = |point| {
            let seat =
                Seat::BOTH.into_iter().find(|&seat| self.ends[seat].contains(&Some(point)))?;
            Some(Token::new(["G", "R"][seat], Shape::Disc).owned_by(seat))
        };
        let areas = self.sheet.areas(self.options.size);
        let shaded = self.board().spaces().filter_map(|corner| {
            let area = areas.of_square[usize::from(corner.file())][usize::from(corner.rank())]?;
            Some(Area::new(
                [corner, Space::new(corner.file() + 1, corner.rank() + 1)],
                areas.owner(area),
            ))
        });
        View::of(self)
            .grid(self.board().grid(|point| Place::new(point, end(point))).ruled(Pattern::Lines))
            .strokes(self.lines.iter().map(|&(seat, (from, to))| Stroke::line(from, to, seat)))
            .areas(shaded)
            .points(areas.points())
    }

    fn describe(&self, line @ (from, to): Line, _: Viewer) -> Description {
        let [before, after] =
            [self, &self.after(line)].map(|it| it.sheet.areas(it.options.size).points());
        let score = if before == after {
            String::new()
        } else {
            format!(" Green now has {}, and red {}.", after[0], after[1])
        };
        Description::new(format!("{} from {from} to {to}.{score}", SEATS[self.mover].does("draw")))
    }

    fn menu(&self, seat: Seat, chosen: &[&str]) -> Menu<Line> {
        let way = |from, to| {
            Step::Go(from, to).picks(["Where does your line start?", "Where does it end?"])
        };
        let ways = self.legal_moves_of(seat).into_iter().flat_map(|line @ (from, to)| {
            [(way(from, to), line)]
                .into_iter()
                .chain(self.is_opening().then(|| (way(to, from), line)))
        });
        Menu::of_ways(ways, chosen)
    }

    fn vocabulary(options: EnclosuresOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(Self::start(options).board().spaces()))
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        for side in seat.round(2) {
            self.sheet.0.as_flattened().iter().for_each(|line| seen.bits(line[side].into(), 11));
            seen.any_of(
                self.open_ends(side).map(|end| self.board().index(end)),
                self.board().area(),
            );
        }
        seen.flag(seat == self.mover);
    }
}
