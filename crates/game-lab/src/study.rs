use crate::LabError;
use crate::error::plan_error;
use game_core::OptionSpec;
use game_registry::{AnyGame, GameKind, SetupError};
use game_search::{Settings, Stop};
use game_table::{Computers, Opening, Player, PlayerError, Schedule, Table};
use std::path::PathBuf;
use std::time::Duration;

const MOST_READINGS: usize = 32;
const USUAL_GAMES: u64 = 200;
/// How many times as long the stronger player thinks in the games that measure skill.
const MORE_THOUGHT: u32 = 4;

/// What to playtest: a game, the readings of its rules to compare, and who plays how many games.
#[derive(Clone, Debug)]
pub struct Study {
    pub(crate) kind: &'static GameKind,
    pub(crate) base: AnyGame,
    pub(crate) position: Option<String>,
    pub(crate) variations: Vec<Variation>,
    /// The computers, which rotate through the seats. By default one, `bot:nodes=2000`, has them all.
    /// In a solitaire each plays every game, on the same deals.
    pub players: Vec<Player>,
    /// The games for each reading: 200 by default, and at most [`Study::MOST_GAMES`].
    pub games: u64,
    /// The further games for each reading in which one seat thinks four times as much: 100 by
    /// default. They are played only if the first player has a limit of nodes or of time.
    pub skill_games: u64,
    /// The fewest random moves that a game begins with: by default those that
    /// [suit the game](Opening::suitable_plies).
    pub opening: usize,
    /// What all randomness derives from.
    pub seed: u64,
    /// How many games are played at once: by default, one for each core.
    pub jobs: usize,
    /// The time that an engine or a program gets for each move: one second by default.
    pub engine_time: Duration,
    /// Raising it ends a run at once. The journal keeps the games that had ended.
    pub stop: Stop,
    /// The file that holds this code, if that is not the running program. A journal serves one build of it.
    #[doc(hidden)]
    pub library: Option<PathBuf>,
}

/// An option, and the game under each of its values. The others are compared with the first.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    pub(crate) option: OptionSpec,
    pub(crate) games: Vec<AnyGame>,
}

impl Study {
    /// The most games for one reading.
    pub const MOST_GAMES: u64 = 1_000_000;

    /// A study of a game with these options, from this position or else its start.
    ///
    /// # Errors
    /// If an option or the position is refused, or the game is over.
    pub fn new(
        kind: &'static GameKind,
        options: &[(String, String)],
        position: Option<&str>,
    ) -> Result<Self, LabError> {
        let base = kind.set_up(options, position)?;
        base.waiting_for().ok_or_else(|| plan_error("the game is over in that position"))?;
        Ok(Self {
            kind,
            opening: Opening::new(&base, position.is_some()).suitable_plies(),
            base,
            position: position.map(str::to_owned),
            variations: Vec::new(),
            players: vec![Player::Computer(Settings::default().with_nodes(2000))],
            games: USUAL_GAMES,
            skill_games: 100,
            seed: 0,
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
            engine_time: Duration::from_secs(1),
            stop: Stop::new(),
            library: None,
        })
    }

    /// Compares these values of an option, or all its values if none are given. Each option is
    /// varied on its own, with the others as the study began.
    ///
    /// # Errors
    /// If the option or a value is refused, or there is nothing or too much to compare.
    pub fn vary(&mut self, name: &str, values: &[&str]) -> Result<(), LabError> {
        let specs = self.kind.options();
        let Some(option) =
            specs.into_iter().find(|spec| spec.name.eq_ignore_ascii_case(name.trim()))
        else {
            // The registry words this refusal.
            return self.with_option(name, "").map(drop).map_err(LabError::from);
        };
        let name = option.name;
        if self.variations.iter().any(|variation| variation.option.name == name) {
            return Err(plan_error(format!(
                "{name} is varied twice; list its values once, as {name}=A,B"
            )));
        }
        let values = match values {
            [] => option.all_values().ok_or_else(|| {
                plan_error(format!(
                    "{name} takes {}; list the values, as {name}=A,B",
                    option.allowed()
                ))
            })?,
            given => given.iter().map(|&value| value.to_owned()).collect(),
        };
        let mut games = Vec::new();
        for value in values.iter().take(MOST_READINGS + 1) {
            add_new(&mut games, self.with_option(name, value)?);
        }
        // The study's own value is what the others are compared with, so it goes first.
        games.sort_by_key(|game| game.options() != self.base.options());
        if games.len() == 1 {
            games.insert(0, self.base.clone());
            games.dedup_by_key(|game| game.options());
        }
        if games.len() < 2 {
            return Err(plan_error(format!("{name} needs a second value to compare with")));
        }
        if values.len() + self.readings().len() > MOST_READINGS + 1 {
            return Err(plan_error(format!("a study compares at most {MOST_READINGS} readings")));
        }
        self.variations.push(Variation { option, games });
        Ok(())
    }

    pub(crate) fn with_option(&self, name: &str, value: &str) -> Result<AnyGame, SetupError> {
        let base = self.base.options();
        let options =
            base.iter().map(|(name, value)| (*name, value.as_str())).chain([(name, value)]);
        self.kind.set_up(&options.collect::<Vec<_>>(), self.position.as_deref())
    }

    /// The start of each reading that is played.
    pub(crate) fn readings(&self) -> Vec<AnyGame> {
        let mut readings = Vec::new();
        let varied = self.variations.iter().flat_map(|variation| &variation.games);
        varied.for_each(|game| add_new(&mut readings, game.clone()));
        if readings.is_empty() { vec![self.base.clone()] } else { readings }
    }

