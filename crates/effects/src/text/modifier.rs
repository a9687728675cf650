//! Words for modifiers.

use super::noun::per;
use super::{Writer, by_sign, compared, counted, listed, percent, signed};
use crate::{BucketStat, CopiesOf, Dec, FruitStat, Modifier, RunStat};

impl Writer<'_> {
    /// One modifier, or several on the same fruit.
    pub(super) fn modifiers(self, group: &[Modifier]) -> String {
        let phrases = listed(
            group
                .iter()
                .map(|modifier| self.modifier(modifier))
                .collect(),
        );
        match group.first() {
            Some(Modifier::Fruit { filter, .. }) => {
                format!("every {} {phrases}", self.noun(*filter, false))
            }
            _ => phrases,
        }
    }

    fn modifier(self, modifier: &Modifier) -> String {
        let by = modifier.amount().rate(self.copies);
        let phrase = match *modifier {
            Modifier::Fruit { stat, .. } => self.fruit_stat(stat, by),
            Modifier::Bucket { stat, .. } => self.bucket_stat(stat, by),
            Modifier::Run { stat, .. } => run_stat(stat, by),
            Modifier::Copies { of, .. } => {
                let whom = match of {
                    CopiesOf::Left => "the sprite to the left",
                    CopiesOf::Right => "the sprite to the right",
                    CopiesOf::Others => "every other sprite",
                };
                format!("{whom} works {} higher", counted(by.count(), "rank"))
            }
        };
        phrase + &per(modifier.amount())
    }

    fn fruit_stat(self, stat: FruitStat, by: Dec) -> String {
        let flag = |on, off| by_sign(by, on, off).to_owned();
        match stat {
            FruitStat::Bounce => format!("gets {by:+} bounce"),
            FruitStat::Lively => format!("has {} at full bounce", counted(by.count(), "impact")),
            FruitStat::Friction if by <= -self.fruit.friction => "has no friction".into(),
            FruitStat::Friction => format!("gets {by:+} friction"),
            FruitStat::Mass => format!("is {}", compared(by, "heavier", "lighter")),
            FruitStat::Size => format!("is {}", compared(by, "bigger", "smaller")),
            FruitStat::Gravity if by < -Dec::ONE => "floats upwards".into(),
            FruitStat::Gravity => format!("feels {} gravity", compared(by, "more", "less")),
            FruitStat::Drag => format!("gets {by:+} drag"),
            FruitStat::Magnet => format!("pulls its twins with force {by}"),
            FruitStat::Stick => format!("clings with force {by}"),
            FruitStat::Reach => format!("merges across a gap of {by} px"),
            FruitStat::Slack => {
                format!("merges {} further up or down", counted(by.count(), "tier"))
            }
            FruitStat::Points => format!("is worth {}", signed(by, "point")),
            FruitStat::Multiplier => format!("scores {:+}%", percent(by)),
            FruitStat::Inert => flag("is unable to merge", "is able to merge"),
            FruitStat::Pinned => flag("stays where it is", "is free to move"),
            FruitStat::Phasing => flag("passes through all but its twins", "is solid"),
            FruitStat::Calm => flag("is safe above the line", "is not safe above the line"),
        }
    }

    fn bucket_stat(self, stat: BucketStat, by: Dec) -> String {
        let size = by.abs();
        let side = by_sign(by, "right", "left");
        let higher = by_sign(by, "higher", "lower");
        let longer = by_sign(by, "longer", "shorter");
        match stat {
            BucketStat::Gravity => format!("gravity is {}", compared(by, "stronger", "weaker")),
            BucketStat::Wind => format!("a wind of {size} blows {side}"),
            BucketStat::Tilt => format!("fruit rolls {side} with force {size}"),
            BucketStat::Swirl => format!("the bucket whirls with force {size}"),
            BucketStat::Pull => {
                format!(
                    "the middle {} fruit with force {size}",
                    by_sign(by, "draws", "repels")
                )
            }
            BucketStat::Flood => format!("fruit floats on {by} px of water"),
            BucketStat::WallBounce => format!("the walls get {by:+} bounce"),
            BucketStat::WallStick => format!("the walls cling with force {by}"),
            BucketStat::Line => format!("the line is {size} px {higher}"),
            BucketStat::Grace => format!("the danger countdown is {size} s {longer}"),
            BucketStat::ChainTime => format!("the time to extend a chain is {size} s {longer}"),
            BucketStat::ChainStart => format!("chains start with {}", signed(by, "link")),
            BucketStat::Preview if by <= -Dec::ONE.times(self.fruit.preview) => {
                "the coming fruits are hidden".into()
            }
            BucketStat::Preview => {
                let ending = if size == Dec::ONE { "" } else { "s" };
                format!(
                    "you see {size} {} coming fruit{ending}",
                    by_sign(by, "more", "fewer")
                )
            }
            BucketStat::Hold => by_sign(by, "you can hold a fruit back", "no holding back").into(),
            BucketStat::TopTier => {
                format!(
                    "the largest fruit dealt is {} {higher}",
                    counted(size, "tier")
                )
            }
            BucketStat::LowTier => {
                format!(
                    "the smallest fruit dealt is {} {higher}",
                    counted(size, "tier")
                )
            }
            BucketStat::Points => format!("merges get {}", signed(by, "point")),
            BucketStat::Multiplier => format!("everything scores {:+}%", percent(by)),
            BucketStat::BlastPower => format!("blasts are {}", compared(by, "stronger", "weaker")),
            BucketStat::BlastRadius => {
                format!("blasts reach {}", compared(by, "further", "less far"))
            }
            BucketStat::MelonBonus => {
                let melons = self.tier(crate::Tier::LAST, true);
                format!("two {melons} score {:+}%", percent(by))
            }
        }
    }
}

fn run_stat(stat: RunStat, by: Dec) -> String {
    let costs = |what| {
        format!(
            "{what} costs {} {}",
            counted(by.abs(), "coin"),
            by_sign(by, "more", "less")
        )
    };
    match stat {
        RunStat::Drops => format!("{} each round", signed(by, "drop")),
        RunStat::RoundCoins => format!("{} each round", signed(by, "coin")),
        RunStat::StartCoins => format!("start with {}", signed(by, "coin")),
        RunStat::InterestCap => format!("interest can pay {}", signed(by, "coin")),
        RunStat::FreeRerolls => format!("{} in each shop", signed(by, "free reroll")),
        RunStat::RerollPrice => costs("a reroll"),
        RunStat::CardPrice => format!("cards cost {}", compared(by, "more", "less")),
        RunStat::FusionFee => costs("a fusion"),
        RunStat::PluckPrice => costs("plucking"),
        RunStat::Quota => format!("quotas are {}", compared(by, "higher", "lower")),
        RunStat::Slots => signed(by, "sprite slot"),
        RunStat::Pockets => signed(by, "pocket"),
        RunStat::Offers => format!("{} in each shop", signed(by, "offer")),
    }
}
