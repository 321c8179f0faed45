//! The bridge to the browser, and the only place that names web-sys, a clock or entropy. Rust
//! never calls the DOM apart from the blit, so no listener can run while a game is borrowed.
//!
//! Serde types cross as JSON, and `generated/bridge.d.ts` describes them to TypeScript. Pixels,
//! files and lists of cells cross as bytes. An error is thrown as its JSON.

use crate::game::{self, BatchOutput, Command, Game, GameError, PictureExport, SharedMemory};
use pausable::TimeBudget;
use render::{Frame, LabelBitmap};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

thread_local! {
    static MEMORY: RefCell<SharedMemory> = const { RefCell::new(SharedMemory::new()) };
    /// `putImageData` copies at once, so one frame serves every widget.
    static FRAME: RefCell<Frame> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A panic ends in a trap, which carries no message.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now().to_bits())
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, JsValue> {
    // It goes by way of a `Value`, so that the parser is not compiled once for each type.
    let parsed = serde_json::from_str::<Value>(json).and_then(|value| T::deserialize(&value));
    parsed.map_err(|error| js_sys::TypeError::new(&error.to_string()).into())
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the bridge's types are JSON")
}

fn to_exception(error: GameError) -> JsValue {
    to_json(&error).into()
}

/// A view of the frame's own memory. It is made anew each time, as it dies when memory grows.
fn image_of(frame: &Frame) -> Result<ImageData, JsValue> {
    let bytes = Clamped(bytemuck::cast_slice(frame.pixels()));
    ImageData::new_with_u8_clamped_array_and_sh(bytes, frame.width as u32, frame.height as u32)
}

type Painter<T> = fn(&mut Game, f64, &mut Frame, &mut dyn FnMut(&Frame)) -> T;

/// A picture of the whole board, to be painted band by band. Playing waits until it is freed.
#[wasm_bindgen]
pub struct Picture {
    #[wasm_bindgen(readonly)]
    pub width: u32,
    #[wasm_bindgen(readonly)]
    pub height: u32,
    export: PictureExport,
}

/// A file that the page copies out in portions.
#[wasm_bindgen]
pub struct Bytes(Vec<u8>);

#[wasm_bindgen]
impl Bytes {
    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn copy_to(&self, target: &js_sys::Uint8Array, start: usize) {
        target.copy_from(&self.0[start..][..target.length() as usize]);
    }
}

/// A batch of a parallel job, and its number there.
#[wasm_bindgen(getter_with_clone)]
pub struct NumberedBatch {
    #[wasm_bindgen(readonly)]
    pub number: usize,
    #[wasm_bindgen(readonly)]
    pub bytes: Vec<u8>,
}

/// A batch in progress. It needs no [`Core`], and usually runs in a worker.
#[wasm_bindgen]
pub struct BatchRun {
    /// This is 100 once the batch has finished.
    #[wasm_bindgen(readonly)]
    pub percent: u32,
    run: game::BatchRun,
}

#[wasm_bindgen]
impl BatchRun {
    #[wasm_bindgen(constructor)]
    pub fn new(batch: &[u8]) -> BatchRun {
        BatchRun { percent: 0, run: game::BatchRun::new(batch) }
    }

    /// Works until a time on the clock of `performance.now()`, and returns the new results.
    pub fn advance(&mut self, deadline: f64) -> Vec<u8> {
        let output = self.run.advance(&mut TimeBudget::until(&|| now() >= deadline));
        self.percent = output.percent;
        output.results
    }
}

