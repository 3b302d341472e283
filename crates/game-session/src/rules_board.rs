//! The boards on a game's rules page.

use game_core::{Description, View, Viewer};
use game_registry::GameKind;
use serde::Serialize;

/// A position that a frontend can draw in place of a block of the rules page.
///
/// The block is fenced, and holds the board as plain text for those who cannot draw. After its
/// opening fence comes `board`, a position unless it is the start, and perhaps `|` and moves. The
/// last of the moves is shown, and the others are made first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RulesBoard {
    /// The position.
    pub view: View,
    /// The move that is shown in it.
    #[serde(rename = "move")]
    pub shown: Option<Description>,
    /// The position after that move.
    pub after: Option<View>,
}

impl RulesBoard {
    /// Reads what follows a block's opening fence. `None` if that is no board of this game.
    pub fn read(kind: &GameKind, fence: &str) -> Option<Self> {
        let text = fence.strip_prefix("board")?;
        let (position, moves) = text.split_once('|').unwrap_or((text, ""));
        let position = Some(position.trim()).filter(|text| !text.is_empty());
        let mut game = kind.set_up::<&str>(&[], position).ok()?;
        let mut figure = Self { view: game.view(Viewer::Spectator), shown: None, after: None };
        for text in moves.split_whitespace() {
            let mv = game.read_move(text).ok()?;
            let viewer = game.actor(&mv).ok()?.seat().map_or(Viewer::Spectator, Viewer::Seat);
            (figure.view, figure.shown) = (game.view(viewer), game.describe(&mv, viewer).ok());
            game.play(&mv).ok()?;
            figure.after = Some(game.view(viewer));
        }
        Some(figure)
    }
}
