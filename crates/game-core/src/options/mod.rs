//! Options: declared once, then typed for the game and text for everyone else.

mod macros;
mod value;

pub use value::OptionValue;

use crate::OptionError;
use crate::text::list_in_words;
use std::fmt::Debug;
use std::ops::RangeInclusive;

/// A game's options. Declare them with [`options!`](crate::options), or use `()` for none.
pub trait Options: Copy + Default + Debug + PartialEq + Send + Sync + 'static {
    /// The declarations, in a fixed order.
    fn specs() -> Vec<OptionSpec>;

    /// Each option's name and present value, in the order of [`Options::specs`].
    fn values(&self) -> Vec<(&'static str, String)>;

    /// Sets one option from text. Names and values may be in any letter case.
    ///
    /// # Errors
    /// If there is no such option, or it does not take that value.
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError>;
}

impl Options for () {
    fn specs() -> Vec<OptionSpec> {
        Vec::new()
    }

    fn values(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        OptionSpec::check_among(&[], name, value).map(drop)
    }
}

/// One option's declaration: all that `--set`, a menu or the lab needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Its name, such as `draw-after`.
    pub name: &'static str,
    /// One sentence on what it decides.
    pub about: &'static str,
    /// The default value.
    pub default: String,
    /// The values that it takes.
    pub kind: OptionKind,
    /// Advice for someone who starts a game, such as which reading plays better.
    pub note: Option<&'static str>,
}

/// The values that an option takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionKind {
    /// One of several words.
    Choice(Vec<OptionChoice>),
    /// A whole number.
    Number(RangeInclusive<u32>),
}

/// One word that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionChoice {
    /// The word.
    pub value: &'static str,
    /// What it means. It may be empty.
    pub about: &'static str,
}

impl OptionSpec {
    /// Every value, unless the option is a number that takes more than 16.
    pub fn all_values(&self) -> Option<Vec<String>> {
        match &self.kind {
            OptionKind::Choice(choices) => {
                Some(choices.iter().map(|choice| choice.value.to_owned()).collect())
            }
            OptionKind::Number(range) => range
                .clone()
                .nth(16)
                .is_none()
                .then(|| range.clone().map(|value| value.to_string()).collect()),
        }
    }

    /// What it takes, in words: "`wall` or `capturable`", or "a number from 1 to 15".
    pub fn allowed(&self) -> String {
        match &self.kind {
            OptionKind::Choice(choices) => list_in_words(
                &choices.iter().map(|choice| format!("`{}`", choice.value)).collect::<Vec<_>>(),
                "or",
            ),
            OptionKind::Number(range) if *range == (0..=u32::MAX) => "a whole number".to_owned(),
            OptionKind::Number(range) => {
                format!("a number from {} to {}", range.start(), range.end())
            }
        }
    }

    /// Finds the option, and gives its name and the value's index or number.
    #[doc(hidden)]
    pub fn check_among(
        specs: &[Self],
        name: &str,
        value: &str,
    ) -> Result<(&'static str, u32), OptionError> {
        let spec =
            specs.iter().find(|spec| spec.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
                OptionError::Unknown {
                    name: name.to_owned(),
                    known: specs.iter().map(|spec| spec.name).collect(),
                }
            })?;
        let code = match &spec.kind {
            OptionKind::Choice(choices) => choices
                .iter()
                .position(|choice| choice.value.eq_ignore_ascii_case(value))
                .map(|index| index as u32),
            OptionKind::Number(range) => value.parse().ok().filter(|number| range.contains(number)),
        };
        let refusal = || OptionError::BadValue {
            name: spec.name,
            value: value.to_owned(),
            allowed: spec.allowed(),
        };
        Ok((spec.name, code.ok_or_else(refusal)?))
    }

    #[doc(hidden)]
    pub fn declare<T: OptionValue>(name: &'static str, about: &'static str, default: T) -> Self {
        Self { name, about: about.trim(), default: default.text(), kind: T::kind(), note: None }
    }

    #[doc(hidden)]
    pub fn range(self, range: RangeInclusive<u32>) -> Self {
        Self { kind: OptionKind::Number(range), ..self }
    }

    #[doc(hidden)]
    pub fn note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }
}

impl OptionChoice {
    #[doc(hidden)]
    pub fn declare(value: &'static str, about: &'static str) -> Self {
        Self { value, about: about.trim() }
    }
}
