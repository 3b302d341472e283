//! The statistics of matches and studies.
//!
//! Games come in *rounds*, which share an opening or a deal, and only rounds are independent. A
//! figure is taken over all games, since leaving out duplicates would bias it against likely games,
//! but a duplicate never narrows its interval.

mod contrast;
mod distributions;
mod ratings;
mod repeats;
mod sequential;
mod series;
#[cfg(test)]
mod simulations;

pub use contrast::{Contrast, Difference, Judge};
pub use distributions::wilson_interval;
pub use ratings::Encounters;
pub use repeats::{Repeats, fingerprint};
pub use sequential::{SequentialTest, TestResult};
pub use series::{Estimate, Series, Trial};
