//! A bucket with short ways to stage a game and to read it.

use std::ops::{Deref, DerefMut};

use pomona_bucket::effects::{
    CardDef, Dice, Kind, Mark, Marks, ShapeDef, Source, Tableau, Tier, WeatherDef,
};
use pomona_bucket::{Bucket, Event, FruitId, FruitView, Fx, Ruleset, Vec2};

use crate::content::{CARD_IDS, CARDS, FRUIT, SHAPES, card, custom};

#[derive(Clone)]
pub(crate) struct Stage {
    bucket: Bucket,
}

impl Deref for Stage {
    type Target = Bucket;
    fn deref(&self) -> &Bucket {
        &self.bucket
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Bucket {
        &mut self.bucket
    }
}

#[derive(Clone)]
pub(crate) enum InPlay {
    Card(Box<CardDef>, u8),
    Twist(Source),
}

impl InPlay {
    pub(crate) fn card(card: &CardDef, rank: u8) -> Self {
        Self::Card(Box::new(card.clone()), rank)
    }

    pub(crate) fn weather(weather: &WeatherDef) -> Self {
        Self::Twist(Source::weather(weather))
    }
}

pub(crate) fn tier(tier: u8) -> Tier {
    Tier::new(tier).unwrap()
}

pub(crate) fn px(whole: i32) -> Fx {
    Fx::from_num(whole)
}

/// Asserts that `value` is within `slack` of `expected`, both written as decimals.
#[track_caller]
pub(crate) fn assert_near(value: Fx, expected: &str, slack: &str) {
    let gap = (value - expected.parse::<Fx>().unwrap()).abs();
    assert!(
        gap <= slack.parse::<Fx>().unwrap(),
        "{value} is not within {slack} of {expected}"
    );
}

impl Stage {
    pub(crate) fn new() -> Self {
        Self::shaped(&SHAPES[0], 1)
    }

    pub(crate) fn shaped(shape: &ShapeDef, seed: u64) -> Self {
        Self {
            bucket: Bucket::new(Ruleset::Classic, FRUIT.clone(), shape, seed).unwrap(),
        }
    }

    /// With a bag, and a streak of the tests' own figures: +2 a bullseye, -1 a miss, up to 8, each
    /// worth ×0.5.
    pub(crate) fn aimed(seed: u64) -> Self {
        let mut rules = FRUIT.as_ref().clone();
        rules.streak = toml::from_str("bullseye = 2\nmiss = 1\nmost = 8\nstep = 0.5").unwrap();
        rules.bag = Some(vec![6, 5, 4, 3, 2]);
        Self {
            bucket: Bucket::new(Ruleset::Harvest, rules.into(), &SHAPES[0], seed).unwrap(),
        }
    }

    /// Holds sprites of the test's own, each an id and its effects.
    pub(crate) fn hold_own(&mut self, sprites: &[(&str, &[&str])]) {
        let own = |&(id, effects)| InPlay::card(&custom(id, Kind::Sprite, effects), 1);
        self.set(sprites.iter().map(own).collect());
    }

    /// Holding the game's cards.
    pub(crate) fn holding(ids: &[&str]) -> Self {
        let mut stage = Self::new();
        stage.hold(ids);
        stage
    }

    /// Holding one sprite, `test`, with these effects.
    pub(crate) fn with(effects: &[&str]) -> Self {
        Self::ranked(1, effects)
    }

    pub(crate) fn ranked(rank: u8, effects: &[&str]) -> Self {
        let mut stage = Self::new();
        stage.set(vec![InPlay::card(
            &custom("test", Kind::Sprite, effects),
            rank,
        )]);
        stage
    }

    pub(crate) fn hold(&mut self, ids: &[&str]) {
        self.set(ids.iter().map(|id| InPlay::card(card(id), 1)).collect());
    }

    /// Replaces all that is in play. The deck is the game's cards, and then these.
    pub(crate) fn set(&mut self, in_play: Vec<InPlay>) {
        let (mut deck, mut ranks, mut twists) = (CARDS.clone(), Vec::new(), Vec::new());
        for entry in in_play {
            match entry {
                InPlay::Card(card, rank) => {
                    ranks.push((CARD_IDS[deck.len()], rank));
                    deck.push(*card);
                }
                InPlay::Twist(source) => twists.push(source),
            }
        }
        self.edit_hand(|tableau| {
            *tableau = Tableau::new(deck.into());
            tableau.twists = twists;
            for (card, rank) in ranks {
                tableau.deal(card, rank);
            }
        });
    }

    /// Uses a tonic with one effect, given without its `on`.
    #[track_caller]
    pub(crate) fn drink(&mut self, effect: &str) {
        self.use_tonic(&tonic(effect)).unwrap();
    }

