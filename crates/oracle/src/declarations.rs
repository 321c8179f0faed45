//! Writes serde types as TypeScript into `src/web/generated/`. Those files are committed, so that
//! serving the app needs no native build.

use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from the Rust types by `./dev generate`.\n";

/// Collects the TypeScript of each visited type.
pub struct Declarations {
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

/// Returns the declarations of the visited types and of all types that they use, sorted by name.
pub fn declare(visit: impl FnOnce(&mut Declarations)) -> String {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    visit(&mut all);
    let text: String = all.by_name.into_values().collect();
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Asserts that each generated file has the given text. With `LIFE_GENERATE` set, it is written.
pub fn assert_current(files: &[(&str, String)]) {
    for (name, text) in files {
        let path = format!("{}/../../src/web/generated/{name}", env!("CARGO_MANIFEST_DIR"));
        let text = format!("{HEADER}{text}");
        if std::env::var_os("LIFE_GENERATE").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let is_current = std::fs::read_to_string(path).is_ok_and(|committed| committed == text);
        assert!(is_current, "{name} is out of date. Run ./dev generate.");
    }
}
