//! What a table's record leaves out of its players, for its copies and pickles.

use crate::long_call::Caller;
use crate::players::{Source, read_with_source};
use game_table::{CustomPlayer, Player, Table};
use pyo3::prelude::*;

/// For each of a table's seatings, the program, engine or agent that can be run there.
pub(crate) type Runnable<'py> = Vec<Option<Bound<'py, PyAny>>>;

/// The programs and agents that one table was given.
#[derive(Default)]
pub(crate) struct Sources(Vec<(CustomPlayer, Source)>);

impl Sources {
    pub(crate) fn read(&mut self, given: &Bound<'_, PyAny>, caller: &Caller) -> PyResult<Player> {
        let (player, source) = read_with_source(given, caller)?;
        if let Player::Custom(custom) = &player {
            self.0.push((custom.clone(), source));
        }
        Ok(player)
    }

    pub(crate) fn runnable<'py>(&self, py: Python<'py>, table: &Table) -> PyResult<Runnable<'py>> {
        let runnable = |player: &Player| match player {
            Player::Custom(custom) => {
                let known = self.0.iter().find(|(other, _)| other.is_same(custom));
                known.map(|(_, source)| source.as_it_stands(py)).transpose()
            }
            _ => Ok(None),
        };
        table.seatings().map(runnable).collect()
    }

    /// Gives a table that was read from a record its players back.
    pub(crate) fn supply(
        &mut self,
        table: &Table,
        runnable: &Runnable<'_>,
        caller: &Caller,
    ) -> PyResult<()> {
        for (seating, given) in runnable.iter().enumerate() {
            if let Some(given) = given {
                table.supply(seating, &self.read(given, caller)?);
            }
        }
        Ok(())
    }
}
