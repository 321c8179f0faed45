//! The annotations that are shown: the document's own, and those of the collision example.

use super::notes::{Annotation, AnnotationText};
use crate::game::Game;
use crate::game::document::Document;
use crate::game::protocol::{Pair, keywords};
use render::{Axes, Callout, LabelPlacement, PictureAnnotation, place_labels};
use rules::Rule;
use rules::geometry::{Rect, Size, Surface, point, rect};
use serde::Serialize;

keywords!(
    #[expect(clippy::enum_variant_names, reason = "these are message ids")]
    ExampleLabel { GliderLabel, SpaceshipLabel, OscillatorLabel, CollisionLabel }
);

/// These belong to the library's `collision`. Each area holds its object in all of its generations.
pub const EXAMPLE_ANNOTATIONS: [(ExampleLabel, Annotation); 4] = [
    (ExampleLabel::GliderLabel, Annotation::new(0, 15, rect(18, 5, 7, 7), Some(point(28, 15)))),
    (
        ExampleLabel::SpaceshipLabel,
        Annotation::new(0, 15, rect(49, 22, 13, 5), Some(point(42, 24))),
    ),
    (ExampleLabel::OscillatorLabel, Annotation::new(0, 45, rect(45, 39, 16, 9), None)),
    (ExampleLabel::CollisionLabel, Annotation::new(52, 75, rect(28, 10, 12, 17), None)),
];

/// The page takes the label from its `element` if it still has that, or from the message `example`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnnotationView {
    index: usize,
    text: AnnotationText,
    area: Rect,
    element: Option<u32>,
    example: Option<ExampleLabel>,
}

/// Where the page puts the texts that lie over the canvas.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LabelLayout {
    labels: Vec<LabelPlacement>,
    axes: Axes,
}

/// An author's annotations replace the example's, but those that a user adds do not.
pub fn shows_example_annotations(document: &Document) -> bool {
    let (original, notes) = (document.original(), document.notes());
    document.info().entry.as_deref() == Some("collision")
        && (original.rule.clone(), original.surface) == (Rule::LIFE, Surface::Torus(Size::DEFAULT))
        && (notes.annotations.is_empty() || notes.keeps_example_annotations)
}

pub fn all_annotations(game: &Game) -> Vec<(Option<ExampleLabel>, Annotation)> {
    let document = game.run().document();
    let mut all: Vec<_> = game.notes().annotations.iter().map(|own| (None, own.clone())).collect();
    // In a lesson, the example's labels would hide cells that the pupil must see.
    if shows_example_annotations(document) && !game.settings.mode.is_lesson() {
        // They are true only up to the first edit.
        let end = document.edits().first().map_or(u64::MAX, |edit| edit.board.generation);
        for (label, annotation) in EXAMPLE_ANNOTATIONS {
            if annotation.first < end {
                let last = annotation.last.min(Some(end - 1));
                all.push((Some(label), Annotation { last, ..annotation }));
            }
        }
    }
    all
}

/// Lists the annotations that show in a generation, or all of them.
pub fn annotation_views(game: &Game, generation: Option<u64>) -> Vec<AnnotationView> {
    let mut views = Vec::new();
    for (index, (example, annotation)) in all_annotations(game).into_iter().enumerate() {
        if generation.is_none_or(|generation| annotation.shows_in(generation)) {
            let element = annotation.element.filter(|_| !annotation.is_relabelled);
            let (text, area) = (annotation.text(), annotation.callout.area);
            views.push(AnnotationView { index, text, area, element, example });
        }
    }
    views
}

pub fn visible_callouts(game: &Game) -> Vec<Callout> {
    let now = game.run().stats().generation;
    let annotations = all_annotations(game).into_iter().map(|(_, annotation)| annotation);
    annotations.filter(|each| each.shows_in(now)).map(|each| each.callout).collect()
}

/// Takes the size of each visible label, in canvas pixels.
pub fn label_layout(game: &Game, sizes: &[Pair]) -> LabelLayout {
    let whole = |length: Option<f64>| length.unwrap_or(0.0).ceil() as i32 as i64;
    let sizes = sizes.iter().map(|&Pair(width, height)| point(whole(width), whole(height)));
    let labels: Vec<_> = visible_callouts(game).into_iter().zip(sizes).collect();
    let camera = game.viewport.camera();
    let axes = Axes::new(camera, game.universe().surface());
    LabelLayout { labels: place_labels(&labels, camera), axes }
}

/// The annotations for a picture of so many generations, from the present one on.
pub fn picture_annotations(game: &Game, generations: u64) -> Vec<PictureAnnotation> {
    let (now, mut shown) = (game.run().stats().generation, Vec::new());
    for (index, (_, annotation)) in all_annotations(game).into_iter().enumerate() {
        let first = annotation.first.saturating_sub(now);
        let last = annotation.last.unwrap_or(u64::MAX).checked_sub(now);
        if let Some(last) = last.filter(|_| first < generations) {
            let lettering = game.viewport.label(index);
            shown.push(PictureAnnotation {
                callout: annotation.callout,
                label: lettering,
                frames: first..=last,
            });
        }
    }
    shown
}
