//! Every pest and every weather against every family: none may end a round unfairly, or stall it.

use super::*;
use crate::bucket::Fx;
use crate::effects::{Family, Kind};

/// One round that nobody can clear, so that every drop is made.
const LONG_ROUND: &str = "drops = 24\nmost_extra_drops = 0\nquotas = [9000000000000000000]";
/// A pile is low while its fruit covers less than this percentage of the room under the line.
const LOW: i32 = 35;

#[derive(Clone, Copy)]
enum Trial {
    Pest(PestId),
    Weather(WeatherId),
}

fn family_setup(content: &Content, family: Family, dice: &mut Dice) -> Setup {
    let cards = content.deck().iter();
    let mut sprites: Vec<_> =
        (cards.filter(|it| it.kind == Kind::Sprite && it.family == Some(family))).collect();
    dice.shuffle(&mut sprites);
    let upgrades = content.upgrades().iter();
    let shapes = upgrades.filter(|it| matches!(it.unlocks, Some(Unlock::Bucket(_))));
    let shapes = shapes.map(|it| Some(it.id.clone())).chain([None]);
    let mut setup = Setup::harvest(dice.seed());
    setup.nursery.bucket = dice.pick(shapes.collect()).flatten();
    setup.dealt = (sprites.iter().take(5).map(|it| format!("{}:3", it.id))).collect();
    setup
}

fn begin(content: &Arc<Content>, setup: Setup, trial: Trial) -> Run {
    let mut run = Run::new(content.clone(), setup).unwrap();
    match trial {
        Trial::Pest(pest) => run.bucket.admit(content.pest(pest).clone()),
        Trial::Weather(weather) => {
            let twists = run.setup.twists(content, Some(weather));
            run.bucket.edit_hand(|tableau| tableau.twists = twists);
        }
    }
    run
}

fn fullness(run: &Run) -> i32 {
    let bucket = run.bucket();
    let covered: Fx = bucket
        .fruits()
        .map(|it| it.radius * it.radius * Fx::PI)
        .sum();
    let width = bucket.clamp_x(Fx::from_num(1000)) + bucket.held().radius;
    (covered * 100 / (width * 2 * bucket.line())).to_num()
}

/// Plays the round with drops at random places and paces. Returns what was unfair, if anything.
fn fault(mut run: Run, dice: &mut Dice) -> Option<String> {
    let mut events = Vec::new();
    while run.round()?.drops_left > 0 && !run.is_over() {
        let x = dice.between(-200, 200) as i16;
        if let Err(refusal) = run.apply(&Command::Drop { x }, &mut events) {
            return Some(format!("a drop was refused: {refusal:?}"));
        }
        (0..dice.between(40, 130)).for_each(|_| run.tick(&mut events));
        events.clear();
        let bucket = run.bucket();
        let segments = bucket.pest().into_iter().flat_map(|it| it.segments);
        let mut places = bucket.fruits().map(|it| it.at).chain(segments);
        if let Some(at) = places.find(|&at| !bucket.contains(at)) {
            return Some(format!("something escaped to {at:?}"));
        }
    }
    (0..=5 * TICKS_PER_SECOND).for_each(|_| run.tick(&mut events));
    match run.outcome() {
        None if run.phase() == Phase::Playing => Some("the round did not end".to_owned()),
        Some(Outcome::Overflow) if fullness(&run) < LOW => {
            Some(format!("it overflowed {}% full", fullness(&run)))
        }
        _ => (run.score() == 0).then(|| "nothing could be scored".to_owned()),
    }
}

/// `POMONA_SWEEP_SEEDS` asks for a longer sweep.
#[test]
fn no_pest_or_weather_ends_a_round_unfairly_with_any_family() {
    let content = Content::with_mods(vec![("harvest.toml", LONG_ROUND).into()]).unwrap();
    let pests = content.monthly_pests().chain(content.finale());
    let pests = pests.map(|it| (&content.pest(it).id, Trial::Pest(it)));
    let weathers = (content.weather_ids()).map(|it| (&content.weather(it).id, Trial::Weather(it)));
    let seeds = std::env::var("POMONA_SWEEP_SEEDS").map_or(1, |it| it.parse().unwrap());
    let mut faults = Vec::new();
    for (id, trial) in pests.chain(weathers) {
        for (family, seed) in Family::ALL
            .into_iter()
            .flat_map(|it| (0..seeds).map(move |n| (it, n)))
        {
            let name = format!("{id} against {}, seed {seed}", family.id());
            let mut dice = Dice::new(seed, &name);
            let run = begin(&content, family_setup(&content, family, &mut dice), trial);
            faults.extend(fault(run, &mut dice).map(|fault| format!("{name}: {fault}")));
        }
    }
    assert_eq!(faults, [""; 0]);
}
