//! A mark or an arrow that is being drawn, and the labels that the page has set for a picture.

use render::Lettering;
use rules::geometry::{Point, Rect};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What the next click or drag on the board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    NewMark,
    /// Of the mark with this index.
    Arrow(usize),
    /// For a task that is being composed.
    EditableArea,
}

#[derive(Default)]
pub struct Easel {
    aim: Option<Aim>,
    /// Where a drag began, and what it has covered so far.
    pub draft: Option<(Point, Rect)>,
    /// Outlined as the pupil will see it, but no limit to the teacher.
    pub editable_area: Option<Rect>,
    /// By the marks' indices.
    letterings: Vec<Rc<Lettering>>,
}

impl Easel {
    pub fn aim(&self) -> Option<Aim> {
        self.aim
    }

    pub fn set_aim(&mut self, aim: Option<Aim>) {
        (self.aim, self.draft) = (aim, None);
    }

    /// Call for each mark in turn.
    pub fn letter(&mut self, index: usize, lettering: Lettering) {
        self.letterings.truncate(index);
        self.letterings.push(Rc::new(lettering));
    }

    pub fn lettering(&self, index: usize) -> Rc<Lettering> {
        self.letterings.get(index).cloned().unwrap_or_default()
    }
}
