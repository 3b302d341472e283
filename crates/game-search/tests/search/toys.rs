//! Small games whose answers are known.

use game_core::*;

pub(crate) const SEATS: &[SeatInfo] = &[
    SeatInfo::new("red", Color::Red),
    SeatInfo::new("green", Color::Green),
    SeatInfo::new("blue", Color::Blue),
];
pub(crate) const END: Reason = Reason::new("end", "the game ended");

/// The parts of a game that no search uses.
macro_rules! unused_parts {
    () => {
        type Move = u32;
        type Options = ();
        fn start((): ()) -> Self {
            Self::default()
        }
        fn options(&self) {}
        fn move_text(&self, mv: u32) -> String {
            mv.to_string()
        }
        fn position_text(&self) -> String {
            format!("{self:?}")
        }
        fn parse_position(_: &str, (): ()) -> Result<Self, PositionError> {
            Err(PositionError::new("toys have no notation"))
        }
        fn view(&self, _: Viewer) -> View {
            View::of(self)
        }
    };
}
pub(crate) use unused_parts;

/// A random game graph with transpositions, repeated turns, draws and a misleading evaluation.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Maze<const EVALUATED: bool> {
    pub(crate) seed: u64,
    pub(crate) depth: u64,
    pub(crate) room: u64,
}

impl<const EVALUATED: bool> Maze<EVALUATED> {
    const DEEPEST: u64 = 8;

    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, depth: 0, room: 0 }
    }

    fn fact(&self, question: u64, bound: usize) -> usize {
        Rng::derive(self.seed, &[self.depth, self.room, question]).below(bound)
    }
}

impl<const EVALUATED: bool> Game for Maze<EVALUATED> {
    unused_parts!();
    const INFO: Info = Info::new("maze", "Maze", SEATS.split_at(2).0);

    fn turn(&self) -> Turn {
        Seat::new((self.depth as usize + usize::from(self.fact(0, 5) == 0)) % 2).into()
    }
    fn moves(&self, _: Actor, moves: &mut Vec<u32>) {
        moves.extend(0..2 + self.fact(1, 3) as u32);
    }
    fn apply(&mut self, mv: u32) {
        self.room = self.fact(10 + u64::from(mv), 40) as u64;
        self.depth += 1;
    }
    fn outcome(&self) -> Option<Outcome> {
        let over = self.depth == Self::DEEPEST || (self.depth > 1 && self.fact(2, 8) == 0);
        over.then(|| match self.fact(3, 3) {
            2 => Outcome::draw(END),
            winner => Outcome::win(Seat::new(winner), END),
        })
    }

    fn hints() -> impl Hints<Self> {
        MazeHints
    }
}

struct MazeHints;

impl<const EVALUATED: bool> Hints<Maze<EVALUATED>> for MazeHints {
    fn evaluate(&self, game: &Maze<EVALUATED>, seat: Seat) -> Option<i32> {
        let lead = game.fact(4, 601) as i32 - 300;
        EVALUATED.then_some(if seat == Seat::FIRST { lead } else { -lead })
    }
}

/// Plain minimax for two seats: 1000 less the plies for a win of `seat`, the negative for a loss.
pub(crate) fn minimax<G: Game>(game: &G, seat: Seat) -> i32 {
    if let Some(outcome) = game.outcome() {
        return outcome.winners().first().map_or(0, |one| if one == seat { 1000 } else { -1000 });
    }
    let values = game.legal_moves().into_iter().map(|mv| value_of(game, mv, seat));
    if game.turn().seats().contains(seat) { values.max() } else { values.min() }.unwrap()
}

pub(crate) fn value_of<G: Game>(game: &G, mv: G::Move, seat: Seat) -> i32 {
    let mut next = game.clone();
    next.apply(mv);
    let value = minimax(&next, seat);
    value - value.signum()
}

/// Three seats. Blue, awaited together with green, picks one of three dice, and wins on a 0.
/// Die 1 is loaded in blue's favour. Otherwise red wins.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Dice {
    die: Option<u32>,
    roll: Option<u32>,
}

impl Game for Dice {
    unused_parts!();
    const INFO: Info = Info::new("dice", "Dice", SEATS);

    fn turn(&self) -> Turn {
        self.die.map_or(Turn::Seats(Seats::first_n(3).without(Seat::FIRST)), |_| Turn::Chance)
    }
    fn moves(&self, _: Actor, moves: &mut Vec<u32>) {
        moves.extend(0..3);
    }
    fn weight(&self, mv: u32) -> u32 {
        if self.die == Some(1) && mv == 0 { 6 } else { 1 }
    }
    fn apply(&mut self, mv: u32) {
        *(if self.die.is_none() { &mut self.die } else { &mut self.roll }) = Some(mv);
    }
    fn outcome(&self) -> Option<Outcome> {
        self.roll.map(|roll| Outcome::win(Seat::new(if roll == 0 { 2 } else { 0 }), END))
    }
}

/// Red names green's hidden card, 0 to 3, or with move 4 settles for a draw.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Guess {
    pub(crate) card: u32,
    pub(crate) guess: Option<u32>,
}

impl Game for Guess {
    unused_parts!();
    const INFO: Info = Info::new("guess", "Guess", SEATS.split_at(2).0).hidden_information();

    fn turn(&self) -> Turn {
        Seat::FIRST.into()
    }
    fn moves(&self, _: Actor, moves: &mut Vec<u32>) {
        moves.extend(0..5);
    }
    fn apply(&mut self, mv: u32) {
        self.guess = Some(mv);
    }
    fn outcome(&self) -> Option<Outcome> {
        self.guess.map(|guess| match guess {
            4 => Outcome::draw(END),
            _ => Outcome::win(Seat::new(usize::from(guess != self.card)), END),
        })
    }
    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        if viewer != Seat::SECOND.into() {
            self.card = rng.below(4) as u32;
        }
    }
}

/// An endless game with 2,000 moves. Move 7 wins, but only after a move other than 1,234.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Haystack {
    plies: usize,
    exposed: bool,
    over: bool,
}

impl Game for Haystack {
    unused_parts!();
    const INFO: Info = Info::new("haystack", "Haystack", SEATS.split_at(2).0);

    fn turn(&self) -> Turn {
        Seat::new(self.plies % 2).into()
    }
    fn moves(&self, _: Actor, moves: &mut Vec<u32>) {
        moves.extend(0..2000);
    }
    fn apply(&mut self, mv: u32) {
        (self.over, self.exposed) = (self.exposed && mv == 7, mv != 1234);
        self.plies += 1;
    }
    fn outcome(&self) -> Option<Outcome> {
        self.over.then(|| Outcome::win(Seat::new(1 - self.plies % 2), END))
    }
    fn random_move(&self, _: Seat, rng: &mut Rng, _: &mut Vec<u32>) -> Option<u32> {
        Some(rng.below(2000) as u32)
    }
}
