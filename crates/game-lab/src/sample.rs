use crate::lead::changes_of_lead;
use game_core::{Rng, Seat, Seats, Viewer};
use game_registry::AnyGame;
use game_table::{Action, GameResult, LineKind, Table};
use serde::{Deserialize, Serialize};

/// The ending of a game that was stopped.
pub(crate) const UNFINISHED: &str = "unfinished";

/// What one game showed. Seats are given by their indices.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub(crate) result: GameResult,
    pub(crate) moves: usize,
    pub(crate) ending: String,
    pub(crate) first_mover: Option<usize>,
    /// The mean number of legal moves, over the moves of awaited seats.
    pub(crate) choices: f64,
    pub(crate) changes_of_lead: u32,
    /// Who broke each promise that was broken.
    pub(crate) betrayers: Vec<usize>,
    /// Dropped unless the report may show it.
    pub(crate) record: Option<String>,
}

impl Sample {
    /// Only how the game ended.
    pub(crate) fn result_of(table: &Table) -> Self {
        Self {
            result: GameResult::of(table),
            moves: table.ply(),
            ending: table.outcome().map_or(UNFINISHED, |outcome| outcome.reason().code).to_owned(),
            ..Self::default()
        }
    }

    /// Everything that the lab measures.
    pub(crate) fn of(table: &Table) -> Self {
        let mut positions = vec![table.start().clone()];
        let (mut first_mover, mut decisions, mut choices) = (None, 0, 0);
        for (mv, actor) in
            table.events().iter().filter_map(|event| Some((event.as_move()?, event.actor())))
        {
            let mut game = positions[positions.len() - 1].clone();
            if let Some(seat) = actor.seat().filter(|&seat| game.awaited().contains(seat)) {
                first_mover.get_or_insert(seat.index());
                decisions += 1;
                choices += count_moves(&game, seat);
            }
            positions.extend(game.play(mv).ok().map(|()| game));
        }
        Self {
            first_mover,
            choices: choices as f64 / f64::from(decisions.max(1)),
            changes_of_lead: match table.players().len() {
                1 => 0,
                _ => changes_of_lead(&positions, table.outcome(), &mut Rng::new(table.seed())),
            },
            betrayers: betrayers(table),
            record: Some(table.record()),
            ..Self::result_of(table)
        }
    }
}

/// What a bot does in a seat that was given up is not the player's doing.
fn betrayers(table: &Table) -> Vec<usize> {
    let (mut betrayers, mut given_up) = (Vec::new(), Seats::NONE);
    for event in table.events() {
        if let Action::Resign(seat) | Action::Forfeit(seat, _) = event.action() {
            given_up = given_up.with(*seat);
        }
        let lines = event.lines(Viewer::Spectator).iter();
        let seats =
            lines.filter(|line| line.kind == LineKind::Betrayal).filter_map(|line| line.seat);
        betrayers.extend(seats.filter(|&seat| !given_up.contains(seat)).map(Seat::index));
    }
    betrayers
}

fn count_moves(game: &AnyGame, seat: Seat) -> u64 {
    // Counting is far quicker than boxing each move, but counts every seat's.
    if game.active_seats().len() == 1 {
        game.perft(1)
    } else {
        game.legal_moves_of(seat).len() as u64
    }
}