    pub(crate) fn put(&mut self, rung: u8, x: i32, y: i32) -> FruitId {
        self.place(tier(rung), Vec2::from_ints(x, y), Marks::NONE)
            .unwrap()
    }

    pub(crate) fn put_marked(&mut self, rung: u8, x: i32, y: i32, mark: Mark) -> FruitId {
        self.place(tier(rung), Vec2::from_ints(x, y), mark.into())
            .unwrap()
    }

    /// On the floor.
    pub(crate) fn rest(&mut self, rung: u8, x: i32) -> FruitId {
        self.put(rung, x, radius(rung))
    }

    /// Two twins on the floor that touch at `x`.
    pub(crate) fn pair(&mut self, rung: u8, x: i32) {
        self.rest(rung, x - radius(rung));
        self.rest(rung, x + radius(rung));
    }

    /// Makes `count` merges of blueberries high above the floor, and plucks what they make.
    pub(crate) fn merge_times(&mut self, count: u32) {
        for _ in 0..count {
            self.put(0, -15, 450);
            self.put(0, 15, 450);
            self.tick();
            let made = self.newest().id;
            self.pluck(made).unwrap();
        }
    }

    pub(crate) fn let_fall(&mut self, rung: u8, x: i32) -> FruitId {
        self.stage_drop(px(x), tier(rung)).unwrap();
        let dropped = self.events().iter().rev().find_map(|event| match event {
            Event::Dropped { fruit, .. } => Some(*fruit),
            _ => None,
        });
        dropped.unwrap()
    }

    /// Counts as a drop, but leaves no fruit.
    pub(crate) fn waste_drop(&mut self) {
        let fruit = self.let_fall(0, 0);
        self.pluck(fruit).unwrap();
    }

    pub(crate) fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    /// Ticks until `done`, and returns how many ticks that took.
    #[track_caller]
    pub(crate) fn until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        let ticks = (1..=1800).find(|_| {
            self.tick();
            done(self)
        });
        ticks.expect("it did not happen in 30 seconds")
    }

    /// Drops at random places, `pace` ticks apart.
    pub(crate) fn play(&mut self, dice: &mut Dice, drops: u32, pace: u32) {
        for _ in 0..drops {
            if self.drop_at(px(dice.between(-200, 200))).is_ok() {
                self.run(pace);
            }
        }
    }

    #[track_caller]
    pub(crate) fn see(&self, id: FruitId) -> FruitView {
        self.fruit(id).unwrap()
    }

    pub(crate) fn newest(&self) -> FruitView {
        self.fruits().last().unwrap()
    }

    /// Oldest first.
    pub(crate) fn tiers(&self) -> Vec<u8> {
        self.fruits().map(|fruit| fruit.tier.get()).collect()
    }

    pub(crate) fn marked(&self, mark: Mark) -> Vec<FruitId> {
        self.fruits()
            .filter(|fruit| fruit.marks.has(mark))
            .map(|fruit| fruit.id)
            .collect()
    }

    pub(crate) fn count(&self, test: impl Fn(&Event) -> bool) -> usize {
        self.events().iter().filter(|event| test(event)).count()
    }

    /// Each merge's depth and points, in order.
    pub(crate) fn links(&self) -> Vec<(u32, u64)> {
        let links = self.events().iter().filter_map(|event| match *event {
            Event::Merged { chain, points, .. } => Some((chain, points)),
            _ => None,
        });
        links.collect()
    }

    pub(crate) fn fired(&self, id: &str) -> usize {
        self.count(|event| matches!(event, Event::Fired { source, .. } if source.id.as_str() == id))
    }

    /// A copy made by way of the saved form's bytes.
    pub(crate) fn reloaded(&self, with_solver: bool) -> Self {
        let bytes = postcard::to_stdvec(&self.save(with_solver)).unwrap();
        let saved = postcard::from_bytes(&bytes).unwrap();
        let bucket = Bucket::restore(
            &saved,
            self.streak().map_or(Ruleset::Classic, |_| Ruleset::Harvest),
            self.rules().clone().into(),
            self.shape(),
            self.hand().tableau().clone(),
        );
        Self {
            bucket: bucket.unwrap(),
        }
    }

    #[track_caller]
    pub(crate) fn assert_contained(&self) {
        for fruit in self.fruits() {
            assert!(self.contains(fruit.at), "a fruit escaped: {fruit:?}");
        }
    }
}

pub(crate) fn radius(rung: u8) -> i32 {
    FRUIT.of(tier(rung)).radius.floor()
}

pub(crate) fn tonic(effect: &str) -> CardDef {
    custom("tonic", Kind::Tonic, &[&format!("on = 'use', {effect}")])
}
