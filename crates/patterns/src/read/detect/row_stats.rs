//! Collects what the first pass sees of a picture's or a grid's rows, to decide how to read them.

use crate::read::formats::picture::{DotStats, Layout, Style};
use crate::read::symbols::{Symbol, split_fields};
use crate::read::text::lines::Line;

#[derive(Default)]
pub struct RowStats {
    pub count: u32,
    /// Whether the rows hold more than dead cells, dots and dashes.
    pub may_have_life: bool,
    pub declared_separator: Option<char>,
    /// Whether the first field of each row is a label.
    pub has_labels: bool,
    /// Whether the rows are in dblife's format.
    pub has_repeat_counts: bool,
    has_semicolon: bool,
    has_bar: bool,
    has_comma: bool,
    has_tab: bool,
    /// Whether there are tabs, and spaces or tabs, other than at the ends of a row.
    has_inner_tab: bool,
    has_inner_space: bool,
    /// Whether some cells stand side by side without a separator.
    has_adjacent_cells: bool,
    has_dot: bool,
    has_live_symbol: bool,
    dots: DotStats,
}

impl RowStats {
    pub fn add_line(&mut self, line: Line) {
        let text = line.text.trim_ascii();
        self.count += u32::from(line.is_first_chunk && !text.is_empty());
        self.has_semicolon |= text.contains(';');
        self.has_bar |= text.contains('|');
        self.has_comma |= text.contains(',');
        self.has_tab |= line.text.contains('\t');
        self.has_inner_tab |= text.contains('\t');
        self.has_inner_space |= text.contains([' ', '\t']);
        for field in split_fields(text) {
            if let Some(symbol) = Symbol::from_field(field) {
                self.may_have_life |= symbol.is_alive;
                self.add_symbol(symbol);
            } else {
                self.has_adjacent_cells = true;
                self.may_have_life |= !field.trim_end_matches(['.', '-', '_', '…']).is_empty();
                field.chars().filter_map(Symbol::from_char).for_each(|it| self.add_symbol(it));
            }
            self.dots.add_row(field);
        }
    }

    fn add_symbol(&mut self, symbol: Symbol) {
        self.has_dot |= symbol.glyph == '.';
        self.has_live_symbol |= symbol.is_alive;
    }

    pub fn style(&self) -> Style {
        let layout = match self.separator() {
            _ if self.has_repeat_counts => Layout::Plain,
            Some(separator) => Layout::Grid { separator, has_labels: self.has_labels },
            None if self.count == 1 && self.has_inner_space => Layout::OneLine,
            None => Layout::Plain,
        };
        Style {
            layout,
            is_zero_alive: self.has_dot && !self.has_live_symbol,
            has_repeat_counts: self.has_repeat_counts,
            dots: self.dots,
            ..Style::default()
        }
    }

    /// Returns the separator of a grid's fields. Commas come late, since `1,00` may be one number.
    fn separator(&self) -> Option<char> {
        match self.declared_separator {
            Some(separator) => Some(separator),
            None if self.has_semicolon => Some(';'),
            None if self.has_bar => Some('|'),
            None if self.has_comma => Some(if self.has_inner_tab { '\t' } else { ',' }),
            None if self.has_adjacent_cells => None,
            None if self.has_inner_tab || self.has_tab && !self.has_inner_space => Some('\t'),
            None => self.has_inner_space.then_some(' '),
        }
    }
}

/// Finds out whether pasting has put an empty line after every line, comments included.
#[derive(Default)]
pub struct LineSpacing {
    /// The number of empty lines since the last line with text, once there has been one.
    empty_lines: Option<u32>,
    /// Whether two lines had an even number of empty lines between them, or none.
    pub has_adjacent_lines: bool,
    /// Whether the last line was a comment that begins with `!`.
    follows_comment: bool,
    /// Whether such a comment had another one, or a row, directly below it.
    pub is_single: bool,
}

impl LineSpacing {
    pub fn add_line(&mut self, text: &str, is_row: bool) {
        let is_comment = text.starts_with('!');
        if text.is_empty() {
            self.empty_lines = self.empty_lines.map(|count| count + 1);
        } else {
            self.is_single |= self.follows_comment && (is_comment || is_row);
            self.has_adjacent_lines |= self.empty_lines.is_some_and(|count| count % 2 == 0);
            self.empty_lines = Some(0);
        }
        self.follows_comment = is_comment;
    }
}
