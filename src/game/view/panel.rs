//! The side panel. Only its open section is written.

use super::json::Json;
use super::lesson::describe;
use crate::analysis::Kind;
use crate::engine::random::Amount;
use crate::game::Game;
use crate::game::settings::{Edges, Group, Mode};
use crate::game::starts::OFFERED_COUNT;
use crate::game::values::Keyword;
use crate::pattern::library::{ENTRIES, Entry};
use crate::rule::Rule;
use crate::text::{labels, lessons};

impl Game {
    pub(super) fn write_panel(&self, json: &mut Json) {
        json.list("sections", &mut |json| {
            let titles = labels::SECTIONS.say(self.language).split('|');
            for (&group, title) in Group::ALL[Group::Modes as usize..].iter().zip(titles) {
                if self.offers(group) {
                    json.item(&mut |json| {
                        json.text("section", group.name());
                        json.text("heading", title);
                        json.text(
                            "open",
                            if self.section == Some(group) { group.name() } else { "" },
                        );
                    });
                }
            }
        });
        match self.section {
            Some(Group::Modes) => self.write_verdict(json),
            Some(Group::Tools) => {
                json.flag("canUndo", self.undo.can_undo());
                json.flag("canRedo", self.undo.can_redo());
                json.flag("selected", self.selection.is_some() && self.floating.is_none());
            }
            Some(Group::Library) => self.write_library(json),
            Some(Group::Board) => self.write_board(json),
            Some(Group::Rule) => self.write_rule(json),
            Some(Group::Chart) => json.text("chart", &self.population_chart()),
            Some(Group::Experiment) => self.write_experiment(json),
            _ => {}
        }
    }

    fn write_verdict(&self, json: &mut Json) {
        let Some((verdict, asked_in)) = self.lab.verdict else { return };
        let message = match (verdict.kind, verdict.after) {
            (Kind::Unknown, _) => describe(verdict),
            (_, 0) => lessons::VERDICT_NOW.message().nested(describe(verdict)),
            (_, after) => lessons::VERDICT_LATER
                .message()
                .nested(describe(verdict))
                .number(after)
                .number(asked_in + after),
        };
        json.message("verdict", message);
    }

    fn matches_search(&self, entry: &Entry) -> bool {
        let [name, about, group] =
            [entry.name, entry.about, entry.group].map(|phrase| phrase.say(self.language));
        let holds = |text: &str, word: &[u8]| {
            text.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word))
        };
        let texts = [entry.id, name, about, group, entry.discoverer];
        self.search
            .split_ascii_whitespace()
            .all(|word| texts.iter().any(|text| holds(text, word.as_bytes())))
    }

    fn write_library(&self, json: &mut Json) {
        let mut group = None;
        json.list("entries", &mut |json| {
            for entry in ENTRIES.iter().filter(|entry| self.matches_search(entry)) {
                json.item(&mut |json| {
                    if group.replace(entry.group) != Some(entry.group) {
                        json.phrase("group", entry.group);
                    }
                    json.text("id", entry.id);
                    json.phrase("name", entry.name);
                    json.phrase("story", entry.about);
                    json.text("discoverer", entry.discoverer);
                });
            }
        });
        json.flag("noEntries", group.is_none());
        json.text("search", &self.search);
    }

    fn write_board(&self, json: &mut Json) {
        json.number("width", self.size.width.into());
        json.number("height", self.size.height.into());
        json.text("edges", Edges::of(self.surface()).name());
        let (unit, density, count) = match self.amount {
            Amount::Density(density) => ("density", density, OFFERED_COUNT),
            Amount::Count(count) => ("count", 100_000, count),
        };
        json.text("unit", unit);
        json.text("density", &self.language.decimal(density.into(), 4));
        json.number("count", count);
    }

    fn write_rule(&self, json: &mut Json) {
        let current = self.run.universe.rule();
        json.text("rule", &current.to_string());
        json.list("rules", &mut |json| {
            for &(name, rule) in Rule::NAMED {
                json.item(&mut |json| {
                    json.text("name", name);
                    json.flag("chosen", rule == current);
                });
            }
        });
        if self.mode != Mode::Explain {
            self.write_rule_cases(json);
        }
    }
}
