//! Chooses the fastest kernel that can run a rule.

use super::circuit::Circuit;
use super::{Coefficients, coefficients};
use rules::{Lattice, Rule, Totalistic, Transition};
use std::rc::Rc;

/// A circuit of this [`Circuit::cost`] takes as long as a whole step with an adder kernel.
const ADDER_STEP_COST: usize = 90;

#[derive(Clone)]
pub enum KernelKind {
    /// The rule only counts eight neighbours. The number is its index in [`Rule::NAMED`], if any.
    Adders(Coefficients, Option<usize>),
    Circuit(Rc<Circuit>),
}

impl KernelKind {
    fn for_rule(rule: Rule) -> KernelKind {
        let counts = Totalistic::from_table(rule.table(), Lattice::Moore);
        if counts.to_table(Lattice::Moore) != *rule.table() {
            return KernelKind::Circuit(Circuit::cached(rule.table()));
        }
        let named = Rule::NAMED.iter().position(|named| named.1.table() == rule.table());
        KernelKind::Adders(coefficients(counts), named)
    }
}

/// A rule with its kernels for the next step and for the one after. They differ only under B0.
pub struct CompiledRule {
    transition: Transition,
    kernels: [KernelKind; 2],
}

impl CompiledRule {
    pub fn new(transition: Transition) -> CompiledRule {
        let current = KernelKind::for_rule(transition.substitute());
        let following = if transition.rule().alternates() {
            KernelKind::for_rule(transition.after(1).substitute())
        } else {
            current.clone()
        };
        CompiledRule { transition, kernels: [current, following] }
    }

    #[inline(always)]
    pub fn transition(&self) -> &Transition {
        &self.transition
    }

    #[inline(always)]
    pub fn kernels(&self) -> &[KernelKind; 2] {
        &self.kernels
    }

    /// Must be called after each single step. A jump has an even length, so it keeps the phase.
    #[inline(always)]
    pub fn advance_phase(&mut self) {
        if self.transition.rule().alternates() {
            self.transition = self.transition.after(1);
            self.kernels.swap(0, 1);
        }
    }

    /// Returns how many times as long a step takes as it would with an adder kernel.
    #[inline(always)]
    pub fn relative_cost(&self) -> u64 {
        match &self.kernels[0] {
            KernelKind::Adders(..) => 1,
            KernelKind::Circuit(circuit) => {
                1 + ((circuit.cost() + ADDER_STEP_COST / 2) / ADDER_STEP_COST) as u64
            }
        }
    }
}

/// Declares the variable `$kernel`: the kernel of a [`KernelKind`], as a `&dyn` of the trait that
/// holds an engine's hot loop. It is a macro because the kernel may borrow from local variables.
///
/// Life and the listed entries of [`Rule::NAMED`] each get their own copy of that loop, which saves
/// about a third of the time.
macro_rules! let_kernel {
    ($kernel:ident: $loop:path = $kind:expr) => {
        let_kernel!($kernel: $loop = $kind, [1 2 3 4 5 6 7 8 9 10 11 12 13]);
    };
    ($kernel:ident: $loop:path = $kind:expr, [$($index:literal)*]) => {
        let (sets, general) = ($crate::kernel::cell_sets(), &mut None);
        let $kernel: &dyn $loop = {
            use $crate::kernel::{TotalisticRule, Conway};
            use $crate::kernel::compiled_rule::KernelKind;
            const FIXED: &[&dyn $loop] = &[&Conway, $(&$crate::kernel::NamedRule::<$index>),*];
            match $kind {
                &KernelKind::Adders(_, Some(index)) if index < FIXED.len() => FIXED[index],
                KernelKind::Adders(terms, _) => general.insert(TotalisticRule::new(terms, &sets)),
                KernelKind::Circuit(circuit) => &**circuit,
            }
        };
    };
}
pub(crate) use let_kernel;
