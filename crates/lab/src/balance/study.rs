//! Studies: the groups of runs that answer one question.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Result;
use clap::ValueEnum;
use pomona_bots::{Aiming, Strategy, Style};
use pomona_describe::Localized;
use pomona_locale::Locale;
use pomona_rules::effects::Family;
use pomona_rules::{Content, Profile, Run, Setup, Unlock, Upgrade};
use serde::Serialize;

use super::Args;

const PACES: [(u32, &str); 3] = [
    (0, "At once"),
    (Style::USUAL_PACE, "Every 2 s"),
    (480, "Every 8 s"),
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
    /// Each challenge, and whether the bot has beaten it
    Challenges,
    /// Dropping as fast as allowed, at the usual pace, and idling
    Pace,
    /// Fusing, and never fusing
    Fusion,
    /// Preferring each family
    Families,
    /// A fresh profile, each part of the Nursery bought whole, all of it, and each bucket
    Nursery,
    /// Each card dealt alone, with no shopping, against no card
    Cards,
    /// Search's shopping with a parked mouse, and search's aim with no shopping
    Skills,
    /// A parked mouse against search in the Sandbox, with no cards
    Aim,
    /// The same with five random sprites
    Decks,
    /// The same with no cards, and each of the most lopsided bags that can be bought
    Bag,
    /// How far reversing five random sprites moves their score
    Order,
    /// Random pairs of sprites against their fusion with its better graft
    Grafts,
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
    /// For scripts: the id of what is varied, or a pace in ticks.
    pub id: String,
    /// For people.
    pub name: String,
    pub setup: Setup,
    /// What aims and shops, unless the style says otherwise.
    pub bot: Strategy,
    pub style: Style,
    pub seeds: RangeInclusive<u64>,
}

impl Group {
    pub(super) fn plays_like(&self, other: &Self) -> bool {
        (&self.setup, self.style, &self.seeds) == (&other.setup, other.style, &other.seeds)
    }

    fn with(&self, id: &str, name: &str, change: impl FnOnce(&mut Self)) -> Self {
        let mut group = Self {
            id: id.to_owned(),
            name: name.to_owned(),
            ..self.clone()
        };
        change(&mut group);
        group
    }
}

/// Every group of Harvests in the studies asked for. In the cards study, the one with no card comes first.
pub(super) fn groups(args: &Args, content: &Arc<Content>) -> Result<Vec<Group>> {
    let mut setup = args.player.harvest(content)?;
    Run::new(content.clone(), setup.clone())?;
    // Named, so that the kits study can tell that it has played this one already.
    setup.kit = setup
        .kit
        .or_else(|| content.kits().first().map(|kit| kit.id.clone()));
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
        let base = Group {
            study,
            id: args.player.bot.to_string(),
            name: player_name(style),
            bot: args.player.bot,
            setup: setup.clone(),
            style,
            seeds: args.player.seeds(runs)?,
        };
        groups.extend(vary(&base, content));
    }
    Ok(groups)
}

fn vary(base: &Group, content: &Content) -> Vec<Group> {
    match base.study {
        Study::Survival => vec![base.clone()],
        Study::Kits => (content.kits().iter())
            .map(|kit| base.with(&kit.id, &kit.name, |it| it.setup.kit = Some(kit.id.clone())))
            .collect(),
        Study::Stakes => (content.stakes().iter().zip(0..=u8::MAX))
            .map(|(stake, index)| base.with(&stake.id, &stake.name, |it| it.setup.stake = index))
            .collect(),
        Study::Challenges => (content.challenges().iter())
            .filter(|it| {
                base.setup
                    .challenge
                    .as_ref()
                    .is_none_or(|only| *only == it.id)
            })
            .map(|it| {
                base.with(&it.id, &it.name, |group| {
                    group.setup.challenge = Some(it.id.clone())
                })
            })
            .collect(),
        Study::Pace => PACES
            .map(|(pace, name)| base.with(&pace.to_string(), name, |it| it.style.pace = pace))
            .into(),
        Study::Fusion => vec![
            base.with("fusing", "Fusing", |it| it.style.fuses = true),
            base.with("no_fusing", "Never fusing", |it| it.style.fuses = false),
        ],
        Study::Families => Family::ALL
            .map(|family| {
                base.with(family.id(), &family.localized(Locale::ENGLISH), |it| {
                    it.style.family = Some(family)
                })
            })
            .into(),
        Study::Nursery => nursery(base, content),
        Study::Cards => cards(base, content),
        Study::Skills => skills(base),
        Study::Aim | Study::Decks | Study::Bag | Study::Order | Study::Grafts => Vec::new(),
    }
}

