//! Fills an area with random cells. Links and worksheets name such a start by its seed, so the
//! order and the use of the random numbers must never change. Only the generator's raw words are
//! used, because `rand` keeps those portable.

use patterns::leaf::bits_to_states;
use patterns::{Bitmap, Leaf, Tree, WORK_PER_STATE_LEAF};
use pausable::{BoxFuture, progress, spend};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rules::Rule;
use rules::geometry::{Size, rect};

/// How many cells should be alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    /// Each cell's chance to live, in parts per million.
    Density(u32),
    /// The exact number of live cells.
    Count(u64),
}

/// Fills an area whose top left is 0,0. All arrangements of equally many cells are equally likely.
pub fn random_soup(width: u32, height: u32, amount: Amount, seed: u64) -> BoxFuture<'static, Tree> {
    Box::pin(async move {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let cells = u64::from(width) * u64::from(height);
        let (part, whole) = match amount {
            Amount::Density(parts) => (u64::from(parts).min(1_000_000), 1_000_000),
            Amount::Count(count) => (count.min(cells), cells),
        };
        // Choose the rarer kind of cell, so that a random position is likely to be still unchosen.
        let chosen_are_dead = part > whole / 2;
        let part = part.min(whole - part);
        let mut chosen = Bitmap::default();
        chosen.reset(width as usize, height as usize);
        match amount {
            Amount::Density(_) => _ = choose_by_chance(&mut chosen, part, whole, random).await,
            Amount::Count(_) => choose_exactly(&mut chosen, part, whole, random).await,
        }
        let invert = if chosen_are_dead { !0 } else { 0 };
        Tree::from_leaves(rect(0, 0, width.into(), height.into()), &mut |corner| {
            let (x, top) = (corner.x as usize, corner.y as usize);
            let column_mask = !0 >> (x + 16).saturating_sub(chosen.width);
            let mut leaf = Leaf::default();
            for (row, y) in leaf.iter_mut().zip(top..chosen.height) {
                *row = ((chosen.row(y)[x / 64] >> (x % 64)) as u16 ^ invert) & column_mask;
            }
            leaf
        })
        .await
    })
}

/// Fills an area as suits a rule. Under a rule file each chosen cell gets any state but 0, and under a
/// rule that writes rows only the first row is filled.
pub async fn random_start(size: Size, amount: Amount, seed: u64, rule: &Rule) -> Tree {
    let height = if rule.writes_rows() { 1 } else { size.height };
    let soup = random_soup(size.width, height, amount, seed).await;
    if !matches!(rule, Rule::File(_)) || rule.states() == 2 {
        return soup;
    }
    Box::pin(with_random_states(soup, rule.states(), seed)).await
}

async fn with_random_states(mut soup: Tree, states: usize, seed: u64) -> Tree {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(!seed);
    for leaf in &soup.leaves {
        let mut cells = bits_to_states(leaf);
        for cell in cells.as_flattened_mut().iter_mut().filter(|cell| **cell > 0) {
            *cell += (random.next_u32() % (states as u32 - 1)) as u8;
        }
        soup.states.push(cells);
        spend(2 * WORK_PER_STATE_LEAF).await;
    }
    soup
}

/// Sets each bit with the probability `part / whole`, and returns how many it has set.
///
/// Each of a word's 64 cells draws a binary fraction, one digit at a time, and is chosen if that is
/// less than the probability. Every digit decides half of the remaining cells, so a word needs
/// about eight draws.
async fn choose_by_chance(
    chosen: &mut Bitmap,
    part: u64,
    whole: u64,
    random: &mut Xoshiro256PlusPlus,
) -> u64 {
    let (width, mut count) = (chosen.width, 0);
    for y in 0..chosen.height {
        for (index, word) in chosen.row_mut(y)[..width.div_ceil(64)].iter_mut().enumerate() {
            let mut undecided = u64::MAX >> (64 * index + 64).saturating_sub(width);
            let (mut bits, mut remainder) = (0, part);
            // Long division yields the binary digits of the probability.
            while undecided != 0 && remainder != 0 {
                let decided = undecided & random.next_u64();
                undecided ^= decided;
                remainder *= 2;
                if remainder >= whole {
                    remainder -= whole;
                    bits |= decided;
                }
            }
            *word = bits;
            count += u64::from(bits.count_ones());
        }
        progress(y as u64, chosen.height as u64);
        spend(width as u64).await;
    }
    count
}

