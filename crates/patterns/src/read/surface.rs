//! Parses the surface that follows a rule's colon, as in `B3/S23:T80,50`. The letter stands for a
//! torus, a walled plane, a Klein bottle, a cross-surface or a sphere:
//! <https://golly.sourceforge.io/Help/bounded.html>.

use super::text::scanner::Scanner;
use crate::error::SurfaceError;
use rules::geometry::{Seam, Size, Surface, Twist};

/// A width or height with its modifiers, as in `40*+1`.
#[derive(Clone, Copy)]
struct Side {
    length: i64,
    is_reversed: bool,
    /// The shift along the edge, modulo the length.
    shift: i32,
}

impl Side {
    fn parse(scanner: &mut Scanner) -> Option<Side> {
        let length = scanner.take_unsigned()?;
        let is_reversed = scanner.take("*");
        let shift = if scanner.take("+") {
            scanner.take_unsigned()?
        } else if scanner.take("-") || scanner.take("−") {
            -scanner.take_unsigned()?
        } else {
            0
        };
        let shift = shift.checked_rem(length).unwrap_or(shift.signum()) as i32;
        Some(Side { length, is_reversed, shift })
    }

    fn is_plain(self) -> bool {
        !self.is_reversed && self.shift == 0
    }
}

/// Splits the text into its letter, width and height. A single number stands for a square.
fn split(text: &str) -> Option<(&'static str, Side, Side)> {
    let mut scanner = Scanner(text);
    let kind = ["t", "p", "k", "c", "s"].into_iter().find(|letter| scanner.take(letter))?;
    let width = Side::parse(&mut scanner)?;
    let mut height = Side { is_reversed: false, shift: 0, ..width };
    if scanner.take(",") || scanner.take("x") {
        height = Side::parse(&mut scanner)?;
    }
    scanner.is_empty().then_some((kind, width, height))
}

pub fn parse_surface(text: &str) -> Result<Surface, SurfaceError> {
    let (kind, width, height) = split(text).ok_or(SurfaceError::UnknownBoard)?;
    let is_untwisted = width.is_plain() && height.is_plain();
    // A length of 0 means an infinite side.
    match (kind, width.length, height.length) {
        ("t" | "p", 0, 0) if is_untwisted => return Ok(Surface::Plane),
        ("t", 0, _) | ("t", _, 0) => return Err(SurfaceError::Tube),
        ("p", 0, _) | ("p", _, 0) => return Err(SurfaceError::Strip),
        _ => {}
    }
    let length = |side: Side| u32::try_from(side.length).unwrap_or(0);
    let size = Size::new(length(width), length(height)).ok_or(SurfaceError::BadBoardSize)?;
    let (seam, Side { is_reversed, shift, .. }, other) = match width.is_plain() {
        true => (Seam::LeftAndRight, height, width),
        false => (Seam::TopAndBottom, width, height),
    };
    let twist = match kind {
        "t" if other.is_plain() && !is_reversed => Twist::Shift(seam, shift),
        "k" if other.is_plain() && (is_reversed || shift == 0) => Twist::Klein(seam, shift),
        _ if !is_untwisted => return Err(SurfaceError::MisplacedTwist),
        "c" => Twist::Cross,
        "s" if size.width == size.height => Twist::Sphere,
        "s" => return Err(SurfaceError::SphereNotSquare),
        _ => return Ok(Surface::Walled(size)),
    };
    Ok(Surface::from_twist(size, twist))
}
