//! Long work that shares the browser's main thread, written as plain loops.
//!
//! Long work is an `async fn` that awaits [`spend`] as it goes and reports its [`progress`]. The
//! compiler turns it into a state machine. Its owner wraps it in a [`Pausable`] and advances it by
//! one [`TimeBudget`] in each frame, or drops it to cancel it.
//!
//! ```
//! use pausable::{Pausable, TimeBudget, block_on, progress, spend};
//!
//! async fn sum_up_to(last: u64) -> u64 {
//!     let mut sum = 0;
//!     for term in 1..=last {
//!         sum += term;
//!         progress(term, last);
//!         spend(20_000).await;
//!     }
//!     sum
//! }
//!
//! let mut job = Pausable::new(sum_up_to(100));
//! assert_eq!(job.advance(&mut TimeBudget::until(&|| true)), None);
//! assert_eq!(job.percent(), 10);
//! assert_eq!(job.advance(&mut TimeBudget::unlimited()), Some(5050));
//!
//! // The same function can run to its end at once.
//! assert_eq!(block_on(sum_up_to(100)), 5050);
//! ```
//!
//! # Units of work
//!
//! One unit is roughly a nanosecond of a desktop computer. Units are counted, never measured, so
//! work reaches the same possible pauses on every machine. The clock only decides at which of them
//! it stops for now. A limit of work, set with [`run_while`], therefore gives the same result
//! everywhere.
//!
//! # How it works
//!
//! Two thread-local counters hold the units spent since the last pause and the latest progress, so
//! no context has to be passed around. [`spend`] returns `Pending` once the first is full. Nothing
//! else is ever awaited, so there is no executor and no waker.
//!
//! The engine's stepping is too hot for all this. It takes a [`TimeBudget`] and keeps its own state
//! between calls, and an `async fn` awaits it through [`run_budgeted`].

mod budget;

pub use budget::TimeBudget;

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

const WORK_BETWEEN_PAUSES: u64 = 200_000;

thread_local! {
    static SPENT: Cell<u64> = const { Cell::new(0) };
    static PERCENT: Cell<u32> = const { Cell::new(0) };
}

/// The compiler copies the code of an `async fn` into every crate that awaits it. A large one that
/// several crates use returns this instead, so that the module holds it once.
pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Counts units of work, and pauses if enough have been done since the last pause.
pub fn spend(work: u64) -> impl Future<Output = ()> {
    SPENT.set(SPENT.get() + work);
    let mut is_due = SPENT.get() >= WORK_BETWEEN_PAUSES;
    poll_fn(move |_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) })
}

/// Reports how far the work has come. The latest report is what [`Pausable::percent`] returns.
pub fn progress(done: u64, total: u64) {
    PERCENT.set((done.min(total) as f64 * 100.0 / total.max(1) as f64) as u32);
}

/// Runs one of `count` equal parts of a job, and scales its progress to that part's share.
pub async fn as_part<T>(index: u64, count: u64, work: impl Future<Output = T>) -> T {
    map_progress(pin!(work), |percent| ((100 * index + u64::from(percent)) / count) as u32).await
}

/// Runs a minor step of a job, and ignores the progress that the step reports.
pub async fn without_progress<T>(work: impl Future<Output = T>) -> T {
    let percent = PERCENT.get();
    map_progress(pin!(work), |_| percent).await
}

fn map_progress<F: Future>(
    mut work: Pin<&mut F>,
    map: impl Fn(u32) -> u32,
) -> impl Future<Output = F::Output> {
    let mut percent = 0;
    poll_fn(move |context| {
        PERCENT.set(percent);
        let poll = work.as_mut().poll(context);
        percent = PERCENT.get();
        PERCENT.set(map(percent));
        poll
    })
}

