//! What the bucket shows of itself.

use pomona_effects::{
    Bag, BagFruit, BucketStat, Dec, FruitId, FruitRules, FruitStat, Hand, Marks, ShapeDef, Tier,
    Zone,
};
use pomona_physics::{Fx, Vec2, World};

use super::Bucket;
use crate::pest::Pest;
use crate::pile::{Flight, RopeView};
use crate::{Aim, Chain, Danger, Event, HeldFruit, Streak, dealer, forces, zones};

/// One fruit as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FruitView {
    pub id: FruitId,
    pub tier: Tier,
    pub at: Vec2,
    pub velocity: Vec2,
    /// In radians.
    pub angle: Fx,
    pub radius: Fx,
    pub mass: Fx,
    /// The stacked value, before any cap.
    pub bounce: Dec,
    pub marks: Marks,
    /// It has extra bounce.
    pub glow: bool,
    /// It pulls its twins.
    pub magnetic: bool,
    /// It is wild, but not yet armed.
    pub shimmering: bool,
    pub landed: bool,
    /// A rope from the ceiling holds it.
    pub hung: bool,
    /// It is too new to merge.
    pub growing: bool,
    pub asleep: bool,
    pub above_line: bool,
    pub danger_ticks: u32,
    /// In drops.
    pub age: u32,
}

impl Bucket {
    /// Oldest first.
    pub fn fruits(&self) -> impl ExactSizeIterator<Item = FruitView> {
        let line = self.line();
        (0..self.pile.len()).map(move |index| self.fruit_view(index, line))
    }

    pub fn fruit(&self, id: FruitId) -> Option<FruitView> {
        self.pile
            .find(id)
            .map(|index| self.fruit_view(index, self.line()))
    }

    fn fruit_view(&self, index: usize, line: Fx) -> FruitView {
        let fruit = &self.pile[index];
        let body = self.pile.world.body(fruit.body);
        let (at, radius) = (self.pile.position(index), self.pile.radius(index));
        FruitView {
            id: fruit.id,
            tier: fruit.tier,
            at,
            velocity: self.pile.velocity(index),
            angle: body.as_ref().map_or(Fx::ZERO, |body| body.angle()),
            radius,
            mass: body.as_ref().map_or(Fx::ZERO, |body| body.mass()),
            bounce: fruit.bounce(&self.rulebook),
            marks: fruit.marks,
            glow: fruit.is(FruitStat::Bounce),
            magnetic: fruit.is(FruitStat::Magnet),
            shimmering: fruit.arming > 0,
            landed: fruit.flight == Flight::Landed,
            hung: self.pile.is_hung(index),
            growing: fruit.growing > 0,
            asleep: body.is_some_and(|body| body.is_asleep()),
            above_line: at.y + radius > line,
            danger_ticks: fruit.danger,
            age: fruit.age,
        }
    }

    /// The cards and twists in play, with their counters.
    pub fn hand(&self) -> &Hand {
        &self.rulebook.hand
    }

    /// The sum of the modifiers on a property of the bucket.
    pub fn stat(&self, stat: BucketStat) -> Dec {
        self.rulebook.stat(stat)
    }

    /// The line's height, with guard and cards. It never passes the rim.
    pub fn line(&self) -> Fx {
        self.rulebook.line()
    }

    pub fn danger(&self) -> Option<Danger> {
        Danger::worst(&self.pile, &self.rulebook)
    }

    pub fn is_over(&self) -> bool {
        self.alarm.overflowed
    }

    /// Whether the pile has come to rest, with nothing falling, growing, due or in danger.
    pub fn is_settled(&self) -> bool {
        self.drop_clock.is_idle()
            && self.pile.pest.as_ref().is_none_or(Pest::is_idle)
            && self.settling.is_done(&self.pile)
    }

    /// The sideways push of wind and tilt together, positive to the right.
    pub fn wind(&self) -> Fx {
        forces::wind(&self.rulebook)
    }

