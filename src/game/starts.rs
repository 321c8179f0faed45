//! Makes new documents: random, empty, from the library or from a file. What the author set wins
//! over what a pattern says.

use super::command::Scatter;
use super::document::{About, Document, Snapshot, centring};
use super::number::Numeral;
use super::refusal::Refusal;
use super::settings::Edges;
use crate::engine::random::{Amount, scatter};
use crate::geometry::{Point, Rect, Size, Surface};
use crate::pattern::library::{self, Entry};
use crate::pattern::{Pattern, Tree};
use crate::pausable::at_once;
use crate::quote::Quote;
use crate::rule::Rule;

/// Ten percent.
pub const DEFAULT_DENSITY: u32 = 100_000;
pub const CLASSROOM_COUNT: u64 = 500;
const CLASSROOM_BOARD: Surface = Surface::Walled(Size { width: 50, height: 50 });

/// What the attributes say about a start.
#[derive(Default)]
pub struct Authored {
    pub size: Option<Size>,
    pub edges: Option<Edges>,
    pub rule: Option<Rule>,
    pub seed: Option<u64>,
    pub density: Option<u32>,
    pub count: Option<u64>,
    /// A count that waits for a larger board.
    pub excess_count: Option<u64>,
    /// The author's pattern did not fit the board, and nothing has taken its place.
    pub lacks_room: bool,
}

impl Authored {
    fn amount(&self) -> Amount {
        self.count.map_or(Amount::Density(self.density.unwrap_or(DEFAULT_DENSITY)), Amount::Count)
    }

    /// The surface for a pattern that names `named`, or none.
    fn surface_for(&self, named: Option<Surface>) -> Surface {
        let named = named.unwrap_or(Surface::Plane);
        let edges = if self.size.is_some() { Edges::of(named).bounded() } else { Edges::of(named) };
        self.edges.unwrap_or(edges).around(self.size.or(named.size()).unwrap_or(Size::DEFAULT))
    }
}

pub struct Starts {
    pub authored: Authored,
    /// What the Random button scatters.
    amount: Amount,
    /// The last bounded size, which the plane uses for random starts and for the way back.
    size: Size,
    entropy: fn() -> u64,
}

pub fn entry(id: &str) -> Result<&'static Entry, Refusal> {
    library::find(id).ok_or_else(|| Refusal::UnknownEntry { text: Quote::of(id) })
}

pub fn check_fit(area: Rect, board: Rect) -> Result<(), Refusal> {
    let Rect { width, height, .. } = area;
    let refusal =
        Refusal::DoesNotFit { width, height, board_width: board.width, board_height: board.height };
    if area.fits_in(board) { Ok(()) } else { Err(refusal) }
}

pub fn empty(rule: Rule, surface: Surface) -> Document {
    Document::new(Snapshot::new(Tree::default(), rule, surface, 0), About::default())
}

/// On its own board and rule whatever the attributes say, since its sentence holds only there.
pub fn as_in_the_library(entry: &Entry) -> Result<Document, Refusal> {
    placed(entry.pattern(), Some(entry), &Authored::default())
}

fn placed(
    pattern: Pattern,
    entry: Option<&Entry>,
    authored: &Authored,
) -> Result<Document, Refusal> {
    let surface = authored.surface_for(pattern.surface);
    let mut shift = Point::default();
    if let (Some(size), Some(bounds)) = (surface.size(), pattern.cells.view().bounds())
        && pattern.surface.and_then(Surface::size) != Some(size)
    {
        check_fit(bounds, size.rect())?;
        let frame =
            pattern.frame.filter(|frame| frame.fits_in(size.rect()) && frame.covers(bounds));
        shift = centring(frame.unwrap_or(bounds), size.rect());
    }
    let rule = authored.rule.or(pattern.rule).unwrap_or(Rule::LIFE);
    let board = Snapshot::new(pattern.cells.moved(shift), rule, surface, pattern.generation);
    let entry = entry.map(|entry| entry.id.into());
    Ok(Document::new(
        board,
        About { entry, seed: None, title: pattern.name, comments: pattern.comments },
    ))
}

impl Starts {
    pub fn new(entropy: fn() -> u64) -> Starts {
        let authored = Authored::default();
        Starts { amount: authored.amount(), authored, size: Size::DEFAULT, entropy }
    }

    pub fn amount(&self) -> Amount {
        self.amount
    }

    pub fn take_authored_amount(&mut self) {
        self.amount = self.authored.amount();
    }

    /// The amount for an area of any size.
    pub fn density(&self) -> u32 {
        match self.amount {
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

    pub fn open(&self, pattern: Pattern) -> Result<Document, Refusal> {
        placed(pattern, None, &self.authored)
    }

    /// For `random`, `empty` or a library id.
    pub fn named(&self, word: &str) -> Option<Result<Document, Refusal>> {
        let (word, authored) = (word.trim(), &self.authored);
        let rule = authored.rule.unwrap_or(Rule::LIFE);
        let surface = authored.surface_for(Some(Surface::Torus(Size::DEFAULT)));
        if word.eq_ignore_ascii_case("random") {
            Some(self.scattered(rule, surface, authored.amount(), authored.seed))
        } else if word.eq_ignore_ascii_case("empty") {
            Some(Ok(empty(rule, surface)))
        } else {
            library::find(word).map(|entry| placed(entry.pattern(), Some(entry), authored))
        }
    }

    /// With `keeps`, the amount also holds for later starts.
    pub fn random(
        &mut self,
        wish: &Scatter,
        rule: Rule,
        surface: Surface,
        keeps: bool,
    ) -> Result<Document, Refusal> {
        let amount = match (&wish.count, &wish.density) {
            (Some(count), _) => Amount::Count(count.within(0..=self.size.cells())?),
            (None, Some(density)) => Amount::Density(density.density()?),
            (None, None) => self.amount,
        };
        let seed = wish.seed.as_ref().map(Numeral::seed).transpose()?;
        let document = self.scattered(rule, surface, amount, seed)?;
        if keeps {
            self.amount = amount;
        }
        Ok(document)
    }

    pub fn classroom(&mut self) -> Result<Document, Refusal> {
        self.amount = Amount::Count(CLASSROOM_COUNT);
        (self.authored.size, self.authored.edges, self.authored.rule) = (None, None, None);
        self.scattered(Rule::LIFE, CLASSROOM_BOARD, self.amount, None)
    }

    fn scattered(
        &self,
        rule: Rule,
        surface: Surface,
        amount: Amount,
        seed: Option<u64>,
    ) -> Result<Document, Refusal> {
        let size = surface.size().unwrap_or(self.size);
        if let Amount::Count(count) = amount
            && count > size.cells()
        {
            return Err(Refusal::TooManyForTheBoard { count, room: size.cells() });
        }
        // Nine digits can still be copied from a projector.
        let seed = seed.unwrap_or_else(|| self.fresh_seed() % 1_000_000_000);
        let board = Snapshot::new(
            at_once(scatter(size.width, size.height, amount, seed)),
            rule,
            surface,
            0,
        );
        Ok(Document::new(board, About { seed: Some(seed), ..About::default() }))
    }
}
