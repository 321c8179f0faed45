//! Long work written as plain loops. An `async fn` awaits [`spend`] as it goes, and so can be put
//! aside when a [`TimeBudget`] is over. Nothing else is ever awaited, so no executor is needed.

mod budget;

pub use budget::TimeBudget;

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// In the units of a [`TimeBudget`].
const WORK_BETWEEN_PAUSES: u64 = 200_000;

thread_local! {
    static SPENT: Cell<u64> = const { Cell::new(0) };
    static PERCENT: Cell<u32> = const { Cell::new(0) };
}

/// Books work, and offers a pause once enough of it has been done.
pub fn spend(work: u64) -> impl Future<Output = ()> {
    SPENT.set(SPENT.get() + work);
    let mut is_due = SPENT.get() >= WORK_BETWEEN_PAUSES;
    poll_fn(move |_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) })
}

/// Says how far the present stage of the work has come.
pub fn progress(done: u64, total: u64) {
    PERCENT.set((done.min(total) as f64 * 100.0 / total.max(1) as f64) as u32);
}

/// Awaits work that resumes by itself, and gives `None` while it is unfinished.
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

/// Runs up to the next pause, and gives what that cost.
fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> (Option<T>, u64) {
    let outer = SPENT.replace(0);
    let poll = work.poll(&mut Context::from_waker(Waker::noop()));
    (if let Poll::Ready(result) = poll { Some(result) } else { None }, SPENT.replace(outer))
}

/// Does the work without a pause.
pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let (Some(result), _) = resume(work.as_mut()) {
            return result;
        }
    }
}

pub struct Pausable<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    percent: u32,
}

impl<T> Pausable<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Pausable<T> {
        Pausable { work: Box::pin(work), percent: 0 }
    }

    /// `None` means that the slice is over: call again.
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

    async fn sum_up_to(last: u64) -> u64 {
        let mut sum = 0;
        for term in 1..=last {
            sum += term;
            progress(term, last);
            spend(WORK_BETWEEN_PAUSES / 10).await;
        }
        sum
    }

    #[test]
    fn work_goes_on_where_it_paused_and_tells_its_progress() {
        let mut work = Pausable::new(sum_up_to(100));
        let mut percents = Vec::new();
        let sum = loop {
            match work.advance(&mut TimeBudget::until(&|| true)) {
                Some(sum) => break sum,
                None => percents.push(work.percent()),
            }
        };
        assert_eq!((sum, percents), (5050, (1..=10).map(|tenths| tenths * 10).collect()));
        assert_eq!(block_on(sum_up_to(100)), 5050);
    }
}
