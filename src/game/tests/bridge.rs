//! Writes the page's view of the bridge into `web/generated/`. Those files are committed, so that
//! serving needs no native build.

use super::*;
use crate::game::keeper::THUMBNAIL_SIDE;
use crate::game::settings::Attribute;
use crate::pattern::MAX_FILE_BYTES;
use std::collections::BTreeMap;
use strum::VariantArray;
use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Written by src/game/tests/bridge.rs: run `cargo test bridge`.\n";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), text.clone()) {
            Some(known) => assert_eq!(known, text, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

fn types() -> String {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Command>();
    all.visit::<Origin>();
    all.visit::<Load>();
    all.visit::<Input>();
    all.visit::<scene::Canvas>();
    all.visit::<query::Query>();
    all.visit::<query::Reply>();
    all.visit::<event::Report>();
    all.visit::<crate::game::view::View>();
    let text: String = all.by_name.into_values().collect();
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn constants() -> String {
    format!(
        "\nexport const ATTRIBUTES = /** @type {{const}} */ ({});\n\n\
         /** The limit for files, also after unpacking. */\nexport const MAX_FILE_BYTES = {MAX_FILE_BYTES};\n\n\
         export const THUMBNAIL_SIDE = {THUMBNAIL_SIDE};\n",
        json!(Attribute::VARIANTS)
    )
}

#[test]
fn the_generated_files_are_current() {
    let mut rewritten = Vec::new();
    for (name, text) in [("bridge.d.ts", types()), ("constants.js", constants())] {
        let path = format!("{}/src/web/generated/{name}", env!("CARGO_MANIFEST_DIR"));
        let text = format!("{HEADER}{text}");
        if std::fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            std::fs::write(path, text).unwrap();
            rewritten.push(name);
        }
    }
    assert!(rewritten.is_empty(), "{rewritten:?} were out of date, and have been written anew");
}
