use crate::PositionError;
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
