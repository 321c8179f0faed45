//! Makes new documents: empty, random, from the library or from a file. What the author's attributes
//! say wins over what a pattern says.

use crate::game::annotations::Notes;
use crate::game::attributes::AuthorOptions;
use crate::game::document::{
    Counters, Document, DocumentInfo, Snapshot, centring_shift, convert_states,
};
use crate::game::history::{History, Run};
use crate::game::jobs::{Commit, PendingEdit};
use crate::game::playback::run_ahead;
use crate::game::protocol::GameError;
use crate::game::storage::link::LoadedPattern;
use engine::random::{Amount, random_start};
use patterns::library::{self, Entry};
use patterns::{EMPTY, Pattern, Tree};
use pausable::block_on;
use rules::geometry::{Point, Rect, Size, Surface};
use rules::{Quote, Rule};

/// All that a new document is made from. Making it may take long, so that is a separate step.
pub struct NewBoard {
    board: Snapshot,
    /// The boards of a link's other generations, in order.
    other_generations: Vec<Snapshot>,
    info: DocumentInfo,
    notes: Notes,
    /// The area to fill with random cells, their amount, and the seed.
    random: Option<(Size, Amount, u64)>,
    generations_ahead: u64,
}

impl NewBoard {
    fn new(board: Snapshot, info: DocumentInfo) -> NewBoard {
        let (other_generations, notes) = Default::default();
        NewBoard { board, other_generations, info, notes, random: None, generations_ahead: 0 }
    }

    pub fn empty(rule: Rule, surface: Surface) -> NewBoard {
        NewBoard::new(Snapshot::new(Tree::default(), rule, surface, 0), DocumentInfo::default())
    }

    pub fn random(rule: Rule, surface: Surface, size: Size, amount: Amount, seed: u64) -> NewBoard {
        let mut board = NewBoard::empty(rule, surface);
        board.info.seed = Some(seed);
        NewBoard { random: Some((size, amount, seed)), ..board }
    }

    /// The entry gets its own surface and rule whatever the attributes say, since its description
    /// is true only there.
    pub fn from_library(entry: &Entry) -> Result<NewBoard, GameError> {
        NewBoard::from_pattern(entry.pattern(), Some(entry), &AuthorOptions::default(), None)
    }

    /// `fitted` is the size of `size="fit"`, if that applies to this pattern.
    pub fn from_pattern(
        pattern: Pattern,
        entry: Option<&Entry>,
        author: &AuthorOptions,
        fitted: Option<Size>,
    ) -> Result<NewBoard, GameError> {
        let bounds = pattern.cells.as_quadtree().bounds();
        // The author cannot know the reader's screen, so a pattern that is too large keeps its own board.
        let fitted = fitted.filter(|size| bounds.is_none_or(|bounds| bounds.fits_in(size.rect())));
        let surface = author.surface_for(pattern.surface, fitted);
        let mut shift = Point::default();
        if let (Some(size), Some(bounds)) = (surface.size(), bounds)
            && pattern.surface.and_then(Surface::size) != Some(size)
        {
            check_fit(bounds, size.rect())?;
            let frame =
                pattern.frame.filter(|frame| frame.fits_in(size.rect()) && frame.covers(bounds));
            shift = centring_shift(frame.unwrap_or(bounds), size.rect());
        }
        let rule = author.rule.as_ref().or(pattern.rule.as_ref()).unwrap_or(&Rule::LIFE).clone();
        let cells = block_on(convert_states(pattern.cells, pattern.rule.as_ref(), &rule));
        let board = Snapshot::new(cells.translate(shift), rule, surface, pattern.generation);
        let mut info = DocumentInfo::new(pattern.name, pattern.comments);
        info.entry = entry.map(|entry| entry.id.into());
        Ok(NewBoard::new(board, info))
    }

