//! A sound game with a secret set-up in turn that can be given one flaw at a time.
//!
//! The seats take turns to hide three ships each in a row of six bays. The first seat then swaps
//! two of its ships in plain sight, and the higher first ship wins.

use crate::flaw::flaw;
use game_core::*;

const SEATS: &[SeatInfo] = &[SeatInfo::new("east", Color::Red), SeatInfo::new("west", Color::Blue)];
const SHIPS: usize = 6;
const BAYS: u8 = 6;

#[derive(Clone, Hash)]
pub(crate) struct Fleet {
    /// The bay of each ship so far. The seats own them in turn.
    ships: Vec<u8>,
    /// After the swap, each seat passes once, so that the game does not end on a secret.
    later_moves: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Hide(u8),
    /// Swaps the first seat's first ship with this one.
    Swap(usize),
    Pass,
}

game_registry::register_game!(Fleet, "fleet");

impl Fleet {
    fn mover(&self) -> Seat {
        Seat::new((self.ships.len() + usize::from(self.later_moves)) % 2)
    }

    fn is_free(&self, bay: u8) -> bool {
        !self.ships.iter().skip(self.mover().index()).step_by(2).any(|&ship| ship == bay)
    }

    /// The flaws spare each seat's first ship, which is hidden while a viewer may know everything.
    fn tells(&self, name: &str) -> bool {
        self.ships.len() >= 2 && (flaw(name) || flaw("later ships in the open"))
    }

    fn seen_text(&self, mv: Move, viewer: Viewer, leaks: bool) -> String {
        match mv {
            Move::Hide(_) if viewer != self.mover().into() && !leaks => "hide-?".into(),
            _ => self.move_text(mv),
        }
    }
}

impl Game for Fleet {
    type Move = Move;
    type Options = ();
    const INFO: Info = Info::new("fleet", "Fleet", SEATS).hidden_information();

    fn start((): ()) -> Self {
        Self { ships: Vec::new(), later_moves: 0 }
    }

    fn options(&self) {}

    fn turn(&self) -> Turn {
        self.mover().into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        match (self.ships.len(), self.later_moves) {
            (..SHIPS, _) => moves.extend((0..BAYS).filter(|&it| self.is_free(it)).map(Move::Hide)),
            (_, 0) => moves.extend([2, 4].map(Move::Swap)),
            _ => moves.push(Move::Pass),
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Hide(bay) => return self.ships.push(bay),
            Move::Swap(ship) => self.ships.swap(0, ship),
            Move::Pass => {}
        }
        self.later_moves += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        let reasons = (Reason::MOST_POINTS, Reason::EQUAL_POINTS);
        (self.later_moves == 3).then(|| Outcome::highest(&self.ships[..2], reasons.0, reasons.1))
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Hide(bay) => format!("hide-{bay}"),
            Move::Swap(ship) => format!("swap-{ship}"),
            Move::Pass => "pass".into(),
        }
    }

    fn move_text_for(&self, mv: Move, viewer: Viewer) -> String {
        self.seen_text(mv, viewer, self.tells("later ships in their text"))
    }

    fn describe(&self, mv: Move, viewer: Viewer) -> Description {
        Description::new(self.seen_text(mv, viewer, self.tells("later ships in their words")))
    }

    fn position_text(&self) -> String {
        format!("{} {}", list_text(&self.ships), self.later_moves)
    }

    fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
        let [ships, later_moves] = fields(text, "<ships> <later moves>")?;
        let mut game = Self::start(());
        for bay in ships.split(',').filter(|&bay| bay != "-") {
            let bay = number(bay, 0..=BAYS - 1, "a bay")?;
            require!(game.ships.len() < SHIPS && game.is_free(bay), "there is no room for a ship");
            game.ships.push(bay);
        }
        let most = if game.ships.len() == SHIPS { 3 } else { 0 };
        game.later_moves = number(later_moves, 0..=most, "the later moves")?;
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        View::of(self).grid(Board::new(BAYS, 1).grid(|space| Some(Place::new(space, []))))
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        for seat in Seat::BOTH.into_iter().filter(|&seat| viewer != seat.into()) {
            let mut bays: Vec<u8> = (0..BAYS).collect();
            rng.shuffle(&mut bays);
            let hidden = if self.later_moves == 3 { 0 } else { self.ships.len() };
            let ships = self.ships[..hidden].iter_mut().skip(seat.index()).step_by(2);
            ships.zip(bays).for_each(|(ship, bay)| *ship = bay);
        }
    }
}
