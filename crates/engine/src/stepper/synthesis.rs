//! Finds a small circuit for a rule's table, by building a decision diagram.
//!
//! It splits the neighbourhoods by the signal that best separates life from death, and repeats that
//! with each half. A half cares only about its own neighbourhoods, so it can reuse any signal that
//! is right for those. That keeps the diagram far smaller than one which must test the nine cells
//! in a fixed order.

use super::circuit::{Circuit, Gate, Operation, TruthTable};
use kernel::{Bits128, SIGNAL_COUNT, TOTAL_SIGNALS};

/// A signal's number, and whether it is inverted. Inverting costs no gate, since the next absorbs it.
#[derive(Clone, Copy)]
struct Literal(usize, bool);

impl Literal {
    fn inverted_if(self, condition: bool) -> Literal {
        Literal(self.0, self.1 != condition)
    }
}

/// The neighbourhoods in which a signal must be set, and clear. In the others it may be either.
#[derive(Clone, Copy)]
struct Requirement {
    set: TruthTable,
    clear: TruthTable,
}

#[inline(always)]
fn combine(operation: Operation, a: &TruthTable, b: &TruthTable) -> TruthTable {
    let part = |index: usize| operation.apply(a[index], b[index]);
    [part(0), part(1), part(2), part(3)]
}

impl Requirement {
    /// Returns the part of the requirement where `by` is set, and the part where it is clear.
    fn split(&self, by: &TruthTable) -> [Requirement; 2] {
        [Operation::And, Operation::AndNot].map(|keep| Requirement {
            set: combine(keep, &self.set, by),
            clear: combine(keep, &self.clear, by),
        })
    }

    /// Returns what must be added to `signal`, with XOR, in order to meet the requirement.
    fn after_xor(&self, signal: &TruthTable) -> Requirement {
        let swapped =
            combine(Operation::And, &combine(Operation::Or, &self.set, &self.clear), signal);
        let [set, clear] =
            [self.set, self.clear].map(|own| combine(Operation::Xor, &own, &swapped));
        Requirement { set, clear }
    }

    fn sizes(&self) -> [u32; 2] {
        [self.set, self.clear].map(|table| table.iter().map(|part| part.count_ones()).sum())
    }
}

#[inline(always)]
fn separates(signal: &TruthTable, set: &TruthTable, clear: &TruthTable) -> bool {
    let is_wrong = |at: usize| (set[at].and_not(signal[at]) | clear[at] & signal[at]).any();
    !(is_wrong(0) || is_wrong(1) || is_wrong(2) || is_wrong(3))
}

/// Estimates how hard a requirement is from its numbers of set and clear neighbourhoods.
type Heuristic = fn(f32, f32) -> f32;

/// Several are tried, because none is best for all rules.
const HEURISTICS: [Heuristic; 4] = [
    |set, clear| (set * clear).sqrt(),
    |set, clear| set * clear / (set + clear),
    |set, clear| (set * clear).sqrt().sqrt(),
    |set, clear| set.min(clear).sqrt() + 0.01 * (set + clear),
];

/// No further heuristic is tried after this many gates in all, which take a few milliseconds.
const MAX_GATES_TRIED: usize = 300;

struct Diagram {
    signals: Vec<TruthTable>,
    gates: Vec<Gate>,
    heuristic: Heuristic,
}

/// The inputs must tell all neighbourhoods apart. They and the rule must be clear in the empty one.
/// `neighbours` are the inputs that hold those of the eight cells on which the rule depends.
pub fn synthesise(
    inputs: &[TruthTable; SIGNAL_COUNT],
    neighbours: &[usize],
    rule: &TruthTable,
) -> Circuit {
    let clear = rule.map(|part| part ^ Bits128::ALL);
    let requirement = Requirement { set: *rule, clear };
    if requirement.sizes()[0] == 0 {
        return Circuit { gates: vec![(Operation::Xor, [0, 0])], output: SIGNAL_COUNT };
    }
    let (mut circuits, mut tried) = (Vec::new(), 0);
    let mut attempt = |heuristic: Heuristic, added_up: &[usize]| {
        if tried < MAX_GATES_TRIED {
            let mut diagram = Diagram { signals: inputs.to_vec(), gates: Vec::new(), heuristic };
            if !added_up.is_empty() {
                diagram.replace_total(added_up);
            }
            // No gate sets its output in the empty neighbourhood, so the result is not inverted.
            let Literal(output, _) = diagram.build(&requirement);
            tried += diagram.gates.len();
            circuits.push(Circuit { gates: diagram.gates, output });
        }
    };
    for heuristic in HEURISTICS {
        attempt(heuristic, &[]);
        if neighbours.len() < 8 {
            attempt(heuristic, neighbours);
        }
    }
    circuits.into_iter().min_by_key(Circuit::cost).expect("the first is tried")
}

