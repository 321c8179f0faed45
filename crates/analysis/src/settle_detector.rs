//! Notices, while the game plays, that the pattern has settled into a cycle.
//!
//! A generation almost always costs only one lookup in a small table: have the counts of the last
//! eight generations come in this order before? Only then is a checkpoint taken, and only an exact
//! repeat of that checkpoint gives a verdict.
//!
//! The universe moves on after each call, so nothing here can pause. The detector gives up on
//! patterns that are too large for that.

use crate::identify::{Checkpoint, Signature, Verdict};
use engine::{StepCounts, Universe};
use pausable::{TimeBudget, block_on_charging, run_while};
use rules::geometry::Point;

const TABLE_BITS: u32 = 10;
/// Searching for a shift reads the whole board. A spaceship shows within the first few searches.
const MAX_SHIFT_SEARCHES: u32 = 16;
const MAX_SNAPSHOT_WORK: u64 = 12_000_000;
const MAX_COMPARISON_WORK: u64 = 30_400_000;

/// Watches the steps of a running game for a cycle.
#[derive(Default)]
pub struct SettleDetector {
    generation: u64,
    /// A hash of the last eight signatures.
    recent: u64,
    /// A hash table, by `recent`, of a tag and the low bits of the generation in which it last came.
    seen: Vec<(u32, u32)>,
    candidate: Option<Candidate>,
    /// A candidate is kept for at least this many generations. Each false alarm raises the number,
    /// which limits the cost of false alarms and lets long periods show.
    min_candidate_age: u64,
    gave_up: bool,
    verdict: Option<Verdict>,
}

/// A generation that may be part of the cycle.
struct Candidate {
    checkpoint: Checkpoint,
    generation: u64,
    signature: Signature,
    /// The signature is expected back at this interval, and next in generation `due`.
    interval: u64,
    due: u64,
    /// The signature once failed to come, so the candidate is probably not part of a cycle.
    has_missed: bool,
    shift_searches_left: u32,
}

impl SettleDetector {
    /// Takes note of a step, and returns the verdict once there is one. It must be called for every
    /// generation. It does not find out when the cycle began, and gives that generation as 0.
    pub fn observe(
        &mut self,
        universe: &Universe,
        counts: StepCounts,
        budget: &mut TimeBudget,
    ) -> Option<Verdict> {
        self.verdict = self.verdict.or(Verdict::at_rest(counts, universe.transition()));
        if self.verdict.is_some() || self.gave_up {
            return self.verdict;
        }
        self.generation += 1;
        let signature = Signature::of(counts);
        let interval = self.record_signature(signature);
        if let Some(candidate) = &mut self.candidate {
            if self.generation == candidate.due {
                candidate.due += candidate.interval;
                candidate.has_missed |= signature != candidate.signature;
            }
            if signature == candidate.signature {
                self.compare(universe, budget);
            }
        }
        let is_stale = |candidate: &Candidate| {
            // In a circuit no cell is born or dies, so the signature never fails to come.
            (candidate.has_missed || !universe.rule().is_alive_or_dead())
                && self.generation - candidate.generation >= self.min_candidate_age
        };
        if interval > 0 && self.candidate.as_ref().is_none_or(is_stale) {
            self.replace_candidate(universe, signature, interval, budget);
        }
        self.verdict
    }

