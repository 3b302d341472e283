//! Arrows, by Sid Sackson: take pairs from a row, and point into the circles. `RULES.md` has the rules.

mod info;
mod rules;

pub use rules::{Arrows, ArrowsOptions, Pair};

use game_core::*;
use info::SEATS;
use rules::Directions;

game_registry::register_game!(Arrows, "arrows");
position_fields!(Arrows: row, arrows);

const LONGER_CHAIN: Reason =
    Reason::new("longer-chain", "the points are level, and its chain is longer");
const EQUAL_CHAINS: Reason = Reason::new("equal-chains", "the points and the chains are level");

/// A move of Arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance lays a pair at the right end of the row.
    Lay(Pair),
    /// Draws an arrow.
    Draw(Pair),
}

impl Arrows {
    fn is_free(&self) -> bool {
        self.options.directions == Directions::Free
    }

    /// The pair as the row has it.
    fn pair_of(&self, arrow: Pair) -> Pair {
        if self.is_free() { arrow.sorted() } else { arrow }
    }

    /// The circles stand in a ring, clockwise from the top.
    fn ring(&self) -> Diagram {
        self.circles().fold(Diagram::default(), |ring, circle| {
            let angle =
                std::f32::consts::TAU * f32::from(circle - 1) / f32::from(self.options.circles);
            ring.point(
                circle,
                (100.0 * angle.sin()).round() as i16,
                (-100.0 * angle.cos()).round() as i16,
            )
        })
    }
}

impl Game for Arrows {
    type Move = Move;
    type Options = ArrowsOptions;
    const INFO: Info = info::INFO;

    fn start(options: ArrowsOptions) -> Self {
        Self { row: Vec::new(), arrows: Default::default(), options }
    }

