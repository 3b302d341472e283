//! One WebSocket: a `hello`, then requests one way and states the other.

use crate::hall::Hall;
use crate::limits;
use crate::rate::Allowance;
use crate::refusal::{Code, Refusal, bad_request};
use crate::room::{Snapshot, Visit};
use crate::secret;
use crate::sitting::Sitting;
use crate::wire::{Envelope, Picking, Reply, Request, State, Told};
use axum::extract::ws::{Message, WebSocket};
use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::watch;
use tokio::time::{interval_at, sleep, timeout};

/// The client has left, or does not take what is sent to it.
struct Gone;

struct Link(WebSocket);

struct Session {
    hall: Arc<Hall>,
    peer: IpAddr,
    visit: Visit,
    changes: watch::Receiver<Snapshot>,
    told: Told,
    messages: Allowance,
    talk: Allowance,
}

pub(crate) async fn serve(socket: WebSocket, hall: Arc<Hall>, table: String, peer: IpAddr) {
    let mut link = Link(socket);
    let parting = match greet(&mut link, &hall, &table).await {
        Ok(visit) => Session::new(hall, peer, visit).run(&mut link).await,
        Err(parting) => parting,
    };
    if let Some(refusal) = parting {
        let _ = link.send(&Reply::Refused { id: None, refusal }).await;
    }
    let _ = link.send_frame(Message::Close(None)).await;
}

/// What to say before closing, if anyone is left to hear it.
type Parting = Option<Refusal>;

impl From<Gone> for Parting {
    fn from(_: Gone) -> Self {
        None
    }
}

async fn greet(link: &mut Link, hall: &Arc<Hall>, table: &str) -> Result<Visit, Parting> {
    let no_hello = || bad_request("the first message must be a hello");
    let first = timeout(limits::PATIENCE, async {
        loop {
            if let Some(text) = link.receive().await? {
                return Ok::<_, Parting>(text);
            }
        }
    });
    let Request::Hello { token } = read(&first.await.map_err(|_| no_hello())??)? else {
        return Err(Some(no_hello()));
    };
    let token = token.map_or_else(secret::new_token, Ok)?;
    let key = secret::key_of(&token)?;
    let visit = hall.room(table).await?.admit(key)?;
    link.send(&Reply::Welcome { token: &token }).await?;
    Ok(visit)
}

fn read(text: &str) -> Result<Request, Refusal> {
    serde_json::from_str(text).map_err(bad_request)
}

impl Session {
    fn new(hall: Arc<Hall>, peer: IpAddr, visit: Visit) -> Self {
        let mut changes = visit.room.subscribe();
        changes.mark_changed();
        Self {
            hall,
            peer,
            visit,
            changes,
            told: Told::default(),
            messages: Allowance::new(limits::MESSAGES_AT_ONCE, limits::MESSAGE_EVERY),
            talk: Allowance::new(limits::TALK_AT_ONCE, limits::TALK_EVERY),
        }
    }

    async fn run(mut self, link: &mut Link) -> Parting {
        let mut pings =
            interval_at((Instant::now() + limits::PING_EVERY).into(), limits::PING_EVERY);
        let mut heard = Instant::now();
        loop {
            let step = tokio::select! {
                _ = self.changes.changed() => self.send_state(link).await,
                received = link.receive() => match received {
                    Ok(text) => {
                        heard = Instant::now();
                        self.take(link, text).await
                    }
                    Err(parting) => return parting,
                },
                _ = pings.tick() => match heard.elapsed() < limits::LONGEST_SILENCE {
                    true => link.send_frame(Message::Ping(Default::default())).await,
                    false => Err(Gone),
                },
            };
            if step.is_err() {
                return None;
            }
        }
    }

    async fn send_state(&mut self, link: &mut Link) -> Result<(), Gone> {
        let snapshot = self.changes.borrow_and_update().clone();
        let state = State::of(&self.visit.room.id, &snapshot, Some(self.visit.key), &mut self.told);
        link.send(&Reply::State(Box::new(state))).await
    }

