//! Classifies an object: it gets an apgcode, and a name if it is a common one.

use super::cycle::{Cycle, Phase};
use super::separator::Separator;
use patterns::apgcode::{encode_shortest, pick_shorter};
use pausable::spend;
use rules::BinaryRule;
use rules::geometry::{Point, Surface};
use serde::{Deserialize, Serialize};

/// A larger object gets only its class as a code, like Catagolue's `ov_` (oversized) codes.
const MAX_ENCODED_SIDE: i64 = 200;
const MAX_CODE_LENGTH: usize = 1280;

/// The objects that have a name. Equally common ones are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// Each named object's apgcode, and its share of the ash of 16x16 soups under Life, in parts per million. The shares
/// are from Catagolue, by Adam P. Goucher and its contributors (catagolue.hatsya.com/census/b3s23/C1),
/// of 20 November 2026.
const NAMED_OBJECTS: [(&str, ObjectName, Option<u32>); 24] = [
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

/// Postcard, in which a worker sends its finds, cannot read an enum that has its tag inside.
#[derive(Serialize, Deserialize)]
#[serde(remote = "ObjectClass")]
enum ExternallyTaggedClass {
    StillLife { cells: usize },
    Oscillator { period: u64 },
    Spaceship { period: u64 },
}

/// An object regardless of its place, phase and orientation.
#[derive(Debug, Serialize, Deserialize)]
pub struct Species {
    /// The apgcode.
    pub code: String,
    /// An object has its name only if it goes through the same phases as under Life.
    pub name: Option<ObjectName>,
    #[serde(with = "ExternallyTaggedClass")]
    pub class: ObjectClass,
    /// The cells of one phase, with their corner at 0,0.
    pub cells: Vec<Point>,
    pub is_hexagonal: bool,
}

impl Species {
    pub(super) async fn of(cycle: &Cycle, rule: &BinaryRule, surface: Surface) -> Species {
        let cells = cycle.phases[0].cells.clone();
        let period = cycle.period();
        let (class, prefix) = match period {
            _ if cycle.shift != Point::default() => {
                (ObjectClass::Spaceship { period }, format!("q{period}"))
            }
            1 => (ObjectClass::StillLife { cells: cells.len() }, format!("s{}", cells.len())),
            _ => (ObjectClass::Oscillator { period }, format!("p{period}")),
        };
        let code = match encode(cycle, rule, surface).await {
            Some(shape) => format!("x{prefix}_{shape}"),
            None => format!("ov_{prefix}"),
        };
        let mut name = NAMED_OBJECTS.iter().find(|named| named.0 == code).map(|named| named.1);
        if name.is_some() && (rule.is_hexagonal() || !behaves_as_under_life(cycle, surface).await) {
            name = None;
        }
        Species { code, name, class, cells, is_hexagonal: rule.is_hexagonal() }
    }

    /// Returns a key that tells species apart, and sorts those with names first.
    pub fn key(&self) -> (bool, Option<ObjectName>, &str) {
        (self.name.is_none(), self.name, &self.code)
    }

    /// Returns the published share of this species under Life, in parts per million.
    pub fn share_in_catagolue(&self) -> Option<u32> {
        NAMED_OBJECTS.iter().find(|named| Some(named.1) == self.name)?.2
    }
}

/// Returns the part of the apgcode that gives the shape: the shortest of all phases and orientations
/// that the rule treats alike. Returns `None` if the object is too large.
async fn encode(cycle: &Cycle, rule: &BinaryRule, surface: Surface) -> Option<String> {
    let symmetries = rule.symmetries();
    let phase_step = if rule.alternates() { 2 } else { 1 };
    let mut best = None;
    for phase in cycle.phases.iter().step_by(phase_step) {
        let bounds = phase.bounds();
        // What goes all round a torus has no place to begin.
        let wraps_around = matches!(surface, Surface::Torus(_))
            && (bounds.width == surface.rect().width || bounds.height == surface.rect().height);
        if wraps_around || bounds.width.max(bounds.height) > MAX_ENCODED_SIDE {
            return None;
        }
        let code = encode_shortest(&phase.cells, &symmetries);
        best = Some(match best {
            Some(best) => pick_shorter(best, code),
            None => code,
        });
        let area = (bounds.width * bounds.height) as u64;
        spend(2000 + 5 * area + 100 * phase.cells.len() as u64).await;
    }
    best.filter(|best| best.len() <= MAX_CODE_LENGTH)
}

async fn behaves_as_under_life(cycle: &Cycle, surface: Surface) -> bool {
    // Walls may stabilise an object, so they are left out. A torus stays, so that it is cut open in
    // the same places.
    let surface = if matches!(surface, Surface::Torus(_)) { surface } else { Surface::Plane };
    let Phase { corner, cells } = &cycle.phases[0];
    let cells = Vec::from_iter(cells.iter().filter_map(|&cell| surface.locate(cell + *corner)));
    let in_life =
        Separator::new(&cells, BinaryRule::LIFE, surface).find_cycle(cycle.period()).await;
    in_life.is_some_and(|in_life| {
        (in_life.period(), in_life.shift) == (cycle.period(), cycle.shift)
            && in_life.phases.iter().zip(&cycle.phases).all(|(one, other)| one.cells == other.cells)
    })
}
