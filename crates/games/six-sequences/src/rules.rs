use crate::layouts::Layouts;
use crate::sheet::{BOARD, EMPTY, Line, RUNS, Sheet};
use game_core::{MoveError, Outcome, Reason, Seat, Seats, Space, SpaceSet, Viewer, require};

const RIGHT_CLAIM: Reason = Reason::new("right-claim", "all six runs were placed rightly");
const WRONG_CLAIM: Reason = Reason::new("wrong-claim", "the other side placed a run wrongly");

/// A move of Six Sequences. A run is given by the cells of its lowest and highest numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A seat hides its next run.
    Lay(Seat, Line),
    /// Asks what the other grid has in this cell.
    Ask(Space),
    /// Stops asking, in order to place the runs.
    Claim,
    /// Says where the other's next run is.
    Name(Line),
}

/// A position of Six Sequences.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SixSequences {
    pub(crate) laid: [Vec<Line>; 2],
    /// The cells of the other grid that each seat has asked about.
    pub(crate) asked: [SpaceSet; 2],
    /// The places that the mover has named, once it has claimed.
    pub(crate) named: Option<Vec<Line>>,
    pub(crate) mover: Seat,
}

impl SixSequences {
    /// The seats that still have runs to lay.
    pub(crate) fn layers(&self) -> Seats {
        Seat::BOTH.into_iter().filter(|&seat| self.laid[seat].len() < RUNS.len()).collect()
    }

    pub(crate) fn sheet(&self, owner: Seat) -> Sheet {
        Sheet::of(&self.laid[owner])
    }

    /// What has been said aloud about a seat's grid: the answers, and the runs that were named.
    pub(crate) fn told(&self, owner: Seat) -> Sheet {
        let named = self.named.as_deref().filter(|_| owner != self.mover);
        let (mut told, sheet) = (Sheet::of(named.unwrap_or_default()), self.sheet(owner));
        self.asked[owner.other()].iter().for_each(|cell| told.write(cell, sheet.answer(cell)));
        told
    }

    pub(crate) fn shows(&self, owner: Seat, viewer: Viewer) -> bool {
        viewer == owner.into() || self.ending().is_some()
    }

    pub(crate) fn ending(&self) -> Option<Outcome> {
        let (&last, earlier) = self.named.as_ref()?.split_last()?;
        let (winner, reason) = match self.sheet(self.mover.other()).holds(earlier.len(), last) {
            false => (self.mover.other(), WRONG_CLAIM),
            true if earlier.len() + 1 == RUNS.len() => (self.mover, RIGHT_CLAIM),
            true => return None,
        };
        let (sheet, mut points) = (self.sheet(winner), [0; 2]);
        points[winner] = BOARD.spaces().filter(|&cell| sheet.answer(cell) == EMPTY).count() as i32;
        Some(Outcome::win(winner, reason).with_points(&points))
    }

    pub(crate) fn check_rules(&self, mv: Move) -> Result<(), MoveError> {
        match (mv, &self.named) {
            (Move::Lay(seat, line), _) => {
                let laid = &self.laid[seat];
                require!(laid.len() < RUNS.len(), "your six runs are down");
                self.sheet(seat).check_fit(laid.len(), line)?;
                require!(
                    Layouts::after(laid).with(laid.len(), line).exist(),
                    "that leaves no room for your later runs"
                );
            }
            _ if !self.layers().is_empty() => {
                return Err(MoveError::illegal("all twelve runs must be laid first"));
            }
            (Move::Name(line), Some(named)) => {
                self.told(self.mover.other()).check_fit(named.len(), line)?
            }
            (Move::Name(_), None) => {
                return Err(MoveError::illegal("you must claim before you place a run"));
            }
            (_, Some(_)) => {
                return Err(MoveError::illegal("you have claimed, and must place the runs"));
            }
            (Move::Ask(cell), None) => {
                require!(
                    !self.asked[self.mover].contains(cell),
                    "you have asked about {cell} before"
                );
            }
            (Move::Claim, None) => {}
        }
        Ok(())
    }
}
