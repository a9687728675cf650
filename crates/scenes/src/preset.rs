//! The standard scenes, generated from a seed with whole numbers alone.

use std::fmt;
use std::str::FromStr;

use pomona_physics::{BodyDef, Fx, Vec2, WallDef};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::Scene;

const RADII: [i32; 8] = [15, 22, 30, 38, 48, 58, 69, 80];
/// Circles start this far from each other and from the walls.
const CLEARANCE: i32 = 2;
/// Each circle takes the lowest of this many random places, which packs the box a little over half full.
const TRIES: usize = 4;
/// The radius of a default wall.
const WALL: i32 = 6;
const SHELVES: i32 = 10;
const SHELF_SPACING: i32 = 3150;
const LOWEST_SHELF: i32 = -15_800;

/// Loosely heaped circles of one density, which fall into an open box or a drum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// 100 circles of four sizes, 500 wide.
    Bucket,
    /// 200 small circles, 500 wide, under one that is 100 times as heavy.
    Crush,
    /// 1,000 circles of eight sizes, 2,800 wide.
    Pile1k,
    /// 10,000 of them, 28,000 wide.
    Pile10k,
    /// Ten of those piles, on shelves 3,150 apart.
    Shelves100k,
    /// 1,000 circles of four sizes, tumbled by a drum 2,800 across that turns once in 16 seconds.
    Drum,
}

impl Preset {
    pub const ALL: [Self; 6] = [
        Self::Bucket,
        Self::Crush,
        Self::Pile1k,
        Self::Pile10k,
        Self::Shelves100k,
        Self::Drum,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Bucket => "bucket",
            Self::Crush => "crush",
            Self::Pile1k => "pile1k",
            Self::Pile10k => "pile10k",
            Self::Shelves100k => "shelves100k",
            Self::Drum => "drum",
        }
    }

    /// The same seed gives the same scene on every processor.
    pub fn scene(self, seed: u64) -> Scene {
        let (count, sizes, half_width) = match self {
            Self::Bucket => (100, 4, 250),
            Self::Crush => (200, 1, 250),
            Self::Pile1k => (1000, 8, 1400),
            Self::Pile10k | Self::Shelves100k => (10_000, 8, 14_000),
            Self::Drum => return drum(seed),
        };
        let (lowest, shelves) = if self == Self::Shelves100k {
            (LOWEST_SHELF, SHELVES)
        } else {
            (0, 1)
        };
        let mut random = Pcg32::new(seed, 0);
        let mut scene = Scene::default();
        let mut top = 0;
        for floor in (0..shelves).map(|shelf| lowest + shelf * SHELF_SPACING) {
            let heap = Heap::pile_up(count, sizes, half_width, &mut random);
            let headroom = if floor < lowest + (shelves - 1) * SHELF_SPACING {
                SHELF_SPACING - 2 * WALL - CLEARANCE
            } else {
                i32::MAX
            };
            let heap = heap.under(headroom, &mut random);
            top = floor + heap.top();
            scene
                .bodies
                .extend(heap.circles.iter().map(|circle| circle.def(floor)));
            scene.walls.push(wall(
                [-half_width - WALL, floor - WALL],
                [half_width + WALL, floor - WALL],
            ));
        }
        if self == Self::Crush {
            let mut weight = Circle {
                x: 0,
                y: top + 83,
                radius: 80,
            }
            .def(0);
            weight.mass = Fx::from_num(100);
            scene.bodies.push(weight);
        }
        let rim = (top + 1000).min(16_300);
        scene.walls.extend(
            [-half_width - WALL, half_width + WALL].map(|x| wall([x, lowest - WALL], [x, rim])),
        );
        scene
    }
}

/// The circles begin in the square that the drum's sixteen sides enclose.
fn drum(seed: u64) -> Scene {
    const HALF_SQUARE: i32 = 980;
    const QUARTER: [[i32; 2]; 4] = [[1400, 0], [1293, 536], [990, 990], [536, 1293]];
    let mut random = Pcg32::new(seed, 0);
    let heap = Heap::pile_up(1000, 4, HALF_SQUARE, &mut random).under(2 * HALF_SQUARE, &mut random);
    let quarters =
        std::iter::successors(Some(QUARTER), |quarter| Some(quarter.map(|[x, y]| [-y, x])));
    let corners: Vec<_> = quarters.flatten().take(17).collect();
    Scene {
        walls: corners
            .windows(2)
            .map(|ends| wall(ends[0], ends[1]))
            .collect(),
        wall_spin: Fx::TAU / 16,
        bodies: heap
            .circles
            .iter()
            .map(|circle| circle.def(-HALF_SQUARE))
            .collect(),
        ..Scene::default()
    }
}