/// Sets exactly `wanted` bits: a few standard deviations fewer by chance, and the rest one by one.
async fn choose_exactly(
    chosen: &mut Bitmap,
    wanted: u64,
    cells: u64,
    random: &mut Xoshiro256PlusPlus,
) {
    let margin = 8 << (wanted.max(1).ilog2() / 2);
    let first_target = wanted.saturating_sub(margin);
    // The margin is about 8 times the square root, so chance all but never needs a second try.
    let mut count = u64::MAX;
    while count > wanted {
        count = choose_by_chance(chosen, first_target, cells, random).await;
    }
    while count < wanted {
        let draw = random.next_u64();
        let x = draw as usize & (chosen.width.next_power_of_two() - 1);
        let y = (draw >> 32) as usize & (chosen.height.next_power_of_two() - 1);
        if x < chosen.width && y < chosen.height && !chosen.get(x, y) {
            chosen.row_mut(y)[x / 64] |= 1 << (x % 64);
            count += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use oracle::{cells_of, for_each_seed, picture};
    use rand::RngExt;
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    fn random_soup(width: u32, height: u32, amount: Amount, seed: u64) -> Tree {
        pausable::block_on(super::random_soup(width, height, amount, seed))
    }

    /// Returns whether `hits` is within five standard deviations of the expected number.
    fn is_plausible(hits: usize, tries: usize, chance: f64) -> bool {
        let mean = tries as f64 * chance;
        (hits as f64 - mean).abs() <= 5.0 * (mean * (1.0 - chance)).sqrt()
    }

    #[test]
    fn a_count_is_exact_and_stays_inside_the_area() {
        for_each_seed(200, |random| {
            let (width, height) = (random.random_range(1..140), random.random_range(1..40));
            let all = u64::from(width * height);
            for count in [0, 1, random.random_range(0..=all), all - 1, all] {
                let tree = random_soup(width, height, Amount::Count(count), random.random());
                assert_eq!(tree.population(), count.into());
                let area = rect(0, 0, width.into(), height.into());
                assert!(tree.as_quadtree().bounds().is_none_or(|bounds| area.covers(bounds)));
            }
        });
    }

    #[test]
    fn the_population_follows_the_density() {
        for parts in [0, 100, 100_000, 350_000, 500_000, 500_001, 999_000, 1_000_000] {
            let population =
                random_soup(1001, 999, Amount::Density(parts), 5).population() as usize;
            assert!(is_plausible(population, 1001 * 999, f64::from(parts) / 1e6), "{parts}");
        }
    }

    #[test]
    fn every_cell_has_the_same_chance_whatever_its_neighbour_does() {
        let amounts = [Amount::Density(300_000), Amount::Count(21), Amount::Count(420)];
        for (amount, chance) in amounts.into_iter().zip([0.3, 0.03, 0.6]) {
            let (mut hits, mut pairs) = ([0; 700], 0);
            for seed in 0..1000 {
                let cells = cells_of(&random_soup(70, 10, amount, seed));
                for cell in &cells {
                    hits[(cell.y * 70 + cell.x) as usize] += 1;
                    let east = cell.neighbours()[4];
                    pairs += usize::from(cell.x % 2 == 0 && cells.contains(&east));
                }
            }
            assert!(hits.iter().all(|&hits| is_plausible(hits, 1000, chance)), "{amount:?}");
            assert!(is_plausible(pairs, 350 * 1000, chance * chance), "{amount:?}");
        }
    }

    /// These results are recorded. If they change, every link that names a seed breaks.
    #[test]
    fn a_seed_gives_the_same_start_for_ever() {
        let start = |amount, seed| cells_of(&random_soup(8, 3, amount, seed));
        let digest = |amount, seed| {
            let cells = cells_of(&random_soup(80, 50, amount, seed));
            (cells.len(), cells.iter().map(|cell| cell.y * 80 + cell.x).sum::<i64>())
        };
        assert_eq!(start(Amount::Density(350_000), 1), picture("..O...O. O...O.O. ..O...O."));
        assert_eq!(start(Amount::Count(5), u64::MAX), picture(".O.O.... ...O.... ..O.O..."));
        assert_eq!(digest(Amount::Density(100_000), 42), (351, 686735));
        assert_eq!(digest(Amount::Density(900_000), 7), (3599, 7195678));
        assert_eq!(digest(Amount::Count(500), 42), (500, 992366));
        assert_eq!(digest(Amount::Count(3000), 1 << 40), (3000, 6061723));
    }
}
