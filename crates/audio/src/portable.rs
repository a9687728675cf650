//! The default device on Windows and macOS, through cpal.
//!
//! kira has a backend for cpal, but it gives up for good if a device goes while there is no other,
//! and panics if the next will not open.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::NoSound;
use crate::output::Feed;

const CHECK_EVERY: Duration = Duration::from_millis(250);

/// Plays until `feed` is closed or the device fails. Windows reports a new default device as a
/// failure of the old one, and macOS moves the stream by itself.
pub(crate) fn play(feed: &Arc<Feed>) -> Result<(), NoSound> {
    let device = cpal::default_host().default_output_device();
    let device = device.ok_or_else(|| NoSound::because("there is no sound device"))?;
    let config = device.default_output_config().map_err(NoSound::because)?;
    let (channels, sample_rate) = (config.channels(), config.sample_rate());
    let source = Arc::clone(feed);
    let (fail, failures) = mpsc::channel();
    let stream = device.build_output_stream(
        config.config(),
        move |samples: &mut [f32], _| source.fill(samples, channels, sample_rate),
        move |error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
                fail.send(NoSound::because(error)).ok();
            }
        },
        None,
    );
    let stream = stream.map_err(NoSound::because)?;
    stream.play().map_err(NoSound::because)?;
    while !feed.is_closed() {
        match failures.recv_timeout(CHECK_EVERY) {
            Ok(cause) => return Err(cause),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(stopped) => return Err(NoSound::because(stopped)),
        }
    }
    Ok(())
}
