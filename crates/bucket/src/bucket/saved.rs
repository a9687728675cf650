//! The bucket as it is stored and hashed.

use std::sync::Arc;

use pomona_effects::{Bag, BagFruit, FruitRules, RuleDice, ShapeDef, Tableau, Tier};
use pomona_formats::current as stored;
use pomona_physics::Fx;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::Bucket;
use crate::chains::Chains;
use crate::danger::Alarm;
use crate::dealer::MAX_PREVIEW;
use crate::dropping::DropClock;
use crate::pile::MAX_FRUIT;
use crate::saved::joined::{load_pest, load_ropes, save_pest, save_ropes};
use crate::saved::{LONGEST_WAIT, bytes, check, fruit, load_link, load_tier, save_link, solver};
use crate::scoring::Scorer;
use crate::streak::StreakLevel;
use crate::{BucketError, Ruleset};

/// The state's hash by part, so that a mismatch can be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HashParts {
    pub physics: u64,
    pub fruit: u64,
    pub cards: u64,
    pub streams: u64,
    /// Score, streak, clocks and the fruit to come.
    pub play: u64,
}

impl Bucket {
    pub fn hash(&self) -> u64 {
        xxh3_64(&bytes(&self.hash_parts()))
    }

    pub fn hash_parts(&self) -> HashParts {
        let saved = self.save(false);
        let streams = [saved.drop_stream, saved.effect_stream, saved.weather_stream];
        HashParts {
            physics: self.pile.world.hash(),
            fruit: xxh3_64(&bytes(&(saved.fruit, saved.joined))),
            cards: xxh3_64(&bytes(&saved.pools)),
            streams: xxh3_64(&bytes(&streams)),
            play: xxh3_64(&bytes(&(saved.play, saved.aim))),
        }
    }

    /// All but the tableau, which whoever arranged it must keep.
    pub fn save(&self, with_solver: bool) -> stored::Bucket {
        stored::Bucket {
            play: self.save_play(),
            aim: stored::Aim {
                streak: self.scorer.streak.0,
                last_made: self.scorer.last_made.map(Tier::get),
                bag: self.bag().map(Bag::save).unwrap_or_default(),
                queue_marks: self.dealer.queue.iter().copied().map(mark_name).collect(),
                stash_mark: self.dealer.stash.and_then(mark_name),
            },
            drop_stream: self.dealer.dice.into(),
            effect_stream: self.dice.effects.into(),
            weather_stream: self.dice.weather.into(),
            pools: self.hand().save(),
            fruit: (0..self.pile.len())
                .filter_map(|index| fruit::save(&self.pile, index, self.ticks))
                .collect(),
            joined: stored::Joined {
                pest: (self.pile.pest.as_ref()).map(|pest| save_pest(pest, &self.pile.world)),
                pests_beaten: self.rulebook.pests_beaten,
                ropes: save_ropes(&self.pile),
            },
            solver: with_solver.then(|| solver::save(&self.pile, self.forces)),
        }
    }

    /// Goes on from a saved bucket, with `tableau` in play. The content may differ from what was
    /// saved with, and a solver cache that does not fit is passed over for the portable part.
    pub fn restore(
        saved: &stored::Bucket,
        ruleset: Ruleset,
        rules: Arc<FruitRules>,
        shape: &ShapeDef,
        mut tableau: Tableau,
    ) -> Result<Self, BucketError> {
        let fruits = saved.fruit.len();
        check(fruits <= MAX_FRUIT, "it holds too much fruit")?;
        let mut bucket = Self::new(ruleset, rules, shape, 0)?;
        bucket.load_play(&saved.play, &saved.aim)?;
        bucket.dealer.dice = saved.drop_stream.into();
        bucket.dice = RuleDice {
            effects: saved.effect_stream.into(),
            weather: saved.weather_stream.into(),
        };
        let joined = &saved.joined;
        let pest = joined.pest.as_ref().zip(tableau.pest.take());
        let pest = pest.filter(|(saved, def)| saved.id == def.id.as_str());
        tableau.pest = pest.as_ref().map(|(_, def)| def.clone());
        bucket.rulebook.pests_beaten = joined.pests_beaten;
        bucket.rulebook.hand.edit(|empty| *empty = tableau);
        bucket.rulebook.hand.load(&saved.pools);

        let (pile, rulebook) = (&mut bucket.pile, &bucket.rulebook);
        let pest_body = pest.as_ref().map(|(_, def)| def.body);
        let cached = solver::load(saved, pest_body, pile, &rulebook.container);
        for (index, saved) in saved.fruit.iter().enumerate() {
            let body = cached.as_ref().map(|it| it.bodies[index]);
            fruit::load(pile, rulebook, bucket.ticks, saved, body)?;
        }
        let joints = cached.as_ref().map(|it| &it.ropes[..]);
        load_ropes(pile, rulebook, &joined.ropes, joints)?;
        if let Some(pest) = pest {
            let handles = cached.as_ref().map(|it| (it.segments.clone(), it.thread));
            load_pest(pile, rulebook, pest, handles)?;
        }
        if let Some(handles) = cached {
            bucket.forces = handles.forces;
        }
        bucket.apply_modifiers();
        Ok(bucket)
    }

