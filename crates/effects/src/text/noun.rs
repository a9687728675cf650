//! Words for fruit and for measures.

use super::{Writer, counted, with_article};
use crate::{Among, Amount, Filter, Measure, Pick, Selector, Tier, Tiers};

impl Writer<'_> {
    pub(super) fn tier(self, tier: Tier, plural: bool) -> String {
        let def = self.fruit.of(tier);
        if plural { &def.plural } else { &def.name }.to_lowercase()
    }

    /// "cherry", "frozen fruits (grape or smaller)".
    pub(super) fn noun(self, filter: Filter, plural: bool) -> String {
        let Tiers { low, high } = filter.tiers;
        let fruit = if plural { "fruits" } else { "fruit" };
        let name = |tier| self.tier(tier, false);
        let mut noun = match (low, high) {
            (Tier::FIRST, Tier::LAST) => fruit.to_owned(),
            _ if low == high => self.tier(low, plural),
            (Tier::FIRST, _) => format!("{fruit} ({} or smaller)", name(high)),
            (_, Tier::LAST) => format!("{fruit} ({} or larger)", name(low)),
            _ => format!("{fruit} ({} to {})", name(low), name(high)),
        };
        if let Some(mark) = filter.mark {
            noun = format!("{} {noun}", mark.id());
        }
        if let Some(mark) = filter.without {
            noun = format!("non-{} {noun}", mark.id());
        }
        if filter.age > 0 {
            noun += &format!(" at least {} old", counted(filter.age, "drop"));
        }
        noun
    }

    /// The fruit that a selector takes, and whether that may be more than one. `it` names the fruit
    /// concerned.
    pub(super) fn selection(self, to: &Selector, it: &str) -> (String, bool) {
        let count = to.count().rate(self.copies).count();
        let many = to.pick == Pick::All || count != 1;
        let noun = self.noun(to.filter(), many);
        let chosen = match (to.pick, many) {
            (Pick::All, _) => format!("all {noun}"),
            (Pick::Random, false) => format!("a random {noun}"),
            (Pick::Random, true) => format!("{count} random {noun}"),
            (Pick::Lonely, false) => format!("a lone {noun}"),
            (Pick::Lonely, true) => format!("{count} lone {noun}"),
            (pick, false) => format!("the {} {noun}", pick.id()),
            (pick, true) => format!("the {count} {} {noun}", pick.id()),
        };
        let among = match to.among {
            Among::Bucket => String::new(),
            Among::Touching => format!(" touching {it}"),
            Among::Twins => format!(" of the same tier as {it}"),
            Among::Juniors => format!(" one tier below {it}"),
            Among::Column => format!(" under {it}"),
            Among::Row => format!(" level with {it}"),
        };
        let within = to
            .within
            .map_or_else(String::new, |gap| format!(" within {gap} px"));
        let beside = to.beside.map_or_else(String::new, |mark| {
            format!(" next to {} one", with_article(mark.id()))
        });
        (
            format!("{chosen}{among}{within}{beside}{}", per(to.count())),
            many,
        )
    }
}

/// " per 100 px fallen (up to 5)", or nothing for an amount with no measure.
pub(super) fn per(amount: Amount) -> String {
    let Some(measure) = amount.per else {
        return String::new();
    };
    let step = quantity(measure, amount.step);
    let most = amount
        .most
        .map_or_else(String::new, |most| format!(" (up to {most})"));
    format!(" per {}{most}", step.strip_prefix("1 ").unwrap_or(&step))
}

/// "3 bounces", "100 px of height".
pub(super) fn quantity(measure: Measure, n: u32) -> String {
    match measure {
        Measure::Chain => counted(n, "chain link"),
        Measure::Tier => counted(n, "tier"),
        Measure::Age => counted(n, "drop") + " of age",
        Measure::Bounces => counted(n, "bounce"),
        Measure::Fall => format!("{n} px fallen"),
        Measure::Height => format!("{n} px of height"),
        Measure::Neighbours => counted(n, "neighbour"),
        Measure::Speed => format!("{n} px/s of speed"),
        Measure::Fruit => counted(n, "fruit") + " in the bucket",
        Measure::Marked(mark) => counted(n, &format!("{} fruit", mark.id())),
        Measure::Variety => counted(n, "tier") + " in the bucket",
        Measure::Headroom => format!("{n} px of room under the line"),
        Measure::Tally => format!("{n} tally"),
        Measure::Coins => counted(n, "coin") + " held",
    }
}
