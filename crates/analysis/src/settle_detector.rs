//! Notices, while the game plays, that it has come to rest.
//!
//! Almost always this costs one look into a small table: have the counters of the last eight
//! generations come in this order before? Only then is a checkpoint taken, and only an exact repeat
//! of that checkpoint gives a verdict.

use super::identify::{Checkpoint, Comparison, Signature, Verdict};
use engine::{StepCounts, Universe};
use pausable::TimeBudget;
use rules::geometry::Point;
use std::cell::Cell;

const TABLE_BITS: u32 = 10;
/// Looking for a shift reads the whole board. A spaceship shows within the first few tries.
const MOST_SEARCHES_FOR_A_SHIFT: u32 = 16;
/// The universe moves on after each call, so nothing here can pause. Larger planes are not watched.
const MOST_SNAPSHOT_WORK: u64 = 12_000_000;
const MOST_LOOKS_AT_THE_CLOCK: u32 = 150;

#[derive(Default)]
pub struct SettleDetector {
    generation: u64,
    /// A hash of the last eight signatures.
    recent: u64,
    /// By that hash: part of it, and the low bits of the generation in which it last came.
    seen: Vec<(u32, u32)>,
    watch: Option<Watch>,
    /// The generations for which a checkpoint is kept at least. Each false alarm lengthens it,
    /// which limits their cost and lets long periods show.
    patience: u64,
    gave_up: bool,
    verdict: Option<Verdict>,
}

struct Watch {
    checkpoint: Checkpoint,
    since: u64,
    signature: Signature,
    /// The signature is expected back at this interval, next in this generation.
    interval: u64,
    due: u64,
    /// It once failed to come, so the checkpoint is probably not part of a cycle.
    doubtful: bool,
    searches_left: u32,
}

impl SettleDetector {
    /// Must see every generation. The verdict's `after` is 0.
    pub fn observe(
        &mut self,
        universe: &Universe,
        changes: StepCounts,
        budget: &mut TimeBudget,
    ) -> Option<Verdict> {
        self.verdict = self.verdict.or(Verdict::at_rest(changes, universe.transition()));
        if self.verdict.is_some() || self.gave_up {
            return self.verdict;
        }
        self.generation += 1;
        let signature = Signature::of(changes);
        let interval = self.recurrence(signature);
        if let Some(watch) = &mut self.watch {
            if self.generation == watch.due {
                watch.due += watch.interval;
                watch.doubtful |= signature != watch.signature;
            }
            if signature == watch.signature {
                self.compare(universe, budget);
            }
        }
        let is_spent =
            |watch: &Watch| watch.doubtful && self.generation - watch.since >= self.patience;
        if interval > 0 && self.watch.as_ref().is_none_or(is_spent) {
            self.begin_watch(universe, signature, interval, budget);
        }
        self.verdict
    }

