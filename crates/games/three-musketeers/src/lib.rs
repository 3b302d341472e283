//! Three Musketeers, by Haar Hoolim: three must keep capturing, and the rest herd them into a line.
//! `RULES.md` has the rules.

use game_core::*;

game_registry::register_game!(ThreeMusketeers, "three-musketeers");

const SEATS: &[SeatInfo] = &[
    SeatInfo::new("musketeers", Color::Blue).plural(),
    SeatInfo::new("guards", Color::Red).plural(),
];
const MUSKETEERS: Seat = Seat::FIRST;
const GUARDS: Seat = Seat::SECOND;
const LETTERS: [&str; 2] = ["M", "g"];
const BOARD: Board = Board::new(5, 5);

const IN_LINE: Reason = Reason::new("in-line", "the musketeers stand in one line");
const OUT_OF_REACH: Reason = Reason::new("out-of-reach", "no guard is left beside them");

/// A position of Three Musketeers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ThreeMusketeers {
    musketeers: SpaceSet,
    guards: SpaceSet,
    mover: Seat,
}

/// A move of Three Musketeers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A piece goes from the first space to the second. A musketeer captures there.
    Step(Space, Space),
    /// The guards cannot move.
    Pass,
}

impl ThreeMusketeers {
    /// The mover's pieces, and the spaces that they may step onto.
    fn pieces_and_targets(&self) -> (SpaceSet, SpaceSet) {
        if self.mover == MUSKETEERS {
            (self.musketeers, self.guards)
        } else {
            (self.guards, BOARD.all() - self.musketeers - self.guards)
        }
    }

    fn can_step(&self) -> bool {
        let (pieces, targets) = self.pieces_and_targets();
        !(pieces.neighbours() & targets).is_empty()
    }

    fn musketeers_are_in_line(&self) -> bool {
        let share = |line: fn(Space) -> u8| {
            let first = self.musketeers.first().map(line);
            self.musketeers.iter().all(|space| Some(line(space)) == first)
        };
        share(Space::file) || share(Space::rank)
    }

    fn owner(&self, space: Space) -> Option<Seat> {
        if self.musketeers.contains(space) {
            Some(MUSKETEERS)
        } else {
            self.guards.contains(space).then_some(GUARDS)
        }
    }
}

fn token(owner: Seat) -> Token {
    let shape = if owner == MUSKETEERS { Shape::Gem } else { Shape::Disc };
    Token::new(LETTERS[owner.index()], shape).owned_by(owner)
}

impl Game for ThreeMusketeers {
    type Move = Move;
    type Options = ();
    const INFO: Info = Info::new("three-musketeers", "Three Musketeers", SEATS)
        .inventors("Haar Hoolim")
        .source("A Gamut of Games")
        .date("1969")
        .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
        .genres(&[Genre::Board])
        .summary("Three musketeers must keep capturing, while the guards lure them into a line.")
        .primer(
            "A musketeer must step onto a guard beside it; a guard steps to an empty space.\n\
             The guards win once all three musketeers share a row or a column.\n\
             The musketeers win if it is their turn and no guard is beside them.",
        )
        .rules(include_str!("../RULES.md"))
        .observes_all()
        .model(include_bytes!("../bot.model"))
        .lessons(include_str!("../lessons.txt"))
        .puzzles(include_str!("../puzzles.json"));

    fn start((): ()) -> Self {
        let musketeers = SpaceSet::from_iter([0, 2, 4].map(|line| Space::new(line, line)));
        Self { musketeers, guards: BOARD.all() - musketeers, mover: MUSKETEERS }
    }

    fn options(&self) {}

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        let (pieces, targets) = self.pieces_and_targets();
        for from in (pieces & targets.neighbours()).iter() {
            let reached = SpaceSet::from(from).neighbours() & targets;
            moves.extend(reached.iter().map(|to| Move::Step(from, to)));
        }
        if !self.can_step() {
            moves.push(Move::Pass);
        }
    }

    fn apply(&mut self, mv: Move) {
        if let Move::Step(from, to) = mv {
            self.guards.remove(to);
            let pieces =
                if self.mover == MUSKETEERS { &mut self.musketeers } else { &mut self.guards };
            pieces.remove(from);
            pieces.insert(to);
        }
        self.mover = self.mover.other();
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.musketeers_are_in_line() {
            Some(Outcome::win(GUARDS, IN_LINE))
        } else if self.mover == MUSKETEERS && !self.can_step() {
            Some(Outcome::win(MUSKETEERS, OUT_OF_REACH))
        } else {
            None
        }
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let Move::Step(from, to) = mv else {
            require!(!self.can_step(), "only guards who cannot move may pass");
            return Ok(());
        };
        let (pieces, targets) = self.pieces_and_targets();
        let (piece, target) = if self.mover == MUSKETEERS {
            ("musketeer", "a guard")
        } else {
            ("guard", "an empty space")
        };
        require!(pieces.contains(from), "there is no {piece} on {from}");
        require!(
            SpaceSet::from(from).neighbours().contains(to),
            "a {piece} takes one step along a row or a column"
        );
        require!(targets.contains(to), "a {piece} must step onto {target}");
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Step(from, to) if self.mover == MUSKETEERS => format!("{from}x{to}"),
            Move::Step(from, to) => format!("{from}-{to}"),
            Move::Pass => "pass".into(),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match text.split_once(['-', 'x', 'X']) {
            Some((from, to)) => Ok(Move::Step(BOARD.parse_space(from)?, BOARD.parse_space(to)?)),
            None if text.eq_ignore_ascii_case("pass") => Ok(Move::Pass),
            None => Err(MoveError::unreadable("a move is written like c3xc4, b3-c3 or pass")),
        }
    }

    fn position_text(&self) -> String {
        let board = BOARD.text(|space| self.owner(space).map(|owner| LETTERS[owner.index()]));
        format!("{board} {}", self.seat_name(self.mover))
    }

    fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
        let [board, mover] = fields(text, "<board> <musketeers|guards>")?;
        let [musketeers, guards] = BOARD.parse_sets(board, LETTERS)?;
        require!(musketeers.len() == 3, "there must be three musketeers, not {}", musketeers.len());
        Ok(Self { musketeers, guards, mover: Self::INFO.parse_seat(mover)? })
    }

    fn view(&self, _: Viewer) -> View {
        View::of(self).grid(BOARD.grid(|space| Place::new(space, self.owner(space).map(token))))
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        match mv {
            Move::Step(from, to) if self.mover == MUSKETEERS => {
                Description::new(format!("The musketeer on {from} captures the guard on {to}."))
                    .removing(token(GUARDS), to)
                    .moving(token(MUSKETEERS), from, to)
            }
            Move::Step(from, to) => Description::new(format!("The guard on {from} steps to {to}."))
                .moving(token(GUARDS), from, to),
            Move::Pass => Description::new("The guards cannot move, and pass."),
        }
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        let Move::Step(from, to) = mv else { return vec![Pick::button("pass", "Pass")] };
        let (which, whither) = if self.mover == MUSKETEERS {
            ("Which musketeer moves?", "Which guard is captured?")
        } else {
            ("Which guard moves?", "Where does the guard go?")
        };
        vec![Pick::place(from).answering(which), Pick::place(to).answering(whither)]
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).and(["pass"]).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        seen.spaces(self.musketeers);
        seen.spaces(self.guards);
        seen.spaces(self.guards & self.musketeers.neighbours());
        seen.amount(self.guards.len() as i32, 0..=22);
        seen.one_of(2 * seat.index() + self.mover.index(), 4);
    }

    fn hash_key(&self) -> u64 {
        hash_of(self)
    }
}
