//! The bot's levels of strength.

use std::fmt;
use std::time::Duration;

const HARD_TIME: Duration = Duration::from_millis(1500);
/// The lower levels are also cut off after this long, which only a very slow game reaches.
const BACKSTOP: Duration = Duration::from_secs(5);

/// For each level: the positions of alpha-beta, the simulations of a tree search, by how much either
/// way alpha-beta misjudges a position, and the percentage of its moves that it looks at.
const LADDER: [(u64, u64, i32, usize); 8] = [
    (1, 30, 600, 20),
    (12, 65, 480, 40),
    (60, 150, 360, 75),
    (300, 380, 230, 100),
    (2000, 1000, 100, 100),
    (10_000, 3500, 40, 100),
    (80_000, 14_000, 0, 100),
    (u64::MAX, u64::MAX, 0, 100),
];

/// From 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const MEDIUM: Self = Self(5);
    pub(crate) const HARD: Self = Self(8);
    pub(crate) const NAMES: &[&str] = &["easy", "medium", "hard"];
    const NAMED: [Self; 3] = [Self(1), Self::MEDIUM, Self::HARD];

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let named =
            Self::NAMES.iter().position(|&name| name == text).map(|index| Self::NAMED[index]);
        named.or_else(|| {
            text.parse().ok().map(Self).filter(|it| (Self(1)..=Self::HARD).contains(it))
        })
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=Self::HARD.0).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn next(self) -> Option<Self> {
        (self < Self::HARD).then(|| Self(self.0 + 1))
    }

    fn rung(self) -> (u64, u64, i32, usize) {
        LADDER[usize::from(self.0 - 1)]
    }

    pub(crate) fn positions(self) -> Option<u64> {
        (self < Self::HARD).then(|| self.rung().0)
    }

    pub(crate) fn simulations(self) -> Option<u64> {
        (self < Self::HARD).then(|| self.rung().1)
    }

    pub(crate) fn noise(self) -> i32 {
        self.rung().2
    }

    /// The lowest levels overlook most moves, as a beginner does.
    pub(crate) fn moves_seen(self, moves: usize) -> usize {
        (moves * self.rung().3 / 100).max(2)
    }

    pub(crate) fn time(self) -> Duration {
        if self > Self::MEDIUM { HARD_TIME } else { BACKSTOP }
    }

    /// Whether it has a game's model and its deliberate policy. Even at one ply, those would be more
    /// than a beginner can beat.
    pub(crate) fn is_schooled(self) -> bool {
        self >= Self(4)
    }
}

/// As a setting: its name if it has one, and else such as `level=3`.
impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().position(|named| named == self) {
            Some(index) => formatter.write_str(Self::NAMES[index]),
            None => write!(formatter, "level={}", self.0),
        }
    }
}
