//! Words for measures.

use pomona_locale::{msg, t};
use pomona_rules::effects::{Amount, Measure, Tier};

use super::Writer;
use super::grammar::whole;

impl Writer<'_> {
    /// `phrase` with "per 100 px fallen (up to 5)", or as it is for an amount with no measure.
    pub(super) fn per(self, phrase: String, amount: Amount) -> String {
        let Some(measure) = amount.per else {
            return phrase;
        };
        let unit = self.unit(measure, amount.step);
        let phrase = t!(
            self.locale,
            "text-per",
            phrase,
            n = whole(amount.step),
            unit
        );
        match amount.most {
            Some(most) => t!(self.locale, "text-per-most", phrase, most = whole(most)),
            None => phrase,
        }
    }

    /// `when` with "at least 3 deep in a chain". `limit` is "at least" or "at most".
    pub(super) fn bound(self, when: String, measure: Measure, limit: String, n: u32) -> String {
        let tier = u8::try_from(n).ok().and_then(Tier::new);
        if let (Measure::Tier, Some(tier)) = (measure, tier) {
            return t!(
                self.locale,
                "when-tier",
                when,
                limit,
                fruit = self.tier(tier, false)
            );
        }
        let message = match measure {
            Measure::Chain => msg!("when-chain"),
            Measure::Height => msg!("when-height"),
            Measure::Bounces => msg!("when-bounces"),
            Measure::Marked(_) => msg!("when-marked"),
            Measure::Headroom => msg!("when-headroom"),
            Measure::Banks => msg!("when-bounces"),
            Measure::Tier
            | Measure::Age
            | Measure::Fall
            | Measure::Neighbours
            | Measure::Speed
            | Measure::Fruit
            | Measure::Variety
            | Measure::Tally
            | Measure::Streak
            | Measure::Left
            | Measure::Right
            | Measure::Kin
            | Measure::Grafts
            | Measure::BagLeft
            | Measure::BagSize
            | Measure::BagMarked
            | Measure::BagTwins
            | Measure::Pests
            | Measure::PestsBeaten
            | Measure::Coins => msg!("when-measure"),
        };
        let arguments = [
            ("when", when.into()),
            ("limit", limit.into()),
            ("n", whole(n).into()),
            ("unit", self.unit(measure, n).into()),
        ];
        self.locale.format(message, &arguments)
    }

    /// What `n` of the measure are called: "bounces", "px of height".
    fn unit(self, measure: Measure, n: u32) -> String {
        let message = match measure {
            Measure::Chain => msg!("unit-chain"),
            Measure::Tier => msg!("unit-tier"),
            Measure::Age => msg!("unit-age"),
            Measure::Bounces => msg!("unit-bounces"),
            Measure::Fall => msg!("unit-fall"),
            Measure::Height => msg!("unit-height"),
            Measure::Neighbours => msg!("unit-neighbours"),
            Measure::Speed => msg!("unit-speed"),
            Measure::Fruit => msg!("unit-fruit"),
            Measure::Variety => msg!("unit-variety"),
            Measure::Headroom => msg!("unit-headroom"),
            Measure::Tally => msg!("unit-tally"),
            Measure::Coins => msg!("unit-coins"),
            Measure::Streak => msg!("unit-streak"),
            Measure::Banks => msg!("unit-banks"),
            Measure::Left => msg!("unit-left"),
            Measure::Right => msg!("unit-right"),
            Measure::Pests => msg!("unit-pests"),
            Measure::PestsBeaten => msg!("unit-pests-beaten"),
            Measure::Kin => msg!("unit-kin"),
            Measure::Grafts => msg!("unit-grafts"),
            Measure::BagLeft => msg!("unit-bag-left"),
            Measure::BagSize => msg!("unit-bag-size"),
            Measure::BagMarked => msg!("unit-bag-marked"),
            Measure::BagTwins => msg!("unit-bag-twins"),
            Measure::Marked(mark) => {
                let mark = self.adjective(mark, &self.agreement(None, n != 1));
                return t!(self.locale, "unit-marked", n, mark);
            }
        };
        self.locale.format(message, &[("n", n.into())])
    }
}
