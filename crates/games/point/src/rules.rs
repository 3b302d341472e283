use crate::tile::Tile;
use game_core::{Board, Direction, Seat, Seats, Space, SpaceSet, options};

pub(crate) const BOARD: Board = Board::new(8, 8);
pub(crate) const MOST_TURNS: u8 = 24;

options! {
    /// The options of Point.
    pub struct PointOptions {
        /// How many play.
        "players" => players: u8 = 2, range 2..=4;
        /// Whether there are tiles with four arrows. If not, there are twice as many with two.
        "four-arrows" => four_arrows: bool = true;
    }
}

/// A move of Point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance lays a tile on the next space.
    Lay(Tile),
    /// Takes the tile here.
    Take(Space),
    /// Turns the tile here a quarter clockwise.
    Turn(Space),
}

/// A position of Point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub(crate) colors: [SpaceSet; 4],
    /// The tiles with an arrow in each direction, clockwise from north.
    pub(crate) arrows: [SpaceSet; 4],
    /// The worth of what each seat has taken.
    pub(crate) taken: [u8; 4],
    pub(crate) mover: Seat,
    pub(crate) turns_in_a_row: u8,
    pub(crate) options: PointOptions,
}

impl Point {
    pub(crate) fn players(&self) -> Seats {
        Seats::first_n(self.options.players.into())
    }

    pub(crate) fn tiles(&self) -> SpaceSet {
        self.colors.into_iter().fold(SpaceSet::EMPTY, |all, color| all | color)
    }

    pub(crate) fn owner(&self, color: u8) -> Option<Seat> {
        let index = if self.options.players == 2 { color % 2 } else { color };
        (index < self.options.players).then(|| Seat::new(index.into()))
    }

    pub(crate) fn own(&self, seat: Seat) -> SpaceSet {
        let second =
            if self.options.players == 2 { self.colors[seat.index() + 2] } else { SpaceSet::EMPTY };
        self.colors[seat] | second
    }

    pub(crate) fn tile(&self, space: Space) -> Option<Tile> {
        let color = self.colors.iter().position(|it| it.contains(space))? as u8;
        Some(Tile {
            color,
            arrows: (0..4).map(|way| u8::from(self.arrows[way].contains(space)) << way).sum(),
        })
    }

    pub(crate) fn set(&mut self, space: Space, tile: Option<Tile>) {
        self.colors.iter_mut().chain(&mut self.arrows).for_each(|set| set.remove(space));
        if let Some(tile) = tile {
            self.colors[usize::from(tile.color)].insert(space);
            (0..4)
                .filter(|way| tile.arrows >> way & 1 == 1)
                .for_each(|way| self.arrows[way].insert(space));
        }
    }

    pub(crate) fn is_laying(&self) -> bool {
        self.taken == [0; 4] && self.tiles() != BOARD.all()
    }

    pub(crate) fn next_space(&self) -> Space {
        let laid = self.tiles().len() as u8;
        Space::new(laid % 8, 7 - laid / 8 % 8)
    }

    /// The tiles of this colour and shape that are on the board, however they lie.
    pub(crate) fn laid_like(&self, tile: Tile) -> usize {
        let lying_as = |it: Tile| {
            let fits = |set: SpaceSet, way: usize| {
                if it.arrows >> way & 1 == 1 {
                    set & self.arrows[way]
                } else {
                    set - self.arrows[way]
                }
            };
            (0..4).fold(self.colors[usize::from(it.color)], fits)
        };
        tile.turnings().fold(SpaceSet::EMPTY, |all, it| all | lying_as(it)).len()
    }

    pub(crate) fn left_like(&self, tile: Tile) -> usize {
        tile.copies(self.options.four_arrows) - self.laid_like(tile)
    }

    /// The tiles that a seat could take, if those of its own that are in `pointing` point that way.
    fn in_sight(&self, seat: Seat, pointing: [SpaceSet; 4]) -> SpaceSet {
        let (own, tiles, mut seen) = (self.own(seat), self.tiles(), SpaceSet::EMPTY);
        for (way, pointing) in Direction::ORTHOGONAL.into_iter().zip(pointing) {
            let mut rays = own & pointing;
            while !rays.is_empty() {
                seen = seen | rays.shifted(way) & tiles;
                rays = rays.shifted(way) - tiles;
            }
        }
        seen - own
    }

    pub(crate) fn targets(&self, seat: Seat) -> SpaceSet {
        self.in_sight(seat, self.arrows)
    }

    pub(crate) fn is_all_taken(&self) -> bool {
        self.players().iter().all(|seat| self.in_sight(seat, [BOARD.all(); 4]).is_empty())
    }

    pub(crate) fn worth(&self, tiles: SpaceSet) -> i32 {
        (5 * tiles.len() - self.arrows.iter().map(|&it| (it & tiles).len()).sum::<usize>()) as i32
    }

    pub(crate) fn points(&self, seat: Seat) -> i32 {
        i32::from(self.taken[seat]) + self.worth(self.own(seat))
    }

    pub(crate) fn make(&mut self, mv: Move) {
        match mv {
            Move::Lay(tile) => return self.set(self.next_space(), Some(tile)),
            Move::Take(space) => {
                self.taken[self.mover] += self.tile(space).map_or(0, Tile::worth);
                self.set(space, None);
                self.turns_in_a_row = 0;
            }
            Move::Turn(space) => {
                self.set(space, self.tile(space).map(Tile::turned));
                self.turns_in_a_row += 1;
            }
        }
        let count = self.options.players.into();
        self.mover = self
            .mover
            .next(count)
            .round(count)
            .find(|&it| !self.own(it).is_empty())
            .unwrap_or(self.mover);
    }
}