    /// Returns how many generations ago the last eight signatures came before, or 0 if they did not.
    #[inline(always)]
    fn record_signature(&mut self, signature: Signature) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bits = u64::from(signature.flips) << 32 | u64::from(signature.population);
        self.recent = self.recent << 8 ^ mix(bits) >> 32;
        if self.seen.is_empty() {
            self.seen = vec![(0, 0); 1 << TABLE_BITS];
        }
        let hash = mix(self.recent);
        let (tag, now) = ((hash >> 16) as u32, self.generation as u32);
        let slot = &mut self.seen[(hash >> (64 - TABLE_BITS)) as usize];
        let (old_tag, then) = std::mem::replace(slot, (tag, now));
        if old_tag == tag { now.wrapping_sub(then).into() } else { 0 }
    }

    fn replace_candidate(
        &mut self,
        universe: &Universe,
        signature: Signature,
        interval: u64,
        budget: &mut TimeBudget,
    ) {
        self.candidate = None;
        self.gave_up = universe.to_tree_work() > MAX_SNAPSHOT_WORK;
        if self.gave_up || self.verdict.is_some() {
            return;
        }
        self.min_candidate_age += self.min_candidate_age / 4 + 2;
        self.candidate = Some(Candidate {
            checkpoint: block_on_charging(budget, Checkpoint::new(universe)),
            generation: self.generation,
            signature,
            interval,
            due: self.generation + interval,
            has_missed: false,
            shift_searches_left: MAX_SHIFT_SEARCHES,
        });
    }

    fn compare(&mut self, universe: &Universe, budget: &mut TimeBudget) {
        let Some(candidate) = &mut self.candidate else { return };
        let shifts: &[Point] = if candidate.shift_searches_left > 0 {
            candidate.shift_searches_left -= 1;
            &block_on_charging(budget, candidate.checkpoint.candidate_shifts(universe))
        } else if candidate.checkpoint.still_differs(universe, budget) {
            return;
        } else {
            &[Point::default()]
        };
        let comparison = candidate.checkpoint.find_match(universe, shifts);
        let comparison = run_while(comparison, |spent| spent < MAX_COMPARISON_WORK);
        match block_on_charging(budget, comparison) {
            None => self.gave_up = true,
            Some(None) => {}
            Some(Some(shift)) => {
                let period = self.generation - candidate.generation;
                self.verdict =
                    Verdict::of_cycle(period, shift, universe.surface(), universe.rule().range())
                        .map(|it| it.as_seen(universe.rule()));
                candidate.shift_searches_left = 0;
            }
        }
        if self.gave_up || self.verdict.is_some() {
            self.candidate = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::*;
    use oracle::{Cells, collision, for_each_seed, moved, picture, tree_of};
    use rules::Rule;
    use rules::geometry::{Size, Surface, point};

    /// Returns the first verdict, with the generation in which it came in place of the cycle's first.
    fn detect(cells: &Cells, rule: Rule, surface: Surface, generations: u64) -> Option<Verdict> {
        detect_in(Universe::build_blocking(&tree_of(cells), rule, surface), generations)
    }

    fn detect_in(mut universe: Universe, generations: u64) -> Option<Verdict> {
        let mut detector = SettleDetector::default();
        let budget = &mut TimeBudget::unlimited();
        (1..=generations).find_map(|after| {
            let counts = universe.step(budget).unwrap().unwrap();
            Some(Verdict { settled_after: after, ..detector.observe(&universe, counts, budget)? })
        })
    }

    fn assert_soon(found: Option<Verdict>, truth: Verdict) {
        let found = found.unwrap();
        assert_alike(Verdict { settled_after: truth.settled_after, ..found }, truth);
        let soon = truth.settled_after..=truth.settled_after + 3 * truth.period + 100;
        assert!(soon.contains(&found.settled_after), "{found:?} for {truth:?}");
    }

    #[test]
    fn with_many_states_it_waits_until_the_states_repeat() {
        for (rule, cells, truth) in known_many_state_patterns() {
            let cells = oracle::tree_of_states(&cells);
            for surface in [Surface::Plane, torus(80, 50)] {
                let universe = Universe::build_blocking(&cells, rule.clone(), surface);
                assert_soon(detect_in(universe, 500), truth);
            }
        }
    }

    #[test]
    fn it_agrees_with_a_naive_search_and_does_so_soon() {
        for_each_seed(150, |random| {
            let (cells, rule, surface) = any_small_game(random);
            match naive_verdict(&cells, rule.clone(), surface, 300) {
                Some(truth) => assert_soon(detect(&cells, rule, surface, 2000), truth),
                None => assert_eq!(detect(&cells, rule, surface, 300), None),
            }
        });
    }

    #[test]
    fn it_knows_the_classic_patterns() {
        for (cells, truth) in known_patterns() {
            for surface in [Surface::Plane, Surface::Torus(Size::DEFAULT)] {
                assert_soon(detect(&moved(&cells, point(20, 20)), Rule::LIFE, surface, 999), truth);
            }
        }
    }

    #[test]
    fn the_collision_rests_only_at_its_end() {
        let found = detect(&collision(), Rule::LIFE, Surface::Torus(Size::DEFAULT), 1300).unwrap();
        assert!(found.period == 2 && found.settled_after >= 1267);
    }

    #[test]
    fn a_glider_that_leaves_a_block_behind_rests_only_on_a_torus() {
        let cells = picture(".O......OO ..O.....OO OOO");
        assert_eq!(detect(&cells, Rule::LIFE, Surface::Plane, 2000), None);
        assert_eq!(detect(&cells, Rule::LIFE, torus(40, 40), 200).unwrap().period, 4 * 40);
    }
}
