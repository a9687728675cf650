//! Resolves impacts one at a time, earliest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::meeting::{Approach, Meeting};
use super::path::{Path, TIME_BITS, WHOLE_STEP};
use crate::arena::bytes_held;
use crate::math::whole;
use crate::step::bounce::{Landed, friction_impulse, rebound_speed};
use crate::step::buffers::set_length;
use crate::step::rows::Rows;
use crate::step::work::Local;
use crate::units::{FINE_BITS, ONE, UNIT, Wide, narrow, round_shift};

/// A pair that closes slower than this, in pixels a second, sinks a quarter of a pixel at most.
/// It is left to the next step, which is what brings a run of ever smaller impacts to an end.
const SLOW: crate::Fx = whole(15);
/// The same for a pair that overlaps deeply already, in pixels a step.
const SLOW_WHEN_DEEP: i64 = ONE as i64 / 64;
/// A body with more impacts in a step is being squeezed, which is work for the substeps. A perfect
/// bouncer between a wall and one 1,000 times as heavy has 100.
pub(super) const MAX_HITS: u32 = 128;
const NONE: u32 = u32::MAX;

/// A pair that may meet.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub pair: u32,
    /// Its lane, if it has one.
    pub place: Option<u32>,
    /// Whether the substeps kept it apart.
    pub is_resting: bool,
    pub was_hit: bool,
    /// The paths of its bodies. The second is `NONE` for a wall.
    paths: [u32; 2],
    /// The next link of each of those bodies.
    next: [u32; 2],
    /// Its next meeting, and when that is. An entry in the heap with another time is out of date.
    due: Option<(i64, Meeting)>,
}

#[derive(Default)]
pub(super) struct Queue {
    pub links: Vec<Link>,
    pub paths: Vec<Path>,
    /// For each path, its first link.
    firsts: Vec<u32>,
    /// For each row, its path or `NONE`.
    path_of: Vec<u32>,
    /// Times and links.
    heap: BinaryHeap<Reverse<(i64, u32)>>,
}

impl Queue {
    pub(super) fn clear(&mut self) {
        for path in self.paths.drain(..) {
            self.path_of[path.row as usize] = NONE;
        }
        self.links.clear();
        self.firsts.clear();
    }

    pub(super) fn add(&mut self, pair: u32, place: Option<u32>, is_resting: bool) {
        self.links.push(Link {
            pair,
            place,
            is_resting,
            was_hit: false,
            paths: [NONE; 2],
            next: [NONE; 2],
            due: None,
        });
    }

    /// Call once the substeps have moved the bodies.
    pub(super) fn run(&mut self, local: &Local<'_>, rows: &Rows, landed: &mut Vec<Landed>) {
        self.connect(local, rows);
        for link in 0..self.links.len() as u32 {
            if !self.links[link as usize].is_resting {
                self.predict(link, 0, local);
            }
        }
        while let Some(Reverse((time, index))) = self.heap.pop() {
            let link = &mut self.links[index as usize];
            let Some((_, meeting)) = link.due.take_if(|due| due.0 == time) else {
                continue;
            };
            link.was_hit = true;
            let link = *link;
            landed.extend(self.collide(&link, time, meeting.normal, local, rows));
            for (path, share) in link.paths.into_iter().zip(shares(&link, local)) {
                let mut next = if share == 0 {
                    NONE
                } else {
                    self.firsts[path as usize]
                };
                while next != NONE {
                    self.predict(next, time, local);
                    next = self.after(next, path);
                }
            }
        }
    }

    /// Gives each body a path, and threads its links together.
    fn connect(&mut self, local: &Local<'_>, rows: &Rows) {
        set_length(&mut self.path_of, rows.blank, NONE);
        // Impacts at one instant are taken in the order of their pairs.
        self.links.sort_unstable_by_key(|link| link.pair);
        for (index, link) in (0..).zip(&mut self.links) {
            let pair = &local.pairs[link.pair as usize];
            let bodies = if pair.wall().is_some() { 1 } else { 2 };
            for (side, row) in [pair.a, pair.b].into_iter().enumerate().take(bodies) {
                let path = &mut self.path_of[row as usize];
                if *path == NONE {
                    *path = self.paths.len() as u32;
                    self.paths
                        .push(Path::new(row, rows, local.settings.substeps.into()));
                    self.firsts.push(NONE);
                }
                link.paths[side] = *path;
                link.next[side] = std::mem::replace(&mut self.firsts[*path as usize], index);
            }
        }
    }

    /// The link of a path that follows this one.
    fn after(&self, link: u32, path: u32) -> u32 {
        let link = &self.links[link as usize];
        link.next[usize::from(link.paths[0] != path)]
    }

    /// The paths of a link's members. A wall's is relative to where it began the step.
    pub(super) fn members(&self, link: &Link, local: &Local<'_>) -> [Path; 2] {
        let other = match local.pairs[link.pair as usize].wall() {
            Some(wall) => Path::steady(
                local.walls[wall].strides()[0],
                local.settings.substeps.into(),
            ),
            None => self.paths[link.paths[1] as usize],
        };
        [self.paths[link.paths[0] as usize], other]
    }

