//! When each lesson first matters, and when it has been taken in.

use pomona_rules::bucket::{Bucket, FruitView};
use pomona_rules::effects::{Action, CopiesOf, Effect, Modifier};
use pomona_rules::{CardDef, CardId, Command, Phase, Run};

use super::Lesson;
use crate::ScreenId;

/// A lesson counts as read after this long. In play it also stays for a few drops.
pub(super) const READING_SECONDS: f32 = 5.0;
const DROPS_TO_READ: u32 = 3;
/// The line is taught by this drop even to a player who keeps the pile low.
const LINE_BY_DROP: u32 = 15;
/// Drops before last call: enough to set a merge up for it.
const LAST_CALL_NOTICE: u32 = 9;
const INSPECT_FROM_DROP: u32 = 10;
/// By then the first bag has been emptied once.
const BAG_FROM_DROP: u32 = 22;

/// Where a run stood at some moment.
pub(super) struct Standing {
    drops: u32,
    merges: u32,
    coins: u32,
    slots: Vec<CardId>,
}

impl Standing {
    pub(super) fn of(run: &Run) -> Standing {
        Standing {
            drops: run.bucket().drops(),
            merges: run.bucket().merges(),
            coins: run.coins(),
            slots: run.slots().iter().map(|held| held.card).collect(),
        }
    }
}

/// A sprite or a graft, with its slot.
pub(super) type Seated<'a> = (usize, &'a CardDef);

/// Why the order of the slots matters.
pub(super) enum Order<'a> {
    /// Mult that is added after a factor misses that factor. Points are the same in any order.
    Mult {
        adder: Seated<'a>,
        multiplier: Seated<'a>,
    },
    /// It lends ranks to the card beside it.
    Neighbour(Seated<'a>),
}

fn seated(run: &Run) -> impl Iterator<Item = Seated<'_>> {
    let slots = run.slots().iter().enumerate();
    slots.flat_map(move |(slot, held)| {
        let cards = held.effects();
        cards.map(move |(card, _)| (slot, run.content().card(card)))
    })
}

impl<'a> Order<'a> {
    pub(super) fn of(run: &'a Run) -> Option<Order<'a>> {
        let doing = |wanted: fn(&Action) -> bool| {
            seated(run).filter(move |(_, card)| {
                let mut actions = card.effect.rules().flat_map(|rule| &rule.actions);
                actions.any(wanted)
            })
        };
        let mult = doing(|it| matches!(it, Action::Mult(_))).find_map(|adder| {
            let multiplier = doing(|it| matches!(it, Action::Multiply(_)))
                .find(|other| other.0 != adder.0 && other.1.id != adder.1.id)?;
            Some(Order::Mult { adder, multiplier })
        });
        let lends = |effect: &Effect| matches!(effect, Effect::Standing(Modifier::Copies { of, .. }) if *of != CopiesOf::Others);
        let lender = || seated(run).find(|(_, card)| card.effect.iter().any(lends));
        mult.or_else(|| {
            lender()
                .filter(|_| run.slots().len() > 1)
                .map(Order::Neighbour)
        })
    }
}

/// What the held cards' steps have added to the run. It rises when one takes part in a score.
pub(super) fn earned_by_steps(run: &Run) -> u64 {
    let scoring = seated(run).filter(|(_, card)| card.effect.scores());
    let earnings = scoring.map(|(_, card)| run.hand().earnings(&card.id).run.points);
    earnings.fold(0, u64::saturating_add)
}

/// A twin of the held fruit that a drop could land on.
pub(super) fn open_twin(bucket: &Bucket) -> Option<FruitView> {
    let tier = bucket.held().tier;
    let mut twins = bucket.fruits().filter(|it| it.tier == tier && it.landed);
    twins.find(|twin| bucket.aim(bucket.clamp_x(twin.at.x)).hits == Some(twin.id))
}

impl Lesson {
    pub(super) fn belongs_on(self, screen: ScreenId) -> bool {
        match self {
            Lesson::Order => matches!(screen, ScreenId::Shop | ScreenId::Sandbox),
            Lesson::Wares | Lesson::Rank => screen == ScreenId::Shop,
            Lesson::Graft => screen == ScreenId::Fusion,
            _ => screen == ScreenId::Play,
        }
    }

    /// Whether it matters just now, given that its subject is on screen.
    pub(super) fn is_due(self, run: &Run, card_scored: bool) -> bool {
        let bucket = run.bucket();
        match self {
            Lesson::Order | Lesson::Graft => true,
            Lesson::Wares => run.shop().is_some_and(|shop| shop.open_pack.is_none()),
            Lesson::Rank => {
                let is_full = run.slots().len() >= usize::from(run.slot_count());
                let can_buy = |slot| run.check(&Command::BuyRank { slot }).is_ok();
                is_full && (0..run.slot_count()).any(can_buy)
            }
            _ if run.phase() != Phase::Playing => false,
            Lesson::Drop | Lesson::Merge => true,
            Lesson::Streak => bucket
                .streak()
                .is_some_and(|streak| streak.level > 0 || open_twin(bucket).is_some()),
            Lesson::Score => card_scored,
            Lesson::Stall => run.order().is_some_and(|order| !order.filled),
            Lesson::Pest => bucket.has_pest(),
            Lesson::Quota => run.round().is_some(),
            Lesson::LastCall => run
                .last_call()
                .is_some_and(|it| it.drops_until <= LAST_CALL_NOTICE),
            Lesson::Line => {
                let is_high = |it: FruitView| it.landed && it.at.y > bucket.line() / 2;
                bucket.drops() >= LINE_BY_DROP || bucket.fruits().any(is_high)
            }
            Lesson::Chain => bucket.chain().is_some_and(|chain| chain.depth > 1),
            Lesson::Bag => bucket.drops() >= BAG_FROM_DROP,
            Lesson::Inspect => bucket.drops() >= INSPECT_FROM_DROP,
        }
    }

    /// Whether the player has done what it asks since it came up, or has read it and played on.
    pub(super) fn is_taken_in(self, then: &Standing, now: &Standing, is_read: bool) -> bool {
        match self {
            Lesson::Drop => now.drops > then.drops,
            Lesson::Merge => now.merges > then.merges,
            Lesson::Order => now.slots.len() == then.slots.len() && now.slots != then.slots,
            Lesson::Graft => now.slots.len() < then.slots.len(),
            Lesson::Wares | Lesson::Rank => is_read && now.coins != then.coins,
            _ => is_read && now.drops >= then.drops + DROPS_TO_READ,
        }
    }
}
