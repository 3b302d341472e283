use crate::{Game, GameExt, Seat, SeatInfo, Turn, capitalize};
use serde::Serialize;

/// A position as data for any frontend to draw. `Display` draws it as plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
}

impl View {
    /// A view with the game's seats and a status line, and nothing to look at yet.
    pub fn of<G: Game>(game: &G) -> Self {
        let status = match game.outcome() {
            Some(outcome) => outcome.sentence(&G::INFO),
            None => match game.turn() {
                Turn::Chance => "Chance decides.".to_owned(),
                Turn::Seats(seats) => {
                    format!("{} to move.", capitalize(&G::INFO.seat_names(seats)))
                }
            },
        };
        Self { seats: game.seats().to_vec(), status, grid: None, zones: Vec::new() }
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

/// A rectangular board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grid {
    /// The columns' labels, from the left.
    pub files: Vec<String>,
    /// The rows' labels, from the top.
    pub ranks: Vec<String>,
    /// The spaces, top row first. `None` is a hole in the board.
    pub rows: Vec<Vec<Option<Place>>>,
}

/// A titled row of places, which wraps when it is long. Zones with equally many places line up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Zone {
    /// A short heading, such as "Piles".
    pub title: String,
    /// Whose it is, if anyone's.
    pub owner: Option<Seat>,
    /// Its places, from the left.
    pub places: Vec<Place>,
}

impl Zone {
    /// A zone that nobody owns.
    pub fn new(title: impl Into<String>, places: impl IntoIterator<Item = Place>) -> Self {
        Self { title: title.into(), owner: None, places: places.into_iter().collect() }
    }

    /// Sets the owner.
    #[must_use]
    pub fn owned_by(self, owner: Seat) -> Self {
        Self { owner: Some(owner), ..self }
    }
}

/// Somewhere that tokens can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// What picks and transfers call it: unique in the view, with no white space.
    pub id: String,
    /// A short caption, shown in zones. It may be empty.
    pub label: String,
    /// What is there, bottom first.
    pub tokens: Vec<Token>,
    /// How the tokens lie.
    pub arrangement: Arrangement,
}

impl Place {
    /// A stack whose caption is its id.
    pub fn new(id: impl ToString, tokens: impl IntoIterator<Item = Token>) -> Self {
        let id = id.to_string();
        Self {
            label: id.clone(),
            id,
            tokens: tokens.into_iter().collect(),
            arrangement: Arrangement::Stack,
        }
    }

    /// Sets the caption.
    #[must_use]
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Sets how the tokens lie.
    #[must_use]
    pub fn arranged(self, arrangement: Arrangement) -> Self {
        Self { arrangement, ..self }
    }
}

/// How the tokens of a place lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Arrangement {
    /// On top of each other: the order matters, and the last is on top.
    Stack,
    /// Side by side: each must be seen, and the order means nothing.
    Spread,
    /// All alike: only their number matters.
    Heap,
}

/// A piece, card, chip or bean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Token {
    /// One or two characters that tell it from every other kind of token without colour.
    pub label: String,
    /// What to draw.
    pub shape: Shape,
    /// Whose colour it has, if anyone's.
    pub owner: Option<Seat>,
    /// A sign for a card's face, such as its suit. Where it is drawn, it stands for all of the
    /// label but the first character.
    pub emblem: Option<char>,
}

impl Token {
    /// A token that nobody owns.
    pub fn new(label: impl ToString, shape: Shape) -> Self {
        Self { label: label.to_string(), shape, owner: None, emblem: None }
    }

    /// Sets the owner.
    #[must_use]
    pub fn owned_by(self, owner: Seat) -> Self {
        Self { owner: Some(owner), ..self }
    }

    /// Sets the emblem.
    #[must_use]
    pub fn with_emblem(self, emblem: char) -> Self {
        Self { emblem: Some(emblem), ..self }
    }
}

/// What a token looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A plain round piece.
    Disc,
    /// A piece that matters more than the rest, such as a king or a touchstone.
    Gem,
    /// A poker chip.
    Chip,
    /// A card, face up.
    Card,
    /// A card, face down.
    CardBack,
    /// A bean or seed.
    Bean,
}
