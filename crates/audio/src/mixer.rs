//! The mixer: effects and music, each with a fader, go through a reverb bus into the limiter.

use std::time::Duration;

use kira::backend::Backend;
use kira::effect::reverb::ReverbBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Mix, Tween};
use pomona_canvas::{Cue, Music, Sound};

use crate::NoSound;
use crate::limiter::Limiter;
use crate::music::{Sequencer, Tension};
use crate::patches;
use crate::synth::Phrase;

/// Effects that can sound at once; more would be heard only as loudness.
const MAX_EFFECTS: usize = 48;
/// Impacts stop here, so a collapsing pile always leaves room for merges and warnings.
const MAX_IMPACTS: usize = 16;

/// The tension of the shop's music: enough for the shaker, not for the heartbeat.
const MARKET_TENSION: f32 = 0.45;

fn fade(milliseconds: u64) -> Tween {
    Tween {
        duration: Duration::from_millis(milliseconds),
        ..Tween::default()
    }
}

/// A track and the position of its volume slider, from 0 to 1.
struct Fader {
    track: TrackHandle,
    volume: f32,
}

impl Fader {
    fn muted(reverb_bus: &mut TrackHandle) -> Result<Self, NoSound> {
        let builder = TrackBuilder::new()
            .volume(Decibels::SILENCE)
            .sound_capacity(MAX_EFFECTS);
        let track = reverb_bus
            .add_sub_track(builder)
            .map_err(NoSound::because)?;
        Ok(Self { track, volume: 0.0 })
    }

    fn set(&mut self, volume: f32) {
        if volume != self.volume {
            self.volume = volume;
            // Loudness halves every 10 dB or so, so this makes half the slider sound half as loud.
            let decibels = (10.0 * volume.log2()).clamp(Decibels::SILENCE.0, 0.0);
            self.track.set_volume(Decibels(decibels), fade(15));
        }
    }
}

pub(crate) struct Mixer<B: Backend> {
    effects: Fader,
    music: Fader,
    reverb_bus: TrackHandle,
    tension: Tension,
    suspended: bool,
    #[cfg_attr(not(test), expect(dead_code, reason = "held to keep the device open"))]
    manager: AudioManager<B>,
}

impl<B: Backend<Settings: Default, Error: ToString>> Mixer<B> {
    pub(crate) fn new() -> Result<Self, NoSound> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let settings = AudioManagerSettings {
            main_track_builder,
            ..AudioManagerSettings::default()
        };
        let mut manager = AudioManager::<B>::new(settings).map_err(NoSound::because)?;
        let reverb = ReverbBuilder::new()
            .feedback(0.8)
            .damping(0.5)
            .mix(Mix(0.1));
        let mut reverb_bus = manager
            .add_sub_track(TrackBuilder::new().with_effect(reverb))
            .map_err(NoSound::because)?;
        let effects = Fader::muted(&mut reverb_bus)?;
        let mut music = Fader::muted(&mut reverb_bus)?;
        let tension = Tension::default();
        music
            .track
            .play(Sequencer::new(tension.clone()))
            .map_err(NoSound::because)?;
        Ok(Self {
            effects,
            music,
            reverb_bus,
            tension,
            suspended: false,
            manager,
        })
    }

    pub(crate) fn play(&mut self, sound: &Sound) {
        if std::mem::take(&mut self.suspended) {
            self.reverb_bus.resume(fade(100));
        }
        self.tension.set(match sound.music {
            Music::Play => Some(sound.tension),
            Music::Shop => Some(MARKET_TENSION),
            Music::Menu => Some(0.0),
            Music::Silent => None,
        });
        self.music.set(sound.volumes.master * sound.volumes.music);
        self.effects
            .set(sound.volumes.master * sound.volumes.effects);
        let track = &mut self.effects.track;
        for &cue in &sound.cues {
            let crowded = matches!(cue, Cue::Impact { .. }) && track.num_sounds() >= MAX_IMPACTS;
            if !crowded && track.play(Phrase::new(patches::notes(cue))).is_err() {
                break;
            }
        }
    }

    pub(crate) fn suspend(&mut self) {
        if !std::mem::replace(&mut self.suspended, true) {
            self.reverb_bus.pause(fade(200));
        }
    }

    #[cfg(test)]
    pub(crate) fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}
