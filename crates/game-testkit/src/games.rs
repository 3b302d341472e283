//! The games along which positions are inspected: random ones, the bot's, and the author's records.

use crate::Failure;
use crate::failure::{ensure, run_law};
use crate::laws;
use crate::position::Position;
use game_core::Rng;
use game_registry::{AnyMove, GameKind};
use game_search::{Bot, Settings, Stop};
use game_table::Table;

pub(crate) const LONGEST_GAME: usize = 20_000;
/// Where a game need not end, or random play has not ended it, this much of it is enough.
pub(crate) const ENDLESS_GAME: usize = 1_000;
/// The bot is there to make sensible moves, and not good ones. In a plain first draft each of its
/// simulations is slow.
const BOT_NODES: u64 = 100;
const BOT_SIMULATIONS: u64 = 6;

/// A game so far.
#[derive(Clone)]
pub(crate) struct Played {
    /// Positions, each with the move that was made in it.
    pub(crate) path: Vec<(Position, AnyMove)>,
    pub(crate) last: Position,
}

impl Played {
    pub(crate) fn from(start: Position) -> Self {
        Self { path: Vec::new(), last: start }
    }

    pub(crate) fn of_record(kind: &GameKind, record: &str) -> Result<Self, String> {
        let table = Table::from_record(record).map_err(|error| error.to_string())?;
        let name = table.game().info().name;
        ensure!(name == kind.info().name, "it is a record of {name}");
        let mut played = Self::from(Position(table.start().clone()));
        table
            .events()
            .iter()
            .filter_map(|event| event.as_move())
            .for_each(|mv| played.push(mv.clone()));
        Ok(played)
    }

    fn push(&mut self, mv: AnyMove) {
        // It is on the path first, so that the record of a panic has it.
        self.path.push((self.last.clone(), mv.clone()));
        self.last = self.last.after(&mv);
    }

    /// The position after so many moves.
    pub(crate) fn at(&self, ply: usize) -> &Position {
        self.path.get(ply).map_or(&self.last, |(game, _)| game)
    }

    /// The game as it was after so many moves.
    pub(crate) fn up_to(&self, ply: usize) -> Self {
        Self { path: self.path[..ply].to_vec(), last: self.at(ply).clone() }
    }

    /// Gives a failure the record that leads to this position.
    pub(crate) fn blame(&self, failure: Failure, ply: usize) -> Failure {
        failure.after(self.at(0), &self.path[..ply])
    }

    /// Goes on with random moves until the end, or until it has `limit` moves.
    pub(crate) fn play_randomly(&mut self, limit: usize, rng: &mut Rng) -> Result<(), Failure> {
        self.play_on(limit, "turn", &mut |game| random_move(game, rng))
    }

    /// The same with the bot in every seat.
    pub(crate) fn play_sensibly(&mut self, limit: usize, rng: &mut Rng) -> Result<(), Failure> {
        let bot =
            Bot::new(Settings::default().with_nodes(BOT_NODES).with_simulations(BOT_SIMULATIONS));
        self.play_on(limit, "search-hints", &mut |game| match game.awaited().first() {
            Some(seat) => bot.choose(&game.0, seat, rng, &Stop::new()).map(|choice| choice.mv),
            None => game.0.random_next(rng),
        })
    }

    /// A panic while a move is chosen breaks the `law`.
    fn play_on(
        &mut self,
        limit: usize,
        law: &'static str,
        choose: &mut dyn FnMut(&Position) -> Option<AnyMove>,
    ) -> Result<(), Failure> {
        let mut play = || {
            while self.path.len() < limit {
                let Some(mv) = run_law(law, || Ok(choose(&self.last)))? else { break };
                if run_law("accepted", || Ok(self.last.check_move(&mv)))?.is_err() {
                    let (game, tried) = (&self.last, std::slice::from_ref(&mv));
                    run_law("accepted", || laws::accepted(game, tried, &game.legal_moves()))?;
                    let law = if law == "turn" { "random-move" } else { law };
                    run_law(law, || Err(format!("it gave {mv:?}, which is illegal")))?;
                }
                run_law("accepted", || {
                    self.push(mv);
                    Ok(())
                })?;
            }
            run_law("turn", || laws::turn(&self.last))?;
            run_law("random-move", || match self.last.outcome() {
                None if self.path.len() < limit => {
                    Err("it gave no move, though there is one".into())
                }
                _ => Ok(()),
            })
        };
        play().map_err(|failure| self.blame(failure, self.path.len()))
    }
}

/// Now and then a seat moves out of turn, or one of several awaited seats goes first.
fn random_move(game: &Position, rng: &mut Rng) -> Option<AnyMove> {
    let seats = game.active_seats();
    let eager =
        seats.iter().nth(rng.below(seats.len())).filter(|_| seats.len() > 1 && rng.below(6) == 0);
    let mut moves = eager.map(|seat| game.legal_moves_of(seat)).unwrap_or_default();
    match moves.len() {
        0 => game.0.random_next(rng),
        count => Some(moves.swap_remove(rng.below(count))),
    }
}
