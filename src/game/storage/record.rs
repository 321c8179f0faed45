//! A document as My boards stores it: its metadata, and one pattern text for the original board and
//! for each edit. docs/formats.md defines the format.

use super::texts::{self, SEPARATOR};
use crate::game::annotations::{Annotation, AnnotationText, MAX_ANNOTATIONS, Notes, limit_length};
use crate::game::attributes::values::{format_view, parse_view};
use crate::game::document::{Document, DocumentInfo, LiveBoard, SavedVersion, Snapshot};
use crate::game::export::deliver_file;
use crate::game::history::MAX_EDITS;
use crate::game::jobs::{Job, JobKind};
use crate::game::protocol::{GameError, NumberInput, Origin};
use patterns::{Pattern, library};
use render::Frame;
use rules::Rule;
use rules::geometry::Surface;
use serde::{Deserialize, Serialize};

pub const THUMBNAIL_SIDE: u32 = 144;

const NOTE_NAMES: [&str; 6] =
    ["caption", "stop-at", "generation", "view", "example-marks", "classroom"];

/// What My boards knows of a document beside its cells. These field names are stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardMetadata {
    pub key: String,
    pub title: String,
    pub entry: Option<String>,
    /// The seed is a text, since it may be too large for a JavaScript number.
    pub seed: Option<String>,
    /// For each edit, how many cells were changed by hand.
    pub drawn: Vec<u64>,
    /// The notes other than annotations, as the names and values of their attributes.
    #[serde(default)]
    pub notes: Vec<(String, String)>,
    #[serde(default)]
    pub marks: Vec<AnnotationText>,
}

pub fn metadata(document: &Document, key: String) -> BoardMetadata {
    let (info, notes) = (document.info(), document.notes());
    let digits = |number: Option<u64>| number.map(|number| number.to_string());
    // The record does not tell a link's edits from the user's, so it stores where the link opens.
    let has_only_link_edits = !document.edits().is_empty() && !document.has_own_edits();
    let link_start = has_only_link_edits.then(|| document.reset_generation());
    let values = [
        notes.caption.clone(),
        digits(notes.stop_at),
        digits(notes.start_generation.or(link_start)),
        notes.view.map(format_view),
        notes.keeps_example_annotations.then(String::new),
        notes.is_classroom.then(String::new),
    ];
    let named = NOTE_NAMES.into_iter().zip(values);
    BoardMetadata {
        key,
        title: info.title(),
        entry: info.entry.clone(),
        seed: digits(info.seed),
        drawn: document.edits().iter().map(|edit| edit.drawn).collect(),
        notes: named.filter_map(|(name, value)| Some((name.into(), value?))).collect(),
        marks: notes.annotations.iter().map(Annotation::text).collect(),
    }
}

/// Returns `None` if the document is too large.
pub async fn write(document: &Document) -> Option<String> {
    let edited = document.edits().iter().map(|edit| &edit.board);
    let boards: Vec<&Snapshot> = std::iter::once(document.original()).chain(edited).collect();
    if texts::are_too_large(boards.iter().copied()) {
        return None;
    }
    // Only the first text has the comments.
    let (mut parts, mut comments) = (Vec::new(), document.info().comments.clone());
    for (index, board) in boards.iter().enumerate() {
        let rule_before = index.checked_sub(1).map(|before| &boards[before].rule);
        let (live, comments) = (LiveBoard::of(board).await, std::mem::take(&mut comments));
        parts.push(
            texts::write(&live, board.generation, (String::new(), comments), rule_before)
                .await
                .ok()?,
        );
    }
    Some(parts.join(&SEPARATOR.to_string()))
}

pub async fn read(metadata: BoardMetadata, text: String) -> Result<Document, GameError> {
    let BoardMetadata { key, title, entry, seed, drawn, notes, marks } = metadata;
    let parts: Vec<&str> = text.split(SEPARATOR).collect();
    if parts.len() != drawn.len() + 1 || drawn.len() > MAX_EDITS {
        return Err(GameError::DamagedBoard);
    }
    let (original, comments) = read_board(parts[0], None).await?;
    let mut earliest = original.generation;
    let mut info = DocumentInfo::new(title, comments);
    info.entry = entry.filter(|id| library::find(id).is_some_and(|entry| entry.id == id));
    info.seed = seed.and_then(|seed| seed.parse().ok());
    let mut document = Document::new(original, info);
    for (part, drawn) in parts[1..].iter().zip(drawn) {
        let (board, _) = read_board(part, Some(&document.latest_up_to(u64::MAX).rule)).await?;
        if board.generation < earliest {
            return Err(GameError::DamagedBoard);
        }
        earliest = board.generation + 1;
        let population = board.cells.base().population();
        document.add_edit(board, population, drawn);
    }
    let notes = read_notes(&notes, &marks);
    if notes != Notes::default() {
        document.change_notes(notes, true);
    }
    document.info().saved.replace(Some(SavedVersion { key, revision: document.revision() }));
    Ok(document)
}

/// Returns the board and its comments.
async fn read_board(
    text: &str,
    rule_before: Option<&Rule>,
) -> Result<(Snapshot, String), GameError> {
    let Pattern { cells, rule, surface, generation, comments, .. } =
        texts::read(text, rule_before).await?;
    let (rule, surface) = (rule.unwrap_or(Rule::LIFE), surface.unwrap_or(Surface::Plane));
    Ok((Snapshot::new(cells, rule, surface, generation), comments))
}

/// A damaged note is left out, so that the cells still open.
fn read_notes(notes: &[(String, String)], annotations: &[AnnotationText]) -> Notes {
    let [caption, stop_at, start, view, example_annotations, classroom] =
        NOTE_NAMES.map(|name| notes.iter().find(|note| note.0 == name).map(|note| note.1.as_str()));
    let number = |text: Option<&str>| NumberInput::from(text?).generations().ok();
    let annotations = annotations.iter().take(MAX_ANNOTATIONS);
    Notes {
        caption: caption.and_then(|text| limit_length(text).ok()),
        stop_at: number(stop_at),
        annotations: annotations.filter_map(|text| Annotation::parse(text).ok()).collect(),
        keeps_example_annotations: example_annotations.is_some(),
        start_generation: number(start),
        view: view.and_then(|text| parse_view(text).ok()),
        is_classroom: classroom.is_some(),
    }
}

/// Paints one board's text as a square of RGBA pixels. A damaged board gets none: opening it says why.
pub fn thumbnail_job(text: String, origin: Origin) -> Job {
    Job::new(JobKind::Thumbnail, origin, async move {
        let mut pixels = Vec::new();
        if let Ok((board, _)) = read_board(&text, None).await {
            let (live, mut frame) = (LiveBoard::of(&board).await, Frame::default());
            render::paint_thumbnail(live.universe(), THUMBNAIL_SIDE, &mut frame);
            pixels = bytemuck::cast_slice(frame.pixels()).to_vec();
        }
        Ok(deliver_file(pixels, None, origin))
    })
}
