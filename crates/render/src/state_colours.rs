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
