use crate::AnyGame;
use crate::stored::Stored;
use game_core::{Game, Info, OptionError, OptionSpec, Options, PositionError, quote};
use thiserror::Error;

type Build = fn(&[(&str, &str)], Option<&str>) -> Result<AnyGame, SetupError>;

/// A registered game, from which positions are made.
#[derive(Debug)]
pub struct GameKind {
    info: Info,
    specs: fn() -> Vec<OptionSpec>,
    start: fn() -> AnyGame,
    build: Build,
}

inventory::collect!(GameKind);

/// Why a game could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No game has that name.
    #[error("there is no game {}; {}", quote(name), advice(suggestions))]
    #[non_exhaustive]
    UnknownGame {
        /// The name given.
        name: String,
        /// The names that are most like it.
        suggestions: Vec<&'static str>,
    },
    /// Two linked crates registered one name.
    #[error("two games are registered as `{0}`; rename one of them")]
    DuplicateGame(&'static str),
    /// An option or its value is unknown.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The position is impossible.
    #[error("impossible position: {0}")]
    Position(#[from] PositionError),
}

fn advice(suggestions: &[&str]) -> String {
    if suggestions.is_empty() {
        format!(
            "the games are {}",
            games().iter().map(|kind| kind.info.name).collect::<Vec<_>>().join(", ")
        )
    } else {
        format!("did you mean {}?", suggestions.join(" or "))
    }
}

impl GameKind {
    #[doc(hidden)]
    pub const fn of<G: Game + Stored>() -> Self {
        Self {
            info: G::INFO,
            specs: G::Options::specs,
            start: || AnyGame::new(G::start(G::Options::default())),
            build: |options, position| build::<G>(options, position).map(AnyGame::new),
        }
    }

    /// The game's names, seats and texts.
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// The game's options.
    pub fn options(&self) -> Vec<OptionSpec> {
        (self.specs)()
    }

    /// The start, with the default options.
    pub fn start(&self) -> AnyGame {
        (self.start)()
    }

    /// The given position, or else the start, with these options as names and values.
    ///
    /// # Errors
    /// If an option is refused or the position is impossible.
    pub fn set_up<S: AsRef<str>>(
        &self,
        options: &[(S, S)],
        position: Option<&str>,
    ) -> Result<AnyGame, SetupError> {
        let options: Vec<(&str, &str)> =
            options.iter().map(|(name, value)| (name.as_ref(), value.as_ref())).collect();
        (self.build)(&options, position)
    }
}

pub(crate) fn build<G: Game>(
    settings: &[(&str, &str)],
    position: Option<&str>,
) -> Result<G, SetupError> {
    let mut options = G::Options::default();
    for (name, value) in settings {
        options.set(name.trim(), value.trim())?;
    }
    Ok(match position {
        Some(text) => G::parse_position(text.trim(), options)?,
        None => G::start(options),
    })
}

/// Every registered game, sorted by name.
pub fn games() -> Vec<&'static GameKind> {
    let mut games: Vec<&GameKind> = inventory::iter::<GameKind>().collect();
    games.sort_by_key(|kind| kind.info.name);
    games
}

/// The game with this name, in any letter case, and with spaces, `_` or `-` between its words.
///
/// # Errors
/// If no game has the name, with suggestions, or if two have.
pub fn find(name: &str) -> Result<&'static GameKind, SetupError> {
    let words = name.split(|letter: char| letter.is_whitespace() || matches!(letter, '_' | '-'));
    let wanted = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase();
    let mut matching = inventory::iter::<GameKind>().filter(|kind| kind.info.name == wanted);
    match (matching.next(), matching.next()) {
        (Some(kind), None) => Ok(kind),
        (Some(kind), Some(_)) => Err(SetupError::DuplicateGame(kind.info.name)),
        (None, _) => {
            let names = games().into_iter().map(|kind| kind.info.name);
            let suggestions = names.filter(|known| resembles(&wanted, known)).collect();
            Err(SetupError::UnknownGame { name: name.to_owned(), suggestions })
        }
    }
}

fn resembles(wanted: &str, known: &str) -> bool {
    let initials: String = known.split('-').filter_map(|word| word.chars().next()).collect();
    (1..=100).contains(&wanted.len())
        && (known.contains(wanted)
            || initials == wanted
            || strsim::jaro_winkler(wanted, known) > 0.8)
}
