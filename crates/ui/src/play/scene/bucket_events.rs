//! Which visual effect and which sound each event in the bucket gets.

use pomona_canvas::{Cue, ParticleKind, fruit_color, vec2};
use pomona_rules::Run;
use pomona_rules::bucket::Event as BucketEvent;

use super::sparks::{DUST, EMBERS, TWINKLE};
use super::{Scene, marks};
use crate::kit::theme::{CYAN, DANGER};
use crate::play::units::{self, point, radius_of, real};

/// Impact speeds, in world pixels a second: below the first nothing shows, at the second all does.
const SOFTEST_IMPACT: f32 = 50.0;
const HARDEST_IMPACT: f32 = 900.0;

impl Scene {
    pub(super) fn on_bucket_event(&mut self, run: &Run, event: &BucketEvent) {
        let pan = |at| units::pan(run, point(at));
        match *event {
            BucketEvent::Dropped { tier, at, .. } => {
                self.let_go(point(at) + vec2(0.0, radius_of(run, tier)));
                self.cue(Cue::Drop { tier: tier.get() });
                self.warn_of_the_last_drop(run);
            }
            BucketEvent::Spawned { tier, at, .. } => {
                let (reach, colour) = (1.8 * radius_of(run, tier), fruit_color(tier.get()));
                self.sparks
                    .flash(ParticleKind::Ring, point(at), reach, colour);
                self.cue(Cue::Drop { tier: tier.get() });
            }
            BucketEvent::Impact {
                fruit,
                other,
                tier,
                at,
                speed,
                glow,
            } => {
                let force = (real(speed) - SOFTEST_IMPACT) / (HARDEST_IMPACT - SOFTEST_IMPACT);
                let (tier, force, pan) = (tier.get(), force.min(1.0), pan(at));
                if force > 0.0 {
                    self.bump(run, [Some(fruit), other], point(at), force, glow);
                    self.cue(Cue::Impact { tier, force, pan });
                }
            }
            BucketEvent::Merged {
                parents,
                made,
                tier,
                at,
                chain,
                bullseye,
                ref receipt,
                ..
            } => {
                let (pan, at) = (pan(at), point(at));
                self.join(parents, made, at);
                self.burst(run, tier, at, made.is_none());
                if bullseye {
                    self.bullseye(run, tier, at);
                }
                // Above the new fruit, so that its face shows.
                let above = at + vec2(0.0, 0.5 * radius_of(run, tier));
                self.score(run, above, receipt, chain);
                let (tier, chain) = (tier.get(), chain.min(99) as u8);
                self.cue(Cue::Merge { tier, chain, pan });
            }
            BucketEvent::Popped {
                fruit,
                tier,
                at,
                ref receipt,
                ..
            } => {
                self.dismiss(fruit, point(at));
                self.burst(run, tier, point(at), false);
                self.score(run, point(at), receipt, 1);
                self.cue(Cue::Splat { pan: pan(at) });
            }
            BucketEvent::Scored {
                at, ref receipt, ..
            } => self.score(run, point(at), receipt, 1),
            BucketEvent::Removed { fruit, tier, at } => {
                let (radius, colour) = (radius_of(run, tier), fruit_color(tier.get()));
                self.dismiss(fruit, point(at));
                self.sparks
                    .spray(DUST, point(at), 0.5 * radius, colour.alpha(0.6));
                self.cue(Cue::Splat { pan: pan(at) });
            }
            BucketEvent::Blast { at, radius, inward } => {
                self.blast(run, point(at), real(radius), inward)
            }
            BucketEvent::Shaken { speed } => self.rumble(real(speed)),
            BucketEvent::Marked { fruit, mark, at } => {
                let (spray, cue) = marks::arrival(mark, pan(at));
                self.touch(fruit, spray, marks::colour(mark));
                self.cue(cue);
            }
            BucketEvent::Changed { fruit, tier, at } => {
                self.touch(fruit, TWINKLE, fruit_color(tier.get()).lighten(0.3));
                self.cue(Cue::Sparkle { pan: pan(at) });
            }
            BucketEvent::Moved { fruit, from, to } => {
                self.feedback.beam(point(from), point(to), CYAN);
                self.touch(fruit, TWINKLE, CYAN);
                self.cue(Cue::Whoosh);
            }
            BucketEvent::Fired { ref source, at } => self.fire(run, source, at.map(point)),
            BucketEvent::BagEdited(step) => self.tell_of_edit(run, step),
            BucketEvent::PestArrived { at, .. } => self.greet_pest(run, point(at)),
            BucketEvent::PestSignalled { at } => self.cue(Cue::PestCry { pan: pan(at) }),
            BucketEvent::PestActed {
                at,
                ref prey,
                foiled,
            } => self.pest_acts(run, point(at), prey, foiled),
            BucketEvent::PestHit { at, from, health } => {
                self.hurt_pest(run, point(at), point(from), health)
            }
            BucketEvent::PestBeaten { at, .. } => self.beat_pest(run, point(at)),
            BucketEvent::PestLeft { .. } => self.see_pest_off(),
            BucketEvent::Swapped => {
                self.vine.regrow();
                self.cue(Cue::Page);
            }
            BucketEvent::Overflowed { fruit } => {
                self.touch(fruit, EMBERS, DANGER);
                self.feedback.shake(0.9);
            }
            BucketEvent::StreakChanged { from, to } => {
                if to < from {
                    self.lose_streak(run, from, to);
                }
            }
            BucketEvent::ChainBroken { depth } => self.rush(run, depth),
            BucketEvent::Granted(grant) => self.grant(run, grant),
            // The run reports a spent snare as its own event, and danger is drawn from the bucket's state.
            BucketEvent::Spent { .. } | BucketEvent::DangerStarted | BucketEvent::DangerEnded => {}
        }
    }
}
