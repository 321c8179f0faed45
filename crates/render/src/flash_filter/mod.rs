//! Keeps a canvas from flashing. Where its pictures would pass the threshold of WCAG 2.3.1, at
//! most six a second are shown and the others are left out. No picture is ever altered.

pub(crate) mod meter;
pub(crate) mod sampler;

use crate::camera::Camera;
use crate::flash_filter::meter::{FlashMeter, SAFE_INTERVAL, SECOND};
use crate::flash_filter::sampler::Probes;
use crate::frame::Frame;

/// Paints the picture, and hands each of its bands to the function that it is given.
pub type Paint<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&Frame));

/// One widget's guard. All times are in milliseconds.
#[derive(Default)]
pub struct FlashFilter {
    probes: Probes,
    /// It follows the pictures on the screen.
    shown: FlashMeter,
    last_shown: f64,
    /// The canvas's size at that time.
    size: (i64, i64),
    slowing: Option<Slowing>,
    /// The latest picture was left out.
    is_behind: bool,
    /// No pause is shown ahead of its turn before this time.
    next_pause: f64,
}

struct Slowing {
    /// It follows all pictures, also those that are left out, and so tells when the flashing ends.
    wanted: FlashMeter,
    since: f64,
    until: f64,
    /// No picture is shown before this time.
    next_picture: f64,
}

impl FlashFilter {
    pub fn is_on(&self) -> bool {
        self.slowing.is_some()
    }

    /// Whether the screen shows an earlier picture than the latest.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Whether a picture that was left out should be offered again.
    pub fn is_due(&self, now: f64) -> bool {
        self.is_behind && self.has_waited(now)
    }

    /// A canvas loses its pixels when it is resized, so its next picture cannot wait.
    pub fn is_resized(&self, camera: &Camera) -> bool {
        self.size != (camera.width, camera.height)
    }

    /// Call for each new picture. `has_paused` says that it is the one at which playing has ended.
    pub fn present(
        &mut self,
        camera: &Camera,
        now: f64,
        has_paused: bool,
        paint: Paint,
        show: &mut dyn FnMut(&Frame),
    ) {
        let zoom = self.probes.zoom;
        self.probes.aim(camera);
        // One transition more than six is still short of a fourth flash.
        let is_pause = has_paused && self.is_on() && now >= self.next_pause;
        let is_urgent = is_pause || self.is_resized(camera);
        let has_waited = self.has_waited(now);
        // A picture that may be unsafe is first painted unseen.
        let is_sure = is_urgent || has_waited && !self.shown.is_at_limit(&self.probes, now);
        paint(&mut |band| {
            self.probes.read(band);
            if is_sure {
                show(band);
            }
        });
        let is_shown = is_sure || has_waited && self.is_harmless(now);
        if !is_shown && !self.is_on() {
            self.slow_down(now);
        }
        if let Some(slowing) = &mut self.slowing {
            slowing.wanted.record(&self.probes, now);
            // The meters are blind while the zoom or the size changes.
            let is_blind = zoom != self.probes.zoom || self.size != (camera.width, camera.height);
            if is_blind || slowing.wanted.flashes(&self.probes, now) {
                slowing.until = now + SECOND;
            }
            if is_shown {
                slowing.next_picture = now + SAFE_INTERVAL;
            }
        }
        if is_shown {
            if !is_sure {
                paint(show);
            }
            self.shown.record(&self.probes, now);
            (self.last_shown, self.size) = (now, (camera.width, camera.height));
        }
        if is_pause {
            (self.slowing, self.next_pause) = (None, now + SECOND);
        }
        self.is_behind = !is_shown;
    }

    /// For another canvas that shows the same generations, and is at the limit. How long that one
    /// must rest is not measured, so the first wait is a whole second.
    pub fn wait_for_another_canvas(&mut self, now: f64) {
        let slowing = self.slow_down(now);
        slowing.next_picture = slowing.next_picture.max(slowing.since + SECOND);
        slowing.until = now + SECOND;
    }

    /// Call in every frame while it is on.
    pub fn end_if_over(&mut self, now: f64) {
        self.slowing.take_if(|slowing| now >= slowing.until && !self.is_behind);
    }

    fn has_waited(&self, now: f64) -> bool {
        self.slowing.as_ref().is_none_or(|slowing| now >= slowing.next_picture)
    }

    fn is_harmless(&self, now: f64) -> bool {
        let mut meter = self.shown.clone();
        meter.record(&self.probes, now);
        !meter.flashes(&self.probes, now)
    }

    fn slow_down(&mut self, now: f64) -> &mut Slowing {
        self.slowing.get_or_insert_with(|| Slowing {
            wanted: self.shown.clone(),
            since: now,
            until: now + SECOND,
            next_picture: self.last_shown + SAFE_INTERVAL,
        })
    }
}
