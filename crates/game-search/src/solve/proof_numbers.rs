//! Depth-first proof-number search (df-pn, by Nagai), with Pawlewicz and Lew's 1+ε thresholds.
//!
//! It goes where the defenders have the fewest moves, so it finds long, narrow wins that a search by
//! depth never reaches. It does not find the shortest.

use super::numbers::{INFINITE, NumberTable, Numbers, Record};
use super::{Claim, DEEPEST};
use crate::budget::NodeCounter;
use game_core::{Actor, Rng, Turn};
use game_registry::{AnyGame, AnyMove, Listing, MoveId, MoveIds, Slot, Workspace};

/// Positions that play alike for so many plies share their numbers, whatever their draw counters. A
/// longer proof holds only for the very position that it was found for.
const HORIZON: u32 = 48;
/// Looking at a position takes about as long as listing this many moves.
const POSITION_COST: usize = 4;

/// A search below a position goes on while both its numbers are under these.
#[derive(Clone, Copy)]
struct Thresholds {
    proof: u32,
    disproof: u32,
}

struct Child {
    mv: MoveId,
    /// Whether it is the claimant's move.
    is_own: bool,
    key: u64,
    numbers: Numbers,
}

/// The claimant must win after each move of the others, and after one of its own if it has any.
fn own_numbers(children: &[Child]) -> Option<Numbers> {
    children.iter().filter(|it| it.is_own).map(|it| it.numbers).reduce(Numbers::or)
}

/// Of some numbers, the index of the least, and how far that may rise before the next is tried.
fn least(numbers: impl Iterator<Item = (usize, u32)>) -> (usize, u32) {
    let (mut best, mut second) = ((0, u32::MAX), INFINITE);
    for (index, number) in numbers {
        second = second.min(number.max(best.1));
        if number < best.1 {
            best = (index, number);
        }
    }
    (best.0, second + second / 4 + 1)
}

pub(super) struct ProofSearch {
    workspace: Box<dyn Workspace>,
    table: NumberTable,
    claim: Claim,
    path: Vec<u64>,
    spare_lists: Vec<Vec<Child>>,
}

impl ProofSearch {
    pub(super) fn new(game: &AnyGame, claim: Claim, bytes: usize) -> Self {
        let table = NumberTable::new(bytes);
        Self {
            workspace: game.workspace(),
            table,
            claim,
            path: Vec::new(),
            spare_lists: Vec::new(),
        }
    }

    /// Searches until the claim is settled or the nodes are spent. A later call goes on from there.
    pub(super) fn advance(&mut self, claim: Claim, counter: &mut NodeCounter) -> Numbers {
        self.claim = claim;
        let (key, known) = self.appraise(Slot::ROOT, counter);
        let unlimited = Thresholds { proof: INFINITE, disproof: INFINITE };
        if known.is_settled() { known } else { self.search(Slot::ROOT, key, unlimited, counter) }
    }

    fn key(&self, at: Slot) -> u64 {
        self.workspace.position(at).search_key(HORIZON) ^ self.salt()
    }

    /// Where a result that is longer than the horizon is kept.
    fn exact_key(&self, at: Slot) -> u64 {
        !self.workspace.position(at).hash_key() ^ self.salt()
    }

    fn salt(&self) -> u64 {
        Rng::new(self.claim.claimant.index() as u64).next_u64()
    }

    /// A position's key, and what is known or guessed of it without a search.
    fn appraise(&mut self, at: Slot, counter: &mut NodeCounter) -> (u64, Numbers) {
        counter.tick();
        counter.charge(POSITION_COST);
        let position = self.workspace.position(at);
        let Some(turn) = position.waiting_for() else {
            let is_won = position.outcome().is_some_and(|outcome| self.claim.is_met(outcome));
            return (0, if is_won { Numbers::PROVED } else { Numbers::DISPROVED });
        };
        let key = self.key(at);
        if self.path.contains(&key) || self.path.len() >= DEEPEST as usize {
            return (key, Numbers::GIVEN_UP);
        }
        let known = match self.table.get(key) {
            Some(long) if u32::from(long.plies) > HORIZON => self.table.get(self.exact_key(at)),
            short => short,
        };
        if let Some(known) = known {
            return (key, known);
        }
        let moves = self.workspace.list(at, Listing::Legal(turn.first()));
        self.workspace.forget(moves.get(0));
        counter.charge(moves.len());
        let side = self.workspace.position(at).info().side_of(self.claim.claimant);
        let count = moves.len().max(1) as u32;
        (
            key,
            if (turn.seats() & side).is_empty() {
                Numbers::open(count, 1)
            } else {
                Numbers::open(1, count)
            },
        )
    }

