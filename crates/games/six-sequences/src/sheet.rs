//! A grid of numbers, and the runs that are written in it.

use game_core::{Board, MoveError, Space, require};

pub(crate) const BOARD: Board = Board::new(6, 6);
pub(crate) const RUNS: [&[u8]; 6] = [
    &[1, 2, 3, 4, 5],
    &[2, 3, 4, 5, 6],
    &[3, 4, 5, 6, 7],
    &[4, 5, 6, 7, 8],
    &[1, 3, 5, 7],
    &[2, 4, 6, 8],
];
/// What an empty cell holds.
pub(crate) const EMPTY: u8 = 0;

/// The cells of a run's lowest and highest numbers.
pub(crate) type Line = (Space, Space);

pub(crate) fn run_name(run: usize) -> String {
    RUNS[run].iter().map(u8::to_string).collect()
}

/// Each number of a run, with its cell.
pub(crate) fn cells(run: usize, (low, high): Line) -> impl Iterator<Item = (Space, u8)> + Clone {
    low.through(high).zip(RUNS[run].iter().copied())
}

pub(crate) fn has_length_of(run: usize, (low, high): Line) -> bool {
    low.through(high).count() == RUNS[run].len()
}

/// What is known of each cell of a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sheet([Option<u8>; BOARD.area()]);

impl Sheet {
    pub(crate) const BLANK: Self = Self([None; BOARD.area()]);
    /// A cell is empty, or has a number up to 8.
    pub(crate) const VALUES: usize = 9;

    /// The first so many runs, on these lines. The other cells stay unknown.
    pub(crate) fn of(lines: &[Line]) -> Self {
        let mut sheet = Self::BLANK;
        for (run, &line) in lines.iter().enumerate() {
            cells(run, line).for_each(|(cell, number)| sheet.write(cell, number));
        }
        sheet
    }

    pub(crate) fn get(&self, cell: Space) -> Option<u8> {
        self.0[BOARD.index(cell)]
    }

    /// The answer to a question about a finished grid.
    pub(crate) fn answer(&self, cell: Space) -> u8 {
        self.get(cell).unwrap_or(EMPTY)
    }

    pub(crate) fn write(&mut self, cell: Space, value: u8) {
        self.0[BOARD.index(cell)] = Some(value);
    }

    pub(crate) fn holds(&self, run: usize, line: Line) -> bool {
        cells(run, line).all(|(cell, number)| self.get(cell) == Some(number))
    }

    pub(crate) fn check_fit(&self, run: usize, line: Line) -> Result<(), MoveError> {
        require!(BOARD.contains(line.0) && BOARD.contains(line.1), "a run must lie in the grid");
        let (name, length) = (run_name(run), RUNS[run].len());
        require!(has_length_of(run, line), "{name} fills {length} cells in a straight line");
        for (cell, number) in cells(run, line) {
            let there = self.get(cell).unwrap_or(number);
            require!(there != EMPTY, "you were told that {cell} is empty");
            require!(there == number, "{name} would put {number} on {cell}, which holds {there}");
        }
        Ok(())
    }
}
