//! The pollinators: they hover by the rim, and dart to the fruit that they work on.

use std::f32::consts::TAU;

use pomona_canvas::{Frame, Particle, ParticleKind, Vec2, vec2};
use pomona_rules::Run;
use pomona_rules::effects::Species;
use pomona_rules::effects::{Id, SourceId};

use super::View;
use crate::emblem;
use crate::kit::theme::GOLD;
use crate::play::units::damp;
use crate::play::units::{half_width, noise, real};

const SECONDS_AT_WORK: f32 = 1.3;
const MOST_OF_A_KIND: u32 = 3;

struct Insect {
    species: Species,
    sources: Vec<Id>,
    at: Vec2,
    /// 1 faces right and -1 left.
    facing: f32,
    target: Vec2,
    seconds_at_work: f32,
}

/// `None` until the run's helpers have been looked up. They do not change during a run.
#[derive(Default)]
pub(super) struct Swarm(Option<Vec<Insect>>);

fn spawn(run: &Run) -> Vec<Insect> {
    let mut insects = Vec::new();
    for helper in run.helpers() {
        let species = helper.species;
        for _ in 0..helper.level.div_ceil(2).clamp(1, MOST_OF_A_KIND) {
            let at = idle_position(run, insects.len() as u32, 0.0);
            insects.push(Insect {
                species,
                sources: helper.sources.clone(),
                at,
                facing: 1.0,
                target: at,
                seconds_at_work: 0.0,
            });
        }
    }
    insects
}

/// Where an idle insect is: on a slow figure of eight of its own about the rim.
fn idle_position(run: &Run, index: u32, time: f32) -> Vec2 {
    let phase = (0.25 + 0.2 * noise(index, 0)) * time + TAU * noise(index, 1);
    let bucket = run.bucket();
    vec2(
        0.9 * half_width(bucket) * phase.sin(),
        real(bucket.rim()) + 22.0 + 34.0 * (2.0 * phase + index as f32).sin(),
    )
}

impl Swarm {
    pub(super) fn send(&mut self, source: &SourceId, to: Vec2) {
        for insect in self
            .0
            .iter_mut()
            .flatten()
            .filter(|insect| insect.sources.contains(&source.id))
        {
            (insect.target, insect.seconds_at_work) = (to, SECONDS_AT_WORK);
        }
    }

    pub(super) fn age(&mut self, run: &Run, view: &View, time: f32) {
        for (index, insect) in (0..).zip(self.0.get_or_insert_with(|| spawn(run))) {
            insect.seconds_at_work -= view.seconds;
            let (goal, rate) = if insect.seconds_at_work > 0.0 {
                (
                    insect.target
                        + 26.0
                            * Vec2::from_angle(7.0 * insect.seconds_at_work + 2.1 * index as f32),
                    12.0,
                )
            } else {
                (idle_position(run, index, time), 2.5)
            };
            if (goal.x - insect.at.x).abs() > 2.0 {
                insect.facing = (goal.x - insect.at.x).signum();
            }
            insect.at = insect.at.lerp(goal, damp(0.0, 1.0, rate, view.seconds));
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, time: f32) {
        for insect in self.0.iter().flatten() {
            if insect.seconds_at_work > 0.0 {
                let pollen = insect.at - vec2(14.0 * insect.facing, 8.0);
                frame
                    .particles
                    .push(Particle::new(ParticleKind::Spark, pollen, 11.0, GOLD));
            }
            let (centre, size) = (frame.camera.to_screen(insect.at), 12.0 * frame.camera.zoom);
            emblem::insect(
                insect.species,
                &mut frame.ui,
                centre,
                size,
                insect.facing,
                time,
            );
        }
    }
}
