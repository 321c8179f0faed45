//! The board that follows a rule, as Golly spells it.

use rules::geometry::{Seam, Size, Surface, Twist};

/// Such as `:T80,50`. Empty for the plane.
pub fn suffix(surface: Surface) -> String {
    let Some(Size { width, height }) = surface.size() else { return String::new() };
    let shift = |by: i32| if by == 0 { String::new() } else { format!("{by:+}") };
    let (kind, seam, mark) = match surface.twist() {
        None => (if surface.has_seams() { 'T' } else { 'P' }, Seam::LeftAndRight, String::new()),
        Some(Twist::Shift(seam, by)) => ('T', seam, shift(by)),
        Some(Twist::Klein(seam, by)) => ('K', seam, format!("*{}", shift(by))),
        Some(Twist::Cross) => ('C', Seam::LeftAndRight, String::new()),
        Some(Twist::Sphere) => return format!(":S{width}"),
    };
    match seam {
        Seam::TopAndBottom => format!(":{kind}{width}{mark},{height}"),
        Seam::LeftAndRight => format!(":{kind}{width},{height}{mark}"),
    }
}
