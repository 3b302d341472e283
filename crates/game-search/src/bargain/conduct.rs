//! Moving with promises in mind: keeping them, breaking them, and acting out of turn.

use super::promises::{Effect, Promises};
use super::voice::Occasion;
use super::{Bargainer, Intent};
use crate::bot::Searcher;
use crate::mcts::Appraisal;
use game_core::{Rng, Seat};
use game_registry::{Listing, MoveId, Slot};

/// A seat that is not awaited thinks of acting at one move in so many: often if it has a friend to help.
const WAKES_WITH_FRIEND: usize = 5;
const WAKES_ALONE: usize = 20;
/// It then spends this share of its budget, and acts only for this much more reward.
const OUT_OF_TURN_SHARE: f64 = 0.5;
const OUT_OF_TURN_GAIN: f32 = 0.02;

impl Bargainer<'_> {
    /// A move, with a word on it if it betrays someone. Nothing if the seat need not and will not act.
    pub(super) fn act(&self, rng: &mut Rng) -> Vec<Intent> {
        let Some(searcher) = &mut self.bot.searcher(self.game, self.seat, self.stop) else {
            return Vec::new();
        };
        let own = Promises::of(self.seat, self.ledger.open());
        let mut keeping = own.keeping_moves(&mut *searcher.workspace);

        let chosen = if self.is_awaited() {
            let (moves, workspace) = (searcher.shortlist(rng), &mut *searcher.workspace);
            keeping.retain(|&mv| !moves.iter().any(|&listed| workspace.is_same(listed, mv)));
            let (breaking, mut faithful): (Vec<_>, Vec<_>) =
                moves.into_iter().partition(|&mv| own.is_broken_by(workspace, mv));
            faithful.append(&mut keeping);
            self.weigh(searcher, &options(faithful), &options(breaking), rng)
        } else if !keeping.is_empty() {
            self.weigh(searcher, &options(keeping), &[None], rng)
        } else {
            self.interject(searcher, &own, rng)
        };
        let Some(mv) = chosen else { return Vec::new() };
        let remark = match own.effect(&mut *searcher.workspace, mv) {
            Effect::Breaks(victim) => self.remark(Occasion::Betraying, victim, rng),
            Effect::Keeps(friend) => self.remark(Occasion::Keeping, friend, rng),
            Effect::Neutral => None,
        };
        remark.into_iter().chain([Intent::Move(searcher.workspace.any_move(mv))]).collect()
    }

    /// The best faithful option, unless the best of the others gains more than the bot's scruple.
    fn weigh(
        &self,
        searcher: &mut Searcher<'_>,
        faithful: &[Option<MoveId>],
        others: &[Option<MoveId>],
        rng: &mut Rng,
    ) -> Option<MoveId> {
        let scruple = self.attitude.temper.scruple();
        let only = if faithful.is_empty() {
            Some(others)
        } else {
            (others.is_empty() || scruple >= 1.0).then_some(faithful)
        };
        match only {
            Some(&[forced]) => forced,
            Some(moves) => self.best(searcher, moves, 1.0, rng)?.mv,
            None => {
                let kept = self.best(searcher, faithful, 0.5, rng)?;
                let broken = self.best(searcher, others, 0.5, rng)?;
                if broken.reward - kept.reward > scruple { broken.mv } else { kept.mv }
            }
        }
    }

    /// Now and then, a faithful move out of turn that is clearly better than none.
    fn interject(
        &self,
        searcher: &mut Searcher<'_>,
        own: &Promises,
        rng: &mut Rng,
    ) -> Option<MoveId> {
        let has_friend = (0..self.game.seats().len())
            .any(|other| self.attitude.is_friend(self.seat, Seat::new(other)));
        if !self.game.active_seats().contains(self.seat)
            || rng.below(if has_friend { WAKES_WITH_FRIEND } else { WAKES_ALONE }) > 0
        {
            return None;
        }
        let mut moves =
            searcher.workspace.list(Slot::ROOT, Listing::Candidates(self.seat)).to_vec();
        moves.retain(|&mv| !own.is_broken_by(&mut *searcher.workspace, mv));
        let acting = self.best(searcher, &options(moves), OUT_OF_TURN_SHARE / 2.0, rng)?;
        let waiting = self.best(searcher, &[None], OUT_OF_TURN_SHARE / 2.0, rng)?;
        acting.mv.filter(|_| acting.reward > waiting.reward + OUT_OF_TURN_GAIN)
    }

    fn best(
        &self,
        searcher: &mut Searcher<'_>,
        moves: &[Option<MoveId>],
        share: f64,
        rng: &mut Rng,
    ) -> Option<Appraisal> {
        let payoff = |scores: &mut [f32]| self.attitude.payoff(scores);
        Appraisal::best(&searcher.appraise(moves, &payoff, share, rng), self.seat.into())
    }
}

fn options(moves: Vec<MoveId>) -> Vec<Option<MoveId>> {
    moves.into_iter().map(Some).collect()
}
