//! Mistakes in a rule.

use super::super::board::Board;
use super::super::life::Fates;
use super::super::program::{Halt, Program};
use super::mistake::Mistake;

/// Whatever is not plainly alive counts as dead.
pub fn fates_of(program: &mut Program) -> Result<Fates, Halt> {
    const MIDDLE: usize = 4;
    let mut fates = Fates::new(|_, _| false);
    for (row, is_alive) in fates.0.iter_mut().zip([false, true]) {
        for (count, lives) in row.iter_mut().enumerate() {
            let mut cells: Vec<bool> = (0..8).map(|neighbour| neighbour < count).collect();
            cells.insert(MIDDLE, is_alive);
            *lives = program.values(&Board { width: 3, height: 3, cells })?[MIDDLE] == Some(1);
        }
    }
    Ok(fates)
}

fn ignores_neighbours(fates: &Fates) -> bool {
    *fates == Fates::new(|is_alive, _| fates.lives(is_alive, 0))
}

pub fn of_own_rule(fates: &Fates) -> Option<Mistake> {
    if ignores_neighbours(fates) {
        return Some(Mistake::IgnoresNeighbours);
    }
    (*fates == Fates::conway()).then_some(Mistake::StillConway)
}

pub fn mistakes(fates: &Fates) -> Vec<Mistake> {
    let [dead, live] = fates.0;
    if ignores_neighbours(fates) {
        return vec![if dead == live {
            Mistake::ConstantResult
        } else {
            Mistake::IgnoresNeighbours
        }];
    }
    if *fates == Fates::new(|is_alive, count| !Fates::conway().lives(is_alive, count)) {
        return vec![Mistake::InvertedRule];
    }
    let signs = [
        (dead == live, Mistake::IgnoresAlive),
        (live[..2].contains(&true), Mistake::LonelyCellLives),
        (live[2..4].contains(&false), Mistake::SurvivorDies),
        (live[4..].contains(&true), Mistake::CrowdedCellLives),
        (!dead[3], Mistake::NoBirth),
        (dead[..3].contains(&true) || dead[4..].contains(&true), Mistake::WrongBirth),
    ];
    Mistake::shown_by(signs)
}
