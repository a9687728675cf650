//! The music, sequenced as it plays: soft chords, a bass and a marimba tune. Tension quickens it,
//! adds a shaker and a heartbeat, and at last turns it to the minor.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use crate::synth::Timbre::{Bell, Keys, Noise, Pure, Wood};
use crate::synth::{Note, Voice, degree, key, mix_voices};

const STEPS_PER_BAR: usize = 8;
const CALM_BEATS_PER_MINUTE: f32 = 78.0;
const TENSE_BEATS_PER_MINUTE: f32 = 116.0;
/// The first eighth note of each beat is this much longer, and the second this much shorter.
const SWING: f32 = 0.14;
const FOLLOW_SECONDS: f32 = 1.5;
/// Reserved up front, so that the mixing thread never allocates.
const MAX_VOICES: usize = 40;
/// Lifts every note, so that calm music can be heard beside the effects at the default volumes.
const GAIN: f32 = 1.8;

const SHAKER_FROM: f32 = 0.25;
const HEARTBEAT_FROM: f32 = 0.5;
const MINOR_FROM: f32 = 0.7;

/// A bass note and three above it, in semitones from middle C.
type Chord = (i32, [i32; 3]);

const CALM_CHORDS: [Chord; 8] = [
    (-24, [-8, -1, 2]),
    (-27, [-5, 0, 4]),
    (-19, [-3, 0, 4]),
    (-17, [-3, 2, 4]),
    (-22, [-7, 0, 4]),
    (-20, [-5, -1, 2]),
    (-19, [-3, 4, 7]),
    (-17, [-3, 0, 2]),
];
const MINOR_CHORDS: [Chord; 4] = [
    (-27, [-3, 0, 4]),
    (-19, [-3, -1, 4]),
    (-22, [-3, 2, 5]),
    (-20, [-3, -1, 2]),
];

/// A bar a line and an eighth note a character: a digit is a step of the scale, a dot a rest.
const TUNE: [&[u8; STEPS_PER_BAR]; 24] = [
    b"2.3.5..3",
    b"4...2...",
    b"4.5.7.65",
    b"6.......",
    b"5.4.2..1",
    b"2..3....",
    b"4.32.0.2",
    b"1.......",
    b"7..6.5..",
    b"4.5.7...",
    b"8.7.5.45",
    b"6...3...",
    b"4.5.6.5.",
    b"3...2.3.",
    b"4..5.7..",
    b"6.5.....",
    b"....3...",
    b"2.......",
    b"....4.5.",
    b"3.......",
    b"....5...",
    b"6...3...",
    b"2.......",
    b"....0.1.",
];

/// The tension that the game asks for, shared with the mixing thread.
#[derive(Clone, Default)]
pub(crate) struct Tension(Arc<AtomicU32>);

impl Tension {
    /// `None` lets the last notes ring out and starts no more.
    pub(crate) fn set(&self, tension: Option<f32>) {
        let stored = tension.map_or(f32::NAN, |tension| tension.clamp(0.0, 1.0));
        self.0.store(stored.to_bits(), Ordering::Relaxed);
    }

    fn get(&self) -> Option<f32> {
        Some(f32::from_bits(self.0.load(Ordering::Relaxed))).filter(|tension| !tension.is_nan())
    }
}

pub(crate) struct Sequencer {
    wanted: Tension,
    tension: f32,
    step: usize,
    until_step: f32,
    chord: Chord,
    voices: Vec<Voice>,
}

impl Sequencer {
    pub(crate) fn new(wanted: Tension) -> Self {
        Self {
            wanted,
            tension: 0.0,
            step: 0,
            until_step: 0.0,
            chord: CALM_CHORDS[0],
            voices: Vec::with_capacity(MAX_VOICES),
        }
    }

    fn sound(&mut self, note: Note) {
        if self.voices.len() < MAX_VOICES {
            self.voices.push(Voice::new(note));
        }
    }

    fn play_step(&mut self) {
        let (bar, eighth) = (self.step / STEPS_PER_BAR, self.step % STEPS_PER_BAR);
        if eighth == 0 {
            let chords: &[Chord] = if self.tension > MINOR_FROM {
                &MINOR_CHORDS
            } else {
                &CALM_CHORDS
            };
            self.chord = chords[bar % chords.len()];
        }
        self.play_harmony(eighth);
        self.play_tune(bar, eighth);
        self.play_drums(eighth);

        let tempo =
            CALM_BEATS_PER_MINUTE + (TENSE_BEATS_PER_MINUTE - CALM_BEATS_PER_MINUTE) * self.tension;
        let swing =
            SWING * (1.0 - self.tension) * if eighth.is_multiple_of(2) { 1.0 } else { -1.0 };
        self.until_step += 30.0 / tempo * (1.0 + swing);
        // Every other time through, the tune is played on bells.
        self.step = (self.step + 1) % (2 * TUNE.len() * STEPS_PER_BAR);
    }

    fn play_harmony(&mut self, eighth: usize) {
        let (bass, upper) = self.chord;
        match eighth {
            0 => {
                self.sound(Keys.note(key(bass), 0.13, 3.5).attack(0.015));
                for (i, semitones) in [0.0, 1.0, 2.0].into_iter().zip(upper) {
                    let note = Keys.note(key(semitones), 0.045, 5.0).attack(0.03);
                    self.sound(note.after(0.035 * i).pan(0.35 * (i - 1.0)));
                }
            }
            3 => self.sound(Keys.note(key(upper[1]), 0.025, 2.0).attack(0.02).pan(-0.3)),
            5 => self.sound(Keys.note(key(bass + 7), 0.07, 1.8).attack(0.015)),
            _ => {}
        }
    }

    fn play_tune(&mut self, bar: usize, eighth: usize) {
        let written = TUNE[bar % TUNE.len()][eighth];
        if self.tension > MINOR_FROM {
            let semitones = self.chord.1[[0, 2, 1, 2][eighth % 4]] + 12;
            self.sound(Wood.note(key(semitones), 0.1, 0.4).pan(0.2));
        } else if written.is_ascii_digit() {
            let step = i32::from(written - b'0');
            self.sound(if bar < TUNE.len() {
                Wood.note(degree(step), 0.075, 1.4).pan(0.2)
            } else {
                Bell.note(degree(step + 5), 0.03, 2.2).pan(-0.2)
            });
        }
    }

    fn play_drums(&mut self, eighth: usize) {
        if self.tension > SHAKER_FROM {
            let accent = if eighth.is_multiple_of(2) { 0.03 } else { 0.06 };
            let gain = accent * (self.tension - SHAKER_FROM);
            self.sound(Noise.note(6000.0, gain, 0.09).attack(0.012).pan(-0.4));
        }
        if self.tension > HEARTBEAT_FROM && eighth % 4 < 2 {
            let accent = if eighth.is_multiple_of(2) { 0.5 } else { 0.3 };
            let gain = accent * (self.tension - HEARTBEAT_FROM);
            self.sound(Pure.note(52.0, gain, 0.3).bend(2.2, 0.025));
        }
    }
}

impl SoundData for Sequencer {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Sequencer {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let elapsed = dt as f32 * out.len() as f32;
        if let Some(wanted) = self.wanted.get() {
            self.tension += (wanted - self.tension) * elapsed / FOLLOW_SECONDS;
            self.until_step -= elapsed;
            if self.until_step <= 0.0 {
                self.play_step();
            }
        }
        mix_voices(&mut self.voices, out, dt as f32);
        out.iter_mut().for_each(|frame| *frame *= GAIN);
    }

    fn finished(&self) -> bool {
        false
    }
}
