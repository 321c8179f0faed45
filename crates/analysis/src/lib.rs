//! Answers questions about a pattern: why a cell dies, what the pattern becomes, which objects it
//! leaves, and whether it solves a pupil's task.
//!
//! | Question | Where |
//! | --- | --- |
//! | Why does this cell live or die? | [`explain()`] |
//! | Does the whole pattern repeat, with what period, and from when? | [`identify()`] |
//! | Has the game on screen come to rest? | [`SettleDetector`] |
//! | Which still lifes, oscillators and spaceships are left? | [`census()`] |
//! | What do many random soups leave? | [`SoupSearch`] |
//! | How does the density of a random start matter? | [`Experiment`] |
//! | How has the population changed? | [`Series`] |
//! | How many cells were in each state? | [`StateSeries`] |
//! | Is a pupil's submission a solution? | [`task::grade`] |
//!
//! ```
//! use analysis::{PatternKind, ObjectName, census, identify};
//! use engine::Universe;
//! use pausable::block_on;
//! use rules::{Rule, geometry::Surface};
//!
//! // The T-tetromino becomes four blinkers in generation 9.
//! let cells = oracle::tree_of(&oracle::picture("OOO .O."));
//! let universe = Universe::build_blocking(&cells, Rule::LIFE, Surface::Plane);
//!
//! let (verdict, _) = block_on(identify(&universe, Default::default()));
//! assert_eq!((verdict.kind, verdict.period, verdict.settled_after), (PatternKind::Oscillator, 2, 9));
//!
//! let ash = block_on(census(cells, &Rule::LIFE.into(), Surface::Plane)).unwrap();
//! assert_eq!(ash.groups[0].species.name, Some(ObjectName::Blinker));
//! assert_eq!(ash.groups[0].count(), 4);
//! ```
//!
//! # Hints and proofs
//!
//! The engine counts the births and deaths of each step at almost no cost. Identify, the settle
//! detector and the census all watch these counts for a repetition, but take it only as a hint of
//! when to look. Every answer is proved by comparing cells. Where no proof is found within the
//! limits, the answer is "unknown".
//!
//! Identify asks whether the pattern repeats *as a whole*, which a glider that leaves a block behind
//! never does. The census splits the pattern into objects that each repeat on their own.
//!
//! # Data
//!
//! Whatever looks ahead runs its own [`engine::Universe`], so the game's board stays as it is. It
//! keeps eight bytes of counts for each generation, and the cells of only a few, as quadtrees. An
//! earlier generation is recovered by replaying from one of them. The census's result, [`Ash`],
//! holds one period of each object as lists of points, from which any later generation follows.
//!
//! Results that users read are enums, which the page turns into sentences.
//!
//! # Long work
//!
//! Long work is an `async fn` that pauses as the [`pausable`] crate describes. Limits count units of
//! work and never time, so results are the same on every machine. This also means that **the amounts
//! that the census and the engine spend are part of the results**: changing one moves the point at
//! which the census gives up, and with it the grade of a pattern that is hard to decide.
//!
//! A search or an experiment is split into batches, which may run on other threads and in any order.
//! The split depends only on the settings, so a seed gives the same results on any number of cores.

mod census;
mod experiment;
mod explain;
mod identify;
mod series;
mod settle_detector;
mod soup_search;
mod state_series;
pub mod task;
#[cfg(test)]
mod test_support;

pub use census::{Ash, CensusError, ObjectClass, ObjectName, Species, SpeciesGroup, census};
pub use experiment::{Experiment, Trial, TrialBatch};
pub use explain::{Explanation, Fate, FateReason, explain};
pub use identify::{MAX_CYCLE_START, MemoryUse, PatternKind, Verdict, identify};
pub use series::{Series, SeriesRow};
pub use settle_detector::SettleDetector;
pub use soup_search::{FoundObject, SOUP_AMOUNT, SOUP_SIZE, SoupBatch, SoupSearch};
pub use state_series::{StateRow, StateSeries};