    fn predict(&mut self, index: u32, now: i64, local: &Local<'_>) {
        let due = self
            .next_meeting(&self.links[index as usize], now, local)
            .map(|meeting| (now + meeting.after, meeting));
        self.links[index as usize].due = due;
        self.heap
            .extend(due.map(|(time, _)| Reverse((time, index))));
    }

    fn next_meeting(&self, link: &Link, now: i64, local: &Local<'_>) -> Option<Meeting> {
        let (pair, [a, b]) = (&local.pairs[link.pair as usize], self.members(link, local));
        if a.hits.max(b.hits) > MAX_HITS {
            return None;
        }
        let radius = i64::from(local.bodies[pair.a].disc.radius);
        let mut approach = Approach {
            center: a.at(now) - b.at(now),
            stride: a.stride - b.stride,
            radii: radius,
            time_left: WHOLE_STEP - now,
        };
        let (meeting, smaller) = if let Some(wall) = pair.wall().map(|wall| &local.walls[wall]) {
            approach.radii += i64::from(wall.radius);
            let path = link.paths[0];
            let links = std::iter::successors(Some(self.firsts[path as usize]), |&link| {
                Some(self.after(link, path)).filter(|&next| next != NONE)
            });
            let walls = links
                .filter_map(|link| local.pairs[self.links[link as usize].pair as usize].wall());
            let neighbours = walls
                .filter(|&other| Some(other) != pair.wall())
                .map(|other| &local.walls[other])
                .filter(|other| other.strides()[0] == b.stride);
            (approach.to_wall(wall, neighbours)?, radius)
        } else {
            let others = i64::from(local.bodies[pair.b].disc.radius);
            approach.radii += others;
            (approach.to_point(Wide::ZERO)?, radius.min(others))
        };
        let settings = local.settings;
        let slow = if meeting.gap < -smaller / 4 {
            SLOW_WHEN_DEEP
        } else {
            (settings.rate().speed_in(SLOW.min(settings.impact_speed))
                * i64::from(settings.substeps))
                >> FINE_BITS
        };
        (approach.stride.along(meeting.normal) > slow).then_some(meeting)
    }

    /// Applies an impact's impulse. Returns the impact if it is fast enough to report.
    fn collide(
        &mut self,
        link: &Link,
        time: i64,
        normal: Wide,
        local: &Local<'_>,
        rows: &Rows,
    ) -> Option<Landed> {
        let (pair, settings) = (&local.pairs[link.pair as usize], local.settings);
        let (substeps, rate) = (i64::from(settings.substeps), settings.rate());
        let [a_share, b_share] = shares(link, local);
        let [mut a, mut b] = self.members(link, local);
        for (path, share) in [(&mut a, a_share), (&mut b, b_share)] {
            if share != 0 {
                path.advance(time, rows, substeps);
                path.hits += 1;
            }
        }
        let (relative, gain) = (a.velocity - b.velocity, (a.gain - b.gain).along(normal));
        let speed = relative.along(normal).max(0);
        let is_fast = speed >= rate.speed_in(settings.impact_speed);
        let restitution = pair.restitution();
        let bounce = rebound_speed(speed, restitution, gain / substeps, 0);
        let push = speed + if is_fast { bounce } else { 0 };
        let slip = -relative.along(normal.perp()) - a.spin - b.spin;
        // A pair that cannot get clear rests for the remainder of the step, and rubs under that load too.
        let load = (gain * (WHOLE_STEP - time)) >> TIME_BITS;
        let resting = if 2 * (push - speed) < load {
            load - (push - speed)
        } else {
            0
        };
        let rub = friction_impulse(slip, push + resting, pair.friction());
        let impulse = normal.times(push) + normal.perp().times(rub);
        for (path, share) in [(&mut a, -a_share), (&mut b, b_share)] {
            if share != 0 {
                let spin = -round_shift(2 * rub * share.abs(), 30);
                path.kick(impulse.times(share), spin, substeps, rate.max_speed());
            }
        }

        // A pair that would be back together within the step stays together.
        let closing = (a.stride - b.stride).along(normal);
        let point = a.at(time) + normal.times(local.bodies[pair.a].disc.radius.into());
        for (mut path, share, index) in [(a, -a_share, link.paths[0]), (b, b_share, link.paths[1])]
        {
            if share != 0 {
                if closing > 0 {
                    path.stride = path.stride + normal.times(closing).times(share);
                    path.gain = path.gain + normal.times(gain.max(0)).times(share);
                }
                self.paths[index as usize] = path;
            }
        }
        is_fast.then(|| Landed {
            pair: link.pair,
            point: point.narrow(),
            normal: normal.narrow(),
            speed: narrow(speed),
        })
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let lists = bytes_held(&self.links) + bytes_held(&self.paths) + bytes_held(&self.firsts);
        lists + bytes_held(&self.path_of) + self.heap.capacity() * size_of::<(i64, u32)>()
    }
}

/// The part of an impulse that each member takes.
fn shares(link: &Link, local: &Local<'_>) -> [i64; 2] {
    let share = local.pairs[link.pair as usize].share;
    [share, UNIT - share].map(i64::from)
}
