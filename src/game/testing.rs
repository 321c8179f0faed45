//! Helpers for the tests. They drive the game as the page does: by commands in JSON, pointers, keys
//! and short turns of work.

pub use crate::game::board::{Edges, Load, LoadPurpose};
pub use crate::game::display::Canvas;
pub use crate::game::document::{Document, DocumentInfo, Snapshot};
pub use crate::game::history::{History, Run, Stats};
pub use crate::game::input::{Contact, Input, PointerCommand};
pub use crate::game::permissions::{Controls, Group};
pub use crate::game::protocol::{Origin, Pair};
pub use crate::game::{
    BatchRun, Command, Game, GameError, PictureExport, SharedMemory, add_output, answer, dispatch,
    handle_input, list_cells, paint, paint_doughnut, restore_state, save_state, set_canvas,
    take_batch, tick, view, work,
};
pub use oracle::*;
pub use pausable::TimeBudget;
pub use pausable::block_on;
pub use rand::RngExt;
pub use render::{Frame, Palette};
pub use rules::Rule;
pub use rules::geometry::{LIMIT, Point, Rect, Size, Surface, point, rect};
pub use serde::Serialize;
pub use serde_json::{Value, json};
pub use std::sync::atomic::{AtomicU32, Ordering};

pub const SCRIPT: Origin = Origin::Promise(1);
pub const GLIDER: &str = "bo$2bo$3o!";

/// Stands for the value of a command that has none.
pub const NOTHING: Value = Value::Null;

pub fn command(name: &str, value: impl Serialize) -> Command {
    let command = if json!(value).is_null() { json!(name) } else { json!({name: value}) };
    Command::from_json(&command).expect(name)
}

pub fn commands_of(list: &Value) -> Vec<Command> {
    list.as_array().unwrap().iter().map(|json| Command::from_json(json).unwrap()).collect()
}

/// Makes the game of an element with these attributes and this pattern.
pub fn game(attributes: &[(&str, &str)], pattern: &str) -> Game {
    let mut game = Game::new(|| 7);
    for (name, value) in attributes {
        game.set_attribute(name, Some(value));
    }
    game.load(pattern, LoadPurpose::Pattern, SCRIPT);
    game
}

pub fn game_of(cells: &Cells, rule: Rule, surface: Surface) -> Game {
    let mut game = game(&[("controls", "full")], "empty");
    let board = Snapshot::new(tree_of(cells), rule, surface, 0);
    game.history = History::of(block_on(Run::new(Document::new(board, DocumentInfo::default()))));
    crate::game::effects::apply_effects(&mut game);
    game.fit();
    game
}

pub fn random_bounded_surface(random: &mut Random) -> Surface {
    let size = Size { width: random.random_range(6..24), height: random.random_range(6..24) };
    if random.random() { Surface::Torus(size) } else { Surface::Walled(size) }
}

pub fn any_surface(random: &mut Random) -> Surface {
    if random.random_ratio(1, 3) { Surface::Plane } else { random_bounded_surface(random) }
}

/// All of a board, or a patch of the plane around its origin.
pub fn arena(surface: Surface) -> Rect {
    surface.size().map_or(rect(-6, -6, 12, 12), Size::rect)
}

pub fn any_cell(random: &mut Random, area: Rect) -> Point {
    point(random.random_range(area.x..area.right()), random.random_range(area.y..area.bottom()))
}

pub fn any_game(random: &mut Random) -> Game {
    let surface = any_surface(random);
    game_of(&soup(random, arena(surface), 0.35), random_totalistic_rule(random), surface)
}

pub fn after(cells: Cells, generations: u64, rule: Rule, surface: Surface) -> Cells {
    (0..generations).fold(cells, |cells, _| naive_step(&cells, rule.clone(), surface))
}

pub const DESIGN: &str = ".O. ..O OOO";

/// A glider, drawn on an empty board.
pub fn design() -> Game {
    let mut game = game(&[("size", "20x20"), ("controls", "full")], "empty");
    picture(DESIGN).into_iter().for_each(|cell| game.stroke(&[cell]));
    game
}

impl Game {
    /// Finishes all jobs, in the shortest turns that there are.
    pub fn finish(&mut self) {
        while self.is_busy() {
            work(self, &mut TimeBudget::until(&|| true));
        }
        for job in self.queue.parallel_job_ids() {
            while let Some((number, batch)) = take_batch(self, job) {
                let mut run = BatchRun::new(&batch);
                add_output(self, job, number, run.advance(&mut TimeBudget::unlimited()));
            }
        }
    }

    /// Gives a command as a user does who has every control, and waits for what it starts.
    pub fn try_user(&mut self, name: &str, value: impl Serialize) -> Result<bool, GameError> {
        let controls = std::mem::replace(&mut self.settings.controls, Controls::FULL);
        let result = dispatch(self, command(name, value), Origin::User);
        self.finish();
        self.settings.controls = controls;
        result
    }

    pub fn user(&mut self, name: &str, value: impl Serialize) {
        assert_eq!(self.try_user(name, value), Ok(true), "{name}");
    }

