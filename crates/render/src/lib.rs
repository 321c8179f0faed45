//! Paints cells as RGBA pixels, for the screen and for PNG and GIF files, and lays out charts.
//!
//! The crate knows nothing of the browser. It fills a [`Frame`], which the app copies to a canvas.
//!
//! # From cells to pixels
//!
//! ```text
//! Universe --Frame::sample--> the cells in view: a bit or a state per cell, or a density per pixel
//!                                 |
//!     for each band of rows:      v
//!         Frame::paint_band   cells, grid and trail             cells/
//!         fade_copies         copies around a board with seams  edges/
//!         paint_border        walls, seams and their arrows     edges/
//!         Overlay             selection, cursor, symbols        overlay/
//!         Callout::paint      the annotations' lines            annotations/
//!                                 |
//!                             FlashFilter --> the canvas        flash_filter/
//! ```
//!
//! A pixel is a `u32` whose little-endian bytes are R, G, B and A, as `ImageData` expects. Rows
//! are stored from the top down, without padding.
//!
//! # Zoom
//!
//! A [`Camera`] shows either a whole number of pixels per cell, or a whole number of cells per
//! pixel, so all cells are sharp and of equal size. A pixel that covers several cells is shaded by
//! their density. The cost of painting therefore follows the number of pixels, and not of cells.
//!
//! # Bands
//!
//! A frame may hold just one band of the canvas's rows. A band is still in the processor's cache
//! when the browser copies it, and a large [`Picture`] can pause between bands. All painting
//! functions take canvas coordinates and clip to the band, so callers draw the same for each one.
//!
//! # The flash filter
//!
//! Some rules make the board flash, which can cause seizures. The [`FlashFilter`] measures the
//! painted pixels by WCAG 2.3.1. If they would flash, it shows at most six pictures a second and
//! skips the others. It never alters a picture. A GIF that would flash is slowed down instead.
//!
//! # Example
//!
//! ```
//! use engine::Universe;
//! use render::{Camera, Frame, Palette, Pixel};
//! use rules::Rule;
//! use rules::geometry::{Size, Surface, point};
//!
//! let size = Size { width: 10, height: 10 };
//! let mut universe = Universe::build_blocking(&Default::default(), Rule::LIFE, Surface::Torus(size));
//! universe.set(point(2, 1), 1);
//!
//! // Each cell gets 10 pixels, and the grid's closing line needs one more.
//! let mut camera = Camera::new(101, 101, 1.0);
//! camera.fit_board(size.rect());
//! assert_eq!(camera.cell_at(Pixel { x: 25.0, y: 15.0 }), point(2, 1));
//!
//! let mut frame = Frame::default();
//! frame.paint(&universe, &camera, &Palette::PAPER, None);
//! assert_eq!(frame.pixels()[15 * frame.width + 25], Palette::PAPER.alive);
//! ```

mod annotations;
mod camera;
mod cells;
mod chart;
mod doughnut;
mod edges;
mod export;
mod flash_filter;
mod frame;
mod overlay;
mod palette;
mod state_colours;
#[cfg(test)]
mod test_helpers;

pub use annotations::Callout;
pub use annotations::labels::{LabelPlacement, place_labels};
pub use annotations::layout::{
    AnnotationColours, AnnotationLayout, LabelBitmap, PictureAnnotation,
};
pub use camera::{Camera, Pixel};
pub use cells::trail::Trail;
pub use chart::{Axis, Chart, to_plot_fraction};
pub use doughnut::{Doughnut, DoughnutScene};
pub use edges::copies::{fade_copies, margin_for_copies, sample_with_copies};
pub use edges::{PADDING_FOR_ARROWS, paint_border};
pub use export::Crop;
pub use export::animation::{AnimationError, AnimationOptions, ExportedGif, create_gif};
pub use export::picture::{Picture, paint_thumbnail};
pub use flash_filter::FlashFilter;
pub use flash_filter::meter::SAFE_INTERVAL;
pub use frame::Frame;
pub use frame::symbol::Symbol;
pub use overlay::axes::Axes;
pub use overlay::{MIN_CELL_SIZE_FOR_DIGITS, Overlay};
pub use palette::{Colour, ColourRole, Palette, rgb, to_css};
