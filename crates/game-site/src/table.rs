//! A table for the people at this screen.

use crate::stored::StoredTable;
use crate::update::{Searching, Update};
use game_session::protocol::messages::{Message, TableState, id_of, read_request};
use game_session::search::{Found, Search};
use game_session::{Bookmark, Code, Refusal, Reply, Revision, SCREEN, Session, Thinking, Wake};
use game_table::fresh_seed;
use std::time::Duration;

/// A page can close unannounced, and must not get back the time that has run.
const CLOCK_STORED_EVERY: Duration = Duration::from_secs(1);

pub(crate) struct OpenTable {
    id: String,
    session: Session,
    stored: Revision,
    shown: Option<Revision>,
    bookmark: Bookmark,
    /// The latest time that the page has told.
    now: Duration,
    searching: Searching<Asker>,
    /// What the next update will carry.
    rematch: Option<StoredTable>,
    answers: Vec<Message<'static>>,
}

/// Who waits for a search.
enum Asker {
    Bots(Thinking),
    /// The request with this `id`, while the table has that `ply`. The bots wait for it.
    Request {
        id: Option<u64>,
        ply: usize,
        search: Search,
    },
}

impl OpenTable {
    pub(crate) fn new(stored: &StoredTable) -> Result<Self, Refusal> {
        let mut session = stored.open()?;
        session.open_at(Duration::ZERO);
        Ok(Self {
            id: stored.id().to_owned(),
            stored: session.revision(),
            session,
            shown: None,
            bookmark: Bookmark::default(),
            now: Duration::ZERO,
            searching: Searching::new(),
            rematch: None,
            answers: Vec::new(),
        })
    }

    pub(crate) fn request(&mut self, text: &str, now: Duration) {
        self.now = now;
        let (id, reply) = (id_of(text), self.perform(text, now));
        match reply.as_ref().ok().and_then(Search::of_reply) {
            Some(search) => self.search(Some(Asker::Request { id, ply: self.ply(), search })),
            None => self.answers.push(Message::answer(id, reply)),
        }
    }

    fn perform(&mut self, text: &str, now: Duration) -> Result<Reply, Refusal> {
        let reply = self.session.handle(SCREEN, read_request(text)?, now)?;
        if let Reply::Rematch = reply {
            let next = StoredTable::new(&self.session.rematch(fresh_seed())?);
            self.session.announce_rematch(next.id());
            self.rematch = Some(next);
        }
        Ok(reply)
    }

    pub(crate) fn wake(&mut self, now: Duration) -> Result<(), Refusal> {
        self.now = now;
        if self.session.deadline().is_some() {
            self.session.read_clock(now);
        }
        self.session.wake(now)
    }

    pub(crate) fn take(&mut self, number: u64, found: Found) -> Result<(), Refusal> {
        match self.searching.finish(number) {
            Some(Asker::Bots(thinking)) => self.session.take_decision(thinking.decision(found)?),
            Some(Asker::Request { id, search, .. }) => self.answers.push(search.answer(id, found)),
            None => {}
        }
        Ok(())
    }

    pub(crate) fn update(&mut self) -> Update<'_> {
        let (wake_at, thinking) = match self.session.next_wake() {
            Wake::At(time) => (Some(time), None),
            Wake::Think(thinking) => (None, Some(thinking)),
            Wake::Never | Wake::Ask(_) => (None, None),
        };
        let reading = self.session.deadline().map(|_| {
            CLOCK_STORED_EVERY * (self.now.div_duration_f64(CLOCK_STORED_EVERY) as u32 + 1)
        });
        let wake_at = wake_at.into_iter().chain(reading).min().map(|time| time.as_millis());
        if !self.searching.current().is_some_and(|asker| self.wants(asker)) {
            self.search(thinking.map(Asker::Bots));
        }
        let revision = self.session.revision();
        let unsaved = revision.unsaved_since(std::mem::replace(&mut self.stored, revision));
        let own = unsaved.map(|_| StoredTable::of(&self.id, &self.session));
        let state = (self.shown.replace(revision) != Some(revision)).then(|| {
            let shown =
                TableState::of(&self.id, &self.session, SCREEN, &mut self.bookmark, self.now);
            Message::State(shown.into())
        });
        Update {
            store: own.into_iter().chain(self.rematch.take()).collect(),
            messages: state.into_iter().chain(std::mem::take(&mut self.answers)).collect(),
            wake_at,
            search: self.searching.numbered(Asker::search),
        }
    }

    fn wants(&self, asker: &Asker) -> bool {
        match asker {
            Asker::Bots(thinking) => thinking.is_wanted(&self.session),
            Asker::Request { ply, .. } => *ply == self.ply(),
        }
    }

    fn search(&mut self, asker: Option<Asker>) {
        if let Some(Asker::Request { id, .. }) = self.searching.replace(asker) {
            self.answers.push(Message::refused(id, Code::Stale.because("the game has moved on")));
        }
    }

    fn ply(&self) -> usize {
        self.session.state(SCREEN).ply
    }
}

impl Asker {
    fn search(&self) -> Search {
        match self {
            Self::Bots(thinking) => thinking.search(),
            Self::Request { search, .. } => search.clone(),
        }
    }
}
