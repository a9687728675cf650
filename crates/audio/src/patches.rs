//! What each cue sounds like.

use pomona_canvas::Cue;

use crate::synth::Timbre::{self, Bell, Buzz, Keys, Noise, Pure, Wood};
use crate::synth::{Note, degree, key};

/// How far from the centre a sound at the bucket's wall is placed.
const STEREO_WIDTH: f32 = 0.55;
/// A chain's pops stop rising here, before they turn shrill.
const HIGHEST_LINK: u8 = 9;
/// Likewise a score's steps.
const HIGHEST_RUNG: u8 = 12;
const TOP_TIER: u8 = 7;

pub(crate) fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Drop { tier } => drop(tier),
        Cue::Impact { tier, force, pan } => placed(pan, impact(tier, force.clamp(0.0, 1.0))),
        Cue::Merge { tier, chain, pan } => placed(pan, pop(tier, chain)),
        // A dart's knock, then a chime that climbs with the streak.
        Cue::Bullseye { progress } => {
            let step = 7 + (progress.clamp(0.0, 1.0) * 5.0) as i32;
            let knock = vec![Noise.note(3200.0, 0.08, 0.03)];
            [knock, run(Bell, &[step, step + 3], 0.07, 0.12, 0.7)].concat()
        }
        Cue::StreakDown => run(Keys, &[2, -1], 0.08, 0.1, 0.3),
        Cue::Jackpot => [
            boom(0.4),
            run(Bell, &[0, 2, 3, 5, 7, 8, 10, 13], 0.06, 0.16, 1.2),
        ]
        .concat(),
        Cue::Blast { pan } => placed(pan, boom(0.6)),
        Cue::Implode { pan } => placed(
            pan,
            vec![
                Noise.note(1800.0, 0.2, 0.08).bend(0.1, 0.2).attack(0.2),
                Pure.note(70.0, 0.45, 0.35).bend(3.0, 0.03).after(0.2),
            ],
        ),
        Cue::Zap { pan } => placed(
            pan,
            vec![
                Buzz.note(220.0, 0.14, 0.25).bend(9.0, 0.03),
                Noise.note(5000.0, 0.1, 0.15),
            ],
        ),
        Cue::Freeze { pan } => placed(
            pan,
            [
                run(Bell, &[15, 13, 14, 11], 0.04, 0.06, 0.5),
                vec![Noise.note(6500.0, 0.07, 0.5).attack(0.05)],
            ]
            .concat(),
        ),
        Cue::Splat { pan } => placed(
            pan,
            vec![
                Noise.note(350.0, 0.3, 0.2).bend(5.0, 0.03),
                Pure.note(90.0, 0.25, 0.16).bend(2.5, 0.02),
            ],
        ),
        Cue::Sparkle { pan } => placed(pan, run(Bell, &[10, 12, 13, 15], 0.045, 0.06, 0.45)),
        Cue::Wild => run(Keys, &[5, 7, 6, 9, 8, 11, 10, 13], 0.04, 0.07, 0.4),
        Cue::Weather => vec![
            Noise.note(90.0, 0.4, 2.2).bend(5.0, 0.2).attack(0.1),
            Keys.note(key(-15), 0.15, 2.0),
        ],
        // It creeps in on tiptoe, over a low note.
        Cue::PestArrives => [
            run(Wood, &[-5, -3, -4, -2, -3], 0.16, 0.2, 0.25),
            vec![Buzz.note(key(-18), 0.1, 1.1).attack(0.3)],
        ]
        .concat(),
        Cue::PestCry { pan } => placed(pan, run(Buzz, &[4, 6, 4], 0.06, 0.07, 0.12)),
        Cue::PestStrikes { pan } => placed(
            pan,
            vec![
                Noise.note(900.0, 0.2, 0.12).bend(3.0, 0.04),
                Buzz.note(key(-10), 0.13, 0.22).bend(1.8, 0.06),
            ],
        ),
        // A bonk, and a squeak.
        Cue::PestHit { pan } => placed(
            pan,
            vec![
                Wood.note(degree(0), 0.3, 0.18).bend(1.6, 0.03),
                Pure.note(degree(12), 0.12, 0.2).bend(0.6, 0.06).after(0.07),
            ],
        ),
        Cue::PestBeaten => [
            vec![Pure.note(degree(0), 0.14, 0.5).bend(4.0, 0.18)],
            run(Bell, &[5, 8, 10, 12], 0.09, 0.13, 0.9),
        ]
        .concat(),
        Cue::Whoosh => vec![Noise.note(1100.0, 0.17, 0.7).bend(0.25, 0.25).attack(0.22)],
        Cue::Rumble => vec![
            Noise.note(75.0, 0.55, 1.4).attack(0.08),
            Pure.note(48.0, 0.25, 1.1).attack(0.05),
        ],
        Cue::CardFired { slot } => {
            let step = 5 + i32::from(slot.min(7));
            run(Keys, &[step, step + 3], 0.05, 0.09, 0.25)
        }
        Cue::Step { rung, multiplies } => score_step(rung, multiplies),
        Cue::Total { weight } => total(weight.clamp(0.0, 1.0)),
        // A breath drawn in, over two heartbeats.
        Cue::Suspense => vec![
            Noise.note(1500.0, 0.09, 0.5).bend(0.15, 0.4).attack(0.45),
            Keys.note(key(-15), 0.12, 1.4).attack(0.1),
            Pure.note(52.0, 0.4, 0.3).bend(2.2, 0.025),
            Pure.note(52.0, 0.28, 0.3).bend(2.2, 0.025).after(0.24),
        ],
        Cue::Warning { urgency } => warning(urgency.clamp(0.0, 1.0)),
        Cue::RoundWon => run(Bell, &[5, 7, 8, 10], 0.08, 0.17, 1.1),
        Cue::RoundStart => run(Wood, &[-2, 0, 2, 5], 0.09, 0.2, 0.6),
        // A stallholder's handbell.
        Cue::LastCall => run(Bell, &[10, 7, 10, 7, 10], 0.11, 0.13, 0.7),
        Cue::RunWon => [
            run(Keys, &[0, 2, 3, 5, 3, 5, 7, 10], 0.12, 0.17, 1.3),
            [-5, 2, 8, 12]
                .map(|step| Bell.note(degree(step), 0.1, 3.0).after(0.96))
                .to_vec(),
        ]
        .concat(),
        Cue::GameOver => (0u8..)
            .zip([4, 0, -3, -8, -15])
            .map(|(i, semitones)| {
                Keys.note(key(semitones), 0.2, 1.6)
                    .bend(1.05, 0.1)
                    .after(f32::from(i) * 0.22)
            })
            .collect(),
        Cue::Coin => run(Bell, &[11, 14], 0.06, 0.1, 0.35),
        Cue::Tally { progress } => {
            vec![Wood.note(
                degree(5 + (progress.clamp(0.0, 1.0) * 8.0) as i32),
                0.06,
                0.07,
            )]
        }
        Cue::OrderStep { progress } => {
            let step = 8 + (progress.clamp(0.0, 1.0) * 4.0) as i32;
            run(Wood, &[step, step], 0.07, 0.12, 0.15)
        }
        // A shop's bell, and then its till.
        Cue::OrderFilled => [run(Bell, &[15, 15, 12, 17], 0.09, 0.1, 0.7), impact(2, 0.7)].concat(),
        Cue::Feat => [
            run(Keys, &[5, 5, 8, 10], 0.12, 0.13, 0.6),
            run(Bell, &[10, 10, 13, 15], 0.12, 0.07, 1.5),
        ]
        .concat(),
        Cue::Focus => vec![Wood.note(degree(8), 0.09, 0.08)],
        Cue::Page => vec![
            Wood.note(degree(6), 0.1, 0.1),
            Noise.note(2200.0, 0.04, 0.14).bend(0.4, 0.05).attack(0.03),
        ],
        Cue::Confirm => run(Wood, &[5, 8], 0.055, 0.17, 0.22),
        Cue::Back => run(Wood, &[5, 2], 0.055, 0.15, 0.2),
        Cue::Denied => run(Buzz, &[-1, -3], 0.09, 0.17, 0.2),
        Cue::Buy => [run(Bell, &[8, 10, 12, 15], 0.05, 0.11, 0.6), impact(3, 0.8)].concat(),
        Cue::Sell => run(Bell, &[14, 12, 10], 0.055, 0.1, 0.35),
        Cue::Reroll => (0..5u8)
            .map(f32::from)
            .map(|i| Noise.note(1600.0 + 450.0 * i, 0.13, 0.06).after(0.042 * i))
            .collect(),
        Cue::Fuse => vec![
            Keys.note(degree(5), 0.13, 0.3)
                .bend(0.25, 0.25)
                .attack(0.6)
                .pan(-0.4),
            Keys.note(degree(8), 0.11, 0.3)
                .bend(0.25, 0.3)
                .attack(0.6)
                .pan(0.4),
            Noise.note(4000.0, 0.08, 0.2).bend(0.1, 0.5).attack(0.6),
        ],
        Cue::Discover => [boom(0.25), run(Bell, &[5, 8, 11, 12, 15], 0.035, 0.12, 1.8)].concat(),
    }
}

