//! Gives each state of a rule its colour: the rule file's where it has one, and otherwise one that
//! suits the theme.

use crate::palette::{Colour, ColourRole, Palette, blend, distance, is_light, rgb};
use rules::{BuiltIn, Rule, RuleFile, WALL};

/// Colours that lie closer together than this are hard to tell apart.
const MIN_DISTANCE: u32 = 250;

/// Golly's background, which most rule files are made for.
const FILE_BACKGROUND: Colour = rgb(0x303030);

/// Hues in an order that keeps neighbours apart, each for a light and for a dark background.
const HUES: [[u32; 2]; 8] = [
    [0x0b57d0, 0x7cb8ff],
    [0xc4161c, 0xff7b72],
    [0xc98a00, 0xffc247],
    [0x00753a, 0x5fe89a],
    [0x8e24aa, 0xd79bff],
    [0x00838f, 0x4dd8e6],
    [0x795548, 0xc9a893],
    [0xe0529c, 0xffa8d6],
];

impl Palette {
    /// Returns the palette with a colour for each of a rule's states.
    pub fn for_rule(&self, rule: &Rule) -> Palette {
        if rule.states() == 2 && !matches!(rule, Rule::File(_)) {
            return *self;
        }
        self.with_state_colours(rule)
    }

    /// This is a function of its own, so that a page with two states need not download it.
    #[inline(never)]
    fn with_state_colours(&self, rule: &Rule) -> Palette {
        let mut palette = match rule {
            Rule::File(file) => self.with_background_for(file),
            _ => *self,
        };
        for state in 1..rule.states() {
            palette.states[state] = match rule {
                Rule::File(file) => palette.file_colour(file, state),
                Rule::History(_) => palette.history_colour(state),
                _ => palette.dying_colour(state, rule.states()),
            };
        }
        Palette { alive: palette.states[1], ..palette }
    }

    /// Each round through the hues is paler than the one before.
    fn hue(&self, index: usize) -> Colour {
        let hue = rgb(HUES[index % HUES.len()][usize::from(!is_light(self.dead))]);
        blend(hue, self.dead, [0, 90, 45, 130][index / HUES.len() % 4])
    }

    /// Keeps the theme's background, unless the file has its own or a colour would vanish on it.
    fn with_background_for(&self, file: &RuleFile) -> Palette {
        let shows_all = |&dead: &Colour| {
            file.colours.iter().flatten().all(|&colour| distance(rgb(colour), dead) >= MIN_DISTANCE)
        };
        let fallback = [self.dead, FILE_BACKGROUND].into_iter().find(shows_all);
        let dead = file.colours[0].map(rgb).or(fallback).unwrap_or(FILE_BACKGROUND);
        if dead == self.dead {
            return *self;
        }
        let plain = ColourRole::Plain.on(dead);
        Palette::new(plain, dead, blend(dead, plain, 36), self.outside)
    }

    fn file_colour(&self, file: &RuleFile, state: usize) -> Colour {
        match (file.colours[state], file.built_in, state) {
            (Some(colour), ..) => rgb(colour),
            (None, Some(BuiltIn::Wireworld), _) => self.hue(state - 1),
            (None, _, 1) => self.alive,
            // An ant is reddish on an empty cell, and bluish on a filled one.
            (None, Some(BuiltIn::LangtonsAnt), 2..=5) => self.hue([1, 7, 2, 6][state - 2]),
            (None, Some(BuiltIn::LangtonsAnt), _) => self.hue([0, 5, 4, 3][state - 6]),
            (None, None, _) => self.hue(state - 2),
        }
    }

    /// Live cells are strong, and each dead state is a tint of the live one before it.
    fn history_colour(&self, state: usize) -> Colour {
        let tint = |colour| blend(self.dead, colour, 80);
        match state {
            1 => self.alive,
            2 => tint(self.hue(0)),
            _ if state == usize::from(WALL) => {
                blend(self.dead, ColourRole::Plain.on(self.dead), 150)
            }
            _ if state % 2 == 1 => self.hue(state / 2),
            _ => tint(self.hue(state / 2 - 1)),
        }
    }

