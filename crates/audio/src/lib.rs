//! Turns a frame's sound cues into sound. Part of the game's insides, not a library for others.
//!
//! There are no recordings: every effect is a handful of synthesised notes, the music is sequenced
//! as it plays, and kira mixes both.

#[cfg(target_os = "linux")]
mod alsa;
mod limiter;
mod mixer;
mod music;
mod patches;
mod synth;
#[cfg(test)]
mod tests;

#[cfg(target_os = "linux")]
use alsa::Alsa as Device;
#[cfg(not(target_os = "linux"))]
use kira::backend::cpal::CpalBackend as Device;
use mixer::Mixer;
use pomona_canvas::Sound;

/// Why the game is playing silently.
#[derive(Debug, thiserror::Error)]
#[error("no sound: {0}")]
pub struct NoSound(String);

impl NoSound {
    fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// The system's default sound device, with the game's mixer playing on it.
pub struct Audio(Mixer<Device>);

impl Audio {
    /// Opens the device. Nothing is heard until the first [`play`](Self::play).
    pub fn open() -> Result<Self, NoSound> {
        Mixer::new().map(Self)
    }

    /// Starts this frame's cues and follows its volumes and tension. Never blocks.
    pub fn play(&mut self, sound: &Sound) {
        self.0.play(sound);
    }

    /// Fades out and stops mixing until the next [`play`](Self::play).
    pub fn suspend(&mut self) {
        self.0.suspend();
    }
}
