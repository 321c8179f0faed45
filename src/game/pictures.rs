//! Pictures of a whole board: PNG pixels, thumbnails and animated GIFs.

use super::jobs::Task;
use super::values::Speed;
use super::{Game, Origin};
use crate::engine::Universe;
use crate::geometry::{Point, Rect, Surface};
use crate::pattern::{Tree, library};
use crate::render::gif::Gif;
use crate::render::{Camera, Frame, Palette};
use crate::rule::Rule;
use crate::slice::Slice;
use crate::text::{Message, files};

/// The longer side in pixels that a picture aims at. A PNG grows past it rather than merge cells.
const PNG_SIDE: i64 = 1600;
const LARGEST_PNG_SIDE: i64 = 4096;
const GIF_SIDE: i64 = 720;
const DEFAULT_FRAMES: u64 = 60;
/// A GIF looks this far for its first frame to come back, if the cells are few enough to compare.
const LONGEST_LOOP: u64 = 300;
const MOST_CELLS_IN_A_LOOP: usize = 100_000;

/// A camera whose canvas holds just the board, or on the plane `bounds` with a margin.
fn camera_around(surface: Surface, bounds: Option<Rect>, side: i64, largest_side: i64) -> Camera {
    let area = surface.size().map_or(bounds.unwrap_or_default().grown(3), |size| size.rect());
    let longest = area.width.max(area.height);
    let mut camera = Camera::new(side, side, 1.0);
    camera.grow = (side / longest).clamp(1, 48);
    camera.shrink = (((longest - 1) / largest_side + 1) as u64).next_power_of_two() as i64;
    camera.crop_to(area);
    camera
}

/// Paints a library entry to fill a small canvas.
pub fn thumbnail(id: &str, width: u32, height: u32, frame: &mut Frame) {
    let cells = library::find(id).map_or(Tree::default(), |entry| entry.pattern().cells);
    let universe = Universe::new(&cells, Rule::LIFE, Surface::Plane);
    let mut camera = Camera::new(width.into(), height.into(), 0.7);
    camera.fit_pattern(universe.bounds().unwrap_or_default());
    frame.paint(&universe, &camera, &Palette::PAPER, None);
}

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
    pub fn advance(&mut self, slice: &mut Slice) -> Result<Option<Vec<u8>>, Message> {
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
                if gif.bytes() > crate::pattern::MAX_FILE_BYTES {
                    return Err(files::TOO_LARGE.message());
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

impl Game {
    pub fn paint_picture(&self, frame: &mut Frame) {
        let universe = &self.run.universe;
        let camera = camera_around(self.surface(), universe.bounds(), PNG_SIDE, LARGEST_PNG_SIDE);
        frame.paint(universe, &camera, &self.palette, self.run.trail.as_ref());
    }

    pub(super) fn start_gif(&mut self, wanted: Option<u64>, origin: Origin) {
        let start = self.run.universe.snapshot();
        let universe = Universe::new(&start, self.run.universe.rule(), self.surface());
        let stage = Stage::Survey {
            first: universe.list(Rect::EVERYWHERE, MOST_CELLS_IN_A_LOOP),
            bounds: universe.bounds(),
            wanted_bounds: None,
        };
        // Browsers slow down a GIF whose frames are shorter than two hundredths of a second.
        let centiseconds =
            if let Speed::Paced(rate) = self.speed { (10_000 / rate).max(2) as u16 } else { 2 };
        let animation = Animation {
            start,
            universe,
            palette: self.palette,
            centiseconds,
            wanted,
            generation: 0,
            stage,
        };
        self.enqueue(Task::Animate(Box::new(animation)), origin);
    }
}
