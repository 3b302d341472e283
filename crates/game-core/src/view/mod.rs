//! What a game shows, as data that any frontend can draw.

mod diagram;
mod drawing;
mod grid;
mod look;
mod place;
mod stroke;
mod token;
mod zone;

pub use diagram::{Diagram, Link, Point};
pub use drawing::{Glyph, Ink};
pub use grid::{Grid, Pattern, Total};
pub use look::{Look, Make, Surface};
pub use place::{Arrangement, Mark, Place};
pub use stroke::{Area, Stroke};
pub use token::{Shape, Token};
pub use zone::{Axes, Zone};

use crate::{DrawCounter, Game, Info, Outcome, Seat, SeatInfo, Seats, Turn, capitalize};
use serde::Serialize;

/// A draw is counted down over this many moves.
const COUNTED_DOWN: u32 = 20;

/// A position as data for any frontend to draw. `Display` draws it as plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// The seats in play, whose colours the tokens take.
    pub seats: Vec<SeatInfo>,
    /// Whose move it is, or how the game ended.
    pub status: String,
    /// The board, if the game has one.
    pub grid: Option<Grid>,
    /// Hands, piles, cups and the like, top to bottom.
    pub zones: Vec<Zone>,
    /// Where the grid's places really lie, if the board is one of points and lines. A frontend
    /// that can draws this in place of the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub diagram: Option<Diagram>,
    /// The lines that have been drawn on the board, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub strokes: Vec<Stroke>,
    /// What they enclose.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub areas: Vec<Area>,
    /// For each seat, its partner. Empty in a game without any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub partners: Vec<Seat>,
    /// The running score: each seat's points if the game ended now. Empty in a game without any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<i32>,
    /// The seats that are out of the game while it goes on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub out: Vec<Seat>,
    /// What the set is made of, as [`Info::look`](Info::look()) has it.
    pub look: Look,
    /// How many more moves without progress would draw the game, if that is few.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub draw_in: Option<u32>,
    /// Once the game has ended, the ids of the places that decided it. If there are none, frontends
    /// light up those of the last move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decisive: Vec<String>,
}

impl View {
    /// A view with the game's seats and a status line, and nothing to look at yet.
    pub fn of<G: Game>(game: &G) -> Self {
        Self::bare(game.info(), game.seat_count(), game.outcome().ok_or_else(|| game.turn()))
    }

    /// Not generic, so that it is compiled once for all games.
    #[inline(never)]
    fn bare(info: &Info, seat_count: usize, ending: Result<Outcome, Turn>) -> Self {
        let status = match ending {
            Ok(outcome) => outcome.sentence(info),
            Err(Turn::Chance) => "Chance decides.".to_owned(),
            Err(Turn::Seats(seats)) => format!("{} to move.", capitalize(&info.seat_names(seats))),
        };
        let partner = |seat| info.side_of(seat).without(seat).first();
        Self {
            seats: info.seats[..seat_count].to_vec(),
            strokes: Vec::new(),
            areas: Vec::new(),
            partners: Seats::first_n(seat_count).iter().filter_map(partner).collect(),
            status,
            grid: None,
            zones: Vec::new(),
            diagram: None,
            points: Vec::new(),
            out: Vec::new(),
            look: info.look,
            draw_in: None,
            decisive: Vec::new(),
        }
    }

    /// Replaces the status line.
    #[must_use]
    pub fn status(self, status: impl Into<String>) -> Self {
        Self { status: status.into(), ..self }
    }

    /// Sets the board. [`Board::grid`](crate::Board::grid) makes one.
    #[must_use]
    pub fn grid(self, grid: Grid) -> Self {
        Self { grid: Some(grid), ..self }
    }

    /// Sets a board of points and lines. `place` gives what is on each point, under the point's id.
    /// The places go into a grid with holes, which a frontend that draws no lines can show.
    #[must_use]
    pub fn diagram(self, diagram: Diagram, place: impl FnMut(&Point) -> Place) -> Self {
        Self { grid: Some(diagram.grid(place)), diagram: Some(diagram), ..self }
    }

    /// Replaces the status line by what `status` gives, unless the game is over.
    #[must_use]
    pub fn status_in_play<G: Game>(self, game: &G, status: impl FnOnce() -> String) -> Self {
        if game.outcome().is_none() { self.status(status()) } else { self }
    }

    /// Counts down to a draw once the counter is near its `limit`, in the status line too.
    #[must_use]
    pub fn counting_down<G: Game>(self, game: &G, counter: DrawCounter, limit: u32) -> Self {
        let near = counter.count_if_near(limit, COUNTED_DOWN.min(limit / 2));
        let Some(count) = near.filter(|_| game.outcome().is_none()) else { return self };
        let left = limit.saturating_sub(count);
        let moves =
            if left == 1 { "move without progress draws" } else { "moves without progress draw" };
        Self {
            status: format!("{} {left} more {moves}.", self.status),
            draw_in: Some(left),
            ..self
        }
    }

    /// Sets the places that decided the game.
    #[must_use]
    pub fn decided_by(self, places: impl IntoIterator<Item: ToString>) -> Self {
        Self { decisive: places.into_iter().map(|place| place.to_string()).collect(), ..self }
    }

    /// Sets the lines that have been drawn on the board.
    #[must_use]
    pub fn strokes(self, strokes: impl IntoIterator<Item = Stroke>) -> Self {
        Self { strokes: strokes.into_iter().collect(), ..self }
    }

    /// Sets the areas that they enclose.
    #[must_use]
    pub fn areas(self, areas: impl IntoIterator<Item = Area>) -> Self {
        Self { areas: areas.into_iter().collect(), ..self }
    }

    /// Sets the running score, in seat order.
    #[must_use]
    pub fn points(self, points: impl IntoIterator<Item = i32>) -> Self {
        Self { points: points.into_iter().collect(), ..self }
    }

    /// Sets the seats that are out of the game.
    #[must_use]
    pub fn out(self, seats: Seats) -> Self {
        Self { out: seats.iter().collect(), ..self }
    }

    /// Adds a zone below the others.
    #[must_use]
    pub fn zone(mut self, zone: Zone) -> Self {
        self.zones.push(zone);
        self
    }

    /// Every place: the grid's row by row, then the zones'.
    pub fn places(&self) -> impl Iterator<Item = &Place> {
        let spaces = self.grid.iter().flat_map(|grid| grid.rows.iter().flatten().flatten());
        spaces.chain(self.zones.iter().flat_map(|zone| &zone.places))
    }

    /// The place with this id.
    pub fn place(&self, id: &str) -> Option<&Place> {
        self.places().find(|place| place.id == id)
    }
}
