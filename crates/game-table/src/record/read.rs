use super::headers::{self, Headers};
use super::{Preamble, RecordError, table_events};
use crate::{Action, Table, plain_text};
use encoding_rs::{Encoding, WINDOWS_1252};
use game_core::{Info, quote};
use std::borrow::Cow;

/// A line that is not blank, with its number.
type Numbered = (usize, String);

impl Table {
    /// Reads a record and checks every move, in time linear in its length.
    ///
    /// # Errors
    /// If it is too large, from a newer release, or damaged. The error gives the line and the cause.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        let bytes = record.as_ref();
        if bytes.len() > Self::LARGEST_RECORD {
            return Err(RecordError::TooLarge);
        }
        let text = decode(bytes).replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r']).map(plain_text));
        let lines: Vec<Numbered> = lines.filter(|(_, line)| !line.is_empty()).collect();

        // The format comes first: a newer one may have games and headers that mean nothing here.
        if let Some((line, format)) = find_header(&lines, "format") {
            headers::check_format(line, format)?;
        }
        let (line, name) = find_header(&lines, "game").ok_or(RecordError::NoGame)?;
        let kind = game_registry::find(name).map_err(|error| RecordError::at(line, error))?;

        let parts = Parts::of(&lines, kind.info())?;
        let mut table = parts.headers.table(kind)?;
        // Moves above the headers would otherwise be dropped without a word.
        let is_move = |title: &str| {
            move_texts(title).next().is_some_and(|text| table.read_move(text).is_ok())
        };
        if let Some((line, _)) = parts.titles.iter().find(|(_, title)| is_move(title)) {
            return Err(RecordError::at(*line, "the moves must come after the headers"));
        }
        table.preamble = Preamble {
            titles: parts.titles.iter().map(|(_, title)| title.clone()).collect(),
            ..parts.preamble
        };
        for (line, text) in parts.body {
            table.read_line(text).map_err(|cause| RecordError::at(*line, cause))?;
        }
        parts.headers.check_result(&table)?;
        table.trusted_engines.clear();
        Ok(table)
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if let Some(event) = line.strip_prefix(table_events::MARK) {
            let done =
                table_events::read(self, event.trim()).and_then(|action| Ok(self.act(action)?));
            return done.map_err(|cause| format!("{}: {cause}", quote(line)));
        }
        let (moves, comment) =
            line.split_once('#').map_or((line, None), |(moves, comment)| (moves, Some(comment)));
        for text in move_texts(moves) {
            let done =
                self.read_move(text).map_err(Into::into).and_then(|mv| self.act(Action::Move(mv)));
            done.map_err(|cause| format!("{}: {cause}", quote(text)))?;
        }
        if let Some(comment) = comment {
            self.add_comment(comment);
        }
        Ok(())
    }
}

/// A record's lines, sorted by what they are.
#[derive(Default)]
struct Parts<'r> {
    titles: Vec<&'r Numbered>,
    headers: Headers,
    preamble: Preamble,
    body: Vec<&'r Numbered>,
}

impl<'r> Parts<'r> {
    fn of(lines: &'r [Numbered], info: &Info) -> Result<Self, RecordError> {
        let mut parts = Self::default();
        let mut in_title = true;
        let mut in_moves = false;
        for numbered @ (line, text) in lines {
            match headers::split(text) {
                Some((name, value)) if headers::is_defined(name, info) => {
                    let (value, comment) = headers::split_comment(value);
                    parts.headers.insert(*line, name, value)?;
                    parts.preamble.comments.extend(comment.map(plain_text));
                    in_title = false;
                }
                // Moves can hold a colon too (`c3:n`), but never with a space after it. And a
                // slip such as `c3: n` must be refused as a move, not kept as a header.
                Some((name, value)) if !in_moves && (in_title || is_free_header(name, value)) => {
                    parts.preamble.headers.push((name.to_owned(), value.trim().to_owned()));
                }
                _ if in_title => parts.titles.push(numbered),
                _ => {
                    in_moves |= !text.starts_with('#');
                    parts.body.push(numbered);
                }
            }
        }
        Ok(parts)
    }
}

fn is_free_header(name: &str, value: &str) -> bool {
    let like_a_space = name.len() > 1 && name.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    let like_a_word = name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphabetic);
    !like_a_space && (value.is_empty() || value.starts_with(' ') || like_a_word)
}

fn find_header<'r>(lines: &'r [Numbered], wanted: &str) -> Option<(usize, &'r str)> {
    lines.iter().find_map(|(line, text)| {
        let (_, value) =
            headers::split(text).filter(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some((*line, headers::split_comment(value).0))
    })
}

/// The moves on a line, without their numbers.
fn move_texts(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ',']).map(without_number).filter(|text| !text.is_empty())
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word }
}

/// UTF-8, UTF-16 with a byte-order mark, or else what older Windows editors save.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match (Encoding::for_bom(bytes), std::str::from_utf8(bytes)) {
        (Some((encoding, _)), _) => encoding.decode_with_bom_removal(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}
