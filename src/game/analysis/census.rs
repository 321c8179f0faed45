//! The census in a game: asking for it, and pointing out what it has found.

use super::Count;
use crate::game::attributes::values::InitialView;
use crate::game::editor::pieces;
use crate::game::jobs::{Job, Task};
use crate::game::parts::Game;
use crate::game::protocol::command::Origin;
use crate::game::protocol::event::Outcome;
use crate::game::protocol::message::Message;
use analysis::{Census, ClusterCache};
use rules::geometry::Rect;

/// The cells around the middle of a lone object that come into view with it.
const SURROUNDINGS: i64 = 20;

pub fn ask(game: &mut Game, origin: Origin) {
    let (live, universe) = (game.run().live().clone(), game.universe());
    let (transition, surface) = (*universe.transition(), universe.surface());
    let work_limit = Census::budget_for(universe.population());
    let start = async move { live.universe().store().await };
    let census = Census::new(start, transition, surface, work_limit, ClusterCache::default());
    if origin == Origin::User {
        forget(game);
    }
    game.jobs.add_ahead(Task::Census(census, game.run().stats().generation), origin);
}

/// The user's census, whether finished or under way.
pub fn forget(game: &mut Game) {
    game.end_jobs(Job::is_the_users_census);
    game.findings.count = None;
}

pub fn conclude(game: &mut Game, count: Count, origin: Origin) {
    game.outbox.resolve(origin, Outcome::Counted { census: count.outcome.as_ref().ok().into() });
    if origin == Origin::User {
        game.findings.count = Some(count);
    }
}

/// The user's census, while the cells on the board follow by the rule from those that it counted.
pub fn current(game: &Game) -> Option<&Count> {
    let now = game.run().stats().generation;
    let count = game.findings.count.as_ref()?;
    (count.asked_in <= now && edit_between(game, count.asked_in, now).is_none()).then_some(count)
}

/// Highlights a kind, or no longer. Gives the generation to go to, if the board has yet to settle.
pub fn choose(game: &mut Game, index: usize) -> Option<u64> {
    let Some(Count { outcome: Ok(ash), asked_in, chosen }) = current(game) else { return None };
    let (now, is_shown) = (game.run().stats().generation, highlighted(game).is_some());
    let generation = now.max(asked_in + ash.after);
    let kind = ash.kinds.get(index).filter(|_| !is_shown || *chosen != Some(index));
    let areas = kind.map(|kind| ash.areas(kind, generation - asked_in, game.universe().surface()));
    let areas = areas.into_iter().flatten().reduce(Rect::union);
    if let Some(generation) = edit_between(game, *asked_in, generation) {
        game.outbox.show_notice(Message::EditedSinceTheCensus { generation });
        return None;
    }
    if let Some(count) = &mut game.findings.count {
        count.chosen = areas.map(|_| index);
    }
    bring_into_view(game, areas?);
    game.pause();
    (generation > now).then_some(generation)
}

/// The generation of an edit that the census has not foreseen, if the run meets one on its way.
fn edit_between(game: &Game, asked_in: u64, generation: u64) -> Option<u64> {
    let edit = game.run().document().edit_after(asked_in)?;
    Some(edit.generation).filter(|&edited_in| edited_in <= generation)
}

fn bring_into_view(game: &mut Game, copies: Rect) {
    let (camera, surface) = (game.viewport.camera(), game.universe().surface());
    let visible = camera.visible();
    let margin = 3 + copies.width.max(copies.height) / 16;
    let area = copies
        .grown(margin)
        .union(Rect::spanning(copies.centre(), copies.centre()).grown(SURROUNDINGS));
    let is_lost = visible.width > 3 * area.width && visible.height > 3 * area.height;
    if is_lost || !pieces(copies, surface).all(|(piece, _)| camera.shows(piece)) {
        game.fit();
        if surface.rect().covers(area) {
            game.viewport.show_view(InitialView::Area(area));
        }
    }
}

/// The chosen kind, while the board is where the census has foreseen it.
pub fn highlighted(game: &Game) -> Option<(usize, Vec<Rect>)> {
    let Count { outcome: Ok(ash), asked_in, chosen: Some(chosen) } = current(game)? else {
        return None;
    };
    let generation = game.run().stats().generation;
    (generation >= asked_in + ash.after).then(|| {
        (*chosen, ash.areas(&ash.kinds[*chosen], generation - asked_in, game.universe().surface()))
    })
}
