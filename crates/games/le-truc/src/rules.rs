use crate::tricks::{Cards, deck, side};
use game_core::cards::PlayingCard;
use game_core::{Field, Game, Info, PositionError, Seat, Seats, choices, options, quote};

/// The score that wins a game.
pub(crate) const GAME: u8 = 12;

choices! {
    /// How many play.
    pub enum Players {
        /// South against north.
        Two = "2",
        /// South and north against west and east.
        Four = "4",
    }
}

choices! {
    /// What a raise makes the hand worth, once it is worth 4.
    pub enum Raises {
        /// 8, and then 16.
        Double = "double",
        /// 6, 8, 10, and then 12.
        AddTwo = "add-two",
    }
}

options! {
    /// The options of Le Truc.
    pub struct LeTrucOptions {
        /// How many play.
        "players" => players: Players = Players::Two;
        /// What a raise makes the hand worth, once it is worth 4.
        "raises" => raises: Raises = Raises::Double;
    }
}

/// A move of Le Truc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance deals a card to the next seat.
    Deal(PlayingCard),
    /// The eldest is content with its hand.
    Keep,
    /// The eldest asks for a new deal.
    Redeal,
    /// Agrees to a new deal, or to an offer.
    Accept,
    /// The dealer turns a new deal down.
    Refuse,
    /// Plays a card to the trick.
    Play(PlayingCard),
    /// Offers to make the hand worth more.
    Raise,
    /// Offers to stake the game on this hand.
    Remainder,
    /// Gives the hand up, at its worth before the offer.
    Fold,
}

/// The moves that are written as a word.
pub(crate) const WORDS: [(&str, Move); 7] = [
    ("keep", Move::Keep),
    ("redeal", Move::Redeal),
    ("accept", Move::Accept),
    ("refuse", Move::Refuse),
    ("raise", Move::Raise),
    ("remainder", Move::Remainder),
    ("fold", Move::Fold),
];

/// How far a hand has got. Three are named for what waits for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Phase {
    Dealing,
    Dealt,
    Redeal,
    Playing,
    Raise,
    Remainder,
    Accepted,
}

impl Phase {
    pub(crate) const ALL: [(&str, Self); 7] = [
        ("dealing", Self::Dealing),
        ("dealt", Self::Dealt),
        ("redeal", Self::Redeal),
        ("playing", Self::Playing),
        ("raise", Self::Raise),
        ("remainder", Self::Remainder),
        ("accepted", Self::Accepted),
    ];
}

impl Field for Phase {
    fn write(&self, _: &Info) -> String {
        Self::ALL[*self as usize].0.into()
    }

    fn read(text: &str, _: &Info) -> Result<Self, PositionError> {
        let found = Self::ALL.into_iter().find(|phase| phase.0 == text).map(|phase| phase.1);
        found.ok_or_else(|| PositionError::new(format!("{} is no stage of a hand", quote(text))))
    }
}

/// A position of Le Truc.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LeTruc {
    pub(crate) hands: [Cards; 4],
    /// What each seat gave up for a new deal, and still remembers.
    pub(crate) aside: [Cards; 4],
    /// This hand's cards, in the order of play.
    pub(crate) played: Vec<PlayingCard>,
    /// The trick that ended the last hand. It stays in sight until a card is led.
    pub(crate) last_trick: Vec<PlayingCard>,
    pub(crate) dealer: Seat,
    pub(crate) phase: Phase,
    pub(crate) worth: u8,
    pub(crate) scores: [u8; 2],
    pub(crate) games: [u8; 2],
    pub(crate) options: LeTrucOptions,
}

impl LeTruc {
    pub(crate) fn everyone(&self) -> impl Iterator<Item = Seat> + use<> {
        Seats::first_n(self.seat_count()).iter()
    }

    pub(crate) fn stock(&self) -> Cards {
        self.hands
            .iter()
            .chain(&self.aside)
            .fold(deck() - self.played.iter().copied().collect(), |rest, &pile| rest - pile)
    }

    pub(crate) fn held(&self) -> usize {
        self.hands.iter().map(|hand| hand.len()).sum()
    }

    pub(crate) fn receiver(&self) -> Seat {
        self.after_dealer(self.held())
    }

    pub(crate) fn is_redealt(&self) -> bool {
        !self.aside[0].is_empty()
    }

    /// The seat that the game waits for, once the cards are dealt.
    pub(crate) fn speaker(&self) -> Seat {
        match self.phase {
            Phase::Dealing | Phase::Dealt => self.after_dealer(0),
            Phase::Playing | Phase::Accepted => self.player(),
            Phase::Raise | Phase::Remainder if side(self.player()) == side(self.dealer) => {
                self.after_dealer(0)
            }
            Phase::Redeal | Phase::Raise | Phase::Remainder => self.dealer,
        }
    }

    /// Whether the side whose card comes next would win the game with this hand.
    pub(crate) fn is_worth_the_game(&self) -> bool {
        self.scores[side(self.player())] + self.worth >= GAME
    }

    pub(crate) fn may_offer(&self) -> bool {
        self.phase == Phase::Playing && !self.is_worth_the_game()
    }

    pub(crate) fn raised_worth(&self) -> u8 {
        if self.options.raises == Raises::Double || self.worth == 1 {
            2 * self.worth
        } else {
            self.worth + 2
        }
    }

    /// What the hand is worth if the offer that was made is accepted.
    pub(crate) fn offered_worth(&self) -> u8 {
        if self.phase == Phase::Remainder { GAME } else { self.raised_worth() }
    }

    pub(crate) fn make(&mut self, mv: Move) {
        self.phase = match mv {
            Move::Deal(card) => {
                let receiver = self.receiver();
                self.hands[receiver].insert(card);
                match self.held() == 3 * self.seat_count() {
                    true if self.is_redealt() => Phase::Playing,
                    true => Phase::Dealt,
                    false => Phase::Dealing,
                }
            }
            Move::Keep | Move::Refuse => Phase::Playing,
            Move::Redeal => Phase::Redeal,
            Move::Accept if self.phase == Phase::Redeal => {
                std::mem::swap(&mut self.hands, &mut self.aside);
                Phase::Dealing
            }
            Move::Accept => {
                self.worth = self.offered_worth();
                Phase::Accepted
            }
            Move::Raise => Phase::Raise,
            Move::Remainder => Phase::Remainder,
            Move::Fold => return self.end_hand(Some(side(self.player()))),
            Move::Play(card) => {
                self.last_trick.clear();
                if self.lay(card) {
                    self.last_trick = self.played[self.played.len() - self.seat_count()..].to_vec();
                    return self.end_hand(self.winner_of_hand());
                }
                Phase::Playing
            }
        };
    }

    fn end_hand(&mut self, winner: Option<usize>) {
        if let Some(side) = winner {
            self.scores[side] += self.worth;
            if self.scores[side] >= GAME {
                self.games[side] += 1;
                self.scores = [0; 2];
            }
        }
        (self.hands, self.aside) = ([Cards::EMPTY; 4], [Cards::EMPTY; 4]);
        self.played.clear();
        (self.dealer, self.phase, self.worth) = (self.after_dealer(0), Phase::Dealing, 1);
    }
}
