//! What a list of games says of each.

use serde::Serialize;

/// A kind of game. Through serde it is its [name](Genre::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Genre {
    /// Pieces on a board.
    Board,
    /// Played with cards.
    Cards,
    /// Played with dice.
    Dice,
    /// Played with pencil and paper.
    Paper,
    /// Won by bidding, betting or striking deals.
    Bargaining,
    /// For one player.
    Solitaire,
}

impl Genre {
    /// One word in lower case, for programs and for people.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Cards => "cards",
            Self::Dice => "dice",
            Self::Paper => "paper",
            Self::Bargaining => "bargaining",
            Self::Solitaire => "solitaire",
        }
    }
}

/// How hard a game's rules are to learn. Through serde it is its [name](Difficulty::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// The primer is enough.
    Easy,
    /// It takes the rules page or a lesson.
    Moderate,
    /// It takes a game or two.
    Hard,
}

impl Difficulty {
    /// One word in lower case.
    pub const fn name(self) -> &'static str {
        ["easy", "moderate", "hard"][self as usize]
    }
}

/// Why a game leads the lists. Those that have no billing follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Billing {
    /// It is in the diary's pages of summer 1968, with which this project began.
    #[serde(rename = "pages-of-1968")]
    PagesOf1968,
    /// It suits a newcomer.
    FirstGame,
}

impl Billing {
    /// A heading for such games.
    pub const fn title(self) -> &'static str {
        ["The 1968 pages", "Good first games"][self as usize]
    }
}

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// "7 July 1973" as 19730707, and "1969" as 19690000.
pub(crate) fn date_as_number(date: &str) -> Option<u32> {
    let mut words = date.split_whitespace().rev();
    let year: u16 = words.next()?.parse().ok()?;
    let month = words.next().and_then(|word| (1..).zip(MONTHS).find(|it| word.starts_with(it.1)));
    let day: u8 = words.next().and_then(|word| word.parse().ok()).unwrap_or(0);
    Some(10_000 * u32::from(year) + 100 * month.map_or(0, |month| month.0) + u32::from(day))
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_sort_as_numbers() {
        let dates = ["7 July 1973", "December 1963", "1969", "", "long ago"];
        let numbers = [Some(19730707), Some(19631200), Some(19690000), None, None];
        assert_eq!(dates.map(super::date_as_number), numbers);
    }
}
