//! Why one cell lives or dies.

use crate::engine::Universe;
use crate::geometry::Point;
use crate::rule::Rule;
use crate::text::{Message, lessons};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Born,
    Survives,
    Dies,
    StaysDead,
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
    pub fn sentence(&self) -> Message {
        let Rule::Totalistic(rule) = self.rule;
        let survives_with_fewer = rule.survival & ((1 << self.neighbours) - 1) != 0;
        let survives_with_more = rule.survival >> self.neighbours != 0;
        let phrase = match (self.fate, survives_with_fewer, survives_with_more) {
            (Fate::Born, ..) => &lessons::IS_BORN,
            (Fate::Survives, ..) => &lessons::SURVIVES,
            (Fate::StaysDead, ..) => &lessons::STAYS_DEAD,
            (Fate::Dies, false, true) => &lessons::DIES_OF_LONELINESS,
            (Fate::Dies, true, false) => &lessons::DIES_OF_OVERCROWDING,
            // In a gap between two counts that survive, or if none does, neither word is true.
            (Fate::Dies, ..) => &lessons::DIES_BY_THE_RULE,
        };
        phrase.message().number(self.neighbours)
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
            explain(&universe, point(1, 1)).sentence().phrase
        };
        assert_eq!(reason("O.. .O.", 0b1100), &lessons::DIES_OF_LONELINESS);
        assert_eq!(reason("OOO OO.", 0b1100), &lessons::DIES_OF_OVERCROWDING);
        assert_eq!(reason("OO. .O.", 0b1010), &lessons::DIES_BY_THE_RULE);
        assert_eq!(reason("O.. .O.", 0), &lessons::DIES_BY_THE_RULE);
    }
}
