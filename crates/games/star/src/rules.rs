use game_core::{Board, Seat, Space, choices, options};

/// The largest board, with a border.
const WIDTH: usize = 14;
pub(crate) const MOST_MOVES: u8 = 200;

choices! {
    pub(crate) enum Edge {
        /// It counts as filled, unless all four are off the board.
        Surrounds = "surrounds",
        /// It is never filled. That is nearer the page's words, but often draws.
        Safe = "safe",
    }
}

options! {
    /// The options of Star.
    pub struct StarOptions {
        /// The spaces along each side of the board.
        "size" => size: u8 = 8, range 6..=12;
        /// What a chain's corner counts as if it is off the board.
        "edge" => edge: Edge = Edge::Surrounds;
    }
}

/// A move of Star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a new piece here.
    Place(Space),
    /// Steps from the first space to the second.
    Step(Space, Space),
    /// There is no other move.
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Off,
    Empty,
    Piece(Seat),
}

/// A straight run of one colour, from its lower left cell to its upper right one.
#[derive(Clone, Copy)]
pub(crate) struct Chain {
    pub(crate) owner: Seat,
    pub(crate) ends: [usize; 2],
}

/// A position of Star.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Star {
    pub(crate) cells: [Cell; WIDTH * WIDTH],
    pub(crate) moves_made: u8,
    /// A chain's owner, if one is surrounded.
    pub(crate) loser: Option<Seat>,
    pub(crate) options: StarOptions,
}

pub(crate) fn cell(space: Space) -> usize {
    (usize::from(space.rank()) + 1) * WIDTH + usize::from(space.file()) + 1
}

pub(crate) fn space(cell: usize) -> Space {
    Space::new((cell % WIDTH - 1) as u8, (cell / WIDTH - 1) as u8)
}

pub(crate) fn diagonals(cell: usize) -> [usize; 4] {
    [cell - WIDTH - 1, cell - WIDTH + 1, cell + WIDTH - 1, cell + WIDTH + 1]
}

pub(crate) fn sides(cell: usize) -> [usize; 4] {
    [cell - WIDTH, cell - 1, cell + 1, cell + WIDTH]
}

pub(crate) fn partner(seat: Seat) -> Seat {
    Seat::new(seat.index() ^ 2)
}

pub(crate) fn are_enemies(one: Seat, other: Seat) -> bool {
    (one.index() ^ other.index()) & 1 == 1
}

impl Chain {
    pub(crate) fn corners(self) -> [usize; 4] {
        let [first, last] = self.ends;
        let (width, height) = ((last - first) % WIDTH, (last - first) / WIDTH * WIDTH);
        [first - WIDTH - 1, first + width - WIDTH + 1, first + height + WIDTH - 1, last + WIDTH + 1]
    }
}

impl Star {
    pub(crate) fn empty(options: StarOptions) -> Self {
        let mut game = Self { cells: [Cell::Off; _], moves_made: 0, loser: None, options };
        game.board().spaces().for_each(|space| game.cells[cell(space)] = Cell::Empty);
        game
    }

    pub(crate) fn board(&self) -> Board {
        Board::new(self.options.size, self.options.size)
    }

    pub(crate) fn mover(&self) -> Seat {
        Seat::new(usize::from(self.moves_made % 4))
    }

    pub(crate) fn owner(&self, cell: usize) -> Option<Seat> {
        if let Cell::Piece(seat) = self.cells[cell] { Some(seat) } else { None }
    }

    /// The first of these cells that has a piece of this seat.
    pub(crate) fn piece_among(
        &self,
        cells: [usize; 4],
        seat: Seat,
        except: Option<usize>,
    ) -> Option<usize> {
        cells.into_iter().find(|&it| self.cells[it] == Cell::Piece(seat) && Some(it) != except)
    }

    /// Whether a seat may put a piece down here, after it has `lifted` one.
    pub(crate) fn may_put(&self, seat: Seat, cell: usize, lifted: Option<usize>) -> bool {
        self.cells[cell] == Cell::Empty
            && self.piece_among(diagonals(cell), seat, lifted).is_none()
            && self.piece_among(sides(cell), partner(seat), None).is_none()
    }

    fn is_enemy(&self, cell: usize, seat: Seat) -> bool {
        self.owner(cell).is_some_and(|other| are_enemies(seat, other))
    }

    pub(crate) fn is_pinned(&self, cell: usize, seat: Seat) -> bool {
        diagonals(cell).into_iter().filter(|&it| self.is_enemy(it, seat)).count() >= 2
    }

    pub(crate) fn list_moves(&self, moves: &mut Vec<Move>) {
        let (seat, listed) = (self.mover(), moves.len());
        for here in self.board().spaces() {
            let from = cell(here);
            if self.may_put(seat, from, None) {
                moves.push(Move::Place(here));
            } else if self.cells[from] == Cell::Piece(seat) && !self.is_pinned(from, seat) {
                let open = sides(from)
                    .into_iter()
                    .chain(diagonals(from))
                    .filter(|&to| self.may_put(seat, to, Some(from)));
                moves.extend(open.map(|to| Move::Step(here, space(to))));
            }
        }
        if moves.len() == listed {
            moves.push(Move::Pass);
        }
    }

    pub(crate) fn chains(&self) -> impl Iterator<Item = Chain> {
        (WIDTH..WIDTH * (usize::from(self.options.size) + 1)).filter_map(|first| {
            let owner = self.owner(first)?;
            let is_own = |cell: usize| self.cells[cell] == Cell::Piece(owner);
            let stride = if is_own(first + 1) { 1 } else { WIDTH };
            let last = (first..).step_by(stride).take_while(|&it| is_own(it)).last()?;
            (!is_own(first - 1) && !is_own(first - WIDTH))
                .then_some(Chain { owner, ends: [first, last] })
        })
    }

    /// How many of its corners are not filled. `None` if it is safe for having none on the board.
    pub(crate) fn gaps(&self, chain: Chain) -> Option<usize> {
        let is_off = |corner: usize| self.cells[corner] == Cell::Off;
        let is_filled = |it| {
            self.is_enemy(it, chain.owner) || is_off(it) && self.options.edge == Edge::Surrounds
        };
        let corners = chain.corners().into_iter();
        (!corners.clone().all(is_off)).then(|| corners.filter(|&it| !is_filled(it)).count())
    }

    /// An enemy of the seat that has just moved, or else one of its own side, whose chain is surrounded.
    pub(crate) fn find_loser(&self) -> Option<Seat> {
        let owners =
            self.chains().filter(|&chain| self.gaps(chain) == Some(0)).map(|chain| chain.owner);
        owners.min_by_key(|&owner| are_enemies(owner, self.mover()))
    }

    pub(crate) fn make(&mut self, mv: Move) {
        let seat = self.mover();
        if let Move::Step(from, _) = mv {
            self.cells[cell(from)] = Cell::Empty;
        }
        if let Move::Place(to) | Move::Step(_, to) = mv {
            self.cells[cell(to)] = Cell::Piece(seat);
            while let Some(removed) = self.piece_among(diagonals(cell(to)), partner(seat), None) {
                self.cells[removed] = Cell::Empty;
            }
        }
        self.moves_made += 1;
        self.loser = self.find_loser();
    }
}
