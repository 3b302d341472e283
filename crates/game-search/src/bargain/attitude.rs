//! Whom a bot wishes well or ill, and how much its word weighs.

use crate::settings::Temper;
use game_core::{Ledger, Seat, Seats, Standing};

/// A seat minds its betrayer's win this much more than another rival's.
const GRUDGE: f32 = 0.25;
/// A promise that names no common enemy is a looser bond than one that does.
const LOOSE_BOND: f32 = 0.4;

impl Temper {
    /// What an ally's win is worth, where the seat's own is worth 1.
    fn warmth(self) -> f32 {
        match self {
            Self::Loyal => 0.8,
            Self::Shrewd => 0.4,
            Self::Treacherous => 0.1,
        }
    }

    /// How much reward it will forgo to keep a promise. For a loyal bot that is all there is.
    pub(super) fn scruple(self) -> f32 {
        match self {
            Self::Loyal => 1.0,
            Self::Shrewd => 0.02,
            Self::Treacherous => 0.0,
        }
    }
}

/// One bot's picture of how the seats stand to each other. It takes the others to be shrewd.
pub(super) struct Attitude {
    pub(super) temper: Temper,
    /// The seats that have betrayed this one.
    pub(super) betrayers: Seats,
    /// The seats that have broken more promises than they have kept, to anyone.
    pub(super) liars: Seats,
    /// The seats that have betrayed anyone.
    pub(super) known_traitors: Seats,
    /// `regard[a][b]` is what `b`'s win is worth to `a`.
    regard: [[f32; Seat::LIMIT]; Seat::LIMIT],
}

impl Attitude {
    pub(super) fn new(ledger: &Ledger, seat: Seat, temper: Temper) -> Self {
        let broken = ledger.pledges().iter().filter(|pledge| pledge.standing == Standing::Broken);
        let broken = broken.map(|pledge| pledge.promise);
        let mut regard = [[0.0f32; Seat::LIMIT]; Seat::LIMIT];
        for promise in broken.clone() {
            regard[promise.to.index()][promise.by.index()] = -GRUDGE;
        }
        let count = |by, standing| {
            ledger
                .pledges()
                .iter()
                .filter(|it| it.promise.by == by && it.standing == standing)
                .count()
        };
        let liars: Seats = broken
            .clone()
            .map(|promise| promise.by)
            .filter(|&by| count(by, Standing::Broken) > count(by, Standing::Kept))
            .collect();
        // A liar is nobody's friend, and has none.
        for promise in ledger.open().filter(|it| !liars.contains(it.to) && !liars.contains(it.by)) {
            let warmth = if promise.by == seat { temper } else { Temper::Shrewd }.warmth();
            let bond = if promise.terms.about.is_some() { 1.0 } else { LOOSE_BOND };
            let entry = &mut regard[promise.by.index()][promise.to.index()];
            *entry = entry.max(warmth * bond);
        }
        let betrayers =
            broken.clone().filter(|promise| promise.to == seat).map(|promise| promise.by).collect();
        Self {
            temper,
            betrayers,
            liars,
            known_traitors: broken.map(|promise| promise.by).collect(),
            regard,
        }
    }

    /// Whether `seat` is bound to `other` by an open promise.
    pub(super) fn is_friend(&self, seat: Seat, other: Seat) -> bool {
        self.regard[seat.index()][other.index()] > 0.0
    }

    /// Turns scores into rewards, which stay between 0 and 1.
    pub(super) fn payoff(&self, scores: &mut [f32]) {
        let mut own = [0.0; Seat::LIMIT];
        own[..scores.len()].copy_from_slice(scores);
        for (score, regard) in scores.iter_mut().zip(&self.regard) {
            let shared: f32 = regard.iter().zip(own).map(|(regard, score)| regard * score).sum();
            let floor = if regard.iter().any(|&regard| regard < 0.0) { GRUDGE } else { 0.0 };
            *score = (*score + shared + floor) / (1.0 + floor);
        }
    }
}