    /// Lists the claimant's moves and then the others'. Says whether one seat alone may act, or
    /// nothing if the nodes run out first.
    fn expand(
        &mut self,
        at: Slot,
        children: &mut Vec<Child>,
        counter: &mut NodeCounter,
    ) -> Option<bool> {
        let position = self.workspace.position(at);
        let (turn, active) = (position.waiting_for(), position.active_seats());
        let claimant =
            self.claim.actor_in(position.info(), turn.map(Turn::seats).unwrap_or_default());
        let own = turn.is_some_and(|turn| turn.seats().contains(claimant)).then_some(claimant);
        let chance = (turn == Some(Turn::Chance)).then_some(Actor::Chance);
        let seats = own.into_iter().chain(active.without(claimant).iter()).map(Actor::Seat);
        for actor in seats.chain(chance) {
            let moves: MoveIds = self.workspace.list(at, Listing::Legal(actor));
            for mv in moves.iter() {
                if counter.is_spent() {
                    return None;
                }
                self.workspace.branch(at, mv);
                let (key, numbers) = self.appraise(at.next(), counter);
                let is_own = actor == claimant.into();
                children.push(Child { mv, is_own, key, numbers });
                if is_own && numbers.proof == 0
                    || !is_own && numbers.disproof == 0 && !numbers.is_doubtful
                {
                    break;
                }
            }
        }
        Some(chance.is_none() && active.len() == 1)
    }

    fn search(
        &mut self,
        at: Slot,
        key: u64,
        limits: Thresholds,
        counter: &mut NodeCounter,
    ) -> Numbers {
        let (first_move, nodes) = (self.workspace.next_id(), counter.nodes());
        let mut children = self.spare_lists.pop().unwrap_or_default();
        self.path.push(key);
        let Some(is_plain) = self.expand(at, &mut children, counter) else {
            self.path.pop();
            self.workspace.forget(first_move);
            return self.appraise(at, counter).1;
        };
        let mut numbers = loop {
            let own = own_numbers(&children);
            let others = || {
                (0..)
                    .zip(&children)
                    .filter(|it| !it.1.is_own)
                    .map(|(index, it)| (index, it.numbers))
            };
            let needed = || own.map(|own| (usize::MAX, own)).into_iter().chain(others());
            let all = needed().map(|it| it.1).reduce(Numbers::and).unwrap_or(Numbers::GIVEN_UP);
            if all.proof >= limits.proof || all.disproof >= limits.disproof || counter.is_spent() {
                break all;
            }
            let (mut index, next_disproof) =
                least(needed().map(|(index, it)| (index, it.disproof)));
            let part =
                if index == usize::MAX { own.unwrap_or_default() } else { children[index].numbers };
            let mut below = Thresholds {
                proof: limits.proof - all.proof + part.proof,
                disproof: limits.disproof.min(next_disproof),
            };
            if index == usize::MAX {
                let next_proof;
                let own = (0..).zip(&children).filter(|it| it.1.is_own);
                (index, next_proof) = least(own.map(|(index, it)| (index, it.numbers.proof)));
                below.proof = below.proof.min(next_proof);
                below.disproof = below.disproof - part.disproof + children[index].numbers.disproof;
            }
            self.workspace.branch(at, children[index].mv);
            children[index].numbers = self.search(at.next(), children[index].key, below, counter);
            // Sums that have reached their ceiling tell no move from another.
            if !children[index].numbers.is_settled() && all.proof.max(all.disproof) == INFINITE - 1
            {
                children[index].numbers = Numbers::GIVEN_UP;
            }
        };
        numbers.plies = if numbers.is_settled() { numbers.plies.saturating_add(1) } else { 0 };
        // With luck, or by acting at the right moment, the claimant might still win.
        numbers.is_doubtful = numbers.disproof == 0 && (numbers.is_doubtful || !is_plain);
        let work = (counter.nodes() - nodes + 2).ilog2() as u8;
        self.table.put(Record { key, numbers, work });
        if u32::from(numbers.plies) > HORIZON {
            self.table.put(Record { key: self.exact_key(at), numbers, work });
        }
        self.path.pop();
        self.workspace.forget(first_move);
        children.clear();
        self.spare_lists.push(children);
        numbers
    }

    /// Follows a settled result from the root, which it moves to the line's end. `claim_at` gives the
    /// claim whose result each move must keep. A winner hurries, and the others hold out.
    pub(super) fn line(
        &mut self,
        claim_at: impl Fn(Turn) -> Claim,
        counter: &mut NodeCounter,
    ) -> Vec<AnyMove> {
        let mut line = Vec::new();
        while let Some(turn) =
            self.workspace.status(Slot::ROOT).turn.filter(|_| line.len() < DEEPEST as usize)
        {
            let known = self.advance(claim_at(turn), counter);
            let best = |children: &[Child]| {
                let kept = children.iter().filter(|it| {
                    it.numbers.is_settled()
                        && (it.numbers.proof == 0) == (known.proof == 0)
                        && !it.numbers.is_doubtful
                });
                let plies = |it: &&Child| {
                    i32::from(it.numbers.plies) * if it.is_own || known.proof > 0 { 1 } else { -1 }
                };
                kept.min_by_key(plies).map(|it| it.mv)
            };
            let mut children = Vec::new();
            self.expand(Slot::ROOT, &mut children, counter);
            if best(&children).is_none() {
                // The table has dropped the deciding move, so it must be found again.
                let unlimited = Thresholds { proof: INFINITE, disproof: INFINITE };
                self.search(Slot::ROOT, self.key(Slot::ROOT), unlimited, counter);
                children.clear();
                self.expand(Slot::ROOT, &mut children, counter);
            }
            let Some(mv) = best(&children).filter(|_| known.is_settled() && !counter.is_spent())
            else {
                break;
            };
            line.push(self.workspace.any_move(mv));
            self.workspace.apply(Slot::ROOT, mv);
            self.workspace.forget(MoveId::FIRST);
        }
        line
    }
}
