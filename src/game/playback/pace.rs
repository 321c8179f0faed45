//! How many generations are due in a frame. It goes by the clock, so the screen's rate does not matter.

use super::speed::Speed;

/// After a longer stall, in milliseconds, the game goes on from where it was and does not hurry.
const MAX_CATCH_UP: f64 = 250.0;
/// At max speed the plane goes in strides. The stride doubles this often, in milliseconds, while
/// jumps are quick, and halves after one that took this long.
const STRIDE_INTERVAL: f64 = 200.0;

#[derive(Default)]
pub struct Pace {
    /// The fraction of a generation that is left over from earlier frames.
    owed: f64,
    last_frame: Option<f64>,
    /// The plane's stride at max speed is 2^exponent.
    exponent: u32,
    /// Blocks walk a stride in single steps, over several frames if need be.
    stride_end: u64,
    last_stride_change: f64,
    last_jump: f64,
}

impl Pace {
    pub fn due(&mut self, speed: Speed, now: f64) -> u64 {
        if self.last_frame.is_none() {
            (self.last_stride_change, self.last_jump) = (now, now);
        }
        let elapsed = now - self.last_frame.replace(now).unwrap_or(now);
        let Speed::Paced(rate) = speed else { return u64::MAX };
        self.owed += elapsed.clamp(0.0, MAX_CATCH_UP) * rate as f64 / 100_000.0;
        let due = self.owed as u64;
        self.owed -= due as f64;
        due
    }

    /// Returns the milliseconds from the last frame for which no further one is needed.
    pub fn idle_time(&self, speed: Speed) -> f64 {
        let Speed::Paced(rate) = speed else { return 0.0 };
        ((1.0 - self.owed) * 100_000.0 / rate as f64).min(MAX_CATCH_UP * 0.8)
    }

    pub fn reset_stride(&mut self) {
        (self.exponent, self.stride_end) = (0, 0);
    }

    pub fn stride_end(&mut self, generation: u64) -> u64 {
        if generation >= self.stride_end {
            self.stride_end = generation + (1 << self.exponent);
        }
        self.stride_end
    }

    /// Call this when a frame has finished at least one stride.
    pub fn adapt_stride(&mut self, now: f64) {
        let took = now - std::mem::replace(&mut self.last_jump, now);
        if took > STRIDE_INTERVAL {
            (self.exponent, self.last_stride_change) = (self.exponent.saturating_sub(1), now);
        } else if took < STRIDE_INTERVAL / 4.0 && now - self.last_stride_change > STRIDE_INTERVAL {
            (self.exponent, self.last_stride_change) = ((self.exponent + 1).min(48), now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_give_the_same_generations_on_any_screen() {
        for (speed, expected) in
            [(Speed::SLOW, 20), (Speed::NORMAL, 100), (Speed::Paced(50_000), 5000)]
        {
            for hertz in [30, 60, 144] {
                let mut pace = Pace::default();
                let frames =
                    (0..=10 * hertz).map(|frame| f64::from(frame) * 1000.001 / f64::from(hertz));
                assert_eq!(frames.map(|now| pace.due(speed, now)).sum::<u64>(), expected);
            }
        }
    }

    #[test]
    fn frames_that_wait_out_the_idle_time_lose_no_generation() {
        for (speed, expected, max_frames) in [(Speed::Paced(50), 5, 51), (Speed::NORMAL, 100, 101)]
        {
            let (mut pace, mut now, mut frames, mut generations) = (Pace::default(), 0.0, 0, 0);
            while now < 10_010.0 {
                (frames, generations) = (frames + 1, generations + pace.due(speed, now));
                now += pace.idle_time(speed) + 0.01;
            }
            assert_eq!((generations, frames), (expected, max_frames));
        }
    }

    #[test]
    fn a_minute_in_a_hidden_tab_is_not_made_up_for() {
        let mut pace = Pace::default();
        pace.due(Speed::NORMAL, 0.0);
        assert_eq!(pace.due(Speed::NORMAL, 60_000.0), 2);
    }
}
