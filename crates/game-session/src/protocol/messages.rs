//! The JSON on a socket, as `docs/web-api.md` describes it. The session's requests and replies are
//! its messages, and this adds what only the transport needs. Fields may be added, but never renamed
//! or taken away.

use crate::{
    Bookmark, Coaching, Code, Picking, Position, ProposedMove, Refusal, Reply, Request, Session,
    State, Story,
};
use game_core::Description;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::time::Duration;

/// What any message may carry. It is read apart, so that a malformed request is answered by its id.
#[derive(Deserialize)]
struct Envelope {
    id: Option<u64>,
}

pub fn id_of(text: &str) -> Option<u64> {
    serde_json::from_str::<Envelope>(text).ok()?.id
}

/// Reads a request to a table.
pub fn read_request(text: &str) -> Result<Request, Refusal> {
    let request = serde_json::from_str(text).map_err(|cause| {
        match serde_json::from_str::<Greeting>(text) {
            Ok(_) => Code::BadRequest.because("only the first message can be a hello"),
            Err(_) => Code::BadRequest.because(cause),
        }
    })?;
    // Whoever names a hearer, by whatever field, must not be overheard.
    if let Request::Say { .. } = request {
        let fields: Map<String, Value> = serde_json::from_str(text).unwrap_or_default();
        let is_known = |name: &str| ["type", "id", "ply", "text"].contains(&name);
        Code::BadRequest.unless(
            fields.iter().all(|(name, value)| is_known(name) || value.is_null()),
            "talk is heard by everyone, so `say` takes only a `text`",
        )?;
    }
    Ok(request)
}

/// A client's first message.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Greeting {
    Hello {
        token: Option<String>,
        /// The client's tokens for other tables, of which one holds here if this is a rematch.
        #[serde(default)]
        others: Vec<String>,
    },
}

/// A message from the server. `id` repeats that of the request.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Reply"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message<'a> {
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

impl Message<'_> {
    /// The answer to a request, unless that takes a search.
    pub fn answer(id: Option<u64>, reply: Result<Reply, Refusal>) -> Self {
        match reply {
            Ok(Reply::Menu(body)) => Self::Menu(WithId { id, body }),
            Ok(Reply::Preview(body)) => Self::Preview(WithId { id, body }),
            Ok(Reply::Position(body)) => Self::Position(WithId { id, body }),
            Ok(_) => Self::Done { id },
            Err(body) => Self::refused(id, body),
        }
    }

    pub(crate) fn hint(id: Option<u64>, hint: Result<ProposedMove, Refusal>) -> Self {
        hint.map_or_else(
            |it| Self::refused(id, it),
            |it| Self::Hint(WithId { id, body: it.into() }),
        )
    }

    pub(crate) fn threats(id: Option<u64>, body: Description) -> Self {
        Self::Threats(WithId { id, body })
    }

    pub fn refused(id: Option<u64>, body: Refusal) -> Self {
        Self::Refused(WithId { id, body })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CoachState {
    #[serde(flatten)]
    pub state: State,
    pub coaching: Coaching,
    /// The record with its variations and notes, at first and when it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub annotated: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WithId<T> {
    pub id: Option<u64>,
    #[serde(flatten)]
    pub body: T,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableState<'a> {
    table: &'a str,
    #[serde(flatten)]
    pub state: State,
    story: Story,
}

impl<'a> TableState<'a> {
    pub fn of(
        table: &'a str,
        session: &Session,
        person: &str,
        bookmark: &mut Bookmark,
        now: Duration,
    ) -> Self {
        let mut state = session.state(person);
        state.clock = state.clock.map(|clock| clock.at(now));
        Self { table, state, story: session.story(session.viewer(person), bookmark) }
    }
}
