//! Where the camera goes when a board opens, is reset, or has something to point out.

use super::settings::Overlay;
use super::viewport::InitialView;
use crate::game::Game;
use crate::game::editor::split_at_seams;
use rules::geometry::Rect;

/// So many cells around the centre of a lone object come into view with it.
const SURROUNDINGS: i64 = 20;

impl Game {
    /// Shows the whole board, or all live cells of the plane.
    pub(in crate::game) fn fit(&mut self) {
        self.viewport.fit(self.history.universe(), self.defaults.size);
    }

    /// Fits the view again, unless the user has moved it.
    pub(super) fn refit(&mut self) {
        self.viewport.refit(self.history.universe(), self.defaults.size);
    }

    pub(in crate::game) fn update_margin_for_copies(&mut self) {
        self.viewport.has_copies = self.settings.shows(Overlay::Copies);
        if !self.viewport.is_camera_moved() && self.universe().surface().is_bounded() {
            self.fit();
        }
    }

    pub(in crate::game) fn show_initial_view(&mut self) {
        self.fit_and_show(self.initial_view());
    }

    /// A new `view` attribute applies at once, whichever pattern is on the board.
    pub(in crate::game) fn show_authored_view(&mut self) {
        self.viewport.stop_following();
        self.fit_and_show(self.author.view);
    }

    /// After Reset, a view of the user's own stays, unless it would be empty.
    pub(in crate::game) fn show_start(&mut self) {
        self.refit();
        if self.initial_view().is_some() || !self.viewport.shows_any_of(self.universe()) {
            self.show_initial_view();
        }
    }

    /// Moves the camera only if the objects are out of view, or too small to find in it.
    pub(in crate::game) fn bring_into_view(&mut self, objects: Rect) {
        let (camera, surface) = (self.viewport.camera(), self.universe().surface());
        let surroundings =
            Rect::from_corners(objects.centre(), objects.centre()).expand(SURROUNDINGS);
        let area = objects.expand(3 + objects.width.max(objects.height) / 16).union(surroundings);
        let visible = camera.visible_area();
        let are_too_small = visible.width > 3 * area.width && visible.height > 3 * area.height;
        if are_too_small || !split_at_seams(objects, surface).all(|(part, _)| camera.shows(part)) {
            self.fit_and_show(surface.rect().covers(area).then_some(InitialView::Area(area)));
        }
    }

    fn fit_and_show(&mut self, view: Option<InitialView>) {
        self.fit();
        if let Some(view) = view {
            self.viewport.show_view(view);
        }
    }

    /// The view that the user has chosen, else that of the author's pattern, else that of a task.
    fn initial_view(&self) -> Option<InitialView> {
        let authored = self.author.view.filter(|_| self.run().document().info().is_authored);
        self.notes().view.or(authored).or_else(|| self.task_view_of_plane())
    }

    /// Fitting the plane would show the cells alone, and not where the pupil may draw.
    fn task_view_of_plane(&self) -> Option<InitialView> {
        let area = self.task.limits.editable.filter(|_| !self.universe().surface().is_bounded())?;
        let area = self.universe().bounds().map_or(area, |cells| cells.union(area));
        Some(InitialView::Area(area.expand(1 + area.width.max(area.height) / 8)))
    }

    /// Starts or ends the trail as its switch says, and keeps its window where the user looks.
    pub(in crate::game) fn update_trail(&mut self) {
        let camera = self.viewport.camera();
        let centre = self.draws(Overlay::Trail).then(|| camera.cell_at(camera.centre()));
        self.history.update_trail(centre, camera.can_pan());
    }
}
