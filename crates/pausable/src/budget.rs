//! A time budget: the share of the main thread's time that long work may use before it pauses.

/// Reading the clock is a call into JavaScript, so it happens only after this much work.
const WORK_BETWEEN_CLOCK_READS: u64 = 200_000;

/// Counts units of work, and asks a clock now and then whether the time is up.
pub struct TimeBudget<'a> {
    is_time_up: &'a dyn Fn() -> bool,
    spent: u64,
    next_clock_read: u64,
    is_over: bool,
}

impl<'a> TimeBudget<'a> {
    /// Creates a budget that is over once `is_time_up` has returned true. `&|| true` gives the
    /// shortest budget that there is.
    pub fn until(is_time_up: &'a dyn Fn() -> bool) -> TimeBudget<'a> {
        let next_clock_read = WORK_BETWEEN_CLOCK_READS;
        TimeBudget { is_time_up, spent: 0, next_clock_read, is_over: false }
    }

    pub fn unlimited() -> TimeBudget<'static> {
        TimeBudget::until(&|| false)
    }

    /// Counts units of work, and returns whether time is left.
    #[inline(always)]
    pub fn spend(&mut self, work: u64) -> bool {
        self.spent += work;
        if self.spent >= self.next_clock_read {
            self.read_clock();
        }
        !self.is_over
    }

    #[cold]
    fn read_clock(&mut self) {
        self.next_clock_read = self.spent + WORK_BETWEEN_CLOCK_READS;
        self.is_over = self.is_over || (self.is_time_up)();
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Returns the units of work counted so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }
}
