//! A game's first moves: the deal, and the random ones that make games between the same players differ.

use crate::Table;
use game_core::{Actor, Rng, Seat, Turn, Viewer};
use game_registry::AnyGame;

const USUAL_PLIES: usize = 4;
/// An opening should be no more than one part in so many of a game.
const PARTS: usize = 3;
/// A turn may take several moves, so an opening may go on by this many for each seat.
const LONGEST_TURN: usize = 4;
const SAMPLES: u64 = 15;

/// The random moves that games from one start begin with.
#[derive(Clone, Copy, Debug)]
pub struct Opening<'g> {
    start: &'g AnyGame,
    is_given: bool,
}

impl<'g> Opening<'g> {
    /// `is_given` says that someone chose this position, and so wants it played as it is.
    pub fn new(start: &'g AnyGame, is_given: bool) -> Self {
        Self { start, is_given }
    }

    /// How many suit it: four, or a third of a short game, or none if chance moves first or the
    /// position is given.
    pub fn suitable_plies(self) -> usize {
        if self.needs_none() { 0 } else { typical_length(self.start, USUAL_PLIES * PARTS) / PARTS }
    }

    /// A warning if the game is so short that it gets less than the usual opening, or that one of
    /// this many `plies` may decide it.
    pub fn warning(self, plies: usize) -> Option<String> {
        let length = typical_length(self.start, plies.max(USUAL_PLIES) * PARTS);
        let short = format!(
            "a random game lasts only about {length} move{}",
            if length == 1 { "" } else { "s" }
        );
        if plies > length / PARTS {
            Some(format!("{short}, so an opening of {plies} may decide it before the players do"))
        } else if plies < USUAL_PLIES && plies == length / PARTS && !self.needs_none() {
            Some(format!(
                "{short}, so the opening is cut to {plies}, and games may repeat each other"
            ))
        } else {
            None
        }
    }

    fn needs_none(self) -> bool {
        self.is_given || self.start.waiting_for() == Some(Turn::Chance)
    }
}

/// Makes `plies` random moves, and then as many more as bring the turn to `first_to_think`. That
/// seat gains, since it alone can answer the last blunder at once.
pub(crate) fn open_for(first_to_think: Seat, table: &mut Table, plies: usize, rng: &mut Rng) {
    table.open_randomly(plies, rng);
    let seats = table.players().len();
    if plies == 0 || seats == 1 {
        return;
    }
    let mut longer = table.clone();
    for _ in 0..LONGEST_TURN * seats {
        if longer.waiting_for().map(Turn::first) == Some(Actor::Seat(first_to_think)) {
            *table = longer;
            return;
        }
        longer.open_randomly(1, rng);
    }
}

/// The median number of moves in a random game, counted up to `most`.
fn typical_length(game: &AnyGame, most: usize) -> usize {
    let length = |sample| {
        let (mut game, mut rng) = (game.clone(), Rng::new(sample));
        (0..most)
            .take_while(|_| game.random_next(&mut rng).is_some_and(|mv| game.play(&mv).is_ok()))
            .count()
    };
    let mut lengths: Vec<usize> = (0..SAMPLES).map(length).collect();
    lengths.sort_unstable();
    lengths[lengths.len() / 2]
}

/// Whether nothing lies on the board, or without one in any place.
fn is_bare(game: &AnyGame) -> bool {
    let view = game.view(Viewer::Spectator);
    let spaces =
        view.grid.as_ref().map_or(usize::MAX, |it| it.rows.iter().flatten().flatten().count());
    view.strokes.is_empty() && view.places().take(spaces).all(|place| place.tokens.is_empty())
}

/// The game as a picture should show it: after a sample deal, and if its board begins bare, after a
/// few random moves too.
pub fn dealt(game: &AnyGame) -> AnyGame {
    const LONGEST_DEAL: usize = 1000;
    const TRIES: usize = 5;
    const MOVES_ON_A_BARE_BOARD: usize = 24;
    let (mut game, mut rng) = (game.clone(), Rng::new(0));
    let mut play_while = |game: &mut AnyGame, most: usize, goes_on: fn(&AnyGame) -> bool| {
        for _ in 0..most {
            let mut next = game.clone();
            let mv = goes_on(game).then(|| next.random_next(&mut rng)).flatten();
            if mv.is_none_or(|mv| next.play(&mv).is_err()) || next.outcome().is_some() {
                return;
            }
            *game = next;
        }
    };
    play_while(&mut game, LONGEST_DEAL, |game| game.waiting_for() == Some(Turn::Chance));
    let dealt_start = game.clone();
    // Random play may get nowhere, as by asking only about empty cells.
    for _ in 0..TRIES {
        if is_bare(&game) {
            game = dealt_start.clone();
            play_while(&mut game, MOVES_ON_A_BARE_BOARD, |_| true);
        }
    }
    game
}
