//! Entry points that take a time budget, for callers that do not await the `async fn`s yet.

use crate::census::{ClusterCache, census_within, work_limit};
use crate::{Ash, CensusError, Experiment, MemoryUse, SoupSearch, Verdict, identify};
use engine::Universe;
use patterns::Tree;
use pausable::{Pausable, TimeBudget};
use rules::{Transition, geometry::Surface};
use std::{cell::RefCell, rc::Rc};

pub struct Identification(Pausable<(Verdict, u64)>, Rc<MemoryUse>, u64);

impl Identification {
    fn start(universe: &Universe, gives_up: bool) -> Identification {
        let memory = Rc::new(MemoryUse::default());
        Identification(Pausable::new(identify(universe, gives_up, memory.clone())), memory, 0)
    }
    pub fn new(universe: &Universe) -> Identification {
        Identification::start(universe, false)
    }
    pub fn impatient(universe: &Universe) -> Identification {
        Identification::start(universe, true)
    }
    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<Verdict> {
        let (verdict, generations) = self.0.advance(budget)?;
        self.2 = generations;
        Some(verdict)
    }
    pub fn percent(&self) -> u32 {
        self.0.percent()
    }
    pub fn generations_seen(&self) -> u64 {
        self.2
    }
    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.1.limit.set(bytes);
    }
    pub fn bytes(&self) -> usize {
        self.1.bytes.get()
    }
}

pub struct Census(Pausable<Result<Ash, CensusError>>);

impl Census {
    pub fn budget_for(population: u128) -> u64 {
        work_limit(population)
    }
    pub fn new(
        start: impl Future<Output = Tree> + 'static,
        transition: Transition,
        surface: Surface,
        limit: u64,
        mut cache: ClusterCache,
    ) -> Census {
        let work =
            async move { census_within(limit, start, transition, surface, &mut cache).await };
        Census(Pausable::new(work))
    }
    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<Result<Ash, CensusError>> {
        self.0.advance(budget)
    }
    pub fn percent(&self) -> u32 {
        self.0.percent()
    }
}

/// The running job, and the cell into which its owner is swapped while it advances.
pub type Driver<T> = Option<Box<(Pausable<()>, Rc<RefCell<T>>)>>;

macro_rules! advance_by_swapping {
    ($name:ident, $placeholder:expr) => {
        impl $name {
            pub fn advance(&mut self, budget: &mut TimeBudget) -> bool {
                let mut driver = self.driver.take().unwrap_or_else(|| {
                    let shared = Rc::new(RefCell::new($placeholder));
                    Box::new((Pausable::new($name::run(shared.clone())), shared))
                });
                std::mem::swap(self, &mut driver.1.borrow_mut());
                let is_done = driver.0.advance(budget).is_some();
                std::mem::swap(self, &mut driver.1.borrow_mut());
                if is_done {
                    driver.0 = Pausable::new(async {});
                }
                self.driver = Some(driver);
                is_done
            }
            pub fn percent(&self) -> u32 {
                self.driver.as_ref().map_or(0, |driver| driver.0.percent())
            }
        }
    };
}

advance_by_swapping!(SoupSearch, SoupSearch::new(rules::Rule::LIFE, 0, 0));
advance_by_swapping!(Experiment, Experiment::new(rules::Rule::LIFE, Surface::Plane, vec![], 0, 0));
