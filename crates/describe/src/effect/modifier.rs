//! Words for modifiers.

use pomona_locale::{Message, msg};
use pomona_rules::effects::{
    BucketStat, CopiesOf, Dec, FruitRules, FruitStat, Modifier, RunStat, Tier,
};

use super::Writer;
use super::grammar::{Agreement, agreeing, amount_arguments, verb_list};
use super::noun::Noun;

impl Writer<'_> {
    /// One modifier, or several on the same fruit.
    pub(super) fn modifiers(self, group: &[Modifier]) -> String {
        let phrases = |agreement: &Agreement| {
            let each = group.iter().map(|it| self.modifier(it, agreement));
            verb_list(self.locale, each.collect())
        };
        if let Some(Modifier::Fruit { filter, .. }) = group.first() {
            let Noun { text, agreement } = self.noun(*filter, false);
            agreeing!(
                self.locale,
                agreement,
                "text-every",
                noun = text,
                what = phrases(&agreement)
            )
        } else {
            phrases(&self.agreement(None, false))
        }
    }

    fn modifier(self, modifier: &Modifier, agreement: &Agreement) -> String {
        let (by, rules) = (
            modifier.amount().rate(self.rank),
            self.describer.content.fruit(),
        );
        let mut arguments = amount_arguments(by).to_vec();
        let message = match *modifier {
            Modifier::Fruit { stat, .. } => fruit_stat(stat, by, rules),
            Modifier::Bucket { stat, .. } => {
                arguments.push(("largest", self.tier(Tier::LAST, true).into()));
                bucket_stat(stat, by, rules)
            }
            Modifier::Run { stat, .. } => run_stat(stat),
            Modifier::Copies { of, .. } => match of {
                CopiesOf::Left => msg!("stat-copies-left"),
                CopiesOf::Right => msg!("stat-copies-right"),
                CopiesOf::Others => msg!("stat-copies-others"),
            },
        };
        self.per(
            agreement.write(self.locale, message, &arguments),
            modifier.amount(),
        )
    }
}

fn fruit_stat(stat: FruitStat, by: Dec, rules: &FruitRules) -> Message {
    match stat {
        FruitStat::Bounce => msg!("stat-fruit-bounce"),
        FruitStat::Lively => msg!("stat-fruit-lively"),
        FruitStat::Friction if by <= -rules.friction => msg!("stat-fruit-no-friction"),
        FruitStat::Friction => msg!("stat-fruit-friction"),
        FruitStat::Mass => msg!("stat-fruit-mass"),
        FruitStat::Size => msg!("stat-fruit-size"),
        FruitStat::Gravity if by < -Dec::ONE => msg!("stat-fruit-rises"),
        FruitStat::Gravity => msg!("stat-fruit-gravity"),
        FruitStat::Drag => msg!("stat-fruit-drag"),
        FruitStat::Magnet => msg!("stat-fruit-magnet"),
        FruitStat::Stick => msg!("stat-fruit-stick"),
        FruitStat::Reach => msg!("stat-fruit-reach"),
        FruitStat::Slack => msg!("stat-fruit-slack"),
        FruitStat::Points => msg!("stat-fruit-points"),
        FruitStat::Multiplier => msg!("stat-fruit-multiplier"),
        FruitStat::Inert => msg!("stat-fruit-inert"),
        FruitStat::Pinned => msg!("stat-fruit-pinned"),
        FruitStat::Phasing => msg!("stat-fruit-phasing"),
        FruitStat::Calm => msg!("stat-fruit-calm"),
    }
}

fn bucket_stat(stat: BucketStat, by: Dec, rules: &FruitRules) -> Message {
    match stat {
        BucketStat::Gravity => msg!("stat-bucket-gravity"),
        BucketStat::Wind => msg!("stat-bucket-wind"),
        BucketStat::Tilt => msg!("stat-bucket-tilt"),
        BucketStat::Swirl => msg!("stat-bucket-swirl"),
        BucketStat::Pull => msg!("stat-bucket-pull"),
        BucketStat::Flood => msg!("stat-bucket-flood"),
        BucketStat::WallBounce => msg!("stat-bucket-wall-bounce"),
        BucketStat::WallStick => msg!("stat-bucket-wall-stick"),
        BucketStat::Line => msg!("stat-bucket-line"),
        BucketStat::Grace => msg!("stat-bucket-grace"),
        BucketStat::ChainTime => msg!("stat-bucket-chain-time"),
        BucketStat::ChainStart => msg!("stat-bucket-chain-start"),
        BucketStat::Preview if by <= -Dec::ONE.times(rules.preview) => {
            msg!("stat-bucket-no-preview")
        }
        BucketStat::Preview => msg!("stat-bucket-preview"),
        BucketStat::Hold => msg!("stat-bucket-hold"),
        BucketStat::TopTier => msg!("stat-bucket-top-tier"),
        BucketStat::LowTier => msg!("stat-bucket-low-tier"),
        BucketStat::Points => msg!("stat-bucket-points"),
        BucketStat::Multiplier => msg!("stat-bucket-multiplier"),
        BucketStat::BlastPower => msg!("stat-bucket-blast-power"),
        BucketStat::BlastRadius => msg!("stat-bucket-blast-radius"),
        BucketStat::MelonBonus => msg!("stat-bucket-melon-bonus"),
        BucketStat::Bullseye => msg!("stat-bucket-bullseye"),
        BucketStat::StreakTop => msg!("stat-bucket-streak-top"),
    }
}

fn run_stat(stat: RunStat) -> Message {
    match stat {
        RunStat::Drops => msg!("stat-run-drops"),
        RunStat::RoundCoins => msg!("stat-run-round-coins"),
        RunStat::StartCoins => msg!("stat-run-start-coins"),
        RunStat::InterestCap => msg!("stat-run-interest-cap"),
        RunStat::FreeRerolls => msg!("stat-run-free-rerolls"),
        RunStat::RerollPrice => msg!("stat-run-reroll-price"),
        RunStat::CardPrice => msg!("stat-run-card-price"),
        RunStat::FusionFee => msg!("stat-run-fusion-fee"),
        RunStat::PluckPrice => msg!("stat-run-pluck-price"),
        RunStat::Quota => msg!("stat-run-quota"),
        RunStat::Slots => msg!("stat-run-slots"),
        RunStat::Pockets => msg!("stat-run-pockets"),
        RunStat::Offers => msg!("stat-run-offers"),
        RunStat::Packs => msg!("stat-run-packs"),
        RunStat::PackChoices => msg!("stat-run-pack-choices"),
        RunStat::OvershootCap => msg!("stat-run-overshoot-cap"),
        RunStat::GraftRanks => msg!("stat-run-graft-ranks"),
        RunStat::RankPrice => msg!("stat-run-rank-price"),
        RunStat::WarePrice => msg!("stat-run-ware-price"),
    }
}
