//! Bit instructions that a plain build may not assume, chosen at run time.
//!
//! This needs `unsafe`, and earns it: random games run about three times as fast.

/// Says whether the fast instructions may be used. Only [`with_best`] makes one that says yes.
#[derive(Clone, Copy)]
pub(crate) struct Cpu {
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    has_bmi2: bool,
}

impl Cpu {
    const PLAIN: Self = Self { has_bmi2: false };

    /// The index of the set's bit that has `rank` bits below it.
    #[inline(always)]
    pub(crate) fn nth_index(self, set: u64, rank: u32) -> usize {
        #[cfg(target_arch = "x86_64")]
        if self.has_bmi2 {
            // SAFETY: `has_bmi2` is set only after the CPU was found to have BMI2.
            #[expect(unsafe_code)]
            return unsafe { std::arch::x86_64::_pdep_u64(1 << rank, set) }.trailing_zeros()
                as usize;
        }
        (0..rank).fold(set, |rest, _| rest & rest.wrapping_sub(1)).trailing_zeros() as usize
    }
}

/// Runs `work`, compiled with POPCNT and BMI2 if the CPU has them. Only what is inlined gains, so
/// mark the closure and all that it calls `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_best<T>(work: impl FnOnce(Cpu) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "popcnt,bmi1,bmi2")]
        fn with_bmi2<T>(work: impl FnOnce(Cpu) -> T) -> T {
            work(Cpu { has_bmi2: true })
        }
        if is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            // SAFETY: the CPU has each feature that the function enables.
            #[expect(unsafe_code)]
            return unsafe { with_bmi2(work) };
        }
    }
    work(Cpu::PLAIN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::indices;
    use game_core::Rng;

    #[test]
    fn every_cpu_picks_the_same_bit() {
        let mut rng = Rng::new(1);
        for set in (0..200).map(|_| rng.next_u64()) {
            for (rank, index) in (0..).zip(indices(set)) {
                assert_eq!(Cpu::PLAIN.nth_index(set, rank), index);
                assert_eq!(with_best(|cpu| cpu.nth_index(set, rank)), index);
            }
        }
    }
}
