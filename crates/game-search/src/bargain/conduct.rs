//! Moving with promises in mind: keeping them, breaking them, and acting out of turn.

use super::voice::Occasion;
use super::{Bargainer, Intent};
use crate::mcts::Appraisal;
use crate::tactics::after;
use game_core::{Deals, Game, GameExt, Promise, Rng, Seat, Standing};

/// A seat that is not awaited thinks of acting at one move in so many: often if it has a friend to help.
const WAKES_WITH_FRIEND: usize = 5;
const WAKES_ALONE: usize = 20;
/// It then spends this share of its budget, and acts only for this much more reward.
const OUT_OF_TURN_SHARE: f64 = 0.5;
const OUT_OF_TURN_GAIN: f32 = 0.02;

/// What a move does to its maker's promises. Breaking one outweighs keeping another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PromiseEffect {
    /// It keeps a promise to this seat.
    Keeps(Seat),
    Neutral,
    /// It breaks a promise to this seat.
    Breaks(Seat),
}

fn promise_effect<G: Game>(
    deals: &dyn Deals<G>,
    game: &G,
    mv: G::Move,
    own: &[Promise],
) -> PromiseEffect {
    let next = after(game, mv);
    let with =
        |standing| own.iter().find(|&&promise| deals.judge(game, mv, &next, promise) == standing);
    let breaks = with(Standing::Broken).map(|promise| PromiseEffect::Breaks(promise.to));
    breaks
        .or_else(|| with(Standing::Kept).map(|promise| PromiseEffect::Keeps(promise.to)))
        .unwrap_or(PromiseEffect::Neutral)
}

impl<G: Game> Bargainer<'_, G> {
    /// A move, with a word on it if it betrays someone. Nothing if the seat need not and will not act.
    pub(super) fn act(&self, rng: &mut Rng) -> Vec<Intent<G::Move>> {
        let own: Vec<Promise> =
            self.ledger.open().filter(|promise| promise.by == self.seat).collect();
        let effect = |mv| promise_effect(self.deals, self.game, mv, &own);
        let mut keeping = Vec::new();
        self.keeping_moves(self.game, self.seat, &own, &mut keeping);

        let chosen = if self.is_awaited() {
            let mut moves = self.bot.shortlisted_moves(self.game, self.seat, rng, self.stop);
            keeping.retain(|mv| !moves.contains(mv));
            let (breaking, mut faithful): (Vec<_>, Vec<_>) =
                moves.drain(..).partition(|&mv| matches!(effect(mv), PromiseEffect::Breaks(_)));
            faithful.append(&mut keeping);
            self.weigh(&options(faithful), &options(breaking), rng)
        } else if !keeping.is_empty() {
            self.weigh(&options(keeping), &[None], rng)
        } else {
            self.interject(|mv| !matches!(effect(mv), PromiseEffect::Breaks(_)), rng)
        };
        let Some(mv) = chosen else { return Vec::new() };
        let remark = match effect(mv) {
            PromiseEffect::Breaks(victim) => self.remark(Occasion::Betraying, victim, rng),
            PromiseEffect::Keeps(friend) => self.remark(Occasion::Keeping, friend, rng),
            PromiseEffect::Neutral => None,
        };
        remark.into_iter().chain([Intent::Move(mv)]).collect()
    }

    /// Leaves in `moves` those that the seat may make instead of `free_move`: none if that breaks
    /// none of its `own` promises, or else those that keep one, or else its candidates that break none.
    pub(super) fn faithful_moves(
        &self,
        game: &G,
        (seat, free_move): (Seat, G::Move),
        own: &[Promise],
        moves: &mut Vec<G::Move>,
    ) {
        let effect = |mv| promise_effect(self.deals, game, mv, own);
        if own.is_empty() || !matches!(effect(free_move), PromiseEffect::Breaks(_)) {
            return moves.clear();
        }
        self.keeping_moves(game, seat, own, moves);
        if moves.is_empty() {
            game.candidates(seat, moves);
            moves.retain(|&mv| effect(mv) == PromiseEffect::Neutral);
        }
    }

    /// Leaves in `moves` those that keep one of the seat's `own` promises. Candidates know nothing
    /// of promises, so they are looked for among all its legal moves.
    pub(super) fn keeping_moves(
        &self,
        game: &G,
        seat: Seat,
        own: &[Promise],
        moves: &mut Vec<G::Move>,
    ) {
        moves.clear();
        if !own.is_empty() && game.active_seats().contains(seat) {
            game.moves(seat.into(), moves);
            moves.retain(|&mv| {
                matches!(promise_effect(self.deals, game, mv, own), PromiseEffect::Keeps(_))
            });
        }
    }

    /// The best faithful option, unless the best of the others gains more than the bot's scruple.
    fn weigh(
        &self,
        faithful: &[Option<G::Move>],
        others: &[Option<G::Move>],
        rng: &mut Rng,
    ) -> Option<G::Move> {
        let scruple = self.attitude.temper.scruple();
        let only = if faithful.is_empty() {
            Some(others)
        } else {
            (others.is_empty() || scruple >= 1.0).then_some(faithful)
        };
        match only {
            Some(&[forced]) => forced,
            Some(moves) => self.best(moves, 1.0, rng)?.mv,
            None => {
                let (kept, broken) = (self.best(faithful, 0.5, rng)?, self.best(others, 0.5, rng)?);
                if broken.reward - kept.reward > scruple { broken.mv } else { kept.mv }
            }
        }
    }

    /// Now and then, a move out of turn that is clearly better than none.
    fn interject(&self, is_faithful: impl Fn(G::Move) -> bool, rng: &mut Rng) -> Option<G::Move> {
        let has_friend = (0..self.game.seat_count())
            .any(|other| self.attitude.is_friend(self.seat, Seat::new(other)));
        if !self.game.active_seats().contains(self.seat)
            || rng.below(if has_friend { WAKES_WITH_FRIEND } else { WAKES_ALONE }) > 0
        {
            return None;
        }
        let mut moves = Vec::new();
        self.game.candidates(self.seat, &mut moves);
        moves.retain(|&mv| is_faithful(mv));
        let acting = self.best(&options(moves), OUT_OF_TURN_SHARE / 2.0, rng)?;
        let waiting = self.best(&[None], OUT_OF_TURN_SHARE / 2.0, rng)?;
        acting.mv.filter(|_| acting.reward > waiting.reward + OUT_OF_TURN_GAIN)
    }

    fn best(
        &self,
        moves: &[Option<G::Move>],
        share: f64,
        rng: &mut Rng,
    ) -> Option<Appraisal<G::Move>> {
        let payoff = |scores: &mut [f32]| self.attitude.payoff(scores);
        Appraisal::best(
            &self.bot.appraise(self.game, self.seat, moves, &payoff, share, rng, self.stop),
            self.seat,
        )
    }
}

fn options<M>(moves: Vec<M>) -> Vec<Option<M>> {
    moves.into_iter().map(Some).collect()
}
