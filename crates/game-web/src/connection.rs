//! One client's connection: a `hello`, then requests one way and states the other.

use crate::limits;
use crate::open_table::Presence;
use crate::open_tables::OpenTables;
use crate::rate_limiter::RateLimiter;
use crate::refusal::bad_request;
use crate::secret;
use crate::socket::{Closing, KeepAlive, Socket};
use game_search::Stop;
use game_session::protocol::messages::{Greeting, Message, TableState, id_of, read_request};
use game_session::search::Search;
use game_session::{Bookmark, Code, Refusal, Reply, Request, Revision, Session};
use game_table::{Computers, fresh_seed};
use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::watch;

struct Connection<'s> {
    socket: &'s mut Socket,
    tables: Arc<OpenTables>,
    peer: IpAddr,
    presence: Presence,
    changes: watch::Receiver<Arc<Session>>,
    /// The revision of the last state that was sent.
    shown: Option<Revision>,
    bookmark: Bookmark,
    messages: RateLimiter,
    talk: RateLimiter,
}

pub(crate) async fn serve(mut socket: Socket, tables: Arc<OpenTables>, id: String, peer: IpAddr) {
    let Err(closing) = async {
        let presence = greet(&mut socket, &tables, &id).await?;
        Connection::new(&mut socket, tables, peer, presence).run().await
    }
    .await;
    socket.close(closing).await;
}

async fn greet(
    socket: &mut Socket,
    tables: &Arc<OpenTables>,
    id: &str,
) -> Result<Presence, Closing> {
    let no_hello = "the first message must be a hello";
    let first = socket.first_text(no_hello).await?;
    let Greeting::Hello { token, others } = serde_json::from_str(&first)
        .map_err(|cause| bad_request(format_args!("{no_hello}: {cause}")))?;
    let own = token.map_or_else(secret::new_token, Ok)?;
    secret::person_of(&own)?;
    let table = tables.get(id).await?;
    let session = table.session();
    let holds_here = |token: &&String| secret::person_of(token).is_ok_and(|it| session.knows(&it));
    let token = [&own].into_iter().chain(&others).find(holds_here).unwrap_or(&own);
    let presence = table.admit(secret::person_of(token)?).await?;
    socket.send(&Message::Welcome { token }).await?;
    Ok(presence)
}

impl<'s> Connection<'s> {
    fn new(
        socket: &'s mut Socket,
        tables: Arc<OpenTables>,
        peer: IpAddr,
        presence: Presence,
    ) -> Self {
        Self {
            socket,
            tables,
            peer,
            changes: presence.table.subscribe(),
            presence,
            shown: None,
            bookmark: Bookmark::default(),
            messages: RateLimiter::new(limits::MESSAGES_AT_ONCE, limits::MESSAGE_EVERY),
            talk: RateLimiter::new(limits::TALK_AT_ONCE, limits::TALK_EVERY),
        }
    }

    async fn run(mut self) -> Result<Infallible, Closing> {
        let mut keep_alive = KeepAlive::new();
        self.send_state().await?;
        loop {
            tokio::select! {
                _ = self.changes.changed() => self.send_state().await?,
                text = self.socket.receive() => {
                    self.answer(text?).await?;
                    keep_alive.hear();
                }
                () = keep_alive.due() => keep_alive.ping(self.socket).await?,
            }
        }
    }

    /// Sends the latest state, unless the client has it.
    async fn send_state(&mut self) -> Result<(), Closing> {
        let session = Arc::clone(&self.changes.borrow_and_update());
        if self.shown.replace(session.revision()) == Some(session.revision()) {
            return Ok(());
        }
        let Presence { table, person } = &self.presence;
        let state =
            TableState::of(table.id(), &session, person, &mut self.bookmark, table.uptime().now());
        self.socket.send(&Message::State(Box::new(state))).await
    }

    /// Answers a request, after the state that shows its effect. `None` is a control frame.
    async fn answer(&mut self, text: Option<String>) -> Result<(), Closing> {
        let allowed = self.messages.admit().await;
        let Some(text) = text else { return Ok(()) };
        let id = id_of(&text);
        let reply = match allowed.and_then(|()| read_request(&text)) {
            Ok(request) => self.perform(request).await,
            Err(refusal) => Err(refusal),
        };
        self.send_state().await?;
        let message = match reply.as_ref().ok().and_then(Search::of_reply) {
            Some(search) => {
                let answer =
                    move |stop: &Stop| search.answer(id, search.run(&mut Computers::new(), stop));
                self.search(answer).await?.unwrap_or_else(|refusal| Message::refused(id, refusal))
            }
            None => Message::answer(id, reply),
        };
        self.socket.send(&message).await
    }

    async fn perform(&mut self, request: Request) -> Result<Reply, Refusal> {
        let Presence { table, person } = &self.presence;
        match request {
            Request::Say { .. } => {
                Code::TooFast
                    .unless(self.talk.allows(Instant::now()), "you are talking too fast")?;
            }
            // These replay the game.
            Request::Undo { .. } | Request::Redo { .. } | Request::Position { .. } => {
                let events = table.session().table().events().len();
                self.messages.charge((events / limits::EVENTS_REPLAYED_PER_MESSAGE) as u32);
            }
            _ => {}
        }
        let edit = async |session: &mut Session, now| {
            let reply = session.handle(person, request, now)?;
            if let Reply::Rematch = reply {
                self.tables.allow_table(self.peer)?;
                session
                    .announce_rematch(&self.tables.create(session.rematch(fresh_seed())?).await?);
            }
            Ok(reply)
        };
        table.change(edit).await
    }

    /// Help takes its turn among the bots. Meanwhile the client goes on getting states.
    async fn search<T: Send + 'static>(
        &mut self,
        search: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<Result<T, Refusal>, Closing> {
        let tables = Arc::clone(&self.tables);
        let mut found = pin!(tables.bots.run(search));
        loop {
            tokio::select! {
                found = &mut found => return Ok(found),
                _ = self.changes.changed() => self.send_state().await?,
            }
        }
    }
}
