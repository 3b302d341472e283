use crate::SoLongSuckerOptions;
use crate::chips::{Hand, Pile, Piles, Trail};
use game_core::{Actor, Seat, Seats};

/// A position of So Long Sucker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SoLongSucker {
    pub(crate) options: SoLongSuckerOptions,
    pub(crate) hands: [Hand; 4],
    pub(crate) piles: Piles,
    pub(crate) alive: Seats,
    pub(crate) phase: Phase,
    pub(crate) trail: Trail,
}

/// What the game waits for. Each phase in play names the seat that has the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    Start,
    Play(Seat),
    /// The seat played on this pile, and names the next seat.
    Next(Seat, u8),
    /// The seat captures this pile, and chooses the chip to kill.
    Capture(Seat, u8),
    /// The seat has no chips, and these seats have refused it one.
    Rescue(Seat, Seats),
    Over,
}

/// A move of [`SoLongSucker`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) Step);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Start(Seat),
    /// `pile` counts from 0, and `None` is a new one.
    Play {
        chip: Seat,
        pile: Option<u8>,
    },
    PassTo(Seat),
    KillCaptured(Seat),
    Give {
        by: Seat,
        chip: Seat,
        to: Seat,
    },
    KillPrisoner {
        by: Seat,
        chip: Seat,
    },
    Refuse(Seat),
}

/// What follows when a chip has been put on a pile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sequel {
    Capture(Seat),
    /// The pair has a defeated seat's colour.
    PileKilled,
    /// The move goes to one of these, as the player chooses.
    Pass(Seats),
}

impl SoLongSucker {
    pub(crate) fn new(options: SoLongSuckerOptions) -> Self {
        let alive = Seats::first_n(options.players.into());
        let mut hands = [Hand::default(); 4];
        for seat in alive.iter() {
            (0..options.chips).for_each(|_| hands[seat].add(seat));
        }
        Self {
            options,
            hands,
            piles: Piles::default(),
            alive,
            phase: Phase::Start,
            trail: Trail::default(),
        }
    }

    /// The seat that has the move.
    #[inline]
    pub(crate) fn mover(&self) -> Option<Seat> {
        self.trail.last()
    }

