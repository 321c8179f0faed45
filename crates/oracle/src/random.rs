//! Generates random cells, rules and surfaces from a seed.

use crate::Cells;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rules::geometry::{Rect, Seam, Size, Surface, Twist, point};
use rules::{BinaryRule, Lattice, Rule, Totalistic, Transition};

pub type Random = Xoshiro256PlusPlus;

/// The number of rule families that [`random_rule_text`] knows.
pub const FAMILY_COUNT: usize = 8;
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The letters of Hensel notation for 0 to 4 neighbours. Those for 5 to 8 mirror them.
const HENSEL_LETTERS: [&str; 5] = ["", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz"];

/// Checks a property with each seed below `count`. A failed test's output ends with its seed.
pub fn for_each_seed(count: u64, mut property: impl FnMut(&mut Random)) {
    for seed in 0..count {
        println!("seed {seed}");
        property(&mut Random::seed_from_u64(seed));
    }
}

/// Makes each cell of `area` alive with the probability `density`.
pub fn soup(random: &mut Random, area: Rect, density: f64) -> Cells {
    (area.y..area.bottom())
        .flat_map(|y| (area.x..area.right()).map(move |x| point(x, y)))
        .filter(|_| random.random_bool(density))
        .collect()
}

/// Returns the rule in which bit n of `birth` and `survival` stands for n of eight neighbours.
pub fn totalistic(birth: u16, survival: u16) -> Rule {
    BinaryRule::from_counts(Totalistic { birth, survival }, Lattice::Moore).into()
}

/// Returns a totalistic rule without B0. Half are Life, which has its own path through the kernel.
pub fn random_totalistic_rule(random: &mut Random) -> Rule {
    if random.random_bool(0.5) {
        return Rule::LIFE;
    }
    totalistic(random.random_range(0..256) << 1, random.random_range(0..512))
}

/// Writes a random rule of a family, seldom in canonical form. Families 0 to 7 are totalistic,
/// isotropic, hexagonal, von Neumann, Wolfram's, and MAP for each of the three neighbourhoods.
/// Except for Wolfram's, half of the rules have B0.
pub fn random_rule_text(random: &mut Random, family: usize) -> String {
    let mut list = |max_count: usize, has_letters: bool| {
        let mut text = String::new();
        for count in 0..=max_count {
            if random.random_bool(0.5) {
                let mut letters = HENSEL_LETTERS[count.min(8 - count)].to_string();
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

/// Returns a rule of any family.
pub fn random_rule(random: &mut Random) -> Rule {
    let family = random.random_range(0..FAMILY_COUNT);
    Rule::parse(&random_rule_text(random, family)).unwrap()
}

/// Returns a rule in an odd or even generation. Half of the rules come from [`random_totalistic_rule`].
pub fn random_transition(random: &mut Random) -> Transition {
    let rule =
        if random.random_bool(0.5) { random_totalistic_rule(random) } else { random_rule(random) };
    rule.transition_at(random.random_range(0..2))
}

/// Returns ten surfaces: walls, the torus, and then each twist. The sphere takes the shorter side.
pub fn bounded_surfaces(random: &mut Random, size: Size) -> Vec<Surface> {
    let mut surfaces = vec![Surface::Walled(size), Surface::Torus(size)];
    for seam in [Seam::TopAndBottom, Seam::LeftAndRight] {
        let shift = Twist::Shift(seam, random.random_range(-200..200));
        let twists = [shift, Twist::Klein(seam, 0), Twist::Klein(seam, 1)];
        surfaces.extend(twists.map(|twist| Surface::from_twist(size, twist)));
    }
    let side = size.width.min(size.height);
    surfaces.push(Surface::from_twist(size, Twist::Cross));
    surfaces.push(Surface::from_twist(Size { width: side, height: side }, Twist::Sphere));
    surfaces
}

/// Returns one of [`bounded_surfaces`], which is twisted half of the time.
pub fn random_bounded_surface(random: &mut Random, size: Size) -> Surface {
    let surfaces = bounded_surfaces(random, size);
    let indices = if random.random() { 0..2 } else { 2..10 };
    surfaces[random.random_range(indices)]
}
