//! An annotation, an arrow or an area that is being drawn on the board.

use rules::geometry::{Point, Rect};
use serde::{Deserialize, Serialize};

/// What the next click or drag on the board draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DraftKind {
    NewAnnotation,
    /// The arrow of the annotation with this index.
    Arrow(usize),
    /// The `editable` area of a task that a teacher is writing.
    EditableArea,
}

#[derive(Default)]
pub struct AnnotationDraft {
    kind: Option<DraftKind>,
    /// The cell where the drag began, and the area that it has covered so far.
    drag: Option<(Point, Rect)>,
}

impl AnnotationDraft {
    pub fn kind(&self) -> Option<DraftKind> {
        self.kind
    }

    pub fn anchor(&self) -> Option<Point> {
        self.drag.map(|(anchor, _)| anchor)
    }

    pub fn area(&self) -> Option<Rect> {
        self.drag.map(|(_, area)| area)
    }

    pub fn set_kind(&mut self, kind: Option<DraftKind>) {
        *self = AnnotationDraft { kind, drag: None };
    }

    /// An arrow needs only its end. Cells outside the board are left out.
    pub fn drag(&mut self, anchor: Point, end: Point, board: Rect) {
        let anchor = match self.kind {
            None => return,
            Some(DraftKind::Arrow(_)) => end,
            Some(_) => anchor,
        };
        self.drag = Rect::from_corners(anchor, end).intersection(board).map(|area| (anchor, area));
    }
}
