//! Issy's Checkers, from Sid Sackson's diary: checkers with stacks. `RULES.md` has the rules.

mod info;
mod rules;
mod stack;
mod strategy;

pub use rules::{IssysCheckers, IssysCheckersOptions};

use game_core::*;
use info::SEATS;
use rules::{BOARD, DARK, Move, far_row, is_jump, jumped};
use stack::Stack;

game_registry::register_game!(IssysCheckers, "issys-checkers");

const LETTERS: [&str; 2] = ["b", "w"];
const PIECES_A_SIDE: usize = 12;
const FAR_ROW: Reason = Reason::new("far-row", "a piece has reached the far row");

fn token(seat: Seat) -> Token {
    Token::new(LETTERS[seat], Shape::Disc).owned_by(seat)
}

impl Game for IssysCheckers {
    type Move = Move;
    type Options = IssysCheckersOptions;
    const INFO: Info = info::INFO;

    fn start(options: IssysCheckersOptions) -> Self {
        let mut game = Self::empty(options);
        for space in DARK.iter().filter(|space| !matches!(space.rank(), 3 | 4)) {
            game.set(space, Stack::EMPTY.with_top(Seat::new((space.rank() > 4).into())));
        }
        game
    }

    fn options(&self) -> IssysCheckersOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover.into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        let listed = moves.len();
        self.list_jumps(moves);
        if moves.len() == listed {
            self.list_steps(moves);
        }
    }

    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        let (last, (jumpers, steppers)) = (self.mover.other(), self.able());
        if !(self.tops[last] & far_row(last)).is_empty() {
            Some(Outcome::win(last, FAR_ROW))
        } else if (jumpers | steppers).is_empty() {
            Some(Outcome::win(last, Reason::NO_MOVE))
        } else {
            self.quiet
                .has_reached(self.options.draw_after)
                .then(|| Outcome::draw(DrawCounter::REASON))
        }
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let (from, legal) = (mv.first(), self.legal_moves());
        if legal.contains(&mv) {
            return Ok(());
        }
        require!(self.tops[self.mover].contains(from), "you have no piece on top on {from}");
        for (from, to) in mv.hops() {
            let is_diagonal = from
                .line_to(to)
                .is_some_and(|(way, far)| Direction::DIAGONAL.contains(&way) && far <= 2);
            require!(is_diagonal, "a piece steps or jumps diagonally");
            let is_forward = (to.rank() > from.rank()) == (self.mover == Seat::FIRST);
            require!(is_forward || self.kings.contains(mv.first()), "only a king goes backward");
            require!(self.vacant().contains(to) || to == mv.first(), "{to} is not empty");
            let is_enemy = |over| self.tops[self.mover.other()].contains(over);
            require!(jumped((from, to)).is_none_or(is_enemy), "a jump must pass over an enemy");
        }
        if let Some(jumper) = self.able().0.first().filter(|_| !is_jump(mv)) {
            return Err(MoveError::illegal(format!(
                "you must jump if you can, as you can from {jumper}"
            )));
        }
        let goes_on = legal.iter().any(|it| it.spaces().starts_with(mv.spaces()));
        require!(!goes_on, "the piece must jump on from {}", mv.last());
        Err(MoveError::illegal(
            "a move is one step or only jumps, over no square twice, and ends at the far row",
        ))
    }

    fn move_text(&self, mv: Move) -> String {
        mv.text(is_jump(mv))
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        Move::parse(BOARD, text)
    }

    fn position_text(&self) -> String {
        let board = BOARD.text(|space| self.stack(space).pieces().map(|seat| LETTERS[seat]));
        format!("{board} {} {}", self.seat_name(self.mover), self.quiet)
    }

    fn parse_position(text: &str, options: IssysCheckersOptions) -> Result<Self, PositionError> {
        let [board, mover, quiet] = fields(text, "<board> <black|white> [moves since a jump]")?;
        let (mut game, mut counts) = (Self::empty(options), [0; 2]);
        (game.mover, game.quiet) = (Self::INFO.parse_seat(mover)?, DrawCounter::parse(quiet)?);
        for (space, seat) in BOARD.parse_text(board, &LETTERS)? {
            counts[seat] += 1;
            require!(DARK.contains(space), "{space} is not a square of a1's colour");
            require!(counts[seat] <= PIECES_A_SIDE, "a side has at most {PIECES_A_SIDE} pieces");
            game.set(space, game.stack(space).with_top(Seat::new(seat)));
        }
        let arrived = game.tops[game.mover] & far_row(game.mover);
        require!(arrived.is_empty(), "the side to move has won already");
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        View::of(self)
            .grid(BOARD.grid(|space| {
                let crown = self.kings.contains(space).then_some(Mark::Crowned);
                Place::new(space, self.stack(space).pieces().map(token)).marked(crown)
            }))
            .counting_down(self, self.quiet, self.options.draw_after)
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        let (from, to, taken) =
            (mv.first(), mv.last(), Vec::from_iter(mv.hops().filter_map(jumped)));
        let words = match taken[..] {
            [] => format!("{} from {from} to {to}.", SEATS[self.mover].does("step")),
            _ => format!(
                "{} from {from} over {} to {to}.",
                SEATS[self.mover].does("jump"),
                and_list(&taken)
            ),
        };
        let enemy = token(self.mover.other());
        let jumps = taken
            .iter()
            .fold(Description::new(words), |it, over| it.moving(enemy.clone(), over, to));
        self.stack(from).pieces().fold(jumps, |it, seat| it.moving(token(seat), from, to))
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        mv.picks([
            "Which piece moves?",
            if is_jump(mv) { "Where does it jump to?" } else { "Where does it go?" },
        ])
    }

    fn vocabulary(_: IssysCheckersOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(DARK.iter()).with_fixed_picks())
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
