//! What a teacher adds to a board: marks, a caption, and where it starts and stops. Each reads what
//! it writes.

use crate::game::attributes::values::{InitialView, coordinates};
use crate::game::protocol::error::GameError;
use crate::game::protocol::keyword::keywords;
use crate::game::protocol::number::Numeral;
use render::Callout;
use rules::Quote;
use rules::geometry::{LIMIT, Point, Rect, point, rect};
use serde::{Deserialize, Serialize};

pub const MAX_ANNOTATIONS: usize = 50;
/// In a caption or a label.
const MAX_TEXT_LENGTH: usize = 500;
/// How far ahead a board with edges may open, since it cannot jump.
pub const MAX_GENERATIONS_AHEAD: u64 = 1_000_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    pub caption: Option<String>,
    pub stop_at: Option<u64>,
    pub annotations: Vec<Annotation>,
    /// The user has added marks to the example's own, which therefore stay.
    pub keeps_example_annotations: bool,
    /// These two were chosen on screen, for Reset and Share.
    pub start_generation: Option<u64>,
    pub view: Option<InitialView>,
    /// It is the classroom board, whose colours come back with it.
    pub is_classroom: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Annotation {
    pub callout: Callout,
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
    /// Of the mark with this index.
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

keywords!(ExampleLabel { AGlider, ASpaceship, AnOscillator, TheyCollide });

/// For the library's `collision`. Each area holds its form in all of its generations.
pub const EXAMPLE_ANNOTATIONS: [(ExampleLabel, Annotation); 4] = [
    (ExampleLabel::AGlider, Annotation::during(0, 15, rect(18, 5, 7, 7), Some(point(28, 15)))),
    (ExampleLabel::ASpaceship, Annotation::during(0, 15, rect(49, 22, 13, 5), Some(point(42, 24)))),
    (ExampleLabel::AnOscillator, Annotation::during(0, 45, rect(45, 39, 16, 9), None)),
    (ExampleLabel::TheyCollide, Annotation::during(52, 75, rect(28, 10, 12, 17), None)),
];

pub fn limit_length(text: &str) -> Result<String, GameError> {
    let text = text.trim_start();
    let fits = text.chars().count() <= MAX_TEXT_LENGTH;
    fits.then(|| text.into()).ok_or(GameError::TooManyLetters { most: MAX_TEXT_LENGTH })
}

impl Notes {
    /// Takes each mark to the place that its corner has moved to.
    pub fn move_annotations(&mut self, moved: impl Fn(Point) -> Point) {
        for Annotation { callout, .. } in &mut self.annotations {
            let shift = moved(callout.area.corner()) - callout.area.corner();
            (callout.area, callout.to) =
                (callout.area.moved(shift), callout.to.map(|to| to + shift));
        }
    }
}

impl Annotation {
    const fn during(first: u64, last: u64, area: Rect, to: Option<Point>) -> Annotation {
        let callout = Callout { area, to };
        Annotation {
            callout,
            first,
            last: Some(last),
            label: String::new(),
            element: None,
            is_relabelled: false,
        }
    }

    pub fn around(area: Rect) -> Annotation {
        Annotation { last: None, ..Annotation::during(0, 0, area, None) }
    }

    pub fn shows_in(&self, generation: u64) -> bool {
        (self.first..=self.last.unwrap_or(u64::MAX)).contains(&generation)
    }

    pub fn parse(
        AnnotationText { at, to, generations, label }: &AnnotationText,
    ) -> Result<Annotation, GameError> {
        let bad = |attribute, cause| GameError::BadAttribute { attribute, cause: Box::new(cause) };
        let area = match coordinates(at).as_deref() {
            Some(&[x, y]) => rect(x, y, 1, 1),
            Some(&[x, y, width @ (1..), height @ (1..)]) => rect(x, y, width, height),
            _ => return Err(bad("at", GameError::BadArea { text: Quote::of(at) })),
        };
        let to = match coordinates(to).as_deref() {
            Some(&[]) => None,
            Some(&[x, y]) => Some(point(x, y)),
            _ => return Err(bad("to", GameError::BadTarget { text: Quote::of(to) })),
        };
        let (first, last) = span(generations).ok_or_else(|| {
            bad("generations", GameError::BadSpan { text: Quote::of(generations) })
        })?;
        Ok(Annotation {
            callout: Callout { area, to },
            first,
            last,
            label: limit_length(label)?,
            element: None,
            is_relabelled: false,
        })
    }

    pub fn text(&self) -> AnnotationText {
        let (Callout { area, to }, first) = (self.callout, self.first);
        AnnotationText {
            at: match area {
                Rect { x, y, width: 1, height: 1 } => format!("{x} {y}"),
                _ => InitialView::Area(area).to_string(),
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

/// `A-B`, `A-`, `A`, or nothing for always. An editor may have made a dash of the hyphen.
fn span(text: &str) -> Option<(u64, Option<u64>)> {
    let number = |text: &str| Numeral::from(text).as_whole().filter(|&value| value <= LIMIT as u64);
    let (first, last) = match text.trim() {
        "" => ("0", ""),
        text => text.split_once(['-', '–', '—']).unwrap_or((text, text)),
    };
    let first = number(first)?;
    let last =
        if last.is_empty() { None } else { Some(number(last).filter(|&last| last >= first)?) };
    Some((first, last))
}
