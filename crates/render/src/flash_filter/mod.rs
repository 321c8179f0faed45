//! Keeps a canvas from flashing, to protect people with photosensitive epilepsy. While its
//! pictures would pass the threshold of WCAG 2.3.1, at most six a second are shown and the others
//! are skipped. No picture is ever altered.
//!
//! The [`sampler`] reads some pixels of each picture, and the [`meter`] counts their flashes. The
//! app's tests check the result against `oracle::Recording`, which measures every pixel.

pub mod meter;
pub mod sampler;

use crate::{Camera, Frame};
use meter::{FlashMeter, SAFE_INTERVAL, WINDOW};
use sampler::Sampler;

/// A function that paints the picture, and passes each band to the function that it is given.
pub type Painter<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&Frame));

/// Decides which pictures of one widget are shown. All times are in milliseconds.
#[derive(Default)]
pub struct FlashFilter {
    sampler: Sampler,
    /// Measures the pictures that reach the screen.
    shown_meter: FlashMeter,
    last_shown_at: f64,
    last_shown_size: (i64, i64),
    slowdown: Option<Slowdown>,
    is_behind: bool,
    /// Before this time, pausing does not show its picture early.
    next_pause_at: f64,
}

/// The state of the filter while it skips pictures.
struct Slowdown {
    /// Measures all pictures, including the skipped ones, to tell when the flashing ends.
    unfiltered_meter: FlashMeter,
    started_at: f64,
    ends_at: f64,
    /// No picture is shown before this time.
    next_picture_at: f64,
}

impl FlashFilter {
    /// Returns whether the filter is limiting the rate of pictures.
    pub fn is_active(&self) -> bool {
        self.slowdown.is_some()
    }

    /// Returns whether the latest picture was skipped, so that the screen shows an older one.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Returns whether a skipped picture should now be presented again.
    pub fn is_due(&self, now: f64) -> bool {
        self.is_behind && self.has_waited(now)
    }

    /// Returns whether the canvas was resized. That clears it, so its next picture cannot wait.
    pub fn is_resized(&self, camera: &Camera) -> bool {
        self.last_shown_size != (camera.width, camera.height)
    }

    /// Paints a new picture, and passes its bands to `show` unless the canvas would flash. `paint`
    /// may be called twice. `has_paused` says that playback has just stopped at this picture.
    pub fn present(
        &mut self,
        camera: &Camera,
        now: f64,
        has_paused: bool,
        paint: Painter,
        show: &mut dyn FnMut(&Frame),
    ) {
        let previous_zoom = self.sampler.zoom;
        self.sampler.start_picture(camera);
        // Pausing shows its picture at once, but only once a second. That may add one transition
        // to the six that are allowed, which is still less than a fourth flash.
        let is_pause = has_paused && self.is_active() && now >= self.next_pause_at;
        let is_resized = self.is_resized(camera);
        let has_waited = self.has_waited(now);
        let shows_at_once = is_pause
            || is_resized
            || (has_waited && !self.shown_meter.is_at_limit(&self.sampler, now));
        // A picture that may be unsafe is first painted only to be measured.
        paint(&mut |band| {
            self.sampler.read_band(band);
            if shows_at_once {
                show(band);
            }
        });
        let is_shown = shows_at_once || (has_waited && !self.would_flash(now));
        if !is_shown {
            self.ensure_slowdown(now);
        }
        if let Some(slowdown) = &mut self.slowdown {
            slowdown.unfiltered_meter.record(&self.sampler, now);
            // Pictures of different zooms or sizes cannot be compared, so they count as flashing.
            let is_unmeasured = previous_zoom != self.sampler.zoom || is_resized;
            if is_unmeasured || slowdown.unfiltered_meter.is_flashing(&self.sampler, now) {
                slowdown.ends_at = now + WINDOW;
            }
            if is_shown {
                slowdown.next_picture_at = now + SAFE_INTERVAL;
            }
        }
        if is_shown {
            if !shows_at_once {
                paint(show);
            }
            self.shown_meter.record(&self.sampler, now);
            self.last_shown_at = now;
            self.last_shown_size = (camera.width, camera.height);
        }
        if is_pause {
            self.slowdown = None;
            self.next_pause_at = now + WINDOW;
        }
        self.is_behind = !is_shown;
    }

    /// Slows down for another canvas that shows the same generations and is about to flash. How
    /// long that canvas must rest is not measured, so the first wait is a whole second.
    pub fn wait_for_another_canvas(&mut self, now: f64) {
        let slowdown = self.ensure_slowdown(now);
        slowdown.next_picture_at = slowdown.next_picture_at.max(slowdown.started_at + WINDOW);
        slowdown.ends_at = now + WINDOW;
    }

    /// Ends the slowdown once the flashing is over. Call it in every animation frame meanwhile.
    pub fn end_if_over(&mut self, now: f64) {
        self.slowdown.take_if(|slowdown| now >= slowdown.ends_at && !self.is_behind);
    }

    fn has_waited(&self, now: f64) -> bool {
        self.slowdown.as_ref().is_none_or(|slowdown| now >= slowdown.next_picture_at)
    }

    /// Returns whether showing the picture that was just sampled would pass the threshold.
    fn would_flash(&self, now: f64) -> bool {
        let mut meter = self.shown_meter.clone();
        meter.record(&self.sampler, now);
        meter.is_flashing(&self.sampler, now)
    }

    fn ensure_slowdown(&mut self, now: f64) -> &mut Slowdown {
        self.slowdown.get_or_insert_with(|| Slowdown {
            unfiltered_meter: self.shown_meter.clone(),
            started_at: now,
            ends_at: now + WINDOW,
            next_picture_at: self.last_shown_at + SAFE_INTERVAL,
        })
    }
}
