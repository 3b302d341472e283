//! A table as the browser keeps it. This is a stored format, with samples in `tests/site`.

use game_session::{Code, Letter, Refusal, Session};
use game_table::{Table, fresh_seed};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredTable {
    id: String,
    format: u32,
    #[serde(default)]
    record: String,
    #[serde(default)]
    notes: String,
}

impl StoredTable {
    /// A table that has no id yet.
    pub(crate) fn new(session: &Session) -> Self {
        Self::of(&format!("{:016x}", fresh_seed()), session)
    }

    pub(crate) fn of(id: &str, session: &Session) -> Self {
        let (record, notes) = (session.table().record(), session.notes());
        Self { id: id.to_owned(), format: FORMAT, record, notes }
    }

    /// The table of a game by link once a letter has come to its player, who goes by `name`.
    pub(crate) fn after_letter(
        letter: &Letter,
        kept: Option<&Self>,
        name: &str,
    ) -> Result<Self, Refusal> {
        let is_an_id =
            letter.table.len() == 16 && letter.table.bytes().all(|it| it.is_ascii_hexdigit());
        Code::BadRequest.unless(is_an_id, "this link names no table")?;
        let mut session = kept.map_or_else(|| Session::from_letter(letter, name), Self::open)?;
        session.receive(letter)?;
        Ok(Self::of(&letter.table, &session))
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn open(&self) -> Result<Session, Refusal> {
        self.open_hosted().map(Session::into_one_screen)
    }

    /// The session as a server would have it, where there can be spectators.
    pub(crate) fn open_hosted(&self) -> Result<Session, Refusal> {
        Code::Failed.unless(
            self.format <= FORMAT,
            "a newer version of this site kept this game; go online and reload the page",
        )?;
        let table = Table::from_stored_record(&self.record).map_err(|cause| {
            Code::Failed.because(format_args!("this game cannot be opened: {cause}"))
        })?;
        Session::restore(table, &self.notes)
    }
}
