//! Playing a study's games.

use crate::agenda::Agenda;
use crate::count::Count;
use crate::sample::Sample;
use crate::{Journal, LabError, Report, Study};
use game_search::Settings;
use game_table::{Computers, in_order, on_one_thread, play_out};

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
        let study = self.as_played();
        study.check()?;
        let agenda = Agenda::of(&study)?;
        let mut count = Count::resume(&study, &agenda, journal, progress)?;
        let play = |index| study.play(&agenda, index);
        in_order(count.games_left(), self.jobs, play, |sample| count.add(sample?))?;
        Ok(count.report())
    }

    /// Plays the game with this index in the agenda.
    pub(crate) fn play(&self, agenda: &Agenda, index: u64) -> Result<Sample, LabError> {
        let task = agenda.task(index);
        let (game, field) = (&agenda.readings[task.reading], task.field);
        let table = task.fixture.table(game, &field.players, field.seed, self.opening)?;
        let restrict =
            if self.variations.is_empty() { on_one_thread } else { alike_in_every_reading };
        let mut computers = Computers::restricted(restrict).with_engine_time(self.engine_time);
        let table = play_out(table, &mut computers, &self.stop).ok_or(LabError::Stopped)?;
        Ok(if task.measures_skill { Sample::result_of(&table) } else { Sample::of(&table) })
    }
}

/// Like the [players](Study::as_played), a bot that takes a seat over has no model.
fn alike_in_every_reading(settings: Settings) -> Settings {
    on_one_thread(settings).without_model()
}
