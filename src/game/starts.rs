//! New start patterns and new boards: random, empty, from the library or from a file.

use super::attributes::Attribute;
use super::history::{About, Moment, Run};
use super::jobs::Task;
use super::settings::{Edges, Group, Mode, Theme};
use super::values::keywords;
use super::{Event, Game, Notice, Origin, Outcome};
use crate::engine::Universe;
use crate::engine::random::{Amount, scatter};
use crate::geometry::{Point, Rect, Size, Surface, point};
use crate::pattern::library::{self, Entry};
use crate::pattern::{Pattern, Reader, Tree};
use crate::rule::Rule;
use crate::text::{Message, files, notices};
use std::rc::Rc;

pub const DEFAULT_AMOUNT: Amount = Amount::Density(100_000);
pub const OFFERED_COUNT: u64 = 500;

keywords!(
    /// Why a pattern is being read: for an attribute, for `load()` or a file, or from the clipboard.
    Purpose { Pattern = "pattern", Src = "src", Load = "load", Paste = "paste" }
);

/// The move that centres `area` on `board`.
fn centring(area: Rect, board: Rect) -> Point {
    point((board.width - area.width) / 2, (board.height - area.height) / 2) - area.corner()
}

fn fits(area: Rect, board: Rect) -> bool {
    area.width <= board.width && area.height <= board.height
}

pub fn check_fit(area: Rect, board: Rect) -> Result<(), Message> {
    if fits(area, board) {
        return Ok(());
    }
    let sides = [area.width, area.height, board.width, board.height];
    Err(sides
        .iter()
        .fold(notices::DOES_NOT_FIT.message(), |message, &side| message.number(side as u64)))
}

/// The same cells on another surface. They keep their coordinates unless moving them saves some.
fn carried_over(universe: &Universe, rule: Rule, surface: Surface) -> Universe {
    let board = surface.rect();
    let shift = match universe.bounds() {
        Some(bounds) if board.covers(bounds) => Point::default(),
        Some(bounds) if fits(bounds, board) || !universe.surface().is_bounded() => {
            centring(bounds, board)
        }
        _ => Point::default(),
    };
    Universe::new(&universe.snapshot().moved(shift), rule, surface)
}

impl Game {
    fn begin(&mut self, start: Moment, about: Rc<About>) {
        self.remember();
        // Whatever was said or asked was about the cells that now go.
        (self.begun, self.notice) = (true, None);
        self.authored.lacks_room = false;
        self.switch_to(Run::new(start, about));
        self.announce_summary();
    }

    fn begin_afresh(&mut self, start: Moment, about: About) {
        self.begin(start, Rc::new(about));
        if self.run.stats.population > 0 {
            self.opened = Some((self.run.start.clone(), self.run.about.clone()));
        }
        self.fit();
    }

    /// Takes back the run and keeps the edits made before it. With no run to take back, it takes
    /// back those edits, so that a pupil can always return to the teacher's pattern.
    pub(super) fn reset(&mut self) {
        let is_at_start = self.run.stats.generation == self.run.start.stats.generation;
        let mut start = match &self.opened {
            Some((opened, about)) if is_at_start && Rc::ptr_eq(about, &self.run.about) => opened,
            _ => &self.run.start,
        }
        .clone();
        let (rule, surface) = (self.run.universe.rule(), self.surface());
        if start.surface != surface {
            let cells = carried_over(&start.universe(), rule, surface).snapshot();
            start = Moment::start(cells, rule, surface, start.stats.generation);
        }
        self.begin(Moment { rule, ..start }, self.run.about.clone());
        if self.fitted {
            self.fit();
        }
    }

    pub(super) fn clear(&mut self, by_user: bool) {
        let start = Moment::start(Tree::default(), self.run.universe.rule(), self.surface(), 0);
        self.begin_afresh(start, About::default());
        if by_user {
            self.set_mode(Mode::Edit);
        }
    }

    pub(super) fn randomize(
        &mut self,
        amount: Option<Amount>,
        seed: Option<u64>,
        by_user: bool,
    ) -> Result<(), Message> {
        let amount = amount.unwrap_or(self.amount);
        self.scatter_on(self.run.universe.rule(), self.surface(), amount, seed)?;
        if by_user {
            self.amount = amount;
        }
        Ok(())
    }

