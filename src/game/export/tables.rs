//! The rows of the CSV files.

use super::Export;
use crate::game::analysis::Findings;
use crate::game::history::Run;

pub type Row = [Option<u64>; 5];

/// Has what the population chart shows, also after a rewind. A long run has fewer rows than generations.
pub fn population_table(run: &Run) -> Export {
    let timeline = run.timeline();
    let first = timeline.rows().next().map_or(0, |row| row.generation);
    let (rule, generations) = (run.universe().rule(), timeline.end() - first + 1);
    if !rule.is_alive_or_dead() {
        let rows = timeline.states.rows(rule).iter();
        let rows =
            rows.map(|row| [&[row.generation, row.counts.iter().sum()], &*row.counts].concat());
        return Export::StateTable { rows: rows.collect(), generations, states: rule.states() };
    }
    let rows = timeline.rows().map(|row| {
        let counts = row.counts.map(|counts| [counts.born, counts.survived, counts.died]);
        let [born, survived, died] = counts.map_or([None; 3], |counts| counts.map(Some));
        [Some(row.generation), Some(row.population), born, survived, died]
    });
    Export::Table { rows: rows.collect(), generations }
}

/// The experiment's trials, by density.
pub fn trial_rows(findings: &Findings) -> Vec<Row> {
    let Some(run) = &findings.experiment else { return Vec::new() };
    let (experiment, mut rows) = (run.experiment.borrow(), Vec::new());
    for &density in &run.densities {
        for trial in experiment.trials().iter().filter(|trial| trial.density == density) {
            let (start, end) = (Some(trial.start_population), Some(trial.final_population));
            rows.push([Some(density.into()), Some(trial.seed), start, end, trial.settled_after]);
        }
    }
    rows
}
