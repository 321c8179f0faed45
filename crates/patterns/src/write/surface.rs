//! Writes the surface that follows a rule, in Golly's notation.

use rules::geometry::{Seam, Size, Surface, Twist};

/// Returns a suffix such as `:T80,50`, or an empty string for the plane.
pub fn to_suffix(surface: Surface) -> String {
    let Some(Size { width, height }) = surface.size() else { return String::new() };
    let shift = |by: i32| if by == 0 { String::new() } else { format!("{by:+}") };
    let (kind, seam, modifier) = match surface.twist() {
        None => (if surface.has_seams() { 'T' } else { 'P' }, Seam::LeftAndRight, String::new()),
        Some(Twist::Shift(seam, by)) => ('T', seam, shift(by)),
        Some(Twist::Klein(seam, by)) => ('K', seam, format!("*{}", shift(by))),
        Some(Twist::Cross) => ('C', Seam::LeftAndRight, String::new()),
        Some(Twist::Sphere) => return format!(":S{width}"),
    };
    match seam {
        Seam::TopAndBottom => format!(":{kind}{width}{modifier},{height}"),
        Seam::LeftAndRight => format!(":{kind}{width},{height}{modifier}"),
    }
}
