//! How fast a game runs.

use crate::mcts::LONGEST_PLAYOUT;
use crate::settings::Method;
use crate::{Bot, Settings, Shortfall, Stop};
use game_core::{Rng, Turn};
use game_registry::{AnyGame, Slot};
use std::time::Duration;
use web_time::Instant;

/// A game's speed on one thread.
#[derive(Clone, Copy, Debug)]
pub struct Speed {
    /// Uniformly random games a second. One that is not over after 2,000 plies counts as a game.
    pub playouts_per_second: f64,
    /// The plies of those games.
    pub plies_per_second: f64,
    /// Simulations of plain `mcts` a second.
    pub simulations_per_second: f64,
}

impl Speed {
    /// Measures from this position, for about half of `time` each way. `None` if the game is over.
    pub fn measure(game: &AnyGame, time: Duration, rng: &mut Rng) -> Option<Self> {
        game.waiting_for()?;
        let (mut playouts, mut plies, mut workspace) = (0u64, 0, game.workspace());
        let started = Instant::now();
        // The clock is read once in a batch, because the shortest games take less time than that.
        while playouts == 0 || !playouts.is_multiple_of(8) || started.elapsed() < time / 2 {
            let at = workspace.copy(Slot::ROOT);
            plies += u64::from(workspace.playout(at, LONGEST_PLAYOUT, rng));
            playouts += 1;
        }
        let seconds = started.elapsed().as_secs_f64();
        Some(Self {
            playouts_per_second: playouts as f64 / seconds,
            plies_per_second: plies as f64 / seconds,
            simulations_per_second: simulations_per_second(game, time / 2, rng),
        })
    }
}

impl Bot {
    /// Thinks about the first choice from this position on, and gives its [shortfall](Self::shortfall).
    pub fn try_out(&self, game: &AnyGame, rng: &mut Rng) -> Option<Shortfall> {
        let game = first_choice(game, rng);
        self.choose(&game, game.awaited().first()?, rng, &Stop::new());
        self.shortfall()
    }
}

fn first_choice(game: &AnyGame, rng: &mut Rng) -> AnyGame {
    let mut workspace = game.workspace();
    for _ in 0..LONGEST_PLAYOUT {
        match workspace.status(Slot::ROOT).turn {
            Some(Turn::Chance) => workspace.playout(Slot::ROOT, 1, rng),
            _ => break,
        };
    }
    workspace.position(Slot::ROOT).to_game()
}

fn simulations_per_second(game: &AnyGame, time: Duration, rng: &mut Rng) -> f64 {
    let game = first_choice(game, rng);
    let settings = Settings { method: Method::Mcts, ..Settings::default() };
    let bot = Bot::new(settings.with_time(time).with_threads(1));
    let started = Instant::now();
    let seat = game.awaited().first();
    let choice = seat.and_then(|seat| bot.choose(&game, seat, rng, &Stop::new()));
    choice.map_or(0.0, |choice| choice.nodes as f64 / started.elapsed().as_secs_f64())
}
