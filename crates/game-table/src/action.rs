use crate::{Player, PlayerError};
use game_core::{MoveError, Offer, Seat};
use game_registry::AnyMove;
use thiserror::Error;

/// Something that can be done at a [`Table`](crate::Table).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A move, by a seat or by chance.
    Move(AnyMove),
    /// The seat says something to everyone, in at most [`Action::LONGEST_TALK`] characters.
    Say(Seat, String),
    /// One of [`Table::possible_offers`](crate::Table::possible_offers).
    Offer(Offer),
    /// A pending offer is accepted by the seat that it was made to.
    Accept(Offer),
    /// A pending offer is turned down.
    Decline(Offer),
    /// The seat gives up. With two seats that ends the game; with more, a bot takes the seat.
    Resign(Seat),
    /// The seat's player failed, for the cause given. It has the effect of resigning.
    Forfeit(Seat, String),
    /// Another player takes the seat.
    Replace(Seat, Player),
}

impl Action {
    /// The most characters that can be said at once.
    pub const LONGEST_TALK: usize = 500;
}

/// Why an [`Action`] was refused. The table is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The move is illegal, or the game is over.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The player cannot sit there.
    #[error(transparent)]
    Player(#[from] PlayerError),
    /// The seat is not in play.
    #[error("this game has no such seat")]
    NoSuchSeat,
    /// The talk is empty or too long.
    #[error("talk needs 1 to {} characters", Action::LONGEST_TALK)]
    TalkLength,
    /// The game does not allow those terms now.
    #[error("that offer cannot be made now")]
    ImpossibleOffer,
    /// The offer was never made, or has been answered or has lapsed.
    #[error("that offer is not on the table")]
    NoSuchOffer,
}
