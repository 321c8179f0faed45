//! The canvas as the game sees it: the camera, the colours, and whether it must be painted anew.

use crate::game::attributes::values::Sight;
use engine::Universe;
use render::{Camera, Doughnut, FlashFilter, Palette, Pixel, ROOM_FOR_ARROWS, margin_for_copies};
use rules::geometry::{Point, Rect, Size, Surface};
use serde::{Deserialize, Serialize};

/// In CSS pixels: a phone's canvas, and the cells that a lesson on it needs.
const NARROW: f64 = 600.0;
const LESSON_CELL: f64 = 28.0;

/// Where the user looks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Gaze {
    camera: Camera,
    /// The surface that the camera belongs to.
    surface: Surface,
    /// The user has not moved the camera since it was fitted, so a resize fits it again.
    is_fitted: bool,
    /// The user has zoomed or moved the view since then.
    is_moved: bool,
    /// What was fitted in place of the whole.
    area: Option<Rect>,
    /// That area was chosen for a lesson, and ends with it.
    is_closed_in: bool,
    follows: bool,
}

pub struct Viewport {
    gaze: Gaze,
    palette: Palette,
    /// Paper gets no selection, ghost or cursor.
    is_printing: bool,
    needs_paint: bool,
    is_measured: bool,
    /// A fitted board with seams leaves room for them.
    pub has_copies: bool,
    pub flash_filter: FlashFilter,
    pub doughnut: Doughnut,
}

impl Default for Viewport {
    fn default() -> Viewport {
        let (camera, surface) = (Camera::new(641, 401, 1.0), Surface::Torus(Size::DEFAULT));
        let gaze = Gaze {
            camera,
            surface,
            is_fitted: true,
            is_moved: false,
            area: None,
            is_closed_in: false,
            follows: false,
        };
        Viewport {
            gaze,
            palette: Palette::PAPER,
            is_printing: false,
            needs_paint: true,
            is_measured: false,
            has_copies: false,
            flash_filter: FlashFilter::default(),
            doughnut: Doughnut::default(),
        }
    }
}

impl Viewport {
    pub fn gaze(&self) -> &Gaze {
        &self.gaze
    }

    pub fn restore(&mut self, gaze: Gaze) {
        self.gaze = gaze;
    }

    pub fn camera(&self) -> &Camera {
        &self.gaze.camera
    }

    pub fn surface(&self) -> Surface {
        self.gaze.surface
    }

    pub fn has_left_the_fit(&self) -> bool {
        self.gaze.is_moved || self.gaze.area.is_some()
    }

    /// What another widget must be told in order to show the same.
    pub fn sight(&self) -> Option<Sight> {
        let camera = self.camera();
        // Without the cells that are cut by the canvas's edge.
        let whole =
            camera.framed().grown(-i64::from(camera.grow > 1)).intersection(self.surface().rect());
        match self.gaze {
            Gaze { follows: true, .. } => Some(Sight::Follow),
            Gaze { is_moved: true, .. } => whole.filter(|_| camera.can_pan()).map(Sight::Area),
            Gaze { area, .. } => area.map(Sight::Area),
        }
    }

    pub fn follows(&self) -> bool {
        self.gaze.follows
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

    pub fn repaint(&mut self) {
        self.needs_paint = true;
        self.doughnut.repaint();
    }

    pub fn take_needs_paint(&mut self) -> bool {
        std::mem::take(&mut self.needs_paint)
    }

    /// The canvas's size in its own pixels, and how many of those make a CSS pixel.
    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        self.gaze.camera.resize(width.into(), height.into(), ratio);
        self.is_measured = true;
        self.repaint();
    }

    /// An empty plane shows as much as a board of the size given.
    pub fn fit(&mut self, universe: &Universe, if_empty: Size) {
        (self.gaze.surface, self.gaze.is_fitted, self.needs_paint) =
            (universe.surface(), true, true);
        (self.gaze.is_moved, self.gaze.area, self.gaze.is_closed_in) = (false, None, false);
        let (camera, surface) = (&mut self.gaze.camera, universe.surface());
        let has_copies = self.has_copies && surface.has_seams();
        camera.margin = if has_copies { margin_for_copies(surface) } else { 0 };
        camera.padding =
            if surface.twist().is_some() && !has_copies { ROOM_FOR_ARROWS } else { 0.0 };
        camera.is_hexagonal = universe.rule().is_hexagonal();
        match universe.surface().size() {
            Some(size) => self.gaze.camera.fit_board(size.rect()),
            None => self.gaze.camera.fit_pattern(universe.bounds().unwrap_or(if_empty.rect())),
        }
    }

