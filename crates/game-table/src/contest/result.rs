use crate::evidence::fingerprint;
use crate::{Action, Event, Table};
use game_core::{Outcome, Seat, Seats};
use serde::{Deserialize, Serialize};

/// How a game counts. A seat that was given up has lost, with its partner, whatever the bot that took it went on to do.
/// Seats are given by their indices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// The same for games with the same moves.
    pub fingerprint: u64,
    /// Whether it was stopped before its end.
    pub is_unfinished: bool,
    /// Whether it ended in a draw.
    pub is_draw: bool,
    /// The seats that won.
    pub winners: Vec<usize>,
    /// Each seat's score, from 0 to 1.
    pub scores: Vec<f32>,
    /// Each seat's points, or none. A seat that was given up gets the fewest that any had.
    pub points: Vec<i32>,
    /// The seats that resigned.
    pub resignations: Vec<usize>,
    /// The seats that forfeited, and why.
    pub forfeits: Vec<(usize, String)>,
}

impl GameResult {
    /// The result of a table as it stands.
    pub fn of(table: &Table) -> Self {
        let (mut resignations, mut forfeits, mut given_up) = (Vec::new(), Vec::new(), Seats::NONE);
        for event in table.events() {
            match *event.action() {
                Action::Resign(seat) => {
                    resignations.push(seat.index());
                    given_up = given_up | table.game().info().side_of(seat);
                }
                Action::Forfeit(seat, ref cause) => {
                    forfeits.push((seat.index(), cause.clone()));
                    given_up = given_up | table.game().info().side_of(seat);
                }
                _ => {}
            }
        }
        let (outcome, seats) = (table.outcome(), Seats::first_n(table.players().len()));
        let mut points = outcome.as_ref().and_then(Outcome::points).unwrap_or_default().to_vec();
        if let Some(fewest) = points.iter().copied().min() {
            let lost = seats.iter().zip(&mut points).filter(|(seat, _)| given_up.contains(*seat));
            lost.for_each(|(_, points)| *points = fewest);
        }
        let score = |seat| if given_up.contains(seat) { 0.0 } else { table.score(seat) };
        let winners = outcome.map_or(Seats::NONE, |outcome| outcome.winners()) - given_up;
        let quitters = given_up.iter().map(|seat| table.game().seat_name(seat));
        Self {
            fingerprint: fingerprint(
                table.events().iter().filter_map(Event::move_text).chain(quitters),
            ),
            is_unfinished: outcome.is_none(),
            is_draw: outcome.is_some_and(|outcome| outcome.is_draw(seats.len())),
            winners: winners.iter().map(Seat::index).collect(),
            scores: seats.iter().map(score).collect(),
            points,
            resignations,
            forfeits,
        }
    }
}
