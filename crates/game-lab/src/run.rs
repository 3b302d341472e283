//! Playing a study's games, and adding them up to a report.

use crate::in_order::in_order;
use crate::rotation::{player_at, stronger_seat};
use crate::sample::Sample;
use crate::tally::Tally;
use crate::{Journal, LabError, Report, Study};
use game_core::Rng;
use game_registry::AnyGame;
use game_search::{Settings, Stop};
use game_table::{Computers, Table};

/// A game that is still going after this many moves is counted as unfinished.
const LONGEST_GAME: usize = 10_000;
const MOST_JOBS: usize = 256;

/// One game to play.
#[derive(Clone, Copy)]
struct Task {
    reading: usize,
    number: u64,
    measures_skill: bool,
}

impl Study {
    /// Plays the games that the journal lacks, and calls `progress` with the number done after
    /// each. With players that are limited by nodes, the report depends on nothing but the study.
    ///
    /// # Errors
    /// As [`Study::check`], or if the journal is another study's or cannot be written.
    pub fn run(
        &self,
        mut journal: Option<&mut Journal>,
        mut progress: impl FnMut(u64),
    ) -> Result<Report, LabError> {
        self.check()?;
        let readings = self.readings();
        let mut tallies: Vec<Tally> =
            readings.iter().map(|game| Tally::new(game, self.players.len())).collect();
        let mut count = |task: Task, sample: &mut Sample| {
            let tally = &mut tallies[task.reading];
            if task.measures_skill {
                tally.add_skill(task.number, sample)
            } else {
                tally.add(task.number, sample)
            }
        };

        let (mut tasks, mut done) = (self.tasks(), 0);
        if let Some(journal) = &mut journal {
            for (mut sample, task) in journal.samples(self)?.zip(&mut tasks) {
                count(task, &mut sample);
                done += 1;
            }
        }
        let play = |task: Task| Ok((task, self.play(&readings[task.reading], task)?));
        in_order(tasks, self.jobs.clamp(1, MOST_JOBS), play, |played: Result<_, LabError>| {
            let (task, mut sample) = played?;
            count(task, &mut sample);
            journal.as_mut().map_or(Ok(()), |journal| journal.append(&sample))?;
            done += 1;
            progress(done);
            Ok::<(), LabError>(())
        })?;
        Ok(Report::new(self, &readings, &tallies))
    }

    fn play(&self, game: &AnyGame, task: Task) -> Result<Sample, LabError> {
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
        Computers::restricted(restrict).play_on(&mut table, LONGEST_GAME, &Stop::new());
        Ok(if task.measures_skill {
            Sample::result_of(&table)
        } else {
            Sample::of(&table, &mut rng)
        })
    }

    /// Every game to play. The readings and the two kinds of game are interleaved, so that the pace
    /// so far predicts the time left.
    fn tasks(&self) -> impl Iterator<Item = Task> + Send + use<> {
        let readings = self.readings().len() as u64;
        let (all, skill) =
            (self.total_games() / readings, self.total_games() / readings - self.plain_games());
        (0..all).flat_map(move |round| {
            let skill_before = round * skill / all;
            let measures_skill = (round + 1) * skill / all > skill_before;
            let number = if measures_skill { skill_before } else { round - skill_before };
            (0..readings as usize).map(move |reading| Task { reading, number, measures_skill })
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
