//! `size="fit"`: a board that fills the canvas.

use super::Attribute;
use super::apply::dispatch_for;
use super::read::resize_commands;
use crate::game::Game;
use crate::game::protocol::Event;
use render::Camera;
use rules::geometry::Size;
use serde::{Deserialize, Serialize};

/// Cell sizes that a finger can hit, in CSS pixels.
const CELL_SIZES: [f64; 3] = [11.0, 12.0, 13.0];
/// The room for the board's border, in CSS pixels.
const BORDER: f64 = 2.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fit {
    #[default]
    Off,
    /// The canvas has no size yet.
    Waiting,
    /// The size is chosen once, and stays when the canvas changes.
    Chosen(Size),
}

impl Fit {
    pub fn size(self) -> Option<Size> {
        if let Fit::Chosen(size) = self { Some(size) } else { None }
    }
}

/// Chooses the size as soon as the canvas is measured. If that comes after the pattern has opened,
/// `may_reopen` lets an untouched pattern start over on its board.
pub fn fit_board_to_canvas(game: &mut Game, may_reopen: bool) {
    if game.author.fit != Fit::Waiting || !game.viewport.is_measured() {
        return;
    }
    let size = largest_board(game.viewport.camera());
    game.author.fit = Fit::Chosen(size);
    if may_reopen && game.run().document().is_untouched_author_pattern() {
        game.defaults.size = size;
        game.outbox.emit(Event::Reopen);
    } else {
        let commands = resize_commands(size, &mut game.author, &mut game.defaults);
        dispatch_for(game, Attribute::Size, commands);
    }
}

/// Of the allowed cell sizes, takes the one that leaves least of the canvas unused.
fn largest_board(camera: &Camera) -> Size {
    let borders = (2.0 * BORDER * camera.pixel_ratio) as i64;
    let boards = CELL_SIZES.map(|cell| {
        let cell = (cell * camera.pixel_ratio).max(1.0) as u32;
        let side = |pixels: i64| {
            let cells = (pixels - borders).max(0) as u32 / cell;
            cells.clamp(*Size::SIDES.start(), *Size::SIDES.end())
        };
        let size = Size { width: side(camera.width), height: side(camera.height) };
        (size.cells() * u64::from(cell * cell), size)
    });
    boards.into_iter().max_by_key(|&(covered, _)| covered).map_or(Size::DEFAULT, |(_, size)| size)
}
