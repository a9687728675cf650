//! The fusion bench: fusions, chains and rituals, previewed and then carried out.

use pomona_effects::{RunStat, Signal};
use pomona_fusion::{self as fusion, Hint};

use crate::{CardId, Content, Event, Graft, HeldCard, Holding, Refusal, Run};

/// What fusing some slots would give, step by step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FusionPreview {
    pub steps: Vec<FusionStep>,
    pub card: CardId,
    pub rank: u8,
    /// The steps' fees, summed.
    pub fee: u32,
    /// The effects of which one is kept.
    pub grafts: Vec<Graft>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FusionStep {
    pub left: CardId,
    pub right: CardId,
    pub card: CardId,
    pub rank: u8,
    pub fee: u32,
    /// Holds the reason.
    pub hint: Hint,
}

/// The slots that a ritual would consume, and what it would give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RitualPreview {
    pub slots: Vec<u8>,
    pub card: CardId,
    pub rank: u8,
    /// The effects of which one is kept.
    pub grafts: Vec<Graft>,
}

/// A fusion or a ritual that has been made, by card id. The inputs are sorted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Discovery {
    pub inputs: Vec<String>,
    pub result: String,
}

impl Discovery {
    pub fn new(content: &Content, inputs: &[CardId], result: CardId) -> Self {
        let id = |&card: &CardId| content.card(card).id.to_string();
        let mut inputs: Vec<_> = inputs.iter().map(id).collect();
        inputs.sort();
        Self {
            inputs,
            result: id(&result),
        }
    }

    /// Whether it was only twins ranking up.
    pub fn is_rank_up(&self) -> bool {
        self.inputs.iter().all(|input| *input == self.result)
    }
}

impl Run {
    /// What [`Command::Fuse`](crate::Command::Fuse) would give, whatever the coins and the phase.
    pub fn preview_fusion(&self, slots: &[u8]) -> Result<FusionPreview, Refusal> {
        let mut inputs = Vec::new();
        for (index, &slot) in slots.iter().enumerate() {
            if slots[..index].contains(&slot) {
                return Err(Refusal::SameSlotTwice);
            }
            inputs.push(self.held(Holding::Slot(slot))?);
        }
        self.preview(&inputs)
    }

    pub(super) fn preview(&self, inputs: &[HeldCard]) -> Result<FusionPreview, Refusal> {
        let hints = self
            .content
            .fusion()
            .chain(&inputs.iter().map(ranked).collect::<Vec<_>>())
            .map_err(|why| self.explain(why))?;
        let steps: Vec<_> = hints.into_iter().map(|hint| self.step(hint)).collect();
        let &FusionStep { card, rank, .. } = steps.last().ok_or(Refusal::TooFewToFuse)?;
        let fee = steps
            .iter()
            .fold(0_u32, |sum, step| sum.saturating_add(step.fee));
        Ok(FusionPreview {
            steps,
            card,
            rank,
            fee,
            grafts: grafts(inputs, card, self.graft_bonus()),
        })
    }

    /// What using the ritual in this pocket would do, whatever the phase.
    pub fn preview_ritual(&self, pocket: u8) -> Result<RitualPreview, Refusal> {
        let tonic = self.held(Holding::Pocket(pocket))?.card;
        let sprites: Vec<_> = self.slots().iter().map(ranked).collect();
        let offering = self.content.fusion().offer(tonic, &sprites);
        let offering = offering.map_err(|why| self.explain(why))?;
        Ok(RitualPreview {
            slots: offering.consumed.iter().map(|&slot| slot as u8).collect(),
            card: offering.result.card,
            rank: offering.result.rank,
            grafts: grafts(
                &offering.consumed.map(|slot| self.slots()[slot]),
                offering.result.card,
                self.graft_bonus(),
            ),
        })
    }

