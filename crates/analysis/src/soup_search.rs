//! A soup search adds up the censuses of many small random starts on the plane.

use crate::census::{Ash, ClusterCache, Species, census_within};
use crate::experiment::start_seeds;
use engine::random::{Amount, random_soup};
use pausable::{progress, without_progress};
use rules::Rule;
use rules::geometry::{Size, Surface};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

/// The size and the density are those of Catagolue's soups without symmetry.
pub const SOUP_SIZE: Size = Size { width: 16, height: 16 };
pub const SOUP_AMOUNT: Amount = Amount::Density(500_000);
/// This is enough for about 50,000 generations of a soup under Life.
const MAX_WORK_PER_SOUP: u64 = 250_000_000;
/// If none of the first so many soups settles, the rule explodes and the search ends.
const SOUPS_BEFORE_GIVING_UP: u64 = 8;

/// A species, and how often the search has found it.
pub struct FoundObject {
    pub species: Rc<Species>,
    pub count: u64,
    /// The seed of the first soup that left one.
    pub seed: u64,
}

/// The settings of a soup search, and its results so far.
pub struct SoupSearch {
    pub rule: Rule,
    pub seed: u64,
    pub planned: u64,
    /// The number of finished soups, including the `unsettled` ones.
    pub soups: u64,
    pub unsettled: u64,
    /// The number of objects in all soups together.
    pub objects: u64,
    /// The generations that the longest-lived soup took to settle, and its seed.
    pub longest_lived: Option<(u64, u64)>,
    /// These are sorted by [`Species::key`].
    found: Vec<FoundObject>,
    work_per_soup: u64,
}

impl SoupSearch {
    pub fn new(rule: Rule, planned: u64, seed: u64) -> SoupSearch {
        SoupSearch {
            rule,
            seed,
            planned,
            soups: 0,
            unsettled: 0,
            objects: 0,
            longest_lived: None,
            found: Vec::new(),
            work_per_soup: MAX_WORK_PER_SOUP,
        }
    }

    /// Runs all soups of a new search. It is shared so that its results can be read at every pause.
    pub async fn run(shared: Rc<RefCell<SoupSearch>>) {
        let SoupSearch { rule, seed, planned, work_per_soup, .. } = *shared.borrow();
        let cache = &mut ClusterCache::default();
        for (done, seed) in (1..=planned).zip(start_seeds(seed)) {
            let soup = random_soup(SOUP_SIZE.width, SOUP_SIZE.height, SOUP_AMOUNT, seed);
            let census = census_within(work_per_soup, soup, rule.into(), Surface::Plane, cache);
            let result = without_progress(census).await;
            let mut search = shared.borrow_mut();
            search.soups = done;
            match result {
                Ok(ash) => search.add(&ash, seed),
                Err(_) => search.unsettled += 1,
            }
            progress(done, planned);
            if search.has_given_up() {
                break;
            }
        }
    }

    fn add(&mut self, ash: &Ash, seed: u64) {
        self.longest_lived = self.longest_lived.max(Some((ash.settled_after, seed)));
        for kind in &ash.groups {
            let (species, count) = (kind.species.clone(), kind.count() as u64);
            self.objects += count;
            match self.found.binary_search_by_key(&species.key(), |found| found.species.key()) {
                Ok(index) => self.found[index].count += count,
                Err(index) => self.found.insert(index, FoundObject { species, count, seed }),
            }
        }
    }

    /// Returns whether the search has ended early because no soup settles.
    pub fn has_given_up(&self) -> bool {
        self.unsettled >= SOUPS_BEFORE_GIVING_UP && self.unsettled == self.soups
    }

    /// Returns the number of different species.
    pub fn species_count(&self) -> usize {
        self.found.len()
    }

    /// Returns each species with its count, commonest first.
    pub fn found_objects(&self) -> Vec<&FoundObject> {
        let mut all = Vec::from_iter(&self.found);
        all.sort_unstable_by_key(|&found| (Reverse(found.count), found.species.key()));
        all
    }

    /// Returns the largest of the species that were found least often.
    pub fn rarest(&self) -> Option<&FoundObject> {
        self.found.iter().min_by_key(|found| (found.count, Reverse(found.species.cells.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ObjectName;
    use crate::test_support::run_checking_progress;

    fn run(search: SoupSearch) -> SoupSearch {
        let shared = Rc::new(RefCell::new(search));
        run_checking_progress(SoupSearch::run(shared.clone()));
        Rc::into_inner(shared).unwrap().into_inner()
    }

    #[test]
    fn the_seven_commonest_objects_have_catagolues_shares() {
        use ObjectName::*;
        let search = run(SoupSearch::new(Rule::LIFE, 2000, 1));
        let (finds, total) = (search.found_objects(), search.objects);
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
        let search = SoupSearch::new(Rule::parse("Seeds").unwrap(), 1000, 1);
        let search = run(SoupSearch { work_per_soup: MAX_WORK_PER_SOUP / 50, ..search });
        assert!(search.has_given_up() && search.rarest().is_none());
        assert_eq!(search.soups, SOUPS_BEFORE_GIVING_UP);
    }
}
