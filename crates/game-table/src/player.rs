use crate::{CustomPlayer, plain_text, ugi};
use game_core::{Seat, quote};
use game_registry::AnyGame;
use game_search::{Settings, SettingsError};
use std::fmt;
use std::str::FromStr;
use thiserror::Error;

/// Who sits in a seat. It reads and displays as `human`, `bot:hard`, `ugi:./engine` and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    Human,
    /// One of our computer players.
    Computer(Settings),
    /// An engine that speaks the Universal Game Interface, or a player that `game-player` makes.
    Custom(CustomPlayer),
}

/// Why a player cannot be seated.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// The text names no player.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// The text after `ugi:` is not a command line.
    #[error("ugi: needs a command with balanced quotes, as in \"ugi:./engine --quiet\"")]
    BadCommand,
    /// UGI cannot express this game.
    #[error("a UGI engine can play only games of two seats, with nothing hidden")]
    UnfitForEngine,
    /// A contest has the wrong number of players, or a person among them.
    #[error("this game needs {0} computer players, one for each seat, or more for a round robin")]
    NeedsComputers(usize),
    /// The same in a game with partners.
    #[error("this game needs {0} computer players, each of which plays a pair of partners")]
    NeedsSides(usize),
    /// A round robin has too many players.
    #[error("a round robin has at most {} players", crate::Schedule::MOST_PLAYERS)]
    TooManyForMatch,
    /// A sequential test has no second player, or is asked of a round robin.
    #[error(
        "a sequential test compares the first player with the second, so it needs two, and no more than there are seats"
    )]
    UnfitForTest,
    /// There are more players than seats.
    #[error("there are more players than this game has seats, which is {0}")]
    TooMany(usize),
    /// The game has no such seat.
    #[error("there is no seat {}; the seats are {seats}", quote(name))]
    #[non_exhaustive]
    UnknownSeat {
        /// The name given.
        name: String,
        /// The seats in play, in words.
        seats: String,
    },
    /// The text after `program:` is not a command line.
    #[error("program: needs a command with balanced quotes, as in \"program:python3 mine.py\"")]
    BadProgram,
    /// A [`CustomPlayer`] was parsed from text, and has no code.
    #[error(
        "{} only names a player; game_player or the Python package makes one that plays",
        quote(.0)
    )]
    OnlyNamed(String),
}

impl Default for Player {
    /// `bot`.
    fn default() -> Self {
        Self::Computer(Settings::default())
    }
}

impl Player {
    /// Refuses a custom player that has no code, for which a bot would otherwise play unnoticed.
    #[doc(hidden)]
    pub fn check_can_run(&self) -> Result<(), PlayerError> {
        match self {
            Self::Custom(custom) if custom.starter().is_none() => {
                Err(PlayerError::OnlyNamed(custom.to_string()))
            }
            _ => Ok(()),
        }
    }

    /// The player as its rivals may know it until the game ends.
    #[must_use]
    pub fn without_temper(&self) -> Self {
        match self {
            Self::Computer(settings) => Self::Computer(settings.clone().without_temper()),
            other => other.clone(),
        }
    }

    /// Reads a player that a file names, and whose command must therefore never be run.
    pub(crate) fn named(text: &str) -> Result<Self, PlayerError> {
        Ok(match text.parse()? {
            Self::Custom(custom) => Self::Custom(custom.without_code()),
            other => other,
        })
    }

    pub(crate) fn check_fit(&self, game: &AnyGame) -> Result<(), PlayerError> {
        let is_engine = matches!(self, Self::Custom(custom) if custom.kind() == "ugi");
        if is_engine && (game.seats().len() != 2 || game.info().hidden_information) {
            return Err(PlayerError::UnfitForEngine);
        }
        Ok(())
    }
}

/// The seat in play that has this name, in any letter case.
pub(crate) fn find_seat(game: &AnyGame, name: &str) -> Result<Seat, PlayerError> {
    let seats = game_core::Seats::first_n(game.seats().len());
    let found = game.info().parse_seat(name.trim()).ok().filter(|&seat| seats.contains(seat));
    found.ok_or_else(|| PlayerError::UnknownSeat {
        name: name.to_owned(),
        seats: game.info().seat_names(seats),
    })
}

impl FromStr for Player {
    type Err = PlayerError;

    fn from_str(text: &str) -> Result<Self, PlayerError> {
        let text = plain_text(text);
        let (kind, command) = text.split_once(':').unwrap_or((&text, ""));
        if text.eq_ignore_ascii_case("human") {
            Ok(Self::Human)
        } else if kind.eq_ignore_ascii_case("ugi") {
            ugi::player(command.trim()).map(Self::Custom)
        } else if let Some(custom) = CustomPlayer::parse(&text) {
            Ok(Self::Custom(custom))
        } else {
            Ok(Self::Computer(text.parse()?))
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => formatter.pad("human"),
            Self::Computer(settings) => formatter.pad(&settings.to_string()),
            Self::Custom(custom) => custom.fmt(formatter),
        }
    }
}
