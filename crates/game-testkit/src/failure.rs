use crate::position::Position;
use game_registry::AnyMove;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A broken law. It displays with the cause, and a record that `sackson replay` reads.
#[derive(Clone, Debug)]
pub struct Failure {
    law: &'static str,
    pub(crate) cause: String,
    record: String,
}

/// What a law finds: nothing, or the cause of a fault.
pub(crate) type LawResult = Result<(), String>;

/// Fails with a formatted cause unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($cause:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($cause)+));
        }
    };
}
pub(crate) use ensure;

/// Runs one law's test, and counts a panic as breaking that law.
pub(crate) fn run_law<T>(
    law: &'static str,
    test: impl FnOnce() -> Result<T, String>,
) -> Result<T, Failure> {
    let found = catch_unwind(AssertUnwindSafe(test)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        Err(format!("the game panicked: {message}"))
    });
    found.map_err(|cause| Failure { law, cause, record: String::new() })
}

impl Failure {
    /// The law's name, from the [table](crate).
    pub fn law(&self) -> &'static str {
        self.law
    }

    /// A record that ends in the position at fault.
    pub fn record(&self) -> &str {
        &self.record
    }

    /// Adds the record of a game with these settings in which nothing has happened.
    pub(crate) fn at_start(self, game: &str, settings: &[(&str, String)]) -> Self {
        let mut record = format!("Game: {game}\n");
        if !settings.is_empty() {
            let settings = settings.iter().map(|(name, value)| format!(" {name}={value}"));
            record += &format!("Options:{}\n", settings.collect::<String>());
        }
        Self { record, ..self }
    }

    /// Adds the record of these positions from the `first` on, each with the move made in it.
    pub(crate) fn after(self, first: &Position, path: &[(Position, AnyMove)]) -> Self {
        const MOVES_SHOWN: usize = 8;
        // A position's text cannot stand for the moves before it if that text is what is wrong.
        let skipped =
            if self.law == "position-text" { 0 } else { path.len().saturating_sub(MOVES_SHOWN) };
        let moves = run_law(self.law, || {
            let from = path.get(skipped).map_or(first, |(game, _)| game).position_text();
            let header =
                (from != first.0.start().position_text()).then(|| format!("Position: {from}\n"));
            let texts: Vec<_> =
                path[skipped..].iter().map(|(game, mv)| game.move_text(mv)).collect();
            Ok(format!("{}\n{}\n", header.unwrap_or_default(), texts.join(" ")))
        });
        let options = first.options().into_iter().zip(first.kind().options());
        let changed = options.filter(|((_, value), spec)| *value != spec.default).map(|it| it.0);
        let mut failure = self.at_start(first.info().name, &Vec::from_iter(changed));
        failure.record += &moves.unwrap_or_default();
        failure
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { law, cause, record } = self;
        write!(
            formatter,
            "the law `{law}` is broken: {cause}\n\nThis record leads there:\n\n{record}"
        )
    }
}

impl std::error::Error for Failure {}
