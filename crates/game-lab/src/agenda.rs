//! The order of a study's games.

use crate::{LabError, Study};
use game_core::Rng;
use game_registry::AnyGame;
use game_table::{Fixture, Player, Schedule};

/// Every game to play, by its index. The readings and the two kinds of game are interleaved, so
/// that the pace so far predicts the time left.
pub(crate) struct Agenda {
    pub(crate) readings: Vec<AnyGame>,
    /// For each reading.
    plain: Vec<Field>,
    skill: Vec<Field>,
    /// The games of each reading, and those of them that measure skill.
    games: u64,
    skill_games: u64,
}

/// Who plays one kind of game.
pub(crate) struct Field {
    pub(crate) players: Vec<Player>,
    pub(crate) seed: u64,
    schedule: Schedule,
}

/// One game to play.
pub(crate) struct Task<'a> {
    pub(crate) reading: usize,
    pub(crate) field: &'a Field,
    pub(crate) fixture: Fixture,
    /// If so, the first player of the field is the one that thinks more.
    pub(crate) measures_skill: bool,
}

impl Agenda {
    pub(crate) fn of(study: &Study) -> Result<Self, LabError> {
        let (readings, mut plain, mut skill) = (study.readings(), Vec::new(), Vec::new());
        for game in &readings {
            let seats = game.side_count();
            plain.push(Field::new(study.players.clone(), game, study.seed)?);
            if let Some(stronger) = study.stronger_player() {
                let mut players = vec![study.players[0].clone(); seats];
                players[0] = stronger;
                // In a solitaire, the stronger player gets the same deals as the others.
                let seed = if seats == 1 { study.seed } else { Rng::new(study.seed).next_u64() };
                skill.push(Field::new(players, game, seed)?);
            }
        }
        let games = study.total_games() / readings.len() as u64;
        Ok(Self { readings, plain, skill, games, skill_games: games - study.plain_games() })
    }

    pub(crate) fn len(&self) -> u64 {
        self.games * self.readings.len() as u64
    }

    pub(crate) fn task(&self, index: u64) -> Task<'_> {
        let readings = self.readings.len() as u64;
        let (place, reading) = (index / readings, (index % readings) as usize);
        let skill_before = place * self.skill_games / self.games;
        let measures_skill = (place + 1) * self.skill_games / self.games > skill_before;
        let (field, number) = match measures_skill {
            true => (&self.skill[reading], skill_before),
            false => (&self.plain[reading], place - skill_before),
        };
        Task { reading, field, fixture: field.schedule.fixture(number), measures_skill }
    }
}

impl Field {
    fn new(players: Vec<Player>, game: &AnyGame, seed: u64) -> Result<Self, LabError> {
        let schedule = Schedule::for_game(&players, game).ok_or_else(Study::wrong_players)?;
        Ok(Self { players, seed, schedule })
    }
}
