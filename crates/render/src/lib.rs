//! Cells as RGBA pixels, and numbers as charts.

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

pub use annotations::labels::{Inks, LabelBitmap, Sign, Signs};
pub use annotations::{Callout, Place, place_labels};
pub use camera::{Camera, Pixel};
pub use cells::trail::Trail;
pub use chart::{Axis, Chart, plot_share};
pub use doughnut::{Coat, Doughnut};
pub use edges::copies::{fade_copies, margin_for_copies, sample_with_copies};
pub use edges::{ROOM_FOR_ARROWS, paint_rim};
pub use export::animation::{Animated, AnimationError, AnimationOptions, animate};
pub use export::picture::{Crop, Picture, thumbnail};
pub use flash_filter::FlashFilter;
pub use flash_filter::meter::SAFE_INTERVAL;
pub use frame::Frame;
pub use frame::symbol::Glyph;
pub use overlay::axes::Axes;
pub use overlay::{Overlay, SMALLEST_CELL_WITH_DIGITS};
pub use palette::{Ink, Palette, rgb};
