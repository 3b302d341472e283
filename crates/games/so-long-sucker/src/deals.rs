//! What players can promise each other, and what keeps or breaks it.

use crate::SoLongSuckerOptions;
use crate::rules::{Move, Phase, SoLongSucker, Step};
use crate::view::name;
use game_core::{Actor, Deals, Game, Offer, Promise, Seat, Seats, Standing, Terms};

// Offers. Records hold these words.
const CHIP_FOR_RESCUE: &str = "chip-for-rescue";
const RESCUE_FOR_CHIP: &str = "rescue-for-chip";
const RESCUE_PACT: &str = "rescue-pact";
const CHIP_FOR_PASS: &str = "chip-for-pass";
const PASS_FOR_CHIP: &str = "pass-for-chip";
const PASS_PACT: &str = "pass-pact";
// Offers in which both sides make the promise of the same name.
const TRUCE: &str = "truce";
const ALLIANCE: &str = "alliance";
// Promises.
const CHIP: &str = "chip";
const RESCUE: &str = "rescue";
const PASS: &str = "pass";

pub(crate) fn all_terms(options: SoLongSuckerOptions) -> impl Iterator<Item = Terms> {
    let plain = [
        TRUCE,
        RESCUE_PACT,
        CHIP_FOR_RESCUE,
        RESCUE_FOR_CHIP,
        PASS_PACT,
        CHIP_FOR_PASS,
        PASS_FOR_CHIP,
    ];
    let targets = Seats::first_n(options.players.into()).iter();
    targets.map(|target| Terms::new(ALLIANCE).about(target)).chain(plain.map(Terms::new))
}

pub(crate) struct Bargains;

impl Deals<SoLongSucker> for Bargains {
    fn terms(&self, game: &SoLongSucker, from: Seat, to: Seat) -> Vec<Terms> {
        // The last two have nothing to gain from each other.
        if game.alive.len() < 3 || !game.alive.contains(from) || !game.alive.contains(to) {
            return Vec::new();
        }
        let others = game.alive.without(from).without(to);
        let mut terms: Vec<Terms> =
            others.iter().map(|target| Terms::new(ALLIANCE).about(target)).collect();
        terms.extend([TRUCE, RESCUE_PACT].map(Terms::new));
        terms.extend(game.prisoner_holders().contains(to).then_some(Terms::new(CHIP_FOR_RESCUE)));
        terms.extend(game.prisoner_holders().contains(from).then_some(Terms::new(RESCUE_FOR_CHIP)));
        terms.push(Terms::new(PASS_PACT));
        terms.extend(game.prisoner_holders().contains(to).then_some(Terms::new(CHIP_FOR_PASS)));
        terms.extend(game.prisoner_holders().contains(from).then_some(Terms::new(PASS_FOR_CHIP)));
        terms
    }

    fn promises(&self, offer: Offer) -> Vec<Promise> {
        let (mine, yours) = match offer.terms.kind {
            CHIP_FOR_RESCUE => (Terms::new(RESCUE), Terms::new(CHIP)),
            RESCUE_FOR_CHIP => (Terms::new(CHIP), Terms::new(RESCUE)),
            RESCUE_PACT => (Terms::new(RESCUE), Terms::new(RESCUE)),
            CHIP_FOR_PASS => (Terms::new(PASS), Terms::new(CHIP)),
            PASS_FOR_CHIP => (Terms::new(CHIP), Terms::new(PASS)),
            PASS_PACT => (Terms::new(PASS), Terms::new(PASS)),
            _ => (offer.terms, offer.terms),
        };
        vec![Promise::new(offer.from, offer.to, mine), Promise::new(offer.to, offer.from, yours)]
    }

    fn offer_words(&self, offer: Offer) -> String {
        match (offer.terms.kind, offer.terms.about.map(name)) {
            (_, Some(target)) => {
                return format!("Let us both play against {target} until {target} is out.");
            }
            (CHIP_FOR_RESCUE, _) => "Give me a chip now, and I will rescue you when you need it.",
            (RESCUE_FOR_CHIP, _) => "I will give you a chip now, if you rescue me when I need it.",
            (RESCUE_PACT, _) => "I will rescue you when you need it, if you do the same for me.",
            (CHIP_FOR_PASS, _) => "Give me a chip now, and I will pass the move to you next time.",
            (PASS_FOR_CHIP, _) => {
                "I will give you a chip now, if you pass the move to me next time."
            }
            (PASS_PACT, _) => "Pass the move to me next time, and I will do the same for you.",
            _ => "I will not give you the move while you have no chips, if you promise the same.",
        }
        .to_owned()
    }

