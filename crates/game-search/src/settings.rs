use crate::level::Level;
use crate::model::{Model, ModelChoice, ModelError};
use game_core::quote;
use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;
use thiserror::Error;

/// Which computer player, and how it thinks. It reads and displays as the launcher writes it:
/// `random`, `mcts:nodes=1000`, `bot:hard`, `bot:time=500ms,temper=loyal`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub(crate) method: Method,
    pub(crate) level: Option<Level>,
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) simulations: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) threads: Option<usize>,
    pub(crate) memory_mib: Option<usize>,
    pub(crate) temper: Option<Temper>,
    pub(crate) dealing: Option<Dealing>,
    pub(crate) model: Option<ModelChoice>,
}

/// Why a text names no computer player.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct SettingsError(String);

macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$mark:meta])* $variant:ident = $word:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$mark])* $variant),+ }

        impl $name {
            const WORDS: &[&str] = &[$($word),+];

            fn parse(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$variant),)+ _ => None }
            }

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    };
}

words!(Method { #[default] Bot = "bot", Mcts = "mcts", Random = "random" });
words!(
    /// How readily a bot breaks its word.
    Temper { Loyal = "loyal", #[default] Shrewd = "shrewd", Treacherous = "treacherous" }
);
words!(
    /// Whether a bot makes and takes offers.
    Dealing { #[default] Yes = "yes", No = "no" }
);

const MOST_DEPTH: u32 = 1000;
const MOST_THREADS: u64 = 256;
const MOST_MEMORY_MIB: u64 = 65_536;
const LONGEST_TIME: Duration = Duration::from_secs(24 * 60 * 60);

impl Settings {
    /// The levels that have names, weakest first. They are 1, 5 and 8 of the eight.
    pub const LEVELS: &[&str] = Level::NAMES;

    /// The values of `temper=`, most faithful first.
    pub const TEMPERS: &[&str] = Temper::WORDS;

    /// All eight levels as `bot:` takes them, weakest first: `easy`, `level=2`, and so on.
    pub fn all_levels() -> Vec<String> {
        Level::all().map(|level| level.to_string()).collect()
    }

    /// The limit of nodes for each decision, if one was set.
    pub fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The limit of time for each decision, if one was set.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The limit of plies to look ahead, if one was set.
    pub fn depth(&self) -> Option<u32> {
        self.depth
    }

    /// The number of threads, if it was set.
    pub fn threads(&self) -> Option<usize> {
        self.threads
    }

    /// The file that `model=` names, if any. Reading settings does not open it.
    pub fn model_file(&self) -> Option<&Path> {
        self.model.as_ref()?.file().map(Path::new)
    }

    /// The same player, tied to what its model file holds now, whatever later becomes of the file.
    ///
    /// # Errors
    /// If the file cannot be read, or holds no model.
    pub fn with_model_pinned(self) -> Result<Self, ModelError> {
        Ok(Self { model: self.model.map(ModelChoice::pinned).transpose()?, ..self })
    }

    /// What tells a [pinned](Self::with_model_pinned) model from any other, on any machine.
    pub fn model_digest(&self) -> Option<u64> {
        self.model.as_ref()?.digest()
    }

    /// The same player with a model that is still being trained.
    #[doc(hidden)]
    #[must_use]
    pub fn with_model(self, model: Arc<Model>) -> Self {
        Self { model: Some(ModelChoice::Unsaved(model)), ..self }
    }

    /// Whether it plays with its game's own model, where there is one.
    pub fn wants_shipped_model(&self) -> bool {
        self.model.is_none() && self.is_schooled()
    }

    pub(crate) fn is_schooled(&self) -> bool {
        self.method == Method::Bot && self.level.is_none_or(Level::is_schooled)
    }

    /// From 1 to 8, for a `bot` whose strength is set by its level alone.
    pub fn level(&self) -> Option<u8> {
        let is_plain =
            self.method == Method::Bot && (self.time, self.nodes, self.depth) == (None, None, None);
        is_plain.then(|| self.level.unwrap_or(Level::MEDIUM).number())
    }

    /// The same `bot` one [level](Self::level) up, unless it has none or the highest.
    pub fn at_next_level(&self) -> Option<Self> {
        let next = self.level().and(self.level.unwrap_or(Level::MEDIUM).next())?;
        Some(Self { level: Some(next), ..self.clone() })
    }

    /// The same player with no model, as `model=none` gives.
    #[must_use]
    pub fn without_model(self) -> Self {
        Self { model: (self.method == Method::Bot).then_some(ModelChoice::None), ..self }
    }

    /// The same player, who neither makes nor takes offers, as `deals=no` gives.
    #[must_use]
    pub fn without_deals(self) -> Self {
        Self { dealing: Some(Dealing::No), ..self }
    }

    /// The same player with no temper named.
    #[must_use]
    pub fn without_temper(self) -> Self {
        Self { temper: None, ..self }
    }

    /// The same player with a limit of nodes for each decision.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes.max(1)), ..self }
    }

    /// Limits a tree search by this and not by `nodes`, so that one budget suits both searches.
    #[must_use]
    pub fn with_simulations(self, simulations: u64) -> Self {
        Self { simulations: Some(simulations.max(1)), ..self }
    }

    /// The same player with a limit of time for each decision.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time.min(LONGEST_TIME)), ..self }
    }

    /// The same player with a limit of plies to look ahead. A tree search has no depth, and runs
    /// 1,000 simulations for each ply.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth.clamp(1, MOST_DEPTH)), ..self }
    }

    /// The same player on this many threads.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads.clamp(1, MOST_THREADS as usize)), ..self }
    }

    /// The same player with a cap on its memory, in MiB.
    #[must_use]
    pub fn with_memory(self, mib: usize) -> Self {
        Self { memory_mib: Some(mib.clamp(1, MOST_MEMORY_MIB as usize)), ..self }
    }

    fn set(&mut self, setting: &str) -> Result<(), String> {
        let (key, written) = setting.split_once('=').unwrap_or(("level", setting));
        let [key, value] = [key, written].map(|text| text.trim().to_ascii_lowercase());
        let (key, value) = (key.as_str(), value.as_str());
        let refuse = |takes: &str| format!("{key} cannot be {}; it takes {takes}", quote(value));
        let one_of = |words: &[&str]| refuse(&words.join(", "));
        let count = |most: u64| {
            let number = value.parse().ok().filter(|number| (1..=most).contains(number));
            number.ok_or_else(|| refuse(&format!("a number from 1 to {most}")))
        };
        match key {
            "level" => {
                self.level = Some(
                    Level::parse(value).ok_or_else(|| refuse("easy, medium, hard, or 1 to 8"))?,
                )
            }
            "temper" => {
                self.temper = Some(Temper::parse(value).ok_or_else(|| one_of(Temper::WORDS))?)
            }
            "deals" => {
                self.dealing = Some(Dealing::parse(value).ok_or_else(|| one_of(Dealing::WORDS))?)
            }
            "model" if self.method != Method::Bot => return Err("only bot takes a model".into()),
            "model" => self.model = Some(ModelChoice::parse(written.trim())?),
            "nodes" => self.nodes = Some(count(u64::MAX)?),
            "depth" => self.depth = Some(count(MOST_DEPTH.into())? as u32),
            "threads" => self.threads = Some(count(MOST_THREADS)? as usize),
            "memory" => self.memory_mib = Some(count(MOST_MEMORY_MIB)? as usize),
            "time" => {
                let time = humantime::parse_duration(value)
                    .ok()
                    .filter(|time| !time.is_zero() && *time <= LONGEST_TIME);
                self.time =
                    Some(time.ok_or_else(|| refuse("a time of up to a day, such as 500ms or 2s"))?);
            }
            _ => {
                let known = "level, time, nodes, depth, threads, memory, temper, deals and model";
                return Err(format!(
                    "there is no setting {}; the settings are {known}",
                    quote(key)
                ));
            }
        }
        Ok(())
    }
}

