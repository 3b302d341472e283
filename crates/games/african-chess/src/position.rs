use crate::cell::{BOARD, Cell, Heading, ones};
use crate::options::Gather;
use crate::{AfricanChessOptions, Move};
use game_core::{DrawCounter, Rng, Seat};

/// The most pieces that a space holds.
pub(crate) const FULL: u8 = 4;

/// A border cell counts as eight pieces that are nobody's, so that it stops a sowing.
const BORDER: u8 = 1 << 6;

/// A position of African Chess.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfricanChess {
    /// Three bits for the count of each seat's pieces, touchstones included.
    cells: [u8; 256],
    /// For each seat and column, the rows where it has a piece.
    held: [[u16; 16]; 2],
    /// The sum of the pieces' [`KEYS`].
    piece_keys: u64,
    pub(crate) pieces: [u8; 2],
    pub(crate) touchstones: [Option<Cell>; 2],
    pub(crate) mover: Seat,
    pub(crate) quiet: DrawCounter,
    pub(crate) options: AfricanChessOptions,
}

/// A number for each seat and cell, from SplitMix64's mixing function.
static KEYS: [[u64; 256]; 2] = {
    let mut keys = [[0; 256]; 2];
    let mut index = 0;
    while index < 512 {
        let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index / 256][index % 256] = key ^ key >> 31;
        index += 1;
    }
    keys
};

/// The seat's index, in a form that needs no bounds check.
#[inline]
fn side(seat: Seat) -> usize {
    seat.index() % 2
}

impl AfricanChess {
    pub(crate) fn empty(mover: Seat, quiet: DrawCounter, options: AfricanChessOptions) -> Self {
        let mut cells = [BORDER; 256];
        BOARD.spaces().for_each(|space| cells[Cell::at(space).index()] = 0);
        let (held, pieces, touchstones) = ([[0; 16]; 2], [0; 2], [None; 2]);
        Self { cells, held, piece_keys: 0, pieces, touchstones, mover, quiet, options }
    }

    /// The seat's pieces on a cell.
    #[inline]
    pub(crate) fn count(&self, seat: Seat, cell: Cell) -> u8 {
        self.cells[cell.index()] >> (3 * side(seat)) & 7
    }

    /// Both seats' pieces on a cell. The border is more than [`FULL`].
    #[inline]
    pub(crate) fn total(&self, cell: Cell) -> u8 {
        let cell = self.cells[cell.index()];
        (cell & 7) + (cell >> 3)
    }

    #[inline]
    pub(crate) fn is_border(&self, cell: Cell) -> bool {
        self.cells[cell.index()] == BORDER
    }

    #[inline]
    pub(crate) fn touchstone(&self, seat: Seat) -> Option<Cell> {
        self.touchstones[side(seat)]
    }

    /// The cells where the seat has a piece.
    #[inline]
    pub(crate) fn origins(&self, seat: Seat) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.held[side(seat)];
        (0..4u8).flat_map(move |quarter| {
            let four = &columns[usize::from(quarter) * 4..][..4];
            let word = four.iter().rev().fold(0, |word, &column| word << 16 | u64::from(column));
            ones(word).map(move |place| Cell(quarter * 64 + place))
        })
    }

    #[inline]
    pub(crate) fn enemy_bars_gathering(&self, seat: Seat, origin: Cell) -> bool {
        !self.options.gather_onto_enemy && self.count(seat.other(), origin) > 0
    }

    /// The neighbours that the seat may gather from, as a [`Heading::bit`] each.
    #[inline]
    pub(crate) fn gatherable(&self, seat: Seat, origin: Cell) -> u8 {
        if self.enemy_bars_gathering(seat, origin) {
            return 0;
        }
        let column =
            |column: usize| (self.held[side(seat)][column % 16] << 1 >> origin.row()) as u8 & 7;
        let middle = column(origin.column());
        let held = column(origin.column() + 15)
            | (middle & 1) << 3
            | (middle & 4) << 2
            | column(origin.column() + 1) << 5;
        if self.options.gather == Gather::Any {
            return held;
        }
        let lone = |heading: &Heading| self.count(seat, origin.step(*heading, 1)) == 1;
        Heading::among(held).filter(lone).map(Heading::bit).sum()
    }

    #[inline]
    pub(crate) fn group_size(&self, seat: Seat, mv: Move) -> u8 {
        self.count(seat, mv.origin()) + mv.gathered().count_ones() as u8
    }

    #[inline]
    pub(crate) fn group_has_touchstone(&self, seat: Seat, mv: Move) -> bool {
        mv.takes_touchstone() || self.touchstone(seat) == Some(mv.origin())
    }

    /// Puts pieces on a cell, or lifts them if `change` is negative.
    #[inline]
    pub(crate) fn add(&mut self, seat: Seat, cell: Cell, change: i8) {
        let side = side(seat);
        self.cells[cell.index()] =
            self.cells[cell.index()].wrapping_add_signed(change << (3 * side));
        let present = u16::from(self.count(seat, cell) > 0);
        let column = &mut self.held[side][cell.column()];
        *column = *column & !(1 << cell.row()) | present << cell.row();
        let keys = KEYS[side][cell.index()].wrapping_mul(change as u64);
        self.piece_keys = self.piece_keys.wrapping_add(keys);
    }

    pub(crate) fn make(&mut self, mv: Move) {
        let (seat, origin) = (self.mover, mv.origin());
        let (size, sowing) = (self.group_size(seat, mv), self.sowing(seat, mv));
        if self.group_has_touchstone(seat, mv) {
            let sown = |heading| origin.step(heading, mv.touchstone_distance());
            self.touchstones[side(seat)] = Some(mv.heading().map_or(origin, sown));
        }
        self.add(seat, origin, -(self.count(seat, origin) as i8));
        mv.sources().for_each(|source| self.add(seat, source, -1));

        let mut captured = false;
        if let Some(sowing) = sowing {
            for distance in 1..sowing.length {
                self.add(seat, origin.step(sowing.heading, distance), 1);
            }
            self.add(seat, sowing.last, (size - sowing.length + 1) as i8);
            captured = sowing.captives > 0;
            if captured {
                self.capture(seat.other(), sowing.last, sowing.captives);
            }
        } else {
            self.add(seat, origin, size as i8);
        }
        self.quiet.record(captured);
        self.mover = seat.other();
    }

    fn capture(&mut self, victim: Seat, cell: Cell, captives: u8) {
        self.add(victim, cell, -(captives as i8));
        self.pieces[side(victim)] -= captives;
        self.touchstones[side(victim)].take_if(|touchstone| *touchstone == cell);
    }

    /// A hash of the position, with this count of quiet moves or with none.
    #[inline]
    pub(crate) fn key(&self, quiet: Option<u32>) -> u64 {
        let [white, black] = self.touchstones.map(|cell| cell.map_or(0, Cell::index) as u64);
        let turn = quiet.map_or(1 << 32, u64::from) << 1 | self.mover.index() as u64;
        self.piece_keys ^ Rng::new(turn << 16 | white << 8 | black).next_u64()
    }
}
