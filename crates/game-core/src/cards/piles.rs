//! Hidden piles, declared once, so that views, texts, descriptions and guesses agree on them.

use super::{Card, CardSet};
use crate::{Arrangement, Description, Place, Rng, Seat, Token, Viewer};

/// Who may look at a [`Pile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenBy {
    /// It lies face up.
    All,
    /// It is this seat's hand.
    Only(Seat),
    /// It lies face down.
    Nobody,
}

/// Cards that lie together in no order: the id of their place in a view, and who may look at them.
#[derive(Clone, Copy, Debug)]
pub struct Pile(pub &'static str, pub SeenBy);

/// A card's way from one pile to another, which are named by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift<C> {
    /// The card.
    pub card: C,
    /// The pile that it leaves.
    pub from: usize,
    /// The pile that it joins.
    pub to: usize,
}

/// All the piles of a game. A position holds their cards as a `[CardSet<C>; N]` in the same order.
///
/// A card that goes out of sight is taken to be forgotten, and piles have no order. A game in which
/// either matters writes its own [`resample`](crate::Game::resample).
///
/// ```
/// use game_core::cards::{Card, CardSet, Pile, Piles, PlayingCard, SeenBy, Shift};
/// use game_core::{Seat, Viewer};
///
/// const PILES: Piles<2> = Piles([Pile("stock", SeenBy::Nobody), Pile("hand", SeenBy::Only(Seat::FIRST))]);
/// let deal = Shift { card: PlayingCard::parse("As")?, from: 0, to: 1 };
/// assert!(PILES.shows(deal, Seat::FIRST.into()));
/// assert_eq!(PILES.describe(deal, "South gets", Viewer::Spectator).words, "South gets a card.");
/// # Ok::<(), game_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Piles<const N: usize>(pub [Pile; N]);

impl Pile {
    fn is_seen_by(self, viewer: Viewer) -> bool {
        match self.1 {
            SeenBy::All => true,
            SeenBy::Only(seat) => viewer == seat.into(),
            SeenBy::Nobody => false,
        }
    }
}

impl<C: Card> Shift<C> {
    /// Moves the card.
    #[inline]
    pub fn apply(self, cards: &mut [CardSet<C>]) {
        cards[self.from].remove(self.card);
        cards[self.to].insert(self.card);
    }
}

impl<const N: usize> Piles<N> {
    /// Whether the viewer sees which card it is: where it comes from, or where it goes. If not,
    /// [`move_text_for`](crate::Game::move_text_for) must blank it out.
    pub fn shows<C>(&self, shift: Shift<C>, viewer: Viewer) -> bool {
        self.0[shift.from].is_seen_by(viewer) || self.0[shift.to].is_seen_by(viewer)
    }

    /// One pile for a view: spread out, and face down unless the viewer may look. One that nobody
    /// may look at is a heap.
    pub fn place<C: Card>(&self, cards: &[CardSet<C>; N], index: usize, viewer: Viewer) -> Place {
        let pile @ Pile(id, seen_by) = self.0[index];
        let tokens = cards[index].iter().map(|card| card.token_if(pile.is_seen_by(viewer)));
        let is_heap = seen_by == SeenBy::Nobody;
        Place::new(id, tokens).arranged(if is_heap {
            Arrangement::Heap
        } else {
            Arrangement::Spread
        })
    }

    /// The move for [`describe`](crate::Game::describe). Its words are the `lead`, such as "South
    /// gets", and then the card's name, or "a card".
    pub fn describe<C: Card>(&self, shift: Shift<C>, lead: &str, viewer: Viewer) -> Description {
        let (words, token) = match self.shows(shift, viewer) {
            true => (shift.card.words(), shift.card.token()),
            false => ("a card".into(), Token::card_back()),
        };
        let (from, to) = (self.0[shift.from].0, self.0[shift.to].0);
        Description::new(format!("{lead} {words}.")).moving(token, from, to)
    }

    /// Deals the cards of the piles that the viewer cannot see again, for
    /// [`resample`](crate::Game::resample). No pile gets a card that play has `ruled_out` for it,
    /// such as one of a suit that its seat did not follow.
    pub fn resample<C: Card>(
        &self,
        cards: &mut [CardSet<C>; N],
        ruled_out: [CardSet<C>; N],
        viewer: Viewer,
        rng: &mut Rng,
    ) {
        let hidden = || (0..N).filter(|&index| !self.0[index].is_seen_by(viewer));
        let mut unseen = hidden().fold(CardSet::EMPTY, |all, index| all | cards[index]);
        let (sizes, allowed) = (cards.map(CardSet::len), ruled_out.map(|out| unseen - out));
        let mut order: Vec<usize> = hidden().collect();
        // The choosiest piles draw first, so that the others seldom take what they need.
        order.sort_by_key(|&index| allowed[index].len().saturating_sub(sizes[index]));
        hidden().for_each(|index| cards[index] = CardSet::EMPTY);
        for &index in &order {
            for _ in 0..sizes[index] {
                let mut deal = Deal { cards, unseen: &mut unseen, allowed, asked: [false; N] };
                // Where nothing fits, the pile must still keep its size.
                if !deal.give(index, &order, rng) {
                    unseen.draw(rng).into_iter().for_each(|card| cards[index].insert(card));
                }
            }
        }
    }
}

/// The search for one more card for a pile, along an augmenting path.
struct Deal<'d, C, const N: usize> {
    cards: &'d mut [CardSet<C>; N],
    unseen: &'d mut CardSet<C>,
    allowed: [CardSet<C>; N],
    asked: [bool; N],
}

impl<C: Card, const N: usize> Deal<'_, C, N> {
    /// Gives the pile a card that it may hold: an undealt one, or else one that another pile can replace.
    fn give(&mut self, index: usize, hidden: &[usize], rng: &mut Rng) -> bool {
        self.asked[index] = true;
        let mut card = (*self.unseen & self.allowed[index]).draw(rng);
        card.into_iter().for_each(|card| self.unseen.remove(card));
        for &other in hidden {
            let wanted = self.cards[other] & self.allowed[index];
            if card.is_none()
                && !self.asked[other]
                && !wanted.is_empty()
                && self.give(other, hidden, rng)
            {
                card = (wanted & self.cards[other]).draw(rng);
                card.into_iter().for_each(|card| self.cards[other].remove(card));
            }
        }
        card.inspect(|&card| self.cards[index].insert(card)).is_some()
    }
}