impl FromStr for Settings {
    type Err = SettingsError;

    fn from_str(text: &str) -> Result<Self, SettingsError> {
        let (method, rest) = text.split_once(':').unwrap_or((text, ""));
        let method = &method.trim().to_ascii_lowercase();
        let method = Method::parse(method).ok_or_else(|| {
            SettingsError(format!(
                "there is no player {}; try human, bot, bot:easy, mcts or random",
                quote(method)
            ))
        })?;
        let mut settings = Self { method, ..Self::default() };
        for setting in rest.split(',').map(str::trim).filter(|setting| !setting.is_empty()) {
            if method == Method::Random {
                return Err(SettingsError("random takes no settings".to_owned()));
            }
            settings.set(setting).map_err(SettingsError)?;
        }
        Ok(settings)
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = |time| humantime::format_duration(time).to_string().replace(' ', "");
        let settings = [
            self.level.map(|level| level.to_string()),
            self.time.map(|limit| format!("time={}", time(limit))),
            self.nodes.map(|nodes| format!("nodes={nodes}")),
            self.depth.map(|depth| format!("depth={depth}")),
            self.threads.map(|threads| format!("threads={threads}")),
            self.memory_mib.map(|mib| format!("memory={mib}")),
            self.temper.map(|temper| format!("temper={}", temper.word())),
            self.dealing.map(|dealing| format!("deals={}", dealing.word())),
            self.model.as_ref().map(|model| format!("model={}", model.word())),
        ];
        let settings: Vec<String> = settings.into_iter().flatten().collect();
        formatter.write_str(self.method.word())?;
        if self.method != Method::Random && !settings.is_empty() {
            write!(formatter, ":{}", settings.join(","))?;
        }
        Ok(())
    }
}
