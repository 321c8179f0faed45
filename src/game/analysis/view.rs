//! The results of the census and of the soup search.

use super::Count;
use super::census::{self as counting, highlighted};
use crate::game::jobs::Job;
use crate::game::parts::Game;
use crate::game::protocol::message::Message;
use analysis::{CensusError, FoundObject, ObjectClass, ObjectName, SoupSearch, Species};
use rules::Rule;
use serde::Serialize;

/// Rarer kinds are only counted on screen. `census()` and the CSV have them all.
const MAX_KINDS_LISTED: usize = 100;
const MAX_BARS: usize = 12;
const MAX_CELLS_IN_A_PICTURE: usize = 400;

/// A kind of object, and how often it was found.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ObjectView {
    code: String,
    name: Option<ObjectName>,
    sort: ObjectClass,
    /// None, if they are too many.
    cells: Vec<[i64; 2]>,
    is_hexagonal: bool,
    count: u64,
}

fn specimen(species: &Species, count: u64) -> ObjectView {
    let cells = species.cells.iter().filter(|_| species.cells.len() <= MAX_CELLS_IN_A_PICTURE);
    let cells = cells.map(|cell| [cell.x, cell.y]).collect();
    let Species { name, sort, is_hexagonal, .. } = *species;
    ObjectView { code: species.code.clone(), name, sort, cells, is_hexagonal, count }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum CensusView {
    Unknown {
        why: Message,
    },
    Settled {
        after: u64,
        generation: u64,
        kinds: Vec<ObjectView>,
        unlisted: usize,
        /// The kind that the board highlights, and the generation that it shows.
        shown: Option<(usize, u64)>,
    },
}

pub fn remains(game: &Game) -> Option<CensusView> {
    let Count { outcome, asked_in, .. } = counting::current(game)?;
    Some(match outcome {
        &Err(CensusError::Unsettled { generations }) => {
            CensusView::Unknown { why: Message::DidNotSettle { generations } }
        }
        &Err(CensusError::Restless { generations }) => {
            CensusView::Unknown { why: Message::SeemedNotToSettle { generations } }
        }
        Err(CensusError::Unclear) => CensusView::Unknown { why: Message::CensusUnclear },
        Ok(ash) => {
            let kinds = ash.kinds.iter().take(MAX_KINDS_LISTED);
            CensusView::Settled {
                after: ash.after,
                generation: asked_in + ash.after,
                kinds: kinds.map(|kind| specimen(&kind.species, kind.count() as u64)).collect(),
                unlisted: ash.kinds.len().saturating_sub(MAX_KINDS_LISTED),
                shown: highlighted(game).map(|(kind, _)| (kind, game.run().stats().generation)),
            }
        }
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SoupObject {
    object: ObjectView,
    /// Of all objects, in percent; and the same in Catagolue, under Life.
    share: f64,
    published: Option<f64>,
    /// Of the first soup that left one.
    seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SoupResults {
    soups: u64,
    unsettled: u64,
    objects: u64,
    kinds: usize,
    /// How many soups were planned, if it was cancelled.
    stopped_short_of: Option<u64>,
    is_futile: bool,
    rule: String,
    seed: String,
    commonest: Vec<SoupObject>,
    rarest: Option<SoupObject>,
    /// The generations that it took to settle, and its seed.
    longest: Option<(u64, u64)>,
    /// The seed of the soup on the board, and its census.
    opened: Option<(u64, CensusView)>,
}

fn catch(find: &FoundObject, search: &SoupSearch) -> SoupObject {
    let published = find.species.share_in_catagolue().filter(|_| search.rule == Rule::LIFE);
    SoupObject {
        object: specimen(&find.species, find.count),
        share: 100.0 * find.count as f64 / search.objects as f64,
        published: published.map(|parts| f64::from(parts) / 10_000.0),
        seed: find.seed,
    }
}

/// Commonest first.
pub fn catches(search: &SoupSearch, most: usize) -> Vec<SoupObject> {
    search.finds().into_iter().take(most).map(|find| catch(find, search)).collect()
}

pub fn soup_results(game: &Game) -> Option<SoupResults> {
    let (search, is_running) = (game.findings.search.as_ref()?, game.jobs.any(Job::is_soup_search));
    let is_cancelled = !is_running && search.soups < search.planned && !search.is_futile();
    Some(SoupResults {
        soups: search.soups,
        unsettled: search.unsettled,
        objects: search.objects,
        kinds: search.kinds(),
        stopped_short_of: is_cancelled.then_some(search.planned),
        is_futile: search.is_futile(),
        rule: search.rule.to_string(),
        seed: search.seed.to_string(),
        commonest: catches(search, MAX_BARS),
        rarest: search.rarest().map(|find| catch(find, search)),
        longest: search.longest,
        opened: game.run().document().info().seed.zip(remains(game)),
    })
}
