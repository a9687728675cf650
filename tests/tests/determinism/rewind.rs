//! Restoring from bytes at any tick changes nothing that follows, and the check can tell if it does.

use pomona_physics::{Fx, Vec2};
use pomona_rules::{Part, Recorder, RunId};
use pomona_scenes::{Playback, Preset};
use pomona_tests::{BotGame, disturbed};

const SCENE_STEPS: u64 = 800;

trait Simulation: Clone {
    /// One tick or one command. False once there is no more to play.
    fn advance(&mut self) -> bool;
    /// Goes on from its own saved bytes.
    fn reload(&mut self);
    fn tick(&self) -> u64;
    fn first_difference(&self, other: &Self) -> Option<String>;
}

#[derive(Debug, PartialEq)]
struct Divergence {
    tick: u64,
    part: String,
}

/// Plays the original straight through. Beside it, a copy is saved and restored before every move,
/// handed to `tamper`, and made to play that move again. Returns the number of ticks compared.
fn rewind<S: Simulation>(
    mut original: S,
    mut tamper: impl FnMut(&mut S),
) -> Result<u64, Divergence> {
    let mut copy = original.clone();
    while original.advance() {
        copy.reload();
        tamper(&mut copy);
        copy.advance();
        if let Some(part) = original.first_difference(&copy) {
            let tick = original.tick();
            return Err(Divergence { tick, part });
        }
    }
    Ok(original.tick())
}

impl Simulation for Playback {
    fn advance(&mut self) -> bool {
        let going = self.tick() < SCENE_STEPS;
        if going {
            self.step();
        }
        going
    }

    fn reload(&mut self) {
        Playback::reload(self).unwrap();
    }

    fn tick(&self) -> u64 {
        self.world().steps()
    }

    fn first_difference(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [self, other].map(|scene| scene.world().hash_parts());
        let differing = ours.into_iter().find(|part| !theirs.contains(part));
        differing.map(|(part, _)| part.name().to_owned())
    }
}

impl Simulation for BotGame {
    fn advance(&mut self) -> bool {
        self.run.bucket().drops() < self.max_drops && self.bot.step(&mut self.run, &mut Vec::new())
    }

    fn reload(&mut self) {
        let id = RunId {
            started: 0,
            nonce: 0,
        };
        let bytes = Recorder::new(self.run.clone(), id).to_bytes();
        self.run = Recorder::from_bytes(&bytes).unwrap().run().clone();
    }

    fn tick(&self) -> u64 {
        self.run.ticks().into()
    }

    fn first_difference(&self, other: &Self) -> Option<String> {
        let part = self.run.hashes().first_difference(&other.run.hashes());
        part.as_ref().map(Part::to_string)
    }
}

#[test]
fn a_scene_rewinds_at_every_step() {
    for preset in [Preset::Bucket, Preset::Crush] {
        let scene = disturbed(preset, SCENE_STEPS);
        assert_eq!(rewind(scene, |_| ()), Ok(SCENE_STEPS));
    }
}

#[test]
fn the_classic_game_rewinds_at_every_tick() {
    let ticks = rewind(BotGame::classic(), |_| ()).unwrap();
    assert!(ticks >= 299 * 120, "it ended after {ticks} ticks");
}

#[test]
fn a_harvest_rewinds_at_every_tick_and_purchase() {
    let first_months = BotGame {
        max_drops: 100,
        ..BotGame::harvest()
    };
    let ticks = rewind(first_months, |_| ()).unwrap();
    assert!(ticks >= 99 * 120, "it ended after {ticks} ticks");
}

#[test]
fn one_wrong_bit_in_a_position_is_caught_at_its_step() {
    /// The solver keeps positions to 2^-16 px.
    const LOWEST_BIT: i64 = 1 << 16;
    let caught = rewind(disturbed(Preset::Bucket, SCENE_STEPS), |scene| {
        if scene.tick() == 3 {
            let id = *scene.ids().last().unwrap();
            let Vec2 { x, y } = scene.world().body(id).unwrap().position();
            let flipped = Vec2::new(Fx::from_bits(x.to_bits() ^ LOWEST_BIT), y);
            scene.world_mut().set_position(id, flipped).unwrap();
        }
    });
    let part = "bodies".to_owned();
    assert_eq!(caught, Err(Divergence { tick: 4, part }));
}

#[test]
fn a_wrong_random_stream_is_caught_before_it_shows_in_play() {
    let caught = rewind(BotGame::classic(), |game| {
        if game.tick() == 500 {
            game.run = game.run.imagined(1);
        }
    });
    let divergence = caught.unwrap_err();
    assert_eq!(divergence.tick, 501);
    // Every stream is reseeded, and the shop's is the first of those parts.
    assert_eq!(divergence.part, "shop");
}
