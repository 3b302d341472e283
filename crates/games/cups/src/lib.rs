//! Cups, by Arthur and Wald Amberstone: sow beans, and fill your pot. `RULES.md` has the rules.

mod strategy;

use game_core::*;

game_registry::register_game!(Cups, "cups");

const SEATS: &[SeatInfo] =
    &[SeatInfo::new("south", Color::Orange), SeatInfo::new("north", Color::Blue)];
const MOST_CUPS: u8 = 10;
const BEANS_PER_CUP: u8 = 10;

options! {
    /// The size of a game of Cups.
    pub struct CupsOptions {
        /// The cups in each row, with ten beans in the stock for each.
        "cups" => cups: u8 = 4, range 1..=MOST_CUPS.into();
    }
}

/// A position of Cups.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cups {
    sides: [Side; 2],
    mover: Seat,
    options: CupsOptions,
}

/// A move of Cups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(Action);

/// Cups are numbered from 1, at their owner's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Action {
    /// Sows this many beans from the stock, so that the last falls in the cup with this number.
    Sow(u8),
    /// Empties this cup toward the pot.
    Empty(u8),
    /// Does nothing, for want of another move.
    Pass,
}

/// One seat's beans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Side {
    stock: u8,
    cups: [u8; MOST_CUPS as usize],
    pot: u8,
}

impl Side {
    fn cup(&self, number: u8) -> u8 {
        self.cups[usize::from(number - 1)]
    }

    fn cup_mut(&mut self, number: u8) -> &mut u8 {
        &mut self.cups[usize::from(number - 1)]
    }
}

impl Cups {
    fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat]
    }

    fn cup_numbers(&self) -> std::ops::Range<u8> {
        1..self.options.cups + 1
    }

    /// The beans that a cup must hold for the last of them to reach the pot.
    fn steps_to_pot(&self, cup: u8) -> u8 {
        self.options.cups + 1 - cup
    }

    /// The opponent's cup across the table.
    fn facing(&self, cup: u8) -> u8 {
        self.options.cups + 1 - cup
    }

    /// The seat's moves other than a pass.
    fn sowings(&self, seat: Seat) -> impl Iterator<Item = Move> {
        let side = self.side(seat);
        let from_stock = self.cup_numbers().filter(|&beans| beans <= side.stock);
        let ripe = self.cup_numbers().filter(|&cup| side.cup(cup) == self.steps_to_pot(cup));
        from_stock.map(Action::Sow).chain(ripe.map(Action::Empty)).map(Move)
    }

    fn is_stuck(&self, seat: Seat) -> bool {
        self.sowings(seat).next().is_none()
    }

    /// The beans that the mover captures by sowing from the stock as far as this cup.
    fn captured(&self, last: u8) -> u8 {
        let was_empty = self.side(self.mover).cup(last) == 0;
        if was_empty { self.side(self.mover.other()).cup(self.facing(last)) } else { 0 }
    }
}

fn bean() -> Token {
    Token::new("o", Shape::Bean)
}

/// `south-stock`, `south-2` or `south-pot`.
fn place_id(seat: Seat, name: impl std::fmt::Display) -> String {
    format!("{}-{name}", SEATS[seat].name)
}

impl Game for Cups {
    type Move = Move;
    type Options = CupsOptions;
    const INFO: Info = Info::new("cups", "Cups", SEATS)
        .inventors("Arthur and Wald Amberstone")
        .source("A Gamut of Games")
        .date("1969")
        .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
        .genres(&[Genre::Board])
        .takes(10, Difficulty::Easy)
        .look(Look::on(Surface::Wood))
        .summary("Sow beans along your cups, and end with the fuller pot.")
        .primer(
            "The fuller pot wins. Sow from your stock into cups 1, 2 and on: if the last\n\
             was empty, you capture the cup that faces it. Or empty a cup whose beans,\n\
             sown one by one, end exactly in your pot.",
        )
        .model(include_bytes!("../bot.model"))
        .lessons(include_str!("../lessons.txt"))
        .puzzles(include_str!("../puzzles.json"))
        .rules(include_str!("../RULES.md"));

