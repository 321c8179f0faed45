//! The coming generations as an animated GIF.

pub(crate) mod encoder;
#[cfg(test)]
pub(crate) mod tests;

use crate::annotations::labels::{Inks, Sign, Signs};
use crate::camera::Camera;
use crate::export::animation::encoder::Gif;
use crate::export::picture::{Crop, camera_around};
use crate::flash_filter::meter::{LoopMeter, SAFE_INTERVAL};
use crate::frame::Frame;
use crate::palette::{Palette, blend, rgb};
use engine::{StepError, Universe};
use patterns::{MAX_FILE_BYTES, Tree};
use pausable::{progress, run_budgeted, spend};
use rules::Transition;
use rules::geometry::{Point, Rect, Surface};
use std::future::poll_fn;
use std::pin::pin;
use thiserror::Error;

#[derive(Debug, Error)]
pub enum AnimationError {
    #[error("past the limit for files")]
    TooLarge,
    #[error(transparent)]
    Step(#[from] StepError),
}

pub struct Animated {
    pub bytes: Vec<u8>,
    pub frames: u64,
    /// The period, if the wanted length was changed to a multiple of it.
    pub rounded_to_period: Option<u64>,
    /// It would have flashed, and so runs at fewer than six frames a second.
    pub is_slowed: bool,
}

/// How the generations are shown.
pub struct AnimationOptions {
    pub palette: Palette,
    /// For each frame.
    pub centiseconds: u16,
    pub signs: Vec<Sign>,
    pub crop: Crop,
}

const GIF_SIDE: i64 = 720;
const DEFAULT_FRAMES: u64 = 60;
/// A GIF looks this far for its first frame to come back, if the cells are few enough to compare.
const LONGEST_LOOP: u64 = 300;
const MOST_CELLS_IN_A_LOOP: u128 = 100_000;
/// In hundredths of a second. Browsers slow down a GIF whose frames are shorter than the first.
/// With the second, a GIF cannot flash.
const SHORTEST_DELAY: u16 = 2;
const SAFE_DELAY: u16 = (SAFE_INTERVAL / 10.0).ceil() as u16;
/// With the dead colour and the grid's, these fill a palette of 32.
const DENSITY_COLOURS: u32 = 30;
/// From a label's plate to its text.
const TEXT_COLOURS: u32 = 7;

/// Goes through the generations twice: first for their extent and period, then for their pixels.
/// Without a `wanted` number of generations it shows one period.
pub async fn animate(
    start: &Tree,
    transition: Transition,
    surface: Surface,
    AnimationOptions { palette, centiseconds, signs, crop }: AnimationOptions,
    wanted: Option<u64>,
) -> Result<Animated, AnimationError> {
    let mut universe = build(start, transition, surface).await;
    let Survey { frames, period, bounds } = survey(&mut universe, wanted).await?;
    let signs: Vec<_> = signs.into_iter().filter(|sign| *sign.frames.start() < frames).collect();
    let area = crop.area(&universe, Signs::bounds(&signs, bounds));
    drop(universe);
    let mut camera = camera_around(surface, transition.rule(), area, GIF_SIDE, GIF_SIDE);
    let signs = Signs::arrange(signs, &mut camera);
    let mut universe = build(start, transition, surface).await;
    let delay = centiseconds.max(SHORTEST_DELAY);
    let mut meter = LoopMeter::new(10.0 * f64::from(delay));
    let gif = film(&mut universe, &camera, palette, &signs, frames, &mut meter).await?;
    let is_slowed = meter.flashes();
    Ok(Animated {
        bytes: gif.finish(if is_slowed { SAFE_DELAY } else { delay }),
        frames,
        rounded_to_period: period.filter(|_| wanted.is_some_and(|wanted| wanted != frames)),
        is_slowed,
    })
}

/// Only the frames count as progress.
async fn build(start: &Tree, transition: Transition, surface: Surface) -> Universe {
    let mut building = pin!(Universe::build(start, transition, surface));
    poll_fn(|context| {
        let poll = building.as_mut().poll(context);
        progress(0, 1);
        poll
    })
    .await
}

async fn step(universe: &mut Universe) -> Result<(), StepError> {
    run_budgeted(|budget| universe.step(budget).transpose()).await.map(drop)
}

struct Survey {
    frames: u64,
    period: Option<u64>,
    /// On the plane, the room that the frames need.
    bounds: Option<Rect>,
}

async fn survey(universe: &mut Universe, wanted: Option<u64>) -> Result<Survey, StepError> {
    let (length, population) = (wanted.unwrap_or(DEFAULT_FRAMES).max(1), universe.population());
    let (first, transition) = (list(universe).await, *universe.transition());
    let first_bounds = extent(universe).await;
    let (mut bounds, mut wanted_bounds) = (first_bounds, first_bounds);
    // A board has its size, so there is only a period to look for.
    let shown = if universe.surface().is_bounded() && first.is_none() { 0 } else { length };
    for generation in 1..=shown.max(if first.is_some() { LONGEST_LOOP } else { 0 }) {
        step(universe).await?;
        let now = extent(universe).await;
        let may_be_back = first.is_some()
            && *universe.transition() == transition
            && (universe.population(), now) == (population, first_bounds);
        if may_be_back && list(universe).await == first {
            // The nearest number of whole periods, so that the loop has no jolt.
            let periods =
                wanted.map_or(1, |wanted| ((wanted + generation / 2) / generation).max(1));
            return Ok(Survey { frames: periods * generation, period: Some(generation), bounds });
        }
        bounds = bounds.into_iter().chain(now).reduce(Rect::union);
        if generation < length {
            wanted_bounds = bounds;
        }
    }
    Ok(Survey { frames: length, period: None, bounds: wanted_bounds })
}

async fn list(universe: &Universe) -> Option<Vec<Point>> {
    let population = Some(universe.population()).filter(|&cells| cells <= MOST_CELLS_IN_A_LOOP)?;
    let cells = universe.list(Rect::EVERYWHERE, population as usize);
    spend(40 * population as u64 + reading_work(universe)).await;
    cells
}

async fn extent(universe: &Universe) -> Option<Rect> {
    if universe.surface().is_bounded() {
        return None;
    }
    let bounds = universe.bounds();
    spend(reading_work(universe)).await;
    bounds
}

fn reading_work(universe: &Universe) -> u64 {
    5000 + universe.snapshot_work() / 4
}

async fn film(
    universe: &mut Universe,
    camera: &Camera,
    palette: Palette,
    signs: &Signs,
    frames: u64,
    meter: &mut LoopMeter,
) -> Result<Gif, AnimationError> {
    let alive = if camera.shrink > 1 { DENSITY_COLOURS } else { 1 };
    let shades = (0..=alive).map(|index| blend(palette.dead, palette.alive, 255 * index / alive));
    let mut colours: Vec<_> = shades.chain([palette.grid]).collect();
    if !signs.is_empty() {
        let Inks { line, plate, text, .. } = Inks::on(&palette);
        colours.push(line);
        colours
            .extend((0..=TEXT_COLOURS).map(|step| blend(plate, text, 255 * step / TEXT_COLOURS)));
    }
    let triples = colours.iter().map(|colour| {
        let [red, green, blue, _] = colour.to_le_bytes();
        [red, green, blue]
    });
    let mut gif = Gif::new(camera.width as u16, camera.height as u16, &triples.collect::<Vec<_>>());
    // In these colours, a pixel's red is its index.
    let [line, plate, text] = [2, 3, 3 + TEXT_COLOURS].map(|index| rgb((alive + index) << 16));
    let inks = Inks { line, plate, text, is_smooth: false };
    let [dead, alive, grid] = [0, alive, alive + 1].map(|index| rgb(index << 16));
    let indices = Palette { dead, alive, grid, outside: grid };

    let mut frame = Frame::default();
    for index in 0..frames {
        if index > 0 {
            step(universe).await?;
        }
        frame.paint(universe, camera, &indices, None);
        signs.paint(&mut frame, camera, inks, index);
        spend(frame.shown().len() as u64 + reading_work(universe)).await;
        gif.add_frame(&frame.shown().iter().map(|&pixel| pixel as u8).collect::<Vec<u8>>());
        frame.pixels.iter_mut().for_each(|pixel| *pixel = colours[usize::from(*pixel as u8)]);
        meter.add(&frame, camera);
        if gif.bytes() > MAX_FILE_BYTES {
            return Err(AnimationError::TooLarge);
        }
        progress(index + 1, frames);
        spend(8 * frame.shown().len() as u64).await;
    }
    Ok(gif)
}
