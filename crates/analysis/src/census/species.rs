//! Kinds of object: their codes, and the names and shares of the common ones.

use super::cycle::{Cycle, Phase};
use super::separator::Colony;
use patterns::apgcode::{shorter, wechsler};
use pausable::spend;
use rules::Rule;
use rules::geometry::{Point, Size, Surface};
use serde::Serialize;

/// Larger objects are only named by their sort, as Catagolue's `ov_` codes do.
const LONGEST_SPELT_SIDE: i64 = 200;
const LONGEST_SPELLING: usize = 1280;

/// In alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ObjectName {
    AircraftCarrier,
    Barge,
    Beacon,
    Beehive,
    Blinker,
    Block,
    Boat,
    Eater,
    Glider,
    HalfBakery,
    Hwss,
    Lwss,
    Loaf,
    LongBarge,
    LongBoat,
    Mango,
    Mwss,
    Pentadecathlon,
    Pond,
    Pulsar,
    Ship,
    ShipTie,
    Toad,
    Tub,
}

/// With each object's share of the ash of 16x16 soups under Life, in parts per million. The shares
/// are from Catagolue, by Adam P. Goucher and its contributors (catagolue.hatsya.com/census/b3s23/C1),
/// of 20 November 2026.
const NAMED: [(&str, ObjectName, Option<u32>); 24] = [
    ("xs4_33", ObjectName::Block, Some(308_900)),
    ("xp2_7", ObjectName::Blinker, Some(286_900)),
    ("xs6_696", ObjectName::Beehive, Some(163_700)),
    ("xq4_153", ObjectName::Glider, Some(87_900)),
    ("xs7_2596", ObjectName::Loaf, Some(48_300)),
    ("xs5_253", ObjectName::Boat, Some(44_600)),
    ("xs6_356", ObjectName::Ship, Some(30_800)),
    ("xs4_252", ObjectName::Tub, Some(9720)),
    ("xs8_6996", ObjectName::Pond, Some(9460)),
    ("xs7_25ac", ObjectName::LongBoat, Some(3130)),
    ("xp2_7e", ObjectName::Toad, Some(2190)),
    ("xs12_g8o653z11", ObjectName::ShipTie, Some(1590)),
    ("xp2_318c", ObjectName::Beacon, Some(684)),
    ("xs6_25a4", ObjectName::Barge, Some(658)),
    ("xs14_g88m952z121", ObjectName::HalfBakery, Some(538)),
    ("xs8_69ic", ObjectName::Mango, Some(242)),
    ("xs7_178c", ObjectName::Eater, Some(156)),
    ("xq4_6frc", ObjectName::Lwss, Some(128)),
    ("xs8_25ak8", ObjectName::LongBarge, Some(88)),
    ("xs6_39c", ObjectName::AircraftCarrier, Some(76)),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", ObjectName::Pulsar, Some(71)),
    ("xq4_27dee6", ObjectName::Mwss, None),
    ("xq4_27deee6", ObjectName::Hwss, None),
    ("xp15_4r4z4r4", ObjectName::Pentadecathlon, None),
];

/// What an object is, whether or not it has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id")]
pub enum ObjectClass {
    #[serde(rename = "other-still-life")]
    StillLife { cells: usize },
    #[serde(rename = "other-oscillator")]
    Oscillator { period: u64 },
    #[serde(rename = "other-spaceship")]
    Spaceship { period: u64 },
}

#[derive(Debug)]
pub struct Species {
    /// The apgcode.
    pub code: String,
    /// Only if it goes through the same phases as under Life.
    pub name: Option<ObjectName>,
    pub sort: ObjectClass,
    /// One phase, from 0,0 on.
    pub cells: Vec<Point>,
    pub is_hexagonal: bool,
}

impl Species {
    pub(super) async fn of(cycle: &Cycle, rule: &Rule, surface: Surface) -> Species {
        let (cells, period) = (cycle.phases[0].cells.clone(), cycle.period());
        let (sort, prefix) = match period {
            _ if cycle.shift != Point::default() => {
                (ObjectClass::Spaceship { period }, format!("q{period}"))
            }
            1 => (ObjectClass::StillLife { cells: cells.len() }, format!("s{}", cells.len())),
            _ => (ObjectClass::Oscillator { period }, format!("p{period}")),
        };
        let code = match spelling(cycle, rule, surface).await {
            Some(spelling) => format!("x{prefix}_{spelling}"),
            None => format!("ov_{prefix}"),
        };
        let mut name = NAMED.iter().find(|named| named.0 == code).map(|named| named.1);
        if name.is_some() && (rule.is_hexagonal() || !is_as_under_life(cycle, surface).await) {
            name = None;
        }
        Species { code, name, sort, cells, is_hexagonal: rule.is_hexagonal() }
    }

    /// Tells species apart, and puts those with names first.
    pub fn key(&self) -> (bool, Option<ObjectName>, &str) {
        (self.name.is_none(), self.name, &self.code)
    }

    /// Under Life, in parts per million.
    pub fn share_in_catagolue(&self) -> Option<u32> {
        NAMED.iter().find(|named| Some(named.1) == self.name)?.2
    }
}

/// Only in the orientations and the phases in which the rule makes the same of it.
async fn spelling(cycle: &Cycle, rule: &Rule, surface: Surface) -> Option<String> {
    let ring = surface.size().filter(|_| matches!(surface, Surface::Torus(_))).map(Size::rect);
    let (mut best, ways) = (None, rule.symmetries());
    for phase in cycle.phases.iter().step_by(1 + usize::from(rule.alternates())) {
        let bounds = phase.bounds();
        // What goes all round a torus has no place to begin.
        let winds =
            ring.is_some_and(|ring| bounds.width == ring.width || bounds.height == ring.height);
        if winds || bounds.width.max(bounds.height) > LONGEST_SPELT_SIDE {
            return None;
        }
        best = best.into_iter().chain([wechsler(&phase.cells, &ways)]).reduce(shorter);
        spend(2000 + 5 * (bounds.width * bounds.height) as u64 + 100 * phase.cells.len() as u64)
            .await;
    }
    best.filter(|best| best.len() <= LONGEST_SPELLING)
}

/// Walls may hold an object up, so they are left out. A torus must be cut open in the same way.
async fn is_as_under_life(cycle: &Cycle, surface: Surface) -> bool {
    let (Phase { corner, cells }, is_torus) =
        (&cycle.phases[0], matches!(surface, Surface::Torus(_)));
    let surface = if is_torus { surface } else { Surface::Plane };
    let cells = Vec::from_iter(cells.iter().filter_map(|&cell| surface.locate(cell + *corner)));
    let in_life = Colony::new(&cells, Rule::LIFE, surface).cycle(cycle.period()).await;
    in_life.is_some_and(|in_life| {
        (in_life.period(), in_life.shift) == (cycle.period(), cycle.shift)
            && in_life.phases.iter().zip(&cycle.phases).all(|(one, other)| one.cells == other.cells)
    })
}
