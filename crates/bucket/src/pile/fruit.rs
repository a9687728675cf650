//! One fruit's state, apart from its body.

use pomona_effects::{Dec, FruitId, FruitStat, FruitStats, Id, Mark, Marks, Tier};
use pomona_physics::{BodyId, Fx};

use crate::chains::Link;
use crate::streak::Shot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flight {
    /// Let go by the player, and still falling.
    Dropped,
    /// Put in the air by an effect, and still falling.
    Thrown,
    Landed,
}

#[derive(Clone, Debug)]
pub(crate) struct Fruit {
    pub id: FruitId,
    pub body: BodyId,
    pub tier: Tier,
    pub marks: Marks,
    /// For each mark, how many drops from now it wears off; 0 if it does not.
    pub wears_off: [u8; Mark::ALL.len()],
    pub flight: Flight,
    /// In drops.
    pub age: u32,
    /// Hard impacts since the last drop.
    pub bounces: u32,
    /// Those of them that were on the floor, a wall or a peg.
    pub banks: u32,
    /// The pixels that it fell, if it has landed since the last drop.
    pub fall: u32,
    /// Fractions added to its mass and radius by actions.
    pub added_mass: Dec,
    pub added_size: Dec,
    /// Impacts left at its full bounce.
    pub lively: u32,
    /// Ticks until it can merge.
    pub growing: u32,
    /// Ticks until its body has the radius that it should.
    pub easing: u32,
    /// Ticks until its wild mark is armed.
    pub arming: u32,
    /// Ticks spent in danger.
    pub danger: u32,
    /// The merge that last made or moved it.
    pub link: Option<Link>,
    pub shot: Option<Shot>,
    /// The sprite that last made, marked or moved it. That holds until the next drop, or for as
    /// long as it wears a mark.
    pub led_by: Option<Id>,
    /// Worked out from the hand; see `Pile::refresh`.
    pub stats: FruitStats,
    pub full_radius: Fx,
}

impl Fruit {
    pub(crate) fn new(id: FruitId, body: BodyId, tier: Tier) -> Self {
        Self {
            id,
            body,
            tier,
            marks: Marks::NONE,
            wears_off: [0; Mark::ALL.len()],
            flight: Flight::Landed,
            age: 0,
            bounces: 0,
            fall: 0,
            added_mass: Dec::ZERO,
            added_size: Dec::ZERO,
            lively: 0,
            growing: 0,
            easing: 0,
            arming: 0,
            danger: 0,
            link: None,
            shot: None,
            led_by: None,
            banks: 0,
            stats: FruitStats::default(),
            full_radius: Fx::ZERO,
        }
    }

    pub(crate) fn is(&self, flag: FruitStat) -> bool {
        self.stats[flag].is_positive()
    }

    /// The marks that are at work: a wild mark is not until it is armed.
    pub(crate) fn armed_marks(&self) -> Marks {
        if self.arming > 0 {
            self.marks.without(Mark::Wild)
        } else {
            self.marks
        }
    }

    pub(crate) fn is_changing(&self) -> bool {
        self.growing > 0 || self.easing > 0 || self.arming > 0
    }

    pub(crate) fn can_merge_with(&self, other: &Self) -> bool {
        let free = |fruit: &Self| fruit.growing == 0 && !fruit.is(FruitStat::Inert);
        let slack = || {
            self.stats[FruitStat::Slack]
                .max(other.stats[FruitStat::Slack])
                .count()
        };
        (self.tier == other.tier || self.tier.gap(other.tier) <= slack())
            && free(self)
            && free(other)
    }

    pub(crate) fn unmark(&mut self, mark: Mark) {
        self.marks = self.marks.without(mark);
        self.wears_off[mark as usize] = 0;
        if mark == Mark::Wild {
            self.arming = 0;
        }
    }

    /// Credits its merge to a sprite, if one is given.
    pub(crate) fn follow(&mut self, sprite: Option<&Id>) {
        if sprite.is_some() {
            self.led_by = sprite.cloned();
        }
    }

    /// Makes it a drop older. Returns whether a mark wore off.
    pub(crate) fn grow_older(&mut self) -> bool {
        self.age = self.age.saturating_add(1);
        (self.bounces, self.banks, self.fall) = (0, 0, 0);
        let before = self.marks;
        for mark in before.iter() {
            match &mut self.wears_off[mark as usize] {
                0 => {}
                1 => self.unmark(mark),
                drops => *drops -= 1,
            }
        }
        self.led_by.take_if(|_| self.marks == Marks::NONE);
        self.marks != before
    }
}
