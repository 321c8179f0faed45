//! A board's size and edges, as the messages about it need them.

use crate::game::display::settings::Edges;
use rules::geometry::{Seam, Size, Surface, Twist};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SurfaceView {
    size: Option<Size>,
    edges: Edges,
    /// The same, but `shifted` for such a torus.
    word: &'static str,
    /// The seam that is shifted or mirrored, and its shift.
    twist: Option<(Seam, i32)>,
}

impl SurfaceView {
    pub fn of(surface: Surface) -> SurfaceView {
        let edges = Edges::of(surface);
        let (word, twist) = match surface.twist() {
            Some(Twist::Shift(seam, by)) => ("shifted", Some((seam, by))),
            Some(Twist::Klein(seam, by)) => (edges.into(), Some((seam, by))),
            _ => (edges.into(), None),
        };
        SurfaceView { size: surface.size(), edges, word, twist }
    }
}
