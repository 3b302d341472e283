//! Searches that run where no memory is shared, as in a browser's second worker. Not part of the
//! public interface.
//!
//! A search gives a [`Job`], which goes through serde and is run there. Its [`Report`] comes back
//! the same way, and the search reads it. Both ends must be the same build.

use crate::coach::{Finding, Found, Search, Work, check};
use crate::computers::{Decision, Thinking};
use crate::hint::HintSearch;
use crate::judge::{
    BestLine, Threat, ThreatSearch, WrittenForced, WrittenJudgement, WrittenStep, best_lines,
};
use crate::preview::ProposedMove;
use crate::refusal::{Code, Refusal};
use game_core::{Description, Seat};
use game_registry::AnyGame;
use game_search::{Settings, Stop};
use game_table::{Computers, Player, Table};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

#[derive(Serialize, Deserialize)]
pub struct Job(Question);

#[derive(Serialize, Deserialize)]
pub struct Report(Answer);

#[derive(Serialize, Deserialize)]
enum Question {
    Think { record: String },
    Hint { record: String, seat: usize },
    Threats { game: AnyGame, seat: usize },
    Lines { game: AnyGame, seat: usize },
    Check { game: AnyGame },
    Review(WrittenStep),
}

#[derive(Serialize, Deserialize)]
enum Answer {
    /// The record, with what the computers did added to it.
    Think(String),
    Hint(Option<String>),
    Threats(Threat),
    Lines(Vec<BestLine>),
    Check(Option<WrittenForced>),
    Review(WrittenJudgement),
}

impl Job {
    /// The position that it is about, and the settings of the bots that it may ask.
    pub fn bots(&self) -> Result<(AnyGame, Vec<Settings>), Refusal> {
        let game = match &self.0 {
            Question::Think { record } => {
                let table = read_table(record)?;
                let settings = |player: &Player| match player {
                    Player::Human => None,
                    Player::Computer(settings) => Some(*settings),
                    _ => Some(Settings::default()),
                };
                let bots = table.players().iter().filter_map(settings).collect();
                return Ok((table.game().clone(), bots));
            }
            Question::Hint { record, .. } => read_table(record)?.game().clone(),
            Question::Threats { game, .. }
            | Question::Lines { game, .. }
            | Question::Check { game }
            | Question::Review(WrittenStep { game, .. }) => game.clone(),
        };
        Ok((game, vec![Settings::default()]))
    }

    /// Blocks until the search is done.
    pub fn run(self, computers: &mut Computers) -> Result<Report, Refusal> {
        let stop = &Stop::new();
        Ok(Report(match self.0 {
            Question::Think { record } => {
                let mut table = read_table(&record)?;
                table.act_all(computers.next(&table, stop))?;
                Answer::Think(table.record())
            }
            Question::Hint { record, seat } => {
                let table = read_table(&record)?;
                let choice = game_table::hint(&table, Seat::new(seat), stop);
                Answer::Hint(choice.map(|it| table.game().move_text(&it.mv)).transpose()?)
            }
            Question::Threats { game, seat } => {
                Answer::Threats(ThreatSearch { game, seat: Seat::new(seat) }.find(stop))
            }
            Question::Lines { game, seat } => {
                Answer::Lines(best_lines(&game, Seat::new(seat), stop))
            }
            Question::Check { game } => {
                Answer::Check(check(&game, stop).map(|forced| WrittenForced::of(&forced, &game)))
            }
            Question::Review(step) => {
                Answer::Review(WrittenJudgement::of(step.read()?.run(stop), &step.game))
            }
        }))
    }
}

impl Thinking {
    #[doc(hidden)]
    pub fn job(&self) -> Job {
        Job(Question::Think { record: self.table.record() })
    }

    #[doc(hidden)]
    pub fn read(&self, report: Report) -> Result<Decision, Refusal> {
        let Answer::Think(record) = report.0 else { return Err(mismatch()) };
        let table = read_table(&record)?;
        let added = table.events().iter().skip(self.table.events().len());
        Ok(Decision { round: self.round, actions: added.map(|it| it.action().clone()).collect() })
    }
}

impl HintSearch {
    #[doc(hidden)]
    pub fn job(&self) -> Job {
        Job(Question::Hint { record: self.table.record(), seat: self.seat.index() })
    }

    #[doc(hidden)]
    pub fn read(&self, report: Report) -> Result<ProposedMove, Refusal> {
        let Answer::Hint(text) = report.0 else { return Err(mismatch()) };
        self.propose(text.map(|text| self.table.game().read_move(&text)).transpose()?)
    }
}

impl ThreatSearch {
    #[doc(hidden)]
    pub fn job(&self) -> Job {
        Job(Question::Threats { game: self.game.clone(), seat: self.seat.index() })
    }

    #[doc(hidden)]
    pub fn read(&self, report: Report) -> Result<Description, Refusal> {
        let Answer::Threats(threat) = report.0 else { return Err(mismatch()) };
        Ok(self.describe(threat))
    }
}

impl Work {
    #[doc(hidden)]
    pub fn job(&self) -> Job {
        Job(match &self.search {
            Search::Review(step) => Question::Review(WrittenStep::of(step)),
            Search::Lines(game, seat) => Question::Lines { game: game.clone(), seat: seat.index() },
            Search::Threats(search) => return search.job(),
            Search::Check(game) => Question::Check { game: game.clone() },
        })
    }

    #[doc(hidden)]
    pub fn read(&self, report: Report) -> Result<Finding, Refusal> {
        let result = match (&self.search, report.0) {
            (Search::Review(step), Answer::Review(judged)) => {
                Found::Review(judged.read(step)?.into())
            }
            (Search::Lines(..), Answer::Lines(lines)) => Found::Lines(lines),
            (Search::Threats(search), Answer::Threats(it)) => Found::Threats(search.describe(it)),
            (Search::Check(game), Answer::Check(forced)) => {
                Found::Check(forced.map(|forced| forced.read(game)).transpose()?)
            }
            _ => return Err(mismatch()),
        };
        Ok(Finding { board: self.board, result })
    }
}

fn read_table(record: &str) -> Result<Table, Refusal> {
    Table::from_stored_record(record).map_err(failed)
}

fn mismatch() -> Refusal {
    failed("the report is of another search")
}

fn failed(cause: impl Display) -> Refusal {
    Code::Failed.because(cause)
}
