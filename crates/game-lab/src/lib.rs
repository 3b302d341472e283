//! Playtests the readings of any registered game's rules.
//!
//! A [`Study`] says what to play, and running it gives a [`Report`]. With a [`Journal`], a run that
//! is interrupted goes on where it stopped.
//!
//! ```no_run
//! let mut study = game_lab::Study::new(game_registry::find("marry")?, &[], None)?;
//! study.vary("piles", &[])?;
//! study.games = 400;
//! let report = study.run(None, |_| {})?;
//! println!("{report}");
//! std::fs::write("marry.html", report.html())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agenda;
mod count;
mod error;
mod examples;
mod identity;
mod journal;
mod lead;
#[doc(hidden)]
pub mod remote;
mod report;
mod run;
mod sample;
mod study;
mod tally;

pub use error::LabError;
pub use journal::Journal;
pub use report::Report;
pub use study::Study;
