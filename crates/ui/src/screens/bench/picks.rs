//! What is picked at the bench, and what it would give.

use pomona_rules::{
    Command, Content, FusionPreview, Graft, HeldCard, Holding, Refusal, RitualPreview, Run,
};

use crate::screens::gallery::Badge;

pub(super) enum Plan {
    Fusion(FusionPreview),
    /// With the ritual's pocket.
    Ritual(u8, RitualPreview),
    TooFew,
    Refused(Refusal),
}

/// The plan is worked out when the picks change: nothing else changes at the bench.
pub(super) struct Picks {
    /// In the order of fusing.
    slots: Vec<u8>,
    /// The pocket of the picked ritual, which picks its own sprites.
    ritual: Option<u8>,
    pub(super) plan: Plan,
    /// The place of the chosen one among the plan's grafts.
    pub(super) graft: usize,
}

impl Picks {
    pub(super) const NONE: Picks = Picks {
        slots: Vec::new(),
        ritual: None,
        plan: Plan::TooFew,
        graft: 0,
    };

    pub(super) fn sprites(run: &Run, slots: Vec<u8>) -> Picks {
        let plan = match slots.len() {
            0 | 1 => Plan::TooFew,
            _ => (run.preview_fusion(&slots)).map_or_else(Plan::Refused, Plan::Fusion),
        };
        Picks {
            slots,
            plan,
            ..Picks::NONE
        }
    }

    /// Picks a sprite or a ritual, or puts it back.
    pub(super) fn toggled(&self, run: &Run, holding: Holding) -> Picks {
        match holding {
            Holding::Slot(slot) => {
                let mut slots = self.slots.clone();
                slots.retain(|&other| other != slot);
                slots.extend((!self.slots.contains(&slot)).then_some(slot));
                Picks::sprites(run, slots)
            }
            Holding::Pocket(pocket) if self.ritual == Some(pocket) => Picks::NONE,
            Holding::Pocket(pocket) => Picks {
                ritual: Some(pocket),
                plan: (run.preview_ritual(pocket))
                    .map_or_else(Plan::Refused, |ritual| Plan::Ritual(pocket, ritual)),
                ..Picks::NONE
            },
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.slots.is_empty() && self.ritual.is_none()
    }

    /// Whether these two slots are the pair, or the start of the chain.
    pub(super) fn starts_with(&self, [a, b]: [u8; 2]) -> bool {
        self.slots.starts_with(&[a, b]) || self.slots.starts_with(&[b, a])
    }

    /// Everything that would be used up.
    pub(super) fn holdings(&self) -> impl Iterator<Item = Holding> {
        let slots = match &self.plan {
            Plan::Ritual(_, ritual) => &ritual.slots,
            _ => &self.slots,
        };
        let slots = slots.iter().copied().map(Holding::Slot);
        self.ritual.map(Holding::Pocket).into_iter().chain(slots)
    }

    pub(super) fn inputs(&self, run: &Run) -> Vec<HeldCard> {
        let held = self.holdings().filter_map(|holding| run.held(holding).ok());
        held.collect()
    }

    /// The effects of which one is kept.
    pub(super) fn grafts(&self) -> &[Graft] {
        match &self.plan {
            Plan::Fusion(fusion) => &fusion.grafts,
            Plan::Ritual(_, ritual) => &ritual.grafts,
            Plan::TooFew | Plan::Refused(_) => &[],
        }
    }

    pub(super) fn result(&self) -> Option<HeldCard> {
        let (card, rank) = match &self.plan {
            Plan::Fusion(fusion) => (fusion.card, fusion.rank),
            Plan::Ritual(_, ritual) => (ritual.card, ritual.rank),
            Plan::TooFew | Plan::Refused(_) => return None,
        };
        Some(HeldCard {
            graft: self.grafts().get(self.graft).copied(),
            ..HeldCard::new(card, rank, 0)
        })
    }

    pub(super) fn badge(&self, content: &Content) -> Option<Badge> {
        match &self.plan {
            Plan::Fusion(fusion) => Badge::of(content, &fusion.steps),
            _ => None,
        }
    }

    pub(super) fn command(&self) -> Option<Command> {
        let graft = self.graft as u8;
        match self.plan {
            Plan::Fusion(_) => Some(Command::Fuse {
                slots: self.slots.clone(),
                graft,
            }),
            Plan::Ritual(pocket, _) => Some(Command::HoldRitual { pocket, graft }),
            Plan::TooFew | Plan::Refused(_) => None,
        }
    }
}
