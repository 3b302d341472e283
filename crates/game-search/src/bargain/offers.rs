//! Making offers, and answering them.

use super::voice::Occasion;
use super::{Bargainer, Intent};
use crate::settings::Temper;
use game_core::{Answer, Offer, Proposal, Rng, Seat};

/// The moves that pass between one bot's offers, and between any two offers at the table.
const OWN_PAUSE: usize = 24;
const TABLE_PAUSE: usize = 5;
/// Each refusal by a seat keeps the bot from asking it again for this many moves more.
const SULK: usize = 30;
/// An awaited bot thinks of an offer at one move in so many, and forecasts this many offers.
const THINKS_OF_OFFER: usize = 2;
const OFFERS_FORECAST: usize = 10;
/// Forecasts show only what the promises themselves do. Allies also stop working against each other.
const ALLY_BONUS: f32 = 0.02;
/// The gain in its chance of winning for which a bot troubles to make an offer.
const WORTH_ASKING: f32 = 0.015;
const WORTH_BEGGING: f32 = 0.07;
/// The other side may judge differently, so an offer that seems to cost it this little is still made.
const MAY_COST: f32 = 0.005;
/// What a deal must gain in addition, if it is with a seat that has betrayed someone else.
const DISTRUST: f32 = 0.04;

impl Bargainer<'_> {
    /// A refusal comes with its reason, and with better terms if the bot can think of any.
    pub(super) fn answer(&self, offer: Offer, rng: &mut Rng) -> Vec<Intent> {
        let (seed, other) = (rng.next_u64(), offer.from);
        let Some(reason) = self.objection(offer, seed) else {
            let remark = self.remark(Occasion::Accepting, other, rng);
            return remark.into_iter().chain([Intent::Accept(offer)]).collect();
        };
        let mut intents = Vec::from_iter(self.remark(reason, other, rng));
        intents.push(Intent::Decline(offer));
        // It does not counter a counter-offer, or two bots would haggle for ever.
        if reason != Occasion::Remembering && self.own_pause() > 0 {
            let mut offers = self.game.possible_offers(self.ledger, self.seat);
            offers.retain(|&own| own.to == other && !self.conflicts(own));
            intents.extend(self.best_offer(&offers, WORTH_ASKING, seed).map(Intent::Offer));
        }
        intents
    }

    fn objection(&self, offer: Offer, seed: u64) -> Option<Occasion> {
        if self.attitude.betrayers.contains(offer.from) && !self.is_desperate(seed) {
            return Some(Occasion::Remembering);
        }
        if self.attitude.liars.contains(offer.from) && !self.is_desperate(seed) {
            return Some(Occasion::Distrusting);
        }
        if self.attitude.temper != Temper::Treacherous && self.conflicts(offer) {
            return Some(Occasion::Committed);
        }
        let (mine, theirs) = self.gains(&[offer], seed)[0];
        match mine {
            0.0.. => None,
            _ if mine + self.distrust(offer.from) >= 0.0 => Some(Occasion::Distrusting),
            _ if theirs > 0.0 => Some(Occasion::Shortchanged),
            _ => Some(Occasion::BothLosing),
        }
    }

    /// An offer that helps this seat and could be accepted. Bots make one on their own move, or when
    /// they are about to lose.
    pub(super) fn propose(&self, rng: &mut Rng) -> Option<Vec<Intent>> {
        let own_pause = self.own_pause();
        let table_pause = self.pause_since(self.ledger.proposals().last());
        if own_pause < TABLE_PAUSE || self.ledger.pending().any(|offer| offer.from == self.seat) {
            return None;
        }
        let seed = rng.next_u64();
        let is_due = self.is_awaited()
            && own_pause >= OWN_PAUSE
            && table_pause >= TABLE_PAUSE
            && rng.below(THINKS_OF_OFFER) == 0;
        let has_no_move = !self.is_awaited() && !self.game.active_seats().contains(self.seat);
        if !is_due && !has_no_move {
            return None;
        }
        let mut offers = self.game.possible_offers(self.ledger, self.seat);
        offers.retain(|&offer| !self.conflicts(offer) && !self.was_snubbed_by(offer.to));
        let (needed, occasion) = if is_due {
            offers.retain(|offer| {
                !(self.attitude.betrayers | self.attitude.liars).contains(offer.to)
            });
            (WORTH_ASKING, Occasion::Offering)
        } else if !offers.is_empty() && self.is_desperate(seed) {
            // Only help will do, not an alliance.
            offers.retain(|offer| offer.terms.about.is_none());
            (WORTH_BEGGING, Occasion::Begging)
        } else {
            return None;
        };
        rng.shuffle(&mut offers);
        offers.truncate(OFFERS_FORECAST);
        let offer = self.best_offer(&offers, needed, seed)?;
        let remark = self.remark(occasion, offer.to, rng);
        Some(remark.into_iter().chain([Intent::Offer(offer)]).collect())
    }

    /// Of the offers that gain this seat what is `needed` and cost the other little, the one that
    /// gains the two of them most.
    fn best_offer(&self, offers: &[Offer], needed: f32, seed: u64) -> Option<Offer> {
        let valued = offers.iter().zip(self.gains(offers, seed));
        let acceptable =
            valued.filter(|&(_, (mine, theirs))| mine >= needed && theirs >= -MAY_COST);
        let best = acceptable
            .max_by(|(_, one), (_, other)| (one.0 + one.1).total_cmp(&(other.0 + other.1)));
        best.map(|(&offer, _)| offer)
    }

    /// The moves since this seat's last offer.
    fn own_pause(&self) -> usize {
        self.pause_since(self.ledger.proposals().iter().rfind(|it| it.offer.from == self.seat))
    }

    fn pause_since(&self, proposal: Option<&Proposal>) -> usize {
        proposal.map_or(usize::MAX, |proposal| self.ledger.ply() - proposal.ply)
    }

    fn distrust(&self, other: Seat) -> f32 {
        if self.attitude.known_traitors.contains(other) { DISTRUST } else { 0.0 }
    }

    fn other_party(&self, offer: Offer) -> Seat {
        if offer.from == self.seat { offer.to } else { offer.from }
    }

    /// What each offer adds to this seat's chances, and to the other party's.
    fn gains(&self, offers: &[Offer], seed: u64) -> Vec<(f32, f32)> {
        let Some(without) = offers.first().map(|_| self.forecast(&[], seed)) else {
            return Vec::new();
        };
        let gain = |&offer: &Offer| {
            let other = self.other_party(offer);
            let mut promises = self.game.erased().promises(offer);
            // What it does not mean to keep costs it nothing.
            if self.attitude.temper == Temper::Treacherous {
                promises.retain(|promise| promise.by != self.seat);
            }
            let with = self.forecast(&promises, seed);
            let bonus = if offer.terms.about.is_some() { ALLY_BONUS } else { 0.0 };
            (
                with.of(self.seat) - without.of(self.seat) + bonus - self.distrust(other),
                with.of(other) - without.of(other) + bonus,
            )
        };
        offers.iter().map(gain).collect()
    }

    /// Whether the deal is aimed at a friend, or made with a sworn enemy. No bot offers such a
    /// deal in front of everyone, but a treacherous one will take it.
    fn conflicts(&self, offer: Offer) -> bool {
        let other = self.other_party(offer);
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
