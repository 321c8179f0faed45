//! Cells as RGBA pixels, and numbers as charts.

mod animation;
mod axes;
mod callout;
mod camera;
mod chart;
mod copies;
mod doughnut;
mod edges;
mod flash;
mod flash_filter;
mod frame;
mod gif;
mod glyph;
mod honeycomb;
mod overlay;
mod palette;
mod picture;
mod probes;
mod sample;
mod shading;
mod signs;
mod stroke;
#[cfg(test)]
mod tests;
mod tiling;
mod trail;

pub use animation::{Animated, AnimationError, AnimationOptions, animate};
pub use axes::Axes;
pub use callout::{Callout, Place, place_labels};
pub use camera::{Camera, Pixel};
pub use chart::{Axis, Chart, plot_share};
pub use copies::{fade_copies, margin_for_copies, sample_with_copies};
pub use doughnut::{Coat, Doughnut};
pub use edges::{ROOM_FOR_ARROWS, paint_rim};
pub use flash::SAFE_INTERVAL;
pub use flash_filter::FlashFilter;
pub use frame::Frame;
pub use glyph::Glyph;
pub use overlay::{Overlay, SMALLEST_CELL_WITH_DIGITS};
pub use palette::{Ink, Palette, rgb};
pub use picture::{Crop, Picture, thumbnail};
pub use signs::{Inks, LabelBitmap, Sign, Signs};
pub use trail::Trail;
