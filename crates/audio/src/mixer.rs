//! The mixer: effects and music, each with a fader, go through a reverb bus into the limiter.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::effect::reverb::ReverbBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Mix, Tween};
use pomona_canvas::{Cue, Music, Sound};

use crate::NoSound;
use crate::limiter::Limiter;
use crate::music::{Sequencer, Tension};
use crate::output::Feed;
use crate::patches;
use crate::synth::Phrase;

/// Effects that can sound at once; more would be heard only as loudness.
const MAX_EFFECTS: usize = 48;
/// Impacts stop here, so a collapsing pile always leaves room for merges and warnings.
const MAX_IMPACTS: usize = 16;

/// The tension of the shop's music: enough for the shaker, not for the heartbeat.
const MARKET_TENSION: f32 = 0.45;

/// The rate that the mixer starts at. It follows each device's.
const FIRST_SAMPLE_RATE: u32 = 48_000;

/// Stands where kira expects a device, and takes the renderer, which must outlive any real one.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), FIRST_SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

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

pub(crate) struct Mixer {
    effects: Fader,
    music: Fader,
    reverb_bus: TrackHandle,
    tension: Tension,
    suspended: bool,
    feed: Arc<Feed>,
    _manager: AudioManager<Handover>,
}

impl Mixer {
    pub(crate) fn new() -> Result<Self, NoSound> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let settings = AudioManagerSettings {
            main_track_builder,
            ..AudioManagerSettings::default()
        };
        let Ok(mut manager) = AudioManager::<Handover>::new(settings);
        let renderer = manager.backend_mut().0.take();
        let renderer = renderer.ok_or_else(|| NoSound::because("the mixer did not start"))?;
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
            feed: Arc::new(Feed::new(renderer, FIRST_SAMPLE_RATE)),
            _manager: manager,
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
        // Cues that waited for a device would all burst out when one came.
        if !self.feed.is_heard() {
            return;
        }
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

    pub(crate) fn feed(&self) -> &Arc<Feed> {
        &self.feed
    }
}
