use crate::{MoveError, PositionError};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A user's text, made fit for a message: in backticks, shortened, with control characters escaped.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut quoted = String::from("`");
    for (count, character) in text.chars().enumerate() {
        if count == LONGEST {
            quoted.push('…');
            break;
        } else if character.is_control() {
            quoted.extend(character.escape_default());
        } else {
            quoted.push(character);
        }
    }
    quoted + "`"
}

/// The text with a capital first letter.
pub fn capitalize(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// Splits a position text into `N` fields at white space.
///
/// `form` shows what is expected, such as `<board> <w|b> [moves]`. Each `[` in it marks a trailing
/// field that may be left out, and is then empty.
///
/// # Errors
/// If there are too few fields or too many.
pub fn fields<'t, const N: usize>(
    text: &'t str,
    form: &str,
) -> Result<[&'t str; N], PositionError> {
    let mut words = text.split_whitespace();
    let found: [&str; N] = std::array::from_fn(|_| words.next().unwrap_or(""));
    let missing = found.iter().filter(|field| field.is_empty()).count();
    if missing > form.matches('[').count() || words.next().is_some() {
        return Err(PositionError::new(format!("a position has the form `{form}`")));
    }
    Ok(found)
}

/// Reads a whole number of a position text. `what` names it in the error.
///
/// # Errors
/// If the text is no number in `range`.
pub fn number<T>(text: &str, range: RangeInclusive<T>, what: &str) -> Result<T, PositionError>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (low, high) = (range.start(), range.end());
        PositionError::new(format!(
            "{what} must be a number from {low} to {high}, not {}",
            quote(text)
        ))
    })
}

/// A list as one field of a position text: the items with commas between them, or `-` for none.
pub fn list_text(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "-".to_owned() } else { items.join(",") }
}

/// Reads what [`list_text`] writes, each item through `parse`.
///
/// # Errors
/// The first that `parse` gives.
pub fn parse_list<T, E>(text: &str, parse: impl FnMut(&str) -> Result<T, E>) -> Result<Vec<T>, E> {
    if text == "-" { Ok(Vec::new()) } else { text.split(',').map(parse).collect() }
}

/// Splits a field of a position text into exactly `count` parts. `what` names them in the error.
///
/// # Errors
/// If there are more or fewer.
pub fn parts<'t>(
    text: &'t str,
    separator: char,
    count: usize,
    what: &str,
) -> Result<Vec<&'t str>, PositionError> {
    let found = text.split(separator).count();
    crate::require!(
        found == count,
        "there must be {count} {what} with `{separator}` between them, not {found}"
    );
    Ok(text.split(separator).collect())
}

/// Returns the rule as an error unless the condition holds. The rule is a format string. It works
/// wherever a [`MoveError`] or a [`PositionError`] is returned.
///
/// ```
/// # use game_core::{MoveError, require};
/// fn check(taken: u8, left: u8) -> Result<(), MoveError> {
///     require!(taken <= left, "only {left} beans are left");
///     Ok(())
/// }
/// assert_eq!(check(3, 2), Err(MoveError::illegal("only 2 beans are left")));
/// ```
#[macro_export]
macro_rules! require {
    ($condition:expr, $($rule:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return ::std::result::Result::Err($crate::MoveError::illegal(::std::format!($($rule)+)).into());
        }
    };
}

/// So that a position's parser can use `?` on what reads a move's spaces and cards.
impl From<MoveError> for PositionError {
    fn from(error: MoveError) -> Self {
        Self::new(error.to_string())
    }
}

/// So that a move's parser can use `?` on [`number`].
impl From<PositionError> for MoveError {
    fn from(error: PositionError) -> Self {
        Self::unreadable(error.to_string())
    }
}

/// The items as a phrase: `a`, `a and b`, or `a, b and c`.
pub fn and_list(items: impl IntoIterator<Item: Display>) -> String {
    list_in_words(&items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>(), "and")
}

/// `a`, `a and b`, or `a, b and c`, with the given last conjunction.
pub(crate) fn list_in_words(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let words: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => words.concat(),
    }
}
