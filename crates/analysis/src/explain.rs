//! Explains why one cell lives or dies.

use engine::Universe;
use rules::geometry::Point;
use rules::{Lattice, Neighbourhood, Transition};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Born,
    Survives,
    Dies,
    StaysDead,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum FateReason {
    IsBorn {
        neighbours: u32,
    },
    Survives {
        neighbours: u32,
    },
    StaysDead {
        neighbours: u32,
    },
    DiesOfLoneliness {
        neighbours: u32,
    },
    DiesOfOvercrowding {
        neighbours: u32,
    },
    DiesByRule {
        neighbours: u32,
    },
    /// The same number of neighbours in other places would give another fate.
    ByArrangement {
        neighbours: u32,
        arrangement: String,
        fate: Fate,
    },
}

/// A cell's neighbours, and what they make of it in the next generation.
#[derive(Clone, Copy, Debug)]
pub struct Explanation {
    pub alive: bool,
    pub neighbours: u32,
    pub fate: Fate,
    pub neighbourhood: Neighbourhood,
    transition: Transition,
}

/// Explains what the next step will do to a cell.
pub fn explain(universe: &Universe, cell: Point) -> Explanation {
    let transition = *universe.transition();
    let around = universe.neighbourhood(cell);
    let (alive, neighbours) = (around.is_alive(), around.count());
    let fate = match (alive, transition.is_alive_next(around)) {
        (false, true) => Fate::Born,
        (true, true) => Fate::Survives,
        (true, false) => Fate::Dies,
        (false, false) => Fate::StaysDead,
    };
    Explanation { alive, neighbours, fate, neighbourhood: around, transition }
}

impl Explanation {
    /// Returns the name of the neighbours' arrangement, unless their number alone decides.
    pub fn arrangement(&self) -> Option<String> {
        let rule = self.transition.substitute();
        let [may_live, must_live] = rule
            .possible_and_certain_counts()
            .map(|counts| counts.is_alive_next(self.alive, self.neighbours));
        let depends_on_row_above = rule.lattice() == Lattice::RowAbove && !self.alive;
        (may_live != must_live || depends_on_row_above)
            .then(|| rule.arrangement_name(self.neighbourhood))
    }

    /// Returns the message that gives the reason for the cell's fate.
    pub fn reason(&self) -> FateReason {
        let Explanation { neighbours, fate, .. } = *self;
        if let Some(arrangement) = self.arrangement() {
            return FateReason::ByArrangement { neighbours, arrangement, fate };
        }
        let [rule, _] = self.transition.substitute().possible_and_certain_counts();
        let survives_with_fewer = rule.survival & ((1 << neighbours) - 1) != 0;
        let survives_with_more = rule.survival >> neighbours != 0;
        match (fate, survives_with_fewer, survives_with_more) {
            (Fate::Born, ..) => FateReason::IsBorn { neighbours },
            (Fate::Survives, ..) => FateReason::Survives { neighbours },
            (Fate::StaysDead, ..) => FateReason::StaysDead { neighbours },
            (Fate::Dies, false, true) => FateReason::DiesOfLoneliness { neighbours },
            (Fate::Dies, true, false) => FateReason::DiesOfOvercrowding { neighbours },
            // In a gap between two counts that survive, or if none does, neither word is true.
            (Fate::Dies, ..) => FateReason::DiesByRule { neighbours },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use oracle::*;
    use rules::Rule;
    use rules::geometry::{Size, Surface, point};

    #[test]
    fn every_fate_is_what_the_oracle_then_does() {
        let size = Size { width: 7, height: 3 };
        for_each_seed(60, |random| {
            for surface in bounded_surfaces(random, size).into_iter().chain([Surface::Plane]) {
                let area = surface.size().unwrap_or(size).rect();
                let (rule, cells) = (random_transition(random), soup(random, area, 0.4));
                let universe = Universe::build_blocking(&tree_of(&cells), rule, surface);
                let next = naive_step(&cells, rule, surface);
                for cell in soup(random, area, 1.0) {
                    let expected = match (cells.contains(&cell), next.contains(&cell)) {
                        (false, true) => Fate::Born,
                        (true, true) => Fate::Survives,
                        (true, false) => Fate::Dies,
                        (false, false) => Fate::StaysDead,
                    };
                    assert_eq!(explain(&universe, cell).fate, expected);
                }
            }
        });
    }

    #[test]
    fn the_sentence_names_an_arrangement_only_where_it_decides() {
        for (rule, rows, sentence) in [
            ("B2-a/S12", "..O ..O", "2 live neighbours in the arrangement 2a, so it stays dead."),
            ("B2-a/S12", ".O. ... .O.", "2 live neighbours in the arrangement 2i, so it is born."),
            ("B2-a/S12", ".O. .O. .O.", "2 live neighbours, so it survives."),
            ("B2/S34H", "O.O ... O.O", "2 live neighbours, so it is born."),
            ("B1/SV", "OOO ... O.O", "1 live neighbour, so it is born."),
            ("W30", ".OO ... OOO", "2 live neighbours in the arrangement 011, so it is born."),
            ("MAPAACAAA", ".O.", "1 live neighbour in the arrangement ↑, so it is born."),
            ("B03/S23", "O..", "1 live neighbour, so it is born."),
        ] {
            let rule = Rule::parse(rule).unwrap();
            let universe = Universe::build_blocking(&tree_of(&picture(rows)), rule, Surface::Plane);
            let message = english(&explain(&universe, point(1, 1)).reason());
            assert!(message.ends_with(sentence), "{message}");
        }
    }

    #[test]
    fn a_death_gets_the_reason_that_holds_under_the_rule() {
        let reason = |rows: &str, survival: u16| {
            let rule = totalistic(1 << 3, survival);
            let universe = Universe::build_blocking(&tree_of(&picture(rows)), rule, Surface::Plane);
            explain(&universe, point(1, 1)).reason()
        };
        assert_eq!(reason("O.. .O.", 0b1100), FateReason::DiesOfLoneliness { neighbours: 1 });
        assert_eq!(reason("OOO OO.", 0b1100), FateReason::DiesOfOvercrowding { neighbours: 4 });
        assert_eq!(reason("OO. .O.", 0b1010), FateReason::DiesByRule { neighbours: 2 });
        assert_eq!(reason("O.. .O.", 0), FateReason::DiesByRule { neighbours: 1 });
    }
}
