//! All that effects may know of the game: plain data, in whole pixels.

use crate::{Bag, FruitId, Marks, Tier, Trigger, Zones};

/// The widest gap between two fruits that effects count as touching. It covers the rounding to
/// whole pixels.
const TOUCH: i32 = 4;

/// One fruit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    pub id: FruitId,
    pub tier: Tier,
    pub marks: Marks,
    pub x: i32,
    pub y: i32,
    /// At full size, so that a fruit just made already touches what it will shoulder aside.
    pub radius: i32,
    /// Drops since it appeared.
    pub age: u32,
    /// Hard impacts since the last drop.
    pub bounces: u32,
    /// Those of them that were on the floor, a wall or a peg.
    pub banks: u32,
    /// How far it fell, if it has landed since the last drop.
    pub fall: u32,
    /// False while it is on its way down from the top.
    pub landed: bool,
}

impl Facts {
    pub(crate) fn distance_squared(&self, other: &Self) -> i64 {
        i64::from(self.x - other.x).pow(2) + i64::from(self.y - other.y).pow(2)
    }

    /// Whether the gap between their edges is at most `gap`.
    pub(crate) fn is_within(&self, gap: i32, other: &Self) -> bool {
        self.distance_squared(other) <= i64::from(self.radius + other.radius + gap).pow(2)
    }

    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.id != other.id && self.is_within(TOUCH, other)
    }
}

/// The bucket as it stands.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// Oldest first.
    pub fruits: &'a [Facts],
    /// The height of the danger line.
    pub line: i32,
    /// The player's savings.
    pub coins: u32,
    pub streak: u32,
    /// None in Classic.
    pub bag: Option<&'a Bag>,
    /// In the bucket now.
    pub pests: u32,
    /// In the whole game.
    pub pests_beaten: u32,
}

impl<'a> View<'a> {
    /// The fruit that has come down.
    pub fn pile(self) -> impl Iterator<Item = &'a Facts> {
        self.fruits.iter().filter(|fruit| fruit.landed)
    }

    pub(crate) fn neighbours(self, fruit: &Facts) -> impl Iterator<Item = &'a Facts> {
        self.fruits.iter().filter(move |other| fruit.touches(other))
    }

    /// The closest other fruit of the same tier in the pile.
    pub fn nearest_twin(self, fruit: &Facts) -> Option<&'a Facts> {
        self.pile()
            .filter(|other| other.tier == fruit.tier && other.id != fruit.id)
            .min_by_key(|other| other.distance_squared(fruit))
    }

    /// The closest other fruit in the pile.
    pub fn nearest(self, fruit: &Facts) -> Option<&'a Facts> {
        let others = self.pile().filter(|other| other.id != fruit.id);
        others.min_by_key(|other| other.distance_squared(fruit))
    }

    /// The tier that `fruit` could mimic: the highest, up to `top`, among the fruit it touches.
    /// None if it touches a twin already.
    pub fn model(self, fruit: &Facts, top: Tier) -> Option<Tier> {
        let tiers = || self.neighbours(fruit).map(|other| other.tier);
        let lone = tiers().all(|tier| tier != fruit.tier);
        tiers().filter(|&tier| lone && tier <= top).max()
    }
}

/// Something that rules can hang on.
#[derive(Clone, Copy, Debug)]
pub struct Happening {
    pub trigger: Trigger,
    /// The fruit concerned. For a merge it is the fruit made, with the larger age, bounces,
    /// banks and fall of its parents. It may have left the bucket, as after a pop.
    pub subject: Option<Facts>,
    /// The two fruits of a merge.
    pub parents: Option<[Facts; 2]>,
    /// The depth of the chain that this belongs to, or 0.
    pub chain: u32,
    /// The closing speed of an impact or landing, in pixels a second.
    pub speed: u32,
    /// The fruit that a drop has landed on.
    pub struck: Option<Facts>,
    /// Where the fruit concerned is.
    pub zones: Zones,
    /// Whether a merge is of a drop with the first fruit that it touched.
    pub bullseye: bool,
    /// For a merge, the tier that the one before it made.
    pub previous: Option<Tier>,
}

impl Happening {
    pub fn new(trigger: Trigger, subject: Option<Facts>) -> Self {
        Self {
            trigger,
            subject,
            parents: None,
            chain: 0,
            speed: 0,
            struck: None,
            zones: Zones::default(),
            bullseye: false,
            previous: None,
        }
    }
}
