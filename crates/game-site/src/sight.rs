//! What a spectator sees of a game, to be sent in a link. Links last, so fields may be added but
//! never renamed or taken away.

use game_core::{View, Viewer};
use game_session::{Bookmark, Session};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Sight {
    title: &'static str,
    /// Each seat's, in words.
    players: Vec<String>,
    view: View,
    story: Vec<String>,
}

impl Sight {
    /// The session must be a hosted one: at one screen, all who ask are taken for its players.
    pub(crate) fn of(session: &Session) -> Self {
        let state = session.state("spectator");
        let story = session.story(Viewer::Spectator, &mut Bookmark::default());
        Self {
            title: session.table().game().info().title,
            players: state.seats.into_iter().map(|seat| seat.label).collect(),
            view: state.view,
            story: story.lines.into_iter().map(|line| line.named).collect(),
        }
    }
}
