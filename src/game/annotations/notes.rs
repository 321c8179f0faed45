//! The notes of a document, and the text form of an annotation.

use crate::game::attributes::values::{format_area, parse_coordinates};
use crate::game::display::InitialView;
use crate::game::protocol::{GameError, NumberInput};
use render::Callout;
use rules::Quote;
use rules::geometry::{LIMIT, Point, Rect, point, rect};
use serde::{Deserialize, Serialize};

pub const MAX_ANNOTATIONS: usize = 50;
/// The most characters in a caption, a label or a task's text.
const MAX_TEXT_LENGTH: usize = 500;
/// How far ahead a board with edges may open, since it cannot jump.
pub const MAX_GENERATIONS_AHEAD: u64 = 1_000_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    pub caption: Option<String>,
    pub stop_at: Option<u64>,
    pub annotations: Vec<Annotation>,
    /// The user has added annotations to the example's own, which therefore stay.
    pub keeps_example_annotations: bool,
    /// The generation that the user has chosen for Reset and Share to lead to.
    pub start_generation: Option<u64>,
    /// The view that the user has chosen for Reset and Share to lead to.
    pub view: Option<InitialView>,
    /// This is the classroom board, whose colours come back with it.
    pub is_classroom: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Annotation {
    pub callout: Callout,
    /// The first and the last generation in which it shows.
    pub first: u64,
    pub last: Option<u64>,
    pub label: String,
    /// The page's number for the `<life-mark>` that holds the label.
    pub element: Option<u32>,
    /// The user has replaced that element's words.
    pub is_relabelled: bool,
}

/// A part of the notes that changes a little at a time. Such changes in a row are one undo step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoteField {
    Caption,
    /// The label of the annotation with this index.
    Label(usize),
    /// All that a link sets, attribute by attribute.
    Attributes,
}

/// A `<life-mark>`'s attributes and content. One that is absent is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnnotationText {
    pub at: String,
    pub to: String,
    pub generations: String,
    pub label: String,
}

pub fn limit_length(text: &str) -> Result<String, GameError> {
    let text = text.trim_start();
    if text.chars().count() > MAX_TEXT_LENGTH {
        return Err(GameError::TextTooLong { max: MAX_TEXT_LENGTH });
    }
    Ok(text.into())
}

impl Notes {
    /// Takes each annotation to the position that its corner has moved to.
    pub fn move_annotations(&mut self, moved: impl Fn(Point) -> Point) {
        for Annotation { callout, .. } in &mut self.annotations {
            let shift = moved(callout.area.corner()) - callout.area.corner();
            callout.area = callout.area.translate(shift);
            callout.to = callout.to.map(|to| to + shift);
        }
    }
}

impl Annotation {
    pub const fn new(first: u64, last: u64, area: Rect, to: Option<Point>) -> Annotation {
        let (callout, last) = (Callout { area, to }, Some(last));
        Annotation {
            callout,
            first,
            last,
            label: String::new(),
            element: None,
            is_relabelled: false,
        }
    }

    /// An annotation without a label, which shows in every generation.
    pub fn around(area: Rect) -> Annotation {
        Annotation { last: None, ..Annotation::new(0, 0, area, None) }
    }

    pub fn shows_in(&self, generation: u64) -> bool {
        (self.first..=self.last.unwrap_or(u64::MAX)).contains(&generation)
    }

    pub fn parse(text: &AnnotationText) -> Result<Annotation, GameError> {
        let AnnotationText { at, to, generations, label } = text;
        let bad = |attribute, cause| GameError::BadAttribute { attribute, cause: Box::new(cause) };
        let area = match parse_coordinates(at).as_deref() {
            Some(&[x, y]) => rect(x, y, 1, 1),
            Some(&[x, y, width @ (1..), height @ (1..)]) => rect(x, y, width, height),
            _ => return Err(bad("at", GameError::BadArea { text: Quote::new(at) })),
        };
        let to = match parse_coordinates(to).as_deref() {
            Some(&[]) => None,
            Some(&[x, y]) => Some(point(x, y)),
            _ => return Err(bad("to", GameError::BadArrowTarget { text: Quote::new(to) })),
        };
        let Some((first, last)) = parse_span(generations) else {
            return Err(bad(
                "generations",
                GameError::BadGenerationRange { text: Quote::new(generations) },
            ));
        };
        Ok(Annotation { last, label: limit_length(label)?, ..Annotation::new(first, 0, area, to) })
    }

    pub fn text(&self) -> AnnotationText {
        let (Callout { area, to }, first) = (self.callout, self.first);
        AnnotationText {
            at: match area {
                Rect { x, y, width: 1, height: 1 } => format!("{x} {y}"),
                _ => format_area(area),
            },
            to: to.map(|Point { x, y }| format!("{x} {y}")).unwrap_or_default(),
            generations: match self.last {
                None if first == 0 => String::new(),
                None => format!("{first}-"),
                Some(last) if last == first => first.to_string(),
                Some(last) => format!("{first}-{last}"),
            },
            label: self.label.clone(),
        }
    }
}

/// Reads `A-B`, `A-`, `A`, or an empty text for always. A word processor may have made a dash of the hyphen.
fn parse_span(text: &str) -> Option<(u64, Option<u64>)> {
    let number =
        |text: &str| NumberInput::from(text).as_whole().filter(|&value| value <= LIMIT as u64);
    let (first, last) = match text.trim() {
        "" => ("0", ""),
        text => text.split_once(['-', '–', '—']).unwrap_or((text, text)),
    };
    let first = number(first)?;
    let last =
        if last.is_empty() { None } else { Some(number(last).filter(|&last| last >= first)?) };
    Some((first, last))
}
