use crate::{Game, GameExt, Rng, Seat};

/// What a game can tell the bots. No hint changes the rules, and each has a default that works.
///
/// Implement it for a unit struct, and return that from [`Game::hints`]. Like the methods of
/// [`Game`], these are asked only about a game that is not over. In a game with secrets, a search
/// gives them a [guess](Game::resample), and never the true position.
///
/// ```
/// # use game_core::*;
/// # fn of<G: Game>() -> impl Hints<G> {
/// struct Strategy;
///
/// impl<G: Game> Hints<G> for Strategy {
///     fn policy(&self, game: &G, seat: Seat, _: &mut Rng) -> Option<G::Move> {
///         game.legal_moves_of(seat).into_iter().find(|&mv| game.move_text(mv) == "claim")
///     }
/// }
/// # Strategy }
/// ```
pub trait Hints<G: Game> {
    // Choosing moves

    /// The move that an awaited seat makes by the game's own rule of thumb, where it has one. Bots
    /// then make it without a search, and expect it in their trees and playouts, as a review does.
    /// It must be quick, and go only by what the seat can see.
    #[inline]
    fn policy(&self, _game: &G, _seat: Seat, _rng: &mut Rng) -> Option<G::Move> {
        None
    }

    /// A [`policy`](Hints::policy) that may take some milliseconds, since it is asked only once for
    /// each decision. `easy` does not ask it.
    fn deliberate(&self, _game: &G, _seat: Seat, _rng: &mut Rng) -> Option<G::Move> {
        None
    }

    /// Appends the moves that a search should spend its time on: some of the seat's legal moves,
    /// and at least one if it is awaited. The default is all of them. Playouts do not ask for them.
    #[inline]
    fn candidates(&self, game: &G, seat: Seat, moves: &mut Vec<G::Move>) {
        game.moves(seat.into(), moves);
    }

    /// A quick, plausible move for an awaited seat, to guide playouts. The default is a random one.
    #[inline]
    fn plausible_move(
        &self,
        game: &G,
        seat: Seat,
        rng: &mut Rng,
        scratch: &mut Vec<G::Move>,
    ) -> Option<G::Move> {
        game.random_move(seat, rng, scratch)
    }

    /// How early a search should try a legal move, from -100 to 100. The default is 0, and moves
    /// above 0 are never skipped for coming late.
    #[inline]
    fn priority(&self, _game: &G, _mv: G::Move) -> i32 {
        0
    }

    /// Appends the legal moves of an awaited seat that upset the evaluation, such as captures.
    /// A search follows them a few moves past its depth. The default is none.
    #[inline]
    fn forcing_moves(&self, _game: &G, _seat: Seat, _moves: &mut Vec<G::Move>) {}

    // Judging positions

    /// The evaluation in parts. It calls `note(name, weight, amount)` for the same features in the
    /// same order in every position. A weight is in tenths of a point, and an amount is usually the
    /// seat's less its opponent's.
    #[inline]
    fn features(&self, _game: &G, _seat: Seat, _note: impl FnMut(&'static str, i32, i32)) {}

    /// How good the position is for `seat`: 0 is level, about 400 a clear lead, and 10,000 the
    /// most either way. `None`, in every position, means that the game has no evaluation.
    ///
    /// The default adds up the [`features`](Hints::features).
    #[inline]
    fn evaluate(&self, game: &G, seat: Seat) -> Option<i32> {
        let mut sum = None;
        self.features(game, seat, |_, weight, amount| {
            sum = Some(sum.unwrap_or(0) + weight * amount);
        });
        sum.map(|tenths| (tenths / 10).clamp(-10_000, 10_000))
    }

    // Proofs

    /// A move that wins at once for an awaited seat, if it has one.
    fn winning_move(&self, game: &G, seat: Seat, scratch: &mut Vec<G::Move>) -> Option<G::Move> {
        scratch.clear();
        game.moves(seat.into(), scratch);
        scratch.iter().copied().find(|&mv| {
            game.after(mv).outcome().is_some_and(|outcome| outcome.winners().contains(seat))
        })
    }

    /// A move that keeps a forced win for an awaited seat, where the game has its own way to find
    /// one. It is asked once for each decision, so it may take some milliseconds. A game with
    /// secrets is not asked, since a win in one guess is no win: give it a [`policy`](Hints::policy).
    fn solved_move(&self, _game: &G, _seat: Seat) -> Option<G::Move> {
        None
    }

    /// The seat that wins with best play, where the game can prove it at a glance.
    #[inline]
    fn proven_winner(&self, _game: &G) -> Option<Seat> {
        None
    }

    // Speed

    /// How many times slower than 20 µs a playout is. A review makes that many times fewer.
    fn playout_cost(&self) -> u32 {
        1
    }

    /// Makes random moves, as [`GameExt::random_next`] picks them, until the game ends or `limit`
    /// moves are made. Returns their number. The game may be over already.
    #[inline]
    fn playout(&self, game: &mut G, limit: u32, rng: &mut Rng, scratch: &mut Vec<G::Move>) -> u32 {
        for plies in 0..limit {
            match game.random_next(rng, scratch) {
                Some(mv) => game.apply(mv),
                None => return plies,
            }
        }
        limit
    }

    /// A hash that may also be equal for positions that play alike for the next `plies` moves, so
    /// it can leave out a draw counter that is far from its limit. The default is the
    /// [`hash_key`](Game::hash_key).
    #[inline]
    fn search_key(&self, game: &G, _plies: u32) -> u64 {
        game.hash_key()
    }
}

/// The [`Hints`] of a game that gives none.
#[derive(Clone, Copy, Debug)]
pub struct NoHints;

impl<G: Game> Hints<G> for NoHints {}
