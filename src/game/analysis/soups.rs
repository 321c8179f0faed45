//! The soup search: the census of many small random starts, added up.

use super::Findings;
use super::census::{CensusView, ObjectView, census_view};
use crate::game::Game;
use crate::game::jobs::{Batch, Job, JobKind, ParallelWork, read_results};
use crate::game::protocol::Origin;
use analysis::{FoundObject, SoupSearch};
use rules::BinaryRule;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;

pub const MAX_SOUPS: u64 = 100_000;
const MAX_BARS: usize = 12;

pub fn start(
    findings: &mut Findings,
    rule: BinaryRule,
    soups: u64,
    seed: u64,
    origin: Origin,
) -> Job {
    let search = Rc::new(RefCell::new(SoupSearch::new(rule, soups, seed)));
    findings.soup_search = Some(search.clone());
    let batches = search.borrow().batches().map(Batch::Soups);
    let collect =
        move |bytes: &[u8]| read_results(bytes).try_for_each(|soup| search.borrow_mut().add(soup));
    Job::parallel(JobKind::SoupSearch, origin, ParallelWork::new(batches, collect))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SoupObject {
    object: ObjectView,
    /// Its percentage of all objects that the search has found.
    percent: f64,
    /// Its percentage in Catagolue's census of Life.
    published: Option<f64>,
    /// The seed of the first soup that left one.
    seed: u64,
}

impl SoupObject {
    fn of(found: &FoundObject, search: &SoupSearch) -> SoupObject {
        let published =
            found.species.share_in_catagolue().filter(|_| search.rule == BinaryRule::LIFE);
        SoupObject {
            object: ObjectView::of(&found.species, found.count),
            percent: 100.0 * found.count as f64 / search.objects as f64,
            published: published.map(|parts| f64::from(parts) / 10_000.0),
            seed: found.seed,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SoupResults {
    soups: u64,
    unsettled: u64,
    objects: u64,
    kinds: usize,
    /// How many soups were planned, if the search was cancelled.
    planned_if_cancelled: Option<u64>,
    has_given_up: bool,
    rule: String,
    seed: String,
    commonest: Vec<SoupObject>,
    rarest: Option<SoupObject>,
    /// The generations that the longest-lived soup took to settle, and its seed.
    longest: Option<(u64, u64)>,
    /// The seed of the soup on the board, and its census.
    opened: Option<(u64, CensusView)>,
}

fn commonest(search: &SoupSearch, max: usize) -> Vec<SoupObject> {
    search
        .found_objects()
        .into_iter()
        .take(max)
        .map(|found| SoupObject::of(found, search))
        .collect()
}

/// Lists all that the search has found, commonest first.
pub fn soup_objects(findings: &Findings) -> Vec<SoupObject> {
    let search = findings.soup_search.as_ref();
    search.map_or(Vec::new(), |search| commonest(&search.borrow(), usize::MAX))
}

pub fn soup_results(game: &Game) -> Option<SoupResults> {
    let search = &*game.findings.soup_search.as_ref()?.borrow();
    let is_running = game.queue.has(JobKind::SoupSearch);
    let is_cancelled = !is_running && search.soups < search.planned && !search.has_given_up();
    Some(SoupResults {
        soups: search.soups,
        unsettled: search.unsettled,
        objects: search.objects,
        kinds: search.species_count(),
        planned_if_cancelled: is_cancelled.then_some(search.planned),
        has_given_up: search.has_given_up(),
        rule: search.rule.to_string(),
        seed: search.seed.to_string(),
        commonest: commonest(search, MAX_BARS),
        rarest: search.rarest().map(|found| SoupObject::of(found, search)),
        longest: search.longest_lived,
        opened: game.run().document().info().seed.zip(census_view(&game.findings, game.run())),
    })
}
