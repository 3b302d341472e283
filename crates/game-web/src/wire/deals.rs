use game_core::{Answer, Offer, Seat, Standing};
use game_table::Table;
use serde::Serialize;

/// Settled promises are told in the story; only so many of the latest are also listed.
const SETTLED_PROMISES_LISTED: usize = 12;

#[derive(Serialize)]
pub(super) struct Deals {
    pending: Vec<PendingOffer>,
    promises: Vec<PromiseMade>,
    possible: Vec<OfferTerms>,
}

#[derive(Serialize)]
struct OfferTerms {
    from: Seat,
    to: Seat,
    terms: String,
    words: String,
}

#[derive(Serialize)]
struct PendingOffer {
    offer: usize,
    #[serde(flatten)]
    terms: OfferTerms,
}

#[derive(Serialize)]
struct PromiseMade {
    by: Seat,
    to: Seat,
    words: String,
    standing: &'static str,
}

impl Deals {
    /// `player` is the seat that the reader can make offers for.
    pub(super) fn of(table: &Table, player: Option<Seat>) -> Self {
        let possible = player.map(|seat| table.possible_offers(seat)).unwrap_or_default();
        Self {
            pending: pending(table),
            promises: promises(table),
            possible: possible.into_iter().map(|offer| OfferTerms::of(table, offer)).collect(),
        }
    }
}

impl OfferTerms {
    fn of(table: &Table, offer: Offer) -> Self {
        Self {
            from: offer.from,
            to: offer.to,
            terms: offer.terms.text(table.game().info()),
            words: table.game().offer_words(offer),
        }
    }
}

fn pending(table: &Table) -> Vec<PendingOffer> {
    let proposals = table.ledger().proposals().iter().enumerate();
    proposals
        .filter(|(_, proposal)| proposal.answer == Answer::Pending && table.outcome().is_none())
        .map(|(offer, proposal)| PendingOffer {
            offer,
            terms: OfferTerms::of(table, proposal.offer),
        })
        .collect()
}

/// The open promises, then the settled ones, each with the newest first.
fn promises(table: &Table) -> Vec<PromiseMade> {
    let newest = || table.ledger().pledges().iter().rev();
    let open = newest().filter(|pledge| pledge.standing == Standing::Open);
    let settled = newest().filter(|pledge| pledge.standing != Standing::Open);
    open.chain(settled.take(SETTLED_PROMISES_LISTED))
        .map(|pledge| PromiseMade {
            by: pledge.promise.by,
            to: pledge.promise.to,
            words: table.game().promise_words(pledge.promise),
            standing: pledge.standing.name(),
        })
        .collect()
}
