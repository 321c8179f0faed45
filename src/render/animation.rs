//! The coming generations as an animated GIF.

use super::camera::Camera;
use super::frame::Frame;
use super::gif::Gif;
use super::palette::Palette;
use super::picture::camera_around;
use crate::engine::{StepError, Universe};
use crate::geometry::{Point, Rect};
use crate::pattern::{MAX_FILE_BYTES, Tree};
use crate::slice::Slice;
use thiserror::Error;

#[derive(Debug, Error)]
pub enum AnimationError {
    #[error("past the limit for files")]
    TooLarge,
    #[error(transparent)]
    Step(#[from] StepError),
}

const GIF_SIDE: i64 = 720;
const DEFAULT_FRAMES: u64 = 60;
/// A GIF looks this far for its first frame to come back, if the cells are few enough to compare.
const LONGEST_LOOP: u64 = 300;
const MOST_CELLS_IN_A_LOOP: usize = 100_000;

/// Goes through the generations twice: first for their extent and period, then for their pixels.
pub struct Animation {
    start: Tree,
    universe: Universe,
    palette: Palette,
    centiseconds: u16,
    wanted: Option<u64>,
    generation: u64,
    stage: Stage,
}

enum Stage {
    /// `bounds` holds every generation so far, `wanted_bounds` only those asked for.
    Survey {
        first: Option<Vec<Point>>,
        bounds: Option<Rect>,
        wanted_bounds: Option<Rect>,
    },
    Paint {
        frames: u64,
        painted: u64,
        camera: Camera,
        frame: Box<Frame>,
        gif: Gif,
    },
}

impl Animation {
    /// Without a `wanted` number of generations it shows one period.
    pub fn new(
        of: &Universe,
        palette: Palette,
        centiseconds: u16,
        wanted: Option<u64>,
    ) -> Animation {
        let start = of.snapshot();
        let universe = Universe::new(&start, of.rule(), of.surface());
        let stage = Stage::Survey {
            first: universe.list(Rect::EVERYWHERE, MOST_CELLS_IN_A_LOOP),
            bounds: universe.bounds(),
            wanted_bounds: None,
        };
        // Browsers slow down a GIF whose frames are shorter than two hundredths of a second.
        let centiseconds = centiseconds.max(2);
        Animation { start, universe, palette, centiseconds, wanted, generation: 0, stage }
    }

    pub fn advance(&mut self, slice: &mut Slice) -> Result<Option<Vec<u8>>, AnimationError> {
        while !slice.is_over() {
            if let Stage::Paint { frames, painted, camera, frame, gif } = &mut self.stage
                && *painted == self.generation
            {
                frame.paint(&self.universe, camera, &self.palette, None);
                let Palette { alive, dead, .. } = self.palette;
                let index =
                    |&pixel: &u32| if pixel == dead { 0 } else { 2 - u8::from(pixel == alive) };
                gif.add_frame(&frame.shown().iter().map(index).collect::<Vec<u8>>());
                *painted += 1;
                if gif.bytes() > MAX_FILE_BYTES {
                    return Err(AnimationError::TooLarge);
                }
                if painted == frames {
                    return Ok(Some(std::mem::replace(gif, Gif::new(1, 1, &[[0; 3]], 0)).finish()));
                }
                slice.spend(8 * frame.shown().len() as u64);
            } else if self.universe.step(slice)?.is_some() {
                self.generation += 1;
                self.survey(slice);
            }
        }
        Ok(None)
    }

    fn survey(&mut self, slice: &mut Slice) {
        let Stage::Survey { first, bounds, wanted_bounds } = &mut self.stage else { return };
        let (wanted, universe) = (self.wanted.unwrap_or(DEFAULT_FRAMES), &self.universe);
        let is_back = first.as_ref().is_some_and(|first| {
            slice.spend(20 * first.len() as u64);
            first.len() as u128 == universe.population()
                && universe.list(Rect::EVERYWHERE, first.len()).as_ref() == Some(first)
        });
        if self.generation <= wanted {
            *wanted_bounds = *bounds;
        }
        if !universe.surface().is_bounded() {
            *bounds = bounds.iter().copied().chain(universe.bounds()).reduce(Rect::union);
        }
        let frames = match self.generation {
            // The nearest number of whole periods, so that the loop has no jolt.
            period if is_back => {
                period * self.wanted.map_or(1, |wanted| ((wanted + period / 2) / period).max(1))
            }
            seen if seen >= wanted.max(if first.is_some() { LONGEST_LOOP } else { 0 }) => wanted,
            _ => return,
        };
        let shown = if is_back { *bounds } else { *wanted_bounds };
        let camera = camera_around(universe.surface(), shown, GIF_SIDE, GIF_SIDE);
        let colours = [self.palette.dead, self.palette.alive, self.palette.grid].map(|colour| {
            let [red, green, blue, _] = colour.to_le_bytes();
            [red, green, blue]
        });
        let gif = Gif::new(camera.width as u16, camera.height as u16, &colours, self.centiseconds);
        self.universe = Universe::new(&self.start, universe.rule(), universe.surface());
        (self.generation, self.stage) =
            (0, Stage::Paint { frames, painted: 0, camera, frame: Box::default(), gif });
    }

    pub fn percent(&self) -> u32 {
        match self.stage {
            Stage::Survey { .. } => 0,
            Stage::Paint { frames, painted, .. } => (100 * painted / frames) as u32,
        }
    }
}
