//! The canvas as the game sees it: the camera, the colours, and whether it must be painted anew.

use engine::Universe;
use render::{
    Camera, Doughnut, FlashFilter, LabelBitmap, PADDING_FOR_ARROWS, Palette, Pixel,
    margin_for_copies,
};
use rules::geometry::{Point, Rect, Size, Surface};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A narrower canvas, in CSS pixels, is a phone's.
const PHONE_WIDTH: f64 = 600.0;
/// The cell size that a lesson on a phone needs, in CSS pixels.
const LESSON_CELL: f64 = 28.0;

/// What the `view` attribute asks to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InitialView {
    Area(Rect),
    Follow,
}

/// Where the user looks.
#[derive(Clone, Serialize, Deserialize)]
pub struct CameraState {
    camera: Camera,
    /// The surface that the camera belongs to.
    surface: Surface,
    /// The user has not moved the camera since it was fitted, so a resize fits it again.
    is_fitted: bool,
    /// The user has zoomed or moved the view since it was fitted.
    is_moved: bool,
    /// The area that was fitted in place of the whole board.
    area: Option<Rect>,
    /// The area was chosen for a lesson, and ends with it.
    is_zoomed_for_lesson: bool,
    follows: bool,
}

pub struct Viewport {
    state: CameraState,
    palette: Palette,
    /// Paper gets no selection, ghost or cursor.
    is_printing: bool,
    needs_paint: bool,
    is_measured: bool,
    /// Copies of the board are shown around it, so fitting leaves room for them.
    pub has_copies: bool,
    pub flash_filter: FlashFilter,
    pub doughnut: Doughnut,
    /// The label of each annotation as the browser has set it, for pictures and for print.
    labels: Vec<Rc<LabelBitmap>>,
}

impl Default for Viewport {
    fn default() -> Viewport {
        let (camera, surface) = (Camera::new(641, 401, 1.0), Surface::Torus(Size::DEFAULT));
        let state = CameraState {
            camera,
            surface,
            is_fitted: true,
            is_moved: false,
            area: None,
            is_zoomed_for_lesson: false,
            follows: false,
        };
        Viewport {
            state,
            palette: Palette::PAPER,
            is_printing: false,
            needs_paint: true,
            is_measured: false,
            has_copies: false,
            flash_filter: FlashFilter::default(),
            doughnut: Doughnut::default(),
            labels: Vec::new(),
        }
    }
}

impl Viewport {
    pub fn state(&self) -> &CameraState {
        &self.state
    }

    pub fn restore(&mut self, state: CameraState) {
        self.state = state;
    }

    pub fn camera(&self) -> &Camera {
        &self.state.camera
    }

    pub fn surface(&self) -> Surface {
        self.state.surface
    }

    pub fn is_camera_moved(&self) -> bool {
        self.state.is_moved || self.state.area.is_some()
    }

    /// The `view` that another widget needs in order to show the same, if it needs one.
    pub fn current_view(&self) -> Option<InitialView> {
        let camera = self.camera();
        // Cells that the canvas's edge cuts are left out.
        let whole = camera
            .inner_area()
            .expand(-i64::from(camera.pixels_per_cell > 1))
            .intersection(self.surface().rect());
        match self.state {
            CameraState { follows: true, .. } => Some(InitialView::Follow),
            CameraState { is_moved: true, .. } => {
                whole.filter(|_| camera.can_pan()).map(InitialView::Area)
            }
            CameraState { area, .. } => area.map(InitialView::Area),
        }
    }

    pub fn follows(&self) -> bool {
        self.state.follows
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn is_measured(&self) -> bool {
        self.is_measured
    }

    pub fn is_printing(&self) -> bool {
        self.is_printing
    }

    pub fn set_palette(&mut self, palette: Palette, is_printing: bool) {
        if (palette, is_printing) != (self.palette, self.is_printing) {
            self.repaint();
        }
        (self.palette, self.is_printing) = (palette, is_printing);
    }

    pub fn label(&self, index: usize) -> Rc<LabelBitmap> {
        self.labels.get(index).cloned().unwrap_or_default()
    }

    pub fn set_label(&mut self, index: usize, label: LabelBitmap) {
        self.labels.truncate(index);
        self.labels.push(Rc::new(label));
    }

    pub fn repaint(&mut self) {
        self.needs_paint = true;
        self.doughnut.invalidate();
    }

    pub fn take_needs_paint(&mut self) -> bool {
        std::mem::take(&mut self.needs_paint)
    }

    /// The size is in the canvas's own pixels, of which `ratio` make a CSS pixel.
    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        self.state.camera.resize(width.into(), height.into(), ratio);
        self.is_measured = true;
        self.repaint();
    }

    /// An empty plane shows as much as a board of the size `if_empty`.
    pub fn fit(&mut self, universe: &Universe, if_empty: Size) {
        (self.state.surface, self.state.is_fitted, self.needs_paint) =
            (universe.surface(), true, true);
        (self.state.is_moved, self.state.area, self.state.is_zoomed_for_lesson) =
            (false, None, false);
        let (camera, surface) = (&mut self.state.camera, universe.surface());
        let has_copies = self.has_copies && surface.has_seams();
        camera.margin = if has_copies { margin_for_copies(surface) } else { 0 };
        camera.padding =
            if surface.twist().is_some() && !has_copies { PADDING_FOR_ARROWS } else { 0.0 };
        camera.is_hexagonal = universe.rule().is_hexagonal();
        match universe.surface().size() {
            Some(size) => self.state.camera.fit_board(size.rect()),
            None => self.state.camera.fit_pattern(universe.bounds().unwrap_or(if_empty.rect())),
        }
    }

