//! A mark or an arrow that is being drawn, and the labels that the page has set for a picture.

use render::LabelBitmap;
use rules::geometry::{Point, Rect};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What the next click or drag on the board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DraftKind {
    NewAnnotation,
    /// Of the mark with this index.
    Arrow(usize),
    /// For a task that is being composed.
    EditableArea,
}

#[derive(Default)]
pub struct AnnotationDraft {
    kind: Option<DraftKind>,
    /// Where a drag began, and what it has covered so far.
    pub drag: Option<(Point, Rect)>,
    /// Outlined as the pupil will see it, but no limit to the teacher.
    pub editable_area: Option<Rect>,
    /// By the marks' indices.
    letterings: Vec<Rc<LabelBitmap>>,
}

impl AnnotationDraft {
    pub fn kind(&self) -> Option<DraftKind> {
        self.kind
    }

    pub fn set_kind(&mut self, aim: Option<DraftKind>) {
        (self.kind, self.drag) = (aim, None);
    }

    /// Call for each mark in turn.
    pub fn letter(&mut self, index: usize, lettering: LabelBitmap) {
        self.letterings.truncate(index);
        self.letterings.push(Rc::new(lettering));
    }

    pub fn lettering(&self, index: usize) -> Rc<LabelBitmap> {
        self.letterings.get(index).cloned().unwrap_or_default()
    }
}
