//! Paints the canvas: the cells, and over them whatever the mode and the tools show.

use super::settings::Overlay;
use crate::game::Game;
use crate::game::analysis::highlighted_areas;
use crate::game::annotations::{picture_annotations, visible_callouts};
use crate::game::attributes::fit_board_to_canvas;
use crate::game::editor::{Editor, split_at_seams};
use crate::game::jobs::Job;
use crate::game::mode::Mode;
use analysis::task::Prediction;
use engine::Universe;
use patterns::Pattern;
use patterns::library;
use pausable::TimeBudget;
use render::{
    AnnotationColours, AnnotationLayout, Callout, ColourRole, DoughnutScene, Frame, LabelBitmap,
    Overlay as Painter, Palette, SAFE_INTERVAL, Symbol, fade_copies, paint_border, paint_thumbnail,
    rgb, sample_with_copies,
};
use rules::Rule;
use rules::geometry::{Cell, Rect, Surface};
use serde::Deserialize;

/// A larger canvas is painted in bands, which are still in the processor's cache when the browser
/// copies them.
const MAX_PIXELS_AT_ONCE: i64 = 1 << 18;
const BAND_PIXELS: i64 = 1 << 17;
/// A larger floating pattern shows only as its frame.
const MAX_PREVIEW_CELLS: usize = 100_000;

/// What the page has measured about the canvas.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Canvas {
    /// The size is in the canvas's own pixels, of which `ratio` make a CSS pixel.
    Size { width: u32, height: u32, ratio: f64 },
    /// The side of the doughnut's own, square canvas.
    Doughnut(u32),
    /// Each colour is 0xRRGGBB.
    Colours { alive: u32, dead: u32, grid: u32, outside: u32, is_printing: bool },
}

pub fn set_canvas(game: &mut Game, canvas: Canvas) {
    match canvas {
        Canvas::Size { width, height, ratio } => {
            game.viewport.resize(width, height, ratio);
            game.refit();
            fit_board_to_canvas(game, true);
        }
        Canvas::Doughnut(side) => game.viewport.doughnut.resize(side),
        Canvas::Colours { alive, dead, grid, outside, is_printing } => {
            let [alive, dead, grid, outside] = [alive, dead, grid, outside].map(rgb);
            game.viewport.set_palette(Palette::new(alive, dead, grid, outside), is_printing);
        }
    }
}

/// The page calls this for each annotation in turn, before a picture is exported or printed.
pub fn set_label(game: &mut Game, index: usize, label: LabelBitmap) {
    game.viewport.set_label(index, label);
}

/// Paints a library entry into a square.
pub fn paint_entry(id: &str, side: u32, frame: &mut Frame) {
    let Some(entry) = library::find(id) else { return };
    let (Pattern { cells, rule, surface, .. }, generations) =
        (entry.pattern(), entry.pictured_generation);
    let surface = surface.filter(|_| generations > 0).unwrap_or(Surface::Plane);
    let mut universe = Universe::build_blocking(&cells, rule.unwrap_or(Rule::LIFE), surface);
    (0..generations).for_each(|_| _ = universe.step(&mut TimeBudget::unlimited()));
    paint_thumbnail(&universe, side, frame);
}

impl Game {
    /// The theme's palette with the colours of the rule's states.
    pub(in crate::game) fn palette(&self) -> Palette {
        self.viewport.palette().for_rule(self.universe().rule())
    }

    /// Whether an overlay is switched on and applies to this board and mode.
    pub(in crate::game) fn draws(&self, overlay: Overlay) -> bool {
        // The coming changes would give a prediction away.
        let is_hidden = overlay == Overlay::Changes && self.settings.mode == Mode::Predict;
        self.settings.shows(overlay) && overlay.applies_to(self.universe()) && !is_hidden
    }
}