    fn promise_words(&self, promise: Promise) -> String {
        let to = name(promise.to);
        match (promise.terms.kind, promise.terms.about.map(name)) {
            (_, Some(target)) => format!("to side with {to} against {target}"),
            (CHIP, _) => format!("to give {to} a chip now"),
            (RESCUE, _) => format!("to rescue {to}"),
            (PASS, _) => format!("to pass the move to {to} next time"),
            _ => format!("not to give {to} the move without chips"),
        }
    }

    fn judge(
        &self,
        before: &SoLongSucker,
        mv: Move,
        after: &SoLongSucker,
        promise: Promise,
    ) -> Standing {
        let Promise { by, to, terms, .. } = promise;
        let deed =
            (before.actor(mv) == Actor::Seat(by)).then_some(Deed { before, step: mv.0, after, by });
        let did = |test: &dyn Fn(&Deed) -> bool| deed.as_ref().is_some_and(test);
        let both_alive = after.alive.contains(by) && after.alive.contains(to);
        let (kept, broken) = match (terms.kind, terms.about) {
            (_, Some(target)) => (
                both_alive && !after.alive.contains(target),
                did(&|deed| deed.helps(target) || deed.strands(to) || deed.abandons(to)),
            ),
            (CHIP, _) => (did(&|deed| deed.gives_to(to)), did(&|deed| deed.withholds_chip())),
            (RESCUE, _) => (
                did(&|deed| before.hand(to).is_empty() && deed.gives_to(to)),
                did(&|deed| deed.abandons(to)),
            ),
            (PASS, _) => (did(&|deed| deed.sends_move_to(to)), did(&|deed| deed.passes_over(to))),
            _ => (both_alive && after.alive.len() == 2, did(&|deed| deed.strands(to))),
        };
        let no_chip_to_give = terms.kind == CHIP && after.prisoners(by).is_empty();
        match (kept, broken) {
            (true, _) => Standing::Kept,
            (_, true) => Standing::Broken,
            _ if !both_alive || after.alive.len() < 3 || no_chip_to_give => Standing::Released,
            _ => Standing::Open,
        }
    }
}

fn needs_rescue(game: &SoLongSucker, seat: Seat) -> bool {
    matches!(game.phase, Phase::Rescue(needy, _) if needy == seat)
}

/// A move by a seat that has given a promise.
struct Deed<'g> {
    before: &'g SoLongSucker,
    step: Step,
    after: &'g SoLongSucker,
    by: Seat,
}

impl Deed<'_> {
    fn gives_to(&self, seat: Seat) -> bool {
        matches!(self.step, Step::Give { to, .. } if to == seat)
    }

    /// Gives the seat a chip, or completes a pair of its colour.
    fn helps(&self, seat: Seat) -> bool {
        let pairs = |chip, pile| chip == seat && self.before.pile(pile).top() == Some(seat);
        self.gives_to(seat) || matches!(self.step, Step::Play { chip, pile } if pairs(chip, pile))
    }

    /// Does something else while it has a prisoner to give. It may owe several chips, so a gift
    /// that leaves it another is no refusal.
    fn withholds_chip(&self) -> bool {
        let gives_first =
            matches!(self.step, Step::Give { .. }) && !self.after.prisoners(self.by).is_empty();
        !gives_first && !self.before.prisoners(self.by).is_empty()
    }

    /// Names the seat, leaves it as the only one to name, or gives it a capture. A rebound is not
    /// sent.
    fn sends_move_to(&self, seat: Seat) -> bool {
        let mut sent = self.before.clone();
        sent.begin_step(self.step);
        matches!(self.step, Step::Play { .. } | Step::PassTo(_)) && sent.mover() == Some(seat)
    }

    /// Sends the move to the seat while it has no chips. A capture brings it some.
    fn strands(&self, seat: Seat) -> bool {
        self.before.hand(seat).is_empty()
            && self.sends_move_to(seat)
            && self.after.hand(seat).is_empty()
            && !matches!(self.after.phase, Phase::Capture(..))
    }

    /// Passes the move to another, where it could have gone to the seat.
    fn passes_over(&self, seat: Seat) -> bool {
        let (Phase::Next(_, pile), Step::PassTo(chosen)) = (self.before.phase, self.step) else {
            return false;
        };
        chosen != seat && self.before.next_seats(self.before.piles.get(pile)).contains(seat)
    }

    /// Refuses the seat a rescue, or parts with the last prisoner that could have made one.
    fn abandons(&self, seat: Seat) -> bool {
        needs_rescue(self.before, seat)
            && !self.gives_to(seat)
            && (self.step == Step::Refuse(self.by) || self.after.prisoners(self.by).is_empty())
    }
}
