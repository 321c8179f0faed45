//! The bridge to the browser, and the only place that names web-sys, a clock or entropy. Rust
//! never calls the DOM apart from the blit, so no listener can run while a game is borrowed. The
//! JavaScript in `element/` passes input in, and binds the view to the template.

use crate::game::{self, Contact, Game, Keyword, Modifiers, Origin, Page, Purpose, Ticket};
use crate::geometry::{LIMIT, Point, point};
use crate::render::{Frame, Palette, Pixel, rgb};
use crate::slice::Slice;
use crate::text::{Message, notices};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

thread_local! {
    static PAGE: RefCell<Page> = const { RefCell::new(Page::new()) };
    /// `putImageData` copies at once, so one frame serves every widget.
    static FRAME: RefCell<Frame> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A panic ends in a trap, which has no words of its own.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now().to_bits())
}

/// A view of the frame's own memory. It is made anew each time, as it dies when memory grows.
fn image_of(frame: &Frame) -> Result<ImageData, JsValue> {
    let bytes = Clamped(bytemuck::cast_slice(frame.shown()));
    ImageData::new_with_u8_clamped_array_and_sh(bytes, frame.width as u32, frame.height as u32)
}

fn cell(x: f64, y: f64) -> Result<Point, Message> {
    let is_whole = |value: f64| value == value.trunc() && value.abs() <= LIMIT as f64;
    (is_whole(x) && is_whole(y))
        .then(|| point(x as i64, y as i64))
        .ok_or_else(|| notices::BAD_COORDINATES.message())
}

/// A canvas that is hidden during a stroke gives infinite positions, and a line to them has no end.
fn pixel(x: f64, y: f64) -> Pixel {
    let near = |value: f64| if value.abs() < 1e5 { value } else { -1.0 };
    Pixel { x: near(x), y: near(y) }
}

/// Ticket 0 stands for the widget's own controls.
fn origin(ticket: Ticket) -> Origin {
    if ticket == 0 { Origin::User } else { Origin::Script(ticket) }
}

/// One widget's game. Methods that can refuse throw the message as a string.
#[wasm_bindgen]
pub struct Core(Rc<RefCell<Game>>);

impl Core {
    fn said<T>(&self, result: Result<T, Message>) -> Result<T, String> {
        result.map_err(|message| self.0.borrow().say(&message))
    }

    /// As `said`, and the widget shows the refusal too.
    fn shown<T>(&self, result: Result<T, Message>) -> Result<T, String> {
        let result = self.0.borrow_mut().reported(result);
        self.said(result)
    }

    fn compute(&self, deadline: f64, work: &mut dyn FnMut(&mut Game, &mut Slice)) {
        PAGE.with_borrow(|page| page.make_room_for(&self.0));
        work(&mut self.0.borrow_mut(), &mut Slice::until(&|| now() >= deadline));
    }
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Core {
        Core(PAGE.with_borrow_mut(|page| page.add(Game::new(entropy))))
    }

    pub fn attribute(&self, name: &str, value: Option<String>) {
        self.0.borrow_mut().set_attribute(name, value.as_deref());
    }

    pub fn command(&self, name: &str, value: &str, ticket: Ticket) -> Result<(), String> {
        let result = self.0.borrow_mut().command(name, value, origin(ticket));
        self.said(result)
    }

    pub fn load(&self, bytes: Vec<u8>, purpose: &str, is_link: bool, ticket: Ticket) {
        self.0.borrow_mut().load(
            bytes,
            Purpose::parse(purpose).unwrap_or(Purpose::Load),
            is_link,
            origin(ticket),
        );
    }

    pub fn fail_load(&self, cause: &str, detail: &str, purpose: &str, ticket: Ticket) {
        self.0.borrow_mut().fail_load(
            cause,
            detail,
            Purpose::parse(purpose).unwrap_or(Purpose::Load),
            origin(ticket),
        );
    }

    /// `deadline` is on the clock of `performance.now()`.
    pub fn tick(&self, frame_time: f64, deadline: f64) {
        self.compute(deadline, &mut |game, slice| game.tick(frame_time, slice));
    }

    pub fn work(&self, deadline: f64) {
        self.compute(deadline, &mut |game, slice| game.work(slice));
    }

    pub fn playing(&self) -> bool {
        self.0.borrow().is_playing()
    }

    pub fn lacks_room(&self) -> bool {
        self.0.borrow().lacks_room()
    }

    pub fn busy(&self) -> bool {
        self.0.borrow().has_jobs()
    }

    /// Follows every call that may have changed the game, so the history's budget is kept here.
    pub fn events(&self) -> Option<String> {
        PAGE.with_borrow(Page::trim_history);
        self.0.borrow_mut().take_events()
    }

    pub fn file(&self) -> Vec<u8> {
        self.0.borrow_mut().take_file()
    }

    pub fn stats_changed(&self) -> bool {
        self.0.borrow_mut().take_stats_changed()
    }

