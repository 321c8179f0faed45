//! The coach of code.html: it tries a pupil's program on many boards, and names its mistakes. It is
//! a WebAssembly module of its own, so that `game-of-life.js` holds none of it.

#![cfg_attr(target_arch = "wasm32", no_main)]

mod board;
mod bridge;
mod check;
mod comparison;
mod life;
mod mistakes;
mod program;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("The coach runs in code.html. Start it with ./dev serve.");
}