/// Calls `work` with short time budgets until it returns `Some`, and pauses between the calls.
pub async fn run_budgeted<T>(mut work: impl FnMut(&mut TimeBudget) -> Option<T>) -> T {
    loop {
        let (result, spent) = {
            let mut budget = TimeBudget::until(&|| true);
            (work(&mut budget), budget.spent())
        };
        spend(spent).await;
        if let Some(result) = result {
            return result;
        }
    }
}

/// Runs `work` under a limit. At each pause, `may_continue` gets the units that `work` has spent in
/// all. Returns `None` if it says no. Where that happens does not depend on any surrounding work.
pub async fn run_while<T>(
    work: impl Future<Output = T>,
    mut may_continue: impl FnMut(u64) -> bool,
) -> Option<T> {
    let mut work = pin!(work);
    let mut total = 0;
    loop {
        let (result, spent) = resume(work.as_mut());
        total += spent;
        let is_done = !may_continue(total) || result.is_some();
        spend(spent).await;
        if is_done {
            return result;
        }
    }
}

/// Runs `work` up to its next pause. Returns its result if it has finished, and the units spent.
fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> (Option<T>, u64) {
    let outer = SPENT.replace(0);
    let result = match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    };
    (result, SPENT.replace(outer))
}

/// Runs `work` to its end without a pause.
pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    block_on_charging(&mut TimeBudget::unlimited(), work)
}

/// Runs `work` to its end without a pause, and charges what it spends to `budget`.
pub fn block_on_charging<T>(budget: &mut TimeBudget, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        let (result, spent) = resume(work.as_mut());
        budget.spend(spent);
        if let Some(result) = result {
            return result;
        }
    }
}

/// Work in progress, which its owner advances by one time budget after another.
pub struct Pausable<T> {
    work: BoxFuture<'static, T>,
    percent: u32,
}

impl<T> Pausable<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Pausable<T> {
        Pausable { work: Box::pin(work), percent: 0 }
    }

    /// Returns `None` if the budget ran out first. It must not be called again after the result.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<T> {
        loop {
            PERCENT.set(self.percent);
            let (result, spent) = resume(self.work.as_mut());
            self.percent = PERCENT.get();
            if !budget.spend(spent) || result.is_some() {
                return result;
            }
        }
    }

    pub fn percent(&self) -> u32 {
        self.percent
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Pauses after every ten terms.
    async fn sum_up_to(last: u64) -> u64 {
        let mut sum = 0;
        for term in 1..=last {
            sum += term;
            progress(term, last);
            spend(WORK_BETWEEN_PAUSES / 10).await;
        }
        sum
    }

    /// Returns the result, and the progress at each pause.
    fn record_pauses<T>(work: impl Future<Output = T> + 'static) -> (T, Vec<u32>) {
        let mut work = Pausable::new(work);
        let mut percents = Vec::new();
        loop {
            match work.advance(&mut TimeBudget::until(&|| true)) {
                Some(result) => return (result, percents),
                None => percents.push(work.percent()),
            }
        }
    }

    #[test]
    fn work_resumes_where_it_paused_and_reports_progress() {
        let tenths = (10..=100).step_by(10).collect();
        assert_eq!(record_pauses(sum_up_to(100)), (5050, tenths));
        assert_eq!(block_on(sum_up_to(100)), 5050);
    }

    #[test]
    fn progress_of_parts_is_scaled_or_ignored() {
        let work = async {
            as_part(0, 2, sum_up_to(20)).await;
            without_progress(sum_up_to(20)).await;
            as_part(1, 2, sum_up_to(20)).await
        };
        assert_eq!(record_pauses(work).1, [25, 50, 50, 50, 75, 100]);
    }

    #[test]
    fn a_limit_of_work_does_not_depend_on_earlier_work() {
        for earlier in 0..10 {
            let sum_within_limit = |last| {
                block_on(async {
                    sum_up_to(earlier).await;
                    run_while(sum_up_to(last), |spent| spent < 3 * WORK_BETWEEN_PAUSES).await
                })
            };
            assert_eq!([29, 30].map(sum_within_limit), [Some(435), None]);
        }
    }
}