    /// A dying cell fades through blue, purple and red towards the background.
    fn dying_colour(&self, state: usize, states: usize) -> Colour {
        let stops = [self.hue(0), self.hue(4), self.hue(1), self.hue(2)];
        let Some(age) = state.checked_sub(2) else { return self.alive };
        let share = (255 * age / (states - 2)) as u32;
        let (stop, within) = (share as usize * 3 / 255, share * 3 % 255);
        blend(blend(stops[stop], stops[stop + 1], within), self.dead, 60 + share / 3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use oracle::colour_difference;

    /// About four times what can just be noticed side by side.
    const CLEAR_DIFFERENCE: f64 = 10.0;

    /// Returns the palette of each theme in the style sheet.
    fn themes() -> Vec<Palette> {
        let colours = |property: &'static str| {
            let lines = include_str!("../../../src/web/ui/themes.css").lines();
            lines.filter_map(move |line| {
                let digits = line.trim().strip_prefix(property)?.strip_suffix(';')?;
                let digits = digits.chars().flat_map(|digit| vec![digit; 6 / digits.len()]);
                Some(rgb(u32::from_str_radix(&String::from_iter(digits), 16).unwrap()))
            })
        };
        let pairs = colours("--alive: #").zip(colours("--dead: #"));
        let themes =
            Vec::from_iter(pairs.map(|(alive, dead)| Palette::new(alive, dead, dead, dead)));
        assert!(themes.len() >= 4);
        themes
    }

    fn rule_file(states: usize, colours: &str) -> Rule {
        let table = format!("n_states:{states}\nneighborhood:Moore\nsymmetries:none");
        let text = format!("@RULE Colourful\n@TABLE\n{table}\n@COLORS\n{colours}");
        Rule::File(RuleFile::parse(&text, 1).unwrap().into())
    }

    fn assert_apart(rule: &Rule, pairs: impl Iterator<Item = (usize, usize)> + Clone) {
        for theme in themes() {
            let states = theme.for_rule(rule).states;
            for (one, other) in pairs.clone() {
                let (difference, on) = (colour_difference(states[one], states[other]), theme.dead);
                assert!(
                    difference >= CLEAR_DIFFERENCE,
                    "{rule} {one} {other} {on:x}: {difference}"
                );
            }
        }
    }

    #[test]
    fn every_state_stands_out_from_the_background_in_every_theme() {
        let names = ["/2/3", "/2/4", "/2/25", "/2/256", "LifeSuper", "WireWorld", "Langton's ant"];
        let files = ["", "1 255 255 255", "1 0 0 0", "1 96 96 96\n2 255 255 255\n3 0 0 0"];
        let files = files.map(|colours| rule_file(256, colours));
        for rule in names.map(|name| Rule::parse(name).unwrap()).iter().chain(&files) {
            assert_apart(rule, (1..rule.states()).map(|state| (0, state)));
        }
    }

    #[test]
    fn a_few_states_can_all_be_told_apart_in_every_theme() {
        let names = ["/2/3", "/2/4", "/2/6", "LifeHistory", "WireWorld", "Langton's ant"];
        for rule in names.map(|name| Rule::parse(name).unwrap()).iter().chain([&rule_file(10, "")])
        {
            let pairs = (0..rule.states()).flat_map(|one| (0..one).map(move |other| (one, other)));
            assert_apart(rule, pairs);
        }
    }

    #[test]
    fn a_rule_file_keeps_its_colours_and_gets_a_background_that_shows_them() {
        let states = |colours| Palette::PAPER.for_rule(&rule_file(3, colours)).states;
        assert_eq!(states("1 200 0 0\n2 0 0 9")[..3], [0xffffff, 0xc80000, 0x000009].map(rgb));
        assert_eq!(states("0 1 2 3\n2 255 255 0")[0], rgb(0x010203));
        assert_eq!(states("2 255 255 255")[..3], [0x303030, 0xffffff, 0xffffff].map(rgb));
    }

    #[test]
    fn two_states_keep_the_colours_of_the_theme() {
        for theme in themes() {
            assert_eq!(theme.for_rule(&Rule::parse("R2,C0,S6-9,B7-8").unwrap()), theme);
        }
    }
}
