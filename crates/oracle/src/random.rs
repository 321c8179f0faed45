//! Seeded random rules and surfaces.

use super::Random;
use rand::RngExt;
use rules::geometry::{Seam, Size, Surface, Twist};
use rules::{Lattice, Rule, Totalistic, Transition};

pub const FAMILIES: usize = 8;
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const LETTERS: [&str; 5] = ["", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz"];

pub fn totalistic(birth: u16, survival: u16) -> Rule {
    Rule::counting(Totalistic { birth, survival }, Lattice::Moore)
}

/// Totalistic and without B0. Life half of the time, since it has its own path through the kernel.
pub fn any_rule(random: &mut Random) -> Rule {
    if random.random_bool(0.5) {
        return Rule::LIFE;
    }
    totalistic(random.random_range(0..256) << 1, random.random_range(0..512))
}

/// Seldom canonical. Half of them have B0, but for Wolfram's.
pub fn spelling_of_family(random: &mut Random, family: usize) -> String {
    let mut list = |most: usize, has_letters: bool| {
        let mut text = String::new();
        for count in 0..=most {
            if random.random_bool(0.5) {
                let mut letters = LETTERS[count.min(8 - count)].to_string();
                letters.retain(|_| has_letters && random.random_bool(0.4));
                let minus = if !letters.is_empty() && random.random_bool(0.5) { "-" } else { "" };
                text += &format!("{count}{minus}{letters}");
            }
        }
        text
    };
    match family {
        0 | 1 => format!("B{}/S{}", list(8, family == 1), list(8, family == 1)),
        2 => format!("B{}/S{}H", list(6, false), list(6, false)),
        3 => format!("B{}/S{}V", list(4, false), list(4, false)),
        4 => format!("W{}", 2 * random.random_range(0..128)),
        _ => {
            let digits = (0..[86, 22, 6][family - 5]).map(|_| BASE64[random.random_range(0..64)]);
            "MAP".chars().chain(digits.map(char::from)).collect()
        }
    }
}

pub fn any_family(random: &mut Random) -> Rule {
    let family = random.random_range(0..FAMILIES);
    Rule::parse(&spelling_of_family(random, family)).unwrap()
}

/// Half of them are those of [`any_rule`].
pub fn any_transition(random: &mut Random) -> Transition {
    let rule = if random.random_bool(0.5) { any_rule(random) } else { any_family(random) };
    rule.in_generation(random.random_range(0..2))
}

/// Walls, the torus and each twist of it.
pub fn every_board(random: &mut Random, size: Size) -> Vec<Surface> {
    let mut boards = vec![Surface::Walled(size), Surface::Torus(size)];
    for seam in [Seam::TopAndBottom, Seam::LeftAndRight] {
        let shift = Twist::Shift(seam, random.random_range(-200..200));
        let twists = [shift, Twist::Klein(seam, 0), Twist::Klein(seam, 1)];
        boards.extend(twists.map(|twist| Surface::twisted(size, twist)));
    }
    let side = size.width.min(size.height);
    boards.push(Surface::twisted(size, Twist::Cross));
    boards.push(Surface::twisted(Size { width: side, height: side }, Twist::Sphere));
    boards
}

/// Half of them are twisted. A sphere takes the shorter side.
pub fn any_board(random: &mut Random, size: Size) -> Surface {
    let boards = every_board(random, size);
    boards[if random.random() { random.random_range(0..2) } else { random.random_range(2..10) }]
}
