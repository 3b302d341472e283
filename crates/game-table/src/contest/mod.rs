//! Matches, and what they share with the lab's studies: the seating, and how a game counts.

mod result;
mod runner;
mod schedule;
mod standings;

pub use result::GameResult;
pub use runner::{in_order, on_one_thread, play_out};
pub use schedule::{Fixture, Schedule};
pub use standings::{Lead, Standings};

use crate::{Computers, EngineError, Player, PlayerError, Table};
use game_core::Seat;
use game_registry::AnyGame;
use game_search::Stop;
use std::convert::Infallible;
use std::time::Duration;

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
    schedule: Schedule,
    /// How many games to play.
    pub games: u64,
    /// What the openings and the players derive their randomness from.
    pub seed: u64,
    /// How many random moves each game begins with, at least: the seats take turns to be the first to think.
    pub opening: usize,
    /// How many games to play at once.
    pub jobs: usize,
    /// The time that an engine or a program gets for each move.
    pub engine_time: Duration,
    /// Raising it ends a run at once. The games that are under way do not count.
    pub stop: Stop,
}

impl Contest {
    /// A contest of 100 games with no random opening, on as many cores as its players leave room for.
    ///
    /// # Errors
    /// Unless there is one computer for each seat or pair of partners, or at least one for a solitaire, and each can play
    /// the game.
    pub fn new(game: AnyGame, players: Vec<Player>) -> Result<Self, PlayerError> {
        let seats = game.side_count();
        let players: Vec<Player> =
            players.into_iter().map(|player| player.as_in(&game).with_model_pinned()).collect();
        let fill_it = (players.len() == seats || seats == 1) && !players.contains(&Player::Human);
        let schedule = Schedule::for_game(&players, &game).filter(|_| fill_it);
        let schedule = schedule.ok_or(match game.info().has_partners {
            true => PlayerError::NeedsSides(seats),
            false => PlayerError::NeedsComputers(seats),
        })?;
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
            schedule,
            games: 100,
            seed: 0,
            opening: 0,
            jobs,
            engine_time: Duration::from_secs(1),
            stop: Stop::new(),
        })
    }

    /// The players, named [as they play](Player::as_in).
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The number of games for someone who names none: 20, or the next that treats the players alike.
    pub fn usual_games(&self) -> u64 {
        Schedule::even_games(20, std::slice::from_ref(&self.schedule))
    }

    /// A warning if the number of games does not treat the players alike.
    pub fn warning(&self) -> Option<String> {
        self.schedule.warning(self.games)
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
        self.schedule.fixture(number).players[seat.index()]
    }

    /// How many tables the games take: in a solitaire, one for each player and game.
    pub fn tables(&self) -> u64 {
        self.schedule.tables(self.games)
    }

    /// Plays all the games. For each [table](Self::tables) in turn, `report` gets its number, the table and
    /// the standings.
    pub fn run(&self, report: impl FnMut(u64, &Table, &Standings) + Send) -> Standings {
        self.run_while(|begun| begun < self.tables(), report)
    }

    /// As [`Contest::run`], but for as long as `goes_on` says so of the number of tables begun.
    pub fn run_while(
        &self,
        goes_on: impl Fn(u64) -> bool + Sync,
        mut report: impl FnMut(u64, &Table, &Standings) + Send,
    ) -> Standings {
        let mut standings = Standings::new(self.players.len());
        let numbers = (0..).take_while(|&begun| !self.stop.is_raised() && goes_on(begun)).fuse();
        let play = |number| {
            let fixture = self.schedule.fixture(number);
            let table = fixture.table(&self.game, &self.players, self.seed, self.opening).ok()?;
            let mut computers =
                Computers::restricted(on_one_thread).with_engine_time(self.engine_time);
            let table = play_out(table, &mut computers, &self.stop)?;
            Some((number, fixture, table, computers.shortfalls().clone()))
        };
        let Ok(()) = in_order(numbers, self.jobs, play, |played| {
            if let Some((number, fixture, table, shortfalls)) = played {
                standings.add(&fixture, &GameResult::of(&table));
                for (seat, shortfall) in shortfalls {
                    standings.shortfalls[fixture.players[seat.index()]] = Some(shortfall);
                }
                report(number, &table, &standings);
            }
            Ok::<(), Infallible>(())
        });
        standings
    }
}
