//! The rule files that a user has brought.

use super::RuleFile;
use crate::{Rule, RuleError};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RuleFiles(Vec<Rc<RuleFile>>);

impl RuleFiles {
    /// Adds a file, in place of one with the same name.
    pub fn add(&mut self, file: Rc<RuleFile>) {
        self.0.retain(|other| other.name != file.name);
        self.0.push(file);
    }

    pub fn all(&self) -> &[Rc<RuleFile>] {
        &self.0
    }

    /// Returns the file with this name. Case matters only between names that differ in nothing else.
    pub fn find(&self, name: &str) -> Option<&Rc<RuleFile>> {
        let similar = self.0.iter().filter(|file| file.name.eq_ignore_ascii_case(name.trim()));
        similar.max_by_key(|file| file.name == name.trim())
    }

    /// Works like [`Rule::parse`], but a file wins over a built-in rule of its name.
    pub fn parse(&self, text: &str) -> Result<Rule, RuleError> {
        self.find(text).map_or_else(|| Rule::parse(text), |file| Ok(Rule::File(file.clone())))
    }
}
