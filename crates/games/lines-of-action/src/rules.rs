//! Moves and the end of the game.

use crate::bits::{AROUND, BOARD, indices, is_united};
use crate::cpu::Cpu;
use crate::options::BothUnited;
use crate::{LinesOfAction, Move};
use game_core::{DrawCounter, GameExt, MoveError, Outcome, Reason, Rng};

const UNITED: Reason = Reason::new("united", "all the pieces of that side form one group");
const BOTH_UNITED: Reason = Reason::new("both-united", "one move united both sides");

/// Random tries are made this many at a time, without branches: most fail, unpredictably.
const TRIES_AT_ONCE: usize = 4;

impl LinesOfAction {
    /// Where the mover's piece on `from` lands in this direction: one space, or none.
    #[inline(always)]
    fn landing(&self, from: usize, direction: usize) -> u64 {
        let around = &AROUND[from % 64];
        let (to, passed) = around.step(direction, around.count(self.own | self.enemy, direction));
        std::hint::select_unpredictable(passed & self.enemy == 0, to & !self.own, 0)
    }

    /// Appends the legal moves that land on one of `targets`.
    #[inline(always)]
    pub(crate) fn moves_onto(&self, targets: u64, moves: &mut Vec<Move>) {
        for from in indices(self.own) {
            let mut landings = 0;
            for direction in 0..8 {
                landings |= self.landing(from, direction);
            }
            for to in indices(landings & targets) {
                moves.push(Move::new(from, to));
            }
        }
    }

    fn is_stuck(&self) -> bool {
        indices(self.own).all(|from| (0..8).all(|direction| self.landing(from, direction) == 0))
    }

    /// A uniformly random move: it tries random pieces and directions until one is legal.
    #[inline(always)]
    pub(crate) fn sample(&self, cpu: Cpu, rng: &mut Rng) -> Option<Move> {
        let count = u64::from(self.own.count_ones());
        loop {
            for _ in 0..16 {
                let (mut from, mut to) = (0, 0);
                for _ in 0..TRIES_AT_ONCE / 2 {
                    let random = rng.next_u64();
                    for bits in [random >> 32, random & 0xffff_ffff] {
                        let piece = cpu.nth_index(self.own, ((bits * count) >> 32) as u32);
                        let landing = self.landing(piece, bits as usize % 8);
                        from = std::hint::select_unpredictable(landing != 0, piece, from);
                        to = std::hint::select_unpredictable(landing != 0, landing, to);
                    }
                }
                if to != 0 {
                    return Some(Move::new(from, to.trailing_zeros() as usize));
                }
            }
            if self.is_stuck() {
                return None;
            }
        }
    }

    /// Plays random moves to the end, or until `limit` are made, and returns their number.
    #[inline(always)]
    pub(crate) fn play_out(&mut self, limit: u32, cpu: Cpu, rng: &mut Rng) -> u32 {
        if self.result().is_some() {
            return 0;
        }
        // Copies, which can stay in registers.
        let (mut game, mut random, mut plies) = (self.clone(), rng.clone(), 0);
        while plies < limit
            && let Some(mv) = game.sample(cpu, &mut random)
        {
            game.make(mv);
            plies += 1;
            if is_united(game.enemy) || is_united(game.own) || game.is_stale() {
                break;
            }
        }
        (*self, *rng) = (game, random);
        plies
    }

    #[inline(always)]
    pub(crate) fn captures(&self, mv: Move) -> bool {
        self.enemy >> mv.to & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn make(&mut self, mv: Move) {
        self.quiet_moves.record(self.captures(mv));
        (self.own, self.enemy) = (self.enemy & !(1 << mv.to), self.own ^ 1 << mv.from ^ 1 << mv.to);
        self.mover = self.mover.other();
    }

    #[inline(always)]
    fn is_stale(&self) -> bool {
        self.quiet_moves.has_reached(self.rules.draw_after)
    }

    #[inline]
    pub(crate) fn result(&self) -> Option<Outcome> {
        let last_mover = self.mover.other();
        match (is_united(self.enemy), is_united(self.own)) {
            (true, true) if self.rules.both_united == BothUnited::Draw => {
                Some(Outcome::draw(BOTH_UNITED))
            }
            (true, true) => Some(Outcome::win(last_mover, BOTH_UNITED)),
            (true, false) => Some(Outcome::win(last_mover, UNITED)),
            (false, true) => Some(Outcome::win(self.mover, UNITED)),
            _ if self.is_stuck() => Some(Outcome::win(last_mover, Reason::NO_MOVE)),
            _ => self.is_stale().then(|| Outcome::draw(DrawCounter::REASON)),
        }
    }

    pub(crate) fn broken_rule(&self, mv: Move) -> Result<(), MoveError> {
        let refuse = |rule: String| Err(MoveError::illegal(rule));
        let (from, to, side) = (mv.origin(), mv.destination(), self.seat_name(self.mover));
        if self.own >> mv.from & 1 == 0 {
            return refuse(format!("there is no {side} piece on {from}"));
        }
        let Some((direction, distance)) = from.line_to(to) else {
            return refuse("a piece must move along a row, a column or a diagonal".to_owned());
        };
        let around = &AROUND[usize::from(mv.from)];
        let count = around.count(self.own | self.enemy, direction as usize);
        if count != u32::from(distance) {
            let s = if count == 1 { "" } else { "s" };
            return refuse(format!(
                "that line holds {count} piece{s}, so {from} must go {count} space{s}, not {distance}"
            ));
        }
        let (landing, passed) = around.step(direction as usize, count);
        if let Some(blocker) = indices(passed & self.enemy).next() {
            let blocker = BOARD.space(blocker);
            return refuse(format!("{from} may not pass over the enemy piece on {blocker}"));
        }
        if landing & self.own != 0 {
            return refuse(format!("{from} may not land on the {side} piece on {to}"));
        }
        Ok(())
    }
}
