//! Merges for the player to read: the last, the best, and the one that a drop is lined up for.

use pomona_bucket::{Event as BucketEvent, Fx};
use pomona_effects::{Luck, Receipt, SourceId, Tier};

use crate::{Command, Event, FruitId, Run, TICKS_PER_SECOND};

/// A drop that has not merged by now never will, even in the weakest gravity.
const LONGEST_FALL: u32 = 4 * TICKS_PER_SECOND;
/// A drop that has landed gets this long for its twin to finish growing.
const TICKS_AFTER_LANDING: u32 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredMerge {
    /// The tier made, or the last.
    pub tier: Tier,
    /// Its depth in its chain, from 1.
    pub link: u32,
    pub bullseye: bool,
    pub receipt: Receipt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MergePreview {
    pub merge: ScoredMerge,
    /// All that is sure to fire, from the drop to the merge.
    pub fired: Vec<SourceId>,
    /// Chance could change the score. The receipt is then that of the unluckier case.
    pub depends_on_chance: bool,
}

impl Run {
    /// It is not saved.
    pub fn last_merge(&self) -> Option<&ScoredMerge> {
        self.totals.last_receipt.as_deref()
    }

    /// The first of those that scored most.
    pub fn best_merge(&self) -> Option<&ScoredMerge> {
        self.totals.best_receipt.as_deref()
    }

    /// What a drop at `x` would score by merging with the fruit that the guide ends on. The drop is
    /// played out in a clone whose dice are loaded, so this tells nothing of the run's own.
    pub fn preview_merge(&self, x: i16) -> Option<MergePreview> {
        let aim = self.bucket.aim(Fx::from_num(x));
        let partner = aim.hits.filter(|_| aim.merges)?;
        let (unlucky, has_rolled) = self.rehearse(x, partner, Luck::Worst)?;
        if !has_rolled {
            return Some(unlucky);
        }
        let Some((lucky, _)) = self.rehearse(x, partner, Luck::Best) else {
            return Some(MergePreview {
                depends_on_chance: true,
                ..unlucky
            });
        };
        let mut fired = unlucky.fired;
        fired.retain(|source| lucky.fired.contains(source));
        let total = |merge: &ScoredMerge| merge.receipt.total();
        Some(MergePreview {
            depends_on_chance: unlucky.depends_on_chance
                || total(&unlucky.merge) != total(&lucky.merge),
            merge: std::cmp::min_by_key(unlucky.merge, lucky.merge, total),
            fired,
        })
    }

    /// Also says whether any dice were rolled. A roll during the fall always counts as chance, as it
    /// could throw a fruit in the way in more manners than two rehearsals would show.
    fn rehearse(&self, x: i16, partner: FruitId, luck: Luck) -> Option<(MergePreview, bool)> {
        let (mut run, mut events) = (self.clone(), Vec::new());
        run.bucket.load_dice(luck);
        run.apply(&Command::Drop { x }, &mut events).ok()?;
        let (mut dropped, mut merge, mut fired) = (None, None, Vec::new());
        let (mut ticks_on_the_pile, mut depends_on_chance) = (0, false);
        for _ in 0..LONGEST_FALL {
            for event in events.drain(..) {
                let Event::Bucket(event) = event else {
                    continue;
                };
                match event {
                    BucketEvent::Dropped { fruit, .. } => dropped = Some(fruit),
                    BucketEvent::Fired { source, .. } if !fired.contains(&source) => {
                        fired.push(source);
                    }
                    BucketEvent::Merged { parents, .. }
                        if parents.contains(&partner)
                            && dropped.is_some_and(|it| parents.contains(&it)) =>
                    {
                        merge = ScoredMerge::of(event);
                    }
                    _ => {}
                }
            }
            if let Some(merge) = merge {
                let preview = MergePreview {
                    merge,
                    fired,
                    depends_on_chance,
                };
                return Some((preview, run.bucket.has_rolled()));
            }
            if let Some(fruit) = dropped {
                ticks_on_the_pile += u32::from(run.bucket.fruit(fruit)?.landed);
            }
            if ticks_on_the_pile > TICKS_AFTER_LANDING {
                break;
            }
            depends_on_chance = run.bucket.has_rolled();
            run.tick(&mut events);
        }
        None
    }
}

impl ScoredMerge {
    pub(super) fn of(event: BucketEvent) -> Option<Self> {
        let BucketEvent::Merged {
            tier,
            chain,
            bullseye,
            receipt,
            ..
        } = event
        else {
            return None;
        };
        Some(Self {
            tier,
            link: chain,
            bullseye,
            receipt,
        })
    }
}
