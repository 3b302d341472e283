//! A connection to a coach. Nothing of it is stored: it lasts as long as its socket, and the client
//! keeps the record.

use crate::limits;
use crate::messages::{CoachState, Envelope, Message, WithId};
use crate::open_tables::OpenTables;
use crate::rate_limiter::RateLimiter;
use crate::refusal::bad_request;
use crate::socket::{Closing, KeepAlive, Socket};
use game_registry::AnyGame;
use game_session::{Coach, Code, Finding, Refusal, Reply, Subject, Work};
use serde::Deserialize;
use std::convert::Infallible;
use std::future::pending;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;

type Search = Pin<Box<dyn Future<Output = Result<Finding, Refusal>> + Send>>;

/// The one subject that only a server has.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Stored {
    Table { table: String, seat: Option<usize> },
}

struct Coaching<'s> {
    socket: &'s mut Socket,
    tables: Arc<OpenTables>,
    coach: Coach,
    /// The last position of the game under review.
    end: Option<AnyGame>,
    /// Dropping it ends the search, or its wait for a thread.
    working: Option<(Work, Search)>,
    /// The edits that the client's record has.
    sent_edits: Option<u64>,
    messages: RateLimiter,
}

pub(crate) async fn serve(mut socket: Socket, tables: Arc<OpenTables>, peer: IpAddr) {
    let Err(closing) = async {
        let first = socket.first_text("the first message must name what to study").await?;
        let coach = open(&tables, &first, peer).await?;
        let end = coach.annotated_game().map(|table| table.game().clone());
        let messages = RateLimiter::new(limits::MESSAGES_AT_ONCE, limits::MESSAGE_EVERY);
        Coaching {
            socket: &mut socket,
            tables,
            coach,
            end,
            working: None,
            sent_edits: None,
            messages,
        }
        .run()
        .await
    }
    .await;
    socket.close(closing).await;
}

async fn open(tables: &Arc<OpenTables>, text: &str, peer: IpAddr) -> Result<Coach, Refusal> {
    tables.allow_table(peer)?;
    let subject = match serde_json::from_str(text) {
        Ok(Stored::Table { table, seat }) => Subject::Review {
            record: tables.get(&table).await?.session().record_to_review()?,
            seat,
        },
        Err(_) => serde_json::from_str(text).map_err(bad_request)?,
    };
    tables.replay(move || Coach::open(subject)).await
}

impl Coaching<'_> {
    async fn run(mut self) -> Result<Infallible, Closing> {
        let mut keep_alive = KeepAlive::new();
        self.send_state().await?;
        loop {
            self.plan_work()?;
            let found = async {
                match &mut self.working {
                    Some((_, search)) => search.await,
                    None => pending().await,
                }
            };
            tokio::select! {
                finding = found => {
                    self.working = None;
                    self.coach.take(finding?);
                    self.send_state().await?;
                }
                text = self.socket.receive() => {
                    self.answer(text?).await?;
                    keep_alive.hear();
                }
                () = keep_alive.due() => keep_alive.ping(self.socket).await?,
            }
        }
    }

    /// One search at a time, each of which takes its turn among the bots.
    fn plan_work(&mut self) -> Result<(), Refusal> {
        self.working.take_if(|(work, _)| !self.coach.wants(work));
        let Some(work) = self.coach.next_work().filter(|_| self.working.is_none()) else {
            return Ok(());
        };
        let mut studied =
            self.end.iter().flat_map(|end| [end, self.coach.session().table().game()]);
        Code::Forbidden.unless(
            !studied.any(|game| self.tables.is_being_played(game)),
            "people are playing this position here, so it can be analysed only when they have finished",
        )?;
        let (tables, search) = (Arc::clone(&self.tables), work.clone());
        let search = async move { tables.bots.run(move |stop| search.run(stop)).await };
        self.working = Some((work, Box::pin(search)));
        Ok(())
    }

    async fn send_state(&mut self) -> Result<(), Closing> {
        let is_new = self.sent_edits.replace(self.coach.edits()) != Some(self.coach.edits());
        let annotated = is_new.then(|| self.coach.annotated_game()).flatten().map(|it| it.record());
        let (state, coaching) = (self.coach.state(), self.coach.coaching());
        self.socket.send(&Message::Coaching(CoachState { state, coaching, annotated }.into())).await
    }

    async fn answer(&mut self, text: Option<String>) -> Result<(), Closing> {
        let allowed = self.messages.admit().await;
        let Some(text) = text else { return Ok(()) };
        let Envelope { id } = serde_json::from_str(&text).unwrap_or_default();
        let ply = self.coach.state().ply;
        let mut is_changed = false;
        let reply = allowed.and_then(|()| {
            let too_long = text.len() > limits::MESSAGE_BYTES;
            Code::TooLarge.unless(!too_long, "only the first message can be so long")?;
            let Ok(request) = serde_json::from_str(&text) else {
                return self
                    .coach
                    .pick(serde_json::from_str(&text).map_err(bad_request)?)
                    .map(|it| picked(id, it));
            };
            let game = self.coach.handle(request)?;
            is_changed = true;
            let record = game.map(|table| table.record_without_seed());
            Ok(record.map_or(Message::Done { id }, |record| Message::Game { id, record }))
        });
        if is_changed || self.coach.state().ply != ply {
            self.send_state().await?;
        }
        self.socket.send(&reply.unwrap_or_else(|body| Message::Refused(WithId { id, body }))).await
    }
}

fn picked(id: Option<u64>, reply: Reply) -> Message<'static> {
    match reply {
        Reply::Menu(body) => Message::Menu(WithId { id, body }),
        Reply::Preview(body) => Message::Preview(WithId { id, body }),
        _ => Message::Done { id },
    }
}
