//! Star, from Sid Sackson's diary: partners fill the corners of an enemy chain. `RULES.md` has the
//! rules.

mod info;
mod rules;
mod strategy;

pub use rules::{Move, Star, StarOptions};

use game_core::*;
use info::SEATS;
use rules::{Cell, MOST_MOVES, cell, diagonals, partner, sides, space};

game_registry::register_game!(Star, "star");

const LETTERS: [&str; 4] = ["b", "r", "g", "o"];
const SURROUNDED: Reason = Reason::new("surrounded", "a chain of the other side is surrounded");
const TOO_LONG: Reason = Reason::new("move-limit", "200 moves brought no winner");

impl Star {
    fn check_put(&self, to: Space, lifted: Option<usize>) -> Result<(), MoveError> {
        let seat = self.mover();
        require!(self.cells[cell(to)] == Cell::Empty, "{to} is not empty");
        let own = self.piece_among(diagonals(cell(to)), seat, lifted).map(space);
        require!(own.is_none(), "{to} is diagonally next to your own piece on {}", list_text(own));
        let partners = self.piece_among(sides(cell(to)), partner(seat), None).map(space);
        require!(
            partners.is_none(),
            "{to} is beside your partner's piece on {}",
            list_text(partners)
        );
        Ok(())
    }
}

impl Game for Star {
    type Move = Move;
    type Options = StarOptions;
    const INFO: Info = info::INFO;

    fn start(options: StarOptions) -> Self {
        Self::empty(options)
    }

    fn options(&self) -> StarOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        self.mover().into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        self.list_moves(moves);
    }

    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        let win =
            self.loser.map(|loser| Outcome::win(Self::INFO.side_of(loser.other()), SURROUNDED));
        win.or((self.moves_made == MOST_MOVES).then(|| Outcome::draw(TOO_LONG)))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match mv {
            Move::Place(to) => self.check_put(to, None),
            Move::Step(from, to) => {
                require!(
                    self.owner(cell(from)) == Some(self.mover()),
                    "you have no piece on {from}"
                );
                require!(
                    from.line_to(to).is_some_and(|line| line.1 == 1),
                    "a piece steps to a neighbouring space"
                );
                require!(
                    !self.is_pinned(cell(from), self.mover()),
                    "the piece on {from} is held by two enemies at its corners"
                );
                self.check_put(to, Some(cell(from)))
            }
            Move::Pass => {
                require!(
                    self.legal_moves() == [Move::Pass],
                    "you may pass only when you have no move"
                );
                Ok(())
            }
        }
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Place(to) => to.to_string(),
            Move::Step(from, to) => format!("{from}-{to}"),
            Move::Pass => "pass".into(),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match text {
            _ if text.eq_ignore_ascii_case("pass") => Ok(Move::Pass),
            _ if text.contains('-') => {
                self.board().parse_pair(text).map(|(from, to)| Move::Step(from, to))
            }
            _ => self.board().parse_space(text).map(Move::Place),
        }
    }

    fn position_text(&self) -> String {
        let board = self.board().text(|space| self.owner(cell(space)).map(|seat| LETTERS[seat]));
        format!("{board} {}", self.moves_made)
    }

    fn parse_position(text: &str, options: StarOptions) -> Result<Self, PositionError> {
        let [board, made] = fields(text, "<board> <moves made>")?;
        let mut game = Self {
            moves_made: number(made, 0..=MOST_MOVES, "the moves made")?,
            ..Self::empty(options)
        };
        for (space, seat) in game.board().parse_singles(board, &LETTERS)? {
            let (here, seat) = (cell(space), Seat::new(seat));
            let is_apart = game.piece_among(diagonals(here), partner(seat), None).is_none();
            require!(
                is_apart && game.may_put(seat, here, None),
                "the piece on {space} is too near one of its own side"
            );
            game.cells[here] = Cell::Piece(seat);
        }
        game.loser = game.find_loser();
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let token = |seat: Seat| Token::new(LETTERS[seat], Shape::Disc).owned_by(seat);
        let surrounded = self.chains().filter(|&chain| self.gaps(chain) == Some(0));
        let corners: Vec<usize> = surrounded.flat_map(|chain| chain.corners()).collect();
        let grid = self.board().grid(|space| {
            Place::new(space, self.owner(cell(space)).map(token))
                .marked(corners.contains(&cell(space)).then_some(Mark::Circled))
        });
        let [mover, partner] = [self.mover(), partner(self.mover())].map(|seat| SEATS[seat].name);
        View::of(self).grid(grid).status_in_play(self, || {
            format!("{} to move, as {partner}'s partner.", capitalize(mover))
        })
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        let (seat, partner) = (SEATS[self.mover()], partner(self.mover()));
        let (words, to) = match mv {
            Move::Place(to) => (format!("{} a piece on {to}", seat.does("place")), to),
            Move::Step(from, to) => (format!("{} from {from} to {to}", seat.does("step")), to),
            Move::Pass => return Description::new(seat.does("pass") + "."),
        };
        let removed = and_list(
            diagonals(cell(to))
                .into_iter()
                .filter(|&it| self.owner(it) == Some(partner))
                .map(space),
        );
        let loss = if removed.is_empty() {
            removed
        } else {
            format!(", which removes {} from {removed}", SEATS[partner].name)
        };
        Description::new(format!("{words}{loss}."))
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        const FIRST: &str = "Where do you place a piece, or which one steps?";
        match mv {
            Move::Place(to) => vec![Pick::place(to).answering(FIRST)],
            Move::Step(from, to) => Step::Go(from, to).picks([FIRST, "Where does it step to?"]),
            Move::Pass => Step::Pass.picks([FIRST; 2]),
        }
    }

    fn vocabulary(options: StarOptions) -> Option<Vocabulary> {
        Some(Step::vocabulary(Self::empty(options).board()))
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
