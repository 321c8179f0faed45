//! The board as a PNG or an animated GIF.

use super::{Framing, deliver_file};
use crate::game::Game;
use crate::game::annotations::picture_annotations;
use crate::game::document::LiveBoard;
use crate::game::jobs::{Job, JobKind};
use crate::game::protocol::{GameError, Message, NumberInput, Origin};
use render::{AnimationOptions, Crop, ExportedGif, Frame, Picture, create_gif};
use rules::geometry::{Point, Rect};
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_GIF_FRAMES: u64 = 1000;
/// More cells than this are not searched for a part to show in a picture.
const MAX_CELLS_SEARCHED: usize = 100_000;
/// The side of the squares whose live cells are counted in that search.
const SQUARE_SIDE: i64 = 64;

/// A PNG that is being painted. It shares the run's cells, so the run waits until it is dropped.
pub struct PictureExport {
    live: Rc<LiveBoard>,
    pub picture: Picture,
}

impl PictureExport {
    pub fn of(game: &Game) -> PictureExport {
        let picture = Picture::new(game.universe(), picture_annotations(game, 1), crop(game));
        PictureExport { live: game.run().live().clone(), picture }
    }

    /// Returns false if no band was left.
    pub fn paint_next_band(&mut self, game: &Game, frame: &mut Frame) -> bool {
        let (palette, trail) = (&game.palette(), game.run().trail());
        self.picture.paint_next_band(self.live.universe(), palette, trail, frame)
    }
}

pub fn gif_job(game: &Game, frames: Option<NumberInput>, origin: Origin) -> Result<Job, GameError> {
    let wanted = frames.map(|frames| frames.within(1..=MAX_GIF_FRAMES)).transpose()?;
    let options = AnimationOptions {
        palette: game.palette(),
        centiseconds: game.settings.speed.centiseconds(),
        annotations: picture_annotations(game, u64::MAX),
        crop: crop(game),
    };
    let live = game.run().live().clone();
    let (transition, surface) = (game.universe().transition().clone(), game.universe().surface());
    Ok(Job::new(JobKind::Gif, origin, async move {
        let start = live.universe().to_tree().await;
        drop(live);
        let ExportedGif { bytes, frames, rounded_to_period, is_slowed } =
            create_gif(&start, &transition, surface, options, wanted).await?;
        let rounded = rounded_to_period.map(|period| Message::GifRounded { frames, period });
        Ok(deliver_file(bytes, if is_slowed { Some(Message::GifSlowed) } else { rounded }, origin))
    }))
}

/// A picture of a whole plane with escaped gliders would look blank, so by default it is cropped then.
fn crop(game: &Game) -> Crop {
    let (universe, view) = (game.universe(), game.viewport.camera().inner_area());
    match game.settings.framing {
        _ if universe.surface().is_bounded() => Crop::Whole,
        Framing::Whole => Crop::Whole,
        Framing::View => Crop::To(view),
        Framing::Auto => {
            let seen = universe.list(view, MAX_CELLS_SEARCHED);
            if !seen.is_some_and(|cells| Crop::looks_blank(view, cells.len() as u128)) {
                return Crop::IfBlank(view);
            }
            let cells = universe.list(Rect::EVERYWHERE, MAX_CELLS_SEARCHED);
            cells.and_then(densest_part).map_or(Crop::Whole, Crop::IfBlank)
        }
    }
}

/// The bounds of the cells in and around the square that holds the most.
fn densest_part(mut cells: Vec<Point>) -> Option<Rect> {
    let square = |cell: &Point| (cell.x.div_euclid(SQUARE_SIDE), cell.y.div_euclid(SQUARE_SIDE));
    let mut counts = BTreeMap::<_, usize>::new();
    cells.iter().for_each(|cell| *counts.entry(square(cell)).or_default() += 1);
    let ((x, y), _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    cells.retain(|cell| square(cell).0.abs_diff(x) <= 1 && square(cell).1.abs_diff(y) <= 1);
    Rect::from_cells(&cells)
}
