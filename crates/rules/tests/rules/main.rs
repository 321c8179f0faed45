//! Tests of rules and their spellings, and the helpers that they share.

mod larger_than_life;
mod rule_files;
mod spellings;
mod tables;
mod two_states;

use oracle::*;
use patterns::parse_blocking;
use rand::RngExt;
use rules::geometry::{Point, Surface, point};
use rules::*;

#[track_caller]
fn canonical_form(spelling: &str) -> String {
    Rule::parse(spelling).unwrap().to_string()
}

fn binary(spelling: &str) -> BinaryRule {
    *Rule::parse(spelling).unwrap().as_binary().unwrap()
}

/// Checks each of the spellings, which spaces separate.
#[track_caller]
fn assert_refused(spellings: &str, words: &str) {
    for spelling in spellings.split(' ') {
        let message = english(&Rule::parse(spelling).expect_err(spelling));
        assert!(message.contains(words) && message.contains(&format!("“{spelling}”")), "{message}");
    }
}

#[track_caller]
fn rule_from_file(text: &str) -> Rule {
    Rule::File(RuleFile::parse(text, 1).unwrap_or_else(|error| panic!("{error}\n{text}")).into())
}

fn next_state(rule: &Rule, around: Around) -> State {
    rule.transition_at(0).next_state_around(&around, &mut 0)
}
