use crate::{Extent, Player, PlayerError, Table};
use game_core::{MoveError, Offer, Seat};
use game_registry::AnyMove;
use thiserror::Error;

/// Something that can be done at a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A move, by a seat or by chance.
    Move(AnyMove),
    /// The seat says something to everyone, in at most [`Action::LONGEST_TALK`] characters.
    Say(Seat, String),
    /// One of [`Table::possible_offers`].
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
    /// Tells of an undo, which [`Table::take_back`] has done.
    Undo {
        /// Whose wish it was.
        seat: Seat,
        /// How much was taken back.
        extent: Extent,
        /// Whether that had brought something to light.
        hindsight: bool,
    },
    /// Tells of a redo, which [`Table::put_back`] has done.
    Redo(Seat, Extent),
}

impl Action {
    /// The most characters that can be said at once.
    pub const LONGEST_TALK: usize = 500;

    /// The cause of a [forfeit](Self::Forfeit) by the clock.
    pub const OUT_OF_TIME: &str = "time ran out";

    /// Whether it bears on the game itself: a move, an offer, an answer, a resignation or a forfeit.
    pub fn is_play(&self) -> bool {
        !matches!(self, Self::Say(..) | Self::Replace(..)) && !self.is_take_back()
    }

    /// Whether it only tells of an undo or a redo.
    pub fn is_take_back(&self) -> bool {
        matches!(self, Self::Undo { .. } | Self::Redo(..))
    }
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
    /// Keeping the notes would take more variations within each other than a record can hold.
    #[error("variations can be nested {} deep", Table::DEEPEST_VARIATION)]
    NestedTooDeep,
}
