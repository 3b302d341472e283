use std::collections::BTreeMap;
use std::fmt;

/// What the laws saw of a game that keeps them. An ending that it does not list was never tested.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(crate) game: &'static str,
    /// How many games ended, by the code of the reason.
    pub endings: BTreeMap<&'static str, usize>,
    /// How many were given up before their end.
    pub unfinished: usize,
    /// How many positions were inspected.
    pub positions: usize,
    /// The most moves that had been made in one of those.
    pub depth: usize,
}

impl Report {
    pub(crate) fn ended(&self) -> usize {
        self.endings.values().sum()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, endings, unfinished, positions, depth } = self;
        let mut counts: Vec<String> =
            endings.iter().map(|(code, n)| format!("{n} {code}")).collect();
        counts.extend((*unfinished > 0).then(|| format!("{unfinished} unfinished")));
        write!(
            formatter,
            "{game} keeps the laws in {positions} positions, up to {depth} moves deep. Endings: {}.",
            counts.join(", ")
        )
    }
}
