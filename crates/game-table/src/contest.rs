use crate::{Action, Computers, EngineError, Player, PlayerError, Table};
use game_core::{Rng, Seat};
use game_registry::AnyGame;
use game_search::{Settings, Stop};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// A game that is still going after this many moves counts as drawn.
const LONGEST_GAME: usize = 10_000;

/// A match between computers: many games in parallel, with the players rotating through the seats.
///
/// Each round of rotations shares one random opening, so that it favours nobody. In a solitaire,
/// any number of players each play every game, on the same deals. Players
/// think on one thread unless their settings say otherwise.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contest {
    game: AnyGame,
    players: Vec<Player>,
    /// How many games to play.
    pub games: u64,
    /// What the openings and the players derive their randomness from.
    pub seed: u64,
    /// How many random moves each game begins with.
    pub opening: usize,
    /// How many games to play at once.
    pub jobs: usize,
    /// The time that an engine or a program gets for each move.
    pub engine_time: Duration,
    /// Raising it ends a run at once. The games that are under way do not count.
    pub stop: Stop,
}

/// The results of a [`Contest`] so far. Lists are in the order in which the players were given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standings {
    /// The games that each player has played.
    pub games: u64,
    /// The drawn games, the unfinished ones included. A lost solitaire is not one.
    pub draws: u64,
    /// The games that were stopped after 10,000 moves.
    pub unfinished: u64,
    /// Each player's wins.
    pub wins: Vec<u64>,
    /// Each player's forfeits.
    pub forfeits: Vec<u64>,
    /// In millionths, so that the sum does not depend on the order in which games end.
    scores: Vec<u64>,
    played: Vec<u64>,
    /// The sum of each player's points, and the number of games that ended with any.
    points: Vec<(i64, u64)>,
}

impl Contest {
    /// A contest of 100 games with no random opening, on as many cores as its players leave room for.
    ///
    /// # Errors
    /// Unless there is one computer for each seat, or at least one for a solitaire, and each can play
    /// the game.
    pub fn new(game: AnyGame, players: Vec<Player>) -> Result<Self, PlayerError> {
        let fill_it =
            players.len() == game.seats().len() || game.seats().len() == 1 && !players.is_empty();
        if !fill_it || players.contains(&Player::Human) {
            return Err(PlayerError::NeedsComputers(game.seats().len()));
        }
        players.iter().try_for_each(|player| player.check_fit(&game))?;
        players.iter().try_for_each(Player::check_can_run)?;
        let threads = |player: &Player| {
            if let Player::Computer(settings) = player { settings.threads() } else { None }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = cores / players.iter().filter_map(threads).max().unwrap_or(1);
        Ok(Self {
            game,
            players,
            games: 100,
            seed: 0,
            opening: 0,
            jobs,
            engine_time: Duration::from_secs(1),
            stop: Stop::new(),
        })
    }

    /// Sees that every player starts, as [`Computers::start_engines`] does. One that first fails in
    /// [`Contest::run`] forfeits every game.
    ///
    /// # Errors
    /// At the first that does not.
    pub fn check_players(&self) -> Result<(), EngineError> {
        // Every player can sit down, or there would be no contest.
        let tables =
            self.players.iter().map(|it| Table::seating(self.game.clone(), [it.clone()], 0));
        tables.flatten().try_for_each(|table| {
            Computers::new().with_engine_time(self.engine_time).start_engines(&table, &self.stop)
        })
    }

    /// Which player has `seat` in the game with this number.
    pub fn player_at(&self, number: u64, seat: Seat) -> usize {
        let count = self.players.len();
        (seat.index() + (number % count as u64) as usize) % count
    }

    /// How many tables the games take: in a solitaire, one for each player and game.
    pub fn tables(&self) -> u64 {
        self.games.saturating_mul((self.players.len() / self.game.seats().len()) as u64)
    }

    /// Plays all the games. As each [table](Self::tables) ends, `report` gets its number, the table and
    /// the standings.
    pub fn run(&self, report: impl FnMut(u64, &Table, &Standings) + Send) -> Standings {
        let zeros = vec![0; self.players.len()];
        let standings = Standings {
            games: 0,
            draws: 0,
            unfinished: 0,
            wins: zeros.clone(),
            forfeits: zeros.clone(),
            scores: zeros.clone(),
            played: zeros,
            points: vec![(0, 0); self.players.len()],
        };
        let (shared, next) = (Mutex::new((standings, report)), AtomicU64::new(0));
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for (number, table) in numbers
                .take_while(|&number| number < self.tables() && !self.stop.is_raised())
                .filter_map(|number| Some((number, self.play(number)?)))
            {
                let (standings, report) =
                    &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                standings.add(&table, |seat| self.player_at(number, seat));
                report(number, &table, standings);
            }
        };
        std::thread::scope(|scope| {
            (1..self.jobs).for_each(|_| drop(scope.spawn(work)));
            work();
        });
        shared.into_inner().unwrap_or_else(PoisonError::into_inner).0
    }