impl Diagram {
    /// Offers the binary digits of another sum in place of the 3x3 total, which is of little use
    /// to a hexagonal or von Neumann rule.
    fn replace_total(&mut self, signals: &[usize]) {
        self.signals[TOTAL_SIGNALS].fill([Bits128::NONE; 4]);
        let mut bits = Vec::from_iter(signals.iter().map(|&signal| Literal(signal, false)));
        while bits.len() > 1 {
            let (mut digit, mut carries) = (bits[0], Vec::new());
            for terms in bits[1..].chunks(2) {
                let (odd, mut carry) = (self.xor(digit, terms[0]), self.and(digit, terms[0]));
                digit = odd;
                if let [_, third] = *terms {
                    let second_carry = self.and(odd, third);
                    (digit, carry) = (self.xor(odd, third), self.xor(carry, second_carry));
                }
                carries.push(carry);
            }
            bits = carries;
        }
    }

    fn find(&self, Requirement { set, clear }: &Requirement) -> Option<Literal> {
        self.signals.iter().enumerate().find_map(|(number, signal)| {
            let is_inverted = separates(signal, clear, set);
            (is_inverted || separates(signal, set, clear)).then_some(Literal(number, is_inverted))
        })
    }

    /// Returns a signal that meets a requirement with set and clear cases, and adds gates for it.
    fn build(&mut self, requirement: &Requirement) -> Literal {
        if let Some(known) = self.find(requirement) {
            return known;
        }
        let (mut selector, mut min_cost) = (0, f32::MAX);
        for candidate in 0..self.signals.len() {
            let signal = &self.signals[candidate];
            if let Some(rest) = self.find(&requirement.after_xor(signal)) {
                return self.xor(Literal(candidate, false), rest);
            }
            let halves = requirement.split(signal);
            let cost = self.cost(&halves[0]) + self.cost(&halves[1]);
            if cost < min_cost {
                (selector, min_cost) = (candidate, cost);
            }
        }
        // The easier half comes first. `inside` is set in the other.
        let mut halves = requirement.split(&self.signals[selector]);
        let is_swapped = self.cost(&halves[0]) < self.cost(&halves[1]);
        halves.swap(0, usize::from(is_swapped));
        let ([hard, easy], inside) = (halves, Literal(selector, is_swapped));
        if let [0, _] | [_, 0] = easy.sizes() {
            let (is_set, rest) = (easy.sizes()[0] > 0, self.build(&hard));
            return self.and(inside, rest.inverted_if(is_set)).inverted_if(is_set);
        }
        let outside = self.build(&easy);
        let correction = hard.after_xor(&self.signals[outside.0]);
        if let [0, _] | [_, 0] = correction.sizes() {
            let is_right = (correction.sizes()[0] == 0) != outside.1;
            return if is_right { outside } else { self.xor(outside, inside) };
        }
        let correction = match self.cost(&correction) <= self.cost(&hard) {
            true => self.build(&correction).inverted_if(outside.1),
            false => {
                let own = self.build(&hard);
                self.xor(own, outside)
            }
        };
        let correction = self.and(inside, correction);
        self.xor(outside, correction)
    }

    fn cost(&self, half: &Requirement) -> f32 {
        match half.sizes() {
            // The other half would be the whole requirement again, so the recursion would not end.
            [0, 0] => f32::MAX,
            [0, _] | [_, 0] => 0.0,
            _ if self.find(half).is_some() => 0.2,
            [set, clear] => 0.4 + (self.heuristic)(set as f32, clear as f32),
        }
    }

    fn and(&mut self, one: Literal, other: Literal) -> Literal {
        match (one, other) {
            (Literal(a, false), Literal(b, false)) => self.add(Operation::And, a, b),
            (Literal(a, true), Literal(b, true)) => self.add(Operation::Or, a, b).inverted_if(true),
            (Literal(a, false), Literal(b, true)) | (Literal(b, true), Literal(a, false)) => {
                self.add(Operation::AndNot, a, b)
            }
        }
    }

    fn xor(&mut self, one: Literal, other: Literal) -> Literal {
        self.add(Operation::Xor, one.0, other.0).inverted_if(one.1 != other.1)
    }

    fn add(&mut self, operation: Operation, one: usize, other: usize) -> Literal {
        self.signals.push(combine(operation, &self.signals[one], &self.signals[other]));
        self.gates.push((operation, [one, other]));
        Literal(self.signals.len() - 1, false)
    }
}
