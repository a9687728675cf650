//! The pest in the bucket: its body between ticks, its temper, and its way in and out.

mod events;
mod signs;

use std::f32::consts::PI;

use pomona_canvas::{Camera, Color, Frame, Picture, Rect, Shape, Vec2, vec2};
use pomona_portraits::Gallery;
use pomona_rules::bucket::{Bucket, PestView};
use pomona_rules::effects::Stance;

use super::ropes;
use crate::kit::ease::{out_back, out_cubic};
use crate::pest::{Likeness, SPAN, Temper};
use crate::play::units::point;

/// In seconds.
const ARRIVAL: f32 = 0.45;
const SMARTING: f32 = 0.8;
const LUNGE: f32 = 0.4;
const EXIT: f32 = 0.9;
const SILK: Color = Color::hex(0xe6ecff);

#[derive(Default)]
pub(super) struct Pests {
    present: Option<Figure>,
    /// The last one, and whether it was beaten.
    leaving: Option<(Figure, bool)>,
    /// The player has been told that the finale goes on past its quota.
    is_told_to_finish: bool,
}

struct Figure {
    now: PestView,
    /// Its segments a tick ago.
    before: Vec<Vec2>,
    /// Seconds since it came or, once it is leaving, since it began to.
    age: f32,
    /// The seconds that each has left.
    smarting: f32,
    lunge: f32,
}

/// How the bucket is being drawn.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) blend: f32,
    pub(super) lively: bool,
    pub(super) time: f32,
}

impl Pests {
    /// Call after every tick's events.
    pub(super) fn step(&mut self, bucket: &Bucket) {
        if let Some(figure) = &mut self.present {
            figure.before = figure.now.segments.iter().copied().map(point).collect();
        }
        self.sync(bucket);
    }

    /// Catches up with a bucket that has changed with no tick, as on resuming or seeking.
    pub(super) fn sync(&mut self, bucket: &Bucket) {
        let same = |figure: &Figure, pest: &PestView| figure.now.def.id == pest.def.id;
        self.present = match (self.present.take(), bucket.pest()) {
            (Some(figure), Some(now)) if same(&figure, &now) => Some(Figure { now, ..figure }),
            (_, pest) => pest.map(|now| Figure {
                before: now.segments.iter().copied().map(point).collect(),
                now,
                age: 0.0,
                smarting: 0.0,
                lunge: 0.0,
            }),
        };
    }

    pub(super) fn is_burrowed(&self) -> bool {
        (self.present.as_ref()).is_some_and(|it| it.now.def.body.stance == Stance::Burrowed)
    }

    fn see_off(&mut self, is_beaten: bool) {
        let figure = self.present.take().map(|it| Figure { age: 0.0, ..it });
        self.leaving = figure.map(|figure| (figure, is_beaten));
    }

    pub(super) fn age(&mut self, seconds: f32) {
        let leaving = self.leaving.iter_mut().map(|it| &mut it.0);
        for figure in self.present.iter_mut().chain(leaving) {
            figure.age += seconds;
            figure.smarting = (figure.smarting - seconds).max(0.0);
            figure.lunge = (figure.lunge - seconds).max(0.0);
        }
        self.leaving.take_if(|(figure, _)| figure.age >= EXIT);
    }

    pub(super) fn draw(&self, frame: &mut Frame, bucket: &Bucket, gallery: &Gallery, at: Moment) {
        if let Some((figure, is_beaten)) = &self.leaving {
            let gone = figure.age / EXIT;
            // A beaten one is knocked up and falls. Any other makes off upwards.
            let (temper, rise) = match is_beaten {
                true => (Temper::Hurt, 260.0 * gone * (1.0 - 1.5 * gone)),
                false => (Temper::Calm, 220.0 * gone * gone),
            };
            let shift = vec2(0.0, if at.lively { rise } else { 0.0 });
            let segments: Vec<_> = figure.segments(1.0).map(|it| it + shift).collect();
            let pictures = figure.pictures(&segments, temper, Vec2::ONE, gallery, frame.camera);
            let alpha = 1.0 - gone * gone;
            (frame.ui).extend(pictures.into_iter().map(|it| Picture { alpha, ..it }));
        }
        if let Some(figure) = &self.present {
            figure.draw(frame, bucket, gallery, at);
        }
    }
}

