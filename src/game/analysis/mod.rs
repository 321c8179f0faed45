//! Identify, the census, the density experiment and the soup search, as users meet them. The
//! `analysis` crate does the work.

mod census;
mod experiment;
mod identify;
mod soups;
#[cfg(test)]
mod tests;

pub use census::{CensusView, census_view, highlighted_areas};
pub use experiment::{ExperimentResults, experiment_results};
pub use identify::{Finding, identification_message};
pub use soups::{SoupObject, SoupResults, soup_objects, soup_results};

use super::Game;
use super::board::{BoardDefaults, NewBoard};
use super::history::Run;
use super::jobs::JobKind;
use super::protocol::{GameError, Notice, NumberInput, Origin};
use analysis::{SOUP_AMOUNT, SOUP_SIZE, SoupSearch};
use rules::BinaryRule;
use rules::geometry::Surface;
use serde::Deserialize;
use std::cell::RefCell;
use std::rc::Rc;

/// The results that users have asked for. Those of scripts go only to their promises.
#[derive(Default)]
pub struct Findings {
    identification: Option<identify::Identification>,
    census: Option<census::Census>,
    /// These two are shared with their jobs, so that the results show as they come in.
    pub experiment: Option<experiment::ExperimentRun>,
    soup_search: Option<Rc<RefCell<SoupSearch>>>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum AnalysisCommand {
    Identify,
    Census,
    /// Highlights the census's kind of object with this index, or no longer.
    Highlight(usize),
    Experiment {
        densities: String,
        runs: NumberInput,
        seed: Option<NumberInput>,
    },
    SoupSearch {
        soups: NumberInput,
        seed: Option<NumberInput>,
    },
    /// Opens the search's soup with this seed, and takes its census.
    OpenSoup(u64),
}

pub fn handle(game: &mut Game, command: AnalysisCommand, origin: Origin) -> Result<(), GameError> {
    // The panel has room for one answer.
    if origin == Origin::User
        && matches!(command, AnalysisCommand::Identify | AnalysisCommand::Census)
    {
        game.clear_identification();
        game.clear_census();
    }
    let (run, findings) = (game.history.run(), &mut game.findings);
    match command {
        AnalysisCommand::Identify => game.queue.push(identify::job(run, origin)),
        AnalysisCommand::Census => game.start_census(origin),
        AnalysisCommand::Highlight(index) => match census::toggle_highlight(findings, run, index) {
            Ok(Some((area, generation))) => {
                game.bring_into_view(area);
                game.pause();
                if generation > game.run().stats().generation {
                    game.go_to(generation, origin)?;
                }
            }
            Ok(None) => {}
            Err(message) => game.outbox.show(Notice::new(message)),
        },
        AnalysisCommand::Experiment { densities, runs, seed } => {
            let seed = seed_or_fresh(seed, &game.defaults)?;
            // The plane has no size of its own, so it lends the last one to a torus.
            let surface = run.universe().surface().with_size(game.defaults.size);
            let rule = run.universe().rule().clone();
            let job = experiment::start(findings, rule, surface, &densities, &runs, seed, origin)?;
            game.end_jobs(|job| job.kind == JobKind::Experiment);
            game.queue.push(job);
        }
        AnalysisCommand::SoupSearch { soups, seed } => {
            let soups = soups.within(1..=soups::MAX_SOUPS)?;
            let seed = seed_or_fresh(seed, &game.defaults)?;
            let job = soups::start(findings, census_rule(run)?, soups, seed, origin);
            game.end_jobs(|job| job.kind == JobKind::SoupSearch);
            game.queue.push(job);
        }
        AnalysisCommand::OpenSoup(seed) => {
            let search = findings.soup_search.as_ref();
            let rule =
                search.map_or_else(|| census_rule(run), |search| Ok(search.borrow().rule))?;
            let soup = NewBoard::random(rule.into(), Surface::Plane, SOUP_SIZE, SOUP_AMOUNT, seed);
            game.start_edit(soup.open().then(move |game| game.start_census(origin)), origin)?;
        }
    }
    Ok(())
}

fn census_rule(run: &Run) -> Result<BinaryRule, GameError> {
    run.universe().rule().without_markings().ok_or(GameError::NoCensusForRule)
}

fn seed_or_fresh(seed: Option<NumberInput>, defaults: &BoardDefaults) -> Result<u64, GameError> {
    seed.map_or_else(|| Ok(defaults.fresh_seed() % 1_000_000), |seed| seed.seed())
}

impl Game {
    fn start_census(&mut self, origin: Origin) {
        if origin == Origin::User {
            self.clear_census();
        }
        self.queue.push_front(census::job(self.history.run(), origin));
    }

    /// Forgets the user's census, whether it is finished or under way.
    pub(super) fn clear_census(&mut self) {
        self.end_jobs(|job| job.is_users(JobKind::Census));
        self.findings.census = None;
    }

    /// Forgets the answer of the Identify button, whether it is finished or under way.
    pub(super) fn clear_identification(&mut self) {
        self.end_jobs(|job| job.is_users(JobKind::Identify));
        self.findings.identification = None;
    }
}
