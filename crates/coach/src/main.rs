//! The coach's exports to JavaScript. Every value crosses as JSON. `run` takes an `Input` and
//! returns an `Output`; if it throws or returns anything else, the export returns `undefined`.

#![cfg_attr(target_arch = "wasm32", no_main)]

use coach::{Aborted, Boards, Input, Program};
use js_sys::Function;
use serde::Serialize;
use serde_json::from_str;
use wasm_bindgen::prelude::*;

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the bridge's types are JSON")
}

fn with_program<T: Serialize>(
    task: &str,
    run: &Function,
    work: impl FnOnce(&mut Program) -> Result<T, Aborted>,
) -> Option<String> {
    let callback = &mut |input: &Input| {
        let output = run.call1(&JsValue::NULL, &to_json(input).into()).map_err(|_| Aborted)?;
        from_str(&output.as_string().ok_or(Aborted)?).map_err(|_| Aborted)
    };
    let result = work(&mut Program { task: from_str(task).ok()?, callback }).ok()?;
    Some(to_json(&result))
}

/// Takes a `Task` and returns a `CheckResult`.
#[wasm_bindgen]
pub fn check(task: &str, run: &Function) -> Option<String> {
    with_program(task, run, coach::check)
}

/// Takes a `Task` and `Boards`, and returns a `Comparison`.
#[wasm_bindgen]
pub fn compare(task: &str, boards: &str, run: Option<Function>) -> Option<String> {
    let boards: Boards = from_str(boards).ok()?;
    match run {
        Some(run) => with_program(task, &run, |program| coach::compare(program, &boards)),
        None => Some(to_json(&coach::reference_only(from_str(task).ok()?, &boards.reference))),
    }
}

/// Returns the text of each test board.
#[wasm_bindgen(js_name = testBoards)]
pub fn test_boards() -> String {
    to_json(&coach::test_boards())
}

/// Takes what a program has printed, and returns a `Review`.
#[wasm_bindgen]
pub fn review(output: &str, wraps: bool) -> String {
    to_json(&coach::review(output, wraps))
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("The coach runs in code.html. Start it with ./dev serve.");
}
