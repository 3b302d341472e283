//! Three Musketeers, by Haar Hoolim: three must keep capturing, and the rest herd them into a line.
//! `RULES.md` has the rules.

mod info;

use game_core::*;

game_registry::register_game!(ThreeMusketeers, "three-musketeers");

const MUSKETEERS: Seat = Seat::FIRST;
const GUARDS: Seat = Seat::SECOND;
const BOARD: Board = Board::new(5, 5);
const PIECES: Pieces<2> = Pieces(BOARD, [("M", Shape::Gem), ("g", Shape::Disc)]);
const NAMES: [(&str, &str); 2] = [("musketeer", "a guard"), ("guard", "an empty space")];
const QUESTIONS: [[&str; 2]; 2] = [
    ["Which musketeer moves?", "Which guard is captured?"],
    ["Which guard moves?", "Where does the guard go?"],
];
const IN_LINE: Reason = Reason::new("in-line", "the musketeers stand in one line");
const OUT_OF_REACH: Reason = Reason::new("out-of-reach", "no guard is left beside them");

/// A position of Three Musketeers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ThreeMusketeers {
    pieces: [SpaceSet; 2],
    mover: Seat,
}

impl ThreeMusketeers {
    /// A musketeer steps onto a guard, and a guard onto an empty space.
    fn targets(&self) -> SpaceSet {
        let [musketeers, guards] = self.pieces;
        if self.mover == MUSKETEERS { guards } else { BOARD.all() - musketeers - guards }
    }

    fn is_stuck(&self) -> bool {
        (self.pieces[self.mover].neighbours() & self.targets()).is_empty()
    }
}

impl Game for ThreeMusketeers {
    type Move = Step;
    type Options = ();
    const INFO: Info = info::INFO;

    fn start((): ()) -> Self {
        let musketeers = SpaceSet::from_iter([0, 2, 4].map(|line| Space::new(line, line)));
        Self { pieces: [musketeers, BOARD.all() - musketeers], mover: MUSKETEERS }
    }

    fn options(&self) {}

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Step>) {
        Step::beside(self.pieces[self.mover], self.targets(), moves);
        moves.extend(self.is_stuck().then_some(Step::Pass));
    }

    fn apply(&mut self, step: Step) {
        if let Step::Go(from, to) = step {
            self.pieces[GUARDS].remove(to);
            self.pieces[self.mover].shift(from, to);
        }
        self.mover = self.mover.other();
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.pieces[MUSKETEERS].is_in_line() {
            return Some(Outcome::win(GUARDS, IN_LINE));
        }
        (self.mover == MUSKETEERS && self.is_stuck())
            .then(|| Outcome::win(MUSKETEERS, OUT_OF_REACH))
    }

    fn check(&self, step: Step) -> Result<(), MoveError> {
        let (piece, target) = NAMES[self.mover];
        require!(step != Step::Pass || self.is_stuck(), "only guards who cannot move may pass");
        let Step::Go(from, to) = step else { return Ok(()) };
        require!(self.pieces[self.mover].contains(from), "there is no {piece} on {from}");
        require!(from.is_beside(to), "a {piece} takes one step along a row or a column");
        require!(self.targets().contains(to), "a {piece} must step onto {target}");
        Ok(())
    }

    fn move_text(&self, step: Step) -> String {
        step.text(self.mover == MUSKETEERS)
    }

    fn parse_move(&self, text: &str) -> Result<Step, MoveError> {
        Step::parse(BOARD, text)
    }

    fn picks(&self, step: Step) -> Vec<Pick> {
        step.picks(QUESTIONS[self.mover])
    }

    fn vocabulary((): ()) -> Option<Vocabulary> {
        Some(Step::vocabulary(BOARD))
    }

    fn position_text(&self) -> String {
        format!("{} {}", PIECES.text(self.pieces), self.seat_name(self.mover))
    }

    fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
        let [board, mover] = fields(text, "<board> <musketeers|guards>")?;
        let game = Self { pieces: PIECES.parse(board)?, mover: Self::INFO.parse_seat(mover)? };
        let count = game.pieces[MUSKETEERS].len();
        require!(count == 3, "there must be three musketeers, not {count}");
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let decisive = self.outcome().map(|_| self.pieces[MUSKETEERS]).unwrap_or_default();
        View::of(self).grid(PIECES.grid(self.pieces)).decided_by(decisive.iter())
    }

    fn describe(&self, step: Step, _: Viewer) -> Description {
        Description::new(match (step, self.mover) {
            (Step::Go(from, to), MUSKETEERS) => {
                format!("The musketeer on {from} captures the guard on {to}.")
            }
            (Step::Go(from, to), _) => format!("The guard on {from} steps to {to}."),
            (Step::Pass, _) => "The guards cannot move, and pass.".into(),
        })
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        let [musketeers, guards] = self.pieces;
        for set in [musketeers, guards, guards & musketeers.neighbours()] {
            seen.spaces(set);
        }
        seen.amount(guards.len() as i32, 0..=22);
        seen.one_of(2 * seat.index() + self.mover.index(), 4);
    }
}
