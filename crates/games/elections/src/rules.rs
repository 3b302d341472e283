use crate::count::{BOARD, Frame, PLAYERS, owner};
use arrayvec::ArrayVec;
use game_core::cards::{CardSet, PlayingCard};
use game_core::{Color, Rng, Seat, SeatInfo, Seats, Space, Viewer, choices, options};

pub(crate) const SEATS: &[SeatInfo] = &[
    SeatInfo::new("spades", Color::Black).plural().with_emblem('♠'),
    SeatInfo::new("hearts", Color::Red).plural().with_emblem('♥'),
    SeatInfo::new("clubs", Color::Green).plural().with_emblem('♣'),
    SeatInfo::new("diamonds", Color::Orange).plural().with_emblem('♦'),
];
/// The deck fills the frame exactly.
pub(crate) const DECK_SIZE: usize = BOARD.area();
const LONGEST_ROW: usize = DECK_SIZE / PLAYERS;

choices! {
    pub(crate) enum Hands {
        /// Each seat holds four cards of any suits, in secret.
        Hidden = "hidden",
        /// Each seat lays the twelve cards of its suit in the order of an open row.
        OpenRows = "open-rows",
    }
}

options! {
    /// The options of Elections.
    pub struct ElectionsOptions {
        /// How the cards are held.
        "hands" => hands: Hands = Hands::Hidden, note "Sackson thought `open-rows` probably the better game.";
    }
}

/// A position of Elections.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Elections {
    pub(crate) frame: Frame,
    /// A hidden hand is sorted, and an open row has its next card first.
    pub(crate) hands: [ArrayVec<PlayingCard, LONGEST_ROW>; PLAYERS],
    pub(crate) stock: CardSet<PlayingCard>,
    pub(crate) options: ElectionsOptions,
}

/// A move of Elections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance gives a card to the seat that is due one.
    Draw(PlayingCard),
    /// Lays a card on a space.
    Lay(PlayingCard, Space),
}

pub(crate) fn seats() -> impl Iterator<Item = Seat> + Clone {
    Seats::first_n(PLAYERS).iter()
}

impl Elections {
    pub(crate) fn new(options: ElectionsOptions) -> Self {
        let stock = CardSet::<PlayingCard>::deck()
            .iter()
            .filter(|card| card.rank() != PlayingCard::KING)
            .collect();
        Self { frame: Frame::EMPTY, hands: Default::default(), stock, options }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.options.hands == Hands::OpenRows
    }

    pub(crate) fn laid(&self) -> usize {
        self.frame.taken.len()
    }

    pub(crate) fn drawn(&self) -> usize {
        DECK_SIZE - self.stock.len()
    }

    /// How many cards must have been drawn before the next is laid.
    pub(crate) fn due(&self) -> usize {
        if self.is_open() { DECK_SIZE } else { (4 * PLAYERS + self.laid()).min(DECK_SIZE) }
    }

    pub(crate) fn is_drawing(&self) -> bool {
        self.drawn() < self.due()
    }

    /// Cards are laid, and drawn, strictly round the table.
    pub(crate) fn mover(&self) -> Seat {
        Seat::new(self.laid() % PLAYERS)
    }

    pub(crate) fn drawer(&self) -> Seat {
        Seat::new(self.drawn() % PLAYERS)
    }

    pub(crate) fn hand(&self, seat: Seat) -> &[PlayingCard] {
        &self.hands[seat]
    }

    pub(crate) fn sees(&self, viewer: Viewer, holder: Seat) -> bool {
        self.is_open() || viewer == holder.into()
    }

    pub(crate) fn drawable(&self) -> impl Iterator<Item = PlayingCard> {
        self.stock.iter().filter(|&card| !self.is_open() || owner(card) == self.drawer())
    }

    pub(crate) fn playable(&self) -> &[PlayingCard] {
        let hand = self.hand(self.mover());
        if self.is_open() { &hand[..hand.len().min(1)] } else { hand }
    }

    /// Gives a card from the stock to a seat.
    pub(crate) fn give(&mut self, card: PlayingCard, seat: Seat) {
        self.stock.remove(card);
        self.hands[seat].push(card);
        if !self.is_open() {
            self.hands[seat].sort_unstable();
        }
    }

    pub(crate) fn lay(&mut self, card: PlayingCard, space: Space) {
        let mover = self.mover();
        self.hands[mover].retain(|held| *held != card);
        self.frame.lay(card, space);
    }

    /// Returns the hands that `viewer` cannot see to the stock, and deals them again.
    pub(crate) fn redeal(&mut self, viewer: Viewer, rng: &mut Rng) {
        let unseen: Seats = seats().filter(|&seat| !self.sees(viewer, seat)).collect();
        self.stock = self.stock | unseen.iter().flat_map(|seat| self.hand(seat)).copied().collect();
        for seat in unseen.iter() {
            let hand = &mut self.hands[seat];
            for card in hand.iter_mut() {
                *card = self.stock.draw(rng).unwrap_or(*card);
            }
            hand.sort_unstable();
        }
    }
}
