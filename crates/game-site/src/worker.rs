//! The commands that a worker takes.

use crate::coach::OpenCoach;
use crate::sight::Sight;
use crate::stored::StoredTable;
use crate::table::OpenTable;
use game_search::learning::Model;
use game_search::{Bot, Stop};
use game_session::protocol::bots::restrict;
use game_session::protocol::coaching::read;
use game_session::protocol::games::{GameDetails, GameSummary, find_start};
use game_session::protocol::printed_set::PrintedSet;
use game_session::protocol::qr;
use game_session::search::{Found, Search};
use game_session::{Code, EditedRecord, Letter, NewTable, Refusal, SCREEN, Session};
use game_table::{Computers, Table, fresh_seed};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// `now` is in milliseconds since the table was opened.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Command {
    Games {},
    Game {
        name: String,
        options: Vec<(String, String)>,
    },
    PrintedSet {
        name: String,
        options: Vec<(String, String)>,
    },
    QrCode(String),
    Create(NewTable),
    CreateByLink(NewTable),
    /// Asks what to send to the other player of a game by link.
    Letter(StoredTable),
    /// Asks for the table that a letter begins, or for the `kept` one with the letter's moves.
    Receive {
        letter: Letter,
        kept: Option<StoredTable>,
        name: String,
    },
    /// The bytes are a record.
    Upload {},
    /// Asks for the record that anyone may have.
    Record(StoredTable),
    /// Asks for the one with every secret.
    WholeRecord(StoredTable),
    Sight(StoredTable),
    MergeNotes(EditedRecord),

    OpenTable(StoredTable),
    OpenCoach {
        subject: String,
        table: Option<StoredTable>,
    },
    Request {
        text: String,
        now: u64,
    },
    Wake {
        now: u64,
    },
    Take {
        number: u64,
        report: Found,
    },

    /// Asks for the name of the game whose model the job needs, if that has not been supplied.
    MissingModel(Search),
    /// The bytes are the game's model.
    Supply {
        game: String,
    },
    Run(Search),
}

/// All that one worker holds.
#[derive(Default)]
pub struct Worker(Open);

#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    Table(Box<OpenTable>),
    Coach(Box<OpenCoach>),
}

impl Worker {
    /// Does a command, and gives `{"Ok": …}` or `{"Err": …}`, which holds a refusal.
    pub fn call(&mut self, command: &str, bytes: &[u8]) -> String {
        let done = read(command).and_then(|command| self.perform(command, bytes));
        done.unwrap_or_else(|refusal| json(Err::<(), _>(refusal)))
    }

    fn perform(&mut self, command: Command, bytes: &[u8]) -> Result<String, Refusal> {
        match (command, &mut self.0) {
            (Command::Games {}, _) => return ok(GameSummary::all()),
            (Command::Game { name, options }, _) => return ok(GameDetails::find(&name, &options)?),
            (Command::Create(form), _) => {
                return created(Session::set_up(form, SCREEN, fresh_seed())?);
            }
            (Command::PrintedSet { name, options }, _) => {
                let (kind, start) = find_start(&name, &options)?;
                return ok(PrintedSet::of(kind, &start));
            }
            (Command::QrCode(text), _) => return ok(qr::rows(&text)?),
            (Command::CreateByLink(form), _) => {
                return created(Session::set_up_by_link(form, fresh_seed())?);
            }
            (Command::Letter(stored), _) => return ok(stored.open()?.letter(stored.id())?),
            (Command::Receive { letter, kept, name }, _) => {
                return ok(StoredTable::after_letter(&letter, kept.as_ref(), &name)?);
            }
            (Command::Upload {}, _) => {
                // A seed stays, so a game that was moved here goes on as it would have.
                let table = Table::from_record(bytes).map_err(|it| Code::BadRequest.because(it))?;
                return created(Session::hosted(table, SCREEN));
            }
            (Command::Record(stored), _) => return ok(stored.open_hosted()?.public_record()?),
            (Command::WholeRecord(stored), _) => return ok(stored.open_hosted()?.whole_record()),
            (Command::Sight(stored), _) => return ok(Sight::of(&stored.open_hosted()?)),
            (Command::MergeNotes(edited), _) => return ok(edited.merged()?),

            (Command::OpenTable(stored), open) => {
                *open = Open::Table(OpenTable::new(&stored)?.into())
            }
            (Command::OpenCoach { subject, table }, open) => {
                *open = Open::Coach(OpenCoach::new(&subject, table.as_ref())?.into());
            }
            (Command::Request { text, now }, Open::Table(table)) => {
                table.request(&text, Duration::from_millis(now));
            }
            (Command::Request { text, .. }, Open::Coach(coach)) => coach.request(&text),
            (Command::Wake { now }, Open::Table(table)) => {
                table.wake(Duration::from_millis(now))?
            }
            (Command::Take { number, report }, Open::Table(table)) => table.take(number, report)?,
            (Command::Take { number, report }, Open::Coach(coach)) => coach.take(number, report),
            (Command::Request { .. } | Command::Wake { .. } | Command::Take { .. }, _) => {}

            (Command::MissingModel(job), _) => return ok(missing_model(&job)),
            (Command::Supply { game }, _) => {
                let kind = game_registry::find(&game).map_err(|it| Code::NotFound.because(it))?;
                Model::from_bytes(bytes).map_err(|cause| Code::BadRequest.because(cause))?;
                Model::supply(kind.info().name, bytes.to_vec());
                return ok(());
            }
            (Command::Run(job), _) => {
                return ok(job.run(&mut Computers::restricted(restrict), &Stop::new()));
            }
        }
        match &mut self.0 {
            Open::Table(table) => ok(table.update()),
            Open::Coach(coach) => ok(coach.update()),
            Open::Nothing => Err(Code::BadRequest.because("no table or coach is open")),
        }
    }
}

fn created(session: Session) -> Result<String, Refusal> {
    ok(StoredTable::new(&session.into_one_screen()))
}

fn missing_model(job: &Search) -> Option<&'static str> {
    let (game, bots) = job.bots();
    for settings in bots {
        // A bot that plays with the game's own model looks for it here, and cannot fail.
        let _ = Bot::new(restrict(settings)).check_model(game);
    }
    Some(game.info().name).filter(|name| Model::is_missed(name))
}

fn ok(value: impl Serialize) -> Result<String, Refusal> {
    Ok(json(Ok(value)))
}

fn json(answer: Result<impl Serialize, Refusal>) -> String {
    serde_json::to_string(&answer).expect("every key is a string")
}
