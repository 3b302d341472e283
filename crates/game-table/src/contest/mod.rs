//! Matches, and what they share with the lab's studies: the seating, and how a game counts.

mod identity;
mod journal;
mod remote;
mod report;
mod result;
mod runner;
mod schedule;
mod standings;

pub use identity::{check_models, code_id, model_digests};
pub use journal::{Journal, Run};
pub use result::GameResult;
pub use runner::{in_order, on_one_thread, play_out};
pub use schedule::{Fixture, Schedule};
pub use standings::{Lead, Standings};

use crate::evidence::{SequentialTest, fingerprint};
use crate::{Computers, EngineError, Player, PlayerError, SaveError, Table, write_under_free_name};
use game_core::Seat;
use game_registry::AnyGame;
use game_search::{Shortfall, Stop};
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

/// A match between computers: many games in parallel, with the players rotating through the seats.
///
/// Each round of rotations shares one random opening, so that it favours nobody. More players than
/// seats play a round robin, in which all the lineups of a round share it. In a solitaire,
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
    test: Option<SequentialTest>,
}

impl Contest {
    /// A contest of 100 games with no random opening, on as many cores as its players leave room for.
    ///
    /// # Errors
    /// Unless there is a computer for each seat or pair of partners, there are at most 16 except in a
    /// solitaire, and each can play the game.
    pub fn new(game: AnyGame, players: Vec<Player>) -> Result<Self, PlayerError> {
        let seats = game.side_count();
        let players: Vec<Player> =
            players.into_iter().map(|player| player.as_in(&game).with_model_pinned()).collect();
        let fill_it = players.len() >= seats && !players.contains(&Player::Human);
        let schedule = Schedule::for_game(&players, &game).filter(|_| fill_it);
        let is_round_robin = seats > 1 && players.len() > seats;
        let schedule = schedule.map(|it| if is_round_robin { it.in_round_robin() } else { it });
        let schedule = schedule.ok_or(match game.info().has_partners {
            _ if seats > 1 && players.len() > Schedule::MOST_PLAYERS => {
                PlayerError::TooManyForMatch
            }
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
            test: None,
        })
    }

    /// The players, named [as they play](Player::as_in).
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The position that its games start from.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Whether there are more players than seats, in a game for several.
    pub fn is_round_robin(&self) -> bool {
        (2..self.players.len()).contains(&self.game.side_count())
    }

    /// Makes it end as soon as a sequential test can tell whether the first player is stronger than
    /// the second by `margin` Elo points, or not stronger. [`games`](Self::games) is then the most.
    ///
    /// # Errors
    /// In a round robin, or with one player.
    pub fn until_sure(&mut self, margin: f64) -> Result<(), PlayerError> {
        if self.is_round_robin() || self.players.len() < 2 {
            return Err(PlayerError::UnfitForTest);
        }
        self.test = Some(SequentialTest::new(margin, self.game.side_count()));
        Ok(())
    }

    /// The number of games for someone who names none: 20, or the next that treats the players alike.
    /// In a round robin it is 20 for each player, and in every seating. A test may take 100,000.
    pub fn usual_games(&self) -> u64 {
        match self.test {
            Some(_) => self.schedule.games_for_all_seatings(100_000),
            None if self.is_round_robin() => self.schedule.games_for_all_seatings(
                20 * self.players.len() as u64 / self.game.side_count() as u64,
            ),
            None => Schedule::even_games(20, std::slice::from_ref(&self.schedule)),
        }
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
        self.run_from(self.standings_after([]), report)
    }

    /// As [`Contest::run`], but for as long as `goes_on` says so of the number of tables begun.
    pub fn run_while(
        &self,
        goes_on: impl Fn(u64) -> bool + Sync,
        report: impl FnMut(u64, &Table, &Standings) + Send,
    ) -> Standings {
        self.go_on(self.standings_after([]), goes_on, report)
    }

    /// As [`Contest::run`], for the tables that the standings lack.
    pub fn run_from(
        &self,
        standings: Standings,
        report: impl FnMut(u64, &Table, &Standings) + Send,
    ) -> Standings {
        if self.is_over(&standings) {
            standings
        } else {
            self.go_on(standings, |begun| begun < self.tables(), report)
        }
    }

    /// The standings after the first tables, which had these results.
    pub fn standings_after(&self, results: impl IntoIterator<Item = GameResult>) -> Standings {
        let mut standings = Standings::new(self.players.len());
        standings.test = self.test;
        results.into_iter().for_each(|result| self.count(&mut standings, &result));
        standings
    }

    /// Whether all its tables are counted, or its test is sure.
    pub fn is_over(&self, standings: &Standings) -> bool {
        standings.tables >= self.tables() || is_sure(standings)
    }

    fn count(&self, standings: &mut Standings, result: &GameResult) {
        standings.add_to_match(
            self.schedule.fixture(standings.tables),
            result,
            self.schedule.round_length(),
        );
    }

    /// `None` if it was stopped.
    fn play(&self, number: u64) -> Option<(Table, BTreeMap<Seat, Shortfall>)> {
        let table = self
            .schedule
            .fixture(number)
            .table(&self.game, &self.players, self.seed, self.opening)
            .ok()?;
        let mut computers = Computers::restricted(on_one_thread).with_engine_time(self.engine_time);
        Some((play_out(table, &mut computers, &self.stop)?, computers.shortfalls().clone()))
    }

    fn go_on(
        &self,
        mut standings: Standings,
        goes_on: impl Fn(u64) -> bool + Sync,
        mut report: impl FnMut(u64, &Table, &Standings) + Send,
    ) -> Standings {
        let numbers = (standings.tables..)
            .take_while(|&begun| !self.stop.is_raised() && goes_on(begun))
            .fuse();
        // No game counts after one that was stopped, so that a later run can go on from there.
        let _ended_early: Result<(), ()> = in_order(
            numbers,
            self.jobs,
            |number| self.play(number),
            |played| {
                let ((table, shortfalls), number) = (played.ok_or(())?, standings.tables);
                self.count(&mut standings, &GameResult::of(&table));
                for (seat, shortfall) in shortfalls {
                    standings.shortfalls[self.player_at(number, seat)] = Some(shortfall);
                }
                report(number, &table, &standings);
                if is_sure(&standings) { Err(()) } else { Ok(()) }
            },
        );
        standings
    }

    /// Saves a table's record in a folder, as `GAME-0001.txt` or under the next free name.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn save_record(&self, folder: &Path, number: u64, table: &Table) -> Result<(), SaveError> {
        let stem = format!("{}-{:04}", self.game.info().name, number + 1);
        write_under_free_name(folder, &stem, "txt", table.record().as_bytes()).map(drop)
    }

    /// Tells it from a match that was asked for otherwise, but for the seed. `more` is added to that.
    #[doc(hidden)]
    pub fn request_id(&self, more: &str) -> u64 {
        let Self { game, games, opening, engine_time, test, .. } = self;
        let numbers = format!(
            "{games} {opening} {} {:?}",
            engine_time.as_nanos(),
            test.map(|it| it.result().margin)
        );
        let options = game.options().into_iter().map(|(name, value)| format!("{name}={value}"));
        let head = [game.info().name.to_owned(), game.position_text(), numbers, more.to_owned()];
        fingerprint(
            head.into_iter().chain(self.players.iter().map(Player::to_string)).chain(options),
        )
    }
}

fn is_sure(standings: &Standings) -> bool {
    standings.test().is_some_and(|test| test.stronger.is_some())
}
