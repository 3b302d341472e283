use game_core::cards::{Card, CardSet, HighCard};
use game_core::{Board, Rng, Space, SpaceSet, options};

pub(crate) const BOARD: Board = Board::new(8, 4);
pub(crate) const MOST_FACE_UP: usize = 8;
const CORNERS: [Space; 4] =
    [Space::new(0, 0), Space::new(7, 0), Space::new(0, 3), Space::new(7, 3)];

options! {
    /// The options of Merlin's Solitaire.
    pub struct MerlinsSolitaireOptions {
        /// Whether Lover and Knight are neighbouring ranks, and so Maid and Vassal.
        "wrap" => wrap: bool = true, note "With `no` the game comes out far less often.";
    }
}

/// A position of Merlin's Solitaire.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MerlinsSolitaire {
    /// The top card on each space.
    tops: [Option<HighCard>; BOARD.area()],
    /// The card that lies beneath each card.
    beneath: [Option<HighCard>; HighCard::COUNT],
    pub(crate) face_up: SpaceSet,
    pub(crate) face_down: SpaceSet,
    pub(crate) undealt: CardSet<HighCard>,
    pub(crate) options: MerlinsSolitaireOptions,
}

/// A move of Merlin's Solitaire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance lays a card face down on the next space.
    Deal(HighCard),
    /// Turns a card face up.
    Turn(Space),
    /// Puts the pile on the first space on top of the pile on the second.
    Join(Space, Space),
}

impl MerlinsSolitaire {
    pub(crate) fn new(options: MerlinsSolitaireOptions) -> Self {
        let (face_up, face_down) = (SpaceSet::EMPTY, SpaceSet::EMPTY);
        Self {
            tops: [None; _],
            beneath: [None; _],
            face_up,
            face_down,
            undealt: CardSet::deck(),
            options,
        }
    }

    pub(crate) fn is_dealing(&self) -> bool {
        !self.undealt.is_empty()
    }

    pub(crate) fn top(&self, space: Space) -> Option<HighCard> {
        self.tops[BOARD.index(space)]
    }

    fn top_down(&self, space: Space) -> impl Iterator<Item = HighCard> {
        std::iter::successors(self.top(space), |card| self.beneath[card.index()])
    }

    /// The cards on a space, bottom first.
    pub(crate) fn pile(&self, space: Space) -> Vec<HighCard> {
        let mut pile: Vec<HighCard> = self.top_down(space).collect();
        pile.reverse();
        pile
    }

    /// Lays an undealt card on top of whatever is there.
    pub(crate) fn lay(&mut self, card: HighCard, space: Space) {
        self.undealt.remove(card);
        self.beneath[card.index()] = self.tops[BOARD.index(space)].replace(card);
    }

    /// Where the next card of the deal goes.
    pub(crate) fn next_to_deal(&self) -> Option<Space> {
        BOARD.reading_order().nth(HighCard::COUNT - self.undealt.len())
    }

    pub(crate) fn deal(&mut self, card: HighCard) {
        let Some(space) = self.next_to_deal() else { return };
        self.lay(card, space);
        self.face_down.insert(space);
        if !self.is_dealing() {
            CORNERS.into_iter().for_each(|corner| self.turn_up(corner));
        }
    }

    pub(crate) fn turnable(&self) -> SpaceSet {
        if self.face_up.len() < MOST_FACE_UP {
            self.face_up.neighbours() & self.face_down
        } else {
            SpaceSet::EMPTY
        }
    }

    pub(crate) fn turn_up(&mut self, space: Space) {
        self.face_down.remove(space);
        self.face_up.insert(space);
    }

    pub(crate) fn tops_match(&self, one: Space, other: Space) -> bool {
        self.top(one)
            .zip(self.top(other))
            .is_some_and(|(one, other)| one.figure().matches(other.figure(), self.options.wrap))
    }

    pub(crate) fn joins(&self) -> impl Iterator<Item = Move> {
        self.face_up.iter().flat_map(move |from| {
            let in_line = (SpaceSet::cross(from) & self.face_up) - from.into();
            in_line
                .iter()
                .filter(move |&to| self.tops_match(from, to))
                .map(move |to| Move::Join(from, to))
        })
    }

    pub(crate) fn join(&mut self, from: Space, to: Space) {
        let Some(bottom) = self.top_down(from).last() else { return };
        self.beneath[bottom.index()] = self.top(to);
        self.tops[BOARD.index(to)] = self.tops[BOARD.index(from)].take();
        self.face_up.remove(from);
    }

    /// Each join leaves one pile fewer.
    pub(crate) fn joins_made(&self) -> usize {
        HighCard::COUNT - self.undealt.len() - (self.face_up | self.face_down).len()
    }

    /// Takes up the face-down cards, and deals their spaces again from all that is unseen.
    pub(crate) fn redeal(&mut self, rng: &mut Rng) {
        self.undealt =
            self.undealt | self.face_down.iter().filter_map(|space| self.top(space)).collect();
        for space in self.face_down.iter() {
            self.tops[BOARD.index(space)] = self.undealt.draw(rng);
        }
    }
}