    /// How long ago the recent signatures last came, or 0.
    #[inline(always)]
    fn recurrence(&mut self, signature: Signature) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bits = u64::from(signature.flips) << 32 | u64::from(signature.population);
        self.recent = self.recent << 8 ^ mix(bits) >> 32;
        if self.seen.is_empty() {
            self.seen = vec![(0, 0); 1 << TABLE_BITS];
        }
        let (hash, now) = (mix(self.recent), self.generation as u32);
        let slot = &mut self.seen[(hash >> (64 - TABLE_BITS)) as usize];
        let (tag, then) = std::mem::replace(slot, ((hash >> 16) as u32, now));
        if tag == slot.0 { now.wrapping_sub(then).into() } else { 0 }
    }

    fn begin_watch(
        &mut self,
        universe: &Universe,
        signature: Signature,
        interval: u64,
        budget: &mut TimeBudget,
    ) {
        self.watch = None;
        self.gave_up = universe.snapshot_work() > MOST_SNAPSHOT_WORK;
        if self.gave_up || self.verdict.is_some() {
            return;
        }
        self.patience += self.patience / 4 + 2;
        self.watch = Some(Watch {
            checkpoint: Checkpoint::new(universe, budget),
            since: self.generation,
            signature,
            interval,
            due: self.generation + interval,
            doubtful: false,
            searches_left: MOST_SEARCHES_FOR_A_SHIFT,
        });
    }

    fn compare(&mut self, universe: &Universe, budget: &mut TimeBudget) {
        let Some(watch) = &mut self.watch else { return };
        if watch.searches_left > 0 {
            watch.searches_left -= 1;
            watch.checkpoint.expect_anywhere(universe, budget);
        } else {
            watch.checkpoint.expect(Point::default());
        }
        let looks = Cell::new(0);
        let too_long = || looks.replace(looks.get() + 1) > MOST_LOOKS_AT_THE_CLOCK;
        let mut allowance = TimeBudget::until(&too_long);
        match watch.checkpoint.compare(universe, &mut allowance) {
            Comparison::Different => {}
            Comparison::Unfinished => self.gave_up = true,
            Comparison::Equal { shift } => {
                let period = self.generation - watch.since;
                self.verdict = Verdict::of_cycle(period, shift, universe.surface());
                watch.searches_left = 0;
            }
        }
        budget.spend(allowance.spent());
        if self.gave_up || self.verdict.is_some() {
            self.watch = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::identify::tests::{
        any_small_game, assert_alike, known_patterns, naive_verdict,
    };
    use super::*;
    use oracle::collision;
    use oracle::{Cells, for_each_seed, moved, picture, tree_of};
    use rules::Rule;
    use rules::geometry::{Size, Surface, point};

    /// The first verdict, with the generation in which it came as its `after`.
    fn watch(cells: &Cells, rule: Rule, surface: Surface, generations: u64) -> Option<Verdict> {
        let mut universe = Universe::new(&tree_of(cells), rule, surface);
        let (mut settling, budget) = (SettleDetector::default(), &mut TimeBudget::unlimited());
        (1..=generations).find_map(|after| {
            let changes = universe.step(budget).unwrap().unwrap();
            Some(Verdict { after, ..settling.observe(&universe, changes, budget)? })
        })
    }

    fn assert_soon(found: Option<Verdict>, truth: Verdict) {
        let found = found.unwrap();
        assert_alike(Verdict { after: truth.after, ..found }, truth);
        let soon = truth.after..=truth.after + 3 * truth.period + 100;
        assert!(soon.contains(&found.after), "{found:?} for {truth:?}");
    }

    #[test]
    fn it_agrees_with_a_naive_search_and_does_so_soon() {
        for_each_seed(150, |random| {
            let (cells, rule, surface) = any_small_game(random);
            match naive_verdict(&cells, rule, surface, 300) {
                Some(truth) => assert_soon(watch(&cells, rule, surface, 2000), truth),
                None => assert_eq!(watch(&cells, rule, surface, 300), None),
            }
        });
    }

    #[test]
    fn it_knows_the_classic_patterns() {
        for (cells, truth) in known_patterns() {
            for surface in [Surface::Plane, Surface::Torus(Size::DEFAULT)] {
                assert_soon(watch(&moved(&cells, point(20, 20)), Rule::LIFE, surface, 999), truth);
            }
        }
    }

    #[test]
    fn the_collision_rests_only_at_its_end() {
        let found = watch(&collision(), Rule::LIFE, Surface::Torus(Size::DEFAULT), 1300).unwrap();
        assert!(found.period == 2 && found.after >= 1267);
    }

    #[test]
    fn a_glider_that_leaves_a_block_behind_rests_only_on_a_torus() {
        let cells = picture(".O......OO ..O.....OO OOO");
        assert_eq!(watch(&cells, Rule::LIFE, Surface::Plane, 2000), None);
        let torus = Surface::Torus(Size { width: 40, height: 40 });
        assert_eq!(watch(&cells, Rule::LIFE, torus, 200).unwrap().period, 4 * 40);
    }
}
