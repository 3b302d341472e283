//! The dominoes on the table, and the rules for adding one.

use crate::domino::{Domino, Lay, Slot};
use game_core::*;
use std::ops::RangeInclusive;

const MOST_ABREAST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Half {
    pub(crate) number: u8,
    /// Where the rest of its domino is.
    pub(crate) toward: Direction,
}

pub(crate) fn halves(Lay { domino: Domino([one, other]), slot }: Lay) -> [(Spot, Half); 2] {
    let [first, second] = slot.spots();
    [
        (first, Half { number: one, toward: slot.along }),
        (second, Half { number: other, toward: slot.along.turned(4) }),
    ]
}

/// Whether the numbers repeat a cycle of different numbers.
fn is_cyclic(numbers: &[u8]) -> bool {
    let period = (1..numbers.len()).find(|&index| numbers[..index].contains(&numbers[index]));
    period
        .is_none_or(|period| numbers.iter().zip(&numbers[period..]).all(|(one, next)| one == next))
}

/// A run of halves with a gap in it, where a new domino or half of one would go.
#[derive(Default)]
struct Run {
    numbers: Vec<u8>,
    gap: usize,
}

impl Run {
    fn takes(&mut self, new: &[u8]) -> bool {
        self.numbers[self.gap..][..new.len()].copy_from_slice(new);
        is_cyclic(&self.numbers)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout(pub(crate) Plane<Half>);

impl Layout {
    /// The rows and columns that so many dominoes can reach. Each adds at most one to the first two.
    pub(crate) fn reach(dominoes: usize) -> RangeInclusive<i16> {
        let added = dominoes.saturating_sub(2) as i16;
        -added..=added + 1
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().len() / 2
    }

    pub(crate) fn lays(&self) -> impl Iterator<Item = Lay> {
        let firsts = self
            .0
            .iter()
            .filter(|(_, half)| matches!(half.toward, Direction::East | Direction::North));
        firsts.filter_map(|(first, half)| {
            let other = self.0.get(first.step(half.toward, 1))?;
            Some(Lay {
                domino: Domino([half.number, other.number]),
                slot: Slot { first, along: half.toward },
            })
        })
    }

    /// How chance lays one of the first two.
    pub(crate) fn starting(&self, domino: Domino) -> Lay {
        Lay {
            domino,
            slot: Slot { first: Spot::new(0, self.len() as i16), along: Direction::East },
        }
    }

    pub(crate) fn add(&mut self, lay: Lay) {
        halves(lay).into_iter().for_each(|(spot, half)| _ = self.0.insert(spot, half));
    }

    fn is_free(&self, slot: Slot) -> bool {
        slot.spots().iter().all(|&spot| self.0.get(spot).is_none())
    }

    /// The halves that follow a spot without a break.
    fn arm(&self, spot: Spot, direction: Direction) -> impl Iterator<Item = &Half> {
        (1..).map_while(move |distance| self.0.get(spot.step(direction, distance)))
    }

    /// The run along a slot, and the one across each of its spaces: the gap's first spot, the
    /// direction, and the gap's length.
    fn gaps(slot: Slot) -> [(Spot, Direction, i16); 3] {
        let [first, second] = slot.spots();
        [(first, slot.along, 2), (first, slot.across(), 1), (second, slot.across(), 1)]
    }

    fn read_runs(&self, slot: Slot, runs: &mut [Run; 3]) {
        for (run, (spot, direction, length)) in runs.iter_mut().zip(Self::gaps(slot)) {
            run.numbers.clear();
            run.numbers.extend(self.arm(spot, direction.turned(4)).map(|half| half.number));
            run.numbers.reverse();
            run.gap = run.numbers.len();
            run.numbers.extend((0..length).map(|_| 0));
            run.numbers.extend(
                self.arm(spot.step(direction, length - 1), direction).map(|half| half.number),
            );
        }
    }

    /// The new lengths of the runs that have at least `shortest` old halves.
    fn lengthened(runs: &[Run; 3], shortest: usize) -> impl Iterator<Item = i32> + Clone {
        let lengths = runs.iter().map(|run| run.numbers.len()).zip([2, 1, 1]);
        lengths
            .filter(move |(length, new)| length - new >= shortest)
            .map(|(length, _)| length as i32)
    }

    fn is_crowded(&self, slot: Slot) -> bool {
        let abreast =
            |side| self.arm(slot.first, side).take_while(|half| half.toward == slot.along).count();
        abreast(slot.across()) + abreast(slot.across().turned(4)) >= MOST_ABREAST
    }

    /// The numbers to multiply for a lay's score.
    pub(crate) fn factors(&self, lay: Lay, shortest: usize) -> Vec<i32> {
        let mut runs = Default::default();
        self.read_runs(lay.slot, &mut runs);
        Self::lengthened(&runs, shortest).chain(lay.domino.is_double().then_some(2)).collect()
    }

    pub(crate) fn check(
        &self,
        Lay { domino, slot }: Lay,
        shortest: usize,
    ) -> Result<(), MoveError> {
        require!(self.is_free(slot), "a domino needs two empty spaces");
        let mut runs = Default::default();
        self.read_runs(slot, &mut runs);
        require!(
            Self::lengthened(&runs, shortest).count() >= 2,
            "a domino must lengthen at least two runs"
        );
        for (run, new) in runs.iter_mut().zip([&domino.0[..], &domino.0[..1], &domino.0[1..]]) {
            let is_sound = run.takes(new);
            let text: String = run.numbers.iter().map(u8::to_string).collect();
            require!(is_sound, "the run {text} would not repeat a cycle of different numbers");
        }
        require!(!self.is_crowded(slot), "four dominoes may not lie side by side");
        Ok(())
    }

    /// Calls `visit` with each way to lay one of a sorted hand, and its score.
    pub(crate) fn each_lay(
        &self,
        hand: &[Domino],
        shortest: usize,
        mut visit: impl FnMut(Lay, i32),
    ) {
        let (frontier, mut runs) = (self.0.frontier(), <[Run; 3]>::default());
        for (&spot, along) in
            frontier.iter().flat_map(|spot| [(spot, Direction::East), (spot, Direction::North)])
        {
            // A slot whose first space is on the frontier too is found from there.
            let before =
                Some(spot.step(along, -1)).filter(|before| frontier.binary_search(before).is_err());
            for slot in
                [Some(spot), before].into_iter().flatten().map(|first| Slot { first, along })
            {
                if !self.is_free(slot) {
                    continue;
                }
                self.read_runs(slot, &mut runs);
                if Self::lengthened(&runs, shortest).count() < 2 || self.is_crowded(slot) {
                    continue;
                }
                let product: i32 = Self::lengthened(&runs, shortest).product();
                let fits =
                    [1, 2].map(|side| [1, 2, 3, 4, 5].map(|number| runs[side].takes(&[number])));
                for domino in
                    hand.chunk_by(Domino::eq).flat_map(|copies| copies[0].each_way_round())
                {
                    if (0..2).all(|side| fits[side][usize::from(domino.0[side] - 1)])
                        && runs[0].takes(&domino.0)
                    {
                        visit(
                            Lay { domino, slot },
                            product * if domino.is_double() { 2 } else { 1 },
                        );
                    }
                }
            }
        }
    }

    /// Each half's number and whether it is a first one, on a window that wraps round.
    pub(crate) fn observe(&self, seen: &mut Observation) {
        const SIDE: usize = 22;
        let wrap = |line: i16| line.rem_euclid(SIDE as i16) as usize;
        let features = self.0.iter().flat_map(|(spot, half)| {
            let join = [Direction::East, Direction::North].iter().position(|&it| it == half.toward);
            let kinds = [Some(usize::from(half.number - 1)), join.map(|join| 5 + join)];
            kinds
                .into_iter()
                .flatten()
                .map(move |kind| (kind * SIDE + wrap(spot.y)) * SIDE + wrap(spot.x))
        });
        seen.any_of(features, 7 * SIDE * SIDE);
    }
}

impl Field for Layout {
    const DEPTH: usize = 1;

    fn write(&self, _: &Info) -> String {
        list_text(self.lays())
    }

    fn read(text: &str, _: &Info) -> Result<Self, PositionError> {
        let (lays, mut layout) = (parse_list(text, Lay::parse)?, Self::default());
        require!(lays.len() <= Domino::COUNT, "there are only {} dominoes", Domino::COUNT);
        let reach = Self::reach(lays.len());
        for &lay in &lays {
            let is_near = lay
                .slot
                .spots()
                .iter()
                .all(|spot| reach.contains(&spot.x) && reach.contains(&spot.y));
            require!(is_near, "{lay} lies further out than {} dominoes can reach", lays.len());
            require!(layout.is_free(lay.slot), "{lay} lies on another domino");
            layout.add(lay);
        }
        let is_started = |row| {
            layout.0.get(Spot::new(0, row)).is_some_and(|half| half.toward == Direction::East)
        };
        require!(
            (0..lays.len().min(2) as i16).all(is_started),
            "the first two lie across, from +0+0 and +0+1"
        );
        Ok(layout)
    }
}
