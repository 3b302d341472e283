//! Making offers, and answering them.

use super::voice::Occasion;
use super::{Bargainer, Intent};
use crate::settings::Temper;
use game_core::{Answer, Game, Offer, Proposal, Rng, Seat};

/// The moves that pass between one bot's offers, and between any two offers at the table.
const OWN_PAUSE: usize = 24;
const TABLE_PAUSE: usize = 5;
/// Each refusal by a seat keeps the bot from asking it again for this many moves more.
const SULK: usize = 30;
/// An awaited bot thinks of an offer at one move in so many, and forecasts this many offers.
const THINKS_OF_OFFER: usize = 2;
const OFFERS_FORECAST: usize = 4;
/// Forecasts show only what the promises themselves do. Allies also stop working against each other.
const ALLY_BONUS: f32 = 0.06;
/// The gain in its chance of winning for which a bot troubles to make an offer.
const WORTH_ASKING: f32 = 0.03;
const WORTH_BEGGING: f32 = 0.07;
/// What a deal must gain in addition, if it is with a seat that has betrayed someone else.
const DISTRUST: f32 = 0.04;

impl<G: Game> Bargainer<'_, G> {
    pub(super) fn answer(&self, offer: Offer, rng: &mut Rng) -> Vec<Intent<G::Move>> {
        let seed = rng.next_u64();
        let (intent, occasion) =
            if self.attitude.betrayers.contains(offer.from) && !self.is_desperate(seed) {
                (Intent::Decline(offer), Occasion::Remembering)
            } else if (self.attitude.temper == Temper::Treacherous || !self.conflicts(offer))
                && self.gains(&[offer], seed)[0].0 >= 0.0
            {
                (Intent::Accept(offer), Occasion::Accepting)
            } else {
                (Intent::Decline(offer), Occasion::Declining)
            };
        self.remark(occasion, offer.from, rng).into_iter().chain([intent]).collect()
    }

    /// An offer that helps this seat and could be accepted. Bots make one on their own move, or when
    /// they are about to lose.
    pub(super) fn propose(&self, rng: &mut Rng) -> Option<Vec<Intent<G::Move>>> {
        let since = |proposal: &Proposal| self.ledger.ply() - proposal.ply;
        let own = self.ledger.proposals().iter().rfind(|proposal| proposal.offer.from == self.seat);
        let own_pause = own.map_or(usize::MAX, since);
        let table_pause = self.ledger.proposals().last().map_or(usize::MAX, since);
        if own_pause < TABLE_PAUSE || self.ledger.pending().any(|offer| offer.from == self.seat) {
            return None;
        }
        let mut offers = self.ledger.possible_offers(self.game, self.seat);
        offers.retain(|&offer| !self.conflicts(offer) && !self.was_snubbed_by(offer.to));
        let seed = rng.next_u64();
        let is_due = self.is_awaited()
            && own_pause >= OWN_PAUSE
            && table_pause >= TABLE_PAUSE
            && rng.below(THINKS_OF_OFFER) == 0;
        let has_no_move = || !self.is_awaited() && !self.game.out_of_turn().contains(self.seat);
        let is_begging = !offers.is_empty() && !is_due && has_no_move() && self.is_desperate(seed);
        if is_begging {
            // Only help will do, not an alliance.
            offers.retain(|offer| offer.terms.about.is_none());
        } else {
            offers.retain(|offer| is_due && !self.attitude.betrayers.contains(offer.to));
            rng.shuffle(&mut offers);
            // An alliance is what a bot wants most, until it has one.
            let is_allied = self
                .ledger
                .open()
                .any(|promise| promise.by == self.seat && promise.terms.about.is_some());
            offers.sort_by_key(|offer| offer.terms.about.is_some() == is_allied);
            offers.truncate(OFFERS_FORECAST);
        }

        let needed = if is_begging { WORTH_BEGGING } else { WORTH_ASKING };
        let valued = offers.iter().zip(self.gains(&offers, seed));
        let acceptable =
            valued.filter(|&(_, (mine, theirs))| mine >= needed && theirs >= -WORTH_ASKING);
        let (&offer, _) = acceptable
            .max_by(|(_, one), (_, other)| (one.0 + one.1).total_cmp(&(other.0 + other.1)))?;
        let occasion = if is_begging { Occasion::Begging } else { Occasion::Offering };
        Some(
            self.remark(occasion, offer.to, rng)
                .into_iter()
                .chain([Intent::Offer(offer)])
                .collect(),
        )
    }

    /// What each offer adds to this seat's chances, and to the other party's.
    fn gains(&self, offers: &[Offer], seed: u64) -> Vec<(f32, f32)> {
        let Some(without) = offers.first().map(|_| self.forecast(&[], seed)) else {
            return Vec::new();
        };
        let gain = |&offer: &Offer| {
            let other = if offer.from == self.seat { offer.to } else { offer.from };
            let mut promises = self.deals.promises(offer);
            // What it does not mean to keep costs it nothing.
            if self.attitude.temper == Temper::Treacherous {
                promises.retain(|promise| promise.by != self.seat);
            }
            let with = self.forecast(&promises, seed);
            let bonus = if offer.terms.about.is_some() { ALLY_BONUS } else { 0.0 };
            let distrust =
                if self.attitude.known_traitors.contains(other) { DISTRUST } else { 0.0 };
            (
                with.of(self.seat) - without.of(self.seat) + bonus - distrust,
                with.of(other) - without.of(other) + bonus,
            )
        };
        offers.iter().map(gain).collect()
    }

    /// Whether the deal is aimed at a friend, or made with a sworn enemy. No bot offers such a
    /// deal in front of everyone, but a treacherous one will take it.
    fn conflicts(&self, offer: Offer) -> bool {
        let other = if offer.from == self.seat { offer.to } else { offer.from };
        let against_friend =
            offer.terms.about.is_some_and(|target| self.attitude.is_friend(self.seat, target));
        let opposes = |one: Seat, target: Seat| {
            self.ledger
                .open()
                .any(|promise| promise.by == one && promise.terms.about == Some(target))
        };
        against_friend || opposes(self.seat, other) || opposes(other, self.seat)
    }

    /// An offer that was left to lapse counts as turned down.
    fn was_snubbed_by(&self, other: Seat) -> bool {
        let to_other = self
            .ledger
            .proposals()
            .iter()
            .rev()
            .filter(|proposal| (proposal.offer.from, proposal.offer.to) == (self.seat, other));
        let snubs: Vec<usize> = to_other
            .take_while(|proposal| proposal.answer != Answer::Accepted)
            .map(|proposal| proposal.ply)
            .collect();
        snubs.first().is_some_and(|latest| self.ledger.ply() - latest < SULK * snubs.len())
    }
}
