//! The public names of the surfaces, as the `edges` attribute and the view have them.

use crate::game::protocol::keywords;
use rules::geometry::{Seam, Size, Surface, Twist};
use serde::Serialize;

keywords!(Edges { Wrap, Dead, Infinite, Klein, Cross, Sphere });

impl Edges {
    pub fn of(surface: Surface) -> Edges {
        match surface {
            Surface::Torus(_) | Surface::Twisted(_, Twist::Shift(..)) => Edges::Wrap,
            Surface::Walled(_) => Edges::Dead,
            Surface::Plane => Edges::Infinite,
            Surface::Twisted(_, Twist::Klein(..)) => Edges::Klein,
            Surface::Twisted(_, Twist::Cross) => Edges::Cross,
            Surface::Twisted(_, Twist::Sphere) => Edges::Sphere,
        }
    }

    /// If `previous` has the same kind of edges, its shift and its mirrored seam stay.
    pub fn to_surface(self, size: Size, previous: Surface) -> Surface {
        match self {
            Edges::Infinite => Surface::Plane,
            _ if self == Edges::of(previous) => previous.with_size(size),
            Edges::Wrap => Surface::Torus(size),
            Edges::Dead => Surface::Walled(size),
            Edges::Klein => Surface::from_twist(size, Twist::Klein(Seam::LeftAndRight, 0)),
            Edges::Cross => Surface::from_twist(size, Twist::Cross),
            Edges::Sphere => Surface::from_twist(size, Twist::Sphere),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SurfaceView {
    size: Option<Size>,
    edges: Edges,
    /// The case that messages choose by: the name of the edges, or `shifted` for a shifted torus.
    kind: &'static str,
    /// The seam that is shifted or mirrored, and its shift.
    twist: Option<(Seam, i32)>,
}

impl SurfaceView {
    pub fn of(surface: Surface) -> SurfaceView {
        let edges = Edges::of(surface);
        let (kind, twist) = match surface.twist() {
            Some(Twist::Shift(seam, by)) => ("shifted", Some((seam, by))),
            Some(Twist::Klein(seam, by)) => (edges.into(), Some((seam, by))),
            _ => (edges.into(), None),
        };
        SurfaceView { size: surface.size(), edges, kind, twist }
    }
}
