//! A rule together with its hot loops.

use super::Stepper;
use super::circuit::Circuit;
use kernel::Conway;
use rules::{BinaryRule, Table, Transition};
use std::cell::RefCell;
use std::rc::Rc;

/// Loops are cached because the census and a rewind build many universes under the same rule.
const CACHE_SIZE: usize = 8;
/// Life's loop takes as long for a block as this many gates would, beside those of its own formula.
const LIFE_GATES: u64 = 60;

thread_local! {
    static CACHE: RefCell<Vec<(Table, Loops)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone)]
struct Loops {
    stepper: Rc<dyn Stepper>,
    gates: u64,
}

impl Loops {
    fn new(table: &Table) -> Loops {
        if table == BinaryRule::LIFE.table() {
            return Loops { stepper: Rc::new(Conway), gates: 0 };
        }
        let circuit = Circuit::new(table);
        let gates = circuit.gates.len() as u64;
        #[cfg(target_arch = "wasm32")]
        let circuit = super::jit::CompiledCircuit::new(circuit);
        Loops { stepper: Rc::new(circuit), gates }
    }

    fn cached(table: &Table) -> Loops {
        CACHE.with_borrow_mut(|cache| {
            let entry = match cache.iter().position(|(known, _)| known == table) {
                Some(index) => cache.remove(index),
                None => (*table, Loops::new(table)),
            };
            cache.truncate(CACHE_SIZE - 1);
            cache.insert(0, entry);
            cache[0].1.clone()
        })
    }
}

/// A rule with its loops for the next step and for the one after. They differ only under B0.
pub struct CompiledRule {
    pub alternates: bool,
    pub is_odd: bool,
    loops: [Loops; 2],
}

impl CompiledRule {
    /// The rule must have a [`rules::Rule::base`].
    pub fn new(transition: &Transition) -> CompiledRule {
        let base = transition.rule().base().expect("only rules with a base run on bits");
        let (alternates, is_odd) = (base.alternates(), transition.is_odd());
        let loops = [is_odd, !is_odd].map(|is_odd| Loops::cached(base.substitute(is_odd).table()));
        CompiledRule { alternates, is_odd, loops }
    }

    /// Returns the loops for the step that comes after some others.
    #[inline(always)]
    pub fn stepper(&self, steps_ahead: usize) -> &dyn Stepper {
        &*self.loops[steps_ahead % 2].stepper
    }

    /// Must be called after each single step. A jump has an even length, so it keeps the phase.
    #[inline(always)]
    pub fn advance_phase(&mut self) {
        if self.alternates {
            self.is_odd = !self.is_odd;
            self.loops.swap(0, 1);
        }
    }

    /// Takes what a hot loop's work costs under Life, and returns its cost under this rule.
    #[inline(always)]
    pub fn scale_work(&self, work: u64) -> u64 {
        work + work * self.loops[0].gates / LIFE_GATES
    }
}
