//! A soup search: the census of many small random starts on the plane, added up.

use super::census::{Ash, Census, ClusterCache, Species};
use engine::random::{Amount, scatter};
use pausable::TimeBudget;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rules::Rule;
use rules::geometry::{Size, Surface};
use std::cell::RefCell;
use std::rc::Rc;

/// As Catagolue's soups without symmetry.
pub const SOUP_SIZE: Size = Size { width: 16, height: 16 };
pub const SOUP_AMOUNT: Amount = Amount::Density(500_000);
/// In the units of a [`TimeBudget`]: about 50,000 generations of a soup under Life.
const WORK_PER_SOUP: u64 = 250_000_000;
/// If none of so many settles, the rule explodes and the search ends.
const FUTILE_SOUPS: u64 = 8;

pub struct FoundObject {
    pub species: Rc<Species>,
    pub count: u64,
    /// Of the first soup that left one.
    pub seed: u64,
}

pub struct SoupSearch {
    pub rule: Rule,
    pub seed: u64,
    pub planned: u64,
    pub soups: u64,
    pub unsettled: u64,
    pub objects: u64,
    /// The generations that the longest-lived soup took to settle, and its seed.
    pub longest: Option<(u64, u64)>,
    /// In the order of their species' keys.
    finds: Vec<FoundObject>,
    seeds: Xoshiro256PlusPlus,
    /// The census under way, and its soup's seed.
    running: Option<(Census, u64)>,
    known: ClusterCache,
}

impl SoupSearch {
    pub fn new(rule: Rule, planned: u64, seed: u64) -> SoupSearch {
        let (seeds, known) = (Xoshiro256PlusPlus::seed_from_u64(seed), ClusterCache::default());
        SoupSearch {
            rule,
            seed,
            planned,
            soups: 0,
            unsettled: 0,
            objects: 0,
            longest: None,
            finds: Vec::new(),
            seeds,
            running: None,
            known,
        }
    }

    pub fn is_futile(&self) -> bool {
        self.unsettled >= FUTILE_SOUPS && self.unsettled == self.soups
    }

    /// The results so far can be read at every pause.
    pub async fn run(shared: Rc<RefCell<SoupSearch>>) {
        pausable::run_budgeted(|budget| {
            let is_done = shared.borrow_mut().advance(budget);
            pausable::progress(shared.borrow().percent().into(), 100);
            is_done.then_some(())
        })
        .await
    }

    /// False means that the slice is over: call again.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> bool {
        while self.soups < self.planned && !self.is_futile() {
            let (census, seed) = self.running.get_or_insert_with(|| {
                let seed = self.seeds.next_u64() >> 32;
                let soup = scatter(SOUP_SIZE.width, SOUP_SIZE.height, SOUP_AMOUNT, seed);
                (
                    Census::new(
                        soup,
                        self.rule.into(),
                        Surface::Plane,
                        WORK_PER_SOUP,
                        self.known.clone(),
                    ),
                    seed,
                )
            });
            let (Some(outcome), seed) = (census.advance(budget), *seed) else { return false };
            (self.running, self.soups) = (None, self.soups + 1);
            match outcome {
                Ok(ash) => self.book(&ash, seed),
                Err(_) => self.unsettled += 1,
            }
        }
        self.known = ClusterCache::default();
        true
    }

    fn book(&mut self, ash: &Ash, seed: u64) {
        self.longest = self.longest.max(Some((ash.after, seed)));
        for kind in &ash.kinds {
            let count = kind.count() as u64;
            self.objects += count;
            match self.finds.binary_search_by_key(&kind.species.key(), |find| find.species.key()) {
                Ok(place) => self.finds[place].count += count,
                Err(place) => self
                    .finds
                    .insert(place, FoundObject { species: kind.species.clone(), count, seed }),
            }
        }
    }

    pub fn percent(&self) -> u32 {
        (100 * self.soups / self.planned) as u32
    }

    pub fn kinds(&self) -> usize {
        self.finds.len()
    }

    /// Commonest first.
    pub fn finds(&self) -> Vec<&FoundObject> {
        let mut finds = Vec::from_iter(&self.finds);
        finds.sort_unstable_by_key(|&find| (std::cmp::Reverse(find.count), find.species.key()));
        finds
    }

    /// Of those that were found least often, the one with the most cells.
    pub fn rarest(&self) -> Option<&FoundObject> {
        self.finds.iter().min_by_key(|find| (find.count, usize::MAX - find.species.cells.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ObjectName;

    fn search(rule: &str, soups: u64, seed: u64) -> SoupSearch {
        let mut search = SoupSearch::new(Rule::parse(rule).unwrap(), soups, seed);
        while !search.advance(&mut TimeBudget::until(&|| true)) {}
        search
    }

    #[test]
    fn the_seven_commonest_objects_have_catagolues_shares() {
        use ObjectName::*;
        let search = search("Life", 2000, 1);
        let (finds, total) = (search.finds(), search.objects);
        let published = [
            (Block, 30.89),
            (Blinker, 28.69),
            (Beehive, 16.37),
            (Glider, 8.79),
            (Loaf, 4.83),
            (Boat, 4.46),
            (Ship, 3.08),
        ];
        for (name, share) in published {
            let find = finds[..7].iter().find(|find| find.species.name == Some(name)).unwrap();
            assert!((100.0 * find.count as f64 / total as f64 - share).abs() < 1.0, "{name:?}");
            assert_eq!(find.species.share_in_catagolue(), Some((share * 1e4f64).round() as u32));
        }
        assert_eq!((search.soups, search.unsettled), (2000, 0));
        assert!((20.0..24.0).contains(&(total as f64 / 2000.0)));
    }

    #[test]
    fn an_exploding_rule_ends_the_search_early() {
        let search = search("Seeds", 1000, 1);
        assert!(search.is_futile() && search.soups == FUTILE_SOUPS && search.rarest().is_none());
    }
}
