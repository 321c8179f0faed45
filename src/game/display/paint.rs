//! What goes on the canvas: the cells, and over them whatever the mode and the tools show.

use super::settings::Mode;
use crate::game::analysis::census::highlighted;
use crate::game::annotations::view as marks;
use crate::game::attributes::values::Overlay as Shown;
use crate::game::dispatch::fit_to_the_room;
use crate::game::document::LiveBoard;
use crate::game::editor::pieces;
use crate::game::export::files as export;
use crate::game::jobs::Job;
use crate::game::parts::Game;
use engine::Universe;
use patterns::Pattern;
use patterns::library::{self, Entry};
use render::{
    Callout, Coat, Frame, Glyph, Ink, Inks, LabelBitmap, Overlay, Palette, Picture, SAFE_INTERVAL,
    Signs, fade_copies, paint_rim, rgb, sample_with_copies, thumbnail,
};
use rules::Rule;
use rules::geometry::{Rect, Surface};
use serde::Deserialize;
use std::rc::Rc;

/// A larger canvas is painted in bands, which are still in the processor's cache when the browser
/// copies them.
const MAX_PIXELS_AT_ONCE: i64 = 1 << 18;
const BAND_PIXELS: i64 = 1 << 17;
/// A larger floating pattern shows only as its frame.
const MAX_GHOST_CELLS: usize = 100_000;

/// What the page has measured.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Canvas {
    /// In its own pixels, and how many of those make a CSS pixel.
    Size { width: u32, height: u32, ratio: f64 },
    /// The side of the doughnut's own, square canvas.
    Doughnut(u32),
    /// As 0xRRGGBB.
    Colours { alive: u32, dead: u32, grid: u32, outside: u32, is_printing: bool },
}

pub fn set_canvas(game: &mut Game, canvas: Canvas) {
    match canvas {
        Canvas::Size { width, height, ratio } => {
            game.viewport.resize(width, height, ratio);
            game.refit();
            fit_to_the_room(game);
        }
        Canvas::Doughnut(side) => game.viewport.doughnut.resize(side),
        Canvas::Colours { alive, dead, grid, outside, is_printing } => {
            let [alive, dead, grid, outside] = [alive, dead, grid, outside].map(rgb);
            game.viewport.set_palette(Palette { alive, dead, grid, outside }, is_printing);
        }
    }
}

/// Before a picture is made or printed, for each mark in turn.
pub fn letter(game: &mut Game, index: usize, lettering: LabelBitmap) {
    game.draft.letter(index, lettering);
}

/// A picture of the whole board in the making. It holds the cells of its moment, so the run waits.
pub struct PictureExport {
    live: Rc<LiveBoard>,
    pub picture: Picture,
}

impl PictureExport {
    pub fn of(game: &Game) -> PictureExport {
        PictureExport { live: game.run().live().clone(), picture: export::picture(game) }
    }

    /// False means that no band was left.
    pub fn paint_next_band(&mut self, game: &Game, frame: &mut Frame) -> bool {
        let (palette, trail) = (game.viewport.palette(), game.run().trail());
        self.picture.paint_next_band(self.live.universe(), palette, trail, frame)
    }
}

pub fn paint_entry(id: &str, side: u32, frame: &mut Frame) {
    let Pattern { cells, rule, .. } = library::find(id).map(Entry::pattern).unwrap_or_default();
    thumbnail(&Universe::new(&cells, rule.unwrap_or(Rule::LIFE), Surface::Plane), side, frame);
}

/// Paints only if something has changed, and hands each band of the canvas to `show`. `now` is in
/// milliseconds. Says whether the picture is slowed, or was until now. It then needs another frame,
/// and the view may have changed, since the counters are those of the picture.
pub fn paint(game: &mut Game, now: f64, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) -> bool {
    let was_slowed = game.viewport.flash_filter.is_on();
    let is_due = game.viewport.flash_filter.is_due(now);
    if !game.jobs.any(Job::is_seek) && (game.viewport.take_needs_paint() || is_due) {
        sample(game, frame);
        if game.viewport.is_printing() {
            paint_bands(game, frame, show);
            game.playback.record_picture(Some(game.run().stats()));
        } else {
            present(game, now, frame, show);
        }
    }
    game.viewport.flash_filter.end_if_over(now);
    was_slowed || game.viewport.flash_filter.is_on()
}

/// Shows the picture, unless the canvas would flash.
fn present(game: &mut Game, now: f64, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) {
    let (mut flash_filter, has_paused) =
        (std::mem::take(&mut game.viewport.flash_filter), game.playback.take_pause());
    let (camera, was_behind) = (game.viewport.camera(), flash_filter.is_behind());
    if game.viewport.doughnut.is_at_limit(now) {
        flash_filter.wait_for_another_canvas(now);
    }
    // Every step of a resize is shown, so meanwhile the cells must change slowly.
    if flash_filter.is_on() && flash_filter.is_resized(camera) {
        game.playback.hold(now, SAFE_INTERVAL);
    }
    flash_filter.present(camera, now, has_paused, &mut |band| paint_bands(game, frame, band), show);
    game.playback.record_picture((!flash_filter.is_behind()).then(|| game.run().stats()));
    if was_behind && !flash_filter.is_behind() {
        game.viewport.doughnut.repaint();
    }
    game.viewport.flash_filter = flash_filter;
}

