//! `play` and `resume`.

use super::full_screen;
use crate::arguments::{EngineArgs, GameArgs, PLAYER_HELP, assignment, first_readable};
use crate::line_mode;
use anyhow::{Context, Result, bail, ensure};
use game_player::read_player;
use game_search::Stop;
use game_session::TimeControl;
use game_table::{Action, Autosave, Computers, Overwrite, Player, SaveError, Table};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Give each person a clock: 10+5 is ten minutes, and five more seconds for each move
    #[arg(long, value_name = "MINUTES+SECONDS")]
    clock: Option<TimeControl>,
    #[command(flatten)]
    table: TableArgs,
}

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub(crate) struct ResumeArgs {
    /// The record; by default the last unfinished game
    file: Option<PathBuf>,
    #[command(flatten)]
    table: TableArgs,
}

#[derive(clap::Args)]
struct TableArgs {
    /// Seat a player. In a new game, you take the first free seat and bots take the rest
    #[arg(long = "seat", value_name = "SEAT=PLAYER", value_parser = assignment)]
    seats: Vec<(String, String)>,
    /// Keep the record in this file, and not in the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file that exists
    #[arg(long, requires = "save")]
    force: bool,
    /// Read one move or command per line, and do not go full-screen
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    engines: EngineArgs,
}

impl TableArgs {
    fn players(&self) -> Result<Vec<(&str, Player)>> {
        self.seats.iter().map(|(seat, player)| Ok((seat.as_str(), read_player(player)?))).collect()
    }

    /// Plays, and keeps the record where `--save` says, or else in the file that it came from,
    /// which `source` gives with the game as it was there.
    fn sit_down(&self, table: Table, source: Option<(&Path, &Table)>) -> Result<()> {
        let computers = || Computers::new().with_engine_time(self.engines.time);
        computers().start_engines(&table, &Stop::new())?;
        let is_source = |path: &Path| {
            source.is_some_and(|(source, _)| source.canonicalize().ok() == path.canonicalize().ok())
        };
        let autosave = match self.save.as_deref().filter(|path| !is_source(path)) {
            Some(path) => {
                let overwrite = if self.force { Overwrite::Replace } else { Overwrite::Refuse };
                match Autosave::create(&table, path, overwrite) {
                    Err(exists @ SaveError::Exists(_)) => {
                        bail!(
                            "{exists}; go on with it by `sackson resume FILE`, or add --force to replace it"
                        )
                    }
                    other => other?,
                }
            }
            None => {
                source.map_or_else(Autosave::new, |(path, loaded)| Autosave::resume(path, loaded))
            }
        };
        if !self.plain && full_screen::is_possible() {
            full_screen::play(table, autosave, self.engines.time)
        } else {
            line_mode::play(table, autosave, computers())
        }
    }
}

pub(crate) fn start(args: &PlayArgs) -> Result<()> {
    let mut table = Table::new(args.game.start()?, &args.table.players()?, args.game.seed())?;
    if let Some(clock) = args.clock {
        ensure!(
            !clock.is_in_days(),
            "a clock here stops when you leave, so days for a move need `sackson serve`"
        );
        clock.set_on(&mut table);
    }
    args.table.sit_down(table, None)
}

pub(crate) fn resume(args: &ResumeArgs) -> Result<()> {
    let (path, mut table) = match &args.file {
        Some(path) => (path.clone(), game_table::load(path)?),
        None => first_readable(game_table::unfinished_games())
            .context("there is no unfinished game; start one with `sackson play GAME`")?,
    };
    let loaded = table.clone();
    for (name, player) in args.table.players()? {
        let (seat, player) = (table.seat(name)?, player.as_in(table.game()));
        let seated = table.players()[seat.index()].clone().as_in(table.game());
        if seated != player || table.untrusted_engines().contains(seat) {
            table.act(Action::Replace(seat, player))?;
        }
    }
    if let Some(seat) = table.untrusted_engines().first().filter(|_| table.outcome().is_none()) {
        let (name, engine) = (table.game().seat_name(seat), &table.players()[seat.index()]);
        let kind = match engine {
            Player::Custom(custom) if custom.command().is_some() => custom.kind(),
            _ => "program",
        };
        bail!(
            "this record seats the program {} as {name}, and a file may not start programs; \
             name it yourself with --seat {name}={kind}:COMMAND, or seat another player",
            game_core::quote(&engine.to_string())
        );
    }
    args.table.sit_down(table, Some((&path, &loaded)))
}