    fn scatter_on(
        &mut self,
        rule: Rule,
        surface: Surface,
        amount: Amount,
        seed: Option<u64>,
    ) -> Result<(), Message> {
        let size = surface.size().unwrap_or(self.size);
        if let Amount::Count(count) = amount
            && count > size.cells()
        {
            return Err(notices::TOO_MANY_FOR_THE_BOARD
                .message()
                .number(count)
                .number(size.cells()));
        }
        // Nine digits can still be copied from a projector.
        let seed = seed.unwrap_or_else(|| (self.entropy)() % 1_000_000_000);
        let start = Moment::start(scatter(size.width, size.height, amount, seed), rule, surface, 0);
        self.begin_afresh(start, About { seed: Some(seed), ..About::default() });
        Ok(())
    }

    pub(super) fn open_classroom_board(&mut self) -> Result<(), Message> {
        (self.theme, self.amount) = (Theme::School, Amount::Count(OFFERED_COUNT));
        (self.authored.size, self.authored.edges, self.authored.rule) = (None, None, None);
        self.scatter_on(
            Rule::LIFE,
            Surface::Walled(Size { width: 50, height: 50 }),
            self.amount,
            None,
        )
    }

    /// On its own board and rule whatever the attributes say, since its sentence holds only there.
    pub(super) fn open_entry(&mut self, entry: &'static Entry) {
        let Pattern { cells, rule, surface, .. } = entry.pattern();
        let start =
            Moment::start(cells, rule.unwrap_or(Rule::LIFE), surface.unwrap_or(Surface::Plane), 0);
        self.begin_afresh(start, About { entry: Some(entry), ..About::default() });
    }

    /// Opens `random`, `empty`, a library id or a file's content. Ends with [`Event::Done`].
    pub fn load(&mut self, bytes: Vec<u8>, purpose: Purpose, is_link: bool, origin: Origin) {
        let word = str::from_utf8(bytes.get(..64).unwrap_or(&bytes)).unwrap_or_default();
        let word = if bytes.len() > 64 { String::new() } else { word.trim().to_ascii_lowercase() };
        let rule = self.authored.rule.unwrap_or(Rule::LIFE);
        let default_board = Some(Surface::Torus(Size::DEFAULT));
        let result = match (word.as_str(), library::find(&word)) {
            ("random", _) => {
                let surface = self.authored.surface_for(default_board);
                self.scatter_on(rule, surface, self.authored.amount(), self.authored.seed)
            }
            ("empty", _) => {
                self.open(Pattern { surface: default_board, ..Pattern::default() }, None)
            }
            (_, Some(entry)) => self.open(entry.pattern(), Some(entry)),
            _ => {
                return self.start_load(
                    Task::Load { reader: Box::new(Reader::new(bytes)), purpose, is_link },
                    origin,
                );
            }
        };
        self.finish_load(result, purpose, origin);
    }

    /// Ends a load whose bytes the page could not get.
    pub fn fail_load(&mut self, cause: &str, detail: &str, purpose: Purpose, origin: Origin) {
        let phrase = match cause {
            "too-large" => &files::TOO_LARGE,
            "gzip" => &files::DAMAGED_GZIP,
            "link" => &notices::DAMAGED_LINK,
            "newer-link" => &notices::NEWER_LINK,
            "fetch" => &notices::NOT_FETCHED,
            "type" => &notices::NOT_A_SOURCE,
            _ => &notices::NOT_READ,
        };
        self.finish_load(Err(phrase.message().text(detail)), purpose, origin);
    }

    pub(super) fn use_pattern(
        &mut self,
        pattern: Pattern,
        purpose: Purpose,
    ) -> Result<(), Message> {
        let same_rule = pattern.rule.is_none_or(|rule| rule == self.run.universe.rule());
        let is_editing =
            purpose == Purpose::Paste && self.mode == Mode::Edit && self.offers(Group::Tools);
        // What cannot be a part of this board is opened as a whole.
        if is_editing && same_rule && self.stamp(&pattern).is_ok() {
            return Ok(());
        }
        self.open(pattern, None)
    }

