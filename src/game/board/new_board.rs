//! Makes new documents: random, empty, from the library or from a file. What the author set wins
//! over what a pattern says.

use super::fit::Fit;
use crate::game::annotations::notes::Notes;
use crate::game::attributes::values::{Counters, InitialView};
use crate::game::display::settings::Edges;
use crate::game::document::{Document, DocumentInfo, Snapshot, centring_shift};
use crate::game::history::NOTHING_COUNTED;
use crate::game::jobs::run_ahead;
use crate::game::protocol::command::{LoadPurpose, RandomOptions};
use crate::game::protocol::error::GameError;
use crate::game::protocol::number::Numeral;
use crate::game::storage::link::LoadedPattern;
use analysis::{SOUP_AMOUNT, SOUP_SIZE};
use engine::random::{Amount, scatter};
use patterns::library::{self, Entry};
use patterns::{EMPTY, Pattern, ReadError, Tree, read};
use rules::Quote;
use rules::Rule;
use rules::geometry::{Point, Rect, Size, Surface};

/// Ten percent.
pub const DEFAULT_DENSITY: u32 = 100_000;
pub const CLASSROOM_COUNT: u64 = 500;
const CLASSROOM_SIZE: Size = Size { width: 50, height: 50 };

/// What the attributes say about a start.
#[derive(Default)]
pub struct AuthorOptions {
    pub size: Option<Size>,
    pub fit: Fit,
    pub edges: Option<Edges>,
    pub rule: Option<Rule>,
    /// The board that `rule` names after a colon. Only its twist counts here.
    pub board: Option<Surface>,
    pub seed: Option<u64>,
    pub density: Option<u32>,
    pub count: Option<u64>,
    pub view: Option<InitialView>,
    pub counters: Option<Counters>,
    /// So many generations pass before the pattern is shown.
    pub generations_ahead: u64,
    pub notes: Notes,
    /// The pattern is `empty` or `random`, so its marks are about places and not about cells.
    pub annotates_positions: bool,
    /// A count that waits for a larger board.
    pub pending_count: Option<u64>,
    /// The author's pattern did not fit the board, and nothing has taken its place.
    pub pattern_does_not_fit: bool,
}

impl AuthorOptions {
    fn amount(&self) -> Amount {
        self.count.map_or(Amount::Density(self.density.unwrap_or(DEFAULT_DENSITY)), Amount::Count)
    }

    /// The surface for a pattern that names `named`, or none.
    fn surface_for(&self, named: Option<Surface>, fitted: Option<Size>) -> Surface {
        let (named, size) = (named.unwrap_or(Surface::Plane), self.size.or(fitted));
        let Some(edges) = self.edges else { return size.map_or(named, |size| named.resized(size)) };
        edges.around(size.or(named.size()).unwrap_or(Size::DEFAULT), self.board.unwrap_or(named))
    }
}

pub struct BoardDefaults {
    pub authored: AuthorOptions,
    /// What the Random button scatters.
    amount: Amount,
    /// The cells of the board for which that amount was chosen.
    room: u64,
    /// The last bounded size, which the plane uses for random starts and for the way back.
    size: Size,
    entropy: fn() -> u64,
}

/// A new document, but for the time that its random cells may take.
pub struct NewBoard {
    board: Snapshot,
    /// The boards of a link's other generations, in order.
    others: Vec<Snapshot>,
    about: DocumentInfo,
    notes: Notes,
    soup: Option<(Size, Amount, u64)>,
    generations_ahead: u64,
}

impl NewBoard {
    fn of(board: Snapshot, about: DocumentInfo) -> NewBoard {
        NewBoard {
            board,
            others: Vec::new(),
            about,
            notes: Notes::default(),
            soup: None,
            generations_ahead: 0,
        }
    }

    pub fn authored(self, counters: Option<Counters>, ahead: u64) -> NewBoard {
        let mut about = self.about;
        (about.is_authored, about.counters) = (true, counters);
        NewBoard { about, generations_ahead: ahead, ..self }
    }

    pub fn with(self, notes: Notes) -> NewBoard {
        NewBoard { notes, ..self }
    }

    /// Only the board at which a link opens.
    pub fn without_other_generations(self) -> NewBoard {
        NewBoard { others: Vec::new(), ..self }
    }

    /// It is empty or random.
    pub fn is_shapeless(&self) -> bool {
        self.board.cells.base().root.id == EMPTY
    }

    pub fn surface(&self) -> Surface {
        self.board.surface
    }

