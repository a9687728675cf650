//! The limits that every edit keeps a bag within. With too few kinds of fruit, any drop finds a
//! twin and aim is worth nothing.

use std::ops::RangeInclusive;

use super::{BagFruit, BagStep};
use crate::Mark;
use crate::invalid::{Invalid, require};

const FEWEST_TIERS: usize = 4;
/// Of the bag, for any one tier and any one mark.
const MOST_PERCENT: u32 = 40;
const SIZES: RangeInclusive<u32> = 12..=40;

/// A bag's fruit, counted.
#[derive(Clone, Copy)]
pub(super) struct Census {
    pub tiers: [u32; 8],
    marks: [u32; Mark::ALL.len()],
}

impl Census {
    pub(super) fn of(fruits: &[BagFruit]) -> Self {
        let mut census = Self {
            tiers: [0; 8],
            marks: [0; Mark::ALL.len()],
        };
        fruits.iter().for_each(|&fruit| census.count(fruit, 1));
        census
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let (least, most) = SIZES.into_inner();
        let size = format!("must hold {least} to {most} fruits");
        require(SIZES.contains(&self.size()), "bag", &size)?;
        let mix = format!("must hold {FEWEST_TIERS} tiers, none over {MOST_PERCENT}% of it");
        let is_even = self.tiers.iter().all(|&count| self.is_modest(count));
        require(self.variety() >= FEWEST_TIERS && is_even, "bag", &mix)
    }

    /// A mod's `fruit.toml` may start a bag outside the limits. A step may then take it no further.
    pub(super) fn allows(&self, BagStep { out, into }: BagStep) -> bool {
        let mut after = *self;
        out.into_iter().for_each(|fruit| after.count(fruit, -1));
        into.into_iter().for_each(|fruit| after.count(fruit, 1));
        let (size, new_size) = (self.size(), after.size());
        let mut shares = self.counts().zip(after.counts());
        (size.min(*SIZES.start())..=size.max(*SIZES.end())).contains(&new_size)
            && after.variety() >= self.variety().min(FEWEST_TIERS)
            && shares.all(|(old, new)| after.is_modest(new) || new * size <= old * new_size)
    }

    fn count(&mut self, fruit: BagFruit, by: i32) {
        let mark = fruit.mark.map(|mark| &mut self.marks[mark as usize]);
        for count in mark
            .into_iter()
            .chain([&mut self.tiers[fruit.tier.index()]])
        {
            *count = count.saturating_add_signed(by);
        }
    }

    fn counts(&self) -> impl Iterator<Item = u32> {
        self.tiers.into_iter().chain(self.marks)
    }

    fn size(&self) -> u32 {
        self.tiers.iter().sum()
    }

    fn variety(&self) -> usize {
        self.tiers.iter().filter(|&&count| count > 0).count()
    }

    fn is_modest(&self, count: u32) -> bool {
        count * 100 <= self.size() * MOST_PERCENT
    }
}
