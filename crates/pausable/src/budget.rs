//! A share of the main thread's time. Long work reports what it spends, stops when the slice is
//! over, and goes on in the next one.

/// Reading the clock is a call into JavaScript, so it happens only after this much work.
const WORK_BETWEEN_LOOKS: u64 = 200_000;

pub struct TimeBudget<'a> {
    time_is_up: &'a dyn Fn() -> bool,
    spent: u64,
    next_look: u64,
    over: bool,
}

impl<'a> TimeBudget<'a> {
    pub fn until(time_is_up: &'a dyn Fn() -> bool) -> TimeBudget<'a> {
        TimeBudget { time_is_up, spent: 0, next_look: WORK_BETWEEN_LOOKS, over: false }
    }

    pub fn unlimited() -> TimeBudget<'static> {
        TimeBudget::until(&|| false)
    }

    /// Books work, in rough nanoseconds of a desktop computer, and says whether time is left.
    #[inline(always)]
    pub fn spend(&mut self, work: u64) -> bool {
        self.spent += work;
        if self.spent >= self.next_look {
            self.look();
        }
        !self.over
    }

    #[cold]
    fn look(&mut self) {
        self.next_look = self.spent + WORK_BETWEEN_LOOKS;
        self.over = self.over || (self.time_is_up)();
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }
}
