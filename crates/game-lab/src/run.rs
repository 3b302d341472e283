//! Playing a study's games.

use crate::count::Count;
use crate::in_order::in_order;
use crate::rotation::{player_at, stronger_seat};
use crate::sample::Sample;
use crate::schedule::Schedule;
use crate::{Journal, LabError, Report, Study};
use game_core::Rng;
use game_search::Settings;
use game_table::{Computers, Table};

/// A game that is still going after this many moves is counted as unfinished.
const LONGEST_GAME: usize = 10_000;
const MOST_JOBS: usize = 256;

impl Study {
    /// Plays the games that the journal lacks, and calls `progress` with the number done after
    /// each. With players that are limited by nodes, the report depends on nothing but the study.
    ///
    /// # Errors
    /// As [`Study::check`], or if the journal is another study's or cannot be written, or if
    /// the study is stopped.
    pub fn run(
        &self,
        journal: Option<&mut Journal>,
        progress: impl FnMut(u64),
    ) -> Result<Report, LabError> {
        self.check()?;
        let mut count = Count::resume(self, journal, progress)?;
        let schedule = Schedule::of(self);
        let play = |index| self.play(&schedule, index);
        in_order(count.games_left(), self.jobs.clamp(1, MOST_JOBS), play, |sample| {
            count.add(sample?)
        })?;
        Ok(count.report())
    }

    /// Plays the game with this index in the schedule.
    pub(crate) fn play(&self, schedule: &Schedule, index: u64) -> Result<Sample, LabError> {
        let task = schedule.task(index);
        let game = &schedule.readings[task.reading];
        let seats = game.seats().len();
        let stronger = self.stronger_player().filter(|_| task.measures_skill);
        let player = |seat| match &stronger {
            Some(stronger) if seat == stronger_seat(task.number, seats) => stronger.clone(),
            Some(_) => self.players[0].clone(),
            None => self.players[player_at(task.number, seat, self.players.len())].clone(),
        };
        // In a solitaire, the stronger player gets the same deals as the others.
        let series = u64::MAX - u64::from(task.measures_skill && seats > 1);
        let deal = task.number / if task.measures_skill { 1 } else { self.players_per_deal() };
        let mut rng = Rng::derive(self.seed, &[series, deal]);
        let mut table = Table::seating(game.clone(), (0..seats).map(player), rng.next_u64())?;
        table.open_randomly(self.opening, &mut rng);
        let restrict =
            if self.variations.is_empty() { on_one_thread } else { alike_in_every_reading };
        let mut computers = Computers::restricted(restrict).with_engine_time(self.engine_time);
        computers.play_on(&mut table, LONGEST_GAME, &self.stop);
        if self.stop.is_raised() {
            return Err(LabError::Stopped);
        }
        Ok(if task.measures_skill {
            Sample::result_of(&table)
        } else {
            Sample::of(&table, &mut rng)
        })
    }
}

fn on_one_thread(settings: Settings) -> Settings {
    settings.with_threads(settings.threads().unwrap_or(1))
}

/// A model knows one reading. With it, a study would compare a strong player with a weak one.
fn alike_in_every_reading(settings: Settings) -> Settings {
    on_one_thread(settings).without_model()
}
