//! The `minimax` crate's iterative search, given our rules, hash, evaluation and move ordering.

use super::Peer;
use anyhow::{Context, Result};
use game_core::{Game, GameExt, Hints, Seat};
use game_table::Table;
use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use rustc_hash::FxBuildHasher;
use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::marker::PhantomData;
use std::time::Duration;

/// A game of two seats that take turns, as that crate's traits want it.
struct Adapter<G>(PhantomData<G>);

fn mover<G: Game>(game: &G) -> Seat {
    game.turn().first().seat().unwrap_or(Seat::FIRST)
}

impl<G: Game> minimax::Game for Adapter<G> {
    type S = G;
    type M = G::Move;

    fn generate_moves(game: &G, moves: &mut Vec<G::Move>) -> Option<Winner> {
        let winner = Self::get_winner(game);
        if winner.is_none() {
            G::hints().candidates(game, mover(game), moves);
            moves.sort_by_cached_key(|&mv| Reverse(G::hints().priority(game, mv)));
        }
        winner
    }

    fn apply(game: &mut G, mv: G::Move) -> Option<G> {
        let mut next = game.clone();
        next.apply(mv);
        Some(next)
    }

    fn get_winner(game: &G) -> Option<Winner> {
        game.outcome().map(|outcome| match outcome.winners().first() {
            None => Winner::Draw,
            Some(seat) if seat == mover(game) => Winner::PlayerToMove,
            Some(_) => Winner::PlayerJustMoved,
        })
    }

    fn zobrist_hash(game: &G) -> u64 {
        G::hints().search_key(game, 16)
    }

    /// The crate needs some move to fill its table of countermoves with. It never plays this one.
    fn null_move(game: &G) -> Option<G::Move> {
        game.legal_moves().pop()
    }

    fn table_index(mv: G::Move) -> u16 {
        (FxBuildHasher.hash_one(mv).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 50) as u16
    }

    fn max_table_index() -> u16 {
        (1 << 14) - 1
    }
}

impl<G: Game> Evaluator for Adapter<G> {
    type G = Self;

    fn evaluate(&self, game: &G) -> Evaluation {
        G::hints().evaluate(game, mover(game)).unwrap_or(0) as Evaluation
    }
}

/// It keeps its tables from move to move.
pub(crate) struct Minimax<G: Game> {
    search: IterativeSearch<Adapter<G>>,
    time: Duration,
}

impl<G: Game> Minimax<G> {
    pub(crate) fn new(time: Duration) -> Self {
        // Its history table would override the game's ordering, and makes it no stronger.
        let options = IterativeOptions::new().with_table_byte_size(4 << 20).with_countermoves();
        Self { search: IterativeSearch::new(Adapter(PhantomData), options), time }
    }
}

impl<G: Game> Peer for Minimax<G> {
    fn reply(&mut self, table: &Table) -> Result<Option<String>> {
        let game = table.game().downcast::<G>().context("minimax was set up for another game")?;
        self.search.set_timeout(self.time);
        // On a busy machine its time can run out before it has a move.
        let mv = self.search.choose_move(game).or_else(|| {
            self.search.set_max_depth(2);
            self.search.choose_move(game)
        });
        Ok(Some(game.move_text(mv.context("minimax found no move")?)))
    }
}
