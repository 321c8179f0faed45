//! A rule made ready for the engines: the fastest kernel that can run it, for the next step and for
//! the one after. Those differ only under B0.

use super::circuit::Circuit;
use crate::kernel::{Coefficients, coefficients};
use rules::{Lattice, Rule, Totalistic, Transition};
use std::rc::Rc;

/// A circuit of this cost takes as long as a whole step with an adder kernel.
const COST_OF_A_STEP: usize = 90;

#[derive(Clone)]
pub enum Choice {
    /// With its place in [`Rule::NAMED`], if it has one.
    Adders(Coefficients, Option<usize>),
    Circuit(Rc<Circuit>),
}

impl Choice {
    fn of(rule: Rule) -> Choice {
        let counts = Totalistic::within(rule.table(), Lattice::Moore);
        if counts.table(Lattice::Moore) != *rule.table() {
            return Choice::Circuit(Circuit::of(rule.table()));
        }
        let named = Rule::NAMED.iter().position(|named| named.1.table() == rule.table());
        Choice::Adders(coefficients(counts), named)
    }
}

pub struct Logic {
    transition: Transition,
    choices: [Choice; 2],
}

impl Logic {
    pub fn new(transition: Transition) -> Logic {
        let now = Choice::of(transition.substitute());
        let then = match transition.rule().alternates() {
            true => Choice::of(transition.after(1).substitute()),
            false => now.clone(),
        };
        Logic { transition, choices: [now, then] }
    }

    #[inline(always)]
    pub fn transition(&self) -> &Transition {
        &self.transition
    }

    #[inline(always)]
    pub fn choices(&self) -> &[Choice; 2] {
        &self.choices
    }

    /// Call after each single step. A jump is even, and changes nothing.
    #[inline(always)]
    pub fn take_turns(&mut self) {
        if self.transition.rule().alternates() {
            self.transition = self.transition.after(1);
            self.choices.swap(0, 1);
        }
    }

    /// How many times as long as with an adder kernel a step takes.
    #[inline(always)]
    pub fn weight(&self) -> u64 {
        match &self.choices[0] {
            Choice::Adders(..) => 1,
            Choice::Circuit(circuit) => {
                1 + ((circuit.cost() + COST_OF_A_STEP / 2) / COST_OF_A_STEP) as u64
            }
        }
    }
}

/// Binds `$kernel` to a choice as a trait object of an engine's loop. The listed entries of
/// [`Rule::NAMED`] get a loop of their own, as Life does, which saves about a third of the time.
macro_rules! let_kernel {
    ($kernel:ident: $loop:path = $choice:expr) => {
        let_kernel!($kernel: $loop = $choice, [1 2 3 4 5 6 7 8 9 10 11 12 13]);
    };
    ($kernel:ident: $loop:path = $choice:expr, [$($index:literal)*]) => {
        let (sets, any_rule) = ($crate::kernel::sets(), &mut None);
        let $kernel: &dyn $loop = {
            use $crate::kernel::{AnyRule, Conway};
            use $crate::kernel::compiled_rule::Choice;
            const OWN: &[&dyn $loop] = &[&Conway, $(&$crate::kernel::NamedRule::<$index>),*];
            match $choice {
                &Choice::Adders(_, Some(index)) if index < OWN.len() => OWN[index],
                Choice::Adders(coefficients, _) => any_rule.insert(AnyRule::new(coefficients, &sets)),
                Choice::Circuit(circuit) => &**circuit,
            }
        };
    };
}
pub(crate) use let_kernel;
