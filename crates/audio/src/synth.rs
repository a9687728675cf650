//! The one instrument: a note with a timbre, a gliding pitch and an envelope.

use std::convert::Infallible;
use std::f32::consts::TAU;

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, Panning};

/// A note's `length` is the time in which it decays by this many factors of e (about 52 dB).
const DECAY_PER_LENGTH: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timbre {
    /// A sine: bubbles and thumps.
    Pure,
    /// A struck wooden bar, whose fourth harmonic dies fast.
    Wood,
    /// Frequency modulation at an inharmonic ratio: chimes and coins.
    Bell,
    /// Frequency modulation at the fundamental, mellowing as it fades: an electric piano.
    Keys,
    /// Hard modulation: alarms and sparks.
    Buzz,
    /// Noise through a resonant band-pass at the note's pitch.
    Noise,
}

/// The pitch of a key, counted in semitones from middle C.
pub(crate) fn key(semitones: i32) -> f32 {
    261.63 * (semitones as f32 / 12.0).exp2()
}

/// The pitch of a step of the C major pentatonic scale, counted from middle C. Effects keep to it,
/// so any number of them agree with each other and with the music.
pub(crate) fn degree(step: i32) -> f32 {
    key(12 * step.div_euclid(5) + [0, 2, 4, 7, 9][step.rem_euclid(5) as usize])
}

/// One note. Times are in seconds and pitches in hertz.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    timbre: Timbre,
    pitch: f32,
    gain: f32,
    length: f32,
    start_pitch: f32,
    glide: f32,
    attack: f32,
    delay: f32,
    pan: f32,
}

impl Timbre {
    pub(crate) fn note(self, pitch: f32, gain: f32, length: f32) -> Note {
        Note {
            timbre: self,
            pitch,
            gain,
            length,
            start_pitch: pitch,
            glide: 1.0,
            attack: 0.003,
            delay: 0.0,
            pan: 0.0,
        }
    }
}

impl Note {
    /// Starts at `ratio` times the pitch and settles on it with the time constant `glide`.
    pub(crate) fn bend(self, ratio: f32, glide: f32) -> Self {
        Self {
            start_pitch: self.pitch * ratio,
            glide,
            ..self
        }
    }

    pub(crate) fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub(crate) fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub(crate) fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}

/// A note as it sounds.
pub(crate) struct Voice {
    note: Note,
    /// Negative while the note waits for its delay.
    age: f32,
    pitch: f32,
    /// In cycles. It wraps at 2, where every partial (the bell's is 3.5) is back in phase.
    phase: f32,
    level: f32,
    noise: u32,
    low: f32,
    band: f32,
    dulled: f32,
}

impl Voice {
    pub(crate) fn new(note: Note) -> Self {
        Self {
            note,
            age: -note.delay,
            pitch: note.start_pitch,
            phase: 0.0,
            level: 1.0,
            noise: note.pitch.to_bits() | 1,
            low: 0.0,
            band: 0.0,
            dulled: 0.0,
        }
    }

    fn is_over(&self) -> bool {
        self.age >= self.note.attack + self.note.length
    }

    /// Adds the next `out.len()` samples, `dt` seconds apart, to `out`.
    fn mix_into(&mut self, out: &mut [Frame], dt: f32) {
        let note = self.note;
        let decay = (-dt * DECAY_PER_LENGTH / note.length).exp();
        let settle = 1.0 - (-dt / note.glide).exp();
        let placed = Frame::from_mono(note.gain).panned(Panning(note.pan));
        for frame in out {
            self.age += dt;
            if self.age < 0.0 {
                continue;
            }
            let envelope = if self.age < note.attack {
                self.age / note.attack
            } else {
                self.level *= decay;
                self.level
            };
            self.pitch += (note.pitch - self.pitch) * settle;
            *frame += placed * (self.sample(dt) * envelope);
        }
    }

    fn sample(&mut self, dt: f32) -> f32 {
        self.phase += self.pitch * dt;
        if self.phase >= 2.0 {
            self.phase -= 2.0;
        }
        let (angle, level) = (self.phase * TAU, self.level);
        match self.note.timbre {
            Timbre::Pure => angle.sin(),
            Timbre::Wood => angle.sin() + 0.4 * level * level * level * (4.0 * angle).sin(),
            Timbre::Bell => (angle + 1.1 * level * (3.5 * angle).sin()).sin(),
            Timbre::Keys => (angle + (0.25 + 0.9 * level) * angle.sin()).sin(),
            Timbre::Buzz => (angle + 2.2 * (2.0 * angle).sin()).sin(),
            Timbre::Noise => self.filtered_noise(dt),
        }
    }

    /// Xorshift noise through a state-variable filter, whose coefficient is capped where it is stable.
    fn filtered_noise(&mut self, dt: f32) -> f32 {
        self.noise ^= self.noise << 13;
        self.noise ^= self.noise >> 17;
        self.noise ^= self.noise << 5;
        let white = self.noise as i32 as f32 / i32::MAX as f32;
        let coefficient = (TAU * self.pitch * dt).min(1.0);
        self.low += coefficient * self.band;
        self.band += coefficient * (white - self.low - 0.8 * self.band);
        // The band alone falls only 6 dB an octave, which would leave a hiss on a rumble.
        self.dulled += (4.0 * coefficient).min(1.0) * (self.band - self.dulled);
        // A band's power grows with its width; dividing it out keeps low and high noise equally loud.
        self.dulled / coefficient.sqrt()
    }
}

/// Notes that kira plays as one sound.
pub(crate) struct Phrase(Vec<Voice>);

impl Phrase {
    pub(crate) fn new(notes: impl IntoIterator<Item = Note>) -> Self {
        Self(notes.into_iter().map(Voice::new).collect())
    }
}

impl SoundData for Phrase {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Phrase {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        mix_voices(&mut self.0, out, dt as f32);
    }

    fn finished(&self) -> bool {
        self.0.is_empty()
    }
}

/// Overwrites `out` with the sum of `voices`, and drops those that have ended.
pub(crate) fn mix_voices(voices: &mut Vec<Voice>, out: &mut [Frame], dt: f32) {
    out.fill(Frame::ZERO);
    voices.retain_mut(|voice| {
        voice.mix_into(out, dt);
        !voice.is_over()
    });
}
