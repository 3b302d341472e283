//! How much time people get.

use game_core::quote;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const MOST_MINUTES: u64 = 180;
const LONGEST_INCREMENT: u64 = 180;
const MOST_DAYS: u64 = 14;
const DAY: u64 = 24 * 60 * 60;

/// A table's clock. As text it is `10+5`, for ten minutes and five more seconds for each move, or
/// `3d`, for three days for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Minutes { minutes: u64, increment: u64 },
    Days(u64),
}

impl TimeControl {
    /// Whether it gives days for each move.
    pub fn is_in_days(self) -> bool {
        matches!(self.0, Kind::Days(_))
    }

    pub(crate) fn at_the_start(self) -> Duration {
        Duration::from_secs(match self.0 {
            Kind::Minutes { minutes, .. } => 60 * minutes,
            Kind::Days(days) => DAY * days,
        })
    }

    pub(crate) fn after_a_move(self, left: Duration) -> Duration {
        match self.0 {
            Kind::Minutes { increment, .. } => left.saturating_add(Duration::from_secs(increment)),
            Kind::Days(_) => self.at_the_start(),
        }
    }

    pub(crate) fn words(self) -> String {
        let counted = |count, unit| format!("{count} {unit}{}", if count == 1 { "" } else { "s" });
        match self.0 {
            Kind::Minutes { minutes, increment: 0 } => {
                format!("{} each", counted(minutes, "minute"))
            }
            Kind::Minutes { minutes, increment } => format!(
                "{} each, and {} more for each move",
                counted(minutes, "minute"),
                counted(increment, "second")
            ),
            Kind::Days(days) => format!("{} for each move", counted(days, "day")),
        }
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str, least, most| {
            text.trim().parse().ok().filter(|number| (least..=most).contains(number))
        };
        let kind = match text.trim().strip_suffix(['d', 'D']) {
            Some(days) => number(days, 1, MOST_DAYS).map(Kind::Days),
            None => {
                let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
                let both =
                    number(minutes, 1, MOST_MINUTES).zip(number(increment, 0, LONGEST_INCREMENT));
                both.map(|(minutes, increment)| Kind::Minutes { minutes, increment })
            }
        };
        kind.map(Self).ok_or_else(|| {
            format!(
                "{} is no clock: give 1 to {MOST_MINUTES} minutes and up to {LONGEST_INCREMENT} \
                 seconds for each move, as in 10+5, or 1 to {MOST_DAYS} days for each move, as in 3d",
                quote(text)
            )
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Minutes { minutes, increment } => write!(formatter, "{minutes}+{increment}"),
            Kind::Days(days) => write!(formatter, "{days}d"),
        }
    }
}

impl TryFrom<String> for TimeControl {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}
