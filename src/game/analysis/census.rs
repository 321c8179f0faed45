//! The census: counting what the pattern leaves behind, and highlighting one kind of it.

use super::Findings;
use crate::game::history::Run;
use crate::game::jobs::{Commit, Job, JobKind};
use crate::game::protocol::{GameError, Message, Origin, Outcome};
use analysis::{Ash, CensusError, ObjectClass, ObjectName, Species, census};
use rules::geometry::Rect;
use serde::Serialize;

/// Rarer kinds are only counted on screen. `census()` and the CSV have them all.
const MAX_KINDS_LISTED: usize = 100;
const MAX_CELLS_IN_PICTURE: usize = 400;

pub struct Census {
    pub result: Result<Ash, CensusError>,
    asked_in: u64,
    /// The index of the kind whose objects are highlighted.
    highlighted: Option<usize>,
}

pub fn job(run: &Run, origin: Origin) -> Job {
    let (live, asked_in) = (run.live().clone(), run.stats().generation);
    let (transition, surface) = (run.universe().transition().clone(), run.universe().surface());
    Job::new(JobKind::Census, origin, async move {
        let cells = live.universe().to_tree().await;
        drop(live);
        let result = census(cells, &transition, surface).await;
        if result.as_ref().is_err_and(|error| *error == CensusError::ManyStates) {
            return Err(GameError::NoCensusForRule);
        }
        Ok(Commit::new(move |game| {
            game.outbox.resolve(origin, Outcome::Counted { census: result.as_ref().ok().into() });
            if origin == Origin::User {
                game.findings.census = Some(Census { result, asked_in, highlighted: None });
            }
        }))
    })
}

/// Returns the census only while the board's cells follow by the rule from those that it counted.
fn current<'a>(findings: &'a Findings, run: &Run) -> Option<&'a Census> {
    let (census, now) = (findings.census.as_ref()?, run.stats().generation);
    (census.asked_in <= now && edit_between(run, census.asked_in, now).is_none()).then_some(census)
}

/// The generation of the first edit after `from` and up to `to`, which a census cannot have foreseen.
fn edit_between(run: &Run, from: u64, to: u64) -> Option<u64> {
    run.document().edit_after(from).map(|edit| edit.generation).filter(|&edited| edited <= to)
}

/// If a kind is now highlighted, returns the bounds of its objects and the generation that has them.
pub fn toggle_highlight(
    findings: &mut Findings,
    run: &Run,
    index: usize,
) -> Result<Option<(Rect, u64)>, Message> {
    let Some(Census { result: Ok(ash), asked_in, .. }) = current(findings, run) else {
        return Ok(None);
    };
    let generation = run.stats().generation.max(asked_in + ash.settled_after);
    if let Some(generation) = edit_between(run, *asked_in, generation) {
        return Err(Message::EditedSinceCensus { generation });
    }
    let was_highlighted = highlighted_kind(findings, run) == Some(index);
    let bounds = ash.groups.get(index).filter(|_| !was_highlighted).and_then(|kind| {
        let areas = ash.areas(kind, generation - asked_in, run.universe().surface());
        areas.into_iter().reduce(Rect::union)
    });
    if let Some(census) = &mut findings.census {
        census.highlighted = bounds.map(|_| index);
    }
    Ok(bounds.map(|bounds| (bounds, generation)))
}

/// Nothing is highlighted before the board has settled.
fn highlighted_kind(findings: &Findings, run: &Run) -> Option<usize> {
    let census = current(findings, run)?;
    let settles_in = census.asked_in + census.result.as_ref().ok()?.settled_after;
    census.highlighted.filter(|_| run.stats().generation >= settles_in)
}

/// The area of each highlighted object in the present generation.
pub fn highlighted_areas(findings: &Findings, run: &Run) -> Vec<Rect> {
    match (highlighted_kind(findings, run), &findings.census) {
        (Some(index), Some(Census { result: Ok(ash), asked_in, .. })) => ash.areas(
            &ash.groups[index],
            run.stats().generation - asked_in,
            run.universe().surface(),
        ),
        _ => Vec::new(),
    }
}

/// A kind of object, and how often it was found.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ObjectView {
    code: String,
    name: Option<ObjectName>,
    class: ObjectClass,
    /// This is empty if the object has too many cells for a picture.
    cells: Vec<[i64; 2]>,
    is_hexagonal: bool,
    count: u64,
}

impl ObjectView {
    pub fn of(species: &Species, count: u64) -> ObjectView {
        let pictured =
            if species.cells.len() <= MAX_CELLS_IN_PICTURE { &species.cells[..] } else { &[] };
        let cells = pictured.iter().map(|cell| [cell.x, cell.y]).collect();
        let Species { name, class, is_hexagonal, .. } = *species;
        ObjectView { code: species.code.clone(), name, class, cells, is_hexagonal, count }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum CensusView {
    Unknown {
        reason: Message,
    },
    Settled {
        after: u64,
        generation: u64,
        kinds: Vec<ObjectView>,
        unlisted: usize,
        /// The kind that the board highlights, and the generation that it shows.
        highlighted: Option<(usize, u64)>,
    },
}

pub fn census_view(findings: &Findings, run: &Run) -> Option<CensusView> {
    let Census { result, asked_in, .. } = current(findings, run)?;
    let reason = match result {
        &Err(CensusError::Unsettled { generations }) => Message::DidNotSettle { generations },
        &Err(CensusError::NoPeriod { generations }) => Message::SeemedNotToSettle { generations },
        Err(CensusError::Unproven | CensusError::ManyStates) => Message::CensusUnclear,
        Ok(ash) => {
            let kinds = ash.groups.iter().take(MAX_KINDS_LISTED);
            return Some(CensusView::Settled {
                after: ash.settled_after,
                generation: asked_in + ash.settled_after,
                kinds: kinds
                    .map(|kind| ObjectView::of(&kind.species, kind.count() as u64))
                    .collect(),
                unlisted: ash.groups.len().saturating_sub(MAX_KINDS_LISTED),
                highlighted: highlighted_kind(findings, run)
                    .map(|kind| (kind, run.stats().generation)),
            });
        }
    };
    Some(CensusView::Unknown { reason })
}
