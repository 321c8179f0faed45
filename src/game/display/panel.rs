//! The open section of the side panel.

use super::chart::{population_chart, state_counts_near};
use crate::game::Game;
use crate::game::analysis::{
    CensusView, ExperimentResults, SoupResults, census_view, experiment_results,
    identification_message, soup_results,
};
use crate::game::annotations::{Annotation, AnnotationText};
use crate::game::board::{
    CLASSROOM_COUNT, DEFAULT_DENSITY, PicturedRule, SurfaceView, pictured_rules,
};
use crate::game::jobs::JobKind;
use crate::game::lesson::RuleTable;
use crate::game::permissions::Group;
use crate::game::protocol::Message;
use engine::random::Amount;
use render::Chart;
use rules::geometry::Size;
use rules::{BinaryRule, Lattice, Rule};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "group", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Section {
    Modes {
        identification: Option<Message>,
        census: Option<CensusView>,
    },
    Marks {
        annotations: Vec<AnnotationText>,
        stop_at: Option<u64>,
        start_generation: Option<u64>,
        has_initial_view: bool,
    },
    Tools {
        can_redo: bool,
        has_selection: bool,
    },
    Library,
    /// The density is in parts per million.
    Board {
        size: Size,
        uses_count: bool,
        density: u32,
        count: u64,
    },
    Rule {
        rule: String,
        pictured: Vec<PicturedRule>,
        names: Vec<&'static str>,
        name: Option<&'static str>,
        lattice: Lattice,
        has_b0: bool,
        /// Only a rule that counts the 3x3 cells can be edited case by case.
        cases: Option<RuleTable>,
    },
    Colours,
    Chart {
        chart: Chart,
        /// The count of each state from 1 on, if this generation's states have been counted.
        counts: Option<Vec<u64>>,
    },
    Experiment {
        results: Option<Box<ExperimentResults>>,
        soup_results: Option<Box<SoupResults>>,
        /// The board that the next experiment would use.
        surface: SurfaceView,
    },
    Files,
    Help,
}

/// Returns `None` for a group that is no section.
pub fn section(game: &Game, group: Group) -> Option<Section> {
    let (rule, notes, size) = (game.universe().rule(), game.notes(), game.defaults.size);
    Some(match group {
        Group::Modes => Section::Modes {
            identification: identification_message(game),
            census: census_view(&game.findings, game.run()),
        },
        Group::Marks => Section::Marks {
            annotations: notes.annotations.iter().map(Annotation::text).collect(),
            stop_at: notes.stop_at,
            start_generation: notes.start_generation,
            has_initial_view: notes.view.is_some(),
        },
        Group::Tools => Section::Tools {
            can_redo: game.history.can_redo(),
            has_selection: game.editor.selection().is_some() && game.editor.floating().is_none(),
        },
        Group::Library => Section::Library,
        Group::Board => match game.defaults.amount() {
            Amount::Density(density) => {
                Section::Board { size, uses_count: false, density, count: CLASSROOM_COUNT }
            }
            Amount::Count(count) => {
                Section::Board { size, uses_count: true, density: DEFAULT_DENSITY, count }
            }
        },
        Group::Rule => Section::Rule {
            rule: rule.to_string(),
            pictured: pictured_rules(rule),
            names: BinaryRule::NAMED.iter().map(|named| named.0).collect(),
            name: BinaryRule::NAMED
                .iter()
                .find(|named| Rule::from(named.1) == *rule)
                .map(|named| named.0),
            lattice: rule.lattice(),
            has_b0: rule.has_b0(),
            cases: RuleTable::for_editor(rule),
        },
        Group::Colours => Section::Colours,
        Group::Chart => Section::Chart {
            chart: population_chart(game.run()),
            counts: state_counts_near(game.run(), game.run().stats().generation)
                .filter(|row| row.generation == game.run().stats().generation)
                .map(|row| row.counts.to_vec()),
        },
        Group::Experiment => Section::Experiment {
            results: experiment_results(&game.findings, game.queue.has(JobKind::Experiment))
                .map(Box::new),
            soup_results: soup_results(game).map(Box::new),
            surface: SurfaceView::of(game.universe().surface().with_size(size)),
        },
        Group::Files => Section::Files,
        Group::Help => Section::Help,
        _ => return None,
    })
}