    pub async fn document(self) -> Result<Document, GameError> {
        let NewBoard { mut board, others, about, notes, soup, generations_ahead: ahead } = self;
        if let Some((size, amount, seed)) = soup {
            board = Snapshot::new(
                scatter(size.width, size.height, amount, seed).await,
                board.rule,
                board.surface,
                0,
            );
        }
        let mut counters = about.counters.unwrap_or(NOTHING_COUNTED);
        let mut boards = others;
        if ahead > 0 {
            // A pattern without a timeline simply begins later.
            if !boards.is_empty() {
                insert(&mut boards, board.clone());
            }
            let document = linked(board, boards.clone(), counters, DocumentInfo::default());
            let later = Box::pin(run_ahead(document, ahead)).await?;
            (board, counters) =
                (later.board, Counters { sums: later.stats.sums, last: later.stats.last });
        }
        let mut document = linked(board, boards, counters, about);
        document.set_notes(notes.into());
        Ok(document)
    }
}

/// Keeps the boards in order, with one for each generation.
fn insert(boards: &mut Vec<Snapshot>, board: Snapshot) {
    boards.retain(|other| other.generation != board.generation);
    boards.insert(boards.partition_point(|other| other.generation < board.generation), board);
}

/// A document that opens at this board, and has the others before and after it.
fn linked(
    opening: Snapshot,
    mut boards: Vec<Snapshot>,
    counters: Counters,
    about: DocumentInfo,
) -> Document {
    let generation = opening.generation;
    insert(&mut boards, opening);
    Document::from_link(boards.remove(0), boards, generation, counters, about)
}

/// A rule as a field takes it: also as files have it, such as `B3/S23:T20,20` or `LifeHistory`.
pub fn rule_and_board(text: &str) -> Result<(Rule, Option<Surface>), GameError> {
    let fault = match Rule::parse(text) {
        Ok(rule) => return Ok((rule, None)),
        Err(fault) => fault,
    };
    let header: String = text.chars().filter(|letter| !letter.is_control()).take(200).collect();
    match read(&format!("x = 0, y = 0, rule = {header}\n!")) {
        Ok(Pattern { rule: Some(rule), surface, .. }) => Ok((rule, surface)),
        Err(ReadError::AtLine { cause, .. }) if text.contains(':') => Err((*cause).into()),
        Err(cause) if text.contains(':') => Err(cause.into()),
        _ => Err(fault.into()),
    }
}

pub fn entry(id: &str) -> Result<&'static Entry, GameError> {
    library::find(id).ok_or_else(|| GameError::UnknownEntry { text: Quote::of(id) })
}

pub fn check_fit(area: Rect, board: Rect) -> Result<(), GameError> {
    let Rect { width, height, .. } = area;
    let error = GameError::DoesNotFit {
        width,
        height,
        board_width: board.width,
        board_height: board.height,
    };
    if area.fits_in(board) { Ok(()) } else { Err(error) }
}

pub fn empty(rule: Rule, surface: Surface) -> NewBoard {
    NewBoard::of(Snapshot::new(Tree::default(), rule, surface, 0), DocumentInfo::default())
}

/// As a soup search makes it.
pub fn soup(rule: Rule, seed: u64) -> NewBoard {
    let mut start = empty(rule, Surface::Plane);
    (start.about.seed, start.soup) = (Some(seed), Some((SOUP_SIZE, SOUP_AMOUNT, seed)));
    start
}

/// On its own board and rule whatever the attributes say, since its sentence holds only there.
pub fn as_in_the_library(entry: &Entry) -> Result<NewBoard, GameError> {
    placed(entry.pattern(), Some(entry), &AuthorOptions::default(), None)
}

fn placed(
    pattern: Pattern,
    entry: Option<&Entry>,
    authored: &AuthorOptions,
    fitted: Option<Size>,
) -> Result<NewBoard, GameError> {
    // The author cannot know the reader's screen, so a pattern that is too large keeps its own board.
    let has_room = |size: &Size| {
        pattern.cells.view().bounds().is_none_or(|bounds| bounds.fits_in(size.rect()))
    };
    let surface = authored.surface_for(pattern.surface, fitted.filter(has_room));
    let mut shift = Point::default();
    if let (Some(size), Some(bounds)) = (surface.size(), pattern.cells.view().bounds())
        && pattern.surface.and_then(Surface::size) != Some(size)
    {
        check_fit(bounds, size.rect())?;
        let frame =
            pattern.frame.filter(|frame| frame.fits_in(size.rect()) && frame.covers(bounds));
        shift = centring_shift(frame.unwrap_or(bounds), size.rect());
    }
    let rule = authored.rule.or(pattern.rule).unwrap_or(Rule::LIFE);
    let board = Snapshot::new(pattern.cells.moved(shift), rule, surface, pattern.generation);
    let mut about = DocumentInfo::new(pattern.name, pattern.comments);
    about.entry = entry.map(|entry| entry.id.into());
    Ok(NewBoard::of(board, about))
}

