//! Cells as RGBA pixels, and numbers as charts.

mod camera;
mod chart;
mod frame;
pub mod gif;
mod glyph;
mod overlay;
mod palette;
#[cfg(test)]
mod tests;
mod trail;

pub use camera::{Camera, Pixel};
pub use chart::{Axis, Chart, plot_share};
pub use frame::Frame;
pub use glyph::Glyph;
pub use overlay::{Overlay, SMALLEST_CELL_WITH_DIGITS};
pub use palette::{Ink, Palette, rgb};
pub use trail::Trail;
