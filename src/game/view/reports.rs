//! What the element's members and events hand to scripts, as JSON.

use super::json::Json;
use crate::analysis::{Fate, Kind, explain};
use crate::engine::Changes;
use crate::game::settings::Edges;
use crate::game::values::Keyword;
use crate::game::{Event, Game, Outcome};
use crate::geometry::{Point, Rect};
use crate::text::{Message, labels, notices};

fn write_changes(json: &mut Json, changes: Option<Changes>) {
    json.optional_number("born", changes.map(|changes| changes.born));
    json.optional_number("survived", changes.map(|changes| changes.survived));
    json.optional_number("died", changes.map(|changes| changes.died));
}

fn write_event(json: &mut Json, event: &Event) {
    let name = match event {
        Event::Play => "play",
        Event::Pause => "pause",
        Event::Edit => "life-edit",
        Event::Start => "start",
        Event::Error(message) => {
            json.message("message", message.clone());
            "life-error"
        }
        Event::Answer { missed, extra } => {
            json.flag("correct", missed.is_empty() && extra.is_empty());
            json.points("missed", missed);
            json.points("extra", extra);
            "life-answer"
        }
        Event::Done(ticket, result) => {
            json.number("ticket", (*ticket).into());
            match result {
                Err(message) => json.message("message", message.clone()),
                Ok(Outcome::File(_)) => json.flag("file", true),
                Ok(Outcome::Nothing) => {}
                Ok(Outcome::Verdict(verdict)) => {
                    let known = |value| Some(value).filter(|_| verdict.kind != Kind::Unknown);
                    json.text(
                        "kind",
                        match verdict.kind {
                            Kind::Empty => "empty",
                            Kind::Still => "still",
                            Kind::Oscillator => "oscillator",
                            Kind::Spaceship => "spaceship",
                            Kind::Unknown => "unknown",
                        },
                    );
                    json.optional_number("period", known(verdict.period));
                    json.raw("dx", &verdict.shift.x);
                    json.raw("dy", &verdict.shift.y);
                    json.optional_number("after", known(verdict.after));
                }
            }
            "done"
        }
    };
    json.text("type", name);
}

impl Game {
    /// `{events: [...]}`, or nothing if there are none. Their files wait in [`Game::take_file`].
    pub fn take_events(&mut self) -> Option<String> {
        let events = std::mem::take(&mut self.events);
        let report = (!events.is_empty()).then(|| {
            Json::object(self.language, &mut |json| {
                json.list("events", &mut |json| {
                    events.iter().for_each(|event| json.item(&mut |json| write_event(json, event)));
                });
            })
        });
        for event in events {
            if let Event::Done(_, Ok(Outcome::File(bytes))) = event {
                self.files.insert(0, bytes);
            }
        }
        report
    }

    pub fn take_file(&mut self) -> Vec<u8> {
        self.files.pop().unwrap_or_default()
    }

    pub fn take_stats_changed(&mut self) -> bool {
        !self.jobs.is_replaying() && std::mem::take(&mut self.stats_changed)
    }

    pub fn labels(&self) -> String {
        Json::object(self.language, &mut |json| {
            labels::all(self.language).for_each(|(key, text)| json.text(key, text));
        })
    }

    /// The members `stats`, `board` and `mode` in one object.
    pub fn state(&self) -> String {
        let (stats, size) = (self.run.stats, self.surface().size());
        Json::object(self.language, &mut |json| {
            json.number("generation", stats.generation);
            json.raw("population", &stats.population);
            write_changes(json, stats.sums);
            json.raw(
                "last",
                &Json::object(self.language, &mut |json| write_changes(json, stats.last)),
            );
            json.text("rule", &self.run.universe.rule().to_string());
            json.text("edges", Edges::of(self.surface()).name());
            json.optional_number("width", size.map(|size| size.width.into()));
            json.optional_number("height", size.map(|size| size.height.into()));
            json.text("mode", self.mode.name());
            json.text("theme", self.theme.name());
        })
    }

    pub fn is_alive(&self, cell: Point) -> bool {
        self.run.universe.get(cell)
    }

    pub(in crate::game) fn check_on_board(&self, cell: Point) -> Result<(), Message> {
        if self.surface().rect().contains(cell) {
            return Ok(());
        }
        Err(notices::OFF_THE_BOARD.message().text(&format!("{}, {}", cell.x, cell.y)))
    }

    pub fn explanation(&self, cell: Point) -> Result<String, Message> {
        self.check_on_board(cell)?;
        let explanation = explain(&self.run.universe, cell);
        Ok(Json::object(self.language, &mut |json| {
            json.flag("alive", explanation.alive);
            json.number("neighbours", explanation.neighbours.into());
            json.text(
                "fate",
                match explanation.fate {
                    Fate::Born => "born",
                    Fate::Survives => "survives",
                    Fate::Dies => "dies",
                    Fate::StaysDead => "stays-dead",
                },
            );
            json.message("text", explanation.sentence());
        }))
    }

    /// In canvas pixels.
    pub fn cell_rect(&self, cell: Point) -> Rect {
        self.camera.project(Rect::spanning(cell, cell))
    }
}
