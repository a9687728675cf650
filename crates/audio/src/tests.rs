//! Tests on the mixer's recorded output.

use std::cell::RefCell;
use std::f32::consts::TAU;
use std::sync::Arc;
use std::time::Duration;

use pomona_canvas::{Cue, Music, Sound, Volumes};

use crate::NoSound;
use crate::limiter::CEILING;
use crate::mixer::Mixer;
use crate::output::{Feed, keep_playing};
use crate::synth::degree;

const RATE: u32 = 24_000;

/// Interleaved stereo.
fn record(mixer: &Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * RATE as f32) as usize];
    for block in samples.chunks_mut(512) {
        mixer.feed().fill(block, 2, RATE);
    }
    samples
}

fn frame(cues: &[Cue], effects: f32, music: f32) -> Sound {
    let volumes = Volumes {
        master: 1.0,
        music,
        effects,
    };
    Sound {
        cues: cues.to_vec(),
        music: Music::Play,
        tension: 0.0,
        volumes,
    }
}

/// `sound` as heard once the faders have reached its volumes.
fn hear(sound: &Sound, seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::new().unwrap();
    mixer.play(&Sound {
        cues: Vec::new(),
        ..*sound
    });
    record(&mixer, 0.05);
    mixer.play(sound);
    record(&mixer, seconds)
}

