//! Studies: the groups of runs that answer one question.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Result;
use clap::ValueEnum;
use pomona_bots::Style;
use pomona_rules::effects::Family;
use pomona_rules::{Content, Run, Setup};
use serde::Serialize;

use super::Args;

const PACES: [(u32, &str); 3] = [
    (0, "at once"),
    (Style::USUAL_PACE, "every 2 s"),
    (480, "every 8 s"),
];

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(super) enum Study {
    /// The game as described, round by round
    Survival,
    /// Each kit
    Kits,
    /// Each stake
    Stakes,
    /// Dropping as fast as allowed, at the usual pace, and idling
    Pace,
    /// Fusing, and never fusing
    Fusion,
    /// Preferring each family
    Families,
    /// Each card dealt alone, with no shopping, against no card
    Cards,
}

impl Study {
    pub(super) fn name(self) -> String {
        self.to_possible_value()
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default()
    }
}

/// Runs that differ only in their seed.
#[derive(Clone)]
pub(super) struct Group {
    pub study: Study,
    pub label: String,
    pub setup: Setup,
    pub style: Style,
    pub seeds: RangeInclusive<u64>,
}

impl Group {
    pub(super) fn plays_like(&self, other: &Self) -> bool {
        (&self.setup, self.style, &self.seeds) == (&other.setup, other.style, &other.seeds)
    }

    fn with(&self, label: &str, change: impl FnOnce(&mut Self)) -> Self {
        let mut group = Self {
            label: label.to_owned(),
            ..self.clone()
        };
        change(&mut group);
        group
    }
}

/// Every group of the studies asked for. In the cards study, the one with no card comes first.
pub(super) fn groups(args: &Args, content: &Arc<Content>) -> Result<Vec<Group>> {
    let mut setup = args.player.harvest(content)?;
    Run::new(content.clone(), setup.clone())?;
    // Named, so that the kits study can tell that it has played this one already.
    setup.kit = setup
        .kit
        .or_else(|| content.kits().first().map(|kit| kit.id.to_string()));
    let style = args.player.style();
    let mut groups = Vec::new();
    for &study in Study::value_variants()
        .iter()
        .filter(|study| args.study.contains(study))
    {
        let runs = match study {
            Study::Cards => args.card_runs.unwrap_or((args.runs / 2).max(2)),
            _ => args.runs,
        };
        let (label, seeds) = (style.strategy.to_string(), args.player.seeds(runs)?);
        groups.extend(vary(
            &Group {
                study,
                label,
                setup: setup.clone(),
                style,
                seeds,
            },
            content,
        ));
    }
    Ok(groups)
}

fn vary(base: &Group, content: &Content) -> Vec<Group> {
    match base.study {
        Study::Survival => vec![base.clone()],
        Study::Kits => (content.kits().iter())
            .map(|kit| {
                base.with(&kit.name, |group| {
                    group.setup.kit = Some(kit.id.to_string())
                })
            })
            .collect(),
        Study::Stakes => (content.stakes().iter().zip(0..=u8::MAX))
            .map(|(stake, index)| base.with(&stake.name, |group| group.setup.stake = index))
            .collect(),
        Study::Pace => PACES
            .map(|(pace, label)| base.with(label, |g| g.style.pace = pace))
            .into(),
        Study::Fusion => [(true, "fusing"), (false, "never fusing")]
            .map(|(fuses, label)| base.with(label, |group| group.style.fuses = fuses))
            .into(),
        Study::Families => (Family::ALL.iter())
            .map(|&family| base.with(family.id(), |group| group.style.family = Some(family)))
            .collect(),
        Study::Cards => {
            let bare = base.with("no card", |group| group.style.shops = false);
            // A ritual does nothing until its sprites have been bought.
            let cards = content.cards().filter(|(_, card)| card.ritual.is_none());
            let dealt = cards.map(|(_, card)| card.id.as_str());
            let dealt =
                dealt.map(|id| bare.with(id, |group| group.setup.dealt.push(id.to_owned())));
            [bare.clone()].into_iter().chain(dealt).collect()
        }
    }
}
