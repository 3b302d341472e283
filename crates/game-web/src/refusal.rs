use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use game_core::MoveError;
use game_table::ActionError;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, Write};

/// Why a request was not done. Nothing has changed.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Refusal {
    code: Code,
    message: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Code {
    BadRequest,
    Forbidden,
    NotFound,
    Stale,
    Illegal,
    TooLarge,
    TooFast,
    Full,
    Failed,
}

impl Code {
    pub(crate) fn because(self, message: impl Display) -> Refusal {
        Refusal { code: self, message: message.to_string() }
    }

    /// Refuses unless `holds`.
    pub(crate) fn unless(self, holds: bool, message: impl Display) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self.because(message)) }
    }
}

/// A fault on our side. Its cause goes only to the host, because it may quote a hidden move.
pub(crate) fn failure(what: &str, cause: impl Display) -> Refusal {
    // With standard error gone, there is nowhere left to report to.
    let _ = writeln!(io::stderr(), "error: could not {what}: {cause}");
    Code::Failed.because(format_args!("the server could not {what}; its log says why"))
}

pub(crate) fn bad_request(cause: impl Display) -> Refusal {
    Code::BadRequest.because(cause)
}

impl From<ActionError> for Refusal {
    fn from(error: ActionError) -> Self {
        Code::Illegal.because(error)
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        Code::Illegal.because(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.code {
            Code::BadRequest | Code::Illegal => StatusCode::BAD_REQUEST,
            Code::Forbidden => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::Stale => StatusCode::CONFLICT,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Code::Full => StatusCode::SERVICE_UNAVAILABLE,
            Code::Failed => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, Json(self)).into_response()
    }
}
