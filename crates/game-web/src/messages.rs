//! The JSON on a socket, as `docs/web-api.md` describes it. The session's requests and replies are
//! its messages, and this adds what only the transport needs. Fields may be added, but never renamed
//! or taken away.

use game_core::Description;
use game_session::{
    Bookmark, Coaching, Picking, Position, ProposedMove, Refusal, Session, State, Story,
};
use serde::{Deserialize, Serialize};

/// What any message may carry. It is read apart, so that a malformed request is answered by its id.
#[derive(Default, Deserialize)]
pub(crate) struct Envelope {
    pub(crate) id: Option<u64>,
}

/// A client's first message.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Greeting {
    Hello {
        token: Option<String>,
        /// The client's tokens for other tables, of which one holds here if this is a rematch.
        #[serde(default)]
        others: Vec<String>,
    },
}

/// A message from the server. `id` repeats that of the request.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Message<'a> {
    Welcome { token: &'a str },
    State(Box<TableState<'a>>),
    Done { id: Option<u64> },
    Menu(WithId<Box<Picking>>),
    Preview(WithId<Box<ProposedMove>>),
    Hint(WithId<Box<ProposedMove>>),
    Position(WithId<Box<Position>>),
    Threats(WithId<Description>),
    Refused(WithId<Refusal>),
    Coaching(Box<CoachState>),
    Game { id: Option<u64>, record: String },
}

#[derive(Serialize)]
pub(crate) struct CoachState {
    #[serde(flatten)]
    pub(crate) state: State,
    pub(crate) coaching: Coaching,
    /// The record with its variations and notes, at first and when it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) annotated: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct WithId<T> {
    pub(crate) id: Option<u64>,
    #[serde(flatten)]
    pub(crate) body: T,
}

#[derive(Serialize)]
pub(crate) struct TableState<'a> {
    table: &'a str,
    #[serde(flatten)]
    state: State,
    story: Story,
}

impl<'a> TableState<'a> {
    pub(crate) fn of(
        table: &'a str,
        session: &Session,
        person: &str,
        bookmark: &mut Bookmark,
    ) -> Self {
        Self {
            table,
            state: session.state(person),
            story: session.story(session.viewer(person), bookmark),
        }
    }
}
