//! The bucket's own part of a scene, for a card's demo: no vine, panels, popups or sound.

use pomona_canvas::Frame;
use pomona_locale::Locale;
use pomona_portraits::Gallery;
use pomona_rules::Run;

use super::pests::Moment;
use super::{Scene, forces, ropes, vessel, zones};

impl Scene {
    pub(crate) fn age_miniature(&mut self, run: &Run, seconds: f32) {
        self.fruits.sync(run.bucket());
        self.fruits.age(seconds);
        self.pests.sync(run.bucket());
        self.pests.age(seconds);
        self.sparks.age(seconds);
        self.feedback.age(seconds);
    }

    /// Draws on a `frame` of its own, whose camera and time are set.
    pub(crate) fn draw_miniature(
        &self,
        frame: &mut Frame,
        run: &Run,
        blend: f32,
        lively: bool,
        locale: Locale,
        gallery: &Gallery,
    ) {
        let time = frame.time;
        forces::draw(frame, run.bucket(), time);
        zones::draw(frame, run, locale);
        vessel::draw(frame, run.bucket(), vessel::fullness(run.bucket()), time);
        self.feedback.draw_in_world(frame, lively);
        self.fruits.draw(frame, run, blend, lively, time);
        ropes::draw(frame, run.bucket(), &self.fruits, blend);
        let moment = Moment {
            blend,
            lively,
            time,
        };
        self.pests.draw(frame, run.bucket(), gallery, moment);
        frame.particles.extend(self.sparks.particles(lively));
    }
}
