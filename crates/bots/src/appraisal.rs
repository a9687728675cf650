//! What a sprite is worth, found by playing a short practice game with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use pomona_rules::bucket::Event::Merged;
use pomona_rules::{CardId, Content, Event, Run, Setup};

use crate::{Bot, Strategy, Style};

const DROPS: u32 = 36;
const PACE: u32 = 45;
/// A card is tried at about this many coins of list price, as a deck holds it in mid-run.
const WORTH_TRIED: u32 = 24;

/// The cards tried so far in this run.
#[derive(Clone, Debug)]
pub(crate) struct Appraisals {
    seed: u64,
    gains: BTreeMap<CardId, u64>,
}

impl Appraisals {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            seed,
            gains: BTreeMap::new(),
        }
    }

    /// The thousandths that each copy of a card adds to a merge's score.
    pub(crate) fn gain(&mut self, content: &Arc<Content>, card: CardId) -> u64 {
        *self
            .gains
            .entry(card)
            .or_insert_with(|| try_out(content, card, self.seed).unwrap_or(0))
    }
}

/// Holds what each merge scored against what it would have with no card. That takes out the luck
/// of how many merges and chains there were, which in so short a game would drown the card.
fn try_out(content: &Arc<Content>, card: CardId, seed: u64) -> Option<u64> {
    let (card, rules) = (content.card(card), content.fruit());
    let copies = (WORTH_TRIED / card.price.max(1)).clamp(1, 9);
    let dealt = vec![card.id.to_string(); copies as usize];
    let mut run = Run::new(
        content.clone(),
        Setup {
            dealt,
            ..Setup::classic(seed)
        },
    )
    .ok()?;
    let mut bot = Bot::new(
        Style {
            pace: PACE,
            ..Style::new(Strategy::Greedy)
        },
        seed,
    );
    let (mut scored, mut plain, mut events) = (0_u128, 0_u128, Vec::new());
    while run.bucket().drops() < DROPS && bot.step(&mut run, &mut events) {
        for event in events.drain(..) {
            if let Event::Bucket(Merged {
                made: Some(_),
                tier,
                points,
                chain,
                ..
            }) = event
            {
                // The chain is divided out, so that one long one does not outweigh all the rest.
                let chain = rules
                    .chain_multipliers
                    .iter()
                    .take(chain as usize)
                    .next_back()?;
                scored += u128::from(points).checked_div(u128::from(*chain))?;
                plain += u128::from(rules.merge_points) << tier.get();
            }
        }
    }
    let thousandths = (1000 * scored).checked_div(plain)?.checked_sub(1000)?;
    Some(u64::try_from(thousandths / u128::from(copies)).unwrap_or(u64::MAX))
}
