//! The High Deck Puzzle, by Arthur and Wald Amberstone: an open solitaire. `RULES.md` has the rules.

mod info;
mod layout;
mod strategy;

use game_core::cards::{Card, CardSet, HighCard};
use game_core::*;

game_registry::register_game!(HighDeckPuzzle, "high-deck-puzzle");

const BOARD: Board = Board::new(8, 4);
/// In the order that settles ties.
const CORNERS: [Space; 4] =
    [Space::new(0, 3), Space::new(7, 3), Space::new(0, 0), Space::new(7, 0)];
const USED: usize = 12;
const SWEPT: Reason = Reason::new("swept", "all the cards are in one pile");
const STUCK: Reason = Reason::new("no-move", "no move is left");

choices! {
    pub(crate) enum Sweep {
        /// Its top card must match each of the other three.
        Match = "match",
        /// Any corner may.
        Free = "free",
    }
}

options! {
    /// The options of the High Deck Puzzle.
    pub struct HighDeckPuzzleOptions {
        /// Whether Lover and Knight are neighbouring ranks, and so Maid and Vassal.
        "wrap" => wrap: bool = true;
        /// Which corner may sweep up the others.
        "sweep" => sweep: Sweep = Sweep::Match;
    }
}

/// A position of the High Deck Puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HighDeckPuzzle {
    cut: Option<HighCard>,
    /// Sorted by their spaces, and on each from the bottom up.
    cards: Vec<(Space, HighCard)>,
    is_dealing: bool,
    options: HighDeckPuzzleOptions,
}

/// A move of the High Deck Puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance cuts a card, which decides the twelve that are used.
    Cut(HighCard),
    /// Chance lays a card on the next space.
    Deal(HighCard),
    /// Puts the first pile on the second.
    Join(Space, Space),
    /// This corner picks up the others.
    Sweep(Space),
}

impl HighDeckPuzzle {
    fn pile(&self, space: Space) -> impl Iterator<Item = HighCard> {
        self.cards.iter().filter(move |it| it.0 == space).map(|it| it.1)
    }

    /// Each pile's space and top card.
    fn tops(&self) -> impl Iterator<Item = (Space, HighCard)> {
        self.cards.chunk_by(|one, next| one.0 == next.0).map(|pile| pile[pile.len() - 1])
    }

    fn undealt(&self) -> CardSet<HighCard> {
        CardSet::deck() - self.cards.iter().map(|it| it.1).collect()
    }

    fn next_space(&self) -> Space {
        BOARD.reading_order().nth(self.cards.len()).unwrap_or(CORNERS[3])
    }

    fn are_alike(&self, one: HighCard, other: HighCard) -> bool {
        one.figure().matches(other.figure(), self.options.wrap)
    }

    /// A third pile in the rectangle of two.
    fn pile_between(&self, one: Space, other: Space) -> Option<Space> {
        let is_within = |along: fn(Space) -> u8, it| {
            (along(one).min(along(other))..=along(one).max(along(other))).contains(&along(it))
        };
        let mut third = self.cards.iter().map(|it| it.0).filter(|it| ![one, other].contains(it));
        third.find(|&it| is_within(Space::file, it) && is_within(Space::rank, it))
    }

    fn may_sweep(&self, card: HighCard) -> bool {
        self.options.sweep == Sweep::Free || self.tops().all(|top| self.are_alike(card, top.1))
    }

    fn points(&self) -> i32 {
        if self.is_dealing { 0 } else { (USED - self.tops().count()) as i32 }
    }

    /// Moves the piles that `moves` picks out on to `to`.
    fn gather(&mut self, to: Space, moves: impl Fn(Space) -> bool) {
        self.cards.sort_by_key(|it| moves(it.0));
        self.cards.iter_mut().filter(|it| moves(it.0)).for_each(|it| it.0 = to);
        self.cards.sort_by_key(|it| it.0);
    }
}

impl Game for HighDeckPuzzle {
    type Move = Move;
    type Options = HighDeckPuzzleOptions;
    const INFO: Info = info::INFO;

    fn start(options: HighDeckPuzzleOptions) -> Self {
        Self { cut: None, cards: Vec::new(), is_dealing: true, options }
    }