    fn start(options: CupsOptions) -> Self {
        let side = Side { stock: BEANS_PER_CUP * options.cups, ..Side::default() };
        Self { sides: [side; 2], mover: Seat::FIRST, options }
    }

    fn options(&self) -> CupsOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        if self.is_stuck(self.mover) {
            moves.push(Move(Action::Pass));
        } else {
            moves.extend(self.sowings(self.mover));
        }
    }

    fn apply(&mut self, Move(action): Move) {
        let mut own = *self.side(self.mover);
        match action {
            Action::Sow(beans) => {
                let (captured, facing) = (self.captured(beans), self.facing(beans));
                *self.sides[self.mover.other()].cup_mut(facing) -= captured;
                own.pot += captured;
                own.stock -= beans;
                for cup in 1..=beans {
                    *own.cup_mut(cup) += 1;
                }
            }
            Action::Empty(cup) => {
                *own.cup_mut(cup) = 0;
                for later in cup + 1..=self.options.cups {
                    *own.cup_mut(later) += 1;
                }
                own.pot += 1;
            }
            Action::Pass => {}
        }
        self.sides[self.mover] = own;
        self.mover = self.mover.other();
    }

    fn outcome(&self) -> Option<Outcome> {
        if !Seat::BOTH.into_iter().all(|seat| self.is_stuck(seat)) {
            return None;
        }
        let pots = self.sides.map(|side| i32::from(side.pot));
        let won = Reason::new("fuller-pot", "the pot is fuller");
        let drawn = Reason::new("equal-pots", "the pots are equal");
        Some(Outcome::highest(&pots, won, drawn).with_points(&pots))
    }

    fn move_text(&self, Move(action): Move) -> String {
        match action {
            Action::Sow(beans) => format!("stock-{beans}"),
            Action::Empty(cup) => format!("cup-{cup}"),
            Action::Pass => "pass".into(),
        }
    }

    fn position_text(&self) -> String {
        let [south, north] = self.sides.map(|side| {
            let cups = list_text(self.cup_numbers().map(|cup| side.cup(cup)));
            format!("{},{cups},{}", side.stock, side.pot)
        });
        format!("{south} {north} {}", self.seat_name(self.mover))
    }

    fn parse_position(text: &str, options: CupsOptions) -> Result<Self, PositionError> {
        let [south, north, mover] = fields(text, "<stock,cups,pot> <stock,cups,pot> <seat>")?;
        let all = 2 * BEANS_PER_CUP * options.cups;
        let (mut sides, mut total) = ([Side::default(); 2], 0);
        for (side, field) in sides.iter_mut().zip([south, north]) {
            let counts = parse_list(field, |count| number(count, 0..=all, "a count of beans"))?;
            let [stock, ref cups @ .., pot] = counts[..] else {
                return Err(PositionError::new("a side is its stock, its cups and its pot"));
            };
            require!(cups.len() == options.cups.into(), "a side has {} cups", options.cups);
            (side.stock, side.pot) = (stock, pot);
            side.cups[..cups.len()].copy_from_slice(cups);
            total += counts.into_iter().map(u32::from).sum::<u32>();
        }
        require!(total == all.into(), "there are {total} beans, not {all}");
        Ok(Self { sides, mover: Self::INFO.parse_seat(mover)?, options })
    }

    fn view(&self, _: Viewer) -> View {
        let [south, mut north] = Seat::BOTH.map(|seat| {
            let heap = |name: &str, count: u8| {
                let place = Place::new(place_id(seat, name), vec![bean(); count.into()]);
                place.labelled(name).arranged(Arrangement::Heap)
            };
            let side = self.side(seat);
            let mut places = vec![heap("stock", side.stock)];
            places.extend(self.cup_numbers().map(|cup| heap(&cup.to_string(), side.cup(cup))));
            places.push(heap("pot", side.pot));
            Zone::new(capitalize(self.seat_name(seat)), places).owned_by(seat)
        });
        // North sits across the table, so its left is on our right.
        north.places.reverse();
        View::of(self).zone(north).zone(south)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = text.to_ascii_lowercase();
        let action = match text.split_once('-') {
            Some(("stock", beans)) => beans.parse().ok().map(Action::Sow),
            Some(("cup", cup)) => cup.parse().ok().map(Action::Empty),
            _ => (text == "pass").then_some(Action::Pass),
        };
        action.map(Move).ok_or(MoveError::unreadable("a move is stock-N, cup-N or pass"))
    }

    fn check(&self, Move(action): Move) -> Result<(), MoveError> {
        let own = self.side(self.mover);
        if let Action::Sow(cup) | Action::Empty(cup) = action {
            let last = self.options.cups;
            require!(self.cup_numbers().contains(&cup), "the cups run from 1 to {last}");
        }
        match action {
            Action::Sow(beans) => {
                require!(beans <= own.stock, "your stock holds fewer than {beans}");
            }
            Action::Empty(cup) => {
                let needed = self.steps_to_pot(cup);
                require!(own.cup(cup) == needed, "cup {cup} must hold {needed}");
            }
            Action::Pass => {
                let stuck = self.is_stuck(self.mover);
                require!(stuck, "you may pass only when you have no other move");
            }
        }
        Ok(())
    }

    fn describe(&self, Move(action): Move, _: Viewer) -> Description {
        let (seat, name) = (self.mover, capitalize(self.seat_name(self.mover)));
        let (stock, pot) = (place_id(seat, "stock"), place_id(seat, "pot"));
        match action {
            Action::Sow(beans) => {
                let captured = self.captured(beans);
                let mut told = Description::new(match captured {
                    0 => format!("{name} sows {beans} from the stock."),
                    _ => format!("{name} sows {beans} from the stock and captures {captured}."),
                });
                for cup in 1..=beans {
                    told = told.moving(bean(), &stock, place_id(seat, cup));
                }
                for _ in 0..captured {
                    told = told.moving(bean(), place_id(seat.other(), self.facing(beans)), &pot);
                }
                told
            }
            Action::Empty(cup) => {
                let words = format!("{name} empties cup {cup}, ending in the pot.");
                let mut told = Description::new(words);
                for later in cup + 1..=self.options.cups {
                    told = told.moving(bean(), place_id(seat, cup), place_id(seat, later));
                }
                told.moving(bean(), place_id(seat, cup), pot)
            }
            Action::Pass => Description::new(format!("{name} passes.")),
        }
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        let (cup, label) = match mv.0 {
            Action::Sow(beans) => (beans, format!("Sow {beans} from the stock")),
            Action::Empty(cup) => (cup, format!("Empty cup {cup}")),
            Action::Pass => return vec![Pick::button("pass", "Pass")],
        };
        vec![Pick::button(self.move_text(mv), label).at(place_id(self.mover, cup))]
    }

    fn vocabulary(options: Self::Options) -> Option<Vocabulary> {
        let game = Self::start(options);
        let actions = game.cup_numbers().flat_map(|cup| [Action::Sow(cup), Action::Empty(cup)]);
        let texts = actions.chain([Action::Pass]).map(|action| game.move_text(Move(action)));
        Some(Vocabulary::new(texts).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        seen.flag(self.mover == seat);
        for side in seat.round(2).map(|seat| self.side(seat)) {
            for cup in self.cup_numbers() {
                let (beans, ripe) = (side.cup(cup), self.steps_to_pot(cup));
                seen.one_of(usize::from(beans), usize::from(ripe) + 1);
                seen.amount(beans.saturating_sub(ripe), 0..=16);
            }
            seen.amount(side.stock, 0..=40);
        }
        let lead = i32::from(self.side(seat).pot) - i32::from(self.side(seat.other()).pot);
        seen.amount(lead, -30..=30);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