    fn options(&self) -> ArrowsOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        if self.is_dealing() { Turn::Chance } else { self.mover().into() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        let ways = |pair: Pair, both: bool| [pair].into_iter().chain(both.then(|| pair.reversed()));
        if actor == Actor::Chance {
            let left = self.pairs().filter(|&pair| self.dealt().all(|it| it.sorted() != pair));
            moves.extend(left.flat_map(|pair| ways(pair, !self.is_free())).map(Move::Lay));
        } else {
            moves.extend(self.ends().flat_map(|pair| ways(pair, self.is_free())).map(Move::Draw));
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Lay(pair) => self.row.push(pair),
            Move::Draw(arrow) => {
                let seat = self.mover();
                self.row.retain(|pair| pair.sorted() != arrow.sorted());
                self.arrows[seat].push(arrow);
                self.arrows[seat].sort_unstable();
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let points = (self.row.is_empty() && !self.is_dealing()).then(|| self.points())?;
        if points[0] != points[1] {
            return Some(Outcome::most_points(&points));
        }
        Some(
            Outcome::highest(&Seat::BOTH.map(|seat| self.chain(seat)), LONGER_CHAIN, EQUAL_CHAINS)
                .with_points(&points),
        )
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        if let (Move::Draw(arrow), false) = (mv, self.is_dealing()) {
            let ends = and_list(self.ends());
            require!(
                self.ends().any(|end| end.sorted() == arrow.sorted()),
                "you take a pair from an end of the row: {}",
                ends.replace("and", "or")
            );
            require!(
                self.ends().any(|end| end == self.pair_of(arrow)),
                "that arrow must go from {} to {}",
                arrow.1,
                arrow.0
            );
        }
        require!(
            self.legal_moves().contains(&mv),
            "each pair is laid once, before any arrow is drawn"
        );
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Lay(pair) => format!("pair-{pair}"),
            Move::Draw(Pair(from, to)) => format!("{from}-{to}"),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match text.to_ascii_lowercase().split_once('-') {
            Some(("pair", pair)) => Pair::parse(pair).map(Move::Lay),
            Some((from, to)) => Pair::parse(&[from, to].concat()).map(Move::Draw),
            None => Err(MoveError::unreadable("an arrow is written like 4-2")),
        }
    }

    fn position_text(&self) -> String {
        self.fields_text()
    }

    fn parse_position(text: &str, options: ArrowsOptions) -> Result<Self, PositionError> {
        let mut game = Self::from_fields(text, options)?;
        game.arrows.iter_mut().for_each(|arrows| arrows.sort_unstable());
        let [blue, red] = game.arrows.each_ref().map(Vec::len);
        require!(blue == red || blue == red + 1, "the arrows were not drawn in turn");
        let known = game.pairs().filter(|&pair| game.dealt().any(|it| it.sorted() == pair)).count();
        require!(known == game.dealt().count(), "a pair comes twice, or names no circle");
        require!(blue == 0 || known == game.pairs().count(), "a pair is missing");
        require!(
            game.row.iter().all(|&pair| pair == game.pair_of(pair)),
            "a pair has its lower number first"
        );
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let circle = |point: &Point| {
            Place::new(&point.id, []).owned_by(point.id.parse().ok().and_then(|it| self.leader(it)))
        };
        let tile = |pair: &Pair| Place::new(pair, [Token::new(pair, Shape::Tile)]).labelled("");
        let drawn =
            |seat: Seat| self.arrows[seat].iter().map(move |it| Stroke::arrow(it.0, it.1, seat));
        View::of(self)
            .diagram(self.ring(), circle)
            .strokes(Seat::BOTH.into_iter().flat_map(drawn))
            .zone(Zone::new("Row", self.row.iter().map(tile)))
            .points(self.points())
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        match mv {
            Move::Lay(pair) => Description::new(format!("The row gets the pair {pair}."))
                .part_of("The pairs are laid in a row."),
            Move::Draw(Pair(from, to)) => Description::new(format!(
                "{} an arrow from {from} to {to}.",
                SEATS[self.mover()].does("draw")
            )),
        }
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        let (Move::Lay(arrow) | Move::Draw(arrow)) = mv;
        let pair = Pick::place(self.pair_of(arrow)).answering("Which end of the row do you take?");
        let target = Pick::place(arrow.1).answering("Which circle does your arrow enter?");
        [pair].into_iter().chain(self.is_free().then_some(target)).collect()
    }

    fn vocabulary(options: ArrowsOptions) -> Option<Vocabulary> {
        let game = Self::start(options);
        Some(
            Vocabulary::new(game.circles())
                .and(game.pairs().flat_map(|pair| [pair, pair.reversed()]))
                .with_fixed_picks(),
        )
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        let index = |pair: &Pair| 7 * usize::from(pair.0 - 1) + usize::from(pair.1 - 1);
        seat.round(2).for_each(|side| seen.any_of(self.arrows[side].iter().map(index), 49));
        (0..self.pairs().count()).for_each(|place| seen.one_of(self.row.get(place).map(index), 49));
        seen.one_of(self.row.last().map(index), 49);
        seen.one_of(2 * seat.index() + self.mover().index(), 4);
    }

    fn hints() -> impl Hints<Self> {
        Strategy
    }
}

struct Strategy;

impl Hints<Arrows> for Strategy {
    fn features(&self, game: &Arrows, seat: Seat, mut note: impl FnMut(&'static str, i32, i32)) {
        // A lead is the safer, the fewer arrows can still enter its circle.
        let hold = |circle: u8| {
            let to_come =
                game.row.iter().filter(|pair| pair.0 == circle || pair.1 == circle).count() as i32;
            (24 * game.lead(circle) / (1 + to_come)).clamp(-16, 16)
        };
        let sign = if seat == Seat::FIRST { 1 } else { -1 };
        note("circles", 300, sign * game.circles().map(hold).sum::<i32>());
        note("chain", 900, game.chain(seat) - game.chain(seat.other()));
    }
}
