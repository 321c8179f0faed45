//! The board that follows a rule's colon, as in `B3/S23:T80,50`.

use crate::error::BoardFault;
use crate::read::text::scanner::Words;
use rules::geometry::{Seam, Size, Surface, Twist};

/// A number with what may follow it, as in `40*+1`.
#[derive(Clone, Copy)]
struct Side {
    length: i64,
    is_reversed: bool,
    /// Less than the length, either way.
    shift: i32,
}

fn side(words: &mut Words) -> Option<Side> {
    let (length, is_reversed) = (words.natural()?, words.take("*"));
    let sign = if words.take("+") { 1 } else { -i64::from(words.take("-") || words.take("−")) };
    let shift = if sign == 0 { 0 } else { sign * words.natural()? };
    Some(Side {
        length,
        is_reversed,
        shift: shift.checked_rem(length).unwrap_or(shift.signum()) as i32,
    })
}

pub fn surface(text: &str) -> Result<Surface, BoardFault> {
    let mut words = Words(text);
    let kind = ["t", "p", "k", "c", "s"].into_iter().find(|letter| words.take(letter));
    let (kind, across) = kind.zip(side(&mut words)).ok_or(BoardFault::UnknownBoard)?;
    let down = match words.take(",") || words.take("x") {
        true => side(&mut words),
        false => Some(Side { is_reversed: false, shift: 0, ..across }),
    };
    let down = down.filter(|_| words.is_empty()).ok_or(BoardFault::UnknownBoard)?;
    let is_plain = |side: Side| !side.is_reversed && side.shift == 0;
    let is_untwisted = is_plain(across) && is_plain(down);
    match (kind, across.length, down.length) {
        ("t" | "p", 0, 0) if is_untwisted => return Ok(Surface::Plane),
        ("t", 0, _) | ("t", _, 0) => return Err(BoardFault::Tube),
        ("p", 0, _) | ("p", _, 0) => return Err(BoardFault::Strip),
        _ => {}
    }
    let length = |side: Side| u32::try_from(side.length).unwrap_or(0);
    let size = Size::new(length(across), length(down)).ok_or(BoardFault::BoardSides)?;
    let (seam, Side { is_reversed, shift, .. }, other) = match is_plain(across) {
        true => (Seam::LeftAndRight, down, across),
        false => (Seam::TopAndBottom, across, down),
    };
    let twist = match kind {
        "t" if is_plain(other) && !is_reversed => Twist::Shift(seam, shift),
        "k" if is_plain(other) && (is_reversed || shift == 0) => Twist::Klein(seam, shift),
        _ if !is_untwisted => return Err(BoardFault::MisplacedTwist),
        "c" => Twist::Cross,
        "s" if size.width == size.height => Twist::Sphere,
        "s" => return Err(BoardFault::OblongSphere),
        _ => return Ok(Surface::Walled(size)),
    };
    Ok(Surface::twisted(size, twist))
}
