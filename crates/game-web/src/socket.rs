//! A WebSocket's frames, and its closing handshake (RFC 6455, sections 5.5.1 and 7.4).

use crate::limits;
use crate::refusal::bad_request;
use axum::extract::ws::{self, CloseFrame, WebSocket, close_code};
use game_session::protocol::messages::Message;
use game_session::{Code, Refusal};
use std::error::Error;
use std::time::Duration;
use tokio::time::{Instant, sleep_until, timeout};
use tungstenite::error::{CapacityError, ProtocolError};

/// How long a client has to answer our Close frame.
const CLOSING_TIME: Duration = Duration::from_secs(2);

pub(crate) struct Socket(pub(crate) WebSocket);

/// Why a connection ends.
pub(crate) enum Closing {
    /// The client has sent its Close frame, has gone, or does not take what is sent to it.
    ByClient,
    /// We close it with this status code, after saying why.
    ByServer(u16, Refusal),
}

impl From<Refusal> for Closing {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.code {
            Code::Full => close_code::AGAIN,
            Code::Failed => close_code::ERROR,
            Code::TooLarge => close_code::SIZE,
            _ => close_code::POLICY,
        };
        Self::ByServer(status, refusal)
    }
}

/// Pings a client, and gives up on one that stays silent.
pub(crate) struct KeepAlive {
    heard: Instant,
    pinged: Instant,
}

impl KeepAlive {
    pub(crate) fn new() -> Self {
        Self { heard: Instant::now(), pinged: Instant::now() }
    }

    pub(crate) fn hear(&mut self) {
        self.heard = Instant::now();
    }

    pub(crate) async fn due(&self) {
        sleep_until(self.pinged + limits::PING_EVERY).await;
    }

    pub(crate) async fn ping(&mut self, socket: &mut Socket) -> Result<(), Closing> {
        let is_alive = self.heard.elapsed() < limits::LONGEST_SILENCE;
        Code::BadRequest.unless(is_alive, "the server's pings were not answered")?;
        self.pinged = Instant::now();
        socket.send_frame(ws::Message::Ping(Default::default())).await
    }
}

impl Socket {
    /// The first message. If none comes in time, `complaint` is why the socket closes.
    pub(crate) async fn first_text(&mut self, complaint: &str) -> Result<String, Closing> {
        let first = timeout(limits::PATIENCE, async {
            loop {
                if let Some(text) = self.receive().await? {
                    return Ok(text);
                }
            }
        });
        first.await.map_err(|_| bad_request(complaint))?
    }

    /// The next frame's text, or `None` for a ping or a pong.
    pub(crate) async fn receive(&mut self) -> Result<Option<String>, Closing> {
        match self.0.recv().await {
            Some(Ok(ws::Message::Text(text))) => Ok(Some(text.as_str().to_owned())),
            Some(Ok(ws::Message::Ping(_) | ws::Message::Pong(_))) => Ok(None),
            Some(Ok(ws::Message::Binary(_))) => Err(Closing::ByServer(
                close_code::UNSUPPORTED,
                bad_request("messages must be text"),
            )),
            Some(Err(error)) => Err(closing_for(&error)),
            Some(Ok(ws::Message::Close(_))) | None => Err(Closing::ByClient),
        }
    }

    pub(crate) async fn send(&mut self, message: &Message<'_>) -> Result<(), Closing> {
        let text = serde_json::to_string(message).map_err(|_| Closing::ByClient)?;
        self.send_frame(ws::Message::text(text)).await
    }

    pub(crate) async fn close(mut self, closing: Closing) {
        if let Closing::ByServer(code, refusal) = closing {
            // A client that takes neither is past caring.
            let _ = self.send(&Message::refused(None, refusal)).await;
            let frame = CloseFrame { code, reason: Default::default() };
            let _ = self.send_frame(ws::Message::Close(Some(frame))).await;
        }
        // Reading on sends the answer to the client's Close frame, or takes the answer to ours.
        let _ =
            timeout(CLOSING_TIME, async { while let Some(Ok(_)) = self.0.recv().await {} }).await;
    }

    async fn send_frame(&mut self, frame: ws::Message) -> Result<(), Closing> {
        let sent = timeout(limits::PATIENCE, self.0.send(frame)).await;
        sent.ok().and_then(Result::ok).ok_or(Closing::ByClient)
    }
}

fn closing_for(error: &axum::Error) -> Closing {
    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(tungstenite::Error::Capacity(CapacityError::MessageTooLong { max_size, .. })) => {
            Code::TooLarge.because(format_args!("a message can be at most {max_size} bytes")).into()
        }
        Some(tungstenite::Error::Utf8(_)) => {
            Closing::ByServer(close_code::INVALID, bad_request("a message must be UTF-8"))
        }
        Some(tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => {
            Closing::ByClient
        }
        Some(tungstenite::Error::Protocol(cause)) => {
            Closing::ByServer(close_code::PROTOCOL, bad_request(cause))
        }
        _ => Closing::ByClient,
    }
}
