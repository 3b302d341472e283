//! Replaying the part of a record that has moves, table events and comments.

use super::limits::Limits;
use super::lines::code_fence;
use super::result::{self, Claim};
use super::variation_number::TypedNumber;
use super::variations::Variations;
use super::{FORMAT_WITH_VARIATIONS, RecordError, table_events};
use crate::tidy::{self, tidy};
use crate::{Action, Table, plain_text};
use game_core::{MoveError, quote};
use game_registry::AnyMove;

/// What parts one move from the next.
const GAPS: [char; 3] = [' ', ',', '，'];
const OPENING_BRACES: [char; 2] = ['{', '｛'];

pub(super) struct Body<'t> {
    table: &'t mut Table,
    limits: Limits,
    line: usize,
    comments: usize,
    /// The numbers and results that stood as words of their own.
    numbers: usize,
    /// The line of a `{` that is not closed yet.
    open_brace: Option<usize>,
    /// A result among the moves, with its line and its text.
    result: Option<(usize, Claim, String)>,
    /// What has been typed of the next move's number.
    number: TypedNumber,
    /// The comments since that number or a parenthesis, if a move has yet to follow either.
    lead_in: Option<Vec<String>>,
    /// `None` in format 1.
    variations: Option<Variations>,
}

impl<'t> Body<'t> {
    pub(super) fn new(table: &'t mut Table, limits: Limits, format: u32) -> Self {
        let comments = table.preamble.comments.len();
        let variations =
            (format >= FORMAT_WITH_VARIATIONS).then(|| Variations::new(format, limits));
        Self {
            table,
            limits,
            line: 0,
            comments,
            numbers: 0,
            open_brace: None,
            result: None,
            number: TypedNumber::default(),
            lead_in: None,
            variations,
        }
    }

    /// Reads all the lines but those of the head, whose numbers are given in order.
    pub(super) fn read(
        mut self,
        lines: impl Iterator<Item = (usize, String)>,
        head: &[usize],
    ) -> Result<(), RecordError> {
        let read = self.read_lines(lines, head);
        self.variations.into_iter().for_each(|variations| variations.abandon(self.table));
        read
    }

    fn read_lines(
        &mut self,
        lines: impl Iterator<Item = (usize, String)>,
        head: &[usize],
    ) -> Result<(), RecordError> {
        for (line, text) in lines {
            self.line = line;
            let is_head = head.binary_search(&line).is_ok();
            if is_head || text.starts_with(table_events::MARK) {
                self.check_all_closed()?;
            }
            if !is_head && !self.is_fence(&text) {
                self.read_line(&text).map_err(|cause| RecordError::at(line, cause))?;
            }
        }
        self.check_all_closed()?;
        self.end_lead_in();
        let Some((line, claim, text)) = &self.result else { return Ok(()) };
        result::check(*claim, text, self.table).map_err(|cause| RecordError::at(*line, cause))
    }

    /// What follows a fence is the name of a language, unless it is a move such as `pass`.
    fn is_fence(&self, line: &str) -> bool {
        code_fence(line)
            .is_some_and(|language| language.is_empty() || self.table.read_move(language).is_err())
    }

    fn check_all_closed(&self) -> Result<(), RecordError> {
        let cause = "the comment that `{` opens here is not closed; end it with `}`";
        self.open_brace.map_or(Ok(()), |line| Err(RecordError::at(line, cause)))?;
        let cause = "the variation that `(` opens here is not closed; end it with `)`";
        self.open_variation().map_or(Ok(()), |line| Err(RecordError::at(line, cause)))
    }

    fn open_variation(&self) -> Option<usize> {
        self.variations.as_ref()?.open_since()
    }

    fn events_so_far(&self) -> usize {
        self.table.events().len() + self.variations.as_ref().map_or(0, |it| it.events_elsewhere)
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if let Some(event) = line.strip_prefix(table_events::MARK) {
            self.end_lead_in();
            let done = table_events::read(self.table, event.trim())
                .and_then(|action| Ok(self.table.add_event(action)?));
            return done.map_err(|cause| format!("{}: {cause}", quote(line)));
        }
        let mut rest = line;
        while !rest.is_empty() {
            rest = match (self.open_brace, rest.strip_prefix(['#', '＃'])) {
                (Some(opened), _) => self.read_in_braces(rest, opened)?,
                (None, Some(comment)) => {
                    let follows_a_word = !line[..line.len() - rest.len()].ends_with(' ');
                    return self.read_comment(comment, follows_a_word && rest.len() < line.len());
                }
                (None, None) => self.read_word(rest)?,
            };
        }
        Ok(())
    }

