//! Work that needs nothing of a game, so that a worker can do it. A [`Batch`] goes there as bytes,
//! and its results come back as bytes while it runs.

use analysis::task::{Effort, Submission, TaskSetup, grade};
use analysis::{SoupBatch, TrialBatch};
use pausable::{Pausable, TimeBudget};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Serialize, Deserialize)]
pub enum Batch {
    /// The results of these two are read with [`read_results`].
    Soups(SoupBatch),
    Trials(TrialBatch),
    /// The result is the JSON of a `Grade`, since it goes straight to the page.
    Grade(Option<Box<TaskSetup>>, Submission, Effort),
}

impl Batch {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::new()).expect("a batch can be serialised")
    }

    async fn run(self, output: Rc<RefCell<Vec<u8>>>) {
        match self {
            Batch::Soups(soups) => soups.run(|soup| write_result(&output, &soup)).await,
            Batch::Trials(trials) => trials.run(|trial| write_result(&output, &trial)).await,
            Batch::Grade(setup, submission, effort) => {
                let grade = match setup {
                    Some(setup) => grade(*setup, submission, effort).await,
                    None => analysis::task::Grade::too_large(),
                };
                output.replace(serde_json::to_vec(&grade).expect("a grade is JSON"));
            }
        }
    }
}

fn write_result(output: &RefCell<Vec<u8>>, result: &impl Serialize) {
    output.replace(postcard::to_extend(result, output.take()).expect("a result can be serialised"));
}

pub fn read_results<T: DeserializeOwned>(mut bytes: &[u8]) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || {
        let result;
        (result, bytes) = (!bytes.is_empty())
            .then(|| postcard::take_from_bytes(bytes).expect("the bytes come from a batch"))?;
        Some(result)
    })
}

/// What a batch has produced in one time budget.
pub struct BatchOutput {
    pub results: Vec<u8>,
    /// This is 100 only in the last output.
    pub percent: u32,
}

/// A batch in progress.
pub struct BatchRun {
    work: Pausable<()>,
    results: Rc<RefCell<Vec<u8>>>,
}

impl BatchRun {
    pub fn new(batch: &[u8]) -> BatchRun {
        let batch: Batch = postcard::from_bytes(batch).expect("the bytes come from a batch");
        let results = Rc::<RefCell<_>>::default();
        BatchRun { work: Pausable::new(batch.run(results.clone())), results }
    }

    /// It must not be called again after the last output.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> BatchOutput {
        let is_finished = self.work.advance(budget).is_some();
        let percent = if is_finished { 100 } else { self.work.percent().min(99) };
        BatchOutput { results: self.results.take(), percent }
    }
}