    /// After the canvas has changed.
    pub fn refit(&mut self, universe: &Universe, if_empty: Size) {
        let Gaze { area, is_closed_in, .. } = self.gaze;
        if self.gaze.is_fitted {
            self.fit(universe, if_empty);
            area.into_iter().for_each(|area| self.show(Sight::Area(area)));
            self.gaze.is_closed_in = is_closed_in;
        }
    }

    /// Call on a view that has just been fitted.
    pub fn show(&mut self, sight: Sight) {
        self.gaze.follows = sight == Sight::Follow;
        if let Sight::Area(area) = sight {
            let camera = &mut self.gaze.camera;
            let crowding = (camera.breadth(area) as f64 / camera.width as f64)
                .max(area.height as f64 / camera.height as f64);
            let grow = camera.grow_within(area, camera.width, camera.height);
            let wish = if grow > 0 { grow as f64 } else { 1.0 / crowding.ceil() };
            camera.zoom(wish * camera.shrink as f64 / camera.grow as f64, camera.centre());
            camera.look_at(area);
            self.gaze.area = Some(area);
        }
    }

    /// On a phone, shows the live cells of a whole board closely enough to tap their neighbours.
    pub fn close_in(&mut self, universe: &Universe) {
        let Camera { width, ratio, .. } = *self.camera();
        if width as f64 >= NARROW * ratio
            || self.has_left_the_fit()
            || self.camera().can_pan()
            || self.follows()
        {
            return;
        }
        let Some(cells) = universe.bounds() else { return };
        let side = (width as f64 / ratio / LESSON_CELL) as i64;
        let area =
            cells.grown(2).union(Rect::spanning(cells.centre(), cells.centre()).grown(side / 2));
        if !self.surface().rect().fits_in(area) {
            self.show(Sight::Area(area));
            self.gaze.is_closed_in = true;
        }
    }

    pub fn is_closed_in(&self) -> bool {
        self.gaze.is_closed_in && self.gaze.area.is_some()
    }

    /// From now on a resize keeps the zoom, unless all of a board is in view.
    pub fn hold_still(&mut self) {
        self.gaze.is_fitted = !self.camera().can_pan();
    }

    pub fn stop_following(&mut self) {
        self.gaze.follows = false;
    }

    pub fn toggle_following(&mut self) {
        self.gaze.follows ^= true;
    }

    /// Moves only once the pattern is about to leave the view, so that the picture rests between.
    pub fn follow(&mut self, universe: &Universe) {
        if !self.gaze.follows || !self.camera().can_pan() {
            return;
        }
        match universe.bounds().filter(|bounds| !self.camera().shows(bounds.grown(1))) {
            Some(bounds) if self.has_room_for(bounds) => self.gaze.camera.look_at(bounds),
            Some(_) => self.fit(universe, Size::DEFAULT),
            None => {}
        }
    }

    pub fn zoom(&mut self, factor: f64, about: Pixel, universe: &Universe) {
        self.gaze.camera.zoom(factor, about);
        self.zoomed(universe);
    }

    /// About a cell, or else about the middle.
    pub fn zoom_a_step(&mut self, closer: bool, cell: Option<Point>, universe: &Universe) {
        let about = cell.map_or(self.camera().centre(), |cell| {
            let middle = self.camera().project(Rect::spanning(cell, cell)).centre();
            Pixel { x: middle.x as f64, y: middle.y as f64 }
        });
        self.gaze.camera.zoom_a_step(closer, about);
        self.zoomed(universe);
    }

    fn take_over(&mut self) {
        self.hold_still();
        (self.gaze.is_moved, self.gaze.area) = (true, None);
    }

    fn zoomed(&mut self, universe: &Universe) {
        self.take_over();
        // Following would at once take back a zoom into the pattern.
        self.gaze.follows =
            self.gaze.follows && universe.bounds().is_none_or(|bounds| self.has_room_for(bounds));
    }

    pub fn pan(&mut self, by: Point) {
        self.gaze.camera.pan(by);
        self.gaze.follows = false;
        self.take_over();
    }

    pub fn reveal(&mut self, cell: Point) {
        self.gaze.camera.reveal(cell);
    }

    /// Does nothing if the canvas has changed its size since.
    pub fn return_to(&mut self, camera: Camera) {
        if (camera.width, camera.height) == (self.camera().width, self.camera().height) {
            self.gaze.camera = camera;
        }
    }

    pub fn shows_any_of(&self, universe: &Universe) -> bool {
        universe
            .bounds()
            .is_none_or(|bounds| self.camera().visible().intersection(bounds).is_some())
    }

    fn has_room_for(&self, cells: Rect) -> bool {
        let (camera, shown) = (self.camera(), self.camera().project(cells));
        shown.width < camera.width * 7 / 8 && shown.height < camera.height * 7 / 8
    }
}
