//! Turns a frame's sound cues into sound. Part of the game's insides, not a library for others.
//!
//! There are no recordings: every effect is a handful of synthesised notes, the music is sequenced
//! as it plays, and kira mixes both.

#[cfg(target_os = "linux")]
mod alsa;
mod limiter;
mod mixer;
mod music;
mod output;
mod patches;
#[cfg(not(target_os = "linux"))]
mod portable;
mod synth;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use mixer::Mixer;
use pomona_canvas::Sound;

const RETRY_EVERY: Duration = Duration::from_secs(1);

/// Why the game is playing silently.
#[derive(Debug, thiserror::Error)]
#[error("no sound: {0}")]
pub struct NoSound(String);

impl NoSound {
    fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// The game's mixer, playing on the system's default sound device whenever there is one.
pub struct Audio(Mixer);

impl Audio {
    /// Nothing is heard until the first [`play`](Self::play). Each time that the device is lost or
    /// will not open, `report` is told why, on another thread.
    pub fn open(report: impl Fn(NoSound) + Send + 'static) -> Result<Self, NoSound> {
        let mixer = Mixer::new()?;
        let feed = Arc::clone(mixer.feed());
        #[cfg(target_os = "linux")]
        let play = alsa::player();
        #[cfg(not(target_os = "linux"))]
        let play = portable::play;
        // The thread is never joined: a stuck sound server must not keep the game from quitting.
        thread::Builder::new()
            .name("sound".into())
            .spawn(move || output::keep_playing(&feed, RETRY_EVERY, play, report))
            .map_err(NoSound::because)?;
        Ok(Self(mixer))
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

impl Drop for Audio {
    fn drop(&mut self) {
        self.0.feed().close();
    }
}