    /// A reading's name: the option in which it departs from the study's own, or else the only
    /// option that is varied, or else `baseline`.
    pub(crate) fn name_of(&self, reading: &AnyGame) -> String {
        let is_varied =
            |name| self.variations.iter().any(|variation| variation.option.name == name);
        let named = reading.options().into_iter().filter(|option| {
            is_varied(option.0)
                && (self.variations.len() == 1 || !self.base.options().contains(option))
        });
        named.map(|(name, value)| format!("{name}={value}")).next().unwrap_or("baseline".into())
    }

    /// The first player with more thought, if it has a limit to raise.
    pub(crate) fn stronger_player(&self) -> Option<Player> {
        let Some(Player::Computer(settings)) =
            self.players.first().filter(|_| self.skill_games > 0)
        else {
            return None;
        };
        let mut stronger = settings.clone();
        if let Some(nodes) = settings.nodes() {
            stronger = stronger.with_nodes(nodes.saturating_mul(MORE_THOUGHT.into()));
        }
        if let Some(time) = settings.time() {
            stronger = stronger.with_time(time * MORE_THOUGHT);
        }
        (stronger != *settings).then_some(Player::Computer(stronger))
    }

    /// How many games a run plays in all.
    pub fn total_games(&self) -> u64 {
        let skill_games = self.stronger_player().map_or(0, |_| self.skill_games);
        self.plain_games().saturating_add(skill_games).saturating_mul(self.readings().len() as u64)
    }

    /// The games of one reading, those for skill aside.
    pub(crate) fn plain_games(&self) -> u64 {
        let tables = if self.base.seats().len() == 1 { self.players.len() } else { 1 };
        self.games.saturating_mul(tables as u64)
    }

    /// The number of games for someone who names none: 200, or the next that treats the players alike.
    pub fn usual_games(&self) -> u64 {
        Schedule::even_games(USUAL_GAMES, &self.schedules())
    }

    fn schedules(&self) -> Vec<Schedule> {
        let schedule = |game: &AnyGame| Schedule::for_game(&self.players, game);
        self.readings().iter().filter_map(schedule).collect()
    }

    /// The study with each player named as it plays, and tied to what its model file holds now.
    ///
    /// A model knows one reading best, so where readings are compared no bot has one.
    pub(crate) fn as_played(&self) -> Self {
        let as_played = |player: &Player| match player {
            Player::Computer(settings) if self.loses_model(settings) => {
                Player::Computer(settings.clone().without_model())
            }
            _ => player.clone().as_in(&self.base).with_model_pinned(),
        };
        Self { players: self.players.iter().map(as_played).collect(), ..self.clone() }
    }

    fn loses_model(&self, settings: &Settings) -> bool {
        let has_shipped = settings.wants_shipped_model() && self.kind.info().has_model;
        !self.variations.is_empty() && (has_shipped || settings.model_file().is_some())
    }

    /// The reasons to doubt the figures before they are in, as one text.
    pub fn warning(&self) -> Option<String> {
        let of_opening = |game| Opening::new(&game, self.position.is_some()).warning(self.opening);
        let of_model = |player: &Player| {
            let Player::Computer(settings) = player else { return None };
            let file = settings.model_file().filter(|_| self.loses_model(settings))?.display();
            Some(format!("bots compare readings without models, so {file} is not used"))
        };
        let warnings = [
            self.readings().into_iter().find_map(of_opening),
            self.schedules().iter().find_map(|schedule| schedule.warning(self.games)),
            self.players.iter().find_map(of_model),
        ];
        warnings.into_iter().flatten().reduce(|all, next| format!("{all}; {next}"))
    }

    /// Says what is wrong with the study, if anything, without playing. It starts each engine and
    /// program to see that it answers.
    ///
    /// # Errors
    /// If it has no games or too many, or a player is a person, cannot play the game or does not start.
    pub fn check(&self) -> Result<(), LabError> {
        self.check_plan()?;
        for table in self.as_played().trial_tables() {
            Computers::new()
                .with_engine_time(self.engine_time)
                .start_engines(&table?, &self.stop)?;
        }
        Ok(())
    }

    /// A table for each reading and player.
    fn trial_tables(&self) -> impl Iterator<Item = Result<Table, PlayerError>> {
        self.readings().into_iter().flat_map(|game| {
            self.players.iter().map(move |player| Table::seating(game.clone(), [player.clone()], 0))
        })
    }

    /// As [`Study::check`], but it starts nothing, since the players may be on other machines.
    #[doc(hidden)]
    pub fn check_plan(&self) -> Result<(), LabError> {
        if self.games == 0 || self.games.max(self.skill_games) > Self::MOST_GAMES {
            return Err(plan_error(format!("a reading takes 1 to {} games", Self::MOST_GAMES)));
        }
        if !(1..=Schedule::MOST_PLAYERS).contains(&self.players.len())
            || self.players.contains(&Player::Human)
        {
            return Err(Self::wrong_players());
        }
        self.players.iter().try_for_each(Player::check_can_run)?;
        Ok(self.trial_tables().try_for_each(|table| table.map(drop))?)
    }

    pub(crate) fn wrong_players() -> LabError {
        plan_error(format!("the lab needs 1 to {} players, all computers", Schedule::MOST_PLAYERS))
    }
}

fn add_new(games: &mut Vec<AnyGame>, game: AnyGame) {
    if games.iter().all(|known| known.options() != game.options()) {
        games.push(game);
    }
}
