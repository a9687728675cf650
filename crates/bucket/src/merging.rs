//! Finding the fruit that merges, and merging it.

use pomona_effects::{Credit, Facts, FruitId, FruitStat, Trigger};
use pomona_physics::Vec2;

use crate::access::Access;
use crate::agenda::Cause;
use crate::chains::Link;
use crate::pile::{NewFruit, Pile};
use crate::scoring::{Award, AwardKind, Scorer, melon_points, open_receipt, tier_points};
use crate::units::{fx_within, px, whole};

/// Merges every pair that can. A fruit merges once a tick at most, and the pair with the oldest
/// fruit goes first.
pub(crate) fn merge_partners(access: &mut Access, scorer: &mut Scorer) {
    let mut pairs = Vec::new();
    find_touching(access.pile, &mut pairs);
    find_reaching(access.pile, &mut pairs);
    pairs.sort_unstable();
    for [a, b] in pairs {
        if let (Some(a), Some(b)) = (access.pile.find(a), access.pile.find(b)) {
            let at = access.pile.position(a).midpoint(access.pile.position(b));
            merge(access, scorer, [a, b], at, None);
        }
    }
}

fn pair(pile: &Pile, a: usize, b: usize) -> [FruitId; 2] {
    [pile[a.min(b)].id, pile[a.max(b)].id]
}

fn find_touching(pile: &Pile, pairs: &mut Vec<[FruitId; 2]>) {
    for (body, other) in pile.world.touching() {
        if let Some(b) = pile.fruit_of(other)
            && let Some(a) = pile.owner(body)
            && pile[a].can_merge_with(&pile[b])
        {
            pairs.push(pair(pile, a, b));
        }
    }
}

fn find_reaching(pile: &Pile, pairs: &mut Vec<[FruitId; 2]>) {
    let fruits = || pile.iter().enumerate();
    for (a, fruit) in fruits().filter(|(_, it)| it.is(FruitStat::Reach)) {
        let reach = fx_within(fruit.stats[FruitStat::Reach], px(0)..=px(1000));
        for (b, _) in fruits().filter(|&(b, other)| a != b && fruit.can_merge_with(other)) {
            let span = pile.radius(a) + pile.radius(b) + reach;
            if (pile.position(a) - pile.position(b)).length_squared() <= span * span {
                pairs.push(pair(pile, a, b));
            }
        }
    }
}

/// Replaces two fruits with the next tier at `at`, and queues the merge for cards and the score.
/// `asked_by` is the happening whose rule asked for this merge, if one did.
pub(crate) fn merge(
    access: &mut Access,
    scorer: &mut Scorer,
    pair: [usize; 2],
    at: Vec2,
    asked_by: Option<&Cause>,
) {
    let (parents, clock) = (pair.map(|index| access.facts(index)), access.clock());
    let (rulebook, pile) = (access.rulebook, &mut *access.pile);
    let from = pair.map(|index| pile.position(index));
    let [a, b] = pair.map(|index| &pile[index]);
    let links = [
        clock.live(a.link),
        clock.live(b.link),
        asked_by.and_then(|cause| cause.link),
    ];
    let link = Link::after(links.into_iter().flatten(), access.now);
    let higher = a.tier.max(b.tier);
    let base = match higher.next() {
        Some(tier) => tier_points(tier, rulebook),
        None => melon_points(rulebook),
    };
    let receipt = open_receipt(Credit::Fruit, base, [a, b], rulebook);
    let led_by = [a, b]
        .into_iter()
        .filter_map(|it| it.led_by.clone())
        .collect();
    let bullseye = a.would_hit(b) || b.would_hit(a);
    let child = higher.next().map(|tier| NewFruit {
        velocity: pile.velocity(pair[0]).midpoint(pile.velocity(pair[1])),
        grows_from: Some((pile.radius(pair[0]) + pile.radius(pair[1])) / 2),
        ..NewFruit::new(tier, at)
    });

    pile.remove(pair[0].max(pair[1]));
    pile.remove(pair[0].min(pair[1]));
    let made = child.and_then(|child| pile.add(child, rulebook));
    if let Some(made) = made {
        pile[made].link = Some(link);
    }

    let made = made.map(|index| access.facts(index));
    let mut subject = made.unwrap_or(Facts {
        tier: higher,
        ..parents[0]
    });
    inherit(&mut subject, parents, at);
    let mut cause = Cause::new(Trigger::Merge, Some(subject));
    cause.depth = asked_by.map_or(0, |cause| cause.depth + 1);
    cause.link = Some(link);
    cause.happening.parents = Some(parents);
    cause.happening.chain = scorer.chains.extend(link, rulebook);
    cause.happening.bullseye = bullseye;
    cause.happening.previous = scorer.last_made.replace(subject.tier);
    if bullseye {
        scorer.streak.hit(access);
    }
    scorer.merges = scorer.merges.saturating_add(1);
    let kind = AwardKind::Merge {
        from,
        made: made.map(|fruit| fruit.id),
        at,
    };
    cause.award = Some(Award {
        kind,
        receipt,
        led_by,
    });
    let spawned = made.map(|made| cause.then(Trigger::Spawn, made));
    access.agenda.queue(cause);
    if let Some(spawned) = spawned {
        access.agenda.queue(spawned);
    }
}

/// What a merge's rules see: the fruit made, at the merge's place, with its parents' past.
fn inherit(subject: &mut Facts, [a, b]: [Facts; 2], at: Vec2) {
    (subject.x, subject.y) = (whole(at.x), whole(at.y));
    subject.age = a.age.max(b.age);
    subject.bounces = a.bounces.max(b.bounces);
    subject.banks = a.banks.max(b.banks);
    subject.fall = a.fall.max(b.fall);
}
