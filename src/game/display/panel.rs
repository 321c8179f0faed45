//! The open section of the side panel.

use super::charts::{ExperimentResults, population_chart, results};
use super::settings::Group;
use crate::game::analysis::Identified;
use crate::game::analysis::view::{CensusView, SoupResults, remains, soup_results};
use crate::game::annotations::notes::{Annotation, AnnotationText, Notes};
use crate::game::board::new_board::{CLASSROOM_COUNT, DEFAULT_DENSITY};
use crate::game::board::view::SurfaceView;
use crate::game::jobs::Job;
use crate::game::lesson::rule_table::Cases;
use crate::game::parts::Game;
use crate::game::protocol::message::{Finding, Message};
use analysis::HORIZON;
use engine::random::Amount;
use render::Chart;
use rules::geometry::Size;
use rules::{Lattice, Rule};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "group", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Section {
    Modes {
        verdict: Option<Message>,
        census: Option<CensusView>,
    },
    Marks {
        annotations: Vec<AnnotationText>,
        stop_at: Option<u64>,
        opens_in: Option<u64>,
        keeps_the_view: bool,
    },
    Tools {
        can_redo: bool,
        has_selection: bool,
    },
    Library,
    /// The density is in parts per million.
    Board {
        size: Size,
        is_counted: bool,
        density: u32,
        count: u64,
    },
    Rule {
        rule: String,
        names: Vec<&'static str>,
        name: Option<&'static str>,
        lattice: Lattice,
        has_b0: bool,
        cases: Cases,
    },
    Colours,
    Chart {
        chart: Chart,
    },
    Experiment {
        results: Option<Box<ExperimentResults>>,
        soup_results: Option<Box<SoupResults>>,
        /// The board that the next one would use.
        surface: SurfaceView,
    },
    Files,
    Help,
}

pub fn section(game: &Game, group: Group) -> Option<Section> {
    let rule = game.universe().rule();
    Some(match group {
        Group::Modes => {
            // Where Identify gives up, the census speaks for it.
            let is_counted =
                game.findings.count.as_ref().is_some_and(|count| count.outcome.is_ok())
                    || game.jobs.any(Job::is_the_users_census);
            let verdict = game
                .findings
                .identified()
                .filter(|_| !is_counted)
                .map(|found| verdict(found, rule));
            Section::Modes { verdict, census: remains(game) }
        }
        Group::Marks => {
            let Notes {
                annotations: marks, stop_at, start_generation: opens_in, view: sight, ..
            } = game.notes().clone();
            let annotations = marks.iter().map(Annotation::text).collect();
            Section::Marks { annotations, stop_at, opens_in, keeps_the_view: sight.is_some() }
        }
        Group::Tools => Section::Tools {
            can_redo: game.history.can_redo(),
            has_selection: game.editor.selection().is_some() && game.editor.floating().is_none(),
        },
        Group::Library => Section::Library,
        Group::Board => {
            let (is_counted, density, count) = match game.starts.amount() {
                Amount::Density(density) => (false, density, CLASSROOM_COUNT),
                Amount::Count(count) => (true, DEFAULT_DENSITY, count),
            };
            Section::Board { size: game.starts.size(), is_counted, density, count }
        }
        Group::Rule => Section::Rule {
            rule: rule.to_string(),
            names: Rule::NAMED.iter().map(|named| named.0).collect(),
            name: Rule::NAMED.iter().find(|named| named.1 == rule).map(|named| named.0),
            lattice: rule.lattice(),
            has_b0: rule.has_b0(),
            cases: Cases::to_edit(&rule),
        },
        Group::Colours => Section::Colours,
        Group::Chart => Section::Chart { chart: population_chart(game.run()) },
        Group::Experiment => {
            let is_running = game.jobs.any(Job::is_experiment);
            Section::Experiment {
                results: game.findings.study().map(|study| Box::new(results(study, is_running))),
                soup_results: soup_results(game).map(Box::new),
                surface: SurfaceView::of(game.universe().surface().resized(game.starts.size())),
            }
        }
        Group::Files => Section::Files,
        Group::Help => Section::Help,
        _ => return None,
    })
}

fn verdict(
    Identified { verdict, asked_in, generations_seen: generations }: Identified,
    rule: Rule,
) -> Message {
    match (Finding::of(verdict, rule), verdict.after) {
        (None, _) if generations < HORIZON as u64 => Message::TooLargeToFollow { generations },
        (None, _) => Message::NoRepetition { generations },
        (Some(finding), 0) => Message::VerdictNow { finding },
        (Some(finding), after) => {
            Message::VerdictLater { finding, after, generation: asked_in + after }
        }
    }
}