    /// Reads up to the closing brace, and returns what follows it.
    fn read_in_braces<'l>(&mut self, text: &'l str, opened: usize) -> Result<&'l str, String> {
        let closed = text.split_once(['}', '｝']);
        let (comment, rest) = closed.unwrap_or((text, ""));
        // Or else a forgotten `}` would turn every move up to the next comment into words.
        if comment.contains(OPENING_BRACES) {
            return Err(format!(
                "the comment that `{{` opens on line {opened} is not closed before the next `{{`"
            ));
        }
        if !comment.trim().is_empty() {
            self.add_comment(comment)?;
        } else if closed.is_some() {
            self.count_comment()?;
        }
        self.open_brace = self.open_brace.filter(|_| closed.is_none());
        Ok(rest)
    }

    /// In `c1xa3# h4-f4` and `#2 h4-f4` the sign was not meant to hide the move after it.
    fn read_comment(&mut self, comment: &str, follows_a_word: bool) -> Result<(), String> {
        let after_number = comment.trim_start_matches(|letter: char| letter.is_ascii_digit());
        if follows_a_word || after_number.len() < comment.len() {
            let mut words = after_number.split(GAPS).map(without_number);
            let first = words.find(|word| word.contains(char::is_alphanumeric)).unwrap_or_default();
            if self.table.read_move(first).is_ok() {
                return Err(format!(
                    "`#` begins a comment, which would hide the move {}; remove it, or put a space on each side of it",
                    quote(first)
                ));
            }
        }
        self.add_comment(comment)
    }

    /// Reads the next word, and returns what follows it.
    fn read_word<'l>(&mut self, text: &'l str) -> Result<&'l str, String> {
        let (word, rest) = split_word(text);
        if word.is_empty() {
            return Ok(rest.trim_start_matches(GAPS));
        }
        if let Some(rest) = self.read_parenthesis(word, text)? {
            return Ok(rest);
        }
        let brace = word.char_indices().find(|(_, sign)| OPENING_BRACES.contains(sign));
        let refusal = match (self.find_move(word), brace) {
            (Ok(Some((mv, signs))), _) => return self.play(mv, word, &signs).map(|()| rest),
            (Ok(None), _) => {
                self.number.add(word);
                self.lead_in.get_or_insert_default();
                return self.count_number().map(|()| rest);
            }
            (Err(_), Some((at, brace))) => {
                self.read_word(&word[..at])?;
                self.open_brace = Some(self.line);
                return Ok(&text[at + brace.len_utf8()..]);
            }
            (Err(refusal), None) => refusal,
        };
        if let Some(claim) = result::read_score(word) {
            self.state_result(claim, word).map(|()| rest)
        } else if let Some(claim) = result::read_sentence(text, self.table.game().info()) {
            self.state_result(claim, text).map(|()| "")
        } else if word.chars().all(|sign| matches!(sign, '!' | '?')) {
            self.add_comment(word).map(|()| rest)
        } else {
            Err(format!("{}: {refusal}{}", quote(without_number(word)), advice(word, text)))
        }
    }

    /// Opens or closes a variation if the word, which begins `text`, has a parenthesis that belongs
    /// to no move or number. Returns what follows then.
    fn read_parenthesis<'l>(
        &mut self,
        word: &'l str,
        text: &'l str,
    ) -> Result<Option<&'l str>, String> {
        let at = word.find(['(', ')', '（', '）']).filter(|_| self.variations.is_some());
        let is_in_comment = |at: &usize| word[..*at].contains(OPENING_BRACES);
        let Some(at) = at.filter(|at| !is_in_comment(at) && self.find_move(word).is_err()) else {
            return Ok(None);
        };
        if at > 0 {
            return self.read_word(&word[..at]).map(|_| Some(&text[at..]));
        }
        self.end_lead_in();
        self.lead_in = Some(Vec::new());
        let mut signs = text.chars();
        match (signs.next(), &mut self.variations) {
            (Some('(' | '（'), Some(variations)) => variations.open(self.table, self.line)?,
            (_, Some(variations)) => variations.close(self.table)?,
            (_, None) => {}
        }
        Ok(Some(signs.as_str()))
    }

    /// The word's move and the signs after it, or `None` if the word is only a move's number.
    fn find_move(&self, word: &str) -> Result<Option<(AnyMove, String)>, MoveError> {
        let read = |text: &str| {
            self.table.waiting_for().ok_or(MoveError::GameOver)?;
            tidy::read_move(self.table.game(), text).map(Some)
        };
        let bare = without_number(word);
        if bare.len() == word.len() {
            return read(word);
        }
        // No move begins with digits and a full stop, but one might begin with `1)` or `1:`.
        let may_be_exact = !word.trim_start_matches(char::is_numeric).starts_with('.');
        if may_be_exact && self.table.game().read_move(word).is_ok() {
            read(word)
        } else if bare.is_empty() {
            Ok(None)
        } else {
            read(bare)
        }
    }

    fn play(&mut self, mv: AnyMove, word: &str, signs: &str) -> Result<(), String> {
        if let Some((line, _, result)) =
            self.result.as_ref().filter(|_| self.open_variation().is_none())
        {
            return Err(format!(
                "{} comes after the result {} on line {line}; a result goes after the last move",
                quote(word),
                quote(result)
            ));
        }
        self.variations.iter_mut().for_each(|variations| variations.before_move(self.table));
        let added = self.table.add_event(Action::Move(mv));
        added.map_err(|cause| format!("{}: {cause}", quote(word)))?;
        self.table.attach_opening_variations();
        let lead_in = self.lead_in.take().filter(|comments| !comments.is_empty());
        if let Some((event, comments)) = self.table.events.last_mut().zip(lead_in) {
            event.annotations_mut().comments.before = comments;
        }
        let mut number = std::mem::take(&mut self.number);
        if let Some(variations) = &mut self.variations {
            if self.table.events.last().and_then(|event| event.move_text()) != Some(word) {
                number.add(word);
            }
            variations.after_move(self.table, number)?;
        }
        let verdict = signs.trim_end_matches(['.', ';']);
        if verdict.is_empty() { Ok(()) } else { self.add_comment(verdict) }
    }

    fn state_result(&mut self, claim: Claim, text: &str) -> Result<(), String> {
        self.count_number()?;
        if self.open_variation().is_some() {
            return Err("a variation takes no result".to_owned());
        }
        match self.result.replace((self.line, claim, text.to_owned())) {
            Some((line, earlier, _)) if earlier != claim => {
                Err(format!("another result was already given on line {line}"))
            }
            _ => Ok(()),
        }
    }

    fn count_number(&mut self) -> Result<(), String> {
        self.numbers += 1;
        Ok(self.limits.check_numbers(self.numbers, self.events_so_far())?)
    }

    fn count_comment(&mut self) -> Result<(), &'static str> {
        self.comments += 1;
        self.limits.check_comments(self.comments, self.events_so_far())
    }

    fn add_comment(&mut self, comment: &str) -> Result<(), String> {
        self.count_comment()?;
        let in_a_row = match &mut self.lead_in {
            Some(comments) => {
                comments.push(plain_text(comment));
                comments.len()
            }
            None => {
                self.table.add_comment(comment);
                self.table.events().last().map_or(self.comments, |event| event.comments().len())
            }
        };
        Ok(self.limits.check_comments_in_a_row(in_a_row)?)
    }

    /// No move has come for the comments that waited for one, so they go with what they follow.
    fn end_lead_in(&mut self) {
        self.number = TypedNumber::default();
        let comments = self.lead_in.take().unwrap_or_default();
        match self.variations.as_ref().and_then(|it| it.just_closed(self.table)) {
            Some(first) => first.annotations_mut().comments.after_variation.extend(comments),
            None => comments.iter().for_each(|comment| self.table.add_comment(comment)),
        }
    }
}

