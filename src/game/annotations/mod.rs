//! What a teacher adds to a board: annotations (`<life-mark>`), a caption, and where it starts and stops.

mod commands;
mod draft;
mod notes;
#[cfg(test)]
mod tests;
mod view;

pub use commands::{AnnotationCommand, change_authored_notes, finish_draft, handle};
pub use draft::{AnnotationDraft, DraftKind};
pub use notes::{
    Annotation, AnnotationText, MAX_ANNOTATIONS, MAX_GENERATIONS_AHEAD, NoteField, Notes,
    limit_length,
};
pub use view::{
    AnnotationView, LabelLayout, annotation_views, label_layout, picture_annotations,
    visible_callouts,
};