fn placed(pan: f32, mut notes: Vec<Note>) -> Vec<Note> {
    for note in &mut notes {
        *note = note.pan(pan.clamp(-1.0, 1.0) * STEREO_WIDTH);
    }
    notes
}

/// Steps of the scale, one after another, `gap` seconds apart.
fn run(timbre: Timbre, steps: &[i32], gap: f32, gain: f32, length: f32) -> Vec<Note> {
    (0u8..)
        .zip(steps)
        .map(|(i, &step)| {
            timbre
                .note(degree(step), gain, length)
                .after(f32::from(i) * gap)
        })
        .collect()
}

/// The step of the scale that belongs to a tier: the bigger the fruit, the lower.
fn tier_step(tier: u8) -> i32 {
    7 - i32::from(tier.min(TOP_TIER))
}

fn drop(tier: u8) -> Vec<Note> {
    vec![
        Pure.note(degree(tier_step(tier) - 2), 0.13, 0.14)
            .bend(1.7, 0.03),
        Noise.note(900.0, 0.04, 0.15).bend(3.0, 0.05).attack(0.02),
    ]
}

fn impact(tier: u8, force: f32) -> Vec<Note> {
    let size = f32::from(tier.min(TOP_TIER));
    let gain = 0.04 + 0.3 * force;
    vec![
        Pure.note(degree(tier_step(tier) - 7), gain, 0.1 + 0.02 * size)
            .bend(1.9, 0.012),
        // Small speakers cannot play a large fruit's thump, so it knocks two octaves up as well.
        Wood.note(degree(tier_step(tier) + 3), 0.35 * gain, 0.08)
            .bend(1.3, 0.01),
        Noise.note(500.0 + 1300.0 * force, 0.3 * gain, 0.035),
    ]
}

