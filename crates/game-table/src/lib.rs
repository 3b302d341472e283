//! A game in progress: seats, turn order, undo, talk, deals and records. Every frontend is built on this.
//!
//! A [`Table`] is a start and a list of events, and changes only through [`Table::act`]. A frontend
//! repeats two steps. It asks [`Computers::next`] what chance and the computers do, and when they do
//! nothing it gets an [`Action`] from a person, perhaps through a [`Picker`].

mod action;
mod annotations;
mod command_line;
mod computers;
mod contest;
mod custom;
mod event;
#[doc(hidden)]
pub mod evidence;
mod history;
mod move_group;
mod move_tree;
mod opening;
mod picker;
mod plain_text;
mod player;
mod player_words;
mod process;
mod record;
mod saves;
mod sealed;
mod situation;
mod table;
mod take_back;
mod tidy;
mod true_player;
mod typed_path;
mod ugi;

pub use action::{Action, ActionError};
pub use annotations::Comments;
pub use computers::{Computers, EngineError, hint};
pub use contest::{
    Contest, Fixture, GameResult, Lead, Schedule, Standings, in_order, on_one_thread, play_out,
};
pub use custom::CustomPlayer;
pub use event::{Event, Line, LineKind};
pub use evidence::wilson_interval;
pub use move_tree::{MoveTree, TreeMove};
pub use opening::{Opening, dealt};
pub use picker::{Picker, Preview};
pub use plain_text::plain_text;
pub use player::{Player, PlayerError};
pub use player_words::players_in_words;
pub use record::{MoveNumber, Numbering, RecordError};
pub use saves::{
    Autosave, OutputKind, Overwrite, SaveError, SavedGame, data_dir, load, save, saved_games,
    unfinished_games, write_atomically, write_under_free_name,
};
pub use table::{Table, fresh_seed};
pub use take_back::{Extent, Undone};
pub use typed_path::typed_path;

/// What `game-player`, the lab and the launcher build on. Not part of the public interface.
#[doc(hidden)]
pub mod extension {
    pub use crate::command_line::split_command;
    pub use crate::contest::{Journal, Run, check_models, code_id, model_digests};
    pub use crate::custom::{Driver, Fault};
    pub use crate::process::{GRACE, Process, Silence};
}
