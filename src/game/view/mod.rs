//! What the widget shows. The template in `web/element/widget.html` binds to these keys.

mod charts;
mod json;
mod lesson;
mod panel;
mod reports;
mod scene;

use super::Game;
use super::settings::{Group, Mode, Switch};
use super::values::{Keyword, Speed};
use crate::geometry::Size;
use crate::text::{Language, Message, Phrase, status};
use json::Json;

impl Game {
    pub fn view(&self) -> String {
        Json::object(self.language, &mut |json| {
            json.text("lang", if self.language == Language::German { "de" } else { "en" });
            json.text("mode", self.mode.name());
            json.text("theme", self.theme.name());
            json.flag("running", self.is_running());
            json.flag("readonly", self.readonly);
            json.flag("bare", self.offered().is_empty());
            json.flag("hasPanel", self.offered().has_panel());
            json.flag("floating", self.waits_for_placing());
            json.text("tool", self.tool.name());
            let size = self.surface().size().unwrap_or(Size::DEFAULT);
            json.number("aspectPercent", (100 * size.width / size.height).clamp(100, 300).into());
            for &group in Group::ALL {
                json.flag(&["has.", group.name()].concat(), self.offers(group));
            }
            for &switch in Switch::ALL {
                json.flag(&["on.", switch.name()].concat(), self.is_on(switch));
            }
            self.write_speed(json);
            self.write_counters(json);
            self.write_caption(json);
            self.write_status(json);
            self.write_lesson(json);
            if self.is_on(Switch::Panel) {
                self.write_panel(json);
            }
        })
    }

    fn write_speed(&self, json: &mut Json) {
        let rate = match self.speed {
            Speed::Paced(rate) => self.language.decimal(rate, 2),
            Speed::Max => "max".into(),
        };
        let name = match self.speed {
            Speed::SLOW => &status::SLOW,
            Speed::NORMAL => &status::NORMAL,
            Speed::FAST => &status::FAST,
            Speed::Max => &status::MAX,
            Speed::Paced(_) => &status::RATE,
        };
        json.number("speedStop", self.speed.stop() as u64);
        json.message("speedName", name.message().text(&rate));
        json.text("rate", &rate);
    }

    fn write_counters(&self, json: &mut Json) {
        let (stats, timeline) = (self.run.stats, &self.run.timeline);
        json.count("generation", Some(stats.generation));
        json.text("population", &self.language.number(stats.population));
        for (keys, changes) in [
            (["born", "survived", "died"], stats.sums),
            (["lastBorn", "lastSurvived", "lastDied"], stats.last),
        ] {
            json.count(keys[0], changes.map(|changes| changes.born));
            json.count(keys[1], changes.map(|changes| changes.survived));
            json.count(keys[2], changes.map(|changes| changes.died));
        }
        json.number("first", timeline.first());
        json.number("now", self.jobs.destination().unwrap_or(stats.generation));
        json.number("end", timeline.end());
        json.flag("atFirst", stats.generation == timeline.first());
    }

    fn write_caption(&self, json: &mut Json) {
        let about = &self.run.about;
        if let Some(entry) = about.entry {
            json.phrase("title", entry.name);
            json.phrase("about", entry.about);
        } else if let Some(seed) = about.seed {
            json.message("about", status::SEED.message().text(&seed.to_string()));
        } else {
            json.text("title", &about.name);
            json.text("about", &about.comments);
        }
    }

    pub(super) fn hint(&self) -> Option<&'static Phrase> {
        Some(match self.mode {
            Mode::Predict if self.prediction.answer.is_none() => &status::HINT_PREDICT,
            Mode::Explain | Mode::Predict => &status::HINT_EXPLAIN,
            _ if self.readonly => return None,
            _ if self.waits_for_placing() => &status::HINT_FLOATING,
            _ if self.is_surveying() => &status::HINT_PAN,
            _ if self.is_running() => &status::HINT_RUNNING,
            Mode::Watch => &status::HINT_PAUSED,
            Mode::Edit => status::HINTS_FOR_TOOLS[self.tool as usize],
        })
    }

    fn write_status(&self, json: &mut Json) {
        let settled = self.settled.filter(|_| self.mode == Mode::Watch);
        let settled =
            settled.map(|verdict| status::SETTLED.message().nested(lesson::describe(verdict)));
        if let Some(hint) = settled.or(self.hint().map(Message::from)) {
            json.message("hint", hint);
        }
        if let Some(cell) = self.input.cell {
            json.text("coordinates", &format!("x {}, y {}", cell.x, cell.y));
        }
        if let Some(announcement) = &self.announcement {
            json.message("announcement", announcement.clone());
        }
        if let Some((activity, percent)) = self.progress() {
            json.phrase("activity", activity);
            json.number("percent", percent.into());
        }
        let faults = self.authored.faults.iter().map(|(_, message)| message);
        let mut lines = String::new();
        for message in faults.chain(self.notice.iter().map(|notice| &notice.message)) {
            lines = lines + &self.say(message) + "\n";
        }
        json.text("notice", lines.trim_ascii());
        json.flag("isError", self.notice.as_ref().is_none_or(|notice| notice.is_error));
        json.flag("question", self.notice.as_ref().is_some_and(|notice| notice.question.is_some()));
    }
}
