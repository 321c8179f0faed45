//! What the widget shows: `view` describes it for the HTML around the board, and `paint` makes the
//! canvas's pixels.

mod camera;
mod chart;
mod commands;
mod paint;
mod panel;
mod settings;
mod states;
mod status;
#[cfg(test)]
mod tests;
mod view;
mod viewport;

pub use chart::{Readout, readout};
pub use commands::{DisplayCommand, Zoom, handle};
pub use paint::{paint, paint_doughnut, paint_entry, set_canvas, set_label};
pub use settings::{Colours, Overlay, Settings, Switch, Theme};
pub use view::view;
pub use viewport::{CameraState, InitialView, Viewport};
#[cfg(test)]
pub use {paint::Canvas, view::View};
