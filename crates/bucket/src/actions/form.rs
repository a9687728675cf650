//! Actions that change a fruit's tier or use it up.

use pomona_effects::{Dec, FruitId, FruitStat, SourceId, Tier, Trigger};

use crate::access::Access;
use crate::agenda::Cause;
use crate::merging::merge;
use crate::pile::Flight;
use crate::scoring::{Award, AwardKind, Scorer, open_receipt, tier_points};

pub(super) fn ripen(access: &mut Access, index: usize, cause: &Cause) {
    retier(access, index, access.pile[index].tier.next(), cause);
}

pub(super) fn wither(access: &mut Access, index: usize, cause: &Cause) {
    retier(access, index, access.pile[index].tier.previous(), cause);
}

pub(super) fn mimic(access: &mut Access, index: usize, top: Dec, cause: &Cause) {
    let fruits = access.all_facts();
    let view = access.view(&fruits);
    let model = view.model(&fruits[index], Tier::FIRST.shifted(top.floor()));
    retier(access, index, model, cause);
}

/// Like a new fruit, it cannot merge until it has reached its size.
fn retier(access: &mut Access, index: usize, tier: Option<Tier>, cause: &Cause) {
    let Some(tier) = tier else { return };
    let fruit = &mut access.pile[index];
    fruit.tier = tier;
    fruit.steer();
    fruit.growing = access.rulebook.growth_ticks();
    fruit.easing = fruit.growing;
    access.chain_in(index, cause);
    access.show_change(index);
}

pub(super) fn pop(access: &mut Access, index: usize, worth: Dec, by: &SourceId, cause: &Cause) {
    let mut popped = cause.then(Trigger::Pop, access.facts(index));
    let fruit = access.pile.remove(index);
    let base = tier_points(fruit.tier, access.rulebook) * worth;
    popped.award = Some(Award {
        kind: AwardKind::Pop,
        receipt: open_receipt(by.into(), base, [&fruit], access.rulebook),
        led_by: Vec::new(),
    });
    access.agenda.queue(popped);
}

/// The fruit flies to its nearest twin, and they merge there.
pub(super) fn join(access: &mut Access, scorer: &mut Scorer, fruit: FruitId, cause: &Cause) {
    let pile = &*access.pile;
    let Some(index) = pile.find(fruit) else {
        return;
    };
    let (tier, from) = (pile[index].tier, pile.position(index));
    let twins = (0..pile.len()).filter(|&other| {
        let twin = &pile[other];
        let free = twin.flight == Flight::Landed && !twin.is(FruitStat::Inert);
        other != index && twin.tier == tier && free
    });
    if let Some(twin) = twins.min_by_key(|&it| (pile.position(it) - from).length_squared()) {
        let at = pile.position(twin);
        access.pile[index].steer();
        access.pile[index].follow(cause.acting.as_ref());
        merge(access, scorer, [index, twin], at, Some(cause));
    }
}

pub(super) fn absorb(access: &mut Access, prey: usize, cause: &Cause) {
    let eater = cause.happening.subject;
    if let Some(index) = eater.and_then(|eater| access.pile.find(eater.id))
        && index != prey
        && let Some(tier) = access.pile[index].tier.next()
    {
        retier(access, index, Some(tier), cause);
        access.discard(prey);
    }
}
