//! What a program is told and may ask beyond the web interface's messages. `docs/players.md`
//! describes them. Fields may be added, but never renamed or taken away.

use crate::Turn;
use crate::driver::Decision;
use crate::turn::is_decision;
use game_session::protocol::messages::{Message, read_request};
use game_session::{State, Story};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A state lists no more moves than this.
const MOST_MOVES_LISTED: usize = 1000;

/// A program's first message.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Greeting {
    Hello {
        #[serde(default)]
        out_of_turn: bool,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ToProgram<'t> {
    Welcome {
        seat: usize,
        seed: u32,
        time_ms: u64,
    },
    State {
        #[serde(flatten)]
        state: &'t State,
        story: &'t Story,
        legal_moves: Option<Vec<String>>,
    },
    LegalMoves {
        id: Option<u64>,
        ply: usize,
        legal_moves: Vec<String>,
    },
    Rules {
        id: Option<u64>,
        text: String,
    },
    ViewText {
        id: Option<u64>,
        text: String,
    },
}

/// The `state` message of a turn.
pub fn state_json(turn: &Turn) -> impl Serialize {
    let legal_moves = turn.legal_moves_up_to(MOST_MOVES_LISTED);
    ToProgram::State { state: turn.state(), story: turn.story(), legal_moves }
}

/// The decision in a message, or why it is none. `None` if the message is not meant as one.
pub(crate) fn decision_in(message: &Value) -> Option<Decision> {
    let read = read_request(&message.to_string());
    let is_meant = match &read {
        Ok(request) => is_decision(request),
        Err(_) => matches!(message["type"].as_str(), Some("move" | "offer" | "answer" | "go-on")),
    };
    is_meant.then_some(read)
}

/// The answer to a message that is not a decision.
pub fn answer_json(turn: &mut Turn, message: &Value) -> Value {
    let id = message["id"].as_u64();
    let answer = match message["type"].as_str() {
        Some("legal-moves") => serde_json::to_value(ToProgram::LegalMoves {
            id,
            ply: turn.state().ply,
            legal_moves: turn.legal_moves(),
        }),
        Some("rules") => serde_json::to_value(ToProgram::Rules { id, text: turn.rules() }),
        Some("view-text") => {
            serde_json::to_value(ToProgram::ViewText { id, text: turn.view_text() })
        }
        _ => {
            let reply = read_request(&message.to_string()).and_then(|request| turn.ask(request));
            serde_json::to_value(Message::answer(id, reply))
        }
    };
    // Strings, numbers and lists of them always serialise.
    answer.unwrap_or_default()
}