impl BoardDefaults {
    pub fn new(entropy: fn() -> u64) -> BoardDefaults {
        let authored = AuthorOptions::default();
        BoardDefaults {
            amount: authored.amount(),
            room: Size::DEFAULT.cells(),
            authored,
            size: Size::DEFAULT,
            entropy,
        }
    }

    /// A count that this board cannot hold stands for its share of the board that it was chosen for.
    pub fn amount(&self) -> Amount {
        match self.amount {
            Amount::Count(count) if count > self.size.cells() => {
                Amount::Density((count * 1_000_000 / self.room.max(count)) as u32)
            }
            amount => amount,
        }
    }

    pub fn take_authored_amount(&mut self) {
        (self.amount, self.room) = (self.authored.amount(), self.size.cells());
    }

    /// The amount for an area of any size.
    pub fn density(&self) -> u32 {
        match self.amount() {
            Amount::Count(count) => (count * 1_000_000 / self.size.cells()).min(1_000_000) as u32,
            Amount::Density(density) => density,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    pub fn fresh_seed(&self) -> u64 {
        (self.entropy)()
    }

    /// A fitted board is for the author's own pattern, and not for files that are opened later.
    fn fitted(&self, purpose: LoadPurpose) -> Option<Size> {
        self.authored.fit.size().filter(|_| purpose.is_authored())
    }

    pub fn open(
        &self,
        opening: LoadedPattern,
        purpose: LoadPurpose,
    ) -> Result<NewBoard, GameError> {
        let LoadedPattern { pattern, others } = opening;
        // On a board of the author's choice, all generations must move by the same distance.
        let bounds = |each: &Pattern| each.cells.view().bounds();
        let frame = match others.is_empty() {
            true => pattern.frame,
            false => others.iter().chain([&pattern]).filter_map(bounds).reduce(Rect::union),
        };
        let place =
            |each| placed(Pattern { frame, ..each }, None, &self.authored, self.fitted(purpose));
        let others = others.into_iter().map(|other| place(other).map(|start| start.board));
        Ok(NewBoard { others: others.collect::<Result<_, _>>()?, ..place(pattern)? })
    }

    /// For `random`, `empty` or a library id.
    pub fn named(&self, word: &str, purpose: LoadPurpose) -> Option<Result<NewBoard, GameError>> {
        let (word, authored) = (word.trim(), &self.authored);
        let rule = authored.rule.unwrap_or(Rule::LIFE);
        let surface =
            authored.surface_for(Some(Surface::Torus(Size::DEFAULT)), authored.fit.size());
        if word.eq_ignore_ascii_case("random") {
            Some(self.scattered(rule, surface, authored.amount(), authored.seed))
        } else if word.eq_ignore_ascii_case("empty") {
            Some(Ok(empty(rule, surface)))
        } else {
            library::find(word)
                .map(|entry| placed(entry.pattern(), Some(entry), authored, self.fitted(purpose)))
        }
    }

    /// With `keeps`, the amount also holds for later starts.
    pub fn random(
        &mut self,
        wish: &RandomOptions,
        rule: Rule,
        surface: Surface,
        keeps: bool,
    ) -> Result<NewBoard, GameError> {
        let amount = match (&wish.count, &wish.density) {
            (Some(count), _) => Amount::Count(count.within(0..=self.size.cells())?),
            (None, Some(density)) => Amount::Density(density.density()?),
            (None, None) => self.amount(),
        };
        let seed = wish.seed.as_ref().map(Numeral::seed).transpose()?;
        let start = self.scattered(rule, surface, amount, seed)?;
        if keeps && amount != self.amount() {
            (self.amount, self.room) = (amount, self.size.cells());
        }
        Ok(start)
    }

    pub fn classroom(&mut self) -> Result<NewBoard, GameError> {
        (self.amount, self.room) = (Amount::Count(CLASSROOM_COUNT), CLASSROOM_SIZE.cells());
        (self.authored.size, self.authored.edges, self.authored.rule) = (None, None, None);
        self.authored.fit = Fit::Unwanted;
        self.scattered(Rule::LIFE, Surface::Walled(CLASSROOM_SIZE), self.amount, None)
    }

    fn scattered(
        &self,
        rule: Rule,
        surface: Surface,
        amount: Amount,
        seed: Option<u64>,
    ) -> Result<NewBoard, GameError> {
        let size = surface.size().unwrap_or(self.size);
        if let Amount::Count(count) = amount
            && count > size.cells()
        {
            return Err(GameError::TooManyForTheBoard { count, room: size.cells() });
        }
        // Nine digits can still be copied from a projector.
        let seed = seed.unwrap_or_else(|| self.fresh_seed() % 1_000_000_000);
        let mut start = empty(rule, surface);
        (start.about.seed, start.soup) = (Some(seed), Some((size, amount, seed)));
        Ok(start)
    }
}