    pub(super) fn fuse(
        &mut self,
        slots: &[u8],
        graft: u8,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let preview = self.preview_fusion(slots)?;
        self.spend(preview.fee);
        for step in &preview.steps {
            self.discover(&[step.left, step.right], step.card);
        }
        self.replace_with_result(
            slots,
            HeldCard {
                card: preview.card,
                rank: preview.rank,
                paid: preview.fee,
                graft: chosen(&preview.grafts, graft)?,
            },
        );
        events.push(Event::Fused(preview));
        Ok(())
    }

    pub(super) fn hold_ritual(
        &mut self,
        pocket: u8,
        graft: u8,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let preview = self.preview_ritual(pocket)?;
        let paid = self.take(Holding::Pocket(pocket))?.paid;
        let consumed = preview
            .slots
            .iter()
            .map(|&slot| self.slots()[usize::from(slot)].card);
        self.discover(&consumed.collect::<Vec<_>>(), preview.card);
        self.replace_with_result(
            &preview.slots,
            HeldCard {
                card: preview.card,
                rank: preview.rank,
                paid,
                graft: chosen(&preview.grafts, graft)?,
            },
        );
        events.push(Event::RitualHeld(preview));
        Ok(())
    }

    /// Puts `result` where the leftmost of `slots` was, and adds what was paid for them to it.
    fn replace_with_result(&mut self, slots: &[u8], mut result: HeldCard) {
        let mut slots = slots.to_vec();
        slots.sort_unstable();
        self.bucket.edit_hand(|tableau| {
            for &slot in slots.iter().rev() {
                let input = tableau.slots.remove(slot.into());
                result.paid = result.paid.saturating_add(input.paid);
            }
            tableau.slots.insert(slots[0].into(), result);
        });
        self.bucket.signal(Signal::Fusion);
    }

    fn discover(&mut self, inputs: &[CardId], result: CardId) {
        let discovery = Discovery::new(&self.content, inputs, result);
        if !self.totals.fusions.contains(&discovery) {
            self.totals.fusions.push(discovery);
        }
    }

    fn step(&self, hint: Hint) -> FusionStep {
        let fee = u32::from(self.content.harvest().shop.fusion_fee) + u32::from(hint.result.rank);
        FusionStep {
            left: hint.inputs[0].card,
            right: hint.inputs[1].card,
            card: hint.result.card,
            rank: hint.result.rank,
            fee: if self.is_sandbox() {
                0
            } else {
                self.figure(fee, RunStat::FusionFee)
            },
            hint,
        }
    }

    /// The ranks that a graft keeps beyond half.
    pub fn graft_bonus(&self) -> i32 {
        self.hand().run_stat(RunStat::GraftRanks).floor()
    }

    fn explain(&self, why: fusion::Refusal) -> Refusal {
        match why {
            fusion::Refusal::Missing { side, .. } => Refusal::RitualNeeds(side),
            fusion::Refusal::NotARitual { .. } => Refusal::NotARitual,
            fusion::Refusal::TooFew => Refusal::TooFewToFuse,
            _ => Refusal::OnlySpritesFuse,
        }
    }
}

/// What a fusion may keep: each input at half its rank, rounded up, plus `bonus`, and each graft as
/// it is. An input that is the result lives on anyway, so twins offer only the grafts that they had.
fn grafts(inputs: &[HeldCard], result: CardId, bonus: i32) -> Vec<Graft> {
    let mut grafts = Vec::new();
    for input in inputs {
        let halved = (input.card != result).then(|| Graft {
            card: input.card,
            rank: (bonus.saturating_add(input.rank.div_ceil(2).into())).clamp(1, input.rank.into())
                as u8,
        });
        for graft in halved.into_iter().chain(input.graft) {
            if !grafts.contains(&graft) {
                grafts.push(graft);
            }
        }
    }
    grafts
}

pub(super) fn chosen(grafts: &[Graft], choice: u8) -> Result<Option<Graft>, Refusal> {
    match grafts.get(usize::from(choice)) {
        None if choice > 0 => Err(Refusal::NoSuchGraft),
        graft => Ok(graft.copied()),
    }
}

fn ranked(held: &HeldCard) -> fusion::Held {
    fusion::Held {
        card: held.card,
        rank: held.rank,
    }
}
