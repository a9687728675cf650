//! Cards and profiles that show the screens at their best. The seed picks among them.

use pomona_rules::effects::Rarity;
use pomona_rules::{CardId, Content, DailyRecord, Date, Discovery, Profile, Records, RunId};

/// Five sprites with two evolutions and a pair of twins among them, as `--cards` would give them.
pub(super) fn bench_hand(content: &Content, seed: u64) -> Vec<String> {
    let is_rare = |card: CardId| content.card(card).rarity == Rarity::Rare;
    let evolutions = content.evolutions().iter();
    let rare: Vec<_> = evolutions.filter(|it| is_rare(it.result)).collect();
    let Some(first) = seed.checked_rem(rare.len() as u64) else {
        return Vec::new();
    };
    let [[a, b], [c, d]] =
        [0, rare.len() / 2].map(|on| rare[(first as usize + on) % rare.len()].inputs);
    [(a, 3), (c, 1), (b, 2), (d, 1), (c, 2)]
        .map(|(card, rank)| format!("{}:{rank}", content.card(card).id))
        .into()
}

/// A player who has seen three cards in four, and made one evolution in three.
pub(super) fn collector(content: &Content, seed: u64) -> Profile {
    let on_sale = content.deck().iter().filter(|card| !card.recipe_only);
    let seen = (seed % 4..).zip(on_sale).filter(|(index, _)| index % 4 > 0);
    let made = content.evolutions().iter().skip((seed % 3) as usize);
    let made = made
        .step_by(3)
        .map(|it| Discovery::new(content, &it.inputs, it.result));
    Profile::with_finds(seen.map(|(_, card)| card.id.to_string()), made.collect())
}

/// A player who has bought one in every `seed` of the Nursery's levels.
pub(super) fn gardener(content: &Content, seed: u64) -> Profile {
    let mut profile = Profile::with_gold(u32::MAX);
    let levels = (content.upgrades().iter()).flat_map(|it| (0..it.levels).map(move |_| it));
    for upgrade in levels.step_by(seed.clamp(1, 1000) as usize) {
        // One that is not for sale stays unplanted.
        let _ = profile.activate(content, &upgrade.id);
    }
    profile
}

/// A player with wins on most of the kits that are open, and a week of Dailies before `now`, the
/// first three under the old rules.
pub(super) fn veteran(content: &Content, now: u64, seed: u64) -> Profile {
    let profile = gardener(content, 1);
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut records = Records::default();
    for kit in content
        .kits()
        .iter()
        .filter(|it| profile.has_kit(content, &it.id))
    {
        let stake = dice.usize(..content.stakes().len()).checked_sub(1);
        (records.wins_by_kit).extend(stake.map(|stake| (kit.id.clone(), stake as u8)));
    }
    for days_ago in 1..=7 {
        let (scores, scale) = match days_ago {
            5.. => (&mut records.old_scores, 1_000),
            _ => (&mut records.scores, 1_000_000),
        };
        let (run, score, round) = (
            RunId::default(),
            dice.u64(scale..900 * scale),
            dice.u32(4..18),
        );
        let day = Date::from_unix_seconds(now - days_ago * 86_400);
        scores
            .dailies
            .insert(day, DailyRecord { run, score, round });
        scores.best_harvest = scores.best_harvest.max(score);
        scores.best_merge = scores.best_harvest / 9;
    }
    profile.with_records(records)
}
