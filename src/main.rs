//! The core of the `<game-of-life>` element. The element is the public interface, so every module
//! here is private.

#![cfg_attr(target_arch = "wasm32", no_main)]

mod game;
mod web;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("The Game of Life runs in a browser. Start it with ./dev serve.");
}