    /// The height of the water in the bucket, or 0.
    pub fn flood(&self) -> Fx {
        forces::flood(&self.rulebook)
    }

    pub fn held(&self) -> HeldFruit {
        HeldFruit::new(self.dealer.held(), &self.rulebook)
    }

    /// The coming fruits that the player may see.
    pub fn upcoming(&self) -> &[BagFruit] {
        self.dealer.upcoming(&self.rulebook)
    }

    /// Whether no effect could show more of the coming fruit.
    pub fn shows_all_it_can(&self) -> bool {
        self.upcoming().len() == dealer::MAX_PREVIEW
    }

    pub fn has_hold_slot(&self) -> bool {
        dealer::has_hold_slot(&self.rulebook)
    }

    /// The fruit in the hold slot.
    pub fn stashed(&self) -> Option<BagFruit> {
        self.dealer.stash.filter(|_| self.has_hold_slot())
    }

    /// The nearest place to `x` from which the held fruit can fall.
    pub fn clamp_x(&self, x: Fx) -> Fx {
        self.rulebook.drop_point(x, self.held().radius).x
    }

    pub fn aim(&self, x: Fx) -> Aim {
        let (held, scene) = (self.held(), (&self.pile, &self.rulebook));
        let aim = held.aim(x, &self.pile, &self.rulebook);
        let pest = self.pile.pest.as_ref();
        Aim {
            wounds: pest.is_some_and(|it| it.fears((held, aim), scene, self.scorer.streak)),
            ..aim
        }
    }

    pub fn ropes(&self) -> impl Iterator<Item = RopeView> {
        self.pile
            .ropes
            .iter()
            .filter_map(|it| self.pile.view_rope(it))
    }

    /// Whether a drop is waiting its turn.
    pub fn drop_buffered(&self) -> bool {
        self.drop_clock.buffered.is_some()
    }

    /// The ticks until a drop would fall at once.
    pub fn cooldown(&self) -> u32 {
        self.drop_clock.cooldown
    }

    /// The whole game's score. It saturates.
    pub fn score(&self) -> u64 {
        self.scorer.score
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn drops(&self) -> u32 {
        self.drop_clock.drops
    }

    pub fn merges(&self) -> u32 {
        self.scorer.merges
    }

    pub fn blasts(&self) -> u32 {
        self.scorer.blasts
    }

    pub fn best_chain(&self) -> u32 {
        self.scorer.chains.best
    }

    pub fn chain(&self) -> Option<Chain> {
        self.scorer.chains.current(self.ticks, &self.rulebook)
    }

    /// What has happened since the events were last drained.
    pub fn events(&self) -> &[Event] {
        &self.agenda.events
    }

    /// None in Classic.
    pub fn streak(&self) -> Option<Streak> {
        self.scorer.streak.view(&self.rulebook)
    }

    /// None in Classic.
    pub fn bag(&self) -> Option<&Bag> {
        self.dealer.bag.as_ref()
    }

    /// The lower left and upper right corners of a zone, unless it is the walls or the floor.
    pub fn zone_rect(&self, zone: Zone) -> Option<[Vec2; 2]> {
        zones::rect(zone, &self.rulebook)
    }

    pub fn drop_height(&self) -> Fx {
        self.rulebook.drop_height()
    }

    pub fn rim(&self) -> Fx {
        self.rulebook.container.rim
    }

    pub fn ceiling(&self) -> Fx {
        self.rulebook.container.ceiling
    }

    /// Whether a point is within the glass.
    pub fn contains(&self, point: Vec2) -> bool {
        self.rulebook.container.contains(point)
    }

    pub fn shape(&self) -> &ShapeDef {
        &self.rulebook.container.shape
    }

    pub fn rules(&self) -> &FruitRules {
        &self.rulebook.fruit
    }

    /// The solver, for its statistics.
    pub fn world(&self) -> &World {
        &self.pile.world
    }
}
