//! Paints annotations together with their labels, for PNG, GIF and print. On screen, the labels
//! are text of the page instead.

use super::{Callout, line_width};
use crate::{Camera, Colour, Frame, Ink, Palette, Place, place_labels};
use rules::geometry::{Point, Rect, point, rect};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// A label's text as the browser has drawn it, including its margins.
#[derive(Default)]
pub struct LabelBitmap {
    pub width: usize,
    /// The text's opacity at each pixel, row by row.
    pub shares: Vec<u8>,
}

impl LabelBitmap {
    fn size(&self) -> Point {
        point(self.width as i64, self.shares.len().checked_div(self.width).unwrap_or(0) as i64)
    }
}

/// An annotation that is to be painted into a picture.
pub struct Sign {
    pub callout: Callout,
    pub lettering: Rc<LabelBitmap>,
    /// The frames of an animation that show it. A still picture is frame 0.
    pub frames: RangeInclusive<u64>,
}

#[derive(Clone, Copy)]
pub struct Inks {
    pub line: Colour,
    pub background: Colour,
    pub text: Colour,
    pub is_antialiased: bool,
}

impl Inks {
    pub fn on(palette: &Palette) -> Inks {
        let background = palette.dead;
        let (line, text) = (Ink::Warning.on(background), Ink::Plain.on(background));
        Inks { line, background, text, is_antialiased: true }
    }
}

/// Annotations, each with the rectangle of its label if that is shown.
pub struct Signs(Vec<(Sign, Option<Rect>)>);

impl Signs {
    /// Returns the area that holds both the annotations and `cells`.
    pub(crate) fn bounds(annotations: &[Sign], cells: Option<Rect>) -> Option<Rect> {
        annotations.iter().map(|each| each.callout.bounds()).chain(cells).reduce(Rect::union)
    }

    /// Places the labels. The camera's canvas is extended downwards for those that do not fit.
    pub fn arrange(annotations: Vec<Sign>, camera: &mut Camera) -> Signs {
        let sizes = annotations.iter().map(|each| (each.callout, each.lettering.size()));
        let places = place_labels(&Vec::from_iter(sizes), camera);
        let gap = 2 * line_width(camera);
        let placed = annotations.into_iter().zip(places).map(|(annotation, place)| {
            let size = annotation.lettering.size();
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
            (annotation, label)
        });
        Signs(placed.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Paints the annotations that belong to the frame with the given index.
    pub fn paint(&self, frame: &mut Frame, camera: &Camera, colours: Inks, index: u64) {
        for (annotation, label) in self.0.iter().filter(|(each, _)| each.frames.contains(&index)) {
            annotation.callout.paint(frame, camera, colours.line, colours.is_antialiased);
            if let Some(label) = *label {
                frame.fill(label, colours.background);
                frame.draw_mask(&annotation.lettering.shares, label, colours.text);
                frame.outline(label, line_width(camera).min(3), colours.line);
            }
        }
    }
}
