//! A record of what has happened to the cells and the notes since the effects were last applied.

/// How much the cells have changed. Each level has the effects of those before it too.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellChange {
    #[default]
    None,
    /// The rule has made the next cells.
    Stepped,
    /// The run has gone back, or has met an edit.
    Jumped,
    /// The document has a new edit.
    Edited,
    /// A run of another version of the document has taken this one's place.
    Replaced,
    /// It is another document altogether.
    Opened,
}

#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub change: CellChange,
    /// Cells were changed by a stroke, a selection, `setCell`, Undo or Redo.
    pub by_hand: bool,
    /// A user has changed the rule, the surface or the notes with their controls.
    pub by_user: bool,
    pub by_undo: bool,
    /// A new start, a pattern or Reset has put a run on the board.
    pub has_opened: bool,
    /// That run is the first of this widget.
    pub is_first_board: bool,
    pub has_new_undo_step: bool,
    pub has_new_notes: bool,
    pub has_new_rule: bool,
    pub has_new_surface: bool,
    /// Much of a drawing has been erased at once.
    pub erases_drawing: bool,
    /// The generation of the first later edit that a new one has dropped.
    pub first_replaced_edit: Option<u64>,
}

impl Changes {
    #[inline(always)]
    pub(super) fn record(&mut self, change: CellChange) {
        self.change = self.change.max(change);
    }
}
