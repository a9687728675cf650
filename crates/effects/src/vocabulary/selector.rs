//! Selectors: which fruit a rule acts on.

use serde::{Deserialize, Serialize};

use super::{Amount, Context, Filter};
use crate::invalid::{Invalid, require, within_if_set};
use crate::names::named;
use crate::{Dice, Facts, Mark, Tiers, View};

named! {
    /// Where to look, relative to the fruit concerned.
    Among {
        Bucket = "bucket",
        Touching = "touching",
        /// Of its tier.
        Twins = "twins",
        /// One tier below it, which after a merge is its parents' tier.
        Juniors = "juniors",
        /// Straight below it.
        Column = "column",
        /// Level with it.
        Row = "row",
        /// The one that it has landed on.
        Struck = "struck",
    }
}

named! {
    /// Which of the candidates to take. Ties go to the older fruit.
    Pick {
        All = "all", Random = "random", Smallest = "smallest", Largest = "largest",
        Highest = "highest", Lowest = "lowest", Oldest = "oldest", Nearest = "nearest",
        /// At random, preferring fruit that touches nothing within a tier of its own.
        Lonely = "lonely",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Selector {
    pub among: Among,
    /// At most this many pixels from the edge of the fruit concerned.
    pub within: Option<i32>,
    /// Touching a fruit with this mark.
    pub beside: Option<Mark>,
    pub tiers: Tiers,
    pub mark: Option<Mark>,
    pub without: Option<Mark>,
    pub age: u32,
    pub pick: Pick,
    /// How many to take, unless the pick is `all`. One if left out.
    pub count: Option<Amount>,
}

impl Default for Selector {
    fn default() -> Self {
        Self {
            among: Among::Bucket,
            within: None,
            beside: None,
            tiers: Tiers::default(),
            mark: None,
            without: None,
            age: 0,
            pick: Pick::All,
            count: None,
        }
    }
}

impl Selector {
    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        within_if_set("within", self.within, 1..=1000)?;
        let counted = self.count.is_none() || self.pick != Pick::All;
        require(counted, "count", "needs a `pick`, such as \"random\"")
    }

    pub fn filter(&self) -> Filter {
        Filter {
            tiers: self.tiers,
            mark: self.mark,
            without: self.without,
            age: self.age,
        }
    }

    pub fn count(&self) -> Amount {
        self.count.unwrap_or_else(Amount::one)
    }

    pub(crate) fn needs_subject(&self) -> bool {
        self.among != Among::Bucket || self.within.is_some() || self.pick == Pick::Nearest
    }

    /// The chosen fruit, out of those that are `useful` to the rule's actions.
    pub(crate) fn select(
        &self,
        context: &Context,
        dice: &mut Dice,
        useful: impl Fn(&Facts) -> bool,
    ) -> Vec<Facts> {
        let subject = context.happening.subject.as_ref();
        let candidates = context
            .view
            .pile()
            .filter(|fruit| self.admits(fruit, context) && useful(fruit));
        let mut chosen: Vec<Facts> = candidates.copied().collect();
        if self.pick == Pick::All {
            return chosen;
        }
        if matches!(self.pick, Pick::Random | Pick::Lonely) {
            dice.shuffle(&mut chosen);
        }
        chosen.sort_by_cached_key(|fruit| self.rank(fruit, subject, context.view));
        chosen.truncate(self.count().value(context).count() as usize);
        chosen
    }

    fn admits(&self, fruit: &Facts, context: &Context) -> bool {
        let Context {
            happening, view, ..
        } = *context;
        let beside = |mark| view.neighbours(fruit).any(|other| other.marks.has(mark));
        self.filter().matches(fruit)
            && (happening.subject).is_none_or(|it| self.is_placed(fruit, &it, happening.struck))
            && self.beside.is_none_or(beside)
    }

    fn is_placed(&self, fruit: &Facts, subject: &Facts, struck: Option<Facts>) -> bool {
        if fruit.id == subject.id {
            // Only a lonely pick over the whole bucket falls back on the fruit concerned.
            return self.pick == Pick::Lonely && !self.needs_subject();
        }
        let among = match self.among {
            Among::Bucket => true,
            Among::Touching => fruit.touches(subject),
            Among::Twins => fruit.tier == subject.tier,
            Among::Juniors => fruit.tier.next() == Some(subject.tier),
            Among::Column => fruit.y < subject.y && (fruit.x - subject.x).abs() <= fruit.radius,
            Among::Row => (fruit.y - subject.y).abs() <= fruit.radius,
            Among::Struck => struck.is_some_and(|it| it.id == fruit.id),
        };
        among && self.within.is_none_or(|gap| fruit.is_within(gap, subject))
    }

    /// Lower is picked first.
    fn rank(&self, fruit: &Facts, subject: Option<&Facts>, view: View) -> i64 {
        match self.pick {
            Pick::All | Pick::Random | Pick::Oldest => 0,
            Pick::Smallest => fruit.tier.get().into(),
            Pick::Largest => -i64::from(fruit.tier.get()),
            Pick::Highest => -i64::from(fruit.y + fruit.radius),
            Pick::Lowest => (fruit.y - fruit.radius).into(),
            Pick::Nearest => subject.map_or(0, |subject| fruit.distance_squared(subject)),
            Pick::Lonely => {
                let has_company = view
                    .neighbours(fruit)
                    .any(|it| it.tier.gap(fruit.tier) <= 1);
                let is_subject = subject.is_some_and(|subject| subject.id == fruit.id);
                2 * i64::from(is_subject) + i64::from(has_company)
            }
        }
    }
}
