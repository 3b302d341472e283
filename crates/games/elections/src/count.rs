//! The frame of cards, and the count of its districts.

use crate::poll::Poll;
use game_core::cards::PlayingCard;
use game_core::{Board, Outcome, Reason, Seat, Space, SpaceSet};

const WIDTH: u8 = 8;
const HEIGHT: u8 = 6;
pub(crate) const BOARD: Board = Board::new(WIDTH, HEIGHT);
pub(crate) const PLAYERS: usize = 4;
const BLOCKS: usize = BOARD.area() / 4;

pub(crate) const COLUMN_POINTS: i32 = 2;
pub(crate) const ROW_POINTS: i32 = 3;
pub(crate) const BLOCK_POINTS: i32 = 1;
const TIE_BREAK: Reason = Reason::new("blocks", "the points are level, and the blocks decide");

/// From the left.
pub(crate) fn columns() -> impl Iterator<Item = SpaceSet> {
    (0..WIDTH).map(|file| SpaceSet::rectangle(Space::new(file, 0), 1, HEIGHT))
}

/// From the top.
pub(crate) fn rows() -> impl Iterator<Item = SpaceSet> {
    (0..HEIGHT).rev().map(|rank| SpaceSet::rectangle(Space::new(0, rank), WIDTH, 1))
}

/// In reading order.
pub(crate) fn blocks() -> impl Iterator<Item = SpaceSet> {
    let corners =
        BOARD.reading_order().filter(|space| space.file() % 2 == 0 && space.rank() % 2 == 0);
    corners.map(|corner| SpaceSet::rectangle(corner, 2, 2))
}

/// The seats are in the order of the suits.
#[inline]
pub(crate) fn owner(card: PlayingCard) -> Seat {
    Seat::new(card.suit() as usize)
}

/// A jack or a queen counts 10.
#[inline]
pub(crate) fn value(card: PlayingCard) -> u8 {
    card.rank().min(10)
}

/// The cards that are down.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    cards: [Option<PlayingCard>; BOARD.area()],
    pub(crate) taken: SpaceSet,
    pub(crate) poll: Poll,
}

impl Frame {
    pub(crate) const EMPTY: Self =
        Self { cards: [None; _], taken: SpaceSet::EMPTY, poll: Poll::EMPTY };

    #[inline]
    pub(crate) fn card(&self, space: Space) -> Option<PlayingCard> {
        self.cards[BOARD.index(space)]
    }

    #[inline]
    pub(crate) fn lay(&mut self, card: PlayingCard, space: Space) {
        self.cards[BOARD.index(space)] = Some(card);
        self.taken.insert(space);
        self.poll.add(card, space);
    }

    /// Where the next card may go.
    pub(crate) fn open_spaces(&self) -> SpaceSet {
        if self.taken.is_empty() {
            BOARD.all()
        } else {
            (self.taken.neighbours() & BOARD.all()) - self.taken
        }
    }

    /// Each seat's total in a district.
    fn votes(&self, district: SpaceSet) -> [i32; PLAYERS] {
        let mut votes = [0; PLAYERS];
        for card in district.iter().filter_map(|space| self.card(space)) {
            votes[owner(card).index()] += i32::from(value(card));
        }
        votes
    }

    /// Who wins a district, and with what total. Seats with equal totals drop out.
    pub(crate) fn winner(&self, district: SpaceSet) -> Option<(Seat, i32)> {
        let votes = self.votes(district);
        let stays_in =
            |total: i32| total > 0 && votes.iter().filter(|&&other| other == total).count() == 1;
        let standing = (0..PLAYERS).map(Seat::new).zip(votes).filter(|&(_, total)| stays_in(total));
        standing.max_by_key(|&(_, total)| total)
    }

    pub(crate) fn points(&self) -> [i32; PLAYERS] {
        let mut points = [0; PLAYERS];
        let mut award = |district, worth| {
            if let Some((seat, _)) = self.winner(district) {
                points[seat] += worth;
            }
        };
        columns().for_each(|column| award(column, COLUMN_POINTS));
        rows().for_each(|row| award(row, ROW_POINTS));
        blocks().for_each(|block| award(block, BLOCK_POINTS));
        points
    }

    pub(crate) fn final_count(&self) -> Outcome {
        let points = self.points();
        let by_points = Outcome::most_points(&points);
        if by_points.winners().len() == 1 {
            return by_points;
        }
        let mut keys = points.map(|points| (points, [0; BLOCKS]));
        for (number, block) in blocks().enumerate() {
            for ((_, totals), votes) in keys.iter_mut().zip(self.votes(block)) {
                totals[number] = votes;
            }
        }
        Outcome::highest(&keys, TIE_BREAK, Reason::EQUAL_POINTS).with_points(&points)
    }
}
