//! Compiles a circuit's hot loops at run time, by "copy and patch".
//!
//! A *stencil* is a loop's WebAssembly with a hole where the rule belongs. `build.rs` makes them
//! from the same Rust that runs Life. Here the gates go into the hole, the browser compiles the
//! result as a module that shares our memory, and the function joins our own table.
//!
//! ```text
//!  | load cells, add them up | <the gates of this rule> | store, count, wake, repeat |
//! ```

use super::Stepper;
use super::circuit::{Circuit, Operation};
use js_sys::{Object, Reflect, Uint8Array, WebAssembly};
use kernel::SIGNAL_COUNT;
use kernel::chunk::World;
use kernel::square::Square;
use std::cell::{OnceCell, RefCell};
use std::mem::transmute;
use wasm_bindgen::{JsCast, JsValue};
use wasm_encoder::{
    CodeSection, ExportKind, ExportSection, Function, FunctionSection, ImportSection, MemoryType,
    Module, TypeSection, ValType,
};

pub struct Stencil {
    locals: &'static [(u32, ValType)],
    /// Where in `CODE` the function begins, where its holes are, and where it ends.
    cuts: &'static [usize],
}

include!(concat!(env!("OUT_DIR"), "/stencils.rs"));

/// Each loop takes a pointer, a number, and the address of the hole, which it no longer needs.
const PARAMETERS: [ValType; 3] = [ValType::I32; 3];
type Loop<State> = extern "C" fn(&mut State, u32, u32);

thread_local! {
    static FREE_SLOTS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

/// Each loop is compiled when it is first needed.
pub struct CompiledCircuit {
    circuit: Circuit,
    /// One for each parity.
    chunks: [OnceCell<TableSlot>; 2],
    layers: [OnceCell<TableSlot>; 2],
    square: OnceCell<TableSlot>,
}

impl CompiledCircuit {
    pub fn new(circuit: Circuit) -> CompiledCircuit {
        let (chunks, layers, square) = Default::default();
        CompiledCircuit { circuit, chunks, layers, square }
    }

    /// # Safety
    /// The stencil's first parameter must be a `&mut State`.
    #[inline(always)]
    unsafe fn get<State>(&self, slot: &OnceCell<TableSlot>, stencil: &Stencil) -> Loop<State> {
        let load = || TableSlot::load(&patch(stencil, &self.circuit));
        let slot = slot.get_or_init(|| load().expect("the browser compiles a rule's loop"));
        // SAFETY: in WebAssembly, a pointer to a function is its index in the table.
        unsafe { transmute::<u32, Loop<State>>(slot.0) }
    }
}

impl Stepper for CompiledCircuit {
    fn step_chunks(&self, parity: usize, world: &mut World, max_blocks: u32) {
        let stencil = [&STEP_EVEN_CHUNKS, &STEP_ODD_CHUNKS][parity];
        // SAFETY: both stencils take a world.
        (unsafe { self.get(&self.chunks[parity], stencil) })(world, max_blocks, 0);
    }

    fn step_layers(&self, parity: usize, world: &mut World, max_blocks: u32) {
        let stencil = [&STEP_EVEN_LAYERS, &STEP_ODD_LAYERS][parity];
        // SAFETY: both stencils take a world.
        (unsafe { self.get(&self.layers[parity], stencil) })(world, max_blocks, 0);
    }

    fn step_square(&self, square: &mut Square, generations: u32) {
        // SAFETY: this stencil takes a square.
        (unsafe { self.get(&self.square, &STEP_SQUARE) })(square, generations, 0);
    }
}

/// Returns a module that imports `app.memory`, and exports the finished `loop`.
pub fn patch(stencil: &Stencil, circuit: &Circuit) -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function(PARAMETERS, []);
    let memory = MemoryType {
        minimum: 0,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    };
    let mut module = Module::new();
    module
        .section(&types)
        .section(ImportSection::new().import("app", "memory", memory))
        .section(FunctionSection::new().function(0))
        .section(ExportSection::new().export("loop", ExportKind::Func, 0))
        .section(CodeSection::new().function(&fill_holes(stencil, circuit)));
    module.finish()
}

fn fill_holes(stencil: &Stencil, circuit: &Circuit) -> Function {
    // Each signal gets a local variable, after the stencil's own.
    let first = PARAMETERS.len() as u32 + stencil.locals.iter().map(|group| group.0).sum::<u32>();
    let local = |signal: usize| first + signal as u32;
    let signals = ((SIGNAL_COUNT + circuit.gates.len()) as u32, ValType::V128);
    let mut function = Function::new([stencil.locals, &[signals]].concat());
    let mut pieces = stencil.cuts.windows(2).map(|cuts| &CODE[cuts[0]..cuts[1]]);
    function.raw(pieces.next().unwrap_or_default().iter().copied());
    for piece in pieces {
        // The stack holds the arguments of the call that was cut out, and then its address.
        let mut code = function.instructions();
        code.drop();
        for signal in (0..SIGNAL_COUNT).rev() {
            code.local_set(local(signal));
        }
        for (output, &(operation, [one, other])) in (SIGNAL_COUNT..).zip(&circuit.gates) {
            code.local_get(local(one)).local_get(local(other));
            match operation {
                Operation::And => code.v128_and(),
                Operation::AndNot => code.v128_andnot(),
                Operation::Or => code.v128_or(),
                Operation::Xor => code.v128_xor(),
            };
            code.local_set(local(output));
        }
        code.local_get(local(circuit.output));
        function.raw(piece.iter().copied());
    }
    function
}

/// A place in the table of functions, which is reused once this is dropped.
struct TableSlot(u32);

impl TableSlot {
    fn load(module: &[u8]) -> Result<TableSlot, JsValue> {
        let (imports, app) = (Object::new(), Object::new());
        Reflect::set(&app, &"memory".into(), &wasm_bindgen::memory())?;
        Reflect::set(&imports, &"app".into(), &app)?;
        let module = WebAssembly::Module::new(&Uint8Array::from(module))?;
        let exports = WebAssembly::Instance::new(&module, &imports)?.exports();
        let table: WebAssembly::Table = wasm_bindgen::function_table().unchecked_into();
        let slot =
            TableSlot(FREE_SLOTS.with_borrow_mut(Vec::pop).map_or_else(|| table.grow(1), Ok)?);
        table.set(slot.0, Reflect::get(&exports, &"loop".into())?.unchecked_ref())?;
        Ok(slot)
    }
}

impl Drop for TableSlot {
    fn drop(&mut self) {
        FREE_SLOTS.with_borrow_mut(|slots| slots.push(self.0));
    }
}
