//! A match whose games are played elsewhere. A *plan* goes out and *batches* of records come back,
//! both as text, between programs of one version. Not part of the public interface.

use super::identity::{check_models, model_digests};
use super::{Contest, Standings};
use crate::{Player, PlayerError, Table};
use game_registry::AnyGame;
use serde::{Deserialize, Serialize};
use std::error::Error;
use std::ops::Range;
use std::time::Duration;

/// It tells a match's plan from a study's.
const MARK: &str = "match ";

type Failure = Box<dyn Error + Send + Sync>;

#[derive(Serialize, Deserialize)]
struct Plan {
    game: AnyGame,
    players: Vec<String>,
    model_digests: Vec<Option<u64>>,
    opening: usize,
    seed: u64,
    engine_time: Duration,
}

#[doc(hidden)]
impl Contest {
    /// All that decides its games.
    pub fn plan(&self) -> String {
        let Self { game, players, opening, seed, engine_time, .. } = self.clone();
        let (model_digests, players) =
            (model_digests(&players), players.iter().map(Player::to_string).collect());
        let plan = Plan { game, players, model_digests, opening, seed, engine_time };
        // Strings, numbers and lists of them always serialise.
        MARK.to_owned() + &serde_json::to_string(&plan).unwrap_or_default()
    }

    pub fn is_plan(text: &str) -> bool {
        text.starts_with(MARK)
    }

    /// `read_player` is given each player's index and text.
    pub fn from_plan(
        text: &str,
        mut read_player: impl FnMut(usize, &str) -> Result<Player, PlayerError>,
    ) -> Result<Self, Failure> {
        let Plan { game, players, model_digests, opening, seed, engine_time } =
            serde_json::from_str(text.trim_start_matches(MARK))?;
        let players = players.iter().enumerate().map(|(index, text)| read_player(index, text));
        let contest = Self::new(game, players.collect::<Result<_, _>>()?)?;
        check_models(&contest.players, &model_digests)?;
        Ok(Self { opening, seed, engine_time, ..contest })
    }

    /// Plays these tables, one after the other.
    pub fn play_batch(&self, tables: Range<u64>) -> Result<String, Failure> {
        let first = tables.start;
        let records: Option<Vec<String>> =
            tables.map(|number| Some(self.play(number)?.0.record())).collect();
        Ok(serde_json::to_string(&(first, records.ok_or("the match was stopped")?))?)
    }

    /// Counts a batch, or as much of it as the match still needs. `report` is as for [`Contest::run`].
    pub fn count_batch(
        &self,
        standings: &mut Standings,
        batch: &str,
        mut report: impl FnMut(u64, &Table, &Standings),
    ) -> Result<(), Failure> {
        let (first, records): (u64, Vec<String>) = serde_json::from_str(batch)?;
        if first != standings.tables {
            return Err("a worker sent games that were not asked of it".into());
        }
        for (number, record) in (first..).zip(records) {
            if self.is_over(standings) {
                break;
            }
            let table = Table::from_record(record)?;
            self.count(standings, &super::GameResult::of(&table));
            report(number, &table, standings);
        }
        Ok(())
    }
}