    pub fn from_loaded(
        LoadedPattern { pattern, others }: LoadedPattern,
        author: &AuthorOptions,
        fitted: Option<Size>,
    ) -> Result<NewBoard, GameError> {
        // On a board of the author's choice, all generations of a link must move by the same distance.
        let bounds = |each: &Pattern| each.cells.as_quadtree().bounds();
        let frame = match others.is_empty() {
            true => pattern.frame,
            false => others.iter().chain([&pattern]).filter_map(bounds).reduce(Rect::union),
        };
        let place = |each| NewBoard::from_pattern(Pattern { frame, ..each }, None, author, fitted);
        let others = others.into_iter().map(|other| place(other).map(|new| new.board));
        Ok(NewBoard { other_generations: others.collect::<Result<_, _>>()?, ..place(pattern)? })
    }

    /// Makes it the pattern that the element's attributes or text name.
    pub fn authored(mut self, counters: Option<Counters>, generations_ahead: u64) -> NewBoard {
        self.info.is_authored = true;
        self.info.counters = counters;
        NewBoard { generations_ahead, ..self }
    }

    pub fn with_notes(self, notes: Notes) -> NewBoard {
        NewBoard { notes, ..self }
    }

    pub fn without_other_generations(self) -> NewBoard {
        NewBoard { other_generations: Vec::new(), ..self }
    }

    pub fn is_empty_or_random(&self) -> bool {
        self.board.cells.base().root.id == EMPTY
    }

    pub fn surface(&self) -> Surface {
        self.board.surface
    }

    /// Puts it in the place of the open document, as one undo step.
    pub fn open(self) -> PendingEdit {
        self.open_with(History::open)
    }

    /// Puts the open document behind Undo, out of the reach of the attributes that precede a pattern.
    pub fn open_as_placeholder(self) -> PendingEdit {
        self.open_with(History::show_placeholder)
    }

    fn open_with(self, open: fn(&mut History, Run)) -> PendingEdit {
        PendingEdit::new(async move {
            let run = Run::new(self.into_document().await?).await;
            Ok(Commit::change(move |history| open(history, run)))
        })
    }

    pub async fn into_document(self) -> Result<Document, GameError> {
        let NewBoard { mut board, other_generations: mut others, info, notes, .. } = self;
        if let Some((size, amount, seed)) = self.random {
            let cells = random_start(size, amount, seed, &board.rule).await;
            board = Snapshot::new(cells, board.rule, board.surface, 0);
        }
        let mut counters = info.counters.unwrap_or(Counters::ZERO);
        if self.generations_ahead > 0 {
            // A link keeps its earlier generations. A plain pattern simply begins later.
            if !others.is_empty() {
                insert_by_generation(&mut others, board.clone());
            }
            let document = document_at(board, others.clone(), counters, DocumentInfo::default());
            let later = Box::pin(run_ahead(document, self.generations_ahead)).await?;
            (board, counters) = (later.board, later.stats.counters());
        }
        let mut document = document_at(board, others, counters, info);
        document.set_notes(notes.into());
        Ok(document)
    }
}

/// Keeps the boards in order, with at most one for each generation.
fn insert_by_generation(boards: &mut Vec<Snapshot>, board: Snapshot) {
    boards.retain(|other| other.generation != board.generation);
    boards.insert(boards.partition_point(|other| other.generation < board.generation), board);
}

/// Returns a document that opens at `board`, and has the others before and after it.
fn document_at(
    board: Snapshot,
    mut others: Vec<Snapshot>,
    counters: Counters,
    info: DocumentInfo,
) -> Document {
    let generation = board.generation;
    insert_by_generation(&mut others, board);
    Document::from_link(others.remove(0), others, generation, counters, info)
}

pub fn library_entry(id: &str) -> Result<&'static Entry, GameError> {
    library::find(id).ok_or_else(|| GameError::UnknownEntry { text: Quote::new(id) })
}

pub fn check_fit(area: Rect, board: Rect) -> Result<(), GameError> {
    if area.fits_in(board) {
        return Ok(());
    }
    let (board_width, board_height) = (board.width, board.height);
    Err(GameError::DoesNotFit { width: area.width, height: area.height, board_width, board_height })
}
