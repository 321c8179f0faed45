//! A document as My boards keeps it: a card, and one pattern text for the opened board and for each
//! edit. docs/formats.md defines the format.

use super::metadata::BoardMetadata;
use super::texts::{self, SEPARATOR};
use crate::game::annotations::notes::{
    Annotation, AnnotationText, MAX_ANNOTATIONS, Notes, limit_length,
};
use crate::game::attributes::values::InitialView;
use crate::game::document::{Document, DocumentInfo, LiveBoard, SavedVersion, Snapshot};
use crate::game::history::MAX_EDITS;
use crate::game::protocol::error::GameError;
use crate::game::protocol::number::Numeral;
use patterns::{Pattern, library};
use render::{self, Frame};
use rules::Rule;
use rules::geometry::Surface;

pub const THUMBNAIL_SIDE: u32 = 144;

const NOTES: [&str; 6] = ["caption", "stop-at", "generation", "view", "example-marks", "classroom"];

pub fn card_of(document: &Document, key: String) -> BoardMetadata {
    let (about, number) =
        (document.info(), |number: Option<u64>| number.map(|number| number.to_string()));
    let Notes {
        caption,
        stop_at,
        annotations: marks,
        keeps_example_annotations,
        start_generation: opens_in,
        view: sight,
        is_classroom,
    } = &**document.notes();
    // The card does not tell a link's edits from the user's, so it notes where the link opens.
    let is_only_linked = !document.edits().is_empty() && !document.has_own_edits();
    let values = [
        caption.clone(),
        number(*stop_at),
        number(opens_in.or(is_only_linked.then(|| document.reset_generation()))),
        sight.map(|sight| sight.to_string()),
        keeps_example_annotations.then(String::new),
        is_classroom.then(String::new),
    ];
    BoardMetadata {
        notes: NOTES
            .into_iter()
            .zip(values)
            .filter_map(|(name, value)| Some((name.into(), value?)))
            .collect(),
        marks: marks.iter().map(Annotation::text).collect(),
        key,
        title: about.title(),
        entry: about.entry.clone(),
        seed: about.seed.map(|seed| seed.to_string()),
        drawn: document.edits().iter().map(|edit| edit.drawn).collect(),
    }
}

/// Nothing if it is too large.
pub async fn write(document: Document) -> Option<String> {
    let edited = document.edits().iter().map(|edit| &edit.board);
    let boards: Vec<&Snapshot> = std::iter::once(document.original()).chain(edited).collect();
    if texts::are_too_large(boards.iter().copied()) {
        return None;
    }
    let (mut parts, mut comments) = (Vec::new(), document.info().comments.clone());
    for board in boards {
        let (live, comments) = (LiveBoard::of(board).await, std::mem::take(&mut comments));
        parts.push(texts::write(&live, board.generation, String::new(), comments).await.ok()?);
    }
    Some(parts.join(&SEPARATOR.to_string()))
}

async fn read_board(text: &str) -> Result<(Snapshot, String), GameError> {
    let Pattern { cells, rule, surface, generation, comments, .. } = texts::read(text).await?;
    let board = Snapshot::new(
        cells,
        rule.unwrap_or(Rule::LIFE),
        surface.unwrap_or(Surface::Plane),
        generation,
    );
    Ok((board, comments))
}

/// A damaged note is left out, so that the cells still open.
fn read_notes(notes: &[(String, String)], marks: &[AnnotationText]) -> Notes {
    let [caption, stop_at, opens_in, sight, example_marks, classroom] =
        NOTES.map(|name| notes.iter().find(|note| note.0 == name).map(|note| note.1.as_str()));
    let number = |text: Option<&str>| Numeral::from(text?).generations().ok();
    Notes {
        caption: caption.and_then(|text| limit_length(text).ok()),
        stop_at: number(stop_at),
        annotations: marks
            .iter()
            .take(MAX_ANNOTATIONS)
            .filter_map(|text| Annotation::parse(text).ok())
            .collect(),
        keeps_example_annotations: example_marks.is_some(),
        start_generation: number(opens_in),
        view: sight.and_then(|text| InitialView::parse(text).ok()),
        is_classroom: classroom.is_some(),
    }
}

pub async fn read(
    BoardMetadata { key, title, entry, seed, drawn, notes, marks }: BoardMetadata,
    texts: String,
) -> Result<Document, GameError> {
    let texts: Vec<&str> = texts.split(SEPARATOR).collect();
    if texts.len() != drawn.len() + 1 || drawn.len() > MAX_EDITS {
        return Err(GameError::DamagedBoard);
    }
    let (opened, comments) = read_board(texts[0]).await?;
    let mut earliest = opened.generation;
    let mut about = DocumentInfo::new(title, comments);
    about.entry = entry.filter(|id| library::find(id).is_some_and(|entry| entry.id == id));
    about.seed = seed.and_then(|seed| seed.parse().ok());
    let mut document = Document::new(opened, about);
    for (text, drawn) in texts[1..].iter().zip(drawn) {
        let (board, _) = read_board(text).await?;
        if std::mem::replace(&mut earliest, board.generation + 1) > board.generation {
            return Err(GameError::DamagedBoard);
        }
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

/// The RGBA pixels of a square that shows one text's cells.
pub async fn thumbnail(text: String) -> Result<Vec<u8>, GameError> {
    let (board, _) = read_board(&text).await?;
    let (live, mut frame) = (LiveBoard::of(&board).await, Frame::default());
    render::thumbnail(live.universe(), THUMBNAIL_SIDE, &mut frame);
    Ok(bytemuck::cast_slice(frame.shown()).to_vec())
}
