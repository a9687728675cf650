//! All the fruit, and how fruit enters and leaves the physics world.

use std::ops::{Deref, DerefMut};

use pomona_effects::{FruitId, Marks, Tier, Trigger};
use pomona_physics::{BodyDef, BodyId, Fx, Vec2};

use crate::fruit::{Flight, Fruit};
use crate::units::{accepted, fx, px, ticks};
use crate::{Bucket, Event, Refusal};

/// Far more than a bucket can hold below its line. It bounds staged games and saved forms.
pub(crate) const MAX_FRUIT: usize = 1000;

/// The fruit, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pile {
    fruits: Vec<Fruit>,
    /// Each fruit's place in `fruits`, by its body's slot.
    by_slot: Vec<u16>,
    pub next_id: u32,
}

impl Deref for Pile {
    type Target = [Fruit];
    fn deref(&self) -> &[Fruit] {
        &self.fruits
    }
}

impl DerefMut for Pile {
    fn deref_mut(&mut self) -> &mut [Fruit] {
        &mut self.fruits
    }
}

impl Pile {
    pub(crate) fn find(&self, id: FruitId) -> Option<usize> {
        self.fruits.binary_search_by_key(&id, |fruit| fruit.id).ok()
    }

    pub(crate) fn owner(&self, body: BodyId) -> Option<usize> {
        let index = usize::from(*self.by_slot.get(body.index() as usize)?);
        self.fruits
            .get(index)
            .is_some_and(|fruit| fruit.body == body)
            .then_some(index)
    }

    pub(crate) fn push(&mut self, fruit: Fruit) -> usize {
        let (index, slot) = (self.fruits.len(), fruit.body.index() as usize);
        self.by_slot.resize(self.by_slot.len().max(slot + 1), 0);
        self.by_slot[slot] = index as u16;
        self.fruits.push(fruit);
        index
    }

    fn remove(&mut self, index: usize) -> Fruit {
        for later in &self.fruits[index + 1..] {
            self.by_slot[later.body.index() as usize] -= 1;
        }
        self.fruits.remove(index)
    }
}

/// A fruit about to be added.
#[derive(Clone, Copy)]
pub(crate) struct Seed {
    pub tier: Tier,
    pub at: Vec2,
    pub velocity: Vec2,
    pub marks: Marks,
    pub flight: Flight,
    /// The radius that it grows from. Without one it is full size and can merge at once.
    pub grows_from: Option<Fx>,
}

impl Seed {
    pub(crate) fn new(tier: Tier, at: Vec2) -> Self {
        let (velocity, marks) = (Vec2::ZERO, Marks::NONE);
        Self {
            tier,
            at,
            velocity,
            marks,
            flight: Flight::Landed,
            grows_from: None,
        }
    }
}

impl Bucket {
    /// Stages a fruit: full size, able to merge at once, and armed if wild.
    pub fn place(&mut self, tier: Tier, at: Vec2, marks: Marks) -> Result<FruitId, Refusal> {
        self.check_open()?;
        if !self.vessel.contains(at) {
            return Err(Refusal::OutsideBucket);
        }
        let index = self
            .add(Seed {
                marks,
                ..Seed::new(tier, at)
            })
            .ok_or(Refusal::Full)?;
        let fruit = self.pile[index].id;
        self.events.push(Event::Spawned { fruit, tier, at });
        self.announce(Trigger::Spawn, Some(index));
        self.react();
        Ok(fruit)
    }

    /// Takes one fruit out. It scores nothing and fires no card.
    pub fn pluck(&mut self, fruit: FruitId) -> Result<Tier, Refusal> {
        self.check_open()?;
        let index = self.pile.find(fruit).ok_or(Refusal::NoSuchFruit)?;
        Ok(self.discard(index))
    }

    /// Takes all the fruit out, and returns its tiers, oldest first.
    pub fn sell_all(&mut self) -> Vec<Tier> {
        (0..self.pile.len()).map(|_| self.discard(0)).collect()
    }

    /// Returns its index, unless the bucket is full.
    pub(crate) fn add(&mut self, seed: Seed) -> Option<usize> {
        if self.pile.len() >= MAX_FRUIT {
            return None;
        }
        let stats = self.hand.fruit_stats(seed.tier, seed.marks, 0);
        let full = self.radius_of(seed.tier, &stats, Default::default());
        let at = self.vessel.keep_inside(seed.at, px(1));
        let mut def = BodyDef::new(at, seed.grows_from.unwrap_or(full).max(px(2)));
        def.velocity = seed.velocity;
        def.mass = fx(self.rules.of(seed.tier).mass);
        let body = accepted(self.world.add_body(&def))?;

        let mut fruit = Fruit::new(FruitId::new(self.pile.next_id), body, seed.tier);
        self.pile.next_id += 1;
        fruit.marks = seed.marks;
        fruit.flight = seed.flight;
        fruit.growing = seed.grows_from.map_or(0, |_| ticks(self.rules.growth_time));
        let index = self.pile.push(fruit);
        self.refresh(index);
        Some(index)
    }

    /// Removes a fruit with no event. Later fruit moves down one index.
    pub(crate) fn remove(&mut self, index: usize) -> Fruit {
        let fruit = self.pile.remove(index);
        accepted(self.world.remove_body(fruit.body));
        self.stirred = true;
        fruit
    }

    pub(crate) fn discard(&mut self, index: usize) -> Tier {
        let at = self.position(index);
        let Fruit { id, tier, .. } = self.remove(index);
        self.events.push(Event::Removed {
            fruit: id,
            tier,
            at,
        });
        tier
    }

    pub(crate) fn position(&self, index: usize) -> Vec2 {
        self.world
            .body(self.pile[index].body)
            .map_or(Vec2::ZERO, |body| body.position())
    }

    pub(crate) fn velocity(&self, index: usize) -> Vec2 {
        self.world
            .body(self.pile[index].body)
            .map_or(Vec2::ZERO, |body| body.velocity())
    }

    /// Its body's radius now, which lags its full radius while it grows.
    pub(crate) fn radius(&self, index: usize) -> Fx {
        self.world
            .body(self.pile[index].body)
            .map_or(Fx::ZERO, |body| body.radius())
    }

    pub(crate) fn kick(&mut self, index: usize, velocity: Vec2) {
        accepted(
            self.world
                .set_velocity(self.pile[index].body, self.velocity(index) + velocity),
        );
    }
}
