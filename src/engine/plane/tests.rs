use super::*;
use crate::geometry::{Surface, point, rect};
use crate::testing::*;
use rand::RngExt;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const GLIDER: &str = ".O. ..O OOO";
const R_PENTOMINO: &str = ".OO OO. .O.";

fn life(cells: &Cells) -> Plane {
    Plane::new(&tree_of(cells), Rule::LIFE)
}

fn cells(plane: &Plane) -> Cells {
    (plane as &dyn Quadtree).list(Rect::EVERYWHERE, usize::MAX).unwrap().into_iter().collect()
}

fn tiny_slice() -> Slice<'static> {
    Slice::until(&|| true)
}

fn step(plane: &mut Plane) -> Result<Changes, Message> {
    loop {
        if let Some(changes) = plane.step(&mut tiny_slice())? {
            return Ok(changes);
        }
    }
}

fn jump(plane: &mut Plane, exponent: u32) -> Result<(), Message> {
    while !plane.jump(exponent, &mut tiny_slice())? {
        assert!(plane.bytes() <= plane.memory_cap);
    }
    Ok(())
}

fn run(plane: &mut Plane, generations: u64) {
    for exponent in (0..=52).filter(|exponent| generations >> exponent & 1 == 1) {
        jump(plane, exponent).unwrap();
    }
}

#[test]
fn steps_jumps_and_edits_agree_with_the_oracle() {
    for_each_seed(60, |random| {
        let (x, y) = (random.random_range(-99..99), random.random_range(-99..99));
        let area = rect(x, y, random.random_range(1..50), random.random_range(1..50));
        let (mut expected, mut rule) = (soup(random, area, 0.3), any_rule(random));
        let mut plane = Plane::new(&tree_of(&expected), rule);
        for _ in 0..8 {
            match random.random_range(0..7) {
                0 | 1 => {
                    let next = oracle(&expected, rule, Surface::Plane);
                    let changes = Changes {
                        born: next.difference(&expected).count() as u64,
                        survived: next.intersection(&expected).count() as u64,
                        died: expected.difference(&next).count() as u64,
                    };
                    assert_eq!(step(&mut plane), Ok(changes));
                    expected = next;
                }
                2 | 3 => {
                    let exponent = random.random_range(0..6);
                    jump(&mut plane, exponent).unwrap();
                    for _ in 0..1 << exponent {
                        expected = oracle(&expected, rule, Surface::Plane);
                    }
                }
                4 => {
                    for cell in soup(random, area.grown(40), 0.01) {
                        let alive = random.random_bool(0.5);
                        plane.set(cell, alive);
                        _ = if alive { expected.insert(cell) } else { expected.remove(&cell) };
                    }
                }
                5 => {
                    rule = any_rule(random);
                    plane.set_rule(rule);
                }
                _ => plane.shed(),
            }
            assert_eq!(cells(&plane), expected);
            assert_eq!(plane.population(), expected.len() as u128);
        }
        assert_eq!(cells_of(&plane.snapshot()), expected);
    });
}

#[test]
fn long_lived_starts_reach_their_published_populations() {
    let diehard = "......O. OO...... .O...OOO";
    let acorn = ".O..... ...O... OO..OOO";
    for (start, generation, population) in
        [(R_PENTOMINO, 1103, 116), (acorn, 5206, 633), (diehard, 130, 0)]
    {
        let mut plane = life(&picture(start));
        run(&mut plane, generation - 1);
        assert_ne!(plane.population(), population);
        step(&mut plane).unwrap();
        assert_eq!(plane.population(), population);
    }
}

#[test]
fn a_glider_flies_a_quarter_cell_a_generation() {
    for generations in [1_000_000_000, 1 << 52] {
        let mut plane = life(&picture(GLIDER));
        run(&mut plane, generations);
        let distance = generations as i64 / 4;
        assert_eq!(cells(&plane), moved(&picture(GLIDER), point(distance, distance)));
    }
}