    pub(super) fn finish_load(
        &mut self,
        result: Result<(), Message>,
        purpose: Purpose,
        origin: Origin,
    ) {
        self.begun = true;
        if matches!(purpose, Purpose::Pattern | Purpose::Src) {
            self.authored.lacks_room = result.as_ref().is_err_and(notices::is_about_room);
        }
        match (&result, purpose) {
            (Err(cause), Purpose::Pattern) if !notices::is_about_a_link(cause) => {
                self.note_fault(Attribute::Pattern, cause.clone());
            }
            (Err(cause), Purpose::Src) => self.note_fault(Attribute::Src, cause.clone()),
            (Err(cause), _) => self.complain(cause.clone()),
            (Ok(()), _) => {
                self.clear_fault(Attribute::Pattern);
                self.clear_fault(Attribute::Src);
                self.notice.take_if(|notice| notice.is_error);
                if origin == Origin::User {
                    self.stop_playing();
                }
            }
        }
        if let Origin::Script(ticket) = origin {
            self.emit(Event::Done(ticket, result.map(|()| Outcome::Nothing)));
        }
    }

    fn open(&mut self, pattern: Pattern, entry: Option<&'static Entry>) -> Result<(), Message> {
        let surface = self.authored.surface_for(pattern.surface);
        let mut shift = Point::default();
        if let (Some(size), Some(bounds)) = (surface.size(), pattern.cells.view().bounds())
            && pattern.surface.and_then(Surface::size) != Some(size)
        {
            check_fit(bounds, size.rect())?;
            let frame =
                pattern.frame.filter(|&frame| fits(frame, size.rect()) && frame.covers(bounds));
            shift = centring(frame.unwrap_or(bounds), size.rect());
        }
        let rule = self.authored.rule.or(pattern.rule).unwrap_or(Rule::LIFE);
        let start = Moment::start(pattern.cells.moved(shift), rule, surface, pattern.generation);
        self.begin_afresh(
            start,
            About { entry, seed: None, name: pattern.name, comments: pattern.comments },
        );
        Ok(())
    }

    pub(super) fn resize_board(&mut self, size: Size, by_user: bool) {
        let edges =
            if matches!(self.surface(), Surface::Walled(_)) { Edges::Dead } else { Edges::Wrap };
        self.change_surface(edges.around(size), by_user);
    }

    /// A user is asked before cells are cut off. An attribute takes effect at once and says so.
    pub(super) fn change_surface(&mut self, surface: Surface, by_user: bool) {
        if surface == self.surface() {
            return;
        }
        let universe = carried_over(&self.run.universe, self.run.universe.rule(), surface);
        let lost = self.run.stats.population - universe.population();
        if lost > 0 && by_user {
            let message = notices::WOULD_CUT_OFF.message().number(lost);
            self.notice = Some(Notice { message, is_error: false, question: Some(surface) });
            return;
        }
        self.move_into(universe, by_user);
        if lost > 0 {
            self.inform(notices::HAS_CUT_OFF.message().number(lost));
        }
    }

    pub(super) fn move_onto(&mut self, surface: Surface) {
        self.move_into(carried_over(&self.run.universe, self.run.universe.rule(), surface), true);
    }

    fn move_into(&mut self, universe: Universe, by_user: bool) {
        // What the user has changed is no longer the author's to fix for later files.
        if by_user {
            (self.authored.size, self.authored.edges) = (None, None);
        }
        self.prepare_change();
        self.run.move_to(universe);
        self.cells_changed();
    }

    pub(super) fn change_rule(&mut self, rule: Rule, by_user: bool) {
        if rule != self.run.universe.rule() {
            self.authored.rule.take_if(|_| by_user);
            self.prepare_change();
            self.run.set_rule(rule);
        }
    }

    fn prepare_change(&mut self) {
        self.remember();
        self.end_seeks();
        self.input.drop_gesture();
        self.course_changed();
        self.emit(Event::Start);
    }
}