    pub fn script(&mut self, name: &str, value: impl Serialize) {
        dispatch(self, command(name, value), SCRIPT).unwrap();
    }

    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) {
        dispatch(self, command("attribute", (name, value)), Origin::Script).unwrap();
    }

    pub fn load(&mut self, text: &str, purpose: LoadPurpose, origin: Origin) {
        let load = Load { purpose, is_link: false, files: None, failure: None, metadata: None };
        dispatch(self, Command::load(load, text.into()), origin).unwrap();
        self.finish();
    }

    pub fn open_file(&mut self, text: &str, purpose: LoadPurpose) {
        self.load(text, purpose, Origin::User);
    }

    pub fn toggle(&mut self, cell: Point) {
        self.script("set-cell", ([cell.x, cell.y], !self.universe().get(cell)));
    }

    pub fn key(&mut self, key: &str, shift: bool, command: bool) -> bool {
        let was_ours =
            handle_input(self, Input::Key { key: key.into(), code: String::new(), shift, command });
        self.finish();
        was_ours
    }

    pub fn type_key(&mut self, key: &str) -> bool {
        self.key(key, false, false)
    }

    pub fn press(&mut self, id: i32, at: Pair, contact: Contact) {
        static SECONDS: AtomicU32 = AtomicU32::new(0);
        let time = 1000.0 * f64::from(SECONDS.fetch_add(1, Ordering::Relaxed));
        handle_input(self, Input::Press { id, at, contact, time });
    }

    pub fn move_to(&mut self, id: i32, to: Pair) {
        handle_input(self, Input::Move { id, to, time: 0.0 });
    }

    pub fn release(&mut self, id: i32) {
        handle_input(self, Input::Release(id));
    }

    pub fn zoom(&mut self, factor: f64, at: Pair) {
        handle_input(self, Input::Wheel { factor, at });
    }

    pub fn resize_canvas(&mut self, width: u32, height: u32, ratio: f64) {
        set_canvas(self, Canvas::Size { width, height, ratio });
    }

    pub fn paint(&mut self, frame: &mut Frame, show: &mut dyn FnMut(&Frame)) {
        paint(self, 0.0, frame, show);
    }

    pub fn cell_rect(&self, cell: Point) -> Rect {
        self.viewport.camera().project(Rect::from_corners(cell, cell))
    }

    pub fn middle_of(&self, cell: Point) -> Pair {
        let Rect { x, y, width, height } = self.cell_rect(cell);
        Pair(Some(x as f64 + width as f64 / 2.0), Some(y as f64 + height as f64 / 2.0))
    }

    /// One press of the mouse, with a single move to each further cell.
    pub fn stroke(&mut self, cells: &[Point]) {
        let path: Vec<Pair> = cells.iter().map(|&cell| self.middle_of(cell)).collect();
        self.press(1, path[0], Contact::Mouse);
        path[1..].iter().for_each(|&pixel| self.move_to(1, pixel));
        self.release(1);
    }

    pub fn surface(&self) -> Surface {
        self.universe().surface()
    }

    pub fn rule(&self) -> Rule {
        self.universe().rule().clone()
    }

    /// The x, the y and the state of each cell that is not in state 0.
    pub fn states(&self) -> Vec<[i64; 3]> {
        let numbers = list_cells(self, true).unwrap();
        numbers.as_chunks().0.iter().map(|cell| cell.map(|number| number as i64)).collect()
    }

    pub fn alive(&self) -> Cells {
        list_cells(self, false)
            .unwrap()
            .chunks(2)
            .map(|at| point(at[0] as i64, at[1] as i64))
            .collect()
    }

    pub fn next_by_oracle(&self) -> Cells {
        naive_step(&self.alive(), self.universe().transition().clone(), self.surface())
    }

    pub fn ask(&mut self, name: &str, value: impl Serialize) -> Value {
        let query = serde_json::from_value(json!({name: value})).unwrap();
        json!(answer(self, query).unwrap())[name].take()
    }

    pub fn copy(&mut self) -> String {
        self.ask("copy", json!({})).as_str().unwrap().into()
    }

    /// `what` is a `TextExport`.
    pub fn write(&mut self, what: Value) -> String {
        self.script("write", (what, json!({})));
        self.finish();
        String::from_utf8(self.take_file()).unwrap()
    }

    pub fn write_link(&mut self) -> String {
        self.script("write-link", json!({}));
        self.finish();
        String::from_utf8(self.take_file()).unwrap()
    }

    pub fn open_link(&mut self, attributes: &[(&str, &str)], text: &str) {
        attributes.iter().for_each(|(name, value)| self.set_attribute(name, Some(value)));
        let load = Load {
            purpose: LoadPurpose::Pattern,
            is_link: true,
            files: None,
            failure: None,
            metadata: None,
        };
        dispatch(self, Command::load(load, text.into()), SCRIPT).unwrap();
        self.finish();
    }

    /// Opens all that Share makes of another game.
    pub fn open_shared(&mut self, sender: &mut Game) {
        let attributes = crate::game::export::share_data(sender).attributes;
        let attributes: Vec<(&str, &str)> =
            attributes.iter().map(|(name, value)| (name.into(), value.as_str())).collect();
        self.open_link(&attributes, &sender.write_link());
    }

    /// The game of somebody who opens this one's link.
    pub fn received(&mut self) -> Game {
        let mut game = Game::new(|| 7);
        game.open_shared(self);
        game
    }

    /// A part of the view, by its JSON pointer.
    pub fn shown(&self, path: &str) -> Value {
        json!(view(self)).pointer(path).expect(path).clone()
    }

    pub fn said(&self, path: &str) -> String {
        english(&self.shown(path))
    }

    pub fn notice_text(&self) -> String {
        let notices = self.shown("/status/notices");
        notices.as_array().unwrap().iter().map(english).collect::<Vec<_>>().join("\n")
    }

    /// The cells, the counters, the rule and the board.
    pub fn everything(&self) -> (Cells, Stats, Rule, Surface) {
        (self.alive(), self.run().stats(), self.rule(), self.surface())
    }
}