pub(super) fn player_name(style: Style) -> String {
    let aim = match style.aiming {
        Aiming::Still { x } => format!("a mouse parked at {x}"),
        aiming => format!("{} aim", aiming.name()),
    };
    match style.shopping {
        Some(bot) if style.aiming == bot.into() => format!("The {bot} bot"),
        Some(bot) => format!("A bot with {aim} and {bot} shopping"),
        None => format!("A bot with {aim} and no shopping"),
    }
}

pub(super) const SHOPPING_ALONE: &str = "shopping_alone";
pub(super) const AIM_ALONE: &str = "aim_alone";

fn skills(base: &Group) -> Vec<Group> {
    let parked = match base.style.aiming {
        parked @ Aiming::Still { .. } => parked,
        _ => Aiming::Still { x: 0 },
    };
    let group = |id, aiming, shopping| {
        let style = Style {
            aiming,
            shopping,
            ..base.style
        };
        base.with(id, &player_name(style), |it| it.style = style)
    };
    vec![
        group(SHOPPING_ALONE, parked, Some(Strategy::Search)),
        group(AIM_ALONE, Aiming::Search, None),
    ]
}

/// Kits are left out, since unlocking one changes no run by itself.
fn nursery(base: &Group, content: &Content) -> Vec<Group> {
    let for_sale = content.upgrades().iter().filter(|upgrade| {
        upgrade.base > Some(0) && !matches!(upgrade.unlocks, Some(Unlock::Kit(_)))
    });
    let (buckets, others): (Vec<_>, Vec<_>) =
        for_sale.partition(|upgrade| matches!(upgrade.unlocks, Some(Unlock::Bucket(_))));
    let buying = |id: &str, name: &str, upgrades: &[&Upgrade]| {
        let mut profile = Profile::with_gold(u32::MAX);
        for upgrade in upgrades {
            for _ in 0..upgrade.levels {
                // Only a mod's prices can outrun that purse. The name tells what was bought.
                profile.activate(content, &upgrade.id).ok();
            }
        }
        let name = format!("{name} ({} gold)", u32::MAX - profile.gold());
        base.with(id, &name, |it| it.setup.nursery = profile.holdings())
    };
    let mut groups = vec![base.with("none", "A fresh profile", |_| {})];
    for (index, Upgrade { category, .. }) in others.iter().enumerate() {
        if others[..index].iter().all(|it| it.category != *category) {
            let mut members = others.clone();
            members.retain(|it| it.category == *category);
            let title = content.category(category).map_or(category, |it| &it.name);
            groups.push(buying(category, title, &members));
        }
    }
    groups.push(buying("all", "Everything", &others));
    groups.extend(buckets.iter().map(|it| buying(&it.id, &it.name, &[it])));
    groups
}

fn cards(base: &Group, content: &Content) -> Vec<Group> {
    let bare = base.with("none", "No card", |it| it.style.shopping = None);
    // A ritual does nothing until its sprites have been bought.
    let cards = content.cards().filter(|(_, card)| card.ritual.is_none());
    let dealt = cards.map(|(_, card)| {
        bare.with(&card.id, &card.name, |it| {
            it.setup.dealt.push(card.id.to_string())
        })
    });
    [bare.clone()].into_iter().chain(dealt).collect()
}
