//! What the studies of short Sandbox games share: random sprites, and a way to play them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Result;
use pomona_bots::{Aiming, Bot, Style};
use pomona_rules::bucket::Event::{Merged, Popped, Scored};
use pomona_rules::effects::{Bag, Dice, Kind, Receipt};
use pomona_rules::{CardId, Content, Event, HeldCard, Run, Setup};
use serde_json::Value;

use super::runner::in_parallel;
use super::stats::geometric_mean;
use super::study::Study;
use super::verdict::Verdict;
use super::{Args, aim, grafts, order};

/// A game's length, unless `--max-drops` is lower.
const DROPS: u32 = 45;
const SPRITES_A_DECK: usize = 5;

type Measure = fn(&Sandbox) -> Result<Findings>;

pub(super) const STUDIES: [(Study, Measure); 5] = [
    (Study::Aim, aim::with_no_cards),
    (Study::Decks, aim::with_decks),
    (Study::Bag, aim::with_lopsided_bags),
    (Study::Order, order::measure),
    (Study::Grafts, grafts::measure),
];

pub(super) struct Findings {
    /// A line for each deck or pair.
    pub details: Vec<Value>,
    pub verdict: Verdict,
}

pub(super) struct Sandbox<'a> {
    pub args: &'a Args,
    pub content: &'a Arc<Content>,
    pub seeds: RangeInclusive<u64>,
    /// In place of the first bag.
    pub bag: Option<Bag>,
}

/// A slot as `--cards` would deal it.
pub(super) fn as_dealt(content: &Content, held: &HeldCard) -> String {
    let ranked = |(card, rank)| format!("{}:{rank}", content.card(card).id);
    held.effects().map(ranked).collect::<Vec<_>>().join("+")
}

impl<'a> Sandbox<'a> {
    pub(super) fn new(args: &'a Args, content: &'a Arc<Content>) -> Result<Self> {
        let seeds = args.player.seeds(args.runs)?;
        Ok(Self {
            args,
            content,
            seeds,
            bag: None,
        })
    }

    /// Sets of different sprites, drawn from the first seed. Asking for more sets adds to the end.
    pub(super) fn random_sets(&self, count: u32, size: usize, rank: u8) -> Vec<Vec<HeldCard>> {
        let cards = self.content.cards();
        let sprites = cards.filter(|(_, card)| card.kind == Kind::Sprite);
        let mut sprites: Vec<CardId> = sprites.map(|(id, _)| id).collect();
        let mut dice = Dice::new(*self.seeds.start(), "decks");
        let draw = |_| {
            dice.shuffle(&mut sprites);
            let drawn = sprites.iter().take(size);
            drawn.map(|&card| HeldCard::new(card, rank, 0)).collect()
        };
        (0..count).map(draw).collect()
    }

    pub(super) fn random_decks(&self) -> Vec<Vec<HeldCard>> {
        self.random_sets(self.args.decks, SPRITES_A_DECK, 1)
    }

    pub(super) fn dealt(&self, deck: &[HeldCard]) -> Vec<String> {
        deck.iter().map(|it| as_dealt(self.content, it)).collect()
    }

    /// Does the jobs on several threads, and returns their results in order.
    pub(super) fn each<J: Sync, R: Send>(
        &self,
        jobs: &[J],
        work: impl Fn(&J) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        in_parallel(jobs, self.args.threads, work)?
            .into_iter()
            .collect()
    }

    pub(super) fn start(&self, deck: &[HeldCard], seed: u64) -> Result<Run> {
        let setup = Setup {
            dealt: self.dealt(deck),
            ..Setup::sandbox(seed)
        };
        let mut run = Run::new(self.content.clone(), setup)?;
        if let Some(bag) = &self.bag {
            run.deal_bag(bag.clone());
        }
        Ok(run)
    }

    /// Plays a game on each seed and returns the geometric mean of the scores. `read` sees every
    /// receipt.
    pub(super) fn score(
        &self,
        deck: &[HeldCard],
        aiming: Aiming,
        seeds: RangeInclusive<u64>,
        mut read: impl FnMut(&Receipt),
    ) -> Result<f64> {
        let style = Style {
            aiming,
            ..self.args.player.style()
        };
        let mut scores = Vec::new();
        for seed in seeds {
            let mut run = self.start(deck, seed)?;
            Bot::new(style, seed).finish_watched(&mut run, self.drops(), |_, events| {
                for event in events {
                    if let Event::Bucket(
                        Merged { receipt, .. } | Popped { receipt, .. } | Scored { receipt, .. },
                    ) = event
                    {
                        read(receipt);
                    }
                }
            });
            scores.push(run.score());
        }
        Ok(geometric_mean(scores.into_iter()))
    }

    /// How much was played, in words.
    pub(super) fn sample(&self) -> String {
        format!("{} seeds of {} drops", self.args.runs, self.drops())
    }

    fn drops(&self) -> u32 {
        DROPS.min(self.args.player.max_drops)
    }
}
