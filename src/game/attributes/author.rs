//! What the author's attributes say about the pattern, and about boards that are opened later.

use super::fit::Fit;
use crate::game::Game;
use crate::game::annotations::Notes;
use crate::game::board::{DEFAULT_DENSITY, Edges};
use crate::game::display::InitialView;
use crate::game::document::Counters;
use crate::game::protocol::Origin;
use engine::random::Amount;
use rules::Rule;
use rules::geometry::{Size, Surface};

#[derive(Default)]
pub struct AuthorOptions {
    pub size: Option<Size>,
    pub fit: Fit,
    pub edges: Option<Edges>,
    pub rule: Option<Rule>,
    /// The attribute as it is written, in case it names a rule file that comes later.
    pub rule_text: Option<String>,
    /// The surface that `rule` names after a colon. Only its twist counts here.
    pub rule_surface: Option<Surface>,
    pub seed: Option<u64>,
    pub density: Option<u32>,
    pub count: Option<u64>,
    /// A `count` that is too large for the board, and applies once `size` makes room for it.
    pub pending_count: Option<u64>,
    pub view: Option<InitialView>,
    pub counters: Option<Counters>,
    /// So many generations pass before the pattern is shown.
    pub generations_ahead: u64,
    pub notes: Notes,
    /// The pattern is `empty` or `random`, so its annotations are about positions and not about cells.
    pub annotates_positions: bool,
    /// The pattern was too large for the board, and nothing has taken its place since.
    pub pattern_does_not_fit: bool,
}

impl AuthorOptions {
    pub fn amount(&self) -> Amount {
        self.count.map_or(Amount::Density(self.density.unwrap_or(DEFAULT_DENSITY)), Amount::Count)
    }

    /// The surface for a pattern, given the one that its file names and the size of `size="fit"`.
    pub fn surface_for(&self, named: Option<Surface>, fitted: Option<Size>) -> Surface {
        let (named, size) = (named.unwrap_or(Surface::Plane), self.size.or(fitted));
        let Some(edges) = self.edges else {
            return size.map_or(named, |size| named.with_size(size));
        };
        let size = size.or(named.size()).unwrap_or(Size::DEFAULT);
        edges.to_surface(size, self.rule_surface.unwrap_or(named))
    }

    pub fn clear_rule(&mut self) {
        (self.rule, self.rule_text) = (None, None);
    }

    pub fn clear_surface(&mut self) {
        (self.size, self.edges, self.fit) = (None, None, Fit::Off);
    }
}

impl Game {
    /// The author's notes hold for a new board as far as they can still be true. On the main page,
    /// which has the autosave, a link's notes go away with the link's pattern.
    pub(in crate::game) fn inherited_notes(&self, origin: Origin) -> Notes {
        let notes = self.author.notes.clone();
        match origin {
            Origin::User if self.autosave.is_on() => Notes::default(),
            Origin::User if !self.author.annotates_positions => {
                Notes { annotations: Vec::new(), ..notes }
            }
            _ => notes,
        }
    }
}
