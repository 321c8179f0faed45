//! What Reset keeps of a document, and where it leads.

use super::Document;
use super::edit::Edit;
use super::live_board::Live;
use super::resize::carried_over;
use super::snapshot::Snapshot;
use crate::game::attributes::values::Counters;
use patterns::EMPTY;
use rules::Rule;
use rules::geometry::Surface;

impl Document {
    /// The generation that Reset leads to: the start, or where the link opens, unless the user has
    /// changed the board before that.
    pub fn opening(&self) -> u64 {
        let given = self.about.link.as_ref().map_or(self.opened.generation, |link| link.opening);
        self.first_own_edit().map_or(given, |edit| edit.board.generation.min(given))
    }

    /// What the sender had counted, if this is the edit at which the link opens.
    pub fn counters_from_the_link(&self, edit: &Edit) -> Option<Counters> {
        let link = self.about.link.as_ref()?;
        (!edit.is_own && edit.board.generation == link.opening).then_some(link.counters)
    }

    /// Whether `reset()` takes back the edits before the first step too, so that a pupil can return
    /// to the teacher's pattern. It does if there is no run to take back, unless the board was empty.
    pub fn resets_to_the_opened(&self, generation: u64) -> bool {
        let was_empty = self.opened.cells.base().root.id == EMPTY && self.about.link.is_none();
        generation == self.opening() && !was_empty
    }

    /// Whether the board has this rule and surface in a generation without the user's doing.
    fn comes_with(&self, generation: u64, rule: Rule, surface: Surface) -> bool {
        let given = self.edits[..self.count_up_to(generation)].iter().rfind(|edit| !edit.is_own);
        let board = given.map_or(&self.opened, |edit| &edit.board);
        (board.rule, board.surface) == (rule, surface)
    }

    /// Without the user's edits after the opening, or without any. A rule and a surface that the
    /// user has chosen by `generation` stay. Also says how many cells that surface cuts off.
    pub async fn reset(mut self, to_the_opened: bool, generation: u64) -> (Document, u128) {
        let &Snapshot { rule, surface, .. } = self.latest_up_to(generation);
        let (opening, is_as_given) = (self.opening(), self.comes_with(generation, rule, surface));
        let keeps_own = !to_the_opened
            && self.first_own_edit().is_some_and(|edit| edit.board.generation == opening);
        if self.has_own_edits_after(opening) || (!keeps_own && self.first_own_edit().is_some()) {
            self.take_a_new_revision();
        }
        if keeps_own {
            self.edits.truncate(self.count_up_to(opening));
        } else {
            self.edits = self.about.link.as_ref().map_or(Vec::new(), |link| link.edits.clone());
        }
        let start = self.latest_up_to(self.opening()).clone();
        if (start.rule, start.surface) == (rule, surface) || (is_as_given && !keeps_own) {
            return (self, 0);
        }
        let mut live = Live::of(&start).await;
        let before = live.universe().population();
        if surface != start.surface {
            live = Live::new(carried_over(live.universe(), surface).await.universe);
        }
        let board = Snapshot { rule, ..live.snapshot(start.generation).await };
        let population = live.universe().population();
        self.revise(board, population, 0);
        (self, before - population)
    }
}