    /// Answers a request, after the state that shows its effect. `None` is a control frame.
    async fn take(&mut self, link: &mut Link, text: Option<String>) -> Result<(), Gone> {
        let allowed = self.messages.spend(Instant::now());
        if !allowed {
            // Reading no faster than this makes a flood cost its sender alone.
            sleep(limits::MESSAGE_EVERY / 4).await;
        }
        let Some(text) = text else { return Ok(()) };
        let Envelope { id } = serde_json::from_str(&text).unwrap_or_default();
        let request = Code::TooFast.unless(allowed, "too many messages; slow down");
        let result = match request.and_then(|()| read(&text)) {
            Ok(request) => self.perform(request).await,
            Err(refusal) => Err(refusal),
        };
        if self.changes.has_changed().unwrap_or(false) {
            self.send_state(link).await?;
        }
        let reply = match result {
            Ok(Some(picking)) => Reply::Menu { id, picking: Box::new(picking) },
            Ok(None) => Reply::Done { id },
            Err(refusal) => Reply::Refused { id, refusal },
        };
        link.send(&reply).await
    }

    async fn perform(&mut self, request: Request) -> Result<Option<Picking>, Refusal> {
        match &request {
            Request::Ping => return Ok(None),
            Request::Menu { ply, picks } => {
                let picker =
                    self.visit.room.snapshot().sitting.picker(self.visit.key, *ply, picks)?;
                self.visit.room.note_pick();
                return Ok(Some(Picking::of(&picker)));
            }
            Request::Say { .. } => {
                Code::TooFast
                    .unless(self.talk.spend(Instant::now()), "you are talking too fast")?;
            }
            _ => {}
        }
        let edit = async |sitting: &mut Sitting| self.edit(sitting, request).await;
        self.visit.room.change(edit).await.map(|()| None)
    }

    async fn edit(&self, sitting: &mut Sitting, request: Request) -> Result<(), Refusal> {
        let key = self.visit.key;
        match request {
            Request::Sit { seat, name } => sitting.sit(key, seat, &name),
            Request::Stand => sitting.stand(key),
            Request::Assign { seat, player } => {
                let now = self.visit.room.snapshot();
                sitting.assign(key, seat, &player, |seat, key| now.has_abandoned(seat, key))
            }
            Request::Move { ply, picks: Some(picks), text: None } => {
                sitting.move_by_picks(key, ply, &picks)
            }
            Request::Move { ply, picks: None, text: Some(text) } => {
                sitting.move_by_text(key, ply, &text)
            }
            Request::Move { .. } => Err(bad_request("a move needs either `picks` or `text`")),
            Request::Say { text } => sitting.say(key, text),
            Request::Offer { to, terms } => sitting.offer(key, to, &terms),
            Request::Answer { offer, accept } => sitting.answer(key, offer, accept),
            Request::Resign => sitting.resign(key),
            Request::Rematch => {
                let next = sitting.next_game(key)?;
                if sitting.rematch.is_none() {
                    self.hall.allow_table(self.peer)?;
                    sitting.rematch = Some(self.hall.create(next).await?);
                }
                Ok(())
            }
            Request::Hello { .. } | Request::Ping | Request::Menu { .. } => {
                Err(bad_request("only the first message can be a hello"))
            }
        }
    }
}

impl Link {
    /// The next frame's text, or `None` for a control frame.
    async fn receive(&mut self) -> Result<Option<String>, Parting> {
        match self.0.recv().await {
            Some(Ok(Message::Text(text))) => Ok(Some(text.as_str().to_owned())),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            Some(Ok(Message::Binary(_))) => Err(Some(bad_request("messages must be text"))),
            Some(Err(error)) => Err(too_large(&error)),
            Some(Ok(Message::Close(_))) | None => Err(None),
        }
    }

    async fn send(&mut self, reply: &Reply<'_>) -> Result<(), Gone> {
        let text = serde_json::to_string(reply).map_err(|_| Gone)?;
        self.send_frame(Message::text(text)).await
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Gone> {
        timeout(limits::PATIENCE, self.0.send(frame)).await.ok().and_then(Result::ok).ok_or(Gone)
    }
}

fn too_large(error: &axum::Error) -> Parting {
    let cause = error.source()?.downcast_ref()?;
    let most = limits::MESSAGE_BYTES;
    matches!(cause, tungstenite::Error::Capacity(_))
        .then(|| Code::TooLarge.because(format_args!("a message can be at most {most} bytes")))
}
