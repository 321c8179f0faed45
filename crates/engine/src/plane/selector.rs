//! When the other engine gets a trial.
//!
//! Which engine is faster cannot be told from a pattern's looks, so now and then the other one is
//! tried on a copy. Trials get a small share of the work, and each may cost twice as much as the
//! last, since HashLife needs time to learn a pattern. Costs are in the units of a slice, and
//! none comes from a clock.

use super::engine::Either;
use crate::tiles::Tiles;

/// The engine in charge does this much work for each unit that a trial gets.
const SHARE: u64 = 32;
const LEAST_ALLOWANCE: u64 = 1_000_000;
/// The pattern stands still during a trial, so only a long way ahead earns a longer one.
const LONGEST_UNNOTICED: u64 = 120_000_000;
/// HashLife shows its worth only in long jumps.
const LEAST_DISTANCE: u64 = 64;
/// It gives up the counters, so it must be so many times as fast.
const HASHLIFES_HANDICAP: u64 = 2;
/// So far off, HashLife will be needed in the end. It gets an equal share of the work, and takes
/// over as soon as a generation is cheap enough to leave it the learning.
const FAR: u64 = 500_000;
const CHEAP_GENERATION: u64 = 50_000;
/// A pattern whose cost and population hold for as long again as it has run is probably a machine,
/// and will go on so. If the wait would be noticed, its trial gets an eighth of that in advance.
const LEAST_STEADY_GENERATIONS: u64 = 256;
/// Under half of this, HashLife is not worth the counters.
const NOTICED_WAIT: u64 = 200_000_000;
const WORK_BETWEEN_LOOKS: u64 = 200_000;

/// What the engine in charge has done since the last trial.
#[derive(Default)]
pub struct Ledger {
    work: u64,
    generations: u64,
    next_look: u64,
    /// That of the last trial, or 0 if there has been none since the last edit.
    allowance: u64,
    earlier: Option<Reading>,
}

#[derive(Clone, Copy)]
struct Reading {
    generation: u64,
    step_work: u64,
    population: u32,
}

/// What a trial may spend, and the cost of a generation that it must beat.
pub struct Bid {
    pub allowance: u64,
    pub to_beat: u64,
}

impl Ledger {
    #[inline(always)]
    pub fn book(&mut self, work: u64, generations: u64) {
        (self.work, self.generations) = (self.work + work, self.generations + generations);
    }

    #[inline(always)]
    pub fn may_be_due(&self, distance: u64) -> bool {
        self.work >= self.next_look || self.generations == 0 && distance >= LEAST_DISTANCE
    }

    /// Gives the terms for a trial of the other engine, if one is due.
    pub fn bid(&mut self, engine: &Either, distance: u64) -> Option<Bid> {
        let copying = 4 * engine.snapshot_work();
        self.next_look = self.work + WORK_BETWEEN_LOOKS.max(copying / 4);
        let bid = match engine {
            Either::Tiles(tiles) => self.bid_for_hashlife(tiles, copying, distance),
            Either::HashLife(tree) => self.bid_for_tiles(tree.population(), copying, distance),
        }?;
        *self = Ledger { allowance: bid.allowance, ..Ledger::default() };
        Some(bid)
    }

    fn next_allowance(&self, least: u64, ahead: u64) -> u64 {
        let doubled = (2 * self.allowance).min(LONGEST_UNNOTICED.max(ahead / SHARE));
        doubled.max(least).max(LEAST_ALLOWANCE)
    }

    fn bid_for_hashlife(&mut self, tiles: &Tiles, copying: u64, distance: u64) -> Option<Bid> {
        if distance < LEAST_DISTANCE {
            return None;
        }
        let step_work = tiles.step_work();
        let (to_beat, ahead) = (step_work / HASHLIFES_HANDICAP, step_work.saturating_mul(distance));
        let allowance = self.next_allowance(copying + LEAST_DISTANCE * step_work, ahead);
        if distance >= FAR {
            let allowance = allowance.max(LONGEST_UNNOTICED);
            let is_due = self.allowance == 0 || self.work >= allowance;
            return is_due.then_some(Bid { allowance, to_beat: to_beat.max(CHEAP_GENERATION) });
        }
        let now =
            Reading { generation: self.generations, step_work, population: tiles.population() };
        if self.is_steady(now)
            && ahead >= NOTICED_WAIT
            && ahead / 8 >= allowance.max(2 * self.allowance)
        {
            return Some(Bid { allowance: ahead / 8, to_beat });
        }
        let is_due = self.work >= SHARE * allowance && self.work + ahead >= NOTICED_WAIT / 2;
        is_due.then_some(Bid { allowance, to_beat })
    }

    fn is_steady(&mut self, now: Reading) -> bool {
        let then = *self.earlier.get_or_insert(now);
        if now.generation - then.generation < LEAST_STEADY_GENERATIONS.max(then.generation) {
            return false;
        }
        self.earlier = Some(now);
        now.step_work.abs_diff(then.step_work) <= now.step_work / 16
            && now.population.abs_diff(then.population) <= now.population / 32
    }

    fn bid_for_tiles(&self, population: u128, copying: u64, distance: u64) -> Option<Bid> {
        // As if the rest of the way were free: its short first jumps say little about it.
        let to_beat = self.work / (self.generations + distance);
        let allowance = self.next_allowance(copying, 0);
        let is_due = self.work >= SHARE * allowance && to_beat > Tiles::least_step_work(population);
        is_due.then_some(Bid { allowance, to_beat })
    }
}
