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

    /// The winners have the most points.
    pub const MOST_POINTS: Self = Self::new("most-points", "nobody else has as many points");
    /// All seats have the same points.
    pub const EQUAL_POINTS: Self = Self::new("equal-points", "the points are level");
    /// A solitaire that only counts points has been played to its end.
    pub const PLAYED_OUT: Self = Self::new("played-out", "the game is played out for points");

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
    lost: bool,
    /// How many seats play as one.
    side_size: u8,
    points: [i32; Seat::LIMIT],
    /// How many seats have points: none in a game without any.
    points_len: u8,
}

impl Outcome {
    /// A win for one seat or several.
    #[inline]
    pub fn win(winners: impl Into<Seats>, reason: Reason) -> Self {
        Self {
            winners: winners.into(),
            reason,
            scores: None,
            lost: false,
            side_size: 1,
            points: [0; Seat::LIMIT],
            points_len: 0,
        }
    }

    /// A draw, which has no winners. A seat that plays alone cannot draw: for it this is a loss.
    #[inline]
    pub fn draw(reason: Reason) -> Self {
        Self::win(Seats::NONE, reason)
    }

    /// A loss for everyone, as in a solitaire that did not come out.
    #[inline]
    pub fn loss(reason: Reason) -> Self {
        Self { lost: true, ..Self::draw(reason) }
    }

    /// The most points win. Equals share the win, and if all seats are equal it is a draw. A seat
    /// that plays alone wins, whatever its points.
    ///
    /// ```
    /// # use game_core::{Outcome, Seats};
    /// let outcome = Outcome::most_points(&[14, 14, 9]);
    /// assert_eq!((outcome.winners(), outcome.points()), (Seats::first_n(2), Some(&[14, 14, 9][..])));
    /// assert!(Outcome::most_points(&[7, 7]).is_draw(2));
    /// assert_eq!(Outcome::most_points(&[12]).winners(), Seats::first_n(1));
    /// ```
    #[inline]
    pub fn most_points(points: &[i32]) -> Self {
        let won = if points.len() == 1 { Reason::PLAYED_OUT } else { Reason::MOST_POINTS };
        Self::highest(points, won, Reason::EQUAL_POINTS).with_points(points)
    }

    /// The seats with the highest key win, unless several are all equal, which draws. The keys are
    /// in seat order, and a tuple such as `(points, tie_break)` breaks ties.
    #[inline]
    pub fn highest<K: Ord>(keys: &[K], won: Reason, drawn: Reason) -> Self {
        let best = keys.iter().max();
        let seats = Seats::first_n(keys.len());
        let winners: Seats =
            seats.iter().filter(|seat| Some(&keys[seat.index()]) == best).collect();
        if winners == seats && keys.len() > 1 { Self::draw(drawn) } else { Self::win(winners, won) }
    }

    /// Sets each seat's points, in the game's own units and in seat order. More is better. They
    /// change neither the winners nor the [score](Self::score).
    #[inline]
    #[must_use]
    pub fn with_points(mut self, points: &[i32]) -> Self {
        let count = points.len().min(Seat::LIMIT);
        self.points = std::array::from_fn(|index| points.get(index).copied().unwrap_or(0));
        self.points_len = count as u8;
        self
    }

    /// Sets each seat's score, from 0 to 1 and in seat order, for games in which the margin matters.
    /// Scores are kept to the nearest 255th.
    #[must_use]
    pub fn with_scores(self, scores: &[f32]) -> Self {
        let scaled =
            |index: usize| scores.get(index).map_or(0, |score| (score * 255.0).round() as u8);
        Self { scores: Some(std::array::from_fn(scaled)), ..self }
    }

    /// The same outcome where so many seats play as one, so that each gets its side's score. The
    /// registry does this for a game [with partners](Info::partners).
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn between_sides_of(self, seats: usize) -> Self {
        Self { side_size: seats as u8, ..self }
    }

    /// Whether it says more than who won: it has points, or scores other than those that its
    /// winners imply.
    #[inline]
    pub fn has_margin(&self, seat_count: usize) -> bool {
        let plain = Self { scores: None, lost: false, ..*self };
        let differs = |seat| self.score(seat, seat_count) != plain.score(seat, seat_count);
        self.points().is_some() || Seats::first_n(seat_count).iter().any(differs)
    }

    /// Who won: nobody in a draw or a loss.
    #[inline]
    pub const fn winners(&self) -> Seats {
        self.winners
    }

    /// Whether everyone lost, in a game of `seat_count` seats.
    #[inline]
    pub const fn is_loss(&self, seat_count: usize) -> bool {
        self.winners.is_empty() && (self.lost || seat_count == 1)
    }

    /// Whether it is a draw, in a game of `seat_count` seats.
    #[inline]
    pub const fn is_draw(&self, seat_count: usize) -> bool {
        self.winners.is_empty() && !self.is_loss(seat_count)
    }

    /// Each seat's points, in a game that has them.
    #[inline]
    pub fn points(&self) -> Option<&[i32]> {
        (self.points_len > 0).then(|| &self.points[..self.points_len.into()])
    }

    /// Why the game ended.
    #[inline]
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// What `seat` gets, from 0 to 1, in a game of `seat_count` seats. Unless the game set the
    /// scores, the winners share 1, in a draw all seats do, and a loss is 0. Partners count as one.
    #[inline]
    pub fn score(&self, seat: Seat, seat_count: usize) -> f32 {
        match self.scores {
            Some(scores) => f32::from(scores[seat.index()]) / 255.0,
            None if self.is_draw(seat_count) => f32::from(self.side_size) / seat_count as f32,
            None if self.winners.contains(seat) => {
                f32::from(self.side_size) / self.winners.len() as f32
            }
            None => 0.0,
        }
    }

    /// The outcome as a sentence, such as "White wins: the touchstone was captured."
    pub fn sentence(&self, info: &Info) -> String {
        let result = match self.winners.first().and_then(|seat| info.seats.get(seat.index())) {
            None if self.is_loss(info.seats.len()) => "The game is lost".to_owned(),
            None => "Drawn".to_owned(),
            Some(winner) if self.winners.len() == 1 => winner.does("win"),
            Some(_) => format!("{} win", capitalize(&info.seat_names(self.winners))),
        };
        format!("{result}: {}.", self.reason.words)
    }
}
