use crate::lead::changes_of_lead;
use game_core::{Outcome, Rng, Seat, Seats, Standing};
use game_registry::AnyGame;
use game_table::{Action, Event, Table};
use serde::{Deserialize, Serialize};

/// The ending of a game that was stopped.
pub(crate) const UNFINISHED: &str = "unfinished";

/// What one game showed. Seats are given by their indices.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sample {
    /// A hash of the moves.
    pub(crate) fingerprint: u64,
    pub(crate) moves: usize,
    pub(crate) ending: String,
    pub(crate) winners: Vec<usize>,
    pub(crate) is_draw: bool,
    pub(crate) scores: Vec<f32>,
    /// Empty in a game without any.
    pub(crate) points: Vec<i32>,
    pub(crate) first_mover: Option<usize>,
    /// The mean number of legal moves, over the moves of awaited seats.
    pub(crate) choices: f64,
    pub(crate) changes_of_lead: u32,
    /// Who broke each promise that was broken.
    pub(crate) betrayers: Vec<usize>,
    /// Each seat whose player forfeited, and the cause.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) forfeits: Vec<(usize, String)>,
    /// Dropped unless the report may show it.
    pub(crate) record: Option<String>,
}

impl Sample {
    /// Only how the game ended.
    pub(crate) fn result_of(table: &Table) -> Self {
        // Games from other machines are compared by this, so it may not depend on their compilers.
        let moves = table.events().iter().filter_map(Event::move_text);
        let bytes = moves.flat_map(|text| text.bytes().chain([0]));
        let fingerprint = bytes.fold(0, |hash, byte| Rng::new(hash ^ u64::from(byte)).next_u64());
        let (outcome, seats) = (table.outcome(), table.players().len());
        Self {
            fingerprint,
            moves: table.ply(),
            ending: outcome.map_or(UNFINISHED, |outcome| outcome.reason().code).to_owned(),
            winners: outcome.iter().flat_map(|end| end.winners().iter()).map(Seat::index).collect(),
            is_draw: outcome.is_some_and(|outcome| outcome.is_draw(seats)),
            scores: Seats::first_n(seats).iter().map(|seat| table.score(seat)).collect(),
            points: outcome.as_ref().and_then(Outcome::points).unwrap_or_default().to_vec(),
            forfeits: table.events().iter().filter_map(forfeit).collect(),
            ..Self::default()
        }
    }

    /// Everything that the lab measures.
    pub(crate) fn of(table: &Table, rng: &mut Rng) -> Self {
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
        let broken =
            table.ledger().pledges().iter().filter(|pledge| pledge.standing == Standing::Broken);
        Self {
            first_mover,
            choices: choices as f64 / f64::from(decisions.max(1)),
            changes_of_lead: match table.players().len() {
                1 => 0,
                _ => changes_of_lead(&positions, table.outcome(), rng),
            },
            betrayers: broken.map(|pledge| pledge.promise.by.index()).collect(),
            record: Some(table.record()),
            ..Self::result_of(table)
        }
    }
}

fn forfeit(event: &Event) -> Option<(usize, String)> {
    match event.action() {
        Action::Forfeit(seat, cause) => Some((seat.index(), cause.clone())),
        _ => None,
    }
}

fn count_moves(game: &AnyGame, seat: Seat) -> u64 {
    // Counting is far quicker than boxing each move, but counts every seat's.
    if game.active_seats().len() == 1 {
        game.perft(1)
    } else {
        game.legal_moves_of(seat).len() as u64
    }
}
