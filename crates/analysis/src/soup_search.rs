//! A soup search adds up the censuses of many small random starts on the plane.

use crate::census::{EarlierCensuses, Species, census_within};
use crate::experiment::{in_batches, start_seeds};
use engine::random::{Amount, random_soup};
use pausable::{progress, without_progress};
use rules::BinaryRule;
use rules::geometry::{Size, Surface};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::rc::Rc;

/// The size and the density are those of Catagolue's soups without symmetry.
pub const SOUP_SIZE: Size = Size { width: 16, height: 16 };
pub const SOUP_AMOUNT: Amount = Amount::Density(500_000);
/// This is enough for about 50,000 generations of a soup under Life.
const MAX_WORK_PER_SOUP: u64 = 250_000_000;
/// If none of the first so many soups settles, the rule explodes and the search ends.
const SOUPS_BEFORE_GIVING_UP: u64 = 8;
/// Earlier soups of a batch save later ones some work, which counts towards their limit. So this
/// must be the same on every machine.
const SOUPS_PER_BATCH: usize = 200;

/// Some soups of a search.
#[derive(Serialize, Deserialize)]
pub struct SoupBatch {
    rule: BinaryRule,
    seeds: Vec<u64>,
    work_per_soup: u64,
}

/// What one soup has left.
#[derive(Serialize, Deserialize)]
pub struct SoupResult {
    seed: u64,
    /// This is `None` if the census has given up.
    settled_after: Option<u64>,
    counts: Vec<(Rc<Species>, u64)>,
}

impl SoupBatch {
    /// Hands each soup's result to `emit` as soon as it is known.
    pub async fn run(self, mut emit: impl FnMut(SoupResult)) {
        let (earlier, rule) = (&mut EarlierCensuses::default(), (self.rule, false));
        for (done, &seed) in (1..).zip(&self.seeds) {
            let soup = random_soup(SOUP_SIZE.width, SOUP_SIZE.height, SOUP_AMOUNT, seed);
            let census = census_within(self.work_per_soup, soup, rule, Surface::Plane, earlier);
            let ash = without_progress(census).await.ok();
            let groups = ash.iter().flat_map(|ash| &ash.groups);
            let counts = groups.map(|kind| (kind.species.clone(), kind.count() as u64)).collect();
            emit(SoupResult { seed, settled_after: ash.map(|ash| ash.settled_after), counts });
            progress(done, self.seeds.len() as u64);
        }
    }
}

/// A species, and how often the search has found it.
pub struct FoundObject {
    pub species: Rc<Species>,
    pub count: u64,
    /// The seed of the first soup that left one.
    pub seed: u64,
}

/// The settings of a soup search, and its results so far.
pub struct SoupSearch {
    pub rule: BinaryRule,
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
    pub fn new(rule: BinaryRule, planned: u64, seed: u64) -> SoupSearch {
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

    pub fn batches(&self) -> impl Iterator<Item = SoupBatch> + use<> {
        let SoupSearch { rule, work_per_soup, .. } = *self;
        in_batches(start_seeds(self.seed).take(self.planned as usize), SOUPS_PER_BATCH)
            .map(move |seeds| SoupBatch { rule, seeds, work_per_soup })
    }

    /// Takes the result of the next soup. Returns `Break` if the search gives up.
    pub fn add(
        &mut self,
        SoupResult { seed, settled_after, counts }: SoupResult,
    ) -> ControlFlow<()> {
        self.soups += 1;
        self.unsettled += u64::from(settled_after.is_none());
        self.longest_lived = self.longest_lived.max(settled_after.map(|after| (after, seed)));
        for (species, count) in counts {
            self.objects += count;
            match self.found.binary_search_by_key(&species.key(), |found| found.species.key()) {
                Ok(index) => self.found[index].count += count,
                Err(index) => self.found.insert(index, FoundObject { species, count, seed }),
            }
        }
        if self.has_given_up() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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
    use crate::test_support::run_checking_progress;
    use crate::{ObjectName, census};
    use pausable::block_on;
    use rules::Rule;

    /// Stops, as the page does, once the search has given up.
    fn run(mut search: SoupSearch) -> SoupSearch {
        _ = search.batches().try_for_each(|batch| {
            let (results, _) = run_checking_progress(async {
                let mut results = Vec::new();
                batch.run(|result| results.push(result)).await;
                results
            });
            results.into_iter().try_for_each(|result| search.add(result))
        });
        search
    }

    #[test]
    fn the_seven_commonest_objects_have_catagolues_shares() {
        use ObjectName::*;
        let search = run(SoupSearch::new(BinaryRule::LIFE, 2000, 1));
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
    fn the_longest_lived_soup_is_that_of_separate_censuses() {
        let lifespans = start_seeds(9).take(250).map(|seed| {
            let soup = block_on(random_soup(16, 16, SOUP_AMOUNT, seed));
            let ash = block_on(census(soup, &Rule::LIFE.into(), Surface::Plane)).unwrap();
            (ash.settled_after, seed)
        });
        assert_eq!(run(SoupSearch::new(BinaryRule::LIFE, 250, 9)).longest_lived, lifespans.max());
    }

    #[test]
    fn an_exploding_rule_ends_the_search_early() {
        let search = SoupSearch::new(*Rule::parse("Seeds").unwrap().as_binary().unwrap(), 20, 1);
        let search = run(SoupSearch { work_per_soup: MAX_WORK_PER_SOUP / 50, ..search });
        assert!(search.has_given_up() && search.rarest().is_none());
        assert_eq!(search.soups, SOUPS_BEFORE_GIVING_UP);
    }
}
