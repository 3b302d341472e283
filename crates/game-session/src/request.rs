use serde::Deserialize;

/// What a person asks of a [`Session`](crate::Session).
///
/// A `seat` is an index, from 0. A `ply` is that of the [`State`](crate::State) that the person
/// acted on, so that nothing lands in a position that it was not meant for.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text describes its fields")]
pub enum Request {
    /// Does nothing.
    Ping,
    /// Takes an open `seat` under a `name`, or one's own back from a bot.
    Sit {
        seat: usize,
        #[serde(default)]
        name: String,
    },
    /// Leaves one's seat, before the game begins.
    Stand,
    /// Gives a `seat` to a computer `player`, or opens it with `human`.
    Assign { seat: usize, player: String },
    /// Asks what follows these `picks`, all of which must be on offer.
    Menu { ply: usize, picks: Vec<String> },
    /// Keeps the `picks` as far as they are still on offer, and then does what a click on `place`
    /// means. A click never makes the move.
    Pick { ply: usize, picks: Vec<String>, place: Option<String> },
    /// Asks what the move with this `text` would do.
    Preview { ply: usize, text: String },
    /// Makes a move, given by either its `picks` or its `text`.
    Move { ply: usize, picks: Option<Vec<String>>, text: Option<String> },
    /// Asks what the bot would do.
    Hint { ply: usize },
    /// Asks what the other side threatens.
    Threats { ply: usize },
    /// Takes back one's last move, offer, answer or resignation, and what followed from it.
    Undo { ply: usize },
    /// Does again what was last taken back.
    Redo { ply: usize },
    /// Answers the `request` to undo or redo that has this number. Its maker withdraws it by
    /// refusing it.
    Consent { request: usize, accept: bool },
    /// Asks for the position after this many `moves`.
    Position { moves: usize },
    /// Says `text` to everyone.
    Say { text: String },
    /// Offers these `terms` `to` a seat.
    Offer { to: usize, terms: String },
    /// Answers the `offer` with this number.
    Answer { offer: usize, accept: bool },
    /// Gives up.
    Resign,
    /// Asks for the next game, after the end of this one. Among people that offers it, or accepts it.
    Rematch,
    /// Turns down the offer of a rematch, or withdraws one's own.
    DeclineRematch,
    /// The same, with each bot that was beaten one level up.
    NextLevel,
    /// Sets those [`Preferences`](crate::Preferences) that are given.
    Prefer { warn_of_wins: Option<bool>, pass_by_itself: Option<bool> },
    /// Lets the computers go on without waiting for this person: for their next turn, or
    /// `until_needed`.
    GoOn {
        #[serde(default)]
        until_needed: bool,
    },
    /// At one screen: keeps the computers waiting while this is `on`, as when a dialog is open.
    Hold { on: bool },
    /// At one screen: gives the keyboard to another person's `seat`.
    ActAs { seat: usize },
    /// At one screen: the person to whom it was [handed over](crate::State::hand_over) is alone
    /// with it.
    Reveal,
}

impl Request {
    /// A [`Request::Move`] by its text.
    pub fn typed_move(ply: usize, text: impl Into<String>) -> Self {
        Self::Move { ply, picks: None, text: Some(text.into()) }
    }

    /// A [`Request::Move`] by the ids of its picks.
    pub fn picked_move(ply: usize, picks: Vec<String>) -> Self {
        Self::Move { ply, picks: Some(picks), text: None }
    }
}
