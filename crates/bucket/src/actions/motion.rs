//! Actions that move fruit.

use pomona_effects::{BucketStat, Dec, Facts, Firing, FruitStat, Toward, Trigger};
use pomona_physics::{Blast, Fx, Vec2, limits};

use crate::fruit::Flight;
use crate::reacting::Cause;
use crate::units::{accepted, fx_within, place_of, px, scaled, whole};
use crate::{Bucket, Event};

fn speed(value: Dec) -> Fx {
    fx_within(value, -limits::MAX_SPEED..=limits::MAX_SPEED)
}

impl Bucket {
    /// An impulse on every fruit but the one at its centre, falling linearly to nothing at its
    /// radius. A negative one pulls inward.
    pub(super) fn blast(&mut self, centre: &Facts, radius: i32, impulse: Dec, cause: &Cause) {
        let index = self.pile.find(centre.id);
        let at = index.map_or_else(|| place_of(centre), |index| self.position(index));
        let radius = scaled(Dec::whole(radius), self.stat(BucketStat::BlastRadius));
        let radius = fx_within(radius, px(1)..=px(2000));
        let impulse = scaled(impulse, self.stat(BucketStat::BlastPower));
        let mut blast = Blast::new(at, radius, fx_within(impulse, limits::IMPULSE));
        blast.spare = index.map(|index| self.pile[index].body);

        for body in accepted(self.world.blast(&blast)).unwrap_or_default() {
            if let Some(index) = self.pile.owner(body) {
                self.chain_in(index, cause.link);
                self.set_lively(index, self.pile[index].stats[FruitStat::Lively].count());
            }
        }
        self.record.blasts = self.record.blasts.saturating_add(1);
        self.events.push(Event::Blast {
            at,
            radius,
            inward: impulse < Dec::ZERO,
        });
        self.causes.push_back(cause.then(Trigger::Blast, *centre));
    }

    pub(super) fn push(&mut self, index: usize, toward: Toward, value: Dec, cause: &Cause) {
        let direction = match toward {
            Toward::Up => Vec2::from_ints(0, 1),
            Toward::Down => Vec2::from_ints(0, -1),
            Toward::Left => Vec2::from_ints(-1, 0),
            Toward::Right => Vec2::from_ints(1, 0),
            Toward::Twin => self.lob_at_twin(index).unwrap_or_default(),
        };
        self.kick(index, direction * speed(value));
        self.chain_in(index, cause.link);
    }

    /// Aimed above the twin by half the way across, to allow for the fall.
    fn lob_at_twin(&self, index: usize) -> Option<Vec2> {
        let fruits = self.all_facts();
        let twin = self.view(&fruits).nearest_twin(&fruits[index])?;
        let to = place_of(twin) - self.position(index);
        Vec2::new(to.x, to.y + to.x.abs() / 2).normalized()
    }

    pub(super) fn shake(&mut self, value: Dec, firing: &Firing, cause: &Cause) {
        let most = whole(speed(value.abs()));
        for index in 0..self.pile.len() {
            let dice = self.luck.dice(firing.source.origin);
            let kick = Vec2::from_ints(dice.between(-most, most), dice.between(most / 2, most));
            if self.pile[index].flight == Flight::Landed {
                self.kick(index, kick);
                self.chain_in(index, cause.link);
            }
        }
        self.events.push(Event::Shaken { speed: px(most) });
    }

    /// Drops a fruit over its highest twin, which is the one least buried.
    pub(super) fn carry(&mut self, index: usize, cause: &Cause) {
        let (fruit, fruits) = (self.facts(index), self.all_facts());
        let twins = self
            .view(&fruits)
            .pile()
            .filter(|it| it.tier == fruit.tier && it.id != fruit.id);
        let Some(twin) = twins.max_by_key(|twin| twin.y) else {
            return;
        };
        let from = self.position(index);
        let to = self.drop_point(px(twin.x), self.radius(index));
        let body = self.pile[index].body;
        accepted(self.world.set_position(body, to));
        accepted(self.world.set_velocity(body, Vec2::ZERO));
        self.pile[index].flight = Flight::Thrown;
        self.chain_in(index, cause.link);
        self.events.push(Event::Moved {
            fruit: fruit.id,
            from,
            to,
        });
    }
}
