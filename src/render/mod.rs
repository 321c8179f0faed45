//! Cells as RGBA pixels, and numbers as charts.

mod animation;
mod camera;
mod chart;
mod frame;
mod gif;
mod glyph;
mod overlay;
mod palette;
mod picture;
#[cfg(test)]
mod tests;
mod trail;

pub use animation::{Animation, AnimationError};
pub use camera::{Camera, Pixel};
pub use chart::{Axis, Chart, plot_share};
pub use frame::Frame;
pub use glyph::Glyph;
pub use overlay::{Overlay, SMALLEST_CELL_WITH_DIGITS};
pub use palette::{Ink, Palette, rgb};
pub use picture::{paint_picture, paint_thumbnail};
pub use trail::Trail;