/// The first word and what follows it. A brace or parenthesis may be part of a move, so it does not end the word,
/// but little more is taken after one: `{a}{b}{c}` must not be gone through again for each comment.
fn split_word(text: &str) -> (&str, &str) {
    const MOST_AFTER_BRACE: usize = 100;
    let mut brace = None;
    for (at, sign) in text.char_indices() {
        let is_too_far = brace.is_some_and(|brace| at > brace + MOST_AFTER_BRACE);
        if GAPS.contains(&sign) || matches!(sign, '#' | '＃') || is_too_far {
            return text.split_at(at);
        }
        brace =
            brace.or((OPENING_BRACES.contains(&sign) || matches!(sign, '(' | '（')).then_some(at));
    }
    (text, "")
}

/// The word without a move's number before it: `12.`, `12...`, `...`, `12)`, `(12)` or `12:`.
pub(super) fn without_number(word: &str) -> &str {
    let is_dot = |sign| matches!(sign, '.' | '…' | '．');
    let word = word.trim_start_matches(tidy::is_invisible);
    let number = word.strip_prefix(['(', '（']).unwrap_or(word);
    let rest = number.trim_start_matches(|sign| matches!(sign, '0'..='9' | '０'..='９'));
    let closed = rest.strip_prefix([')', '）', ':']).filter(|_| rest.len() < number.len());
    match closed {
        Some(rest) => rest.trim_start_matches(is_dot),
        None if rest.starts_with(is_dot)
            && number.len() == word.len()
            && !word.starts_with("0.5-") =>
        {
            rest.trim_start_matches(is_dot).trim_start_matches(')')
        }
        None => word,
    }
    .trim_start_matches(tidy::is_invisible)
}

/// How to write what a word that is no move was probably meant to be.
fn advice(word: &str, rest_of_line: &str) -> &'static str {
    let label = rest_of_line.split(' ').take(2).find(|word| word.ends_with(':'));
    if tidy(word).starts_with('(') {
        "; a comment goes after `#` or between `{` and `}`, and a variation needs `Format: 2`"
    } else if tidy(word).starts_with(['[', ';']) || word.starts_with("//") {
        "; a comment goes after `#` or between `{` and `}`"
    } else if label.is_some() {
        "; moves take no label, and other headers go above the first move"
    } else {
        ""
    }
}
