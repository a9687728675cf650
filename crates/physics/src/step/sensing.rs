//! Finds the bodies that entered and left each sensor, along the paths that they took in a step.

use super::Report;
use crate::arena::bytes_held;
use crate::ray::Ray;
use crate::sensor::Sensed;
use crate::state::State;
use crate::units::{ONE, Wide, to_q16};
use crate::wall::WallState;
use crate::{Collider, Impact, SensorEvent, SensorId, limits};

/// No body gets farther than this from its start within a step.
const MAX_TRAVEL: i64 = 2 * to_q16(limits::MAX_SPEED) as i64 / 60 + ONE as i64;

#[derive(Default)]
pub(crate) struct Sensing {
    /// Each slot's position as the step began.
    starts: Vec<[i32; 2]>,
    before: Vec<Sensed>,
}

impl Sensing {
    /// Call before the bodies move.
    pub(crate) fn begin(&mut self, state: &State) {
        self.starts.clear();
        if state.sensors.count() > 0 {
            self.starts
                .extend(state.bodies.all().map(|body| body.disc.position));
        }
    }

    /// Call once they have moved, and their impacts are reported.
    pub(crate) fn finish(&mut self, state: &mut State, report: &mut Report) {
        if state.sensors.count() == 0 {
            return;
        }
        profiling::scope!("sensors");
        self.before.clone_from(&state.sensed);
        state.sensed.clear();
        let mut before = self.before.iter().peekable();
        for (sensor, def) in state.sensors.iter() {
            let shape = WallState::line([def.a, def.b].map(Wide::from_point));
            for (slot, body) in state.bodies.iter() {
                let sensed = Sensed { sensor, body: slot };
                let was_inside = before.next_if_eq(&&sensed).is_some();
                let (start, end) = (Wide::of(self.starts[slot as usize]), body.center());
                let reach = i64::from(body.disc.radius + to_q16(def.radius));
                let is_near =
                    body.is_in(def.groups) && shape.box_meets([end; 2], reach + MAX_TRAVEL);
                let is_inside = is_near && shape.nearest(end).is_within(reach);
                if is_inside {
                    state.sensed.push(sensed);
                }
                let crosses = |from: Wide, to: Wide| {
                    shape.box_meets([from, to], reach)
                        && Ray::new(from, to).to_wall(&shape, reach).is_some()
                };
                let passed_through = || {
                    let mut turns = turns(slot, body.disc.radius, &report.impacts).peekable();
                    match turns.peek() {
                        None => crosses(start, end),
                        Some(_) => turns.any(|turn| crosses(start, turn) || crosses(turn, end)),
                    }
                };
                let events: &[bool] = match (was_inside, is_inside) {
                    (false, true) => &[true],
                    (true, false) => &[false],
                    (false, false) if is_near && start != end && passed_through() => &[true, false],
                    _ => continue,
                };
                report
                    .sensor_events
                    .extend(events.iter().map(|&entered| SensorEvent {
                        sensor: SensorId(state.sensors.key(sensor)),
                        body: crate::BodyId(state.bodies.key(slot)),
                        entered,
                    }));
            }
        }
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.starts) + bytes_held(&self.before)
    }
}

/// Where a body's centre was at each of its impacts, which is where its path bends.
fn turns(slot: u32, radius: i32, impacts: &[Impact]) -> impl Iterator<Item = Wide> {
    impacts.iter().filter_map(move |impact| {
        let side = match impact.other {
            _ if impact.body.index() == slot => -1,
            Collider::Body(other) if other.index() == slot => 1,
            _ => return None,
        };
        Some(Wide::from_point(
            impact.point + impact.normal * crate::units::from_q16(side * radius),
        ))
    })
}
