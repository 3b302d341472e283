//! The ways to lay the six runs that fit what is known: a search with forward checking.

use crate::sheet::{BOARD, EMPTY, Line, RUNS, Sheet, cells, has_length_of};
use game_core::{Rng, Space, SpaceSet};
use std::array::from_fn;
use std::ops::ControlFlow;
use std::sync::LazyLock;

/// A line for each run.
pub(crate) type Layout = [Line; 6];
/// For each run, some of its lines, by their numbers in [`Tables::lines`].
type LineSets = [u128; 6];

struct Tables {
    lines: [Vec<Line>; 6],
    /// For a cell and a value, the lines that put that value there. No line puts `EMPTY`.
    writing: Vec<[LineSets; Sheet::VALUES]>,
    /// For a cell, the lines that pass through it.
    crossing: Vec<LineSets>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let pairs = BOARD.spaces().flat_map(|low| BOARD.spaces().map(move |high| (low, high)));
    let lines: [Vec<Line>; 6] =
        from_fn(|run| pairs.clone().filter(|&line| has_length_of(run, line)).collect());
    let (mut writing, mut crossing) =
        (vec![[[0; 6]; Sheet::VALUES]; BOARD.area()], vec![[0; 6]; BOARD.area()]);
    for run in 0..RUNS.len() {
        for (index, &line) in lines[run].iter().enumerate() {
            for (cell, number) in cells(run, line) {
                writing[BOARD.index(cell)][usize::from(number)][run] |= 1 << index;
                crossing[BOARD.index(cell)][run] |= 1 << index;
            }
        }
    }
    Tables { lines, writing, crossing }
});

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// All the layouts that are still possible.
#[derive(Clone, Copy)]
pub(crate) struct Layouts {
    open: LineSets,
    laid: [Option<Line>; 6],
    known: Sheet,
    /// The cells that are known to have a number, which no laid run accounts for yet.
    unexplained: SpaceSet,
}

impl Layouts {
    /// Those that would give these answers.
    pub(crate) fn fitting(known: &Sheet) -> Self {
        let open = from_fn(|run| u128::MAX >> (128 - TABLES.lines[run].len()));
        let mut layouts =
            Self { open, laid: [None; 6], known: *known, unexplained: SpaceSet::EMPTY };
        for (cell, value) in BOARD.spaces().filter_map(|cell| Some((cell, known.get(cell)?))) {
            layouts.narrow(cell, value);
            if value != EMPTY {
                layouts.unexplained.insert(cell);
            }
        }
        layouts
    }

    /// Those whose first runs lie on these lines, which agree with each other.
    pub(crate) fn after(lines: &[Line]) -> Self {
        (0..)
            .zip(lines)
            .fold(Self::fitting(&Sheet::BLANK), |layouts, (run, &line)| layouts.with(run, line))
    }

    fn narrow(&mut self, cell: Space, value: u8) {
        let (tables, cell) = (&*TABLES, BOARD.index(cell));
        for (run, open) in self.open.iter_mut().enumerate() {
            *open &= !tables.crossing[cell][run] | tables.writing[cell][usize::from(value)][run];
        }
    }

    pub(crate) fn with(mut self, run: usize, line: Line) -> Self {
        self.laid[run] = Some(line);
        for (cell, number) in cells(run, line) {
            self.narrow(cell, number);
            self.unexplained.remove(cell);
        }
        self
    }

    /// The lines of a run that contradict nothing, though the other runs may then have no room.
    pub(crate) fn lines(&self, run: usize) -> impl Iterator<Item = Line> + use<> {
        members(self.open[run]).map(move |index| TABLES.lines[run][index])
    }

    /// The lines of the first unlaid run that leave room for the rest.
    pub(crate) fn next_lines(self) -> impl Iterator<Item = Line> {
        let run = self.laid.iter().flatten().count();
        self.lines(run).filter(move |&line| self.with(run, line).exist())
    }

    pub(crate) fn exist(&self) -> bool {
        self.any(&mut Rng::new(0)).is_some()
    }

    /// One at random, though some are likelier than others.
    pub(crate) fn any(&self, rng: &mut Rng) -> Option<Layout> {
        self.search(rng, &mut ControlFlow::Break).break_value()
    }

    /// The fewest lines of which one must be laid: those of one run, or those that explain one cell.
    fn narrowest_choice(&self) -> Option<LineSets> {
        let open: LineSets =
            from_fn(|run| if self.laid[run].is_none() { self.open[run] } else { 0 });
        let unlaid = (0..RUNS.len()).filter(|&run| self.laid[run].is_none());
        let of_runs = unlaid.map(|one| from_fn(|run| if run == one { open[run] } else { 0 }));
        let of_cells = self.unexplained.iter().map(|cell| {
            let writing = &TABLES.writing[BOARD.index(cell)][usize::from(self.known.answer(cell))];
            from_fn(|run| open[run] & writing[run])
        });
        of_runs
            .chain(of_cells)
            .min_by_key(|sets: &LineSets| sets.iter().map(|set| set.count_ones()).sum::<u32>())
    }

    /// Visits each layout once, in a random order, until `visit` breaks off.
    pub(crate) fn search<T>(
        mut self,
        rng: &mut Rng,
        visit: &mut dyn FnMut(Layout) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let Some(sets) = self.narrowest_choice() else {
            return visit(
                self.laid.map(|line| line.expect("with no choice left, every run is laid")),
            );
        };
        let mut choices: Vec<_> = (0..RUNS.len())
            .flat_map(|run| members(sets[run]).map(move |index| (run, index)))
            .collect();
        while !choices.is_empty() {
            let (run, index) = choices.swap_remove(rng.below(choices.len()));
            self.with(run, TABLES.lines[run][index]).search(rng, visit)?;
            self.open[run] &= !(1 << index);
        }
        ControlFlow::Continue(())
    }
}
