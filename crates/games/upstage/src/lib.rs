//! Upstage, by Claude Soucie: the eight queens as a duel. `RULES.md` has the rules.

mod info;
mod strategy;

use game_core::*;
use info::SEATS;

game_registry::register_game!(Upstage, "upstage");

const BOARD: Board = Board::new(8, 8);
const PIECES: Pieces<2> = Pieces(BOARD, [("S", Shape::Disc), ("N", Shape::Disc)]);
const MEN: usize = 4;
const ROUNDS: u8 = 12;
const IN_A_ROW: Reason = Reason::new("streak", "enough rounds were won in a row");
const NO_STREAK: Reason = Reason::new("twelve-rounds", "twelve rounds brought no winner");

choices! {
    pub(crate) enum Halves {
        /// South has rows 1 to 4, as they played it.
        Fold = "fold",
        /// The border runs along a long diagonal, as Soucie meant it to.
        Zigzag = "zigzag",
    }
}

options! {
    /// The options of Upstage.
    pub struct UpstageOptions {
        /// How the board is halved.
        "halves" => halves: Halves = Halves::Fold;
        /// The rounds in a row that win.
        "streak" => streak: u8 = 3, range 1..=3;
    }
}

/// A position of Upstage.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Upstage {
    men: [SpaceSet; 2],
    /// The squares that share no line with a man.
    free: SpaceSet,
    rounds_played: u8,
    /// The rounds that each seat has just won in a row. One of them is 0.
    streaks: [u8; 2],
    options: UpstageOptions,
}

/// The row, the column and the diagonals through a square.
fn lines_through(space: Space) -> SpaceSet {
    let diagonals = Direction::DIAGONAL.into_iter().flat_map(|way| BOARD.ray(space, way));
    SpaceSet::cross(space) | diagonals.collect()
}

impl Upstage {
    fn mover(&self) -> Seat {
        Seat::new((usize::from(self.rounds_played) + (self.men[0] | self.men[1]).len()) % 2)
    }

    fn half(&self, seat: Seat) -> SpaceSet {
        let south = SpaceSet::from_bits(match self.options.halves {
            Halves::Fold => 0xffff_ffff,
            Halves::Zigzag => 0x00c0_c0f0_f0fc_fcff,
        });
        if seat == Seat::FIRST { south } else { BOARD.all() - south }
    }

    fn open_to(&self, seat: Seat) -> SpaceSet {
        if self.men[seat].len() < MEN { self.free & self.half(seat) } else { SpaceSet::EMPTY }
    }

    fn place(&mut self, seat: Seat, space: Space) {
        self.men[seat].insert(space);
        self.free = self.free - lines_through(space);
    }
}

impl Game for Upstage {
    type Move = Space;
    type Options = UpstageOptions;
    const INFO: Info = info::INFO;

    fn start(options: UpstageOptions) -> Self {
        Self {
            men: Default::default(),
            free: BOARD.all(),
            rounds_played: 0,
            streaks: [0; 2],
            options,
        }
    }

    fn options(&self) -> UpstageOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover().into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Space>) {
        moves.extend(self.open_to(self.mover()).iter());
    }

    fn apply(&mut self, space: Space) {
        let seat = self.mover();
        self.place(seat, space);
        if self.open_to(seat.other()).is_empty() {
            let mut next =
                Self { rounds_played: self.rounds_played + 1, ..Self::start(self.options) };
            next.streaks[seat] = self.streaks[seat] + 1;
            *self = next;
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = Seat::BOTH.into_iter().find(|&seat| self.streaks[seat] == self.options.streak);
        let draw = (self.rounds_played == ROUNDS).then(|| Outcome::draw(NO_STREAK));
        winner.map(|seat| Outcome::win(seat, IN_A_ROW)).or(draw)
    }

    fn check(&self, space: Space) -> Result<(), MoveError> {
        require!(self.half(self.mover()).contains(space), "{space} is not in your half");
        let men = self.men[0] | self.men[1];
        require!(!men.contains(space), "there is a man on {space} already");
        let in_line = (men & lines_through(space)).first();
        in_line.map_or(Ok(()), |man| {
            Err(MoveError::illegal(format!("{space} is in line with the man on {man}")))
        })
    }

    fn move_text(&self, space: Space) -> String {
        space.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<Space, MoveError> {
        BOARD.parse_space(text)
    }

    fn position_text(&self) -> String {
        format!("{} {} {}", PIECES.text(self.men), self.rounds_played, list_text(self.streaks))
    }

    fn parse_position(text: &str, options: UpstageOptions) -> Result<Self, PositionError> {
        let [board, rounds, streaks] = fields(text, "<board> <rounds played> <streaks>")?;
        let mut game = Self::start(options);
        game.rounds_played = number(rounds, 0..=ROUNDS, "the rounds played")?;
        game.streaks = Field::read(streaks, &Self::INFO)?;
        let most = options.streak.min(game.rounds_played);
        let is_possible = game.streaks.contains(&0) && game.streaks.iter().all(|&it| it <= most);
        require!(is_possible, "only one seat has a streak, and it is at most {most}");
        for (seat, men) in Seat::BOTH.into_iter().zip(PIECES.parse(board)?) {
            for space in men.iter() {
                require!(game.open_to(seat).contains(space), "no man can stand on {space}");
                game.place(seat, space);
            }
        }
        let leader = Seat::new(usize::from(game.rounds_played) % 2);
        let lead = game.men[leader].len().checked_sub(game.men[leader.other()].len());
        require!(matches!(lead, Some(0 | 1)), "the men were not placed in turn");
        require!(!game.open_to(game.mover()).is_empty(), "that round is over, so its men are gone");
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let grid = BOARD.grid(|space| {
            let man = Seat::BOTH.into_iter().find(|&seat| self.men[seat].contains(space));
            let half =
                Seat::BOTH.into_iter().find(|&seat| (self.free & self.half(seat)).contains(space));
            Place::new(space, man.map(|seat| PIECES.token(seat))).owned_by(half)
        });
        View::of(self).grid(grid.ruled(Pattern::Plain)).status_in_play(self, || {
            let on_a_streak = Seat::BOTH.into_iter().find(|&seat| self.streaks[seat] > 0);
            let streak = on_a_streak.map(|seat| {
                format!(
                    " {} has won {} of {} in a row.",
                    capitalize(SEATS[seat].name),
                    self.streaks[seat],
                    self.options.streak
                )
            });
            let (mover, round) = (capitalize(SEATS[self.mover()].name), self.rounds_played + 1);
            format!("{mover} to move in round {round}.{}", streak.unwrap_or_default())
        })
    }

    fn describe(&self, space: Space, _: Viewer) -> Description {
        let (seat, rival) = (SEATS[self.mover()], SEATS[self.mover().other()].name);
        let ending = match self.after(space).rounds_played > self.rounds_played {
            true => format!(", and wins the round: {rival} can place no man"),
            false => String::new(),
        };
        Description::new(format!("{} a man on {space}{ending}.", seat.does("put")))
    }

    fn picks(&self, space: Space) -> Vec<Pick> {
        vec![Pick::place(space).answering("Where does your man go?")]
    }

    fn vocabulary(_: UpstageOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).with_fixed_picks())
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        seen.spaces(self.free);
        for side in seat.round(2) {
            seen.spaces(self.men[side]);
            seen.amount(self.streaks[side], 0..=3);
        }
        seen.amount(self.rounds_played, 0..=ROUNDS.into());
        seen.one_of(2 * seat.index() + self.mover().index(), 4);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
