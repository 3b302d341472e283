//! A running count of the votes, and a forecast from it.
//!
//! It is laid out by seat and then by district, so that all districts are worked on at once in
//! vector instructions.

use crate::count::{BLOCK_POINTS, COLUMN_POINTS, PLAYERS, ROW_POINTS, owner, value};
use game_core::Space;
use game_core::cards::PlayingCard;

/// What the twelve cards of a suit add up to.
const SUIT_VOTES: u8 = 75;
/// In a district with one empty space, each vote multiplies a seat's odds by 2 to this power.
const STEEPNESS: f32 = 0.5;
/// The 6 rows come first, then the 8 columns and the 12 blocks. The rest are worth nothing.
const DISTRICTS: usize = 32;
const FIRST_COLUMN: usize = 6;
const FIRST_BLOCK: usize = 14;
const WORTH: [u8; DISTRICTS] = by_kind(ROW_POINTS as u8, COLUMN_POINTS as u8, BLOCK_POINTS as u8);

const fn by_kind(row: u8, column: u8, block: u8) -> [u8; DISTRICTS] {
    let (mut values, mut district) = ([0; DISTRICTS], 0);
    while district < FIRST_BLOCK + 12 {
        values[district] = match district {
            0..FIRST_COLUMN => row,
            FIRST_COLUMN..FIRST_BLOCK => column,
            _ => block,
        };
        district += 1;
    }
    values
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Poll {
    votes: [[u8; DISTRICTS]; PLAYERS],
    /// Each district's empty spaces.
    room: [u8; DISTRICTS],
    /// Each seat's votes in the whole frame.
    pub(crate) laid: [u8; PLAYERS],
}

impl Poll {
    pub(crate) const EMPTY: Self =
        Self { votes: [[0; DISTRICTS]; PLAYERS], room: by_kind(8, 6, 4), laid: [0; PLAYERS] };

    #[inline]
    pub(crate) fn add(&mut self, card: PlayingCard, space: Space) {
        let (file, rank) = (usize::from(space.file()), usize::from(space.rank()));
        for district in [rank, FIRST_COLUMN + file, FIRST_BLOCK + rank / 2 * 4 + file / 2] {
            self.votes[owner(card).index()][district] += value(card);
            self.room[district] -= 1;
        }
        self.laid[owner(card).index()] += value(card);
    }

    /// The points that each seat can expect. Every empty space brings it a share of its votes that
    /// are left, and makes a lead there count for less. A full district is decided.
    #[inline(always)]
    pub(crate) fn expected_points(&self) -> [f32; PLAYERS] {
        let empty: u8 = self.room[..FIRST_COLUMN].iter().sum();
        let per_space =
            self.laid.map(|laid| f32::from(SUIT_VOTES - laid) / f32::from(empty.max(1)));
        let mut odds = [[0.0; DISTRICTS]; PLAYERS];
        let mut totals = [f32::MIN_POSITIVE; DISTRICTS];
        let mut steepness = [0.0; DISTRICTS];
        for (steepness, &room) in steepness.iter_mut().zip(&self.room) {
            *steepness = STEEPNESS / f32::from(room.max(1)).sqrt();
        }
        for (seat, odds) in odds.iter_mut().enumerate() {
            let leads = self.leads(seat);
            for district in 0..DISTRICTS {
                let room = f32::from(self.room[district]);
                let votes = f32::from(self.votes[seat][district]) + room * per_space[seat];
                let open = rough_exp2(votes * steepness[district]);
                odds[district] = if room > 0.0 { open } else { f32::from(leads[district]) };
                totals[district] += odds[district];
            }
        }
        let mut points = [0.0; PLAYERS];
        for (points, odds) in points.iter_mut().zip(&odds) {
            // In lanes, since a compiler may not reorder a sum by itself.
            let mut lanes = [0.0; 8];
            for district in 0..DISTRICTS {
                lanes[district % 8] +=
                    odds[district] / totals[district] * f32::from(WORTH[district]);
            }
            *points = lanes.iter().sum();
        }
        points
    }

    /// 1 for each district that the seat would take as things stand.
    #[inline(always)]
    fn leads(&self, seat: usize) -> [u8; DISTRICTS] {
        let [own, a, b, c] = [0, 1, 2, 3].map(|step| &self.votes[(seat + step) % PLAYERS]);
        let mut leads = [0; DISTRICTS];
        for (district, leads) in leads.iter_mut().enumerate() {
            let (own, a, b, c) = (own[district], a[district], b[district], c[district]);
            // A rival is out of the way if it has fewer votes, or drops out with another rival.
            let beats = |rival: u8, one: u8, other: u8| {
                (rival < own) | ((rival > own) & ((rival == one) | (rival == other)))
            };
            *leads = u8::from((own > 0) & beats(a, b, c) & beats(b, a, c) & beats(c, a, b));
        }
        leads
    }
}

/// 2 to a power from 0 to 127, within 7%: a float's exponent is the whole part, and the rest of its
/// bits stand in for the fraction. Unlike `exp2`, it is the same on every platform.
#[inline(always)]
fn rough_exp2(power: f32) -> f32 {
    // Adding this leaves the power, in 256ths, in the low bits.
    const ROUNDER: f32 = 32_768.0;
    f32::from_bits((power + 127.0 + ROUNDER).to_bits() << 15 & 0x7fff_ffff)
}

#[cfg(test)]
mod tests {
    use crate::Elections;
    use game_core::{Game, Hints, Rng};

    #[test]
    fn the_forecast_is_even_at_the_start_and_exact_at_the_end() {
        for seed in 0..200 {
            let mut game = Elections::start(Default::default());
            assert_eq!(game.frame.poll.expected_points(), [11.5; 4]);
            Elections::hints().playout(&mut game, 1000, &mut Rng::new(seed), &mut Vec::new());
            let points = game.frame.points().map(|points| points as f32);
            assert_eq!(game.frame.poll.expected_points(), points);
        }
    }

    #[test]
    fn the_rough_power_is_within_its_bound() {
        for tenths in 0..1000 {
            let power = tenths as f32 / 10.0;
            assert!((0.99..1.07).contains(&(super::rough_exp2(power) / power.exp2())), "{power}");
        }
    }
}
