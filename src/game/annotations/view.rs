//! The marks of the board on screen: its own, and those of the example.

use super::notes::{Annotation, AnnotationText, EXAMPLE_ANNOTATIONS, ExampleLabel};
use crate::game::display::settings::Mode;
use crate::game::parts::Game;
use crate::game::protocol::number::Pair;
use render::{Axes, Callout, Place, Sign, place_labels};
use rules::Rule;
use rules::geometry::{Rect, Size, Surface, point};
use serde::Serialize;

/// The page takes the label from `element` if it still has that, or from the message `example`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnnotationView {
    index: usize,
    text: AnnotationText,
    area: Rect,
    element: Option<u32>,
    example: Option<ExampleLabel>,
}

/// What the page lays over the canvas.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LabelLayout {
    labels: Vec<Place>,
    axes: Axes,
}

/// Marks that an author has written take their place, but those that the user adds do not.
pub fn has_those_of_the_example(game: &Game) -> bool {
    let (document, notes) = (game.run().document(), game.notes());
    document.info().entry.as_deref() == Some("collision")
        && (document.original().rule, document.original().surface)
            == (Rule::LIFE, Surface::Torus(Size::DEFAULT))
        && (notes.annotations.is_empty() || notes.keeps_example_annotations)
}

fn all(game: &Game) -> Vec<(Option<ExampleLabel>, Annotation)> {
    let mut all: Vec<_> =
        game.notes().annotations.iter().map(|mark| (None, mark.clone())).collect();
    // In a lesson, the example's labels would hide cells that the pupil must see.
    let is_a_lesson = matches!(game.settings.mode, Mode::Explain | Mode::Predict);
    if has_those_of_the_example(game) && !is_a_lesson {
        // They are true only up to the first edit.
        let end =
            game.run().document().edits().first().map_or(u64::MAX, |edit| edit.board.generation);
        for (label, mark) in EXAMPLE_ANNOTATIONS.into_iter().filter(|(_, mark)| mark.first < end) {
            all.push((Some(label), Annotation { last: mark.last.min(Some(end - 1)), ..mark }));
        }
    }
    all
}

pub fn count(game: &Game) -> usize {
    all(game).len()
}

/// With a generation, only those that show in it.
pub fn labelled(game: &Game, generation: Option<u64>) -> Vec<AnnotationView> {
    let mut listed = Vec::new();
    for (index, (example, mark)) in all(game).into_iter().enumerate() {
        if generation.is_none_or(|generation| mark.shows_in(generation)) {
            let (area, element) = (mark.callout.area, mark.element.filter(|_| !mark.is_relabelled));
            listed.push(AnnotationView { index, text: mark.text(), area, element, example });
        }
    }
    listed
}

pub fn shown(game: &Game) -> Vec<Callout> {
    let now = game.run().stats().generation;
    all(game).iter().filter(|(_, mark)| mark.shows_in(now)).map(|(_, mark)| mark.callout).collect()
}

/// Takes the size of each label that shows, in canvas pixels.
pub fn lay_out(game: &Game, sizes: &[Pair]) -> LabelLayout {
    let whole = |length: Option<f64>| length.unwrap_or(0.0).ceil() as i32 as i64;
    let sizes = sizes.iter().map(|&Pair(width, height)| point(whole(width), whole(height)));
    let (camera, marks) = (game.viewport.camera(), shown(game).into_iter().zip(sizes));
    LabelLayout {
        labels: place_labels(&marks.collect::<Vec<_>>(), camera),
        axes: Axes::of(camera, game.universe().surface()),
    }
}

/// For a picture of so many generations, from the present one on.
pub fn signs(game: &Game, generations: u64) -> Vec<Sign> {
    let (now, mut signs) = (game.run().stats().generation, Vec::new());
    for (index, (_, Annotation { callout, first, last, .. })) in all(game).into_iter().enumerate() {
        let first = first.saturating_sub(now);
        if let Some(last) =
            last.unwrap_or(u64::MAX).checked_sub(now).filter(|_| first < generations)
        {
            signs.push(Sign {
                callout,
                lettering: game.draft.lettering(index),
                frames: first..=last,
            });
        }
    }
    signs
}
