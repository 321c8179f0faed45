//! Why one cell lives or dies.

use crate::engine::Universe;
use crate::geometry::Point;
use crate::rule::Rule;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Born,
    Survives,
    Dies,
    StaysDead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Reason {
    IsBorn { neighbours: u32 },
    Survives { neighbours: u32 },
    StaysDead { neighbours: u32 },
    DiesOfLoneliness { neighbours: u32 },
    DiesOfOvercrowding { neighbours: u32 },
    DiesByTheRule { neighbours: u32 },
}

#[derive(Clone, Copy, Debug)]
pub struct Explanation {
    pub alive: bool,
    pub neighbours: u32,
    pub fate: Fate,
    rule: Rule,
}

pub fn explain(universe: &Universe, cell: Point) -> Explanation {
    let (rule, around) = (universe.rule(), universe.neighbourhood(cell));
    let (alive, neighbours) = (around.is_alive(), around.count());
    let fate = match (alive, rule.lives(around)) {
        (false, true) => Fate::Born,
        (true, true) => Fate::Survives,
        (true, false) => Fate::Dies,
        (false, false) => Fate::StaysDead,
    };
    Explanation { alive, neighbours, fate, rule }
}

impl Explanation {
    pub fn reason(&self) -> Reason {
        let neighbours = self.neighbours;
        let Rule::Totalistic(rule) = self.rule;
        let survives_with_fewer = rule.survival & ((1 << neighbours) - 1) != 0;
        let survives_with_more = rule.survival >> neighbours != 0;
        match (self.fate, survives_with_fewer, survives_with_more) {
            (Fate::Born, ..) => Reason::IsBorn { neighbours },
            (Fate::Survives, ..) => Reason::Survives { neighbours },
            (Fate::StaysDead, ..) => Reason::StaysDead { neighbours },
            (Fate::Dies, false, true) => Reason::DiesOfLoneliness { neighbours },
            (Fate::Dies, true, false) => Reason::DiesOfOvercrowding { neighbours },
            // In a gap between two counts that survive, or if none does, neither word is true.
            (Fate::Dies, ..) => Reason::DiesByTheRule { neighbours },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Size, Surface, point, rect};
    use crate::testing::{any_rule, for_each_seed, oracle, picture, soup, tree_of};

    #[test]
    fn every_fate_is_what_the_oracle_then_does() {
        let size = Size { width: 7, height: 3 };
        for_each_seed(60, |random| {
            for surface in [Surface::Torus(size), Surface::Walled(size), Surface::Plane] {
                let (rule, cells) = (any_rule(random), soup(random, size.rect(), 0.4));
                let universe = Universe::new(&tree_of(&cells), rule, surface);
                let next = oracle(&cells, rule, surface);
                for cell in soup(random, rect(0, 0, 7, 3), 1.0) {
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
    fn a_death_gets_the_reason_that_holds_under_the_rule() {
        let reason = |rows: &str, survival: u16| {
            let rule = Rule::Totalistic(crate::rule::Totalistic { birth: 1 << 3, survival });
            let universe = Universe::new(&tree_of(&picture(rows)), rule, Surface::Plane);
            explain(&universe, point(1, 1)).reason()
        };
        assert_eq!(reason("O.. .O.", 0b1100), Reason::DiesOfLoneliness { neighbours: 1 });
        assert_eq!(reason("OOO OO.", 0b1100), Reason::DiesOfOvercrowding { neighbours: 4 });
        assert_eq!(reason("OO. .O.", 0b1010), Reason::DiesByTheRule { neighbours: 2 });
        assert_eq!(reason("O.. .O.", 0), Reason::DiesByTheRule { neighbours: 1 });
    }
}
