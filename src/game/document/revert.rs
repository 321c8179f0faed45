//! Drops the user's edits from a document. `board/reset.rs` decides when, and which.

use super::resize::transfer;
use super::{Counters, Document, Edit, LiveBoard, Snapshot};
use patterns::EMPTY;
use rules::Rule;
use rules::geometry::Surface;

impl Document {
    /// The generation that Reset leads to: the start, or where the link opens, unless the user has
    /// changed the board before that.
    pub fn reset_generation(&self) -> u64 {
        let given =
            self.info.link_edits.as_ref().map_or(self.original.generation, |link| link.generation);
        self.first_own_edit().map_or(given, |edit| edit.board.generation.min(given))
    }

    /// What the sender had counted, if this is the edit at which the link opens.
    pub fn counters_from_link(&self, edit: &Edit) -> Option<Counters> {
        let link = self.info.link_edits.as_ref()?;
        (!edit.is_own && edit.board.generation == link.generation).then_some(link.counters)
    }

    pub fn was_opened_empty(&self) -> bool {
        self.original.cells.base().root.id == EMPTY && self.info.link_edits.is_none()
    }

    /// Whether the board has this rule and surface in a generation without the user's doing.
    fn is_given(&self, generation: u64, rule: &Rule, surface: Surface) -> bool {
        let given = self.edits[..self.count_up_to(generation)].iter().rfind(|edit| !edit.is_own);
        let board = given.map_or(&self.original, |edit| &edit.board);
        (&board.rule, board.surface) == (rule, surface)
    }

    /// Drops the user's edits after the reset generation, and with `drops_first_edit` the one in it too.
    /// A rule and a surface that the user has chosen by `generation` stay. Also returns how many
    /// cells that surface cuts off, or that rule has no state for.
    pub async fn revert(mut self, drops_first_edit: bool, generation: u64) -> (Document, u128) {
        let Snapshot { ref rule, surface, .. } = self.latest_up_to(generation).clone();
        let (reset_generation, is_unchanged_by_user) =
            (self.reset_generation(), self.is_given(generation, rule, surface));
        let keeps_first_edit = !drops_first_edit
            && self.first_own_edit().is_some_and(|edit| edit.board.generation == reset_generation);
        if self.has_own_edits_after(reset_generation)
            || (!keeps_first_edit && self.first_own_edit().is_some())
        {
            self.bump_revision();
        }
        if keeps_first_edit {
            self.edits.truncate(self.count_up_to(reset_generation));
        } else {
            self.edits =
                self.info.link_edits.as_ref().map_or(Vec::new(), |link| link.edits.clone());
        }
        let start = self.latest_up_to(self.reset_generation()).clone();
        if (&start.rule, start.surface) == (rule, surface)
            || (is_unchanged_by_user && !keeps_first_edit)
        {
            return (self, 0);
        }
        let mut live = LiveBoard::of(&start).await;
        let before = live.universe().occupied_count();
        if surface != start.surface {
            live = LiveBoard::new(transfer(live.universe(), surface).await.universe);
        }
        let live = live.with_rule(rule, start.generation).await;
        let (board, population) =
            (live.snapshot(start.generation).await, live.universe().occupied_count());
        self.add_edit(board, population, 0);
        (self, before - population)
    }
}
