//! Tells how violently one picture differs from the one before, from a few probes. Unlike the
//! counters they know what is in view, and what a jump or many steps in one frame have done to it.

use super::camera::Camera;
use super::sample::Sample;

/// WCAG 2.3.1 judges fields of about a third of the screen each way.
const FIELDS_ACROSS: usize = 3;
const FIELDS: usize = FIELDS_ACROSS * FIELDS_ACROSS;
const PROBES_A_FIELD: usize = 256;
/// It lets an area of up to this many CSS pixels flash.
const HARMLESS_AREA: f32 = 341.0 * 256.0 / 4.0;
/// A smaller change of shade is less than a tenth of the luminance, even next to white.
const LEAST_CHANGE: u32 = 12;

/// A jolt changes this share of the view, or of one field, or of the view's overall shade.
const VIEW_SHARE: f32 = 0.14;
const FIELD_SHARE: f32 = 0.5;
const SWING_SHARE: f32 = 0.05;
/// Fewer changing cells are one pattern seen from close by, which may change up to twice as much.
const CROWD: f32 = 150.0;

/// So many jolts within a second are flicker. With the fade that follows, they make three flashes.
pub const JOLTS_IN_FLICKER: usize = 5;

/// The shades at fixed places of the view.
pub struct Probes {
    shades: Vec<u8>,
    /// How many cells or pixels the view has, and the area of one in CSS pixels.
    values: f32,
    area: f32,
}

impl Probes {
    pub fn of(sample: &Sample, camera: &Camera) -> Probes {
        let mut shades = vec![0; FIELDS * PROBES_A_FIELD];
        let (mut across, mut down) = (0u16, 0u16);
        for (index, shade) in shades.iter_mut().enumerate() {
            // Irrational strides spread the probes evenly, and out of step with any lattice.
            (across, down) = (across.wrapping_add(49_471), down.wrapping_add(37_345));
            let place = |field: usize, within: u16, length: usize| {
                ((field << 16 | usize::from(within)) / FIELDS_ACROSS * length) >> 16
            };
            let field = index / PROBES_A_FIELD;
            let x = place(field % FIELDS_ACROSS, across, sample.width);
            let y = place(field / FIELDS_ACROSS, down, sample.height);
            *shade = sample.shade(sample.row(y).get(x));
        }
        let side = camera.grow as f32 / camera.ratio as f32;
        Probes { shades, values: (sample.width * sample.height) as f32, area: side * side }
    }

    /// The change since an earlier picture of the same view. From 1 up it is a jolt.
    pub fn violence(&self, before: &Probes) -> f32 {
        let (mut fields, mut swing, mut changed) = ([0; FIELDS], 0, 0);
        for (index, (&now, &before)) in self.shades.iter().zip(&before.shades).enumerate() {
            let change = i32::from(now) - i32::from(before);
            fields[index / PROBES_A_FIELD] += change.unsigned_abs();
            swing += change;
            changed += u32::from(change.unsigned_abs() >= LEAST_CHANGE);
        }
        let probes = self.shades.len() as f32;
        let view = fields.iter().sum::<u32>() as f32 / VIEW_SHARE;
        let field = fields.into_iter().fold(0, u32::max) as f32 * FIELDS as f32 / FIELD_SHARE;
        let strength = view.max(field).max(swing.abs() as f32 / SWING_SHARE) / (255.0 * probes);
        let changed = changed as f32 / probes * self.values;
        (strength * (changed / CROWD).clamp(0.5, 1.0)).min(changed * self.area / HARMLESS_AREA)
    }
}
