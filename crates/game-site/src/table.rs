//! A table for the people at this screen.

use crate::stored::StoredTable;
use crate::update::{Searching, Update};
use game_session::protocol::messages::{Message, TableState, id_of, read_request};
use game_session::remote::{Job, Report};
use game_session::{
    Bookmark, Code, HintSearch, Refusal, Reply, Revision, SCREEN, Session, Thinking, ThreatSearch,
    Wake,
};
use game_table::fresh_seed;
use std::time::Duration;

pub(crate) struct OpenTable {
    id: String,
    session: Session,
    stored: Revision,
    shown: Option<Revision>,
    bookmark: Bookmark,
    searching: Searching<Search>,
    /// What the next update will carry.
    rematch: Option<StoredTable>,
    answers: Vec<Message<'static>>,
}

enum Search {
    Bots(Thinking),
    /// For the request with this `id`, while the table has that `ply`. The bots wait for it.
    Help {
        id: Option<u64>,
        ply: usize,
        help: Help,
    },
}

enum Help {
    Hint(Box<HintSearch>),
    Threats(Box<ThreatSearch>),
}

impl OpenTable {
    pub(crate) fn new(stored: &StoredTable) -> Result<Self, Refusal> {
        let session = stored.open()?;
        Ok(Self {
            id: stored.id().to_owned(),
            stored: session.revision(),
            session,
            shown: None,
            bookmark: Bookmark::default(),
            searching: Searching::new(),
            rematch: None,
            answers: Vec::new(),
        })
    }

    pub(crate) fn request(&mut self, text: &str, now: Duration) {
        let id = id_of(text);
        let help = match self.perform(text, now) {
            Ok(Reply::Hint(search)) => Help::Hint(search),
            Ok(Reply::Threats(search)) => Help::Threats(search),
            other => return self.answers.push(Message::answer(id, other)),
        };
        self.search(Some(Search::Help { id, ply: self.ply(), help }));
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
        self.session.wake(now)
    }

    pub(crate) fn take(&mut self, number: u64, report: Report) -> Result<(), Refusal> {
        match self.searching.finish(number) {
            Some(Search::Bots(thinking)) => self.session.take_decision(thinking.read(report)?),
            Some(Search::Help { id, help, .. }) => self.answers.push(match help {
                Help::Hint(search) => Message::hint(id, search.read(report)),
                Help::Threats(search) => Message::threats(id, search.read(report)),
            }),
            None => {}
        }
        Ok(())
    }

    pub(crate) fn update(&mut self) -> Update<'_> {
        let (wake_at, thinking) = match self.session.next_wake() {
            Wake::At(time) => (Some(time.as_millis()), None),
            Wake::Think(thinking) => (None, Some(thinking)),
            Wake::Never | Wake::Ask(_) => (None, None),
        };
        if !self.searching.current().is_some_and(|search| self.wants(search)) {
            self.search(thinking.map(Search::Bots));
        }
        let revision = self.session.revision();
        let unsaved = revision.unsaved_since(std::mem::replace(&mut self.stored, revision));
        let own = unsaved.map(|_| StoredTable::of(&self.id, &self.session));
        let state = (self.shown.replace(revision) != Some(revision)).then(|| {
            let shown = TableState::of(&self.id, &self.session, SCREEN, &mut self.bookmark);
            Message::State(shown.into())
        });
        Update {
            store: own.into_iter().chain(self.rematch.take()).collect(),
            messages: state.into_iter().chain(std::mem::take(&mut self.answers)).collect(),
            wake_at,
            search: self.searching.numbered(Search::job),
        }
    }

    fn wants(&self, search: &Search) -> bool {
        match search {
            Search::Bots(thinking) => thinking.is_wanted(&self.session),
            Search::Help { ply, .. } => *ply == self.ply(),
        }
    }

    fn search(&mut self, search: Option<Search>) {
        if let Some(Search::Help { id, .. }) = self.searching.replace(search) {
            self.answers.push(Message::refused(id, Code::Stale.because("the game has moved on")));
        }
    }

    fn ply(&self) -> usize {
        self.session.state(SCREEN).ply
    }
}

impl Search {
    fn job(&self) -> Job {
        match self {
            Self::Bots(thinking) => thinking.job(),
            Self::Help { help: Help::Hint(search), .. } => search.job(),
            Self::Help { help: Help::Threats(search), .. } => search.job(),
        }
    }
}
