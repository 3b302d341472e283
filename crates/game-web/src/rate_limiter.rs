use game_session::{Code, Refusal};
use std::time::{Duration, Instant};

/// Allows a burst of requests, and after it one at each interval.
pub(crate) struct RateLimiter {
    every: Duration,
    burst: Duration,
    /// When all that was spent will have come back.
    rested_at: Instant,
}

impl RateLimiter {
    pub(crate) fn new(at_once: u32, every: Duration) -> Self {
        Self { every, burst: every * at_once, rested_at: Instant::now() }
    }

    /// Whether one more request is allowed at this time.
    pub(crate) fn allows(&mut self, now: Instant) -> bool {
        let rested_at = self.rested_at.max(now) + self.every;
        let allowed = rested_at <= now + self.burst;
        if allowed {
            self.rested_at = rested_at;
        }
        allowed
    }

    /// Counts a message. A refusal takes a while, so that a flood costs its sender alone.
    pub(crate) async fn admit(&mut self) -> Result<(), Refusal> {
        let allowed = self.allows(Instant::now());
        if !allowed {
            tokio::time::sleep(self.every / 4).await;
        }
        Code::TooFast.unless(allowed, "too many messages; slow down")
    }

    /// Counts the request that was just allowed as this many more.
    pub(crate) fn charge(&mut self, requests: u32) {
        self.rested_at += self.every * requests;
    }

    pub(crate) fn is_rested(&self, now: Instant) -> bool {
        self.rested_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_one_request_per_interval() {
        let second = Duration::from_secs(1);
        let mut limiter = RateLimiter::new(3, second);
        let start = Instant::now();
        let mut granted = |time| (0..10).filter(|_| limiter.allows(time)).count();
        assert_eq!(granted(start), 3);
        assert_eq!(granted(start + second), 1);
        assert_eq!(granted(start + second * 100), 3);
        limiter.charge(5);
        assert!(!limiter.allows(start + second * 105) && limiter.allows(start + second * 106));
    }
}
