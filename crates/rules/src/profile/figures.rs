//! Reads the figures that feats ask for, from a run in play and from a profile's records.

use crate::{Content, Discovery, Figure, Mode, Profile, Run};

impl Figure {
    /// 0 for one that only a banked run can change.
    pub(super) fn in_run(self, run: &Run) -> u64 {
        let ranks = run.slots().iter().map(|held| held.rank);
        match self {
            Self::Chain => run.bucket().best_chain().into(),
            Self::BestMerge => run.totals.best_merge,
            Self::Tier => run.totals.best_tier.into(),
            Self::Rounds if run.setup().challenge.is_none() => run.totals.rounds_cleared.into(),
            Self::ClassicScore if run.setup().mode == Mode::Classic => run.score(),
            Self::Rank => ranks.max().unwrap_or(0).into(),
            Self::Tools => run.tools().len() as u64,
            Self::Merges => run.bucket().merges().into(),
            Self::Orders => run.orders_filled().into(),
            Self::Rounds | Self::ClassicScore | Self::Wins => 0,
            Self::Stake | Self::Kits | Self::Challenges | Self::Dailies => 0,
            Self::Cards | Self::Fusions | Self::Evolutions => 0,
        }
    }

    /// 0 for one that the records do not hold.
    pub(super) fn on_record(self, profile: &Profile, content: &Content) -> u64 {
        let records = &profile.records;
        let scores = [&records.scores, &records.old_scores].into_iter();
        let stakes = records.wins_by_kit.values();
        let fusions = profile.fusions().filter(|it| !it.is_rank_up());
        match self {
            Self::Chain => records.best_chain.into(),
            Self::BestMerge => scores.map(|it| it.best_merge).max().unwrap_or(0),
            Self::Tier => records.best_tier.into(),
            Self::Rounds => records.best_round.saturating_sub(1).into(),
            Self::ClassicScore => records.best_classic,
            Self::Merges => records.merges,
            Self::Wins => records.wins.into(),
            Self::Stake => stakes.max().map_or(0, |&stake| u64::from(stake) + 1),
            Self::Kits => records.wins_by_kit.len() as u64,
            Self::Challenges => profile.feats.challenges.len() as u64,
            Self::Dailies => scores.map(|it| it.dailies.len() as u64).sum(),
            Self::Cards => profile.seen.len() as u64,
            Self::Fusions => fusions.count() as u64,
            Self::Evolutions => fusions.filter(|it| is_evolution(it, content)).count() as u64,
            Self::Rank | Self::Tools | Self::Orders => 0,
        }
    }
}

fn is_evolution(fusion: &Discovery, content: &Content) -> bool {
    let find = |id: &String| content.fusion().find(id);
    let [a, b] = &fusion.inputs[..] else {
        return false;
    };
    let evolved = (find(a).zip(find(b))).and_then(|(a, b)| content.evolution(a, b));
    evolved.is_some() && evolved == find(&fusion.result)
}
