//! What goes on the canvas: the cells, and over them whatever the mode and the tools show.

use super::document::Live;
use super::editor::pieces;
use super::jobs::Job;
use super::parts::Game;
use super::settings::Mode;
use crate::engine::Universe;
use crate::geometry::{Rect, Surface};
use crate::pattern::{Tree, library};
use crate::render::{Frame, Glyph, Ink, Overlay, Palette, Picture, rgb, thumbnail};
use crate::rule::Rule;
use serde::Deserialize;
use std::rc::Rc;

/// A larger canvas is painted in bands, which are still in the processor's cache when the browser
/// copies them.
const MOST_PIXELS_AT_ONCE: i64 = 1 << 18;
const BAND_PIXELS: i64 = 1 << 17;
/// A larger floating pattern shows only as its frame.
const MOST_GHOST_CELLS: usize = 100_000;

/// What the page has measured.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Canvas {
    /// In its own pixels, and how many of those make a CSS pixel.
    Size { width: u32, height: u32, ratio: f64 },
    /// As 0xRRGGBB.
    Colours { alive: u32, dead: u32, grid: u32, outside: u32, is_printing: bool },
}

pub fn set_canvas(game: &mut Game, canvas: Canvas) {
    match canvas {
        Canvas::Size { width, height, ratio } => {
            game.viewport.resize(width, height, ratio);
            game.refit();
        }
        Canvas::Colours { alive, dead, grid, outside, is_printing } => {
            let [alive, dead, grid, outside] = [alive, dead, grid, outside].map(rgb);
            game.viewport.set_palette(Palette { alive, dead, grid, outside }, is_printing);
        }
    }
}

/// A picture of the whole board in the making. It holds the cells of its moment, so the run waits.
pub struct Portrait {
    live: Rc<Live>,
    pub picture: Picture,
}

impl Portrait {
    pub fn of(game: &Game) -> Portrait {
        Portrait { live: game.run().live().clone(), picture: Picture::new(game.universe()) }
    }

    /// False means that no band was left.
    pub fn paint_next_band(&mut self, game: &Game, frame: &mut Frame) -> bool {
        let (palette, trail) = (game.viewport.palette(), game.run().trail());
        self.picture.paint_next_band(self.live.universe(), palette, trail, frame)
    }
}

pub fn paint_entry(id: &str, side: u32, frame: &mut Frame) {
    let cells = library::find(id).map_or(Tree::default(), |entry| entry.pattern().cells);
    thumbnail(&Universe::new(&cells, Rule::LIFE, Surface::Plane), side, frame);
}

/// Paints only if something has changed, and hands each band of the canvas to `show`. `now` is in
/// milliseconds. Says whether it needs another frame: a calmed picture changes by itself, and the
/// view must learn when that has ended.
pub fn paint(game: &mut Game, now: f64, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) -> bool {
    let was_calmed = game.viewport.calm.is_on();
    if !game.jobs.any(Job::is_seek) && (game.viewport.take_needs_paint() || was_calmed) {
        sample(game, now, frame);
        paint_bands(game, frame, show);
    }
    was_calmed || game.viewport.calm.is_on()
}

fn sample(game: &mut Game, now: f64, frame: &mut Frame) {
    if !game.pointers.has_gesture() {
        game.viewport.follow(game.history.universe());
    }
    game.keep_trail();
    let camera = game.viewport.camera().clone();
    frame.sample(game.universe(), &camera);
    if !game.viewport.is_printing() {
        game.viewport.calm.soothe(frame, &camera, now, game.playback.is_playing());
    }
}

fn paint_bands(game: &Game, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) {
    let (universe, camera, palette) =
        (game.universe(), game.viewport.camera(), game.viewport.palette());
    // These overlays go through many cells, which they should not do once for each band.
    let has_many_marks = game.settings.mode == Mode::Explain || game.editor.floating().is_some();
    let is_whole = has_many_marks || camera.width * camera.height <= MOST_PIXELS_AT_ONCE;
    let rows = if is_whole { camera.height } else { BAND_PIXELS / camera.width + 1 };
    for band in 0..(camera.height - 1) / rows + 1 {
        let rows = band * rows..camera.height.min((band + 1) * rows);
        frame.paint_band(rows, camera, palette, game.run().trail());
        paint_overlays(game, &mut Overlay { frame, universe, camera, palette });
        show(frame);
    }
}

fn paint_overlays(game: &Game, overlay: &mut Overlay) {
    let (counts, changes) = (game.settings.counts, game.settings.changes);
    match game.settings.mode {
        Mode::Edit if !game.viewport.is_printing() => paint_selection(game, overlay),
        Mode::Watch | Mode::Edit => {}
        // A sign in every cell would flicker as the cells do.
        Mode::Explain if overlay.frame.is_calmed() => {}
        Mode::Explain => overlay.forecast(counts, changes),
        Mode::Predict => paint_prediction(game, overlay),
    }
    // Numbered neighbours would hide other signs, and pass for neighbour counts.
    let numbered = game.settings.mode == Mode::Explain && !counts && !changes;
    match game.cursor.cell().filter(|_| !game.viewport.is_printing()) {
        Some(cell) if game.explains_cells() => overlay.neighbourhood(cell, numbered),
        Some(cell) if game.cursor.is_shown() => {
            overlay.outline(Rect::spanning(cell, cell), 3, Ink::Accent)
        }
        _ => {}
    }
}

fn paint_selection(game: &Game, overlay: &mut Overlay) {
    let surface = game.universe().surface();
    let Some(area) =
        game.editor.floating().map(|floating| floating.area).or(game.editor.selection())
    else {
        return;
    };
    if let Some(floating) = game.editor.floating() {
        for (piece, _) in floating.source.into_iter().flat_map(|source| pieces(source, surface)) {
            overlay.frame.tint(overlay.camera.project(piece), overlay.palette.dead, 200);
        }
        let ghost =
            if floating.cells.len() <= MOST_GHOST_CELLS { &floating.cells[..] } else { &[] };
        for cell in ghost.iter().filter_map(|&cell| surface.locate(area.corner() + cell)) {
            overlay.tint(Rect::spanning(cell, cell), 170);
        }
    }
    for (piece, _) in pieces(area, surface) {
        overlay.tint(piece, 36);
        overlay.outline(piece, 1, Ink::Accent);
    }
}

fn paint_prediction(game: &Game, overlay: &mut Overlay) {
    let Some(answer) = game.prediction.answer() else {
        return game
            .prediction
            .marks()
            .iter()
            .for_each(|&cell| overlay.sign(cell, Glyph::Ring, Ink::Accent));
    };
    let signs = [
        (&answer.found, Glyph::Tick, Ink::Good),
        (&answer.missed, Glyph::Exclamation, Ink::Warning),
        (&answer.extra, Glyph::Cross, Ink::Bad),
    ];
    for (cells, glyph, ink) in signs {
        cells.iter().for_each(|&cell| overlay.sign(cell, glyph, ink));
    }
}
