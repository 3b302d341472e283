//! A connection to a coach. Nothing of it is stored: it lasts as long as its socket, and the client
//! keeps the record.

use crate::limits;
use crate::open_tables::OpenTables;
use crate::rate_limiter::RateLimiter;
use crate::socket::{Closing, KeepAlive, Socket};
use game_session::protocol::coaching::{Conversation, StoredSubject, read};
use game_session::protocol::messages::{Message, id_of};
use game_session::{Coach, Code, Finding, Refusal, Subject, Work};
use std::convert::Infallible;
use std::future::pending;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;

type Search = Pin<Box<dyn Future<Output = Result<Finding, Refusal>> + Send>>;

struct Coaching<'s> {
    socket: &'s mut Socket,
    tables: Arc<OpenTables>,
    conversation: Conversation,
    /// Dropping it ends the search, or its wait for a thread.
    working: Option<(Work, Search)>,
    messages: RateLimiter,
}

pub(crate) async fn serve(mut socket: Socket, tables: Arc<OpenTables>, peer: IpAddr) {
    let Err(closing) = async {
        let first = socket.first_text("the first message must name what to study").await?;
        let coach = open(&tables, &first, peer).await?;
        let messages = RateLimiter::new(limits::MESSAGES_AT_ONCE, limits::MESSAGE_EVERY);
        Coaching {
            socket: &mut socket,
            tables,
            conversation: Conversation::new(coach),
            working: None,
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
        Ok(StoredSubject::Table { table, seat }) => Subject::Review {
            record: tables.get(&table).await?.session().record_to_review()?,
            seat,
        },
        Err(_) => read(text)?,
    };
    tables.replay(move || Coach::open(subject)).await
}

impl Coaching<'_> {
    async fn run(mut self) -> Result<Infallible, Closing> {
        let mut keep_alive = KeepAlive::new();
        self.socket.send(&self.conversation.state()).await?;
        loop {
            self.plan_work();
            let found = async {
                match &mut self.working {
                    Some((_, search)) => search.await,
                    None => pending().await,
                }
            };
            tokio::select! {
                finding = found => {
                    self.working = None;
                    if let Some(state) = self.conversation.take(finding?) {
                        self.socket.send(&state).await?;
                    }
                }
                text = self.socket.receive() => {
                    self.answer(text?).await?;
                    keep_alive.hear();
                }
                () = keep_alive.due() => keep_alive.ping(self.socket).await?,
            }
        }
    }

    /// One search at a time, each of which takes its turn among those of others.
    fn plan_work(&mut self) {
        let coach = &self.conversation.coach;
        self.working.take_if(|(work, _)| !coach.wants(work));
        let Some(work) = coach.next_work().filter(|_| self.working.is_none()) else { return };
        let (tables, search) = (Arc::clone(&self.tables), work.clone());
        let search = async move {
            let pool = if search.is_review() { &tables.reviews } else { &tables.bots };
            pool.run(move |stop| search.run(stop)).await
        };
        self.working = Some((work, Box::pin(search)));
    }

    async fn answer(&mut self, text: Option<String>) -> Result<(), Closing> {
        let allowed = self.messages.admit().await;
        let Some(text) = text else { return Ok(()) };
        let fits = text.len() <= limits::MESSAGE_BYTES;
        let answers = match allowed
            .and(Code::TooLarge.unless(fits, "only the first message can be so long"))
        {
            Ok(()) => self.conversation.answer(&text),
            Err(refusal) => vec![Message::refused(id_of(&text), refusal)],
        };
        for answer in answers {
            self.socket.send(&answer).await?;
        }
        Ok(())
    }
}