impl Scene {
    /// The same bodies, added in a random order. Its joints and cues then name other bodies.
    pub fn shuffled(mut self, seed: u64) -> Self {
        let mut random = Pcg32::new(seed, 1);
        for last in 1..self.bodies.len() {
            self.bodies.swap(last, below(last + 1, &mut random));
        }
        self
    }
}

fn wall([ax, ay]: [i32; 2], [bx, by]: [i32; 2]) -> WallDef {
    WallDef::new(Vec2::from_ints(ax, ay), Vec2::from_ints(bx, by))
}

fn below(bound: usize, random: &mut Pcg32) -> usize {
    ((u64::from(random.next_u32()) * bound as u64) >> 32) as usize
}

#[derive(Clone, Copy)]
struct Circle {
    x: i32,
    y: i32,
    radius: i32,
}

impl Circle {
    /// The smallest weighs 1.
    fn def(self, floor: i32) -> BodyDef {
        let mut def = BodyDef::new(
            Vec2::from_ints(self.x, floor + self.y),
            Fx::from_num(self.radius),
        );
        def.mass = Fx::from_num(self.radius.pow(2)) / Fx::from_num(RADII[0].pow(2));
        def
    }
}

/// Circles lowered one by one onto those before them.
struct Heap {
    half_width: i32,
    circles: Vec<Circle>,
    /// The circles whose centres are in each upright strip, so that only neighbours are tested.
    strips: Vec<Vec<Circle>>,
}

impl Heap {
    const STRIP: i32 = 2 * RADII[RADII.len() - 1] + CLEARANCE;

    /// Of the first `sizes` radii, the largest is drawn once for each `sizes` times that the smallest is.
    fn pile_up(count: usize, sizes: usize, half_width: i32, random: &mut Pcg32) -> Self {
        let lots: Vec<i32> = (0..sizes)
            .flat_map(|size| vec![RADII[size]; sizes - size])
            .collect();
        let mut heap = Self {
            half_width,
            circles: Vec::new(),
            strips: vec![Vec::new(); (2 * half_width / Self::STRIP + 3) as usize],
        };
        for _ in 0..count {
            let radius = lots[below(lots.len(), random)];
            heap.add(radius, i32::MAX, random);
        }
        heap
    }

    /// Lowers the circles that stick out above `ceiling` again, somewhere that they fit.
    fn under(mut self, ceiling: i32, random: &mut Pcg32) -> Self {
        let sticks_out = |circle: &Circle| circle.y + circle.radius > ceiling;
        self.strips
            .iter_mut()
            .for_each(|strip| strip.retain(|circle| !sticks_out(circle)));
        let moved: Vec<_> = self
            .circles
            .extract_if(.., |circle| sticks_out(circle))
            .collect();
        moved
            .iter()
            .for_each(|circle| self.add(circle.radius, ceiling, random));
        self
    }

    fn add(&mut self, radius: i32, ceiling: i32, random: &mut Pcg32) {
        let room = self.half_width - radius - CLEARANCE;
        let places = std::iter::repeat_with(|| {
            self.lowered(below(2 * room as usize + 1, random) as i32 - room, radius)
        });
        let lowest = places
            .filter(|circle| circle.y + radius <= ceiling)
            .take(TRIES)
            .min_by_key(|circle| circle.y);
        if let Some(circle) = lowest {
            let strip = self.strip_of(circle.x);
            self.strips[strip].push(circle);
            self.circles.push(circle);
        }
    }

    fn strip_of(&self, x: i32) -> usize {
        ((x + self.half_width) / Self::STRIP + 1) as usize
    }

    fn lowered(&self, x: i32, radius: i32) -> Circle {
        let strip = self.strip_of(x);
        let rests = self.strips[strip - 1..=strip + 1]
            .iter()
            .flatten()
            .filter_map(|other| {
                let rise = ((radius + other.radius + CLEARANCE).pow(2) - (other.x - x).pow(2))
                    .checked_isqrt()?;
                Some(other.y + rise + 1)
            });
        Circle {
            x,
            y: rests.fold(radius + CLEARANCE, i32::max),
            radius,
        }
    }

    fn top(&self) -> i32 {
        self.circles
            .iter()
            .map(|circle| circle.y + circle.radius)
            .max()
            .unwrap_or(0)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no scene named {0:?}; there are {names}", names = Preset::ALL.map(Preset::name).join(", "))]
pub struct UnknownPreset(String);

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(name: &str) -> Result<Self, UnknownPreset> {
        Self::ALL
            .into_iter()
            .find(|preset| preset.name() == name)
            .ok_or_else(|| UnknownPreset(name.to_owned()))
    }
}
