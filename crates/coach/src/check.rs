//! Whether a program solves its task.

use super::life::Life;
use super::mistakes::{self, Mistake};
use super::program::{Example, Halt, Program, Task};
use super::search::smallest_fault;
use serde::Serialize;

/// The task is solved if there is neither an example nor a mistake.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub example: Option<Example>,
    pub mistakes: Vec<Mistake>,
    /// The pupil's own, if it is one.
    pub rule: Option<String>,
}

pub fn check(program: &mut Program) -> Result<Verdict, Halt> {
    let mut life = program.task.life();
    let is_own_rule = program.task == Task::MyRule;
    if is_own_rule {
        life = Life { fates: mistakes::fates_of(program)?, ..life };
    }
    if let Some(example) = smallest_fault(program, &life)? {
        let mistakes = mistakes::behind(&example, program)?;
        return Ok(Verdict { example: Some(example), mistakes, rule: None });
    }
    let dullness = is_own_rule.then(|| mistakes::of_own_rule(&life.fates)).flatten();
    let rule = (is_own_rule && dullness.is_none()).then(|| life.fates.spelling());
    Ok(Verdict { example: None, mistakes: dullness.into_iter().collect(), rule })
}
