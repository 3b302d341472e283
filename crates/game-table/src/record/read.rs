use super::body::Body;
use super::head::Head;
use super::limits::Limits;
use super::lines::{self, Lines};
use super::{RecordError, headers, notes};
use crate::Table;
use crate::tidy::tidy;
use std::sync::Arc;

impl Table {
    /// Reads a record and checks every move, in time linear in its length.
    ///
    /// # Errors
    /// If it is too large, from a newer release, or damaged, or if a title or another header holds
    /// a move, an option or a position. The error gives the line and the cause.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        Self::read(record.as_ref(), Limits::Enforced)
    }

    /// Reads a record from a program's own storage, which nobody can open to mend. It goes on as the
    /// game that was played: its titles, other headers and comments are kept unexamined, since an
    /// earlier release may have let in what [`Table::from_record`] refuses.
    ///
    /// # Errors
    /// If it is too large, from a newer release, or damaged.
    pub fn from_stored_record(record: &str) -> Result<Self, RecordError> {
        Self::read(record.as_bytes(), Limits::Waived)
    }

    fn read(bytes: &[u8], limits: Limits) -> Result<Self, RecordError> {
        if bytes.len() > Self::LARGEST_RECORD {
            return Err(RecordError::TooLarge);
        }
        let mut lines = Lines::new(bytes);

        // The format comes first: a newer one may have games and headers that mean nothing here.
        let format = find_header(&lines, "format");
        let format = format.map_or(Ok(1), |it| headers::read_format(it.line, &it.value))?;
        let game = find_header(&lines, "game").ok_or(RecordError::NoGame)?;
        let kind =
            game_registry::find(&game.value).map_err(|error| RecordError::at(game.line, error))?;
        lines.quote_depth = game.quote_depth;

        let head = Head::read(&lines, kind.info(), limits)?;
        let mut table = head.headers.table(kind)?;
        let notes = if limits == Limits::Enforced { head.notes(&table) } else { Vec::new() };
        table.preamble = Arc::new(head.preamble);

        let replayed =
            Body::new(&mut table, limits, format).read(lines.clean(), &head.line_numbers);
        // What is misplaced above the moves is the likelier cause of a move that fails.
        notes::check(&notes, kind, &table)?;
        replayed?;
        head.headers.check_result(&table)?;
        Ok(table)
    }
}

/// Whether the start of a file has a `Result:` as we write it at the end of a game. It checks nothing.
pub(crate) fn claims_to_be_finished(start: &[u8]) -> bool {
    find_header(&Lines::new(start), "result").is_some_and(|result| {
        result.quote_depth == 0 && super::result::is_as_written(&result.value)
    })
}

struct FoundHeader {
    line: usize,
    quote_depth: usize,
    value: String,
}

/// The first header of this name, among the lines that are quoted least.
fn find_header(lines: &Lines, wanted: &str) -> Option<FoundHeader> {
    let mut best: Option<FoundHeader> = None;
    // A quick look first, since a file of another kind may have millions of lines.
    let may_be_wanted = |text: &str| {
        text.split_once(headers::COLONS).is_some_and(|(name, _)| {
            !name.is_ascii()
                || name
                    .trim_matches(|sign: char| !sign.is_alphabetic())
                    .eq_ignore_ascii_case(wanted)
        })
    };
    for (line, text) in lines.raw().filter(|(_, text)| may_be_wanted(text)) {
        let (quote_depth, text) = lines::split_quotes(text, usize::MAX);
        let text = lines::clean(text);
        if let Some((name, value)) = headers::split(&text)
            && name.eq_ignore_ascii_case(wanted)
            && best.as_ref().is_none_or(|best| quote_depth < best.quote_depth)
        {
            let value = tidy(headers::split_comment(value).0).trim().to_owned();
            best = Some(FoundHeader { line, quote_depth, value });
            if quote_depth == 0 {
                break;
            }
        }
    }
    best
}
