//! Suit Yourself, by Sid Sackson: take suits from the ends of open columns. `RULES.md` has the rules.

mod info;
mod rules;
mod view;

pub use rules::{Move, SuitYourself, SuitYourselfOptions};

use game_core::cards::{Card, CardSet, PlayingCard, Suit};
use game_core::*;
use info::SEATS;
use rules::{DECK, Form, TALLEST, Take, sum};

game_registry::register_game!(SuitYourself, "suit-yourself");

const MOST_CARDS: Reason = Reason::new("most-cards", "it has taken more cards");
const TIE: Reason = Reason::new("tie", "a tie goes to the second seat");

fn letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

impl Game for SuitYourself {
    type Move = Move;
    type Options = SuitYourselfOptions;
    const INFO: Info = info::INFO;

    fn start(options: SuitYourselfOptions) -> Self {
        let (columns, heights, taken) = Default::default();
        let limit = (options.form == Form::Second).then_some(1);
        Self { columns, heights, taken, mover: Seat::FIRST, limit, options }
    }

    fn options(&self) -> SuitYourselfOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        if self.is_dealing() { Turn::Chance } else { self.mover.into() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        match actor {
            Actor::Chance => moves.extend(self.undealt().iter().map(Move::Deal)),
            Actor::Seat(_) => self.list_takes(moves),
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Deal(card) => self.lay(card, self.next_column()),
            Move::Take(counts) => self.take(counts),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let [south, north] = self.taken;
        let (winner, reason) =
            (Seat::new((north >= south).into()), if north == south { TIE } else { MOST_CARDS });
        (usize::from(south + north) == DECK)
            .then(|| Outcome::win(winner, reason).with_points(&self.taken.map(i32::from)))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let counts = match mv {
            Move::Take(counts) => counts,
            Move::Deal(card) => {
                require!(
                    self.is_dealing() && self.undealt().contains(card),
                    "{card} has been dealt"
                );
                return Ok(());
            }
        };
        require!(!self.is_dealing(), "the deal is not finished");
        let suit = self.suit_of(counts).ok_or(MoveError::illegal("there is no card there"))?;
        let (free, name) = (self.free(suit), suit.name());
        for (column, (count, free)) in counts.into_iter().zip(free).enumerate() {
            require!(
                count <= free,
                "you take one suit, and column {} has {free} free in {name}",
                letter(column)
            );
        }
        let allowed = self.allowed(free);
        require!(sum(counts) <= allowed, "the limit is {allowed} now");
        require!(
            sum(counts) == allowed || self.options.take == Take::Any,
            "you must take {allowed} {name}"
        );
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        let letters =
            |(column, count): (usize, u8)| std::iter::repeat_n(letter(column), count.into());
        match mv {
            Move::Deal(card) => format!("deal-{card}"),
            Move::Take(counts) => {
                "take-".chars().chain(counts.into_iter().enumerate().flat_map(letters)).collect()
            }
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let is_columns = |letters: &str| {
            letters.len() <= DECK && letters.chars().all(|it| matches!(it, 'a'..='f'))
        };
        match text.to_ascii_lowercase().split_once('-') {
            Some(("deal", card)) => PlayingCard::parse(card).map(Move::Deal),
            Some(("take", letters)) if is_columns(letters) => {
                Ok(Move::Take(std::array::from_fn(|column| {
                    letters.matches(letter(column)).count() as u8
                })))
            }
            _ => Err(MoveError::unreadable(
                "a move has a column's letter for each card, as in take-aac",
            )),
        }
    }

    fn position_text(&self) -> String {
        let columns: Vec<String> =
            (0..self.width()).map(|column| list_text(self.column(column))).collect();
        format!(
            "{} {} {} {}",
            columns.join("/"),
            list_text(self.taken),
            self.seat_name(self.mover),
            list_text(self.limit)
        )
    }

    fn parse_position(text: &str, options: SuitYourselfOptions) -> Result<Self, PositionError> {
        let [columns, taken, mover, limit] =
            fields(text, "<columns> <cards taken> <south|north> <limit|->")?;
        let (mut game, mut cards) = (Self::start(options), Vec::new());
        for (column, text) in parts(columns, '/', game.width(), "columns")?.into_iter().enumerate()
        {
            for card in parse_list(text, PlayingCard::parse)? {
                require!(
                    usize::from(game.heights[column]) < DECK.div_ceil(game.width()),
                    "a column is too long"
                );
                game.lay(card, column);
                cards.push(card);
            }
        }
        let (first_limit, count) = (game.limit, CardSet::distinct(cards)?.len());
        (game.taken, game.mover) =
            (Field::read(taken, &Self::INFO)?, Self::INFO.parse_seat(mover)?);
        game.limit = (limit != "-").then(|| number(limit, 1..=14, "the limit")).transpose()?;
        require!(first_limit.is_some() || game.limit.is_none(), "the first form has no limit");
        if game.is_dealing() {
            let is_even = (0..game.width()).all(|it| {
                usize::from(game.heights[it]) == (count + game.width() - 1 - it) / game.width()
            });
            require!(
                is_even && (game.mover, game.limit) == (Seat::FIRST, first_limit),
                "the deal goes to each column in turn, before any move"
            );
        } else {
            require!(
                count + usize::from(game.taken[0]) + usize::from(game.taken[1]) == DECK,
                "there must be {DECK} cards in all"
            );
        }
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        view::view(self)
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        view::describe(self, mv)
    }

    fn menu(&self, _: Seat, chosen: &[&str]) -> Menu<Move> {
        view::menu(self, chosen)
    }

    fn vocabulary(_: SuitYourselfOptions) -> Option<Vocabulary> {
        let places =
            (0..6).flat_map(|column| (0..TALLEST).map(move |row| view::place_id(column, row)));
        Some(Vocabulary::new(places).and([view::DONE]))
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        for column in 0..self.width() {
            let suits = self
                .column(column)
                .rev()
                .enumerate()
                .map(|(depth, card)| 4 * depth + card.suit() as usize);
            seen.any_of(suits, 4 * TALLEST);
        }
        seen.amount(i32::from(self.taken[seat]) - i32::from(self.taken[seat.other()]), -16..=16);
        seen.one_of(self.limit.map(usize::from), 15);
        seen.one_of(2 * seat.index() + self.mover.index(), 4);
    }

    fn hints() -> impl Hints<Self> {
        Strategy
    }
}

struct Strategy;

impl Hints<SuitYourself> for Strategy {
    fn features(
        &self,
        game: &SuitYourself,
        seat: Seat,
        mut note: impl FnMut(&'static str, i32, i32),
    ) {
        let next = Suit::ALL
            .map(|suit| game.allowed(game.free(suit)))
            .into_iter()
            .max()
            .map_or(0, i32::from);
        note("cards", 1000, i32::from(game.taken[seat]) - i32::from(game.taken[seat.other()]));
        note("next take", 500, if seat == game.mover { next } else { -next });
    }
}