    fn play(&self, number: u64) -> Option<Table> {
        let (round, seats) = (number / self.players.len() as u64, self.game.seats().len());
        let mut rng = Rng::derive(self.seed, &[round]);
        let seated =
            (0..seats).map(|seat| self.players[self.player_at(number, Seat::new(seat))].clone());
        // Players that are alike would play the very same game in each rotation under one seed. In
        // a solitaire that is the point: the seed is the deal.
        let seed = Rng::derive(self.seed, &[if seats == 1 { round } else { number }, 0]).next_u64();
        let mut table = Table::seating(self.game.clone(), seated, seed).ok()?;
        table.open_randomly(self.opening, &mut rng);
        let one_thread =
            |settings: Settings| settings.with_threads(settings.threads().unwrap_or(1));
        Computers::restricted(one_thread).with_engine_time(self.engine_time).play_on(
            &mut table,
            LONGEST_GAME,
            &self.stop,
        );
        (!self.stop.is_raised()).then_some(table)
    }
}

impl Standings {
    /// A player's mean score, from 0 to 1. Draws are shared.
    pub fn score(&self, player: usize) -> f64 {
        self.scores
            .get(player)
            .map_or(0.0, |&sum| sum as f64 / 1e6 / self.played[player].max(1) as f64)
    }

    /// A player's mean points, in a game that has them.
    pub fn points(&self, player: usize) -> Option<f64> {
        self.points
            .get(player)
            .filter(|(_, games)| *games > 0)
            .map(|&(sum, games)| sum as f64 / games as f64)
    }

    /// The 95% interval of a player's [score](Self::score).
    pub fn interval(&self, player: usize) -> (f64, f64) {
        wilson_interval(self.score(player), self.games as f64)
    }

    fn add(&mut self, table: &Table, player_at: impl Fn(Seat) -> usize) {
        let (outcome, count) = (table.outcome(), table.players().len());
        self.unfinished += u64::from(outcome.is_none());
        self.draws += u64::from(outcome.map_or(count > 1, |outcome| outcome.is_draw(count)));
        for seat in (0..count).map(Seat::new) {
            let player = player_at(seat);
            self.played[player] += 1;
            self.scores[player] += (f64::from(table.score(seat)) * 1e6).round() as u64;
            self.wins[player] += u64::from(outcome.is_some_and(|it| it.winners().contains(seat)));
            if let Some(&points) = outcome.as_ref().and_then(|it| it.points()?.get(seat.index())) {
                let (sum, games) = &mut self.points[player];
                (*sum, *games) = (*sum + i64::from(points), *games + 1);
            }
        }
        self.games = self.played.iter().copied().min().unwrap_or(0);
        for event in table.events() {
            if let Action::Forfeit(seat, _) = event.action() {
                self.forfeits[player_at(*seat)] += 1;
            }
        }
    }
}

/// Wilson's 95% interval for a `share`, from 0 to 1, that was seen in this many independent trials.
/// For a mean of scores between 0 and 1 it errs on the wide side.
///
/// ```
/// let (low, high) = game_table::wilson_interval(0.5, 100.0);
/// assert_eq!(format!("{low:.3} {high:.3}"), "0.404 0.596");
/// ```
pub fn wilson_interval(share: f64, trials: f64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let pull = Z * Z;
    let centre = (share * trials + pull / 2.0) / (trials + pull);
    let reach = Z * (share * (1.0 - share) * trials + pull / 4.0).sqrt() / (trials + pull);
    ((centre - reach).max(0.0), (centre + reach).min(1.0))
}
