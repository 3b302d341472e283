//! Adding up a study's games to a report.

use crate::agenda::Agenda;
use crate::sample::Sample;
use crate::tally::Tally;
use crate::{Journal, LabError, Report, Study};
use std::ops::Range;

/// The games so far. They come in the agenda's order, so the report cannot depend on where or
/// when each was played.
pub(crate) struct Count<'a, P> {
    study: &'a Study,
    agenda: &'a Agenda,
    tallies: Vec<Tally>,
    done: u64,
    journal: Option<&'a mut Journal>,
    progress: P,
}

impl<'a, P: FnMut(u64)> Count<'a, P> {
    /// Begins with the games that the journal holds.
    pub(crate) fn resume(
        study: &'a Study,
        agenda: &'a Agenda,
        journal: Option<&'a mut Journal>,
        progress: P,
    ) -> Result<Self, LabError> {
        let tallies = agenda.readings.iter().map(|game| Tally::new(game, study)).collect();
        let mut count = Self { study, agenda, tallies, done: 0, journal: None, progress };
        if let Some(journal) = &journal {
            for (_, mut sample) in count.games_left().zip(journal.samples(study)?) {
                count.tally(&mut sample);
            }
        }
        Ok(Self { journal, ..count })
    }

    pub(crate) fn games_left(&self) -> Range<u64> {
        self.done..self.agenda.len()
    }

    /// Counts the next game, and keeps it in the journal.
    pub(crate) fn add(&mut self, mut sample: Sample) -> Result<(), LabError> {
        self.tally(&mut sample);
        self.journal.as_mut().map_or(Ok(()), |journal| journal.append(&sample))?;
        (self.progress)(self.done);
        Ok(())
    }

    pub(crate) fn report(&self) -> Report {
        Report::new(self.study, &self.agenda.readings, &self.tallies)
    }

    fn tally(&mut self, sample: &mut Sample) {
        let task = self.agenda.task(self.done);
        let tally = &mut self.tallies[task.reading];
        if task.measures_skill {
            tally.add_skill(&task.fixture, &sample.result);
        } else {
            tally.add(&task.fixture, sample);
        }
        self.done += 1;
    }
}