    fn options(&self) -> HighDeckPuzzleOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        if self.is_dealing { Turn::Chance } else { Seat::FIRST.into() }
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        if self.is_dealing {
            moves.extend(self.undealt().iter().map(if self.cut.is_none() {
                Move::Cut
            } else {
                Move::Deal
            }));
        } else if self.tops().count() == CORNERS.len() {
            moves.extend(
                self.tops().filter(|top| self.may_sweep(top.1)).map(|top| Move::Sweep(top.0)),
            );
        }
        for (from, card) in self.tops().filter(|top| !self.is_dealing && !CORNERS.contains(&top.0))
        {
            let targets = self.tops().filter(|&(to, top)| to != from && self.are_alike(card, top));
            moves.extend(
                targets
                    .filter(|it| self.pile_between(from, it.0).is_none())
                    .map(|it| Move::Join(from, it.0)),
            );
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Cut(card) => self.cut = Some(card),
            Move::Deal(card) => {
                self.cards.push((self.next_space(), card));
                if let Some(cut) = self.cut.filter(|_| self.cards.len() == BOARD.area()) {
                    layout::settle(cut, &mut self.cards);
                    self.is_dealing = false;
                }
                self.cards.sort_by_key(|it| it.0);
            }
            Move::Join(from, to) => self.gather(to, |space| space == from),
            Move::Sweep(corner) => self.gather(corner, |space| space != corner),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let mut moves = Vec::new();
        (!self.is_dealing).then(|| self.moves(Seat::FIRST.into(), &mut moves))?;
        let ending = if self.tops().count() == 1 {
            Outcome::win(Seat::FIRST, SWEPT)
        } else {
            Outcome::loss(STUCK)
        };
        moves.is_empty().then(|| ending.with_points(&[self.points()]))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let top = |space| {
            self.pile(space)
                .last()
                .ok_or(MoveError::illegal(format!("there is no pile on {space}")))
        };
        match mv {
            Move::Join(from, to) if !self.is_dealing => {
                let (card, target) = (top(from)?, top(to)?);
                require!(!CORNERS.contains(&from), "a pile in a corner may not move");
                require!(
                    from != to && self.are_alike(card, target),
                    "{card} does not match {target}"
                );
                let third = self.pile_between(from, to);
                require!(
                    third.is_none(),
                    "their rectangle holds another pile, on {}",
                    list_text(third)
                );
            }
            Move::Sweep(corner) if !self.is_dealing => {
                require!(
                    self.tops().count() == CORNERS.len(),
                    "a corner sweeps only when no other piles are left"
                );
                require!(
                    self.may_sweep(top(corner)?),
                    "the pile that sweeps must match the other three"
                );
            }
            _ => {
                require!(
                    self.legal_moves().contains(&mv),
                    "the cut comes first, then the deal of each card once, and then play"
                );
            }
        }
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Cut(card) => format!("cut-{card}"),
            Move::Deal(card) => format!("deal-{card}"),
            Move::Join(from, to) => format!("{from}-{to}"),
            Move::Sweep(corner) => format!("sweep-{corner}"),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match text.to_ascii_lowercase().split_once('-') {
            Some(("cut", card)) => HighCard::parse(card).map(Move::Cut),
            Some(("deal", card)) => HighCard::parse(card).map(Move::Deal),
            Some(("sweep", corner)) => BOARD.parse_space(corner).map(Move::Sweep),
            _ => BOARD.parse_pair(text).map(|(from, to)| Move::Join(from, to)),
        }
    }

    fn position_text(&self) -> String {
        format!("{} {}", BOARD.text(|space| self.pile(space)), list_text(self.cut))
    }

    fn parse_position(text: &str, options: HighDeckPuzzleOptions) -> Result<Self, PositionError> {
        let [board, cut] = fields(text, "<layout> <cut card|->")?;
        let names: Vec<String> =
            CardSet::<HighCard>::deck().iter().map(|card| card.to_string()).collect();
        let read = BOARD.parse_text(board, &Vec::from_iter(names.iter().map(String::as_str)))?;
        let cards = Vec::from_iter(
            read.into_iter().map(|(space, card)| (space, HighCard::from_index(card))),
        );
        let count = CardSet::distinct(cards.iter().map(|it| it.1))?.len();
        let is_dealing = count < BOARD.area()
            && cards.iter().map(|it| it.0).eq(BOARD.reading_order().take(count));
        let mut game = Self {
            cut: (cut != "-").then(|| HighCard::parse(cut)).transpose()?,
            cards,
            is_dealing,
            options,
        };
        game.cards.sort_by_key(|it| it.0);
        let is_used =
            |it: &(Space, HighCard)| game.cut.is_some_and(|cut| layout::is_used(cut, it.1));
        require!(game.cut.is_some() || count == 0, "the cut comes before the deal");
        require!(
            is_dealing || count == USED && game.cards.iter().all(is_used),
            "the layout must have the twelve cards that the cut gives"
        );
        let corners = game.tops().filter(|top| CORNERS.contains(&top.0)).count();
        require!(
            is_dealing || corners == CORNERS.len() || (corners, game.tops().count()) == (1, 1),
            "each corner must have a pile"
        );
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let grid = BOARD.grid(|space| Place::new(space, self.pile(space).map(Card::token)));
        View::of(self).grid(grid).points([self.points()])
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        let moving = |it: Description, &(from, card): &(Space, HighCard), to| {
            it.moving(card.token(), from, to)
        };
        let top = |space| self.pile(space).last().map(|card| card.to_string()).unwrap_or_default();
        match mv {
            Move::Cut(card) => Description::new(format!("The cut is {}.", card.words())),
            Move::Deal(card) => {
                Description::new(format!("{card} is dealt to {}.", self.next_space()))
                    .part_of("The cards are dealt, twenty are removed, and four go to the corners.")
            }
            Move::Join(from, to) => {
                let words = Description::new(format!(
                    "{} goes from {from} on to {} on {to}.",
                    top(from),
                    top(to)
                ));
                self.cards
                    .iter()
                    .filter(|it| it.0 == from)
                    .fold(words, |it, card| moving(it, card, to))
            }
            Move::Sweep(to) => {
                let words =
                    Description::new(format!("{} on {to} sweeps up the other corners.", top(to)));
                self.cards
                    .iter()
                    .filter(|it| it.0 != to)
                    .fold(words, |it, card| moving(it, card, to))
            }
        }
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        match mv {
            Move::Join(from, to) => {
                Step::Go(from, to).picks(["Which pile moves?", "Which pile does it go on?"])
            }
            Move::Sweep(corner) => vec![Pick::place(corner).answering("Which corner sweeps?")],
            Move::Cut(_) | Move::Deal(_) => Vec::new(),
        }
    }

    fn vocabulary(_: HighDeckPuzzleOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).with_fixed_picks())
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
