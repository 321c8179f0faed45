//! What the rows of a picture or a grid look like, as far as the first pass sees them.

use crate::read::formats::picture::ellipsis::Dots;
use crate::read::formats::picture::{Layout, Style};
use crate::read::symbols::{Mark, SEPARATORS, fields};
use crate::read::text::lines::Line;

#[derive(Default)]
pub struct Rows {
    pub lines: u32,
    pub has_life: bool,
    pub declared_separator: Option<char>,
    pub labelled: bool,
    /// They are in the format of dblife.
    pub has_counts: bool,
    /// Which of the [`SEPARATORS`] occur.
    separators: [bool; 5],
    has_inner_space: bool,
    has_inner_tab: bool,
    /// Some cells stand side by side without a separator.
    has_runs: bool,
    has_dot: bool,
    has_live_mark: bool,
    dots: Dots,
}

impl Rows {
    pub fn look_at(&mut self, line: Line) {
        let text = line.text.trim_ascii();
        self.lines += u32::from(line.starts && !text.is_empty());
        for (seen, separator) in self.separators.iter_mut().zip(SEPARATORS) {
            *seen |= line.text.contains(separator);
        }
        self.has_inner_space |= text.contains([' ', '\t']);
        self.has_inner_tab |= text.contains('\t');
        for field in fields(text) {
            let mark = Mark::of_field(field);
            self.has_runs |= mark.is_none();
            self.has_life |= mark.is_none_or(|mark| mark.alive)
                && !field.trim_end_matches(['.', '-', '_', '…']).is_empty();
            let in_run = field.chars().filter(|_| mark.is_none()).filter_map(Mark::of);
            for mark in in_run.chain(mark) {
                self.has_dot |= mark.symbol == '.';
                self.has_live_mark |= mark.alive;
            }
            self.dots.look_at(field);
        }
    }

    pub fn style(&self) -> Style {
        let zero_is_alive = self.has_dot && !self.has_live_mark;
        let (dots, has_counts) = (self.dots, self.has_counts);
        Style { layout: self.layout(), zero_is_alive, dots, has_counts, ..Style::default() }
    }

    fn layout(&self) -> Layout {
        let separator = match self.separators {
            _ if self.has_counts => return Layout::Plain,
            _ if self.declared_separator.is_some() => self.declared_separator,
            [true, ..] => Some(';'),
            [_, _, true, ..] => Some('|'),
            [_, true, _, true, _] if self.has_inner_tab => Some('\t'),
            [_, _, _, true, _] => Some(','),
            _ if self.has_runs => None,
            [_, true, ..] if self.has_inner_tab || !self.has_inner_space => Some('\t'),
            _ => self.has_inner_space.then_some(' '),
        };
        match separator {
            Some(separator) => Layout::Grid { separator, labelled: self.labelled },
            None if self.lines == 1 && self.has_inner_space => Layout::OneLine,
            None => Layout::Plain,
        }
    }
}
