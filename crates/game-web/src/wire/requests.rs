use serde::Deserialize;
use std::collections::BTreeMap;

/// The body of `POST /api/tables`.
#[derive(Deserialize)]
pub(crate) struct NewTable {
    pub(crate) game: String,
    #[serde(default)]
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) players: Option<Vec<String>>,
    pub(crate) seat: Option<usize>,
    #[serde(default)]
    pub(crate) name: String,
}

/// What any message may carry. It is read apart, so that a malformed request is answered by its id.
#[derive(Default, Deserialize)]
pub(crate) struct Envelope {
    pub(crate) id: Option<u64>,
}

/// A message from a client on a socket.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Request {
    Hello {
        token: Option<String>,
    },
    Ping,
    Sit {
        seat: usize,
        #[serde(default)]
        name: String,
    },
    Stand,
    Assign {
        seat: usize,
        player: String,
    },
    Menu {
        ply: usize,
        picks: Vec<String>,
    },
    Move {
        ply: usize,
        picks: Option<Vec<String>>,
        text: Option<String>,
    },
    Say {
        text: String,
    },
    Offer {
        to: usize,
        terms: String,
    },
    Answer {
        offer: usize,
        accept: bool,
    },
    Resign,
    Rematch,
}
