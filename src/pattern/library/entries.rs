//! The library's patterns, in the order of their groups.

use super::Entry;
use crate::text::library::*;

pub static ENTRIES: &[Entry] = &[Entry {
    id: "collision",
    name: &COLLISION,
    about: &ABOUT_COLLISION,
    group: &COLLISIONS,
    discoverer: "",
    rle: "x=44,y=40,rule=Life:T80,50 bo$2bo$3o15$40bo2bo$39bo$39bo3bo$39b4o17$32bo4bo$30b2ob4ob2o$32bo4bo!",
}];