/// Paints if something has changed, and hands each band of the canvas to `show`. `now` is in
/// milliseconds. Returns whether the flash filter is on, or was until now. The page must then ask for
/// another frame and a new view, since the counters are those of the picture.
pub fn paint(game: &mut Game, now: f64, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) -> bool {
    let was_filtering = game.viewport.flash_filter.is_active();
    let is_due = game.viewport.flash_filter.is_due(now);
    if !game.queue.any(Job::is_seek) && (game.viewport.take_needs_paint() || is_due) {
        sample_cells(game, frame);
        if game.viewport.is_printing() {
            paint_bands(game, frame, show);
            game.playback.record_picture(Some(game.run().stats()));
        } else {
            paint_unless_flashing(game, now, frame, show);
        }
    }
    game.viewport.flash_filter.end_if_over(now);
    was_filtering || game.viewport.flash_filter.is_active()
}

fn paint_unless_flashing(
    game: &mut Game,
    now: f64,
    frame: &mut Frame,
    show: &mut dyn FnMut(&Frame),
) {
    // The filter calls back into painting, which borrows the whole game.
    let mut filter = std::mem::take(&mut game.viewport.flash_filter);
    let has_paused = game.playback.take_pause();
    let (camera, was_behind) = (game.viewport.camera(), filter.is_behind());
    if game.viewport.doughnut.is_at_limit(now) {
        filter.wait_for_another_canvas(now);
    }
    // Every step of a resize must be shown, so meanwhile the cells must change slowly.
    if filter.is_active() && filter.is_resized(camera) {
        game.playback.hold(now, SAFE_INTERVAL);
    }
    filter.present(camera, now, has_paused, &mut |band| paint_bands(game, frame, band), show);
    game.playback.record_picture((!filter.is_behind()).then(|| game.run().stats()));
    if was_behind && !filter.is_behind() {
        game.viewport.doughnut.invalidate();
    }
    game.viewport.flash_filter = filter;
}

/// Works like [`paint`] for the doughnut's canvas, which keeps in step with the board's.
pub fn paint_doughnut(game: &mut Game, now: f64, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) {
    let is_drawn = game.draws(Overlay::Doughnut) && !game.queue.any(Job::is_seek);
    let (run, palette) = (game.history.run(), &game.palette());
    let doughnut = &mut game.viewport.doughnut;
    if is_drawn && doughnut.needs_paint() {
        let is_shown = doughnut.is_resized() || !game.viewport.flash_filter.is_behind();
        doughnut.paint(
            DoughnutScene { universe: run.universe(), palette, trail: run.trail(), now },
            frame,
        );
        if is_shown {
            show(frame);
        }
    }
}

fn sample_cells(game: &mut Game, frame: &mut Frame) {
    if !game.pointers.has_gesture() {
        game.viewport.follow(game.history.universe());
    }
    game.update_trail();
    if game.draws(Overlay::Copies) {
        sample_with_copies(frame, game.universe(), game.viewport.camera());
    } else {
        frame.sample(game.universe(), game.viewport.camera());
    }
}

fn paint_bands(game: &Game, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) {
    let (universe, surface) = (game.universe(), game.universe().surface());
    let (camera, palette) = (game.viewport.camera(), &game.palette());
    // These go through many cells, which they should not do once for each band.
    let has_many_symbols = game.draws(Overlay::Counts)
        || game.draws(Overlay::Changes)
        || game.editor.floating().is_some();
    let is_one_band = has_many_symbols || camera.width * camera.height <= MAX_PIXELS_AT_ONCE;
    let band_height = if is_one_band { camera.height } else { BAND_PIXELS / camera.width + 1 };
    let mut callouts = visible_callouts(game);
    callouts.extend(game.draft.area().map(|area| Callout { area, to: None }));
    let highlights: Vec<Rect> = highlighted_areas(&game.findings, game.run())
        .into_iter()
        .flat_map(|area| split_at_seams(area, surface))
        .filter_map(|(part, _)| part.intersection(camera.visible_area().expand(2)))
        .collect();

    for band in 0..(camera.height - 1) / band_height + 1 {
        let rows = band * band_height..camera.height.min((band + 1) * band_height);
        frame.paint_band(rows, camera, palette, game.run().trail());
        if game.draws(Overlay::Copies) {
            fade_copies(frame, camera, surface.rect(), palette);
        }
        paint_border(frame, camera, surface, palette, game.draws(Overlay::Copies));
        let painter = &mut Painter { frame, universe, camera, palette };
        highlights.iter().for_each(|&area| painter.highlight(area));
        paint_overlays(game, painter);
        paint_annotations(game, &callouts, frame);
        show(frame);
    }
}

