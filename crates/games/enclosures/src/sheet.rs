//! The steps that have been drawn, and what they enclose.

use game_core::{Board, Direction, Seat, Space};

const LARGEST: usize = 12;

/// For the rows and then the columns, each line's drawn steps as bits, for each seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sheet(pub(crate) [[[u16; 2]; LARGEST]; 2]);

/// The enclosed areas.
pub(crate) struct Areas {
    /// For each square, by the column and row of its lower left point: the index of its enclosure.
    pub(crate) of_square: [[Option<u8>; LARGEST]; LARGEST],
    /// For each enclosure, how many more of its sides are the first seat's than the second's.
    leads: Vec<i32>,
}

/// Which way a step runs, on which line, and its place along that.
fn locate(point: Space, way: Direction) -> Option<(usize, usize, usize)> {
    let (file, rank) = (usize::from(point.file()), usize::from(point.rank()));
    Some(match way {
        Direction::East => (0, rank, file),
        Direction::West => (0, rank, file.checked_sub(1)?),
        Direction::North => (1, file, rank),
        _ => (1, file, rank.checked_sub(1)?),
    })
}

impl Sheet {
    pub(crate) fn is_drawn(&self, point: Space, way: Direction) -> bool {
        locate(point, way).is_some_and(|(axis, line, place)| {
            let [first, second] = self.0[axis][line];
            (first | second) >> place & 1 == 1
        })
    }

    pub(crate) fn draw(&mut self, seat: Seat, point: Space, way: Direction) {
        locate(point, way)
            .into_iter()
            .for_each(|(axis, line, place)| self.0[axis][line][seat] |= 1 << place);
    }

    /// How many drawn steps touch a point.
    pub(crate) fn touching(&self, point: Space) -> usize {
        Direction::ORTHOGONAL.into_iter().filter(|&way| self.is_drawn(point, way)).count()
    }

    /// `size` is the number of lines each way.
    pub(crate) fn areas(&self, size: u8) -> Areas {
        let squares = Board::new(size - 1, size - 1);
        let mut areas = Areas { of_square: Default::default(), leads: Vec::new() };
        let (mut is_seen, mut group) =
            ([false; LARGEST * LARGEST], Vec::with_capacity(squares.area()));
        for first in squares.spaces() {
            group.clear();
            group.extend(
                (!std::mem::replace(&mut is_seen[squares.index(first)], true)).then_some(first),
            );
            let (mut next, mut is_enclosed) = (0, !group.is_empty());
            while let Some(&square) = group.get(next) {
                for way in
                    Direction::ORTHOGONAL.into_iter().filter(|&way| !self.has_wall(square, way))
                {
                    let beyond = squares.step(square, way, 1);
                    is_enclosed &= beyond.is_some();
                    group.extend(
                        beyond.filter(|&it| {
                            !std::mem::replace(&mut is_seen[squares.index(it)], true)
                        }),
                    );
                }
                next += 1;
            }
            if is_enclosed {
                let index = Some(areas.leads.len() as u8);
                group.iter().for_each(|it| {
                    areas.of_square[usize::from(it.file())][usize::from(it.rank())] = index
                });
                areas.leads.push(0);
            }
        }
        self.count_sides(&mut areas);
        areas
    }

    fn has_wall(&self, square: Space, side: Direction) -> bool {
        match side {
            Direction::South => self.is_drawn(square, Direction::East),
            Direction::West => self.is_drawn(square, Direction::North),
            Direction::North => {
                self.is_drawn(Space::new(square.file(), square.rank() + 1), Direction::East)
            }
            _ => self.is_drawn(Space::new(square.file() + 1, square.rank()), Direction::North),
        }
    }

    fn count_sides(&self, Areas { of_square, leads }: &mut Areas) {
        let lines = (0..2).flat_map(|axis| (0..LARGEST).map(move |line| (axis, line)));
        for (axis, line) in lines.filter(|&(axis, line)| self.0[axis][line] != [0; 2]) {
            let area = |place: usize, across: Option<usize>| {
                if axis == 0 { of_square[place][across?] } else { of_square[across?][place] }
            };
            for (hand, other_hand) in
                [(Some(line), line.checked_sub(1)), (line.checked_sub(1), Some(line))]
            {
                let bounded: [Option<u8>; LARGEST] = std::array::from_fn(|place| {
                    area(place, hand).filter(|&it| Some(it) != area(place, other_hand))
                });
                let mut start = 0;
                for side in bounded.chunk_by(PartialEq::eq) {
                    let steps: u16 = ((1 << side.len()) - 1) << start;
                    // A side of both colours counts alike for both.
                    let [first, second] =
                        self.0[axis][line].map(|drawn| i32::from(drawn & steps != 0));
                    side[0].into_iter().for_each(|area| leads[usize::from(area)] += first - second);
                    start += side.len();
                }
            }
        }
    }
}

impl Areas {
    pub(crate) fn owner(&self, area: u8) -> Option<Seat> {
        Some(self.leads[usize::from(area)])
            .filter(|&lead| lead != 0)
            .map(|lead| Seat::new((lead < 0).into()))
    }

    pub(crate) fn points(&self) -> [i32; 2] {
        [1, -1].map(|sign| self.leads.iter().filter(|lead| lead.signum() == sign).count() as i32)
    }
}
