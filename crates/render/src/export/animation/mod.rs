//! Exports the coming generations as an animated GIF.

mod encoder;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::{Crop, export_camera};
use crate::flash_filter::meter::{LoopFlashMeter, SAFE_INTERVAL};
use crate::palette::{Colour, blend, distance, rgb};
use crate::{AnnotationColours, AnnotationLayout, Camera, Frame, Palette, PictureAnnotation};
use encoder::GifEncoder;
use engine::{StepError, Universe};
use patterns::{MAX_FILE_BYTES, Tree};
use pausable::{progress, run_budgeted, spend};
use rules::Transition;
use rules::geometry::{Cell, Rect, Surface};
use std::future::poll_fn;
use std::pin::pin;
use thiserror::Error;

/// The length in pixels of a GIF's longer side.
const SIDE: i64 = 720;
const DEFAULT_FRAMES: u64 = 60;
/// A period is searched for up to this many generations, in a pattern of up to this many cells.
const MAX_PERIOD: u64 = 300;
const MAX_CELLS_TO_COMPARE: u128 = 100_000;
/// Browsers slow down a GIF whose frames last fewer centiseconds than this.
const MIN_DELAY: u16 = 2;
/// A GIF whose frames last this many centiseconds cannot flash.
const SAFE_DELAY: u16 = (SAFE_INTERVAL / 10.0).ceil() as u16;
/// Together with the dead colour and the grid's, these shades fill a colour table of 32.
const DENSITY_SHADES: u32 = 30;
/// This leaves room for the grid and the annotations. Further states take the nearest colour.
const MAX_STATE_COLOURS: usize = 245;
/// The number of steps from a label's background colour to its text colour.
const TEXT_SHADES: u32 = 7;