fn paint_overlays(game: &Game, painter: &mut Painter) {
    let (counts, changes) = (game.draws(Overlay::Counts), game.draws(Overlay::Changes));
    painter.draw_counts_and_changes(counts, changes);
    let in_view =
        painter.camera.visible_area().expand(2).intersection(painter.universe.surface().rect());
    if let Some(area) = game.task.outlined_area().and_then(|area| area.intersection(in_view?)) {
        painter.outline(area, 3, ColourRole::Good);
    }
    match game.settings.mode {
        Mode::Edit if !game.viewport.is_printing() => paint_selection(&game.editor, painter),
        Mode::Watch | Mode::Edit | Mode::Explain => {}
        Mode::Predict => paint_prediction(&game.prediction, painter),
    }
    // Numbers on the neighbours would hide other symbols, and pass for neighbour counts.
    let numbers_neighbours = game.settings.mode == Mode::Explain && !counts && !changes;
    match game.cursor.cell() {
        _ if game.viewport.is_printing() => {}
        Some(cell) if game.explains_cells() => painter.draw_neighbourhood(cell, numbers_neighbours),
        Some(cell) if game.cursor.is_shown() => {
            painter.outline(Rect::from_corners(cell, cell), 3, ColourRole::Accent)
        }
        _ => {}
    }
}

/// On screen the labels are page text. Paper scales the canvas, so there they are painted in.
fn paint_annotations(game: &Game, callouts: &[Callout], frame: &mut Frame) {
    let (camera, inks) = (game.viewport.camera(), AnnotationColours::new(&game.palette()));
    if game.viewport.is_printing() {
        let labelled = AnnotationLayout::arrange(picture_annotations(game, 1), &mut camera.clone());
        labelled.paint(frame, camera, inks, 0);
    } else {
        callouts.iter().for_each(|callout| callout.paint(frame, camera, inks.line, true));
    }
}

fn paint_selection(editor: &Editor, painter: &mut Painter) {
    let (surface, floating) = (painter.universe.surface(), editor.floating());
    let Some(area) = floating.map(|floating| floating.area).or(editor.selection()) else { return };
    if let Some(floating) = floating {
        for (part, _) in floating.source.iter().flat_map(|&source| split_at_seams(source, surface))
        {
            painter.frame.tint_cells(painter.camera, part, painter.palette.dead, 200);
        }
        if floating.cells.len() <= MAX_PREVIEW_CELLS {
            for &Cell { at, state } in floating.cells.iter() {
                let Some(cell) = surface.locate(area.corner() + at) else { continue };
                let cell = Rect::from_corners(cell, cell);
                if painter.universe.rule().states() == 2 {
                    painter.tint(cell, 170);
                } else {
                    let colour = painter.palette.states[usize::from(state)];
                    painter.frame.tint_cells(painter.camera, cell, colour, 200);
                }
            }
        }
    }
    for (part, _) in split_at_seams(area, surface) {
        painter.tint(part, 36);
        painter.outline(part, 1, ColourRole::Accent);
    }
}

fn paint_prediction(prediction: &Prediction, painter: &mut Painter) {
    let Some(answer) = prediction.result() else {
        prediction
            .cells()
            .iter()
            .for_each(|&cell| painter.draw_symbol(cell, Symbol::Ring, ColourRole::Accent));
        return;
    };
    let symbols = [
        (&answer.found, Symbol::Tick, ColourRole::Good),
        (&answer.missed, Symbol::Exclamation, ColourRole::Warning),
        (&answer.extra, Symbol::Cross, ColourRole::Bad),
    ];
    for (cells, glyph, ink) in symbols {
        cells.iter().for_each(|&cell| painter.draw_symbol(cell, glyph, ink));
    }
}
