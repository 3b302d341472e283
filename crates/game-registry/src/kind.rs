use crate::AnyGame;
use crate::setup::{SetupError, options_from};
use game_core::{Game, Info, OptionError, OptionSpec, Options};
use std::collections::BTreeSet;

type Start = fn(&[(&str, &str)]) -> Result<AnyGame, OptionError>;

/// A registered game, from which positions are made.
#[derive(Debug)]
pub struct GameKind {
    info: &'static Info,
    specs: fn() -> Vec<OptionSpec>,
    start: Start,
}

inventory::collect!(GameKind);

impl GameKind {
    /// The kind of a game, whether or not it is registered.
    pub const fn of<G: Game>() -> Self {
        Self {
            info: &G::INFO,
            specs: G::Options::specs,
            start: |settings| Ok(AnyGame::new(G::start(options_from(settings)?))),
        }
    }

    /// The game's names, seats and texts.
    pub fn info(&self) -> &'static Info {
        self.info
    }

    /// The game's options.
    pub fn options(&self) -> Vec<OptionSpec> {
        (self.specs)()
    }

    /// The numbers of seats that it can be played with, fewest first: by default, or with one
    /// option changed.
    pub fn seat_counts(&self) -> Vec<usize> {
        let mut counts = BTreeSet::from([self.start().seats().len()]);
        for spec in self.options() {
            for value in spec.all_values().unwrap_or_default() {
                counts.extend(
                    self.set_up(&[(spec.name, &value)], None).map(|game| game.seats().len()),
                );
            }
        }
        counts.into_iter().collect()
    }

    /// The start, with the default options.
    pub fn start(&self) -> AnyGame {
        (self.start)(&[]).expect("no option is set, so none is refused")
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
        let start = (self.start)(&options)?;
        Ok(position.map(|text| start.with_position(text)).transpose()?.unwrap_or(start))
    }
}

/// Every registered game, sorted by name.
pub fn games() -> Vec<&'static GameKind> {
    let mut games: Vec<&GameKind> = inventory::iter::<GameKind>().collect();
    games.sort_by_key(|kind| kind.info.name);
    games
}

/// The same as a picker lists them: those with a billing, and then the others, each by title.
pub fn billed_games() -> Vec<&'static GameKind> {
    let mut games = games();
    games.sort_by_key(|kind| (kind.info.billing.is_none(), kind.info.billing, kind.info.title));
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
            let known: Vec<&str> = games().into_iter().map(|kind| kind.info.name).collect();
            let suggestions =
                known.iter().copied().filter(|known| resembles(&wanted, known)).collect();
            Err(SetupError::UnknownGame { name: name.to_owned(), suggestions, known })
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
