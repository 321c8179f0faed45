//! What goes on the canvas: the cells, and over them whatever the mode and the tools show.

use crate::game::Game;
use crate::game::selection::pieces;
use crate::game::settings::{Mode, Switch};
use crate::geometry::Rect;
use crate::render::{Frame, Glyph, Ink, Overlay, Palette};

/// A larger canvas is painted in bands, which are still in the processor's cache when the browser
/// copies them.
const MOST_PIXELS_AT_ONCE: i64 = 1 << 20;
const BAND_PIXELS: i64 = 1 << 17;

impl Game {
    pub fn set_palette(&mut self, palette: Palette) {
        self.needs_paint |= palette != self.palette;
        self.palette = palette;
    }

    /// Paper gets no selection, ghost or cursor.
    pub fn set_printing(&mut self, is_printing: bool) {
        self.needs_paint |= is_printing != self.is_printing;
        self.is_printing = is_printing;
    }

    /// Paints only if something has changed, and hands each band of the canvas to `show`.
    pub fn paint(&mut self, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) {
        if self.jobs.is_replaying() || !std::mem::take(&mut self.needs_paint) {
            return;
        }
        self.follow();
        self.keep_trail();
        let (universe, camera, palette) = (&self.run.universe, &self.camera, &self.palette);
        // These overlays go through many cells, which they should not do once for each band.
        let has_many_marks = self.mode == Mode::Explain || self.floating.is_some();
        let is_whole = has_many_marks || camera.width * camera.height <= MOST_PIXELS_AT_ONCE;
        let rows = if is_whole { camera.height } else { BAND_PIXELS / camera.width + 1 };
        frame.sample(universe, camera);
        for band in 0..(camera.height - 1) / rows + 1 {
            let rows = band * rows..camera.height.min((band + 1) * rows);
            frame.paint_band(rows, camera, palette, self.run.trail.as_ref());
            self.paint_overlays(&mut Overlay { frame, universe, camera, palette });
            show(frame);
        }
    }

    fn paint_overlays(&self, overlay: &mut Overlay) {
        let (counts, changes) = (self.is_on(Switch::Counts), self.is_on(Switch::Changes));
        match self.mode {
            Mode::Edit if !self.is_printing => self.paint_selection(overlay),
            Mode::Watch | Mode::Edit => {}
            Mode::Explain => overlay.forecast(counts, changes),
            Mode::Predict => self.paint_prediction(overlay),
        }
        // Numbered neighbours would hide other signs, and pass for neighbour counts.
        let numbered = self.mode == Mode::Explain && !counts && !changes;
        match self.input.cell.filter(|_| !self.is_printing) {
            Some(cell) if self.explains_cells() => overlay.neighbourhood(cell, numbered),
            Some(cell) if self.input.shows_cursor => {
                overlay.outline(Rect::spanning(cell, cell), 3, Ink::Accent)
            }
            _ => {}
        }
    }

    fn paint_selection(&self, overlay: &mut Overlay) {
        let surface = self.surface();
        let Some(area) = self.floating.as_ref().map(|floating| floating.area).or(self.selection)
        else {
            return;
        };
        if let Some(floating) = &self.floating {
            for (piece, _) in floating.source.into_iter().flat_map(|source| pieces(source, surface))
            {
                overlay.frame.tint(self.camera.project(piece), self.palette.dead, 200);
            }
            for cell in
                floating.cells.iter().filter_map(|&cell| surface.locate(area.corner() + cell))
            {
                overlay.tint(Rect::spanning(cell, cell), 170);
            }
        }
        for (piece, _) in pieces(area, surface) {
            overlay.tint(piece, 36);
            overlay.outline(piece, 1, Ink::Accent);
        }
    }

    fn paint_prediction(&self, overlay: &mut Overlay) {
        let Some(answer) = &self.prediction.answer else {
            return self
                .prediction
                .marks
                .iter()
                .for_each(|cell| overlay.sign(cell, Glyph::Ring, Ink::Accent));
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
}
