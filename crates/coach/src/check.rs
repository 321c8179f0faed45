//! Decides whether a program solves its task.

use crate::mistakes::{self, Mistake};
use crate::program::{Aborted, Counterexample, Program};
use crate::search::smallest_counterexample;
use crate::task::Task;
use serde::Serialize;

/// The task is solved if there is neither a counterexample nor a mistake.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckResult {
    pub counterexample: Option<Counterexample>,
    pub mistakes: Vec<Mistake>,
    /// The rulestring of the pupil's own rule, if that solves the last task.
    pub rule: Option<String>,
}

/// Tests a program, and diagnoses it if it is wrong.
pub fn check(program: &mut Program) -> Result<CheckResult, Aborted> {
    let mut reference = program.task.reference();
    let is_own_rule = program.task == Task::MyRule;
    if is_own_rule {
        // The pupil may invent a rule, so the program only has to agree with itself.
        reference.rule = mistakes::rule::measure(program)?;
    }
    let mut result = CheckResult::default();
    if let Some(counterexample) = smallest_counterexample(program, &reference)? {
        result.mistakes = mistakes::diagnose(program, &counterexample)?;
        result.counterexample = Some(counterexample);
    } else if is_own_rule {
        match mistakes::rule::diagnose_own(&reference.rule) {
            Some(mistake) => result.mistakes.push(mistake),
            None => result.rule = Some(reference.rule.rulestring()),
        }
    }
    Ok(result)
}
