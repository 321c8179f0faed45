//! Marks with their labels painted in, for pictures that leave the page.

use crate::annotations::{Callout, Place, line_width, place_labels};
use crate::camera::Camera;
use crate::frame::Frame;
use crate::palette::{Colour, Ink, Palette};
use rules::geometry::{Rect, point, rect};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// A label as the browser has set it, with its margins: for each pixel, the ink's share of 255.
#[derive(Default)]
pub struct LabelBitmap {
    pub width: usize,
    pub shares: Vec<u8>,
}

pub struct Sign {
    pub callout: Callout,
    pub lettering: Rc<LabelBitmap>,
    /// Those of an animation in which it shows. A still picture is frame 0.
    pub frames: RangeInclusive<u64>,
}

#[derive(Clone, Copy)]
pub struct Inks {
    pub line: Colour,
    pub plate: Colour,
    pub text: Colour,
    /// Whether lines may be blended with what lies beneath.
    pub is_smooth: bool,
}

impl Inks {
    pub fn on(palette: &Palette) -> Inks {
        let plate = palette.dead;
        Inks { line: Ink::Warning.on(plate), plate, text: Ink::Plain.on(plate), is_smooth: true }
    }
}

/// Each with its label's place.
pub struct Signs(Vec<(Sign, Option<Rect>)>);

impl Signs {
    /// What a picture of the plane must show: the live cells and the marks.
    pub fn bounds(signs: &[Sign], cells: Option<Rect>) -> Option<Rect> {
        signs.iter().map(|sign| sign.callout.extent()).chain(cells).reduce(Rect::union)
    }

    /// The canvas grows for labels that find no room on it.
    pub fn arrange(signs: Vec<Sign>, camera: &mut Camera) -> Signs {
        let size = |LabelBitmap { width, shares }: &LabelBitmap| {
            point(*width as i64, shares.len().checked_div(*width).unwrap_or(0) as i64)
        };
        let marks: Vec<_> =
            signs.iter().map(|sign| (sign.callout, size(&sign.lettering))).collect();
        let places = place_labels(&marks, camera);
        let placed = signs.into_iter().zip(places).map(|(sign, place)| {
            let (size, gap) = (size(&sign.lettering), 2 * line_width(camera));
            let label = match place {
                _ if size.y == 0 => None,
                Place::Beside(label) => Some(label),
                Place::OutOfView => None,
                Place::Below => {
                    let label = rect(gap, camera.height + gap, size.x, size.y);
                    camera.width = camera.width.max(label.right() + gap);
                    camera.height = label.bottom() + gap;
                    Some(label)
                }
            };
            (sign, label)
        });
        Signs(placed.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn paint(&self, frame: &mut Frame, camera: &Camera, inks: Inks, index: u64) {
        for (sign, label) in self.0.iter().filter(|(sign, _)| sign.frames.contains(&index)) {
            sign.callout.paint(frame, camera, inks.line, inks.is_smooth);
            if let Some(label) = *label {
                frame.fill(label, inks.plate);
                frame.spray(&sign.lettering.shares, label, inks.text);
                frame.outline(label, line_width(camera).min(3), inks.line);
            }
        }
    }
}