#[derive(Debug, Error)]
pub enum AnimationError {
    #[error("the GIF exceeds the size limit for files")]
    TooLarge,
    #[error(transparent)]
    Step(#[from] StepError),
}

pub struct ExportedGif {
    pub bytes: Vec<u8>,
    pub frames: u64,
    /// The pattern's period, if the requested length was changed to a multiple of it.
    pub rounded_to_period: Option<u64>,
    /// True if the GIF would have flashed, and so runs at fewer than six frames a second.
    pub is_slowed: bool,
}

pub struct AnimationOptions {
    pub palette: Palette,
    /// How long each frame is shown.
    pub centiseconds: u16,
    pub annotations: Vec<PictureAnnotation>,
    pub crop: Crop,
}

/// Creates a GIF of about `requested_frames` generations, or by default of one period. It runs the
/// pattern twice: first to find its bounds and period, and then to paint it.
pub async fn create_gif(
    start: &Tree,
    transition: &Transition,
    surface: Surface,
    AnimationOptions { palette, centiseconds, mut annotations, crop }: AnimationOptions,
    requested_frames: Option<u64>,
) -> Result<ExportedGif, AnimationError> {
    let mut universe = build_universe(start, transition, surface).await;
    let Plan { frames, period, bounds } = plan(&mut universe, requested_frames).await?;
    annotations.retain(|annotation| *annotation.frames.start() < frames);
    let area = crop.area(&universe, AnnotationLayout::bounds(&annotations, bounds));
    drop(universe);

    let mut camera = export_camera(surface, transition.rule(), area, SIDE, SIDE);
    let annotations = AnnotationLayout::arrange(annotations, &mut camera);
    let mut universe = build_universe(start, transition, surface).await;
    let delay = centiseconds.max(MIN_DELAY);
    let mut meter = LoopFlashMeter::new(10.0 * f64::from(delay));
    let gif = encode(&mut universe, &camera, palette, &annotations, frames, &mut meter).await?;
    let is_slowed = meter.finish();
    let is_rounded = requested_frames.is_some_and(|requested| requested != frames);
    Ok(ExportedGif {
        bytes: gif.finish(if is_slowed { SAFE_DELAY } else { delay }),
        frames,
        rounded_to_period: if is_rounded { period } else { None },
        is_slowed,
    })
}

/// Builds the universe while holding the reported progress at 0, since only frames count.
async fn build_universe(start: &Tree, transition: &Transition, surface: Surface) -> Universe {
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

struct Plan {
    frames: u64,
    period: Option<u64>,
    /// On the plane, the area that holds the cells of all frames.
    bounds: Option<Rect>,
}

async fn plan(universe: &mut Universe, requested_frames: Option<u64>) -> Result<Plan, StepError> {
    let frames = requested_frames.unwrap_or(DEFAULT_FRAMES).max(1);
    let first_cells = list_cells(universe).await;
    let first_bounds = plane_bounds(universe).await;
    let first_summary = (universe.transition().is_odd(), universe.population(), first_bounds);
    let last_generation = match first_cells {
        Some(_) => frames.max(MAX_PERIOD),
        // There is neither a period nor an area to find.
        None if universe.surface().is_bounded() => 0,
        None => frames,
    };
    let (mut bounds, mut bounds_of_frames) = (first_bounds, first_bounds);
    for generation in 1..=last_generation {
        step(universe).await?;
        let current_bounds = plane_bounds(universe).await;
        let summary = (universe.transition().is_odd(), universe.population(), current_bounds);
        let may_repeat = first_cells.is_some() && summary == first_summary;
        if may_repeat && list_cells(universe).await == first_cells {
            // With a whole number of periods, the GIF loops without a jump.
            let periods = ((requested_frames.unwrap_or(0) + generation / 2) / generation).max(1);
            return Ok(Plan { frames: periods * generation, period: Some(generation), bounds });
        }
        bounds = bounds.into_iter().chain(current_bounds).reduce(Rect::union);
        if generation < frames {
            bounds_of_frames = bounds;
        }
    }
    Ok(Plan { frames, period: None, bounds: bounds_of_frames })
}

/// Returns `None` if there are more than [`MAX_CELLS_TO_COMPARE`] live cells.
async fn list_cells(universe: &Universe) -> Option<Vec<Cell>> {
    let population = universe.occupied_count();
    if population > MAX_CELLS_TO_COMPARE {
        return None;
    }
    let cells = universe.list_cells(Rect::EVERYWHERE, population as usize);
    spend(40 * population as u64 + read_cost(universe)).await;
    cells
}

/// Returns the bounds of the live cells on the plane, and `None` on a bounded board.
async fn plane_bounds(universe: &Universe) -> Option<Rect> {
    if universe.surface().is_bounded() {
        return None;
    }
    let bounds = universe.bounds();
    spend(read_cost(universe)).await;
    bounds
}

/// Estimates the cost of reading all cells once, in the units of a time budget.
fn read_cost(universe: &Universe) -> u64 {
    5000 + universe.to_tree_work() / 4
}

/// Returns the false colour for the entry of a table that looks most like a colour.
fn nearest_index(colour: Colour, table: &[Colour]) -> Colour {
    let nearest = (0..).zip(table).min_by_key(|&(_, &entry)| distance(entry, colour));
    rgb(nearest.map_or(0, |(index, _)| index) << 16)
}

/// Paints and encodes each frame, and passes it to `meter`.
async fn encode(
    universe: &mut Universe,
    camera: &Camera,
    palette: Palette,
    annotations: &AnnotationLayout,
    frames: u64,
    meter: &mut LoopFlashMeter,
) -> Result<GifEncoder, AnimationError> {
    // The colour table runs: dead to alive or the states, grid, annotation line, label background to text.
    let gradient = |from, to, steps| (0..=steps).map(move |at| blend(from, to, 255 * at / steps));
    let mut table = match (universe.rule().as_binary(), camera.cells_per_pixel) {
        (Some(_), 2..) => Vec::from_iter(gradient(palette.dead, palette.alive, DENSITY_SHADES)),
        _ => palette.states[..universe.rule().states().min(MAX_STATE_COLOURS)].to_vec(),
    };
    let (shades, states) =
        (table.len() as u32 - 1, palette.states.map(|it| nearest_index(it, &table)));
    table.push(palette.grid);
    if !annotations.is_empty() {
        let AnnotationColours { line, background, text, .. } = AnnotationColours::new(&palette);
        table.push(line);
        table.extend(gradient(background, text, TEXT_SHADES));
    }
    let mut gif = GifEncoder::new(camera.width as u16, camera.height as u16, &table);

    // Frames are painted in false colours whose red byte is an index into the table. Blending two
    // of them then gives the index of a shade in between.
    let [dead, alive, grid, line, background, text] =
        [0, shades, shades + 1, shades + 2, shades + 3, shades + 3 + TEXT_SHADES]
            .map(|index| rgb(index << 16));
    let index_palette = Palette { dead, alive, grid, outside: grid, states };
    let index_colours = AnnotationColours { line, background, text, is_antialiased: false };

    let mut frame = Frame::default();
    for index in 0..frames {
        if index > 0 {
            step(universe).await?;
        }
        frame.paint(universe, camera, &index_palette, None);
        annotations.paint(&mut frame, camera, index_colours, index);
        spend(frame.pixels().len() as u64 + read_cost(universe)).await;
        gif.add_frame(&frame.pixels().iter().map(|&pixel| pixel as u8).collect::<Vec<u8>>());
        // The flash meter needs the true colours.
        frame.buffer.iter_mut().for_each(|pixel| *pixel = table[usize::from(*pixel as u8)]);
        meter.add(&frame, camera);
        if gif.byte_count() > MAX_FILE_BYTES {
            return Err(AnimationError::TooLarge);
        }
        progress(index + 1, frames);
        spend(8 * frame.pixels().len() as u64).await;
    }
    Ok(gif)
}