    pub fn view(&self) -> String {
        self.0.borrow().view()
    }

    pub fn labels(&self) -> String {
        self.0.borrow().labels()
    }

    pub fn state(&self) -> String {
        self.0.borrow().state()
    }

    pub fn readout(&self, share: f64) -> String {
        self.0.borrow().chart_readout(share)
    }

    pub fn resize(&self, width: u32, height: u32, ratio: f64) {
        self.0.borrow_mut().resize_canvas(width, height, ratio);
    }

    /// Colours as 0xRRGGBB.
    pub fn palette(&self, alive: u32, dead: u32, grid: u32, outside: u32, is_printing: bool) {
        let [alive, dead, grid, outside] = [alive, dead, grid, outside].map(rgb);
        self.0.borrow_mut().set_palette(Palette { alive, dead, grid, outside });
        self.0.borrow_mut().set_printing(is_printing);
    }

    pub fn draw(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        FRAME.with_borrow_mut(|frame| {
            let mut result = Ok(());
            self.0.borrow_mut().paint(frame, &mut |band| {
                let blit = |image| context.put_image_data(&image, 0.0, band.top as f64);
                if let Err(error) = image_of(band).and_then(blit) {
                    result = Err(error);
                }
            });
            result
        })
    }

    /// Valid only until the next call.
    pub fn picture(&self) -> Result<ImageData, JsValue> {
        FRAME.with_borrow_mut(|frame| {
            self.0.borrow().paint_picture(frame);
            image_of(frame)
        })
    }

    /// Valid only until the next call.
    pub fn thumbnail(&self, id: &str, width: u32, height: u32) -> Result<ImageData, JsValue> {
        FRAME.with_borrow_mut(|frame| {
            game::thumbnail(id, width, height, frame);
            image_of(frame)
        })
    }

    pub fn press(&self, id: i32, x: f64, y: f64, is_touch: bool, is_secondary: bool) {
        let contact = match (is_touch, is_secondary) {
            (_, true) => Contact::Secondary,
            (true, _) => Contact::Touch,
            _ => Contact::Mouse,
        };
        self.0.borrow_mut().press(id, pixel(x, y), contact);
    }

    pub fn move_to(&self, id: i32, x: f64, y: f64) {
        self.0.borrow_mut().move_to(id, pixel(x, y));
    }

    pub fn release(&self, id: i32) {
        self.0.borrow_mut().release(id);
    }

    pub fn cancel(&self, id: i32) {
        self.0.borrow_mut().cancel(id);
    }

    pub fn leave(&self) {
        self.0.borrow_mut().hover(None);
    }

    pub fn zoom(&self, factor: f64, x: f64, y: f64) {
        self.0.borrow_mut().zoom(factor, pixel(x, y));
    }

    pub fn key(&self, key: &str, shift: bool, command: bool) -> bool {
        self.0.borrow_mut().key(key, Modifiers { shift, command })
    }

    pub fn show_cursor(&self, shown: bool) {
        self.0.borrow_mut().show_cursor(shown);
    }

    pub fn get_cell(&self, x: f64, y: f64) -> bool {
        cell(x, y).is_ok_and(|cell| self.0.borrow().is_alive(cell))
    }

    pub fn set_cell(&self, x: f64, y: f64, alive: bool) -> Result<(), String> {
        let cell = self.shown(cell(x, y))?;
        let result = self.0.borrow_mut().set_cell(cell, alive);
        self.said(result)
    }

    /// x and y in turn.
    pub fn cells(&self) -> Result<Vec<f64>, String> {
        let cells = self.said(self.0.borrow().cells())?;
        Ok(cells
            .into_iter()
            .map(|cell| [cell.x as f64, cell.y as f64])
            .collect::<Vec<_>>()
            .into_flattened())
    }

    pub fn cell_rect(&self, x: f64, y: f64) -> Result<Vec<f64>, String> {
        let area = self.0.borrow().cell_rect(self.said(cell(x, y))?);
        Ok([area.x, area.y, area.width, area.height].map(|pixels| pixels as f64).into())
    }

    pub fn explain(&self, x: f64, y: f64) -> Result<String, String> {
        self.said(cell(x, y).and_then(|cell| self.0.borrow().explanation(cell)))
    }

    pub fn export(&self, format: &str) -> Result<String, String> {
        let result = self.0.borrow().export(format);
        self.shown(result)
    }

    pub fn link_text(&self) -> Result<String, String> {
        let result = self.0.borrow().link_text();
        self.shown(result)
    }

    pub fn copy(&self) -> Result<String, String> {
        let result = self.0.borrow().copy();
        self.shown(result)
    }

    pub fn experiment_csv(&self) -> String {
        self.0.borrow().experiment_csv()
    }

    pub fn pack(&self, whole: bool) -> Vec<u32> {
        self.0.borrow_mut().pack(whole)
    }

    pub fn unpack(&self, parcel: &[u32]) {
        self.0.borrow_mut().unpack(parcel);
    }
}
