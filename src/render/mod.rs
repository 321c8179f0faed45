//! Cells as RGBA pixels, and numbers as charts.

mod animation;
mod calm;
mod camera;
mod chart;
mod flicker;
mod frame;
mod gif;
mod glyph;
mod overlay;
mod palette;
mod picture;
mod sample;
mod shading;
#[cfg(test)]
mod tests;
mod trail;

pub use animation::{Animated, AnimationError, animate};
pub use calm::Calm;
pub use camera::{Camera, Pixel};
pub use chart::{Axis, Chart, plot_share};
pub use frame::Frame;
pub use glyph::Glyph;
pub use overlay::{Overlay, SMALLEST_CELL_WITH_DIGITS};
pub use palette::{Ink, Palette, rgb};
pub use picture::{Picture, thumbnail};
pub use trail::Trail;