    /// Fits again after the canvas has changed, unless the user has moved the camera.
    pub fn refit(&mut self, universe: &Universe, if_empty: Size) {
        let CameraState { area, is_zoomed_for_lesson, .. } = self.state;
        if self.state.is_fitted {
            self.fit(universe, if_empty);
            area.into_iter().for_each(|area| self.show_view(InitialView::Area(area)));
            self.state.is_zoomed_for_lesson = is_zoomed_for_lesson;
        }
    }

    /// Call this on a camera that has just been fitted.
    pub fn show_view(&mut self, view: InitialView) {
        self.state.follows = view == InitialView::Follow;
        if let InitialView::Area(area) = view {
            let camera = &mut self.state.camera;
            let cells_per_pixel = (camera.width_in_cells(area) as f64 / camera.width as f64)
                .max(area.height as f64 / camera.height as f64);
            let grow = camera.max_pixels_per_cell(area, camera.width, camera.height);
            let wanted_zoom = if grow > 0 { grow as f64 } else { 1.0 / cells_per_pixel.ceil() };
            camera.zoom(
                wanted_zoom * camera.cells_per_pixel as f64 / camera.pixels_per_cell as f64,
                camera.centre(),
            );
            camera.look_at(area);
            self.state.area = Some(area);
        }
    }

    /// On a phone, shows the live cells of a whole board closely enough to tap their neighbours.
    pub fn zoom_for_lesson(&mut self, universe: &Universe) {
        let Camera { width, pixel_ratio: ratio, .. } = *self.camera();
        if width as f64 >= PHONE_WIDTH * ratio
            || self.is_camera_moved()
            || self.camera().can_pan()
            || self.follows()
        {
            return;
        }
        let Some(cells) = universe.bounds() else { return };
        let side = (width as f64 / ratio / LESSON_CELL) as i64;
        let area = cells
            .expand(2)
            .union(Rect::from_corners(cells.centre(), cells.centre()).expand(side / 2));
        if !self.surface().rect().fits_in(area) {
            self.show_view(InitialView::Area(area));
            self.state.is_zoomed_for_lesson = true;
        }
    }

    pub fn is_zoomed_for_lesson(&self) -> bool {
        self.state.is_zoomed_for_lesson && self.state.area.is_some()
    }

    /// From now on a resize keeps the zoom, unless all of a board is in view.
    pub fn keep_zoom_on_resize(&mut self) {
        self.state.is_fitted = !self.camera().can_pan();
    }

    pub fn stop_following(&mut self) {
        self.state.follows = false;
    }

    pub fn toggle_following(&mut self) {
        self.state.follows ^= true;
    }

    /// Moves only once the pattern is about to leave the view, so that the picture rests between.
    pub fn follow(&mut self, universe: &Universe) {
        if !self.state.follows || !self.camera().can_pan() {
            return;
        }
        match universe.bounds().filter(|bounds| !self.camera().shows(bounds.expand(1))) {
            Some(bounds) if self.has_room_for(bounds) => self.state.camera.look_at(bounds),
            Some(_) => self.fit(universe, Size::DEFAULT),
            None => {}
        }
    }

    pub fn zoom(&mut self, factor: f64, about: Pixel, universe: &Universe) {
        self.state.camera.zoom(factor, about);
        self.after_zoom(universe);
    }

    /// Zooms about a cell, or else about the centre.
    pub fn zoom_one_step(&mut self, closer: bool, cell: Option<Point>, universe: &Universe) {
        let about = cell.map_or(self.camera().centre(), |cell| {
            let middle = self.camera().project(Rect::from_corners(cell, cell)).centre();
            Pixel { x: middle.x as f64, y: middle.y as f64 }
        });
        self.state.camera.zoom_step(closer, about);
        self.after_zoom(universe);
    }

    fn mark_moved(&mut self) {
        self.keep_zoom_on_resize();
        (self.state.is_moved, self.state.area) = (true, None);
    }

    fn after_zoom(&mut self, universe: &Universe) {
        self.mark_moved();
        // Following would at once take back a zoom into the pattern.
        self.state.follows =
            self.state.follows && universe.bounds().is_none_or(|bounds| self.has_room_for(bounds));
    }

    pub fn pan(&mut self, by: Point) {
        self.state.camera.pan(by);
        self.state.follows = false;
        self.mark_moved();
    }

    pub fn reveal(&mut self, cell: Point) {
        self.state.camera.reveal(cell);
    }

    /// Does nothing if the canvas has changed its size since.
    pub fn restore_camera(&mut self, camera: Camera) {
        if (camera.width, camera.height) == (self.camera().width, self.camera().height) {
            self.state.camera = camera;
        }
    }

    pub fn shows_any_of(&self, universe: &Universe) -> bool {
        universe
            .bounds()
            .is_none_or(|bounds| self.camera().visible_area().intersection(bounds).is_some())
    }

    fn has_room_for(&self, cells: Rect) -> bool {
        let (camera, shown) = (self.camera(), self.camera().project(cells));
        shown.width < camera.width * 7 / 8 && shown.height < camera.height * 7 / 8
    }
}
