use super::{FORMAT, RecordError, result, seat_header};
use crate::player::find_seat;
use crate::tidy::tidy;
use crate::{Table, fresh_seed, plain_text};
use game_core::{Info, quote};
use game_registry::{AnyGame, GameKind};
use std::collections::HashMap;
use std::sync::Arc;

pub(super) const COLONS: [char; 2] = [':', '：'];
const FIXED: [&str; 6] = ["game", "format", "options", "position", "seed", "result"];

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_' | ' '))
}

fn is_fixed(name: &str) -> bool {
    FIXED.iter().any(|fixed| fixed.eq_ignore_ascii_case(name))
}

pub(super) fn is_defined(name: &str, info: &Info) -> bool {
    is_fixed(name) || info.seats.iter().any(|seat| seat.name.eq_ignore_ascii_case(name))
}

/// A line's tidied name and its value, if it has the shape of a header.
pub(super) fn split(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.split_once(COLONS)?;
    let name = tidy(name);
    is_name(&name).then(|| (name.trim_end().to_owned(), value))
}

/// A defined header's value, and the comment after it.
pub(super) fn split_comment(value: &str) -> (&str, Option<&str>) {
    value
        .split_once(" #")
        .map_or((value.trim(), None), |(value, comment)| (value.trim(), Some(comment)))
}

pub(super) fn read_format(line: usize, value: &str) -> Result<u32, RecordError> {
    match value.parse() {
        Ok(format @ 1..=FORMAT) => Ok(format),
        Ok(newer) if newer > FORMAT => Err(RecordError::Newer(newer)),
        _ => Err(RecordError::at(
            line,
            format!("the format must be a number from 1, not {}", quote(value)),
        )),
    }
}

impl Table {
    /// Sets a [header](Table::header) that the format does not define.
    pub fn set_header(&mut self, name: &str, value: &str) {
        let (headers, value) = (&mut Arc::make_mut(&mut self.preamble).headers, plain_text(value));
        match headers.iter_mut().find(|it| it.0.eq_ignore_ascii_case(name)) {
            Some(header) => header.1 = value,
            None => headers.push((name.to_owned(), value)),
        }
    }
}

/// The defined headers of a record: each one's line and value, by its name in lower case.
#[derive(Default)]
pub(super) struct Headers(HashMap<String, (usize, String)>);

impl Headers {
    pub(super) fn insert(
        &mut self,
        line: usize,
        name: &str,
        value: &str,
    ) -> Result<(), RecordError> {
        match self.0.insert(name.to_ascii_lowercase(), (line, value.to_owned())) {
            Some((first, _)) => {
                Err(RecordError::at(line, format!("`{name}:` was already given on line {first}")))
            }
            None => Ok(()),
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<(usize, &str)> {
        self.0
            .get(name)
            .filter(|(_, value)| !value.is_empty())
            .map(|(line, value)| (*line, value.as_str()))
    }

    /// The table before its first event.
    pub(super) fn table(&self, kind: &GameKind) -> Result<Table, RecordError> {
        let game = self.start(kind)?;
        let seed = match self.get("seed") {
            Some((line, seed)) => tidy(seed).trim().parse().map_err(|_| {
                RecordError::at(
                    line,
                    format!("the seed must be a whole number, not {}", quote(seed)),
                )
            })?,
            None => fresh_seed(),
        };
        let (mut players, mut written, mut person_names) = (Vec::new(), Vec::new(), Vec::new());
        for (seat_name, (line, text)) in
            kind.info().seats.iter().filter_map(|seat| Some((seat.name, self.get(seat.name)?)))
        {
            let seat = find_seat(&game, seat_name).map_err(|error| RecordError::at(line, error))?;
            let (player, name) =
                seat_header::read(text).map_err(|cause| RecordError::at(line, cause))?;
            player.check_fit(&game).map_err(|error| RecordError::at(line, error))?;
            written.push((seat, player.clone()));
            players.push((seat_name, player));
            person_names.extend(name.map(|name| (seat, name)));
        }
        let mut table =
            Table::new(game, &players, seed).map_err(|error| RecordError::at(1, error))?;
        // A record is saved again as it was written, even if its `bot` has no model here.
        written.into_iter().for_each(|(seat, player)| table.start.players[seat.index()] = player);
        table.now = table.start.clone();
        Ok(Table { person_names, ..table })
    }

    fn start(&self, kind: &GameKind) -> Result<AnyGame, RecordError> {
        let (line, text) = self.get("options").unwrap_or((0, ""));
        let text = tidy(text).replace(" =", "=").replace("= ", "=");
        let mut options = Vec::new();
        for setting in text.split([' ', ',', ';']).filter(|setting| !setting.is_empty()) {
            let refusal = || {
                RecordError::at(line, format!("{} is not of the form NAME=VALUE", quote(setting)))
            };
            let (name, value) = setting.split_once('=').ok_or_else(refusal)?;
            let contradicts = |&(earlier, other): &(&str, &str)| {
                earlier.eq_ignore_ascii_case(name) && !other.eq_ignore_ascii_case(value)
            };
            if options.iter().any(contradicts) {
                return Err(RecordError::at(line, format!("{} is given two values", quote(name))));
            }
            // One at a time, so that a long list of unknown names ends at the first.
            kind.set_up(&[(name, value)], None).map_err(|error| RecordError::at(line, error))?;
            if !options.contains(&(name, value)) {
                options.push((name, value));
            }
        }
        let start = kind.set_up(&options, None).map_err(|error| RecordError::at(line, error))?;
        match self.get("position") {
            Some((line, text)) => {
                let exact = kind.set_up(&options, Some(text));
                let game = exact.or_else(|_| kind.set_up(&options, Some(&tidy(text))));
                game.map_err(|error| RecordError::at(line, error))
            }
            None => Ok(start),
        }
    }

    pub(super) fn check_result(&self, table: &Table) -> Result<(), RecordError> {
        let Some((line, text)) = self.get("result") else { return Ok(()) };
        result::read_header(text, table.game().info())
            .ok_or_else(|| {
                format!(
                    "the result {} must name the winners, or be `draw`, `loss` or `*`",
                    quote(text)
                )
            })
            .and_then(|claim| result::check(claim, text, table))
            .map_err(|cause| RecordError::at(line, cause))
    }
}
