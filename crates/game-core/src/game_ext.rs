use crate::{
    Actor, Game, MoveError, PositionError, Rng, Seat, SeatInfo, Seats, Turn, list_text, parse_list,
    quote,
};

/// What every [`Game`] gets. These methods may be called on any position, and all but
/// [`after`](GameExt::after) with any input.
pub trait GameExt: Game {
    /// The seats in play.
    fn seats(&self) -> &'static [SeatInfo] {
        &self.info().seats[..self.seat_count()]
    }

    /// The seat's name, or nothing if the game has no such seat.
    fn seat_name(&self, seat: Seat) -> &'static str {
        self.info().seats.get(seat.index()).map_or("", |seat| seat.name)
    }

    /// Whom the game waits for, or `None` when it is over.
    #[inline]
    fn waiting_for(&self) -> Option<Turn> {
        if self.outcome().is_some() { None } else { Some(self.turn()) }
    }

    /// The seats that have legal moves, awaited or not.
    #[inline]
    fn active_seats(&self) -> Seats {
        self.waiting_for().map_or(Seats::NONE, |turn| turn.seats() | self.out_of_turn())
    }

    /// Appends every actor's legal moves to `moves`.
    #[inline]
    fn append_legal_moves(&self, moves: &mut Vec<Self::Move>) {
        let Some(turn) = self.waiting_for() else { return };
        if turn == Turn::Chance {
            self.moves(Actor::Chance, moves);
        }
        for seat in (turn.seats() | self.out_of_turn()).iter() {
            self.moves(seat.into(), moves);
        }
    }

    /// Every actor's legal moves.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.append_legal_moves(&mut moves);
        moves
    }

    /// One seat's legal moves.
    fn legal_moves_of(&self, seat: Seat) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        if self.active_seats().contains(seat) {
            self.moves(seat.into(), &mut moves);
        }
        moves
    }

    /// The position after a move, which must be legal.
    #[inline]
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self {
        let mut next = self.clone();
        next.apply(mv);
        next
    }

    /// Checks a move without making it.
    ///
    /// # Errors
    /// If the game is over or the move breaks a rule.
    fn check_move(&self, mv: Self::Move) -> Result<(), MoveError> {
        self.waiting_for().ok_or(MoveError::GameOver)?;
        self.check(mv)
    }

    /// Reads a move and checks it.
    ///
    /// # Errors
    /// If the game is over, or the text is not a legal move.
    fn read_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        self.waiting_for().ok_or(MoveError::GameOver)?;
        let mv = self.parse_move(text.trim())?;
        self.check(mv).map(|()| mv)
    }

    /// Makes a move if it is legal.
    ///
    /// # Errors
    /// As [`GameExt::check_move`]. The position is then unchanged.
    fn play(&mut self, mv: Self::Move) -> Result<(), MoveError> {
        self.check_move(mv).map(|()| self.apply(mv))
    }

    /// Reads a move and makes it if it is legal.
    ///
    /// # Errors
    /// As [`GameExt::read_move`]. The position is then unchanged.
    fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        self.read_move(text).map(|mv| self.apply(mv))
    }

    /// Moves as a position's text, for a short game in which they are its plainest description. Their
    /// texts must not depend on the position.
    fn moves_text(&self, moves: &[Self::Move]) -> String {
        list_text(moves.iter().map(|&mv| self.move_text(mv)))
    }

    /// The position after the moves of such a [text](GameExt::moves_text).
    ///
    /// # Errors
    /// At the first that is not legal.
    fn after_moves_text(mut self, text: &str) -> Result<Self, PositionError> {
        parse_list(text, |mv| {
            self.play_text(mv).map_err(|rule| PositionError::new(format!("{}: {rule}", quote(mv))))
        })?;
        Ok(self)
    }

    /// A random move for the first seat awaited, or for chance by its weights. `None` when the game
    /// is over. `scratch` is a buffer to reuse.
    #[inline]
    fn random_next(&self, rng: &mut Rng, scratch: &mut Vec<Self::Move>) -> Option<Self::Move> {
        match self.waiting_for()?.first() {
            Actor::Seat(seat) => self.random_move(seat, rng, scratch),
            Actor::Chance => {
                scratch.clear();
                self.moves(Actor::Chance, scratch);
                let weight = |mv: Self::Move| self.weight(mv) as usize;
                let mut ticket = rng.below(scratch.iter().copied().map(weight).sum());
                scratch.iter().copied().find(|&mv| match ticket.checked_sub(weight(mv)) {
                    Some(rest) => {
                        ticket = rest;
                        false
                    }
                    None => true,
                })
            }
        }
    }

    /// The number of move sequences of this length, with every actor's moves counted.
    fn perft(&self, depth: u32) -> u64 {
        // An explicit stack, so that no depth can overflow the thread's.
        let Some(last) = depth.checked_sub(1) else { return 1 };
        let mut moves = self.legal_moves();
        if last == 0 {
            return moves.len() as u64;
        }
        let mut path = vec![(self.clone(), 0)];
        let mut count = 0;
        while let Some((position, first_move)) = path.last() {
            let Some(mv) = (moves.len() > *first_move).then(|| moves.pop()).flatten() else {
                path.pop();
                continue;
            };
            let mut next = position.clone();
            next.apply(mv);
            let first_reply = moves.len();
            next.append_legal_moves(&mut moves);
            if path.len() == last as usize {
                count += (moves.len() - first_reply) as u64;
                moves.truncate(first_reply);
            } else {
                path.push((next, first_reply));
            }
        }
        count
    }
}

impl<G: Game> GameExt for G {}
