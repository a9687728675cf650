//! What merges and pops are worth, and the game's totals.

use pomona_effects::{
    BucketStat, Closing, Credit, Dec, FruitId, Happening, Id, Receipt, Tier, UsedFruit,
};
use pomona_physics::Vec2;

use crate::Event;
use crate::chains::{Chains, chain_factor};
use crate::pile::Fruit;
use crate::rulebook::Rulebook;
use crate::streak::StreakLevel;
use crate::units::{place_of, scaled};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scorer {
    /// It saturates.
    pub score: u64,
    pub merges: u32,
    pub blasts: u32,
    pub chains: Chains,
    pub streak: StreakLevel,
    /// The tier that the last merge made.
    pub last_made: Option<Tier>,
}

/// A score that rules can still add to.
#[derive(Clone, Debug)]
pub(crate) struct Award {
    pub kind: AwardKind,
    pub receipt: Receipt,
    /// The sprites with no steps that brought it about.
    pub led_by: Vec<Id>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum AwardKind {
    Merge {
        from: [Vec2; 2],
        made: Option<FruitId>,
        at: Vec2,
    },
    Pop,
    /// An effect scores by itself, at this place.
    Lone(Vec2),
}

pub(crate) fn tier_points(tier: Tier, rulebook: &Rulebook) -> Dec {
    Dec::ONE.times(rulebook.fruit.merge_points << tier.get())
}

pub(crate) fn melon_points(rulebook: &Rulebook) -> Dec {
    let base = Dec::ONE.times(rulebook.fruit.melon_points);
    scaled(base, rulebook.stat(BucketStat::MelonBonus))
}

/// Starts the receipt for using up `fruits`, which are `worth` so many points to `source`.
pub(crate) fn open_receipt<const N: usize>(
    source: Credit,
    worth: Dec,
    fruits: [&Fruit; N],
    rulebook: &Rulebook,
) -> Receipt {
    let power = Dec::ONE.times(rulebook.hand.power() / rulebook.fruit.power_per_point);
    let used = fruits.map(|fruit| UsedFruit {
        tier: fruit.tier,
        marks: fruit.armed_marks(),
        age: fruit.age,
    });
    rulebook.hand.open_receipt(source, worth, power, &used)
}

impl Scorer {
    /// Closes an award's receipt and adds it to the score. Returns the event that tells of it.
    pub(crate) fn pay(
        &mut self,
        award: Award,
        happening: &Happening,
        rulebook: &mut Rulebook,
    ) -> Option<Event> {
        let Award {
            kind,
            mut receipt,
            led_by,
        } = award;
        let chain = match kind {
            AwardKind::Merge { .. } | AwardKind::Pop => happening.chain,
            AwardKind::Lone(_) => 1,
        };
        let closing = Closing {
            chain: chain_factor(chain, rulebook),
            last_call: rulebook.last_call,
            streak: self.streak.factor(rulebook),
        };
        rulebook.hand.close_receipt(&mut receipt, closing, &led_by);
        let points = receipt.total();
        self.score = self.score.saturating_add(points);
        Some(match kind {
            AwardKind::Merge { from, made, at } => Event::Merged {
                parents: happening.parents?.map(|parent| parent.id),
                from,
                made,
                tier: happening.subject?.tier,
                at,
                points,
                chain,
                bullseye: happening.bullseye,
                receipt,
            },
            AwardKind::Pop => Event::Popped {
                fruit: happening.subject?.id,
                tier: happening.subject?.tier,
                at: place_of(&happening.subject?),
                points,
                receipt,
            },
            AwardKind::Lone(at) => Event::Scored {
                at,
                points,
                receipt,
            },
        })
    }
}
