//! The JSON that goes over the wire, as `docs/web-api.md` describes it. Fields may be added, but
//! never renamed or taken away.

mod deals;
mod games;
mod requests;
mod state;

pub(crate) use games::{GameDetails, GameSummary};
pub(crate) use requests::{Envelope, NewTable, Request};
pub(crate) use state::{Picking, State, Told};

use crate::refusal::Refusal;
use serde::Serialize;

/// A message from the server on a socket. `id` repeats that of the request.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Reply<'a> {
    Welcome {
        token: &'a str,
    },
    State(Box<State<'a>>),
    Menu {
        id: Option<u64>,
        #[serde(flatten)]
        picking: Box<Picking>,
    },
    Done {
        id: Option<u64>,
    },
    Refused {
        id: Option<u64>,
        #[serde(flatten)]
        refusal: Refusal,
    },
}
