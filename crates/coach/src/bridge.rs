//! The coach's exports. Serde types cross as JSON, and `web/generated/coach.d.ts` describes them.
//! `run` takes a `Question` and returns a `Reply`; if it throws, nothing is returned.

use super::comparison::{self, Boards};
use super::program::{Halt, Program, Question};
use js_sys::Function;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

fn read<T: DeserializeOwned>(json: &str) -> Result<T, Halt> {
    serde_json::from_str(json).map_err(|_| Halt)
}

fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the bridge's types are JSON")
}

fn with_program<T: Serialize>(
    task: &str,
    run: &Function,
    work: impl FnOnce(&mut Program) -> Result<T, Halt>,
) -> Option<String> {
    let run = &mut |question: &Question| {
        let reply = run.call1(&JsValue::NULL, &write(question).into());
        read(&reply.ok().and_then(|reply| reply.as_string()).ok_or(Halt)?)
    };
    work(&mut Program { task: read(task).ok()?, run }).ok().map(|result| write(&result))
}

/// Takes a `Task`, and gives a `Verdict`.
#[wasm_bindgen]
pub fn check(task: &str, run: &Function) -> Option<String> {
    with_program(task, run, super::check::check)
}

/// Takes a `Task` and `Boards`, and gives a `Comparison`.
#[wasm_bindgen]
pub fn compare(task: &str, boards: &str, run: Option<Function>) -> Option<String> {
    let boards: Boards = read(boards).ok()?;
    match run {
        Some(run) => with_program(task, &run, |program| comparison::compare(program, &boards)),
        None => Some(write(&comparison::ours_alone(read(task).ok()?, &boards.ours))),
    }
}
