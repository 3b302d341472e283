//! Every search that a session or a coach asks for, and what comes of it. Not part of the public
//! interface.
//!
//! Both go through serde, so that a search can run where no memory is shared, as in a browser's
//! second worker. Both ends must be the same build.

use crate::coach::check;
use crate::computers::{Decision, Thinking};
use crate::handle::Reply;
use crate::hint::HintSearch;
use crate::judge::{BestLine, Forced, Judged, ReviewStep, Threat, ThreatSearch, best_lines};
use crate::protocol::messages::Message;
use crate::refusal::{Code, Refusal};
use game_core::Seat;
use game_registry::AnyGame;
use game_search::{Settings, Stop};
use game_table::{Computers, Player, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search(pub(crate) Question);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Found(pub(crate) Answer);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Question {
    Think(#[serde(with = "as_record")] Box<Table>),
    Hint(Box<HintSearch>),
    Threats(ThreatSearch),
    Lines(AnyGame, Seat),
    Check(AnyGame),
    Review(Box<ReviewStep>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    /// The table, with what the computers did.
    Think(#[serde(with = "as_record")] Box<Table>),
    Hint(Option<String>),
    Threats(Threat),
    Lines(Vec<BestLine>),
    Check(Option<Forced>),
    Review(Box<Judged>),
}

impl Search {
    /// The search that a reply calls for, if any.
    pub fn of_reply(reply: &Reply) -> Option<Self> {
        match reply {
            Reply::Hint(search) => Some(Self(Question::Hint(search.clone()))),
            Reply::Threats(search) => Some(Self(Question::Threats(*search.clone()))),
            _ => None,
        }
    }

    /// The position that it is about, and the settings of the bots that it may ask.
    pub fn bots(&self) -> (&AnyGame, Vec<Settings>) {
        let game = match &self.0 {
            Question::Think(table) => {
                let settings = |player: &Player| match player {
                    Player::Human => None,
                    Player::Computer(settings) => Some(settings.clone()),
                    _ => Some(Settings::default()),
                };
                return (table.game(), table.players().iter().filter_map(settings).collect());
            }
            Question::Hint(search) => search.table.game(),
            Question::Threats(search) => &search.game,
            Question::Lines(game, _) | Question::Check(game) => game,
            Question::Review(step) => step.game(),
        };
        (game, vec![Settings::default()])
    }

    /// Blocks until the search is done, or `stop` is raised.
    pub fn run(&self, computers: &mut Computers, stop: &Stop) -> Found {
        Found(match &self.0 {
            Question::Think(table) => {
                let mut after = table.clone();
                // What a full table refuses is left undone.
                let _ = after.act_all(computers.next(table, stop));
                Answer::Think(after)
            }
            Question::Hint(search) => Answer::Hint(search.find(stop)),
            Question::Threats(search) => Answer::Threats(search.find(stop)),
            Question::Lines(game, seat) => Answer::Lines(best_lines(game, *seat, stop)),
            Question::Check(game) => Answer::Check(check(game, stop)),
            Question::Review(step) => Answer::Review(step.run(stop).into()),
        })
    }

    /// The answer to the request whose [reply](Self::of_reply) this search came from.
    pub fn answer(&self, id: Option<u64>, found: Found) -> Message<'static> {
        match (&self.0, found.0) {
            (Question::Hint(search), Answer::Hint(text)) => Message::hint(id, search.propose(text)),
            (Question::Threats(search), Answer::Threats(threat)) => {
                Message::threats(id, search.describe(threat))
            }
            _ => Message::refused(id, mismatch()),
        }
    }
}

#[doc(hidden)]
impl Thinking {
    pub fn search(&self) -> Search {
        Search(Question::Think(self.table.clone()))
    }

    pub fn decision(&self, found: Found) -> Result<Decision, Refusal> {
        let Answer::Think(table) = found.0 else { return Err(mismatch()) };
        let added = table.events().iter().skip(self.table.events().len());
        Ok(Decision { round: self.round, actions: added.map(|it| it.action().clone()).collect() })
    }
}

fn mismatch() -> Refusal {
    Code::Failed.because("that was found by another search")
}

/// A table through serde.
pub(crate) mod as_record {
    use game_table::Table;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(table: &Table, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&table.record())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Table>, D::Error> {
        Table::from_stored_record(&String::deserialize(from)?).map(Box::new).map_err(Error::custom)
    }
}