/// One widget's game.
#[wasm_bindgen]
pub struct Core(Rc<RefCell<Game>>);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Core {
        Core(MEMORY.with_borrow_mut(|memory| memory.add(Game::new(entropy))))
    }

    /// Takes a `Command` and an `Origin`.
    pub fn dispatch(&self, command: &str, origin: &str) -> Result<(), JsValue> {
        let parsed = serde_json::from_str(command).ok().and_then(|json| Command::from_json(&json));
        let error = || js_sys::TypeError::new(&format!("not a command: {command}"));
        self.run_command(parsed.ok_or_else(error)?, origin)
    }

    /// Takes a `Load`, the pattern's bytes as they are in its file, and an `Origin`.
    pub fn load(&self, load: &str, bytes: Vec<u8>, origin: &str) -> Result<(), JsValue> {
        self.run_command(Command::load(from_json(load)?, bytes), origin)
    }

    fn run_command(&self, command: Command, origin: &str) -> Result<(), JsValue> {
        let result = game::dispatch(&mut self.0.borrow_mut(), command, from_json(origin)?);
        result.map(drop).map_err(to_exception)
    }

    /// Takes an `Input`, and returns whether it was meant for the board.
    pub fn handle_input(&self, input: &str) -> Result<bool, JsValue> {
        Ok(game::handle_input(&mut self.0.borrow_mut(), from_json(input)?))
    }

    /// Takes a `Canvas`.
    pub fn set_canvas(&self, canvas: &str) -> Result<(), JsValue> {
        game::set_canvas(&mut self.0.borrow_mut(), from_json(canvas)?);
        Ok(())
    }

    /// Plays a frame, and returns the milliseconds after it for which no other is needed. Both times
    /// are on the clock of `performance.now()`.
    pub fn play_frame(&self, deadline: f64, frame_time: f64) -> f64 {
        self.compute(deadline, |game, budget| game::tick(game, frame_time, budget))
    }

    /// Works on the jobs.
    pub fn work(&self, deadline: f64) {
        self.compute(deadline, game::work);
    }

    pub fn warm_up(&self) {
        game::warm_up(&self.0.borrow());
    }

    fn compute<T>(&self, deadline: f64, work: impl FnOnce(&mut Game, &mut TimeBudget) -> T) -> T {
        MEMORY.with_borrow(|memory| memory.make_room_for(&self.0));
        work(&mut self.0.borrow_mut(), &mut TimeBudget::until(&|| now() >= deadline))
    }

    pub fn take_batch(&self, job: u32) -> Option<NumberedBatch> {
        let (number, bytes) = game::take_batch(&mut self.0.borrow_mut(), job)?;
        Some(NumberedBatch { number, bytes })
    }

    pub fn add_output(&self, job: u32, number: usize, results: Vec<u8>, percent: u32) {
        game::add_output(&mut self.0.borrow_mut(), job, number, BatchOutput { results, percent });
    }

    /// Takes a `Submission` and an `Effort`. The batch's result is the JSON of a `Grade`.
    pub fn grading_batch(&self, submission: &str, effort: &str) -> Result<Vec<u8>, JsValue> {
        game::grading_batch(&self.0.borrow(), from_json(submission)?, from_json(effort)?)
            .map_err(to_exception)
    }

    /// Returns a `Report`. This follows every call that may have changed the game, so the history's
    /// memory budget is enforced here.
    pub fn take_report(&self) -> String {
        MEMORY.with_borrow(SharedMemory::trim_history);
        to_json(&self.0.borrow_mut().report())
    }

    /// Returns a `View`.
    pub fn view(&self) -> String {
        let game = &mut *self.0.borrow_mut();
        game.count_states();
        to_json(&game::view(game))
    }

    /// Takes a `Query`, and returns a `Reply`.
    pub fn query(&self, query: &str) -> Result<String, JsValue> {
        game::answer(&mut self.0.borrow_mut(), from_json(query)?)
            .map(|reply| to_json(&reply))
            .map_err(to_exception)
    }

    /// Returns whether the flash filter is on, so that the page needs another frame and a new view.
    pub fn draw(&self, context: &CanvasRenderingContext2d) -> Result<bool, JsValue> {
        self.draw_with(game::paint, context)
    }

    pub fn draw_doughnut(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        self.draw_with(game::paint_doughnut, context)
    }

    fn draw_with<T>(
        &self,
        paint: Painter<T>,
        context: &CanvasRenderingContext2d,
    ) -> Result<T, JsValue> {
        FRAME.with_borrow_mut(|frame| {
            let mut result = Ok(());
            let answer = paint(&mut self.0.borrow_mut(), now(), frame, &mut |band| {
                let blit = |image| context.put_image_data(&image, 0.0, band.top as f64);
                if let Err(error) = image_of(band).and_then(blit) {
                    result = Err(error);
                }
            });
            result.map(|()| answer)
        })
    }

    /// Paints a library entry into a square. The image is valid only until the next call.
    pub fn thumbnail(&self, entry: &str, side: u32) -> Result<ImageData, JsValue> {
        FRAME.with_borrow_mut(|frame| {
            game::paint_entry(entry, side, frame);
            image_of(frame)
        })
    }

    /// Takes an annotation's label for pictures: the opacity of each pixel, row by row.
    pub fn set_label(&self, index: usize, width: usize, shares: Vec<u8>) {
        game::set_label(&mut self.0.borrow_mut(), index, LabelBitmap { width, alphas: shares });
    }

    pub fn start_picture(&self) -> Picture {
        let export = PictureExport::of(&self.0.borrow());
        Picture { width: export.picture.width(), height: export.picture.height(), export }
    }

    /// Draws the picture's next band, if one is left, and returns its first row.
    pub fn draw_next_band(
        &self,
        picture: &mut Picture,
        context: &CanvasRenderingContext2d,
    ) -> Result<Option<u32>, JsValue> {
        FRAME.with_borrow_mut(|frame| {
            if !picture.export.paint_next_band(&self.0.borrow(), frame) {
                return Ok(None);
            }
            context.put_image_data(&image_of(frame)?, 0.0, frame.top as f64)?;
            Ok(Some(frame.top as u32))
        })
    }

    /// Returns the x and the y of each cell in turn, and `with_states` its state too.
    pub fn cells(&self, with_states: bool) -> Result<Vec<f64>, JsValue> {
        game::list_cells(&self.0.borrow(), with_states).map_err(to_exception)
    }

    pub fn take_file(&self) -> Bytes {
        Bytes(self.0.borrow_mut().take_file())
    }

    pub fn save_state(&self, with_screen: bool) -> Vec<u8> {
        game::save_state(&self.0.borrow(), with_screen)
    }

    pub fn restore_state(&self, bytes: &[u8]) {
        game::restore_state(&mut self.0.borrow_mut(), bytes);
    }
}
