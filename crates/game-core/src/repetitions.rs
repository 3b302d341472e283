use crate::Reason;

/// The layouts that have stood since the last move that cannot be undone, for a rule on repetition.
///
/// A layout is whatever the rule compares, such as the pieces and the seat to move. They are kept
/// whole, and not as hashes, so that a position's text means the same in every release.
///
/// ```
/// let mut seen = game_core::Repetitions::starting('a');
/// "babab".chars().for_each(|layout| seen.record(layout, false));
/// assert_eq!(seen.count(), 3);
/// seen.record('b', true);
/// assert_eq!(seen.count(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Repetitions<T>(pub(crate) Vec<T>);

impl<T: PartialEq> Repetitions<T> {
    /// The reason to give for a draw by repetition.
    pub const REASON: Reason = Reason::new("repetition", "the same position came up too often");

    /// A count in which only this layout has stood.
    pub fn starting(layout: T) -> Self {
        Self(vec![layout])
    }

    /// Notes the layout after a move. If that made `progress`, no earlier one can come again.
    pub fn record(&mut self, layout: T, progress: bool) {
        if progress {
            self.0.clear();
        }
        self.0.push(layout);
    }

    /// The layout that stands.
    pub fn latest(&self) -> &T {
        &self.0[self.0.len() - 1]
    }

    /// How often it has stood, this time included.
    pub fn count(&self) -> usize {
        self.0.iter().filter(|&layout| layout == self.latest()).count()
    }
}
