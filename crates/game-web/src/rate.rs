use std::time::{Duration, Instant};

/// Allows a burst of requests, and after it one at each interval.
pub(crate) struct Allowance {
    every: Duration,
    burst: Duration,
    /// When all that was spent will have come back.
    whole_at: Instant,
}

impl Allowance {
    pub(crate) fn new(at_once: u32, every: Duration) -> Self {
        Self { every, burst: every * at_once, whole_at: Instant::now() }
    }

    /// Whether one more request is allowed at this time.
    pub(crate) fn spend(&mut self, now: Instant) -> bool {
        let whole_at = self.whole_at.max(now) + self.every;
        let allowed = whole_at <= now + self.burst;
        if allowed {
            self.whole_at = whole_at;
        }
        allowed
    }

    pub(crate) fn is_whole(&self, now: Instant) -> bool {
        self.whole_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_one_request_per_interval() {
        let second = Duration::from_secs(1);
        let mut allowance = Allowance::new(3, second);
        let start = Instant::now();
        let mut granted = |time| (0..10).filter(|_| allowance.spend(time)).count();
        assert_eq!(granted(start), 3);
        assert_eq!(granted(start + second), 1);
        assert_eq!(granted(start + second * 100), 3);
    }
}
