//! Paints annotations together with their labels, for PNG, GIF and print. On screen, the labels
//! are text of the page instead.

use super::{Callout, line_width};
use crate::{Camera, Colour, ColourRole, Frame, LabelPlacement, Palette, place_labels};
use rules::geometry::{Point, Rect, point, rect};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// A label's text as the browser has drawn it, including its margins.
#[derive(Default)]
pub struct LabelBitmap {
    pub width: usize,
    /// The text's opacity at each pixel, row by row.
    pub alphas: Vec<u8>,
}

impl LabelBitmap {
    fn size(&self) -> Point {
        point(self.width as i64, self.alphas.len().checked_div(self.width).unwrap_or(0) as i64)
    }
}

/// An annotation that is to be painted into a picture.
pub struct PictureAnnotation {
    pub callout: Callout,
    pub label: Rc<LabelBitmap>,
    /// The frames of an animation that show it. A still picture is frame 0.
    pub frames: RangeInclusive<u64>,
}

#[derive(Clone, Copy)]
pub struct AnnotationColours {
    pub line: Colour,
    pub background: Colour,
    pub text: Colour,
    pub is_antialiased: bool,
}

impl AnnotationColours {
    pub fn new(palette: &Palette) -> AnnotationColours {
        let background = palette.dead;
        let (line, text) = (ColourRole::Warning.on(background), ColourRole::Plain.on(background));
        AnnotationColours { line, background, text, is_antialiased: true }
    }
}

/// Annotations, each with the rectangle of its label if that is shown.
pub struct AnnotationLayout(Vec<(PictureAnnotation, Option<Rect>)>);

impl AnnotationLayout {
    /// Returns the area that holds both the annotations and `cells`.
    pub(crate) fn bounds(annotations: &[PictureAnnotation], cells: Option<Rect>) -> Option<Rect> {
        annotations.iter().map(|each| each.callout.bounds()).chain(cells).reduce(Rect::union)
    }

    /// Places the labels. The camera's canvas is extended downwards for those that do not fit.
    pub fn arrange(annotations: Vec<PictureAnnotation>, camera: &mut Camera) -> AnnotationLayout {
        let sizes = annotations.iter().map(|each| (each.callout, each.label.size()));
        let places = place_labels(&Vec::from_iter(sizes), camera);
        let gap = 2 * line_width(camera);
        let placed = annotations.into_iter().zip(places).map(|(annotation, place)| {
            let size = annotation.label.size();
            let label = match place {
                _ if size.y == 0 => None,
                LabelPlacement::Beside(label) => Some(label),
                LabelPlacement::OutOfView => None,
                LabelPlacement::Below => {
                    let label = rect(gap, camera.height + gap, size.x, size.y);
                    camera.width = camera.width.max(label.right() + gap);
                    camera.height = label.bottom() + gap;
                    Some(label)
                }
            };
            (annotation, label)
        });
        AnnotationLayout(placed.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Paints the annotations that belong to the frame with the given index.
    pub fn paint(
        &self,
        frame: &mut Frame,
        camera: &Camera,
        colours: AnnotationColours,
        index: u64,
    ) {
        for (annotation, label) in self.0.iter().filter(|(each, _)| each.frames.contains(&index)) {
            annotation.callout.paint(frame, camera, colours.line, colours.is_antialiased);
            if let Some(label) = *label {
                frame.fill(label, colours.background);
                frame.draw_mask(&annotation.label.alphas, label, colours.text);
                frame.outline(label, line_width(camera).min(3), colours.line);
            }
        }
    }
}
