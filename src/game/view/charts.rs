//! The population chart and the experiment's results.

use super::json::Json;
use crate::analysis::Row;
use crate::game::Game;
use crate::game::lab::{Measure, Study};
use crate::render::{Axis, Chart, plot_share};
use crate::text::{Phrase, lessons};

const FINAL_POPULATION: Measure = |trial| Some(trial.final_population);
const TIME_TO_SETTLE: Measure = |trial| trial.settled_after;

/// Keeps the first generations of a run from being stretched across the whole chart.
const LEAST_GENERATIONS_SHOWN: u64 = 10;

impl Game {
    fn generation_axis(&self) -> Axis<'static> {
        let timeline = &self.run.timeline;
        let least = timeline.rows().next().map_or(0, |row| row.generation);
        Axis {
            title: lessons::GENERATION.say(self.language),
            least,
            most: timeline.end().max(least + LEAST_GENERATIONS_SHOWN),
        }
    }

    pub(super) fn population_chart(&self) -> String {
        type Value = fn(&Row) -> Option<u64>;
        let lines: [(&str, Value); 3] = [
            ("died", |row| row.changes.map(|changes| changes.died)),
            ("born", |row| row.changes.map(|changes| changes.born)),
            ("population", |row| Some(row.population)),
        ];
        let rows = self.run.timeline.rows();
        let most = rows.clone().fold(4, |most, row| most.max(row.population));
        let cells = Axis { title: lessons::CELLS.say(self.language), least: 0, most };
        let mut chart = Chart::new(self.generation_axis(), cells, self.language);
        for (class, value) in lines {
            chart.line(
                class,
                &mut rows.clone().filter_map(|row| Some((row.generation, value(row)?))),
            );
        }
        if self.run.stats.generation < self.run.timeline.end() {
            chart.marker(self.run.stats.generation);
        }
        chart.svg
    }

    /// The counts at a share of the chart's width, and the share at which they lie.
    pub fn chart_readout(&self, share: f64) -> String {
        let axis = self.generation_axis();
        let wanted = axis
            .least
            .saturating_add((plot_share(share) * (axis.most - axis.least) as f64 + 0.5) as u64);
        let nearest = self.run.timeline.rows().min_by_key(|row| row.generation.abs_diff(wanted));
        Json::object(self.language, &mut |json| {
            let Some(row) = nearest else { return };
            let message = |phrase: &'static Phrase| {
                phrase.message().number(row.generation).number(row.population)
            };
            json.message(
                "readout",
                match row.changes {
                    Some(changes) => {
                        message(&lessons::READOUT).number(changes.born).number(changes.died)
                    }
                    None => message(&lessons::READOUT_AFTER_JUMP),
                },
            );
            json.number("readoutX", axis.across(row.generation).into());
        })
    }

    fn experiment_chart(&self, study: &Study, title: &Phrase, measure: Measure) -> String {
        let densities = study.densities.iter().map(|&density| u64::from(density));
        let x = Axis {
            title: lessons::DENSITY.say(self.language),
            least: 0,
            most: densities.clone().fold(10, u64::max),
        };
        let y = Axis {
            title: title.say(self.language),
            least: 0,
            most: study.trials().iter().filter_map(measure).fold(4, u64::max),
        };
        let mut chart = Chart::new(x, y, self.language);
        chart.dots(
            "trials",
            &mut study
                .trials()
                .iter()
                .filter_map(|trial| Some((trial.density.into(), measure(trial)?))),
        );
        chart.line(
            "population",
            &mut densities
                .filter_map(|density| Some((density, study.mean(density as u32, measure)?))),
        );
        chart.svg
    }

    pub(super) fn write_experiment(&self, json: &mut Json) {
        let Some(study) = &self.lab.study else { return };
        let unsettled = study.trials().iter().filter(|trial| trial.settled_after.is_none()).count();
        let summary = lessons::EXPERIMENT_SUMMARY.message().number(study.trials().len() as u64);
        let summary = summary
            .number(study.size.width)
            .number(study.size.height)
            .text(&study.rule.to_string());
        json.message("study", summary.text(&study.seed.to_string()).number(unsettled as u64));
        json.text(
            "populationChart",
            &self.experiment_chart(study, &lessons::FINAL_POPULATION, FINAL_POPULATION),
        );
        json.text(
            "settlingChart",
            &self.experiment_chart(study, &lessons::TIME_TO_SETTLE, TIME_TO_SETTLE),
        );
        json.list("means", &mut |json| {
            for &density in &study.densities {
                json.item(&mut |json| {
                    json.number("share", density.into());
                    json.count("left", study.mean(density, FINAL_POPULATION));
                    json.count("time", study.mean(density, TIME_TO_SETTLE));
                });
            }
        });
    }
}