    fn save_play(&self) -> stored::Play {
        let (scorer, dealer, clock) = (&self.scorer, &self.dealer, &self.drop_clock);
        stored::Play {
            ticks: self.ticks,
            score: scorer.score,
            drops: clock.drops,
            merges: scorer.merges,
            blasts: scorer.blasts,
            best_chain: scorer.chains.best,
            chain: scorer.chains.running.map(|it| save_link(it, self.ticks)),
            coins: self.rulebook.coins,
            calm: self.settling.calm,
            in_danger: self.alarm.raised,
            over: self.alarm.overflowed,
            next_fruit: self.pile.next_id,
            queue: dealer.queue.iter().map(|it| it.tier.get()).collect(),
            stash: dealer.stash.map(|it| it.tier.get()),
            swapped: dealer.swapped,
            cooldown: clock.cooldown,
            buffered: clock.buffered.map(Fx::to_bits),
            timer: clock.timer,
        }
    }

    fn load_play(&mut self, saved: &stored::Play, aim: &stored::Aim) -> Result<(), BucketError> {
        // A swap can leave one fruit more in the queue than is ever shown.
        check(
            (1..=MAX_PREVIEW + 2).contains(&saved.queue.len()),
            "its queue has a wrong length",
        )?;
        check(saved.next_fruit < 1 << 31, "it has run out of fruit ids")?;
        check(
            saved.cooldown.max(saved.timer) <= LONGEST_WAIT,
            "a drop's clock is out of range",
        )?;
        self.ticks = saved.ticks;
        self.pile.next_id = saved.next_fruit;
        self.rulebook.coins = saved.coins;
        self.settling.calm = saved.calm;
        self.scorer = Scorer {
            score: saved.score,
            merges: saved.merges,
            blasts: saved.blasts,
            chains: Chains {
                running: saved.chain.map(|link| load_link(link, saved.ticks)),
                best: saved.best_chain,
            },
            streak: StreakLevel(aim.streak),
            last_made: aim.last_made.map(load_tier).transpose()?,
        };
        self.alarm = Alarm {
            raised: saved.in_danger,
            overflowed: saved.over,
        };
        self.drop_clock = DropClock {
            drops: saved.drops,
            cooldown: saved.cooldown,
            buffered: saved.buffered.map(Fx::from_bits),
            timer: saved.timer,
        };
        self.load_dealer(saved, aim)
    }

    fn load_dealer(&mut self, saved: &stored::Play, aim: &stored::Aim) -> Result<(), BucketError> {
        let load = |tier, mark| {
            let fruit = BagFruit::load(&stored::BagFruit { tier, mark });
            fruit.ok_or(BucketError::Damaged("a fruit to come is out of range"))
        };
        let marks = aim
            .queue_marks
            .iter()
            .cloned()
            .chain(std::iter::repeat(None));
        let queue = saved.queue.iter().zip(marks);
        self.dealer.queue =
            (queue.map(|(&tier, mark)| load(tier, mark))).collect::<Result<_, _>>()?;
        let stash = saved.stash.map(|tier| load(tier, aim.stash_mark.clone()));
        self.dealer.stash = stash.transpose()?;
        self.dealer.swapped = saved.swapped;
        let bag = Bag::load(&aim.bag).ok_or(BucketError::Damaged("its bag is out of range"))?;
        if let Some(own) = self.dealer.bag.as_mut().filter(|_| !bag.full().is_empty()) {
            *own = bag;
        }
        Ok(())
    }
}

fn mark_name(fruit: BagFruit) -> Option<String> {
    stored::BagFruit::from(fruit).mark
}