    #[inline]
    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat.index() & 3]
    }

    /// The colours of the seat's prisoners.
    #[inline]
    pub(crate) fn prisoners(&self, seat: Seat) -> Seats {
        self.hand(seat).colours().without(seat)
    }

    #[inline]
    pub(crate) fn prisoner_holders(&self) -> Seats {
        self.alive
            .iter()
            .filter(|&seat| self.hand(seat).total() > self.hand(seat).count(seat))
            .collect()
    }

    /// The pile that a chip is played on, which is empty if it is new.
    #[inline]
    pub(crate) fn pile(&self, pile: Option<u8>) -> Pile {
        pile.map_or_else(Pile::default, |index| self.piles.get(index))
    }

    /// `pile` has the chip on it already.
    #[inline]
    pub(crate) fn sequel(&self, pile: Pile) -> Sequel {
        match pile.pair() {
            Some(colour) if self.alive.contains(colour) => Sequel::Capture(colour),
            Some(_) => Sequel::PileKilled,
            None => Sequel::Pass(self.next_seats(pile)),
        }
    }

    /// The living seats that are not in the pile, or else the one whose highest chip lies lowest.
    #[inline]
    pub(crate) fn next_seats(&self, pile: Pile) -> Seats {
        let mut unseen = self.alive;
        for chip in pile.chips().rev() {
            if unseen == chip.into() {
                break;
            }
            unseen = unseen.without(chip);
        }
        unseen
    }

    pub(crate) fn list_moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        let Actor::Seat(seat) = actor else {
            return moves.extend(self.alive.iter().map(|seat| Move(Step::Start(seat))));
        };
        self.list_turn_moves(seat, moves);
        for chip in self.prisoners(seat).iter() {
            moves.extend(
                self.alive.without(seat).iter().map(|to| Move(Step::Give { by: seat, chip, to })),
            );
            moves.push(Move(Step::KillPrisoner { by: seat, chip }));
        }
    }

    /// The seat's moves other than giving and killing prisoners.
    pub(crate) fn list_turn_moves(&self, seat: Seat, moves: &mut Vec<Move>) {
        match self.phase {
            Phase::Play(mover) if mover == seat => {
                for chip in self.hand(seat).colours().iter() {
                    moves.extend(
                        (0..self.piles.count())
                            .map(|index| Move(Step::Play { chip, pile: Some(index) })),
                    );
                    moves.push(Move(Step::Play { chip, pile: None }));
                }
            }
            Phase::Next(mover, pile) if mover == seat => {
                moves.extend(
                    self.next_seats(self.piles.get(pile)).iter().map(|to| Move(Step::PassTo(to))),
                );
            }
            Phase::Capture(mover, pile) if mover == seat => {
                moves.extend(
                    self.piles
                        .get(pile)
                        .colours()
                        .iter()
                        .map(|chip| Move(Step::KillCaptured(chip))),
                );
            }
            Phase::Rescue(_, refused) if (self.prisoner_holders() - refused).contains(seat) => {
                moves.push(Move(Step::Refuse(seat)));
            }
            _ => {}
        }
    }

    /// The position after a legal step.
    pub(crate) fn after(&self, step: Step) -> Self {
        let mut next = self.clone();
        next.take_step(step);
        next
    }

    pub(crate) fn take_step(&mut self, step: Step) {
        self.begin_step(step);
        while let Some(seat) = self.unrescued() {
            self.defeat(seat);
        }
    }

    /// All of a step but the defeats that it brings about.
    pub(crate) fn begin_step(&mut self, step: Step) {
        match (step, self.phase) {
            (Step::Start(seat) | Step::PassTo(seat), _) => self.give_move(seat),
            (Step::Play { chip, pile }, Phase::Play(seat)) => self.play_chip(seat, chip, pile),
            (Step::KillCaptured(chip), Phase::Capture(seat, pile)) => {
                self.capture(seat, pile, chip)
            }
            (Step::Refuse(by), Phase::Rescue(seat, refused)) => {
                self.phase = Phase::Rescue(seat, refused.with(by))
            }
            (Step::Give { by, chip, to }, _) => self.part_with_prisoner(by, chip, Some(to)),
            (Step::KillPrisoner { by, chip }, _) => self.part_with_prisoner(by, chip, None),
            _ => {}
        }
    }

    fn play_chip(&mut self, seat: Seat, chip: Seat, pile: Option<u8>) {
        let (index, pile) = (pile.unwrap_or(self.piles.count()), self.pile(pile).with(chip));
        self.hands[seat].remove(chip);
        self.piles.set(index, pile);
        match self.sequel(pile) {
            Sequel::Capture(captor) if pile.colours().len() == 1 => {
                self.capture(captor, index, chip)
            }
            Sequel::Capture(captor) => {
                self.trail.push(captor);
                self.phase = Phase::Capture(captor, index);
            }
            Sequel::PileKilled => {
                self.piles.set(index, Pile::default());
                self.give_move(seat);
            }
            Sequel::Pass(seats) => match seats.first().filter(|_| seats.len() == 1) {
                Some(only) => self.give_move(only),
                None => self.phase = Phase::Next(seat, index),
            },
        }
    }

    fn capture(&mut self, captor: Seat, index: u8, killed: Seat) {
        let hand = &mut self.hands[captor.index()];
        self.piles.get(index).chips().for_each(|chip| hand.add(chip));
        hand.remove(killed);
        self.piles.set(index, Pile::default());
        self.give_move(captor);
    }

    fn part_with_prisoner(&mut self, by: Seat, chip: Seat, to: Option<Seat>) {
        self.hands[by.index()].remove(chip);
        if let Some(to) = to {
            self.hands[to].add(chip);
        }
        match self.phase {
            Phase::Play(seat) => self.give_move(seat),
            Phase::Rescue(seat, _) if to == Some(seat) => self.give_move(seat),
            _ => {}
        }
    }

    fn give_move(&mut self, seat: Seat) {
        self.trail.push(seat);
        self.phase = if self.hand(seat).is_empty() {
            Phase::Rescue(seat, Seats::NONE)
        } else {
            Phase::Play(seat)
        };
    }

    /// The seat that needs a rescue, if nobody is left to give one.
    #[inline]
    pub(crate) fn unrescued(&self) -> Option<Seat> {
        match self.phase {
            Phase::Rescue(seat, refused) if (self.prisoner_holders() - refused).is_empty() => {
                Some(seat)
            }
            _ => None,
        }
    }

    pub(crate) fn defeat(&mut self, seat: Seat) {
        self.alive = self.alive.without(seat);
        self.trail.remove(seat);
        let next_in_order = self.alive.iter().find(|&other| other > seat).or(self.alive.first());
        match self.trail.last().or(next_in_order).filter(|_| self.alive.len() > 1) {
            Some(rebound) => self.give_move(rebound),
            None => (self.phase, self.trail) = (Phase::Over, Trail::default()),
        }
    }
}
