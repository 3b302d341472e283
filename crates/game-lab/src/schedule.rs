//! The order of a study's games.

use crate::Study;
use game_registry::AnyGame;

/// Every game to play, by its index. The readings and the two kinds of game are interleaved, so
/// that the pace so far predicts the time left.
pub(crate) struct Schedule {
    pub(crate) readings: Vec<AnyGame>,
    /// The games of each reading, and those of them that measure skill.
    rounds: u64,
    skill_rounds: u64,
}

/// One game to play.
#[derive(Clone, Copy)]
pub(crate) struct Task {
    pub(crate) reading: usize,
    /// Its place among the reading's games of its kind.
    pub(crate) number: u64,
    pub(crate) measures_skill: bool,
}

impl Schedule {
    pub(crate) fn of(study: &Study) -> Self {
        let readings = study.readings();
        let rounds = study.total_games() / readings.len() as u64;
        Self { readings, rounds, skill_rounds: rounds - study.plain_games() }
    }

    pub(crate) fn len(&self) -> u64 {
        self.rounds * self.readings.len() as u64
    }

    pub(crate) fn task(&self, index: u64) -> Task {
        let readings = self.readings.len() as u64;
        let round = index / readings;
        let skill_before = round * self.skill_rounds / self.rounds;
        let measures_skill = (round + 1) * self.skill_rounds / self.rounds > skill_before;
        let number = if measures_skill { skill_before } else { round - skill_before };
        Task { reading: (index % readings) as usize, number, measures_skill }
    }
}
