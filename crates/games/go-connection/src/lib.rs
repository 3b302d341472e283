//! Go Connection, by Arthur and Wald Amberstone: join your sides, under the rules of Go. `RULES.md`
//! has the rules.

mod info;
mod rules;
mod stones;
mod strategy;

pub use rules::{GoConnection, GoConnectionOptions};

use game_core::*;
use info::SEATS;
use stones::{BOARD, SIDES, each, neighbours, smothered, space, square};

game_registry::register_game!(GoConnection, "go-connection");

const LETTERS: [&str; 2] = ["b", "w"];
const MOST_MOVES: u16 = 500;
const JOINED: Reason = Reason::new("joined", "a group joins its two sides");
const PASSED: Reason = Reason::new("both-passed", "both seats passed");
const TOO_LONG: Reason = Reason::new("move-limit", "500 moves brought no winner");

/// Where a stone goes. `None` is a pass.
type Move = Option<Space>;

impl GoConnection {
    fn owner(&self, space: Space) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.stones[seat] & square(space) != 0)
    }
}

impl Game for GoConnection {
    type Move = Move;
    type Options = GoConnectionOptions;
    const INFO: Info = info::INFO;

    fn start(options: GoConnectionOptions) -> Self {
        Self { stones: [0; 2], ko: 0, moves_made: 0, passes_in_a_row: 0, is_joined: false, options }
    }

    fn options(&self) -> GoConnectionOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover().into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        moves.extend(each(self.open()).map(|square| Some(space(square))));
        moves.extend(self.options.passing.then_some(None));
    }

    fn apply(&mut self, mv: Move) {
        self.ko = 0;
        self.passes_in_a_row = if mv.is_none() { self.passes_in_a_row + 1 } else { 0 };
        mv.into_iter().for_each(|space| self.place(square(space)));
        self.moves_made += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.is_joined {
            Some(Outcome::win(self.mover().other(), JOINED))
        } else if !self.options.passing && !self.has_stone_move() {
            Some(Outcome::win(self.mover().other(), Reason::NO_MOVE))
        } else if self.passes_in_a_row == 2 {
            Some(Outcome::draw(PASSED))
        } else {
            (self.moves_made == MOST_MOVES).then(|| Outcome::draw(TOO_LONG))
        }
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        require!(mv.is_some() || self.options.passing, "there is no passing in this game");
        let Some(space) = mv else { return Ok(()) };
        require!(self.empty() & square(space) != 0, "{space} is not empty");
        require!(
            !self.is_suicide(square(space)),
            "your group on {space} would touch no empty square"
        );
        require!(
            self.ko != square(space),
            "taking back at once would repeat the board; play elsewhere first"
        );
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        mv.map_or("pass".into(), |space| space.to_string())
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        (!text.eq_ignore_ascii_case("pass")).then(|| BOARD.parse_space(text)).transpose()
    }

    fn position_text(&self) -> String {
        let board = BOARD.text(|space| self.owner(space).map(|seat| LETTERS[seat]));
        format!(
            "{board} {} {} {}",
            self.moves_made,
            list_text(each(self.ko).map(space)),
            self.passes_in_a_row
        )
    }

    fn parse_position(text: &str, options: GoConnectionOptions) -> Result<Self, PositionError> {
        let [board, made, ko, passes] =
            fields(text, "<board> <moves made> <ko square|-> <passes>")?;
        let mut game = Self::start(options);
        for (space, seat) in BOARD.parse_singles(board, &LETTERS)? {
            game.stones[seat] |= square(space);
        }
        game.moves_made = number(made, 0..=MOST_MOVES, "the moves made")?;
        game.passes_in_a_row = number(passes, 0..=2 * u8::from(options.passing), "the passes")?;
        let (mover, empty) = (game.mover(), game.empty());
        for stones in game.stones {
            let dead = each(stones).find(|&stone| smothered(stone, stones, empty) != 0);
            require!(dead.is_none(), "{} would have been captured", list_text(dead.map(space)));
        }
        if ko != "-" {
            game.ko = square(BOARD.parse_space(ko)?);
            let is_ko =
                game.ko & empty != 0 && neighbours(game.ko) & !game.stones[mover.other()] == 0;
            require!(is_ko, "no stone was just captured on {ko}");
        }
        require!(!game.joins_sides(mover, SIDES[mover][0]), "the side to move has won already");
        game.is_joined = game.joins_sides(mover.other(), SIDES[mover.other()][0]);
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let grid = BOARD.grid(|space| {
            let stone =
                self.owner(space).map(|seat| Token::new(LETTERS[seat], Shape::Disc).owned_by(seat));
            Place::new(space, stone).marked((self.ko == square(space)).then_some(Mark::Crossed))
        });
        let (mover, sides) = (self.mover(), ["top and bottom", "left and right"]);
        View::of(self)
            .grid(grid.ruled(Pattern::Plain).with_edges(Seat::FIRST, Seat::SECOND))
            .decided_by(
                BOARD.spaces().filter(|&space| {
                    self.is_joined && self.joins_sides(mover.other(), square(space))
                }),
            )
            .status_in_play(self, || {
                format!("{} to move, joining {}.", capitalize(SEATS[mover].name), sides[mover])
            })
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        let seat = SEATS[self.mover()];
        let Some(at) = mv else { return Description::new(seat.does("pass") + ".") };
        let capture = match self.captures(square(at)) {
            0 => String::new(),
            lone if lone.is_power_of_two() => format!(", and captures the one on {}", space(lone)),
            several => format!(", and captures {} stones", several.count_ones()),
        };
        Description::new(format!("{} a stone on {at}{capture}.", seat.does("put")))
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        vec![
            mv.map_or(Pick::button("pass", "Pass"), Pick::place)
                .answering("Where does your stone go?"),
        ]
    }

    fn vocabulary(_: GoConnectionOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).and(["pass"]).with_fixed_picks())
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        for squares in [self.stones[seat], self.stones[seat.other()], self.ko] {
            seen.any_of(each(squares).map(|it| BOARD.index(space(it))), BOARD.area());
        }
        seen.flag(self.passes_in_a_row > 0);
        seen.one_of(2 * seat.index() + self.mover().index(), 4);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
