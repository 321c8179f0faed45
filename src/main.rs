//! The WebAssembly module. It is a binary because Cargo skips link-time optimisation for a library
//! that the fuzzer can also link.

#![cfg_attr(target_arch = "wasm32", no_main)]

// Links the library, and with it the exports of its `web` module.
use game_of_life as _;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("The Game of Life runs in a browser. Start it with ./dev serve.");
}
