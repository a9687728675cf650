//! The figures in force: the fruit's rules and the bucket's shape, as the hand modifies them.

use std::sync::Arc;

use pomona_effects::{
    Bag, BucketStat, Dec, Facts, FruitRules, FruitStat, FruitStats, Hand, ShapeDef, Source, Tier,
    View,
};
use pomona_physics::{Fx, Vec2};

use crate::container::Container;
use crate::streak::StreakLevel;
use crate::units::{fx, fx_within, px, scaled, ticks, whole};

/// No fruit is smaller or larger than this, so that it can be seen and fits every bucket.
const RADIUS: std::ops::RangeInclusive<Fx> = px(7)..=px(110);

/// How fruit is dealt and scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruleset {
    /// Each fruit is dealt by itself, and there is no streak.
    Classic,
    /// Fruit is dealt from a bag, and the streak multiplies every score.
    Harvest,
}

/// Every other part reads this. Only the hand's counters change in play.
#[derive(Clone, Debug)]
pub(crate) struct Rulebook {
    pub ruleset: Ruleset,
    pub fruit: Arc<FruitRules>,
    pub container: Arc<Container>,
    pub hand: Hand,
    /// The player's savings, as last told.
    pub coins: u32,
    /// What the round multiplies every score by, as last told.
    pub last_call: Dec,
    pub pests_beaten: u32,
}

/// The sources that are in play in every game in this bucket.
pub fn base_sources(rules: &FruitRules, shape: &ShapeDef) -> Vec<Source> {
    vec![
        Source::twist(&shape.id, &shape.effect, 1),
        Source::fruit_rules(&rules.effect),
    ]
}

impl Rulebook {
    /// `fruit` and `shape` must be valid.
    pub(crate) fn new(ruleset: Ruleset, fruit: Arc<FruitRules>, shape: &ShapeDef) -> Self {
        Self {
            container: Arc::new(Container::new(shape, &fruit)),
            hand: Hand::new(base_sources(&fruit, shape)),
            ruleset,
            fruit,
            coins: 0,
            last_call: Dec::ONE,
            pests_beaten: 0,
        }
    }

    pub(crate) fn stat(&self, stat: BucketStat) -> Dec {
        self.hand.bucket_stat(stat)
    }

    /// The line's height, with guard and cards. It never passes the rim.
    pub(crate) fn line(&self) -> Fx {
        let guard = Dec::ONE.times(self.hand.guard() / self.fruit.guard_per_pixel);
        let lift = fx(guard + self.stat(BucketStat::Line)) - px(self.fruit.line_below_rim);
        let rim = self.container.rim;
        (rim + lift).clamp(rim / 2, rim)
    }

    pub(crate) fn radius_of(&self, tier: Tier, stats: &FruitStats, added_size: Dec) -> Fx {
        let radius = self.fruit.of(tier).radius;
        fx_within(scaled(radius, stats[FruitStat::Size] + added_size), RADIUS)
    }

    pub(crate) fn has_pest(&self) -> bool {
        self.hand.tableau().pest.is_some()
    }

    pub(crate) fn growth_ticks(&self) -> u32 {
        ticks(self.fruit.growth_time)
    }

    pub(crate) fn drop_height(&self) -> Fx {
        px(self.fruit.drop_height)
    }

    /// A pixel clear of the glass, so that the fruit starts in free flight.
    pub(crate) fn drop_point(&self, x: Fx, radius: Fx) -> Vec2 {
        let wanted = Vec2::new(x, self.drop_height());
        let inside = self.container.keep_inside(wanted, radius + px(1));
        Vec2::new(inside.x, wanted.y)
    }

    /// How far a dropped fruit has fallen by the time that it is at `at`, in pixels.
    pub(crate) fn fall_to(&self, at: Vec2) -> u32 {
        whole(self.drop_height() - at.y).max(0).unsigned_abs()
    }

    pub(crate) fn view<'a>(
        &self,
        fruits: &'a [Facts],
        streak: StreakLevel,
        bag: Option<&'a Bag>,
    ) -> View<'a> {
        View {
            fruits,
            line: whole(self.line()),
            coins: self.coins,
            streak: streak.0,
            bag,
            pests: self.has_pest().into(),
            pests_beaten: self.pests_beaten,
        }
    }
}
