//! Identify: what becomes of the pattern, and how that is put into words.

use crate::game::Game;
use crate::game::history::Run;
use crate::game::jobs::{Commit, Job, JobKind};
use crate::game::protocol::{Message, Origin, Outcome};
use analysis::{MAX_CYCLE_START, MemoryUse, PatternKind, Verdict, identify};
use rules::Rule;
use rules::geometry::{Point, gcd};
use serde::Serialize;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Identification {
    pub verdict: Verdict,
    asked_in: u64,
    generations_seen: u64,
}

pub fn job(run: &Run, origin: Origin) -> Job {
    let (memory, asked_in) = (Rc::new(MemoryUse::default()), run.stats().generation);
    let work = identify(run.universe(), memory.clone());
    let mut job = Job::new(JobKind::Identify, origin, async move {
        let (verdict, generations_seen) = work.await;
        Ok(Commit::new(move |game| {
            if origin == Origin::User {
                game.findings.identification =
                    Some(Identification { verdict, asked_in, generations_seen });
                // A pattern that sends out gliders never repeats, but the census can still tell its end.
                if verdict.kind == PatternKind::Unknown
                    && game.universe().rule().without_markings().is_some()
                {
                    game.start_census(origin);
                }
            }
            game.outbox.resolve(origin, Outcome::Identified { identity: verdict.into() });
        }))
    });
    job.memory = Some(memory);
    job
}

/// The answer of the Identify button, unless a census has taken over from it.
pub fn identification_message(game: &Game) -> Option<Message> {
    let has_census = game.findings.census.as_ref().is_some_and(|census| census.result.is_ok());
    if has_census || game.queue.any(|job| job.is_users(JobKind::Census)) {
        return None;
    }
    let Identification { verdict, asked_in, generations_seen: generations } =
        game.findings.identification?;
    Some(match (Finding::of(verdict, game.universe().rule()), verdict.settled_after) {
        (None, _) if generations < MAX_CYCLE_START as u64 => {
            Message::TooLargeToIdentify { generations }
        }
        (None, _) => Message::NoRepetition { generations },
        (Some(finding), 0) => Message::ResultNow { finding },
        (Some(finding), after) => {
            Message::ResultLater { finding, after, generation: asked_in + after }
        }
    })
}

/// A pattern's final cycle, as a part of a message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Finding {
    DiedOut,
    StillLife,
    Oscillator { period: u64 },
    Spaceship { period: u64, distance: u64, direction: Direction, speed: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Direction {
    UpLeft,
    Up,
    UpRight,
    Left,
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Finding {
    /// Returns `None` if the pattern's fate is unknown.
    pub fn of(Verdict { kind, period, shift, .. }: Verdict, rule: &Rule) -> Option<Finding> {
        match kind {
            PatternKind::Empty => Some(Finding::DiedOut),
            PatternKind::Still => Some(Finding::StillLife),
            PatternKind::Oscillator => Some(Finding::Oscillator { period }),
            PatternKind::Spaceship => Some(spaceship(shift, period, rule.is_hexagonal())),
            PatternKind::Unknown => None,
        }
    }
}

fn spaceship(shift: Point, period: u64, is_hexagonal: bool) -> Finding {
    let [across, down] = [shift.x, shift.y].map(i64::unsigned_abs);
    let (mut distance, mut sideways, mut on_screen) = (across.max(down), across.min(down), shift);
    // Hexagons have a third axis, and their rows are drawn half a cell apart.
    if is_hexagonal {
        let slanting = shift.x.abs_diff(shift.y);
        (distance, sideways) = (distance.max(slanting), sideways.min(slanting));
        on_screen.x = 2 * shift.x - shift.y;
    }
    let (direction, speed) = (direction_of(on_screen), format_speed(distance, sideways, period));
    Finding::Spaceship { period, distance, direction, speed }
}

fn direction_of(shift: Point) -> Direction {
    match (shift.y.signum(), shift.x.signum()) {
        (-1, -1) => Direction::UpLeft,
        (-1, 0) => Direction::Up,
        (-1, _) => Direction::UpRight,
        (0, -1) => Direction::Left,
        (0, _) => Direction::Right,
        (_, -1) => Direction::DownLeft,
        (_, 0) => Direction::Down,
        _ => Direction::DownRight,
    }
}

/// Uses the usual notation: `c/4`, `2c/7`, or `(2,1)c/6` for an oblique spaceship.
fn format_speed(distance: u64, sideways: u64, period: u64) -> String {
    if sideways != 0 && sideways != distance {
        return format!("({distance},{sideways})c/{period}");
    }
    let common = gcd(distance, period);
    let cells = if distance == common { String::new() } else { (distance / common).to_string() };
    if period == common { cells + "c" } else { format!("{cells}c/{}", period / common) }
}
