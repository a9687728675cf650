//! What a profile has done towards the feats, and what that has opened.

use std::collections::{BTreeMap, BTreeSet};

use super::DEPOSITS_KEPT;
use crate::{Content, Feat, Gauge, Prize, Profile, Recorder, RunId, Unlock};

/// Everything here goes by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feats {
    pub(crate) earned: BTreeSet<String>,
    /// Towards those not yet earned: the best of any run, or the sum of all.
    pub(crate) progress: BTreeMap<String, u64>,
    /// What each of the latest runs has already added to the sums, oldest first.
    pub(crate) counted: Vec<(RunId, BTreeMap<String, u64>)>,
    pub(crate) challenges: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct FeatView<'a> {
    pub feat: &'a Feat,
    /// Out of its goal's `reach`.
    pub progress: u64,
    pub earned: bool,
}

impl Profile {
    pub fn feat<'a>(&self, content: &Content, feat: &'a Feat) -> FeatView<'a> {
        let reach = feat.goal.reach;
        let on_record = match &feat.goal.gauge {
            _ if self.feats.earned.contains(&feat.id) => reach,
            Gauge::Figure(figure) => figure.on_record(self, content),
            Gauge::Times(..) | Gauge::Peak(_) => 0,
        };
        let played = self.feats.progress.get(&feat.id).copied().unwrap_or(0);
        let progress = on_record.max(played).min(reach);
        FeatView {
            feat,
            progress,
            earned: progress == reach,
        }
    }

    pub fn feats<'a>(&self, content: &'a Content) -> impl Iterator<Item = FeatView<'a>> {
        content.feats().iter().map(|feat| self.feat(content, feat))
    }

    /// Those not yet earned, by the share that is done and then in the content's order.
    pub fn nearest_feats<'a>(&self, content: &'a Content) -> Vec<FeatView<'a>> {
        let mut open: Vec<_> = self.feats(content).filter(|it| !it.earned).collect();
        let cross =
            |a: &FeatView, b: &FeatView| u128::from(a.progress) * u128::from(b.feat.goal.reach);
        open.sort_by(|a, b| cross(b, a).cmp(&cross(a, b)));
        open
    }

    pub fn has_kit(&self, content: &Content, kit: &str) -> bool {
        let unlock = Unlock::Kit(kit.to_owned());
        let is_sold = (content.upgrades().iter()).any(|it| it.unlocks.as_ref() == Some(&unlock));
        let is_bought = is_sold && content.is_unlocked(&unlock, &self.holdings);
        let won = self.has_won(content, &Prize::from(&unlock));
        is_bought || won.unwrap_or(!is_sold)
    }

    pub fn has_challenge(&self, content: &Content, challenge: &str) -> bool {
        let won = self.has_won(content, &Prize::Challenge(challenge.to_owned()));
        won.unwrap_or(true) || self.has_beaten(challenge)
    }

    pub fn has_beaten(&self, challenge: &str) -> bool {
        self.feats.challenges.contains(challenge)
    }

    /// None if no feat gives the prize.
    fn has_won(&self, content: &Content, prize: &Prize) -> Option<bool> {
        let feats = content.feats().iter();
        let giving = feats.filter(|feat| feat.unlocks.as_ref() == Some(prize));
        giving.map(|feat| self.feat(content, feat).earned).max()
    }

    /// Counts a run so far towards the feats, and returns the ids of those that this earns. It can
    /// be repeated at any moment, and counts nothing twice.
    pub fn review(&mut self, recorder: &Recorder) -> Vec<String> {
        if !self.ranks(recorder) {
            return Vec::new();
        }
        let (run, feats) = (recorder.run(), &mut self.feats);
        let known = feats.counted.iter().position(|it| it.0 == recorder.id());
        let mut counted = known.map_or_else(BTreeMap::new, |at| feats.counted.remove(at).1);
        for (feat, pursuit) in run.content().feats().iter().zip(&run.goals.feats) {
            let reading = match &feat.goal.gauge {
                Gauge::Figure(figure) => figure.in_run(run),
                Gauge::Times(..) | Gauge::Peak(_) => pursuit.best.into(),
            };
            if reading == 0 || feats.earned.contains(&feat.id) {
                continue;
            }
            let progress = feats.progress.entry(feat.id.clone()).or_default();
            if feat.goal.adds_up() {
                let before = counted.entry(feat.id.clone()).or_default();
                *progress = progress.saturating_add(reading.saturating_sub(*before));
                *before = reading.max(*before);
            } else {
                *progress = reading.max(*progress);
            }
        }
        if !counted.is_empty() {
            feats.counted.push((recorder.id(), counted));
        }
        (feats.counted).drain(..feats.counted.len().saturating_sub(DEPOSITS_KEPT));
        self.credit(run.content())
    }

    /// Pays for every feat that has been reached and not yet paid for, as an older profile's
    /// records may have done, and returns their ids.
    pub fn credit(&mut self, content: &Content) -> Vec<String> {
        let mut earned = Vec::new();
        for feat in content.feats() {
            let view = self.feat(content, feat);
            if self.feats.earned.contains(&feat.id) {
                continue;
            } else if view.earned {
                self.award(content, feat);
                earned.push(feat.id.clone());
            } else if feat.goal.adds_up() && view.progress > 0 {
                // Later runs add to what the records already hold.
                self.feats.progress.insert(feat.id.clone(), view.progress);
            }
        }
        earned
    }

    fn award(&mut self, content: &Content, feat: &Feat) {
        self.feats.earned.insert(feat.id.clone());
        self.feats.progress.remove(&feat.id);
        self.add_gold(feat.gold.into());
        for upgrade in content.upgrades() {
            if feat.unlocks.is_some() && upgrade.prize() == feat.unlocks {
                self.holdings.levels.insert(upgrade.id.clone(), 1);
            }
        }
    }

    /// Returns the gold that a first win pays.
    pub(super) fn beat_challenge(&mut self, recorder: &Recorder) -> u32 {
        let won = (recorder.run().challenge()).filter(|_| recorder.run().is_won());
        let first = won.filter(|it| self.feats.challenges.insert(it.id.clone()));
        let gold = first.map_or(0, |challenge| challenge.gold.into());
        self.add_gold(gold);
        gold
    }

    fn add_gold(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold);
        self.records.gold_earned = self.records.gold_earned.saturating_add(gold);
    }
}