/// A bubble that bends up into its note, with a wet click. Each link of a chain is two steps
/// higher, which outruns the step that the bigger fruit takes down.
fn pop(tier: u8, chain: u8) -> Vec<Note> {
    let links = i32::from(chain.clamp(1, HIGHEST_LINK)) - 1;
    let pitch = degree((tier_step(tier) + 2 * links).min(16));
    let size = f32::from(tier.min(TOP_TIER));
    let mut notes = vec![
        // The two bend alike so that they stay in phase and never cancel.
        Pure.note(pitch, 0.22, 0.2 + 0.03 * size).bend(0.45, 0.012),
        Wood.note(pitch, 0.16, 0.55).bend(0.45, 0.012),
        Noise.note(2400.0 - 200.0 * size, 0.1, 0.07),
        Pure.note(95.0 - 5.0 * size, 0.035 * size, 0.25)
            .bend(2.0, 0.02),
    ];
    if links > 0 {
        notes.push(Bell.note(2.0 * pitch, 0.06, 0.7).after(0.06));
    }
    notes
}

fn score_step(rung: u8, multiplies: bool) -> Vec<Note> {
    let pitch = degree(3 + i32::from(rung.min(HIGHEST_RUNG)));
    let mut notes = vec![Wood.note(pitch, 0.17, 0.3)];
    if multiplies {
        notes.push(Bell.note(2.0 * pitch, 0.07, 0.6));
        notes.push(Noise.note(3600.0, 0.05, 0.06));
    }
    notes
}

/// A chord over a thump, both the fuller for a weightier score.
fn total(weight: f32) -> Vec<Note> {
    let chord = &[10, 13, 15, 17][..2 + (2.0 * weight) as usize];
    let thump = Pure.note(65.0, 0.08 + 0.25 * weight, 0.3).bend(2.5, 0.02);
    [
        run(Bell, chord, 0.025, 0.05 + 0.04 * weight, 0.6),
        vec![thump],
    ]
    .concat()
}

fn boom(gain: f32) -> Vec<Note> {
    vec![
        Pure.note(46.0, gain, 0.7).bend(4.0, 0.04),
        Noise.note(140.0, 0.8 * gain, 0.8).bend(14.0, 0.05),
    ]
}

fn warning(urgency: f32) -> Vec<Note> {
    let pitch = key(11) * (1.0 + 0.4 * urgency);
    let gain = 0.18 + 0.14 * urgency;
    vec![
        Buzz.note(pitch, gain, 0.16),
        Buzz.note(pitch * 0.71, gain, 0.2).after(0.1),
    ]
}
