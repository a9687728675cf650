//! All the fruit, its ropes and the pest, and the physics world that holds their bodies.

mod body;
mod fruit;
mod ropes;

use std::ops::{Deref, DerefMut};

use pomona_effects::{Dec, Facts, FruitId, Marks, Tier};
use pomona_physics::{BodyDef, BodyId, Collider, Fx, Settings, Vec2, World};

pub(crate) use self::body::{magnet_group, tier_group};
pub(crate) use self::fruit::{Flight, Fruit};
pub use self::ropes::RopeView;
pub(crate) use self::ropes::{MAX_ROPES, Rope, RopeEnd};
use crate::container::Container;
use crate::pest::Pest;
use crate::rulebook::Rulebook;
use crate::units::{accepted, fx, px, whole};

/// Far more than a bucket can hold below its line. It bounds staged games and saved forms.
pub(crate) const MAX_FRUIT: usize = 1000;
/// Twice the solver's default, so that no overlap shows under a full pile.
const SUBSTEPS: u32 = 8;

/// It derefs to the fruit, oldest first. Other parts name a fruit by its index there.
#[derive(Clone, Debug)]
pub(crate) struct Pile {
    /// Bodies enter and leave it only through the pile.
    pub world: World,
    fruits: Vec<Fruit>,
    pub pest: Option<Pest>,
    pub ropes: Vec<Rope>,
    /// Each fruit's index, by its body's slot.
    by_slot: Vec<u16>,
    pub next_id: u32,
    /// Whether anything but motion needs attention in the next tick. It only saves work: setting
    /// it when there is no need changes nothing.
    pub dirty: bool,
}

/// A fruit about to be added.
#[derive(Clone, Copy)]
pub(crate) struct NewFruit {
    pub tier: Tier,
    pub at: Vec2,
    pub velocity: Vec2,
    pub marks: Marks,
    pub flight: Flight,
    /// The radius that it grows from. Without one it is full size and can merge at once.
    pub grows_from: Option<Fx>,
}

impl NewFruit {
    pub(crate) fn new(tier: Tier, at: Vec2) -> Self {
        Self {
            tier,
            at,
            velocity: Vec2::ZERO,
            marks: Marks::NONE,
            flight: Flight::Landed,
            grows_from: None,
        }
    }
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
    pub(crate) fn new(container: &Container) -> pomona_physics::Result<Self> {
        let mut settings = Settings::default();
        settings.substeps = SUBSTEPS;
        let mut world = World::new(settings)?;
        for wall in container.walls() {
            world.add_wall(&wall)?;
        }
        Ok(Self {
            world,
            fruits: Vec::new(),
            pest: None,
            ropes: Vec::new(),
            by_slot: Vec::new(),
            next_id: 0,
            dirty: true,
        })
    }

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

    pub(crate) fn fruit_of(&self, collider: Collider) -> Option<usize> {
        match collider {
            Collider::Body(body) => self.owner(body),
            Collider::Wall(_) => None,
        }
    }

    /// Returns its index, unless the bucket is full.
    pub(crate) fn add(&mut self, new: NewFruit, rulebook: &Rulebook) -> Option<usize> {
        if self.len() >= MAX_FRUIT {
            return None;
        }
        let stats = rulebook.hand.fruit_stats(new.tier, new.marks, 0);
        let full = rulebook.radius_of(new.tier, &stats, Dec::ZERO);
        let at = rulebook.container.keep_inside(new.at, px(1));
        let mut def = BodyDef::new(at, new.grows_from.unwrap_or(full).max(px(2)));
        def.velocity = new.velocity;
        def.mass = fx(rulebook.fruit.of(new.tier).mass);
        let body = accepted(self.world.add_body(&def))?;

        let mut fruit = Fruit::new(FruitId::new(self.next_id), body, new.tier);
        self.next_id += 1;
        fruit.marks = new.marks;
        fruit.flight = new.flight;
        fruit.growing = new.grows_from.map_or(0, |_| rulebook.growth_ticks());
        let index = self.adopt(fruit);
        self.refresh(index, rulebook);
        Some(index)
    }

    /// Takes on a fruit whose body is already in the world. Its id must be the highest.
    pub(crate) fn adopt(&mut self, fruit: Fruit) -> usize {
        let (index, slot) = (self.fruits.len(), fruit.body.index() as usize);
        self.by_slot.resize(self.by_slot.len().max(slot + 1), 0);
        self.by_slot[slot] = index as u16;
        self.fruits.push(fruit);
        index
    }

    /// Later fruit moves down one index.
    pub(crate) fn remove(&mut self, index: usize) -> Fruit {
        for later in &self.fruits[index + 1..] {
            self.by_slot[later.body.index() as usize] -= 1;
        }
        let fruit = self.fruits.remove(index);
        accepted(self.world.remove_body(fruit.body));
        self.dirty = true;
        fruit
    }

    pub(crate) fn position(&self, index: usize) -> Vec2 {
        let body = self.world.body(self[index].body);
        body.map_or(Vec2::ZERO, |body| body.position())
    }

    pub(crate) fn velocity(&self, index: usize) -> Vec2 {
        let body = self.world.body(self[index].body);
        body.map_or(Vec2::ZERO, |body| body.velocity())
    }

    /// Its body's radius now, which lags its full radius while it grows.
    pub(crate) fn radius(&self, index: usize) -> Fx {
        let body = self.world.body(self[index].body);
        body.map_or(Fx::ZERO, |body| body.radius())
    }

    /// Adds to its velocity.
    pub(crate) fn kick(&mut self, index: usize, velocity: Vec2) {
        let (body, before) = (self[index].body, self.velocity(index));
        accepted(self.world.set_velocity(body, before + velocity));
    }

    /// What effects may know of a fruit.
    pub(crate) fn facts(&self, index: usize, rulebook: &Rulebook) -> Facts {
        let (fruit, at) = (&self[index], self.position(index));
        Facts {
            id: fruit.id,
            tier: fruit.tier,
            marks: fruit.marks,
            x: whole(at.x),
            y: whole(at.y),
            radius: whole(fruit.full_radius),
            age: fruit.age,
            bounces: fruit.bounces,
            banks: fruit.banks,
            // It can merge across a gap before it lands.
            fall: if fruit.flight == Flight::Dropped {
                rulebook.fall_to(at)
            } else {
                fruit.fall
            },
            landed: fruit.flight == Flight::Landed,
        }
    }

    pub(crate) fn all_facts(&self, rulebook: &Rulebook) -> Vec<Facts> {
        let indices = 0..self.len();
        indices.map(|index| self.facts(index, rulebook)).collect()
    }
}
