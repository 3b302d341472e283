use crate::stack::Stack;
use game_core::{Board, Direction, DrawCounter, Path, Seat, Space, SpaceSet, choices, options};

pub(crate) const BOARD: Board = Board::new(8, 8);
pub(crate) const DARK: SpaceSet = SpaceSet::from_bits(0xaa55_aa55_aa55_aa55);
/// A stack lands on every second square of every second row, so it has nine squares to jump over.
pub(crate) type Move = Path<10>;

choices! {
    pub(crate) enum FarRow {
        /// The move ends there, and wins.
        Stop = "stop",
        /// A king that can jump again must, and only a move that ends there wins.
        JumpOn = "jump-on",
    }
}

options! {
    /// The options of Issy's Checkers.
    pub struct IssysCheckersOptions {
        /// What becomes of a king that reaches the far row in the middle of its jumps.
        "far-row" => far_row: FarRow = FarRow::Stop;
        /// Moves in a row without a jump that draw the game; 0 is never.
        "draw-after" => draw_after: u32 = 100;
    }
}

/// A position of Issy's Checkers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IssysCheckers {
    /// Of the dark squares.
    stacks: [Stack; 32],
    /// Where each seat is on top.
    pub(crate) tops: [SpaceSet; 2],
    pub(crate) kings: SpaceSet,
    pub(crate) mover: Seat,
    pub(crate) quiet: DrawCounter,
    pub(crate) options: IssysCheckersOptions,
}

pub(crate) fn far_row(seat: Seat) -> SpaceSet {
    SpaceSet::from_bits([0xff << 56, 0xff][seat])
}

/// The square that a hop jumps over, unless it is a step.
pub(crate) fn jumped((from, to): (Space, Space)) -> Option<Space> {
    let middle = Space::new(from.file().midpoint(to.file()), from.rank().midpoint(to.rank()));
    (from.rank().abs_diff(to.rank()) == 2).then_some(middle)
}

pub(crate) fn is_jump(mv: Move) -> bool {
    mv.hops().next().and_then(jumped).is_some()
}

impl IssysCheckers {
    pub(crate) fn empty(options: IssysCheckersOptions) -> Self {
        let (tops, kings, quiet) = Default::default();
        Self { stacks: [Stack::EMPTY; _], tops, kings, mover: Seat::FIRST, quiet, options }
    }

    pub(crate) fn stack(&self, space: Space) -> Stack {
        if DARK.contains(space) { self.stacks[BOARD.index(space) / 2] } else { Stack::EMPTY }
    }

    pub(crate) fn set(&mut self, space: Space, stack: Stack) {
        self.stacks[BOARD.index(space) / 2] = stack;
        self.tops.iter_mut().chain([&mut self.kings]).for_each(|set| set.remove(space));
        if let Some(seat) = stack.top() {
            self.tops[seat].insert(space);
        }
        if stack.is_king() {
            self.kings.insert(space);
        }
    }

    pub(crate) fn vacant(&self) -> SpaceSet {
        DARK - self.tops[0] - self.tops[1]
    }

    /// Each diagonal, with the mover's stacks that may go that way.
    fn movers(&self) -> [(Direction, SpaceSet); 4] {
        let own = self.tops[self.mover];
        Direction::DIAGONAL.map(|way| {
            let is_forward = (way.offset().1 > 0) == (self.mover == Seat::FIRST);
            (way, if is_forward { own } else { own & self.kings })
        })
    }

    /// The mover's stacks that can jump, and those that can step.
    pub(crate) fn able(&self) -> (SpaceSet, SpaceSet) {
        let (enemies, vacant) = (self.tops[self.mover.other()], self.vacant());
        self.movers().into_iter().fold(Default::default(), |(jumpers, steppers), (way, own)| {
            let before_a_gap = vacant.shifted(way.turned(4));
            (
                jumpers | own & (enemies & before_a_gap).shifted(way.turned(4)),
                steppers | own & before_a_gap,
            )
        })
    }

    pub(crate) fn list_steps(&self, moves: &mut Vec<Move>) {
        for (way, own) in self.movers() {
            let starts = own & self.vacant().shifted(way.turned(4));
            let steps = starts.iter().zip(starts.shifted(way).iter());
            moves.extend(steps.map(|(from, to)| Move::starting(from).to(to)));
        }
    }

    pub(crate) fn list_jumps(&self, moves: &mut Vec<Move>) {
        for from in self.able().0.iter() {
            self.jump_on(Move::starting(from), self.tops[self.mover.other()], moves);
        }
    }

    /// Lists every way to finish a move. `prey` are the enemies that it has not yet jumped.
    fn jump_on(&self, path: Move, prey: SpaceSet, moves: &mut Vec<Move>) {
        let (listed, here) = (moves.len(), SpaceSet::from(path.last()));
        let stops =
            self.options.far_row == FarRow::Stop && !(here & far_row(self.mover)).is_empty();
        for (way, _) in self.movers().into_iter().filter(|it| !stops && it.1.contains(path.first()))
        {
            let over = here.shifted(way) & prey;
            if let Some(to) = (over.shifted(way) & (self.vacant() | path.first().into())).first() {
                self.jump_on(path.to(to), prey - over, moves);
            }
        }
        if moves.len() == listed {
            moves.push(path);
        }
    }

    pub(crate) fn make(&mut self, mv: Move) {
        let mut stack = self.stack(mv.first());
        self.set(mv.first(), Stack::EMPTY);
        for over in mv.hops().filter_map(jumped) {
            self.set(over, self.stack(over).without_top());
            stack = stack.with_bottom(self.mover.other());
        }
        self.set(mv.last(), stack);
        self.quiet.record(is_jump(mv));
        self.mover = self.mover.other();
    }
}