fn effects(cues: &[Cue]) -> Vec<f32> {
    hear(&frame(cues, 1.0, 0.0), 0.4)
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The loudness of the difference between neighbouring samples, which weighs high notes most.
fn brightness(samples: &[f32]) -> f32 {
    let steps: Vec<_> = samples.windows(3).map(|near| near[2] - near[0]).collect();
    loudness(&steps)
}

/// The step of the scale with the most energy in the left channel.
fn strongest_step(samples: &[f32]) -> i32 {
    let energy = |step| {
        let turn = TAU * degree(step) / RATE as f32;
        let (mut real, mut imaginary) = (0.0, 0.0f32);
        for (i, sample) in samples.iter().step_by(2).enumerate() {
            let (sin, cos) = (turn * i as f32).sin_cos();
            real += sample * cos;
            imaginary += sample * sin;
        }
        imaginary.hypot(real)
    };
    (0..17)
        .map(|step| (step, energy(step)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap()
        .0
}

fn merge(tier: u8, chain: u8) -> Cue {
    Cue::Merge {
        tier,
        chain,
        pan: 0.0,
    }
}

#[test]
fn a_merge_breaks_the_silence() {
    assert_eq!(peak(&effects(&[])), 0.0);
    assert!(peak(&effects(&[merge(2, 1)])) > 0.15);
}

#[test]
fn fifty_merges_at_once_do_not_clip() {
    let one = effects(&[merge(7, 3)]);
    let identical = vec![merge(7, 3); 50];
    let mixed: Vec<_> = (0..50).map(|i| merge(i % 8, i % 5 + 1)).collect();
    for cues in [identical, mixed] {
        let samples = hear(&frame(&cues, 1.0, 1.0), 0.4);
        assert!(peak(&samples) <= CEILING + 1e-6);
        assert!(loudness(&samples) > loudness(&one));
        // A wave that was cut off rather than turned down would sit on the ceiling.
        let flat = samples
            .iter()
            .filter(|sample| sample.abs() > CEILING - 1e-4)
            .count();
        assert!(
            flat < samples.len() / 100,
            "{flat} samples are on the ceiling"
        );
    }
}

#[test]
fn muted_is_silent() {
    let cues = [merge(3, 2), Cue::Blast { pan: 0.0 }];
    let master_off = Sound {
        volumes: Volumes {
            master: 0.0,
            ..Volumes::default()
        },
        ..frame(&cues, 1.0, 1.0)
    };
    for sound in [master_off, frame(&cues, 0.0, 0.0)] {
        assert_eq!(peak(&hear(&sound, 1.0)), 0.0);
    }
}

#[test]
fn half_volume_is_ten_decibels_down() {
    let at = |volume| loudness(&hear(&frame(&[merge(2, 1)], volume, 0.0), 0.3));
    assert!((20.0 * (at(0.5) / at(1.0)).log10() + 10.0).abs() < 0.2);
}

#[test]
fn bigger_fruit_pops_lower() {
    let steps: Vec<_> = (1..8)
        .map(|tier| strongest_step(&effects(&[merge(tier, 1)])))
        .collect();
    assert_eq!(steps, [6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn a_chain_rises_although_its_fruit_grows() {
    let steps: Vec<_> = (1..6)
        .map(|link| strongest_step(&effects(&[merge(link, link)])))
        .collect();
    assert_eq!(steps, [6, 7, 8, 9, 10]);
}

#[test]
fn harder_impacts_are_louder() {
    let at = |force| {
        loudness(&effects(&[Cue::Impact {
            tier: 3,
            force,
            pan: 0.0,
        }]))
    };
    assert!(at(1.0) > 3.0 * at(0.1));
}

#[test]
fn a_rumble_does_not_hiss() {
    let samples = effects(&[Cue::Rumble]);
    let share = brightness(&samples) / loudness(&samples);
    assert!(share < 0.06, "{share}");
}

#[test]
fn the_last_warning_is_not_drowned_by_a_merge() {
    let [warning, merge] = [Cue::Warning { urgency: 1.0 }, merge(2, 1)].map(|cue| effects(&[cue]));
    assert!(brightness(&warning) > brightness(&merge) && peak(&warning) > 0.5 * peak(&merge));
}

#[test]
fn a_flood_of_impacts_leaves_room_for_a_merge() {
    let mut cues = vec![
        Cue::Impact {
            tier: 7,
            force: 0.0,
            pan: 0.0
        };
        200
    ];
    cues.push(merge(1, 1));
    assert_eq!(strongest_step(&effects(&cues)), 6);
}

#[test]
fn a_sound_on_the_left_is_heard_on_the_left() {
    let samples = effects(&[Cue::Merge {
        tier: 2,
        chain: 1,
        pan: -1.0,
    }]);
    let channel = |first| {
        loudness(
            &samples
                .iter()
                .copied()
                .skip(first)
                .step_by(2)
                .collect::<Vec<_>>(),
        )
    };
    assert!(channel(0) > 1.4 * channel(1));
}

#[test]
fn each_step_of_a_score_is_a_note_higher() {
    let multiplies = false;
    let notes =
        [0, 1, 2, 6].map(|rung| strongest_step(&effects(&[Cue::Step { rung, multiplies }])));
    assert_eq!(notes, [3, 4, 5, 9]);
}

#[test]
fn every_cue_is_audible_and_leaves_headroom() {
    let pan = 0.0;
    for cue in [
        Cue::Drop { tier: 255 },
        Cue::Bullseye { progress: 1.0 },
        Cue::StreakDown,
        Cue::Jackpot,
        Cue::Blast { pan },
        Cue::Implode { pan },
        Cue::Zap { pan },
        Cue::Freeze { pan },
        Cue::Splat { pan },
        Cue::Sparkle { pan },
        Cue::Whoosh,
        Cue::Wild,
        Cue::Weather,
        Cue::Page,
        Cue::Rumble,
        Cue::CardFired { slot: 255 },
        Cue::Step {
            rung: 255,
            multiplies: true,
        },
        Cue::Total { weight: 0.0 },
        Cue::Total { weight: 9.0 },
        Cue::Suspense,
        Cue::PestArrives,
        Cue::PestCry { pan: 0.0 },
        Cue::PestStrikes { pan: -1.0 },
        Cue::PestHit { pan: 1.0 },
        Cue::PestBeaten,
        Cue::Warning { urgency: 1.0 },
        Cue::RoundWon,
        Cue::RoundStart,
        Cue::LastCall,
        Cue::RunWon,
        Cue::GameOver,
        Cue::Coin,
        Cue::Tally { progress: 0.5 },
        Cue::Focus,
        Cue::Confirm,
        Cue::Back,
        Cue::Denied,
        Cue::Buy,
        Cue::Sell,
        Cue::Reroll,
        Cue::Fuse,
        Cue::Discover,
        Cue::OrderStep { progress: 0.5 },
        Cue::OrderFilled,
        Cue::Feat,
        merge(255, 255),
    ] {
        let peak = peak(&effects(&[cue]));
        assert!(
            (0.03..=CEILING + 1e-6).contains(&peak),
            "{cue:?} peaks at {peak}"
        );
    }
}

#[test]
fn the_music_grows_busier_with_tension() {
    let at = |tension| {
        let samples = hear(
            &Sound {
                tension,
                ..frame(&[], 0.0, 1.0)
            },
            8.0,
        );
        assert!((0.1..0.7).contains(&peak(&samples)));
        brightness(&samples[samples.len() / 2..])
    };
    assert!(at(1.0) > 1.5 * at(0.0));
}

#[test]
fn calm_music_is_within_six_decibels_of_a_merge_at_equal_volumes() {
    let music = loudness(&hear(&frame(&[], 0.0, 1.0), 6.0));
    let decibels = 20.0 * (music / loudness(&effects(&[merge(2, 1)]))).log10();
    assert!((-6.0..0.0).contains(&decibels), "{decibels}");
}

#[test]
fn suspending_falls_silent_until_the_next_frame() {
    let mut mixer = Mixer::new().unwrap();
    let music = frame(&[], 1.0, 1.0);
    mixer.play(&music);
    record(&mixer, 0.2);
    mixer.suspend();
    record(&mixer, 0.3);
    assert_eq!(peak(&record(&mixer, 0.2)), 0.0);
    mixer.play(&music);
    assert!(peak(&record(&mixer, 0.3)) > 0.02);
}

#[test]
fn sound_returns_in_tune_on_a_device_of_another_rate_with_no_burst_of_what_it_missed() {
    let mut mixer = Mixer::new().unwrap();
    let feed = Arc::clone(mixer.feed());
    let reports = RefCell::new(Vec::new());
    let mut tries = 0;
    let play = |feed: &Arc<Feed>| {
        tries += 1;
        match tries {
            3 => feed.fill(&mut [0.0; 512], 2, 96_000),
            6 => {
                assert_eq!(peak(&record(&mixer, 0.1)), 0.0);
                mixer.play(&frame(&[merge(2, 1)], 1.0, 0.0));
                assert_eq!(strongest_step(&record(&mixer, 0.4)), 5);
                feed.close();
                return Ok(());
            }
            _ => mixer.play(&frame(&[Cue::Jackpot], 1.0, 0.0)),
        }
        Err(NoSound::because(format!("try {tries}")))
    };
    let report = |cause: NoSound| reports.borrow_mut().push(cause.to_string());
    keep_playing(&feed, Duration::ZERO, play, report);
    assert_eq!(tries, 6);
    // Once for the device that was not there at first, and once for the one that was lost.
    assert_eq!(reports.into_inner(), ["no sound: try 1", "no sound: try 3"]);
}
