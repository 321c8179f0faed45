//! A rule as two rows of counts, for its editor and for Explain.

use analysis::Explanation;
use rules::{Lattice, Neighbourhood, Rule};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleTable {
    dead: Vec<Case>,
    alive: Vec<Case>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Case {
    neighbours: u32,
    lives: bool,
    /// It lives in some arrangements only.
    depends: bool,
    /// To the cell that is pointed at.
    applies: bool,
    can_switch: bool,
    arrangements: Vec<Arrangement>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrangement {
    name: String,
    cells: Neighbourhood,
    /// All that the picture shows.
    among: Neighbourhood,
    lattice: Lattice,
    lives: bool,
}

impl Arrangement {
    pub fn of(cells: Neighbourhood, rule: &Rule) -> Arrangement {
        let (name, lattice) = (rule.name_of(cells), rule.lattice());
        Arrangement { name, cells, among: lattice.cells(), lattice, lives: rule.lives(cells) }
    }
}

impl RuleTable {
    /// With the arrangements.
    pub fn for_editor(rule: &Rule) -> RuleTable {
        RuleTable::of(rule, &|alive, case| {
            let pictures = rule.arrangements(alive, case.neighbours).into_iter();
            case.arrangements = pictures.map(|cells| Arrangement::of(cells, rule)).collect();
        })
    }

    pub fn for_explain(rule: &Rule, pointed: Option<Explanation>) -> RuleTable {
        RuleTable::of(rule, &|alive, case| {
            case.applies = pointed
                .is_some_and(|cell| (cell.alive, cell.neighbours) == (alive, case.neighbours));
        })
    }

    fn of(rule: &Rule, complete: &dyn Fn(bool, &mut Case)) -> RuleTable {
        let counts = rule.counts();
        let case = |alive, neighbours| {
            let [may, lives] = counts.map(|counts| counts.lives_with(alive, neighbours));
            let mut case = Case {
                neighbours,
                lives,
                depends: may != lives,
                applies: false,
                can_switch: rule.can_switch(alive, neighbours),
                arrangements: Vec::new(),
            };
            complete(alive, &mut case);
            case
        };
        let [dead, alive] = [false, true].map(|alive| {
            (0..=rule.lattice().neighbours()).map(|count| case(alive, count)).collect()
        });
        RuleTable { dead, alive }
    }
}
