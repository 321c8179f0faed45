//! The board or the selection as a pattern text.

use super::{Description, ExportFormat, TextExport, deliver_file};
use crate::game::document::Document;
use crate::game::editor::{cells_within, split_at_seams};
use crate::game::history::Run;
use crate::game::jobs::{Job, JobKind};
use crate::game::protocol::{GameError, Message, Origin};
use analysis::task::{LimitError, MAX_TASK_CELLS};
use patterns::{Format, Pattern, Tree, rule_appendix};
use pausable::block_on;
use rules::Rule;
use rules::geometry::Rect;

/// A copy of more cells than this needs a job, and so is too late for the browser's `copy` event.
const MAX_COPIED_AT_ONCE: usize = 50_000;

pub fn write_job(
    run: &Run,
    selection: Option<Rect>,
    what: TextExport,
    description: Description,
    origin: Origin,
) -> Job {
    let (area, format) = match what {
        TextExport::Selection => (selection, Format::Rle),
        TextExport::File(ExportFormat::Cells) => (None, Format::Plaintext),
        TextExport::File(ExportFormat::Life106) => (None, Format::Life106),
        TextExport::File(ExportFormat::Mc) => (None, Format::Macrocell),
        TextExport::File(ExportFormat::Grid) => (None, Format::Grid),
        TextExport::File(_) => (None, Format::Rle),
    };
    let pattern = pattern(run, area, description);
    Job::new(JobKind::Write, origin, async move {
        let pattern = pattern.await?;
        let text = patterns::serialize(&pattern, format).await?;
        Ok(deliver_file(text.into_bytes(), warning_for_golly(&pattern, format), origin))
    })
}

/// Writes the selection or else the whole board as RLE. Returns `None` if that would take long.
pub fn copy(
    run: &Run,
    selection: Option<Rect>,
    description: Description,
) -> Result<Option<String>, GameError> {
    let universe = run.universe();
    let is_small = match selection {
        Some(area) => split_at_seams(area, universe.surface())
            .all(|(part, _)| universe.list(part, MAX_COPIED_AT_ONCE).is_some()),
        None => universe.occupied_count() <= MAX_COPIED_AT_ONCE as u128,
    };
    if !is_small {
        return Ok(None);
    }
    let pattern = block_on(pattern(run, selection, description))?;
    Ok(Some(block_on(patterns::serialize(&pattern, Format::Rle))?))
}

/// The cells of an area, or the whole board with its surface, generation and description.
fn pattern(
    run: &Run,
    area: Option<Rect>,
    description: Description,
) -> impl Future<Output = Result<Pattern, GameError>> + use<> {
    let (live, generation) = (run.live().clone(), run.stats().generation);
    let (name, comments) = description.into_name_and_comments(run.document().info());
    async move {
        let Some(area) = area else {
            return Ok(Pattern { name, comments, ..live.pattern(generation).await });
        };
        let cells = Tree::from_cells(&cells_within(area, live.universe()).await?).await;
        Ok(Pattern::from_transition(live.universe().transition(), cells))
    }
}

fn warning_for_golly(pattern: &Pattern, format: Format) -> Option<Message> {
    // Golly reads macrocell with HashLife, which refuses a rule whose background alternates.
    if format == Format::Macrocell && pattern.rule.as_ref().is_some_and(Rule::alternates) {
        return Some(Message::GollyNeedsRle);
    }
    if let Some(rule) =
        pattern.rule.as_ref().filter(|rule| format != Format::Rle && rule_appendix(rule).is_some())
    {
        return Some(Message::NeedsRuleFileBeside { name: rule.to_string() });
    }
    patterns::exceeds_golly_range(pattern, format).then_some(Message::TooLargeForGolly)
}

/// The latest edit, or else the start, as RLE with nothing but the cells, the rule and the surface.
pub fn drawing(document: &Document) -> Result<String, GameError> {
    let board = document.latest_up_to(u64::MAX);
    let cells = board.cells.list(MAX_TASK_CELLS);
    let cells = cells.ok_or(LimitError::TooLargeForTask { max: MAX_TASK_CELLS })?;
    let cells = block_on(Tree::from_states(&cells));
    let pattern = Pattern {
        surface: Some(board.surface),
        ..Pattern::from_transition(&board.transition(), cells)
    };
    Ok(block_on(patterns::serialize(&pattern, Format::Rle))?)
}
