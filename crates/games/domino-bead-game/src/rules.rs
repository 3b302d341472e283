use crate::domino::{Domino, Lay};
use crate::layout::Layout;
use game_core::{Seat, Seats, Viewer, options};

options! {
    /// The options of the Domino Bead Game.
    pub struct DominoBeadOptions {
        /// How many play.
        "players" => players: u8 = 2, range 2..=4;
        /// Whether a run counts as lengthened when it had only one half before.
        "lone-halves" => lone_halves: bool = true;
    }
}

/// A move of the Domino Bead Game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance lays one of the first two, with its first number on the left.
    Start(Domino),
    /// Chance deals one to the next seat.
    Deal(Domino),
    /// Lays one from the hand.
    Lay(Lay),
    /// Shows a hand of which none can be laid.
    Pass,
}

/// A position of the Domino Bead Game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DominoBeadGame {
    pub(crate) layout: Layout,
    /// Each is sorted.
    pub(crate) hands: [Vec<Domino>; 4],
    pub(crate) scores: [i32; 4],
    /// The seats that have passed, whose hands lie open.
    pub(crate) shown: Seats,
    /// How many have passed in a row.
    pub(crate) passes: u8,
    pub(crate) mover: Seat,
    pub(crate) options: DominoBeadOptions,
}

impl DominoBeadGame {
    pub(crate) fn players(&self) -> Seats {
        Seats::first_n(self.options.players.into())
    }

    pub(crate) fn hand_size(&self) -> usize {
        (Domino::COUNT - 2) / self.players().len()
    }

    pub(crate) fn held(&self) -> usize {
        self.hands.iter().map(Vec::len).sum()
    }

    pub(crate) fn is_dealt(&self) -> bool {
        self.layout.len() > 2 || self.held() == self.hand_size() * self.players().len()
    }

    pub(crate) fn receiver(&self) -> Seat {
        Seat::new(self.held() % self.players().len())
    }

    pub(crate) fn shows(&self, owner: Seat, viewer: Viewer) -> bool {
        viewer == owner.into() || self.shown.contains(owner) || self.is_over()
    }

    pub(crate) fn copies_out(&self, domino: Domino) -> u32 {
        let out = self
            .layout
            .lays()
            .map(|lay| lay.domino.sorted())
            .chain(self.hands.iter().flatten().copied());
        out.filter(|&it| it == domino.sorted()).count() as u32
    }

    pub(crate) fn undealt(&self, domino: Domino) -> u32 {
        2 - self.copies_out(domino)
    }

    /// The fewest old halves with which a run counts as lengthened.
    pub(crate) fn shortest_run(&self) -> usize {
        if self.options.lone_halves { 1 } else { 2 }
    }

    pub(crate) fn draws(&self, moves: &mut Vec<Move>) {
        if self.layout.len() < 2 {
            let allowed = Domino::all().filter(|&it| !it.is_double() || self.copies_out(it) == 0);
            moves.extend(allowed.flat_map(Domino::each_way_round).map(Move::Start));
        } else {
            moves.extend(Domino::all().filter(|&it| self.undealt(it) > 0).map(Move::Deal));
        }
    }

    /// Calls `visit` with each of the mover's lays, and its score.
    pub(crate) fn each_lay(&self, visit: impl FnMut(Lay, i32)) {
        self.layout.each_lay(&self.hands[self.mover], self.shortest_run(), visit);
    }

    pub(crate) fn make(&mut self, mv: Move) {
        match mv {
            Move::Start(domino) => return self.layout.add(self.layout.starting(domino)),
            Move::Deal(domino) => {
                let receiver = self.receiver();
                let hand = &mut self.hands[receiver];
                return hand.insert(hand.partition_point(|&it| it < domino), domino);
            }
            Move::Lay(lay) => {
                self.scores[self.mover] +=
                    self.layout.factors(lay, self.shortest_run()).iter().product::<i32>();
                let hand = &mut self.hands[self.mover];
                hand.remove(hand.partition_point(|&it| it < lay.domino.sorted()));
                self.layout.add(lay);
                self.passes = 0;
            }
            Move::Pass => {
                (self.shown, self.passes) = (self.shown.with(self.mover), self.passes + 1)
            }
        }
        self.mover = self.mover.next(self.players().len());
    }

    pub(crate) fn is_over(&self) -> bool {
        let is_out = || self.players().iter().any(|seat| self.hands[seat].is_empty());
        self.passes == self.options.players
            || (self.mover == Seat::FIRST && self.is_dealt() && is_out())
    }

    pub(crate) fn final_scores(&self) -> Vec<i32> {
        let cost = |domino: &Domino| if domino.is_double() { 5 } else { 25 };
        self.players()
            .iter()
            .map(|seat| self.scores[seat] - self.hands[seat].iter().map(cost).sum::<i32>())
            .collect()
    }
}
