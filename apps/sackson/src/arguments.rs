//! Arguments that several commands share.

use crate::output;
use anyhow::{Context, Result, anyhow, bail};
use game_core::quote;
use game_registry::{AnyGame, GameKind};
use game_search::{Bot, Settings};
use game_table::{Action, OutputKind, Player, SaveError, SavedGame, Table};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) const PLAYER_HELP: &str = "A PLAYER is human, random, bot, bot:easy, bot:medium, bot:hard, \
    bot:time=500ms, bot:nodes=20000,threads=1, bot:temper=loyal, bot:model=FILE, mcts:nodes=1000, \
    \"program:COMMAND\" or \"ugi:COMMAND\".";

/// A game, its options and where it starts.
#[derive(clap::Args)]
pub(crate) struct GameArgs {
    /// The game, as `sackson list` names it
    game: String,
    /// Set a game option; `sackson rules GAME` explains them
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = assignment)]
    pub(crate) options: Vec<(String, String)>,
    /// Start from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) position: Option<String>,
    /// Make the run repeatable, if bots are limited by nodes and one thread
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl GameArgs {
    pub(crate) fn kind(&self) -> Result<&'static GameKind> {
        Ok(game_registry::find(&self.game)?)
    }

    pub(crate) fn start(&self) -> Result<AnyGame> {
        Ok(self.kind()?.set_up(&self.options, self.position.as_deref())?)
    }

    pub(crate) fn given_seed(&self) -> Option<u64> {
        self.seed
    }

    /// The given seed, or else a fresh one at each call.
    pub(crate) fn seed(&self) -> u64 {
        self.given_seed().unwrap_or_else(game_table::fresh_seed)
    }
}

/// The limit on players that are other programs.
#[derive(clap::Args)]
pub(crate) struct EngineArgs {
    /// The time that a program or a UGI engine gets for each move
    #[arg(long = "engine-time", value_name = "TIME", default_value = "1s", value_parser = duration)]
    pub(crate) time: Duration,
}

/// Leave to write a picture or a report over anything.
#[derive(clap::Args)]
pub(crate) struct ForceArgs {
    /// Write a file that you name even if it holds something else
    #[arg(long)]
    force: bool,
}

impl ForceArgs {
    pub(crate) fn check(&self, kind: OutputKind, path: &Path) -> Result<()> {
        kind.check(path, self.force).map_err(|error| refusal(path, &error))
    }

    pub(crate) fn write(&self, kind: OutputKind, path: &Path, text: &str) -> Result<()> {
        kind.write(path, text, self.force).map_err(|error| refusal(path, &error))
    }
}

fn refusal(path: &Path, error: &io::Error) -> anyhow::Error {
    let is_in_the_way = error.kind() == io::ErrorKind::AlreadyExists;
    let advice = if is_in_the_way { "; --force replaces it" } else { "" };
    anyhow!("cannot write {}: {error}{advice}", path.display())
}

/// A position: a start and some moves from it.
#[derive(clap::Args)]
pub(crate) struct PositionArgs {
    #[command(flatten)]
    pub(crate) game: GameArgs,
    /// Moves to make first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl PositionArgs {
    pub(crate) fn position(&self) -> Result<AnyGame> {
        let mut table = Table::seating(self.game.start()?, [], 0)?;
        for (number, text) in
            (1..).zip(self.moves.iter().flat_map(|moves| moves.split_whitespace()))
        {
            let mv =
                table.read_move(text).with_context(|| format!("move {number}, {}", quote(text)))?;
            table.act(Action::Move(mv))?;
        }
        Ok(table.game().clone())
    }
}

/// A game that was played, and how to show it.
#[derive(clap::Args)]
pub(crate) struct RecordArgs {
    /// The record; by default the last game
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Print it, and do not go full-screen
    #[arg(long)]
    pub(crate) plain: bool,
}

impl RecordArgs {
    pub(crate) fn load(&self) -> Result<(PathBuf, Table)> {
        match &self.file {
            Some(path) => Ok((path.clone(), game_table::load(path)?)),
            None => first_readable(game_table::saved_games())
                .context("there is no saved game; start one with `sackson play GAME`"),
        }
    }
}

/// Says which files it passes over.
pub(crate) fn first_readable(
    mut games: impl Iterator<Item = Result<SavedGame, SaveError>>,
) -> Option<(PathBuf, Table)> {
    let skip = |error| output::note(format_args!("Skipping {error}"));
    games.find_map(|saved| saved.map_err(skip).ok()).map(|saved| (saved.path, saved.table))
}

/// Parses `KEY=VALUE`.
pub(crate) fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(key, value)| (key.to_owned(), value.to_owned()))
        .ok_or("it needs an `=`")
}

/// Parses a time such as `500ms` or `2s`.
pub(crate) fn duration(text: &str) -> Result<Duration, &'static str> {
    let time = humantime::parse_duration(text)
        .ok()
        .filter(|time| !time.is_zero() && time.as_secs() <= 24 * 60 * 60);
    time.ok_or("give a time of up to a day, such as 500ms or 2s")
}

/// Parses a player that is not a person.
pub(crate) fn computer(text: &str) -> Result<Player> {
    match game_player::read_player(text)? {
        Player::Human => bail!("this command needs computer players; `sackson play` seats people"),
        player => Ok(player),
    }
}

pub(crate) fn check_model(game: &AnyGame, settings: &Settings) -> Result<()> {
    let checked = Bot::new(settings.clone()).check_model(game);
    checked.with_context(|| format!("{}: the model cannot be used", quote(&settings.to_string())))
}