/// As [`paint`], for the doughnut's canvas, which keeps in step with the board's.
pub fn paint_doughnut(game: &mut Game, now: f64, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) {
    let is_drawn = game.draws(Shown::Doughnut) && !game.jobs.any(Job::is_seek);
    let (run, palette) = (game.history.run(), *game.viewport.palette());
    let doughnut = &mut game.viewport.doughnut;
    if is_drawn && doughnut.needs_paint() {
        let is_shown = doughnut.is_resized() || !game.viewport.flash_filter.is_behind();
        doughnut.paint(
            Coat { universe: run.universe(), palette: &palette, trail: run.trail(), now },
            frame,
        );
        if is_shown {
            show(frame);
        }
    }
}

fn sample(game: &mut Game, frame: &mut Frame) {
    if !game.pointers.has_gesture() {
        game.viewport.follow(game.history.universe());
    }
    game.update_trail();
    let camera = game.viewport.camera().clone();
    if game.draws(Shown::Copies) {
        sample_with_copies(frame, game.universe(), &camera);
    } else {
        frame.sample(game.universe(), &camera);
    }
}

fn paint_bands(game: &Game, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) {
    let (universe, camera, palette) =
        (game.universe(), game.viewport.camera(), game.viewport.palette());
    // These overlays go through many cells, which they should not do once for each band.
    let has_many_signs =
        game.draws(Shown::Counts) || game.draws(Shown::Changes) || game.editor.floating().is_some();
    let is_whole = has_many_signs || camera.width * camera.height <= MAX_PIXELS_AT_ONCE;
    let rows = if is_whole { camera.height } else { BAND_PIXELS / camera.width + 1 };
    let draft = game.draft.drag.map(|(_, area)| Callout { area, to: None });
    let callouts: Vec<_> = marks::shown(game).into_iter().chain(draft).collect();
    let copies = highlighted_copies(game);
    for band in 0..(camera.height - 1) / rows + 1 {
        let rows = band * rows..camera.height.min((band + 1) * rows);
        frame.paint_band(rows, camera, palette, game.run().trail());
        if game.draws(Shown::Copies) {
            fade_copies(frame, camera, universe.surface().rect(), palette);
        }
        paint_rim(frame, camera, universe.surface(), palette, game.draws(Shown::Copies));
        let overlay = &mut Overlay { frame, universe, camera, palette };
        copies.iter().for_each(|&copy| overlay.highlight(copy));
        paint_overlays(game, overlay);
        paint_marks(game, &callouts, frame);
        show(frame);
    }
}

/// Those in view, of the kind that was chosen in the census.
fn highlighted_copies(game: &Game) -> Vec<Rect> {
    let (surface, visible) = (game.universe().surface(), game.viewport.camera().visible());
    let areas = highlighted(game).into_iter().flat_map(|(_, areas)| areas);
    areas
        .flat_map(|area| pieces(area, surface))
        .filter_map(|(piece, _)| piece.intersection(visible.grown(2)))
        .collect()
}

fn paint_overlays(game: &Game, overlay: &mut Overlay) {
    let (counts, changes) = (game.draws(Shown::Counts), game.draws(Shown::Changes));
    overlay.forecast(counts, changes);
    let in_view = overlay.camera.visible().grown(2).intersection(overlay.universe.surface().rect());
    let editable = game.task.limits.editable.or(game.draft.editable_area);
    if let Some(area) = editable.and_then(|area| area.intersection(in_view?)) {
        overlay.outline(area, 3, Ink::Good);
    }
    match game.settings.mode {
        Mode::Edit if !game.viewport.is_printing() => paint_selection(game, overlay),
        Mode::Watch | Mode::Edit | Mode::Explain => {}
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

/// On screen the labels are page text. Paper scales the canvas, so there they are painted in.
fn paint_marks(game: &Game, callouts: &[Callout], frame: &mut Frame) {
    let (camera, inks) = (game.viewport.camera(), Inks::on(game.viewport.palette()));
    if game.viewport.is_printing() {
        return Signs::arrange(marks::signs(game, 1), &mut camera.clone())
            .paint(frame, camera, inks, 0);
    }
    for callout in callouts {
        callout.paint(frame, camera, inks.line, true);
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
            overlay.frame.tint_cells(overlay.camera, piece, overlay.palette.dead, 200);
        }
        let ghost = if floating.cells.len() <= MAX_GHOST_CELLS { &floating.cells[..] } else { &[] };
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
