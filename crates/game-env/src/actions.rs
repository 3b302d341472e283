//! The numbers of the actions: first the picks, and then, where the game has a use for them,
//! `wait`, `accept`, `decline` and each offer to each seat.

use game_core::{Offer, Seat, Vocabulary};
use game_registry::{AnyGame, UnlistedWord};

/// What a legal action does, if it is not a pick.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Wait,
    Accept(Offer),
    Decline(Offer),
    Offer(Offer),
}

pub(crate) struct ActionSpace {
    pub(crate) names: Vec<String>,
    vocabulary: Vocabulary,
    start: AnyGame,
}

impl ActionSpace {
    pub(crate) fn new(start: &AnyGame, vocabulary: Vocabulary) -> Self {
        let mut names = vocabulary.picks().to_vec();
        // Any game may let a seat move out of turn. The `>`, as in a record, is in no move's text.
        names.push(">wait".to_owned());
        if start.has_deals() {
            names.extend([">accept", ">decline"].map(str::to_owned));
            for to in start.seats() {
                let texts = vocabulary.terms().iter().map(|terms| terms.text(start.info()));
                names.extend(texts.map(|terms| format!(">offer {} {terms}", to.name)));
            }
        }
        Self { names, vocabulary, start: start.clone() }
    }

    pub(crate) fn start(&self) -> &AnyGame {
        &self.start
    }

    pub(crate) fn pick_count(&self) -> usize {
        self.vocabulary.picks().len()
    }

    pub(crate) fn wait(&self) -> (usize, Action) {
        (self.pick_count(), Action::Wait)
    }

    pub(crate) fn answers(&self, offer: Offer) -> [(usize, Action); 2] {
        let first = self.pick_count() + 1;
        [(first, Action::Accept(offer)), (first + 1, Action::Decline(offer))]
    }

    pub(crate) fn offer(&self, offer: Offer) -> Result<(usize, Action), UnlistedWord> {
        let unlisted = || UnlistedWord(offer.terms.text(self.start.info()));
        let index = self.offer_index(offer).ok_or_else(unlisted)?;
        Ok((self.pick_count() + 3 + index, Action::Offer(offer)))
    }

    /// How many offers one seat has numbers for.
    pub(crate) fn offer_count(&self) -> usize {
        self.start.seats().len() * self.vocabulary.terms().len()
    }

    /// The offer's place among those.
    pub(crate) fn offer_index(&self, offer: Offer) -> Option<usize> {
        let all = self.vocabulary.terms();
        let terms = all.iter().position(|&terms| terms == offer.terms)?;
        Some(Seat::index(offer.to) * all.len() + terms)
    }
}