impl Figure {
    fn radius(&self) -> f32 {
        self.now.def.body.radius as f32
    }

    /// In the world, the head first.
    fn segments(&self, blend: f32) -> impl Iterator<Item = Vec2> {
        let pairs = self.before.iter().zip(&self.now.segments);
        pairs.map(move |(before, &now)| before.lerp(point(now), blend))
    }

    fn head(&self, blend: f32) -> Vec2 {
        self.segments(blend).next().unwrap_or_default()
    }

    fn temper(&self) -> Temper {
        if self.smarting > 0.0 {
            Temper::Hurt
        } else if self.now.plan.is_some() || self.lunge > 0.0 {
            Temper::Fierce
        } else {
            Temper::Calm
        }
    }

    fn draw(&self, frame: &mut Frame, bucket: &Bucket, gallery: &Gallery, at: Moment) {
        let camera = frame.camera;
        let mut segments: Vec<_> = self.segments(at.blend).collect();
        let mut swell = Vec2::ONE;
        if at.lively {
            let hurt = self.smarting / SMARTING;
            let squash = 0.025 * (3.0 * at.time).sin() + 0.2 * hurt * hurt * (30.0 * hurt).sin();
            let lunge = 0.25 * (PI * self.lunge / LUNGE).sin();
            swell = vec2(1.0 + squash, 1.0 - squash) * (out_back(self.age / ARRIVAL) + lunge);
            if self.now.def.body.stance == Stance::Perched {
                let bob = 2.5 * (2.6 * at.time).sin();
                segments.iter_mut().for_each(|it| it.y += bob);
            }
        }
        if let Some((anchor, &head)) = self.now.anchor.zip(segments.first()) {
            let ends = [ropes::on_vine(point(anchor), head, bucket), head];
            let [from, to] = ends.map(|it| camera.to_screen(it));
            let thread = Shape::line(from, to, 2.2 * camera.zoom, SILK.alpha(0.85));
            frame.stage.push(thread.glow(5.0, SILK.alpha(0.25)));
        }
        let flash = out_cubic(self.smarting / SMARTING).powi(12) * f32::from(at.lively);
        let wash = Color::WHITE.alpha(0.7 * flash);
        let pictures = self.pictures(&segments, self.temper(), swell, gallery, camera);
        (frame.ui).extend(pictures.into_iter().map(|it| Picture { wash, ..it }));
    }

    /// The tail first. `swell` stretches the head.
    fn pictures(
        &self,
        segments: &[Vec2],
        temper: Temper,
        swell: Vec2,
        gallery: &Gallery,
        camera: Camera,
    ) -> Vec<Picture> {
        let likeness = Likeness::of(&self.now.def, gallery);
        let Some((likeness, (&head, tail))) = likeness.zip(segments.split_first()) else {
            return Vec::new();
        };
        let square =
            |at, half: Vec2| Rect::from_center(camera.to_screen(at), 2.0 * half * camera.zoom);
        let mut half = SPAN * self.radius();
        let mut pictures = Vec::new();
        match likeness.segment {
            Some(portrait) => {
                let squares = tail.iter().rev().map(|&at| square(at, Vec2::splat(half)));
                pictures.extend(squares.map(|it| Picture::new(portrait.clone(), it)));
            }
            None => {
                let [left, right] = self.now.def.body.extent();
                half = half.max(left.max(right) as f32 + 0.25 * self.radius());
            }
        }
        pictures.push(likeness.head(temper, square(head, half * swell)));
        pictures
    }
}
