//! The marks of the board on screen: its own, or else those of the example.

use super::notes::{EXAMPLE_MARKS, ExampleLabel, Mark, MarkText};
use super::number::Pair;
use super::parts::Game;
use super::settings::Mode;
use crate::geometry::{Rect, Size, Surface, point};
use crate::render::{Axes, Callout, Place, Sign, place_labels};
use crate::rule::Rule;
use serde::Serialize;

/// The page takes the label from `element` if it still has that, or from the message `example`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Labelled {
    index: usize,
    text: MarkText,
    area: Rect,
    element: Option<u32>,
    example: Option<ExampleLabel>,
}

/// What the page lays over the canvas.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lettered {
    labels: Vec<Place>,
    axes: Axes,
}

fn all(game: &Game) -> Vec<(Option<ExampleLabel>, Mark)> {
    let (document, own) = (game.run().document(), &game.notes().marks);
    let is_the_example = document.about().entry.as_deref() == Some("collision")
        && document.count_up_to(game.run().stats().generation) == 0
        && (document.opened().rule, document.opened().surface)
            == (Rule::LIFE, Surface::Torus(Size::DEFAULT));
    // In a lesson, its labels would hide cells that the pupil must see.
    let is_a_lesson = matches!(game.settings.mode, Mode::Explain | Mode::Predict);
    if own.is_empty() && is_the_example && !is_a_lesson {
        return EXAMPLE_MARKS.into_iter().map(|(label, mark)| (Some(label), mark)).collect();
    }
    own.iter().map(|mark| (None, mark.clone())).collect()
}

/// With a generation, only those that show in it.
pub fn labelled(game: &Game, generation: Option<u64>) -> Vec<Labelled> {
    let mut listed = Vec::new();
    for (index, (example, mark)) in all(game).into_iter().enumerate() {
        if generation.is_none_or(|generation| mark.shows_in(generation)) {
            let (area, element) = (mark.callout.area, mark.element.filter(|_| !mark.is_relabelled));
            listed.push(Labelled { index, text: mark.text(), area, element, example });
        }
    }
    listed
}

pub fn shown(game: &Game) -> Vec<Callout> {
    let now = game.run().stats().generation;
    all(game).iter().filter(|(_, mark)| mark.shows_in(now)).map(|(_, mark)| mark.callout).collect()
}

/// Takes the size of each label that shows, in canvas pixels.
pub fn lay_out(game: &Game, sizes: &[Pair]) -> Lettered {
    let whole = |length: Option<f64>| length.unwrap_or(0.0).ceil() as i32 as i64;
    let sizes = sizes.iter().map(|&Pair(width, height)| point(whole(width), whole(height)));
    let (camera, marks) = (game.viewport.camera(), shown(game).into_iter().zip(sizes));
    Lettered {
        labels: place_labels(&marks.collect::<Vec<_>>(), camera),
        axes: Axes::of(camera, game.universe().surface()),
    }
}

/// For a picture of so many generations, from the present one on.
pub fn signs(game: &Game, generations: u64) -> Vec<Sign> {
    let (now, mut signs) = (game.run().stats().generation, Vec::new());
    for (index, (_, Mark { callout, first, last, .. })) in all(game).into_iter().enumerate() {
        let first = first.saturating_sub(now);
        if let Some(last) =
            last.unwrap_or(u64::MAX).checked_sub(now).filter(|_| first < generations)
        {
            signs.push(Sign {
                callout,
                lettering: game.easel.lettering(index),
                frames: first..=last,
            });
        }
    }
    signs
}
