//! Decks of cards: the [common one](PlayingCard), Arthur Amberstone's [High Deck](HighCard),
//! [sets](CardSet) of either for hands and stocks, and [`Piles`] to say who sees which.
//!
//! ```
//! use game_core::cards::{Card, CardSet, PlayingCard, Suit};
//!
//! let ten = PlayingCard::parse("10H")?;
//! assert_eq!((ten.suit(), ten.words(), ten.token().face()), (Suit::Hearts, "the ten of hearts".into(), "10♥".into()));
//!
//! let hand = CardSet::<PlayingCard>::parse("10h,As")?;
//! assert_eq!((hand.to_string(), (CardSet::deck() - hand).len()), ("As,10h".into(), 50));
//! # Ok::<(), game_core::MoveError>(())
//! ```

mod card;
mod high_deck;
mod piles;
mod playing_card;
mod set;

pub use card::Card;
pub use high_deck::{Figure, HighCard, House};
pub use piles::{Pile, Piles, SeenBy, Shift};
pub use playing_card::{PlayingCard, Suit};
pub use set::CardSet;
