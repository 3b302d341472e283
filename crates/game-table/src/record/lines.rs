//! From a file's bytes to its lines, without what mail and chat wrap around them.

use crate::plain_text;
use crate::tidy::is_invisible;
use std::borrow::Cow;
use yore::code_pages::CP1252;

/// The text of a record. Its lines are made one at a time, so that they take no memory.
pub(super) struct Lines {
    text: String,
    /// How many `>` a mail program has put before each line.
    pub(super) quote_depth: usize,
}

impl Lines {
    pub(super) fn new(bytes: &[u8]) -> Self {
        Self { text: decode(bytes).replace("\r\n", "\n"), quote_depth: 0 }
    }

    /// Every line as it stands, with its number.
    pub(super) fn raw(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.split(['\n', '\r']))
    }

    /// The lines that are not blank, as plain text, with their numbers.
    pub(super) fn clean(&self) -> impl Iterator<Item = (usize, String)> {
        self.raw().filter_map(|(number, line)| {
            let (depth, _) = split_quotes(line, self.quote_depth);
            let (_, line) = split_quotes(line, if depth == self.quote_depth { depth } else { 0 });
            (!line.is_empty()).then(|| (number, clean(line))).filter(|(_, line)| !line.is_empty())
        })
    }
}

/// How many `>` a line begins with, up to `most`, and what follows them.
pub(super) fn split_quotes(line: &str, most: usize) -> (usize, &str) {
    let is_blank = |character: char| character.is_whitespace() || is_invisible(character);
    let (mut depth, mut rest) = (0, line.trim_start_matches(is_blank));
    while let Some(inner) = rest.strip_prefix('>').filter(|_| depth < most) {
        (depth, rest) = (depth + 1, inner.trim_start_matches(is_blank));
    }
    (depth, rest)
}

/// As [`plain_text`], but an invisible character does not cut a word in two. Joiners stay, since
/// talk in many scripts needs them.
pub(super) fn clean(line: &str) -> String {
    let would_cut = |character: char| {
        is_invisible(character) && plain_text(character.encode_utf8(&mut [0; 4])).is_empty()
    };
    if line.is_ascii() { plain_text(line) } else { plain_text(&line.replace(would_cut, "")) }
}

/// The language that a Markdown code fence names, which may be none, if the line is such a fence.
pub(super) fn code_fence(line: &str) -> Option<&str> {
    let language = line.trim_start_matches(['`', '~']).trim_start();
    let is_fence = line.starts_with("```") || line.starts_with("~~~");
    (is_fence && language.chars().all(|letter| letter.is_ascii_alphabetic())).then_some(language)
}

/// UTF-8, UTF-16 with a byte-order mark, or else what older Windows editors save.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Not by `encoding_rs`, whose tables for other scripts would be a tenth of the static site.
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
        String::from_utf16_lossy(&units.collect::<Vec<_>>()).into()
    };
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes), Cow::from),
    }
}
