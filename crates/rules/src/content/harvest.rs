//! The figures of a Harvest, from `harvest.toml`, which explains each.

use pomona_effects::{CardDef, Dec, Kind, Rarity};
use serde::{Deserialize, Serialize};

use super::entry::Fault;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HarvestRules {
    pub months: u32,
    pub rounds_a_month: u32,
    pub drops: u16,
    pub(crate) first_order: u32,
    pub(crate) most_extra_drops: u16,
    pub(crate) settle_seconds: u8,
    pub(crate) quotas: Vec<u64>,
    pub(crate) quota_growth: Dec,
    pub(crate) month_ends: Vec<MonthEnd>,
    pub(crate) finale: bool,
    pub finale_relief: Dec,
    pub(crate) last_call: LastCallRules,
    pub(crate) coins: Coins,
    pub(crate) hand: HandSize,
    pub(crate) shop: ShopRules,
    pub(crate) odds: Odds,
    pub(crate) gold: Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MonthEnd {
    Pest,
    Weather,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastCallRules {
    /// The share of a round's drops that come before it.
    pub(crate) after: Dec,
    pub(crate) factor: Dec,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Coins {
    pub(crate) start: u16,
    pub(crate) wage: u16,
    pub(crate) unused_drops_a_coin: u16,
    pub(crate) savings_a_coin: u16,
    pub(crate) interest_cap: u16,
    pub(crate) overshoot_a_coin: Dec,
    pub(crate) overshoot_cap: u16,
    pub(crate) fruit: Vec<Dec>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HandSize {
    pub(crate) slots: u16,
    pub(crate) pockets: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShopRules {
    pub(crate) offers: u16,
    pub(crate) sprites_at_least: u16,
    pub(crate) reroll: u16,
    pub(crate) reroll_step: u16,
    pub(crate) pluck: u16,
    pub(crate) pluck_step: u16,
    pub(crate) fusion_fee: u16,
    pub(crate) rank_step: u16,
    pub(crate) packs: u16,
    pub(crate) edits: u16,
    pub(crate) tools: u16,
}

/// A card's weight in the shop is the product of those that apply to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Odds {
    common: u8,
    uncommon: u8,
    rare: u8,
    mythic: u8,
    sprite: u8,
    tonic: u8,
    snare: u8,
    pub(crate) held_card: u8,
    pub(crate) held_family: u8,
    pub(crate) favoured_family: u8,
}

impl Odds {
    pub(crate) fn of(&self, card: &CardDef) -> u64 {
        let rarity = match card.rarity {
            Rarity::Common => self.common,
            Rarity::Uncommon => self.uncommon,
            Rarity::Rare => self.rare,
            Rarity::Mythic => self.mythic,
        };
        let kind = match card.kind {
            Kind::Sprite => self.sprite,
            Kind::Tonic => self.tonic,
            Kind::Snare => self.snare,
        };
        u64::from(rarity) * u64::from(kind)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gold {
    pub(crate) round: u16,
    pub(crate) month: u16,
    pub(crate) win: u16,
}

impl HarvestRules {
    pub(crate) const MOST_SLOTS: u32 = 8;
    pub(crate) const MOST_POCKETS: u32 = 4;
    pub(crate) const MOST_OFFERS: u32 = 8;
    pub(crate) const MOST_PACKS: u32 = 3;

    /// The share of a quota that must be scored past it for each coin.
    pub fn overshoot_a_coin(&self) -> Dec {
        self.coins.overshoot_a_coin
    }

    /// The round whose clearing wins the run.
    pub(crate) fn last_round(&self) -> u32 {
        self.months * self.rounds_a_month
    }

    /// None unless the round is the last of its month.
    pub(crate) fn month_end(&self, round: u32) -> Option<MonthEnd> {
        let month = (round - 1) / self.rounds_a_month;
        let end = self.month_ends[month as usize % self.month_ends.len()];
        round.is_multiple_of(self.rounds_a_month).then_some(end)
    }

    /// A round's quota before any effect. Past the listed ones it compounds, to three figures.
    pub(crate) fn quota(&self, quotas: &[u64], round: u32) -> u64 {
        let listed = round.clamp(1, quotas.len() as u32);
        let last = quotas[listed as usize - 1];
        if round <= listed {
            return last;
        }
        grown_quota(last, self.quota_growth, round - listed)
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let counts = [
            ("months", self.months, 100),
            ("rounds_a_month", self.rounds_a_month, 12),
            ("drops", self.drops.into(), 1000),
            ("settle_seconds", self.settle_seconds.into(), 60),
            (
                "unused_drops_a_coin",
                self.coins.unused_drops_a_coin.into(),
                1000,
            ),
            ("savings_a_coin", self.coins.savings_a_coin.into(), 1000),
            ("slots", self.hand.slots.into(), Self::MOST_SLOTS),
            ("pockets", self.hand.pockets.into(), Self::MOST_POCKETS),
            ("offers", self.shop.offers.into(), Self::MOST_OFFERS),
        ];
        for (key, count, most) in counts {
            Fault::unless(
                (1..=most).contains(&count),
                key,
                &format!("must be from 1 to {most}"),
            )?;
        }
        let shop = &self.shop;
        for (key, count, most) in [
            ("packs", shop.packs, Self::MOST_PACKS),
            ("edits", shop.edits, 1),
            ("tools", shop.tools, 1),
        ] {
            let range = format!("must be from 0 to {most}");
            Fault::unless(u32::from(count) <= most, key, &range)?;
        }
        let stepped = self.coins.overshoot_a_coin.is_positive();
        Fault::unless(stepped, "overshoot_a_coin", "must be above 0")?;
        let listed = (1..=1200).contains(&self.quotas.len()) && !self.quotas.contains(&0);
        Fault::unless(
            listed,
            "quotas",
            "must list 1 to 1200 scores, each at least 1",
        )?;
        let grows = (Dec::whole(1)..=Dec::whole(10)).contains(&self.quota_growth);
        Fault::unless(grows, "quota_growth", "must be from 1 to 10")?;
        let ends = (1..=100).contains(&self.month_ends.len());
        Fault::unless(ends, "month_ends", "must list 1 to 100 months")?;
        let relieves = (Dec::ZERO..=Dec::ONE).contains(&self.finale_relief);
        Fault::unless(relieves, "finale_relief", "must be from 0 to 1")?;
        let in_round = (Dec::ZERO..Dec::ONE).contains(&self.last_call.after);
        Fault::unless(in_round, "after", "must be 0 or more, and under 1")?;
        let raises = (Dec::ONE..=Dec::whole(100)).contains(&self.last_call.factor);
        Fault::unless(raises, "factor", "must be from 1 to 100")?;
        let fruit = &self.coins.fruit;
        let priced = fruit.len() == 8 && fruit.iter().all(|price| price.milli() >= 0);
        Fault::unless(
            priced,
            "fruit",
            "must list a price of 0 or more for each of the 8 tiers",
        )
    }
}

/// As [`compound`], rounded down to three figures.
pub(crate) fn grown_quota(base: u64, growth: Dec, times: u32) -> u64 {
    let grown = compound(base, growth, times);
    let unit = 10_u64.pow(grown.max(1).ilog10().saturating_sub(2));
    grown / unit * unit
}

/// `base × growth^times`, rounded to the nearest and saturating. `growth` is from 1 to 10.
pub(super) fn compound(base: u64, growth: Dec, times: u32) -> u64 {
    const MILLIONTHS: u128 = 1_000_000;
    let most = u128::from(u64::MAX) * MILLIONTHS;
    let growth = u128::from(growth.milli().unsigned_abs());
    let grown = (0..times).fold(u128::from(base) * MILLIONTHS, |value, _| {
        (value * growth / 1000).min(most)
    });
    u64::try_from((grown + MILLIONTHS / 2) / MILLIONTHS).unwrap_or(u64::MAX)
}
