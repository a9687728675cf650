//! The fruit and the figures that every game is played by.

use serde::{Deserialize, Serialize};

use super::{NAME_LENGTH, StreakRules, validate_words};
use crate::invalid::{Invalid, require, within};
use crate::{Bag, Dec, Effects, Tier, Tiers};

/// About how many fruits an even bag holds.
const EVEN_BAG: u8 = 20;

/// The whole of `fruit.toml`. Lengths are in pixels and times in seconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FruitRules {
    #[serde(deserialize_with = "super::exactly")]
    pub tier: [TierDef; 8],
    pub friction: Dec,
    pub bounce: Dec,
    /// The cap on bounce once a fruit's lively impacts are spent, which lets piles settle.
    pub settling_bounce: Dec,
    pub rolling_resistance: Dec,
    pub gravity: Dec,
    pub damping: Dec,
    /// The tiers that Classic deals, equally often.
    pub dealt: Tiers,
    /// How many of each tier are in the bag that other modes deal from. Without one, the bag has
    /// as many of each tier of `dealt`.
    pub bag: Option<Vec<u8>>,
    pub streak: StreakRules,
    /// How many coming fruits are shown.
    pub preview: u32,
    pub drop_height: i32,
    pub ceiling: i32,
    pub drop_interval: Dec,
    pub growth_time: Dec,
    /// How long a wild fruit shimmers before it is armed.
    pub arming_time: Dec,
    pub line_below_rim: i32,
    pub danger_time: Dec,
    pub chain_time: Dec,
    /// The score's factor by depth. Deeper links keep the last.
    pub chain_multipliers: Vec<u32>,
    /// Making tier `t` is worth this times `2^t`.
    pub merge_points: u32,
    /// What two watermelons are worth.
    pub melon_points: u32,
    pub power_per_point: u32,
    pub guard_per_pixel: u32,
    /// Always in play. They say what marks do.
    #[serde(default)]
    pub effect: Effects,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierDef {
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(skip_serializing)]
    pub plural: String,
    pub radius: Dec,
    pub mass: Dec,
}

impl FruitRules {
    pub fn of(&self, tier: Tier) -> &TierDef {
        &self.tier[tier.index()]
    }

    /// The count of each tier in a full bag.
    pub fn full_bag(&self) -> [u8; 8] {
        let even = EVEN_BAG.div_ceil(self.dealt.high.gap(self.dealt.low) as u8 + 1);
        Tier::ALL.map(|tier| match &self.bag {
            Some(counts) => counts.get(tier.index()).copied().unwrap_or(0),
            None => even * u8::from(self.dealt.contains(tier)),
        })
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        if let Some(counts) = &self.bag {
            let fruits: usize = counts.iter().copied().map(usize::from).sum();
            require(counts.len() <= 8, "bag", "may count 8 tiers at most")?;
            require(
                (1..=Bag::MOST_FRUIT).contains(&fruits),
                "bag",
                "must hold 1 to 200 fruits",
            )?;
        }
        self.streak.validate()?;
        self.tier.iter().try_for_each(TierDef::validate)?;
        // The key, its value, and its range in thousandths.
        for (key, value, low, high) in [
            ("friction", self.friction, 0, 4000),
            ("bounce", self.bounce, 0, 950),
            ("settling_bounce", self.settling_bounce, 0, 950),
            ("rolling_resistance", self.rolling_resistance, 0, 1000),
            ("gravity", self.gravity, 100_000, 4_000_000),
            ("damping", self.damping, 0, 10_000),
            ("drop_interval", self.drop_interval, 50, 5000),
            ("growth_time", self.growth_time, 20, 2000),
            ("arming_time", self.arming_time, 0, 5000),
            ("danger_time", self.danger_time, 500, 30_000),
            ("chain_time", self.chain_time, 0, 10_000),
        ] {
            within(key, value, Dec::from_milli(low)..=Dec::from_milli(high))?;
        }
        within("preview", self.preview, 0..=5)?;
        within("drop_height", self.drop_height, 600..=900)?;
        within("ceiling", self.ceiling, self.drop_height + 110..=1200)?;
        within("line_below_rim", self.line_below_rim, 0..=150)?;
        within("merge_points", self.merge_points, 1..=10_000)?;
        within("melon_points", self.melon_points, 0..=10_000_000)?;
        within("power_per_point", self.power_per_point, 1..=100_000)?;
        within("guard_per_pixel", self.guard_per_pixel, 1..=100_000)?;
        let links = (1..=32).contains(&self.chain_multipliers.len());
        require(links, "chain_multipliers", "must hold 1 to 32 numbers")?;
        for &factor in &self.chain_multipliers {
            within("chain_multipliers", factor, 1..=1_000_000)?;
        }
        self.effect.validate()
    }
}

impl TierDef {
    fn validate(&self) -> Result<(), Invalid> {
        validate_words("name", &self.name, NAME_LENGTH)?;
        validate_words("plural", &self.plural, NAME_LENGTH)?;
        within("radius", self.radius, Dec::whole(8)..=Dec::whole(110))?;
        within("mass", self.mass, Dec::from_milli(200)..=Dec::whole(50))
    }
}
