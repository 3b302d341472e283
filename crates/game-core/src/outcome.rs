use crate::{Info, Seat, Seats, capitalize};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// For programs, such as `no-move`. It never changes.
    pub code: &'static str,
    /// For people: a clause that follows "White wins: ".
    pub words: &'static str,
}

impl Reason {
    /// The loser had to move and could not.
    pub const NO_MOVE: Self = Self::new("no-move", "the other side has no legal move");

    /// A reason with this code and these words.
    pub const fn new(code: &'static str, words: &'static str) -> Self {
        Self { code, words }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    winners: Seats,
    reason: Reason,
    /// In 255ths, which keeps an outcome small enough to return from every ply of a playout.
    scores: Option<[u8; Seat::LIMIT]>,
}

impl Outcome {
    /// A win for one seat or several.
    #[inline]
    pub fn win(winners: impl Into<Seats>, reason: Reason) -> Self {
        Self { winners: winners.into(), reason, scores: None }
    }

    /// A draw, which has no winners.
    #[inline]
    pub fn draw(reason: Reason) -> Self {
        Self::win(Seats::NONE, reason)
    }

    /// Sets each seat's score, from 0 to 1 and in seat order, for games in which the margin matters.
    /// Scores are kept to the nearest 255th.
    #[must_use]
    pub fn with_scores(self, scores: &[f32]) -> Self {
        let scaled =
            |index: usize| scores.get(index).map_or(0, |score| (score * 255.0).round() as u8);
        Self { scores: Some(std::array::from_fn(scaled)), ..self }
    }

    /// Who won: nobody in a draw.
    #[inline]
    pub const fn winners(&self) -> Seats {
        self.winners
    }

    /// Why the game ended.
    #[inline]
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// What `seat` gets, from 0 to 1, in a game of `seat_count` seats. Unless the game set the
    /// scores, the winners share 1, and in a draw all seats do.
    #[inline]
    pub fn score(&self, seat: Seat, seat_count: usize) -> f32 {
        match self.scores {
            Some(scores) => f32::from(scores[seat.index()]) / 255.0,
            None if self.winners.is_empty() => 1.0 / seat_count as f32,
            None if self.winners.contains(seat) => 1.0 / self.winners.len() as f32,
            None => 0.0,
        }
    }

    /// The outcome as a sentence, such as "White wins: the touchstone was captured."
    pub fn sentence(&self, info: &Info) -> String {
        let result = match self.winners.first().and_then(|seat| info.seats.get(seat.index())) {
            None => "Drawn".to_owned(),
            Some(winner) if self.winners.len() == 1 => winner.does("win"),
            Some(_) => format!("{} win", capitalize(&info.seat_names(self.winners))),
        };
        format!("{result}: {}.", self.reason.words)
    }
}
