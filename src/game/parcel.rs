//! A game as plain numbers that the page holds outside WebAssembly memory: while its element is
//! out of the document, and to bring back its start after a crash. Parcels never leave the page,
//! so they need no version.

use super::Game;
use super::history::{About, Moment, Run, Stats, Stored};
use super::settings::{Edges, Mode, Theme};
use super::values::{Keyword, Speed};
use crate::engine::Changes;
use crate::geometry::{Point, Size, point};
use crate::pattern::{Node, Square, Tree, library};
use crate::rule::Rule;
use std::rc::Rc;

#[derive(Default)]
struct Packer(Vec<u32>);

impl Packer {
    #[inline(never)]
    fn numbers(&mut self, numbers: &[u64]) {
        for &number in numbers {
            self.0.extend_from_slice(&[number as u32, (number >> 32) as u32]);
        }
    }

    fn text(&mut self, text: &str) {
        self.numbers(&[text.chars().count() as u64]);
        text.chars().for_each(|letter| self.0.push(letter.into()));
    }

    fn changes(&mut self, changes: Option<Changes>) {
        let Changes { born, survived, died } = changes.unwrap_or_default();
        self.numbers(&[changes.is_some().into(), born, survived, died]);
    }

    fn moment(&mut self, moment: &Moment) {
        let (Moment { rule: Rule::Totalistic(rule), stats, .. }, tree) =
            (moment, moment.cells.base());
        let Size { width, height } = moment.surface.size().unwrap_or(Size::DEFAULT);
        let Square { id, level, corner } = tree.root;
        self.0.reserve(tree.leaves.len() * 8 + tree.nodes.len() * 5 + 256);
        self.numbers(&[rule.birth.into(), rule.survival.into(), Edges::of(moment.surface) as u64]);
        self.numbers(&[width.into(), height.into(), stats.generation]);
        self.changes(stats.sums);
        self.changes(stats.last);
        self.numbers(&[id.into(), level.into(), corner.x as u64, corner.y as u64]);
        self.numbers(&[tree.leaves.len() as u64, tree.nodes.len() as u64]);
        let pairs = tree.leaves.as_flattened().as_chunks().0;
        self.0
            .extend(pairs.iter().map(|&[upper, lower]| u32::from(upper) | u32::from(lower) << 16));
        for node in &tree.nodes {
            self.0.push(node.level);
            self.0.extend_from_slice(&node.children);
        }
        self.numbers(&[moment.cells.inverted().count() as u64]);
        moment.cells.inverted().for_each(|cell| self.numbers(&[cell.x as u64, cell.y as u64]));
    }
}

struct Unpacker<'a>(std::slice::Iter<'a, u32>);

impl Unpacker<'_> {
    fn word(&mut self) -> u32 {
        self.0.next().copied().unwrap_or(0)
    }

    #[inline(never)]
    fn number(&mut self) -> u64 {
        u64::from(self.word()) | u64::from(self.word()) << 32
    }

    fn point(&mut self) -> Point {
        point(self.number() as i64, self.number() as i64)
    }

    fn text(&mut self) -> String {
        (0..self.number()).filter_map(|_| char::from_u32(self.word())).collect()
    }

    fn changes(&mut self) -> Option<Changes> {
        (self.number() == 1).then_some(Changes {
            born: self.number(),
            survived: self.number(),
            died: self.number(),
        })
    }

    fn size(&mut self) -> Size {
        Size { width: self.number() as u32, height: self.number() as u32 }
    }

    fn moment(&mut self) -> Moment {
        let rule = Rule::Totalistic(crate::rule::Totalistic {
            birth: self.number() as u16,
            survival: self.number() as u16,
        });
        let surface = Edges::ALL[self.number() as usize].around(self.size());
        let stats = Stats {
            generation: self.number(),
            population: 0,
            sums: self.changes(),
            last: self.changes(),
        };
        let root =
            Square { id: self.number() as u32, level: self.number() as u32, corner: self.point() };
        let mut leaves = vec![[0; 16]; self.number() as usize];
        let mut nodes = vec![Node::default(); self.number() as usize];
        for pair in leaves.as_flattened_mut().as_chunks_mut().0 {
            let word = self.word();
            *pair = [word as u16, (word >> 16) as u16];
        }
        for node in &mut nodes {
            node.level = self.word();
            node.children.fill_with(|| self.word());
        }
        let inverted = (0..self.number()).map(|_| self.point()).collect();
        Moment {
            cells: Stored::new(Tree { leaves, nodes, root }).edited(inverted),
            rule,
            surface,
            stats,
        }
    }
}

impl Game {
    /// The start pattern and the settings, and with `whole` the current generation too.
    pub fn pack(&mut self, whole: bool) -> Vec<u32> {
        let (mut packer, about) = (Packer::default(), self.run.about.clone());
        let rate = if let Speed::Paced(rate) = self.speed { rate } else { 0 };
        packer.numbers(&[
            whole.into(),
            (whole && self.playing).into(),
            rate,
            self.mode as u64,
            self.theme as u64,
        ]);
        packer.numbers(&[self.size.width.into(), self.size.height.into()]);
        packer.numbers(&[about.seed.is_some().into(), about.seed.unwrap_or(0)]);
        for text in [about.entry.map_or("", |entry| entry.id), &about.name, &about.comments] {
            packer.text(text);
        }
        packer.moment(&self.run.start);
        if whole {
            packer.moment(&self.run.moment());
        }
        packer.0
    }

    pub fn unpack(&mut self, parcel: &[u32]) {
        let mut parcel = Unpacker(parcel.iter());
        let whole = parcel.number() == 1;
        self.playing = parcel.number() == 1;
        self.speed =
            Some(parcel.number()).filter(|&rate| rate > 0).map_or(Speed::Max, Speed::Paced);
        self.mode = Mode::ALL[parcel.number() as usize];
        self.theme = Theme::ALL[parcel.number() as usize];
        self.size = parcel.size();
        let (seed, entry) =
            ((parcel.number() == 1).then_some(parcel.number()), library::find(&parcel.text()));
        let about = Rc::new(About { seed, entry, name: parcel.text(), comments: parcel.text() });
        let start = parcel.moment();
        let now = if whole { parcel.moment() } else { start.clone() };
        self.switch_to(Run::resume(now, start, about, None));
        (self.begun, self.stats_changed) = (true, !whole);
        self.events.clear();
        self.fit();
    }
}
