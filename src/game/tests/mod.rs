//! The game, driven as the page drives it: by named commands, pointers, keys and slices of work.

mod attributes;
mod budgets;
mod exports;
mod lessons;
mod pointers;
mod rewind;
mod selection;
mod undo;
mod view;

use super::settings::Edges;
use super::*;
use crate::geometry::{LIMIT, point, rect};
use crate::render::Pixel;
use crate::slice::Slice;
use crate::testing::*;
use rand::RngExt;
use serde_json::{Value, json};

const SCRIPT: Origin = Origin::Script(1);
const GLIDER: &str = "bo$2bo$3o!";

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|fault| panic!("{fault}: {text}"))
}

/// An element with these attributes and this pattern.
fn game(attributes: &[(&str, &str)], pattern: &str) -> Game {
    let mut game = Game::new(|| 7);
    for (name, value) in attributes {
        game.set_attribute(name, Some(value));
    }
    game.load(pattern.into(), Purpose::Pattern, false, SCRIPT);
    game.finish();
    game
}

fn game_of(cells: &Cells, rule: Rule, surface: Surface) -> Game {
    let mut game = game(&[("controls", "full")], "empty");
    game.switch_to(Run::new(Moment::start(tree_of(cells), rule, surface, 0), Rc::default()));
    game.undo = UndoSteps::default();
    game.fit();
    game
}

fn any_board(random: &mut Random) -> Surface {
    let size = Size { width: random.random_range(6..24), height: random.random_range(6..24) };
    if random.random() { Surface::Torus(size) } else { Surface::Walled(size) }
}

fn any_surface(random: &mut Random) -> Surface {
    if random.random_ratio(1, 3) { Surface::Plane } else { any_board(random) }
}

/// All of a board, or a patch of the plane around its origin.
fn arena(surface: Surface) -> Rect {
    surface.size().map_or(rect(-6, -6, 12, 12), Size::rect)
}

fn any_cell(random: &mut Random, area: Rect) -> Point {
    point(random.random_range(area.x..area.right()), random.random_range(area.y..area.bottom()))
}

fn any_game(random: &mut Random) -> Game {
    let surface = any_surface(random);
    game_of(&soup(random, arena(surface), 0.35), any_rule(random), surface)
}

impl Game {
    /// Works off the jobs in the shortest slices there are.
    fn finish(&mut self) {
        while self.has_jobs() {
            self.work(&mut Slice::until(&|| true));
        }
    }

    /// Uses a control, and waits for what it starts.
    fn user(&mut self, name: &str, value: impl ToString) {
        self.command(name, &value.to_string(), Origin::User).unwrap();
        self.finish();
    }

    fn open_file(&mut self, text: &str, purpose: Purpose) {
        self.load(text.into(), purpose, false, Origin::User);
        self.finish();
    }

    fn type_key(&mut self, key: &str) -> bool {
        let was_ours = self.key(key, Modifiers::default());
        self.finish();
        was_ours
    }

    fn middle_of(&self, cell: Point) -> Pixel {
        let Rect { x, y, width, height } = self.cell_rect(cell);
        Pixel { x: x as f64 + width as f64 / 2.0, y: y as f64 + height as f64 / 2.0 }
    }

    /// One press of the mouse, with a single move to each further cell.
    fn stroke(&mut self, cells: &[Point]) {
        let path: Vec<Pixel> = cells.iter().map(|&cell| self.middle_of(cell)).collect();
        self.press(1, path[0], Contact::Mouse);
        path[1..].iter().for_each(|&pixel| self.move_to(1, pixel));
        self.release(1);
    }

    fn alive(&self) -> Cells {
        self.cells().unwrap().into_iter().collect()
    }

    fn next_by_oracle(&self) -> Cells {
        oracle(&self.alive(), self.run.universe.rule(), self.surface())
    }

    fn shown(&self, key: &str) -> Value {
        parsed(&self.view())[key].take()
    }

    fn notice_text(&self) -> String {
        self.shown("notice").as_str().unwrap().into()
    }

    /// The cells, the counters, the rule and the board.
    fn everything(&self) -> (Cells, Value) {
        let mut state = parsed(&self.state());
        state["mode"].take();
        (self.alive(), state)
    }
}
