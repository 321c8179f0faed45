//! A rule as a table, for its editor and for Explain: for dead and live cells, each number of neighbours.

use analysis::Explanation;
use rules::{BinaryRule, Lattice, Neighbourhood, Rule};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleTable {
    dead: Vec<RuleCase>,
    alive: Vec<RuleCase>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RuleCase {
    neighbours: u32,
    lives: bool,
    /// The cell lives with some arrangements of so many neighbours, and not with others.
    depends: bool,
    /// This is the case of the cell under the pointer.
    applies: bool,
    can_switch: bool,
    arrangements: Vec<Arrangement>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrangement {
    name: String,
    cells: Neighbourhood,
    /// The neighbours that exist on this lattice.
    mask: Neighbourhood,
    lattice: Lattice,
    lives: bool,
}

impl Arrangement {
    pub fn of(cells: Neighbourhood, rule: &BinaryRule) -> Arrangement {
        let (name, lattice) = (rule.arrangement_name(cells), rule.lattice());
        Arrangement {
            name,
            cells,
            mask: lattice.cells(),
            lattice,
            lives: rule.is_alive_next(cells),
        }
    }
}

impl RuleTable {
    /// The editor also needs each case's arrangements.
    pub fn for_editor(whole: &Rule) -> Option<RuleTable> {
        let rule = whole.base()?;
        Some(RuleTable::of(rule, &|alive, case| {
            // Some families forbid B0, and only a count of 0 or of all neighbours can lead to that.
            if [0, rule.lattice().neighbour_count()].contains(&case.neighbours) {
                let switched = rule.switch_case(alive, case.neighbours, None);
                case.can_switch = switched.and_then(|base| whole.with_base(base)).is_some();
            }
            let pictures = rule.arrangements(alive, case.neighbours).into_iter();
            case.arrangements = pictures.map(|cells| Arrangement::of(cells, rule)).collect();
        }))
    }

    pub fn for_explain(rule: &BinaryRule, pointed: Option<Explanation>) -> RuleTable {
        RuleTable::of(rule, &|alive, case| {
            case.applies = pointed.is_some_and(|cell| {
                cell.depends_on_neighbours()
                    && (cell.alive, cell.neighbourhood.count()) == (alive, case.neighbours)
            });
        })
    }

    fn of(rule: &BinaryRule, complete: &dyn Fn(bool, &mut RuleCase)) -> RuleTable {
        let counts = rule.possible_and_certain_counts();
        let case = |alive, neighbours| {
            let [sometimes, lives] = counts.map(|counts| counts.is_alive_next(alive, neighbours));
            let mut case = RuleCase {
                neighbours,
                lives,
                depends: sometimes != lives,
                applies: false,
                can_switch: rule.can_switch(alive, neighbours),
                arrangements: Vec::new(),
            };
            complete(alive, &mut case);
            case
        };
        let [dead, alive] = [false, true].map(|alive| {
            (0..=rule.lattice().neighbour_count()).map(|count| case(alive, count)).collect()
        });
        RuleTable { dead, alive }
    }
}
