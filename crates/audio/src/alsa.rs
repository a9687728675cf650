//! The default device on Linux. ALSA is loaded at run time, so building needs no -dev package.
//! PulseAudio and PipeWire both answer as its `default`, and follow the player's choice themselves.
#![allow(unsafe_code, reason = "calls a C library")]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use libloading::Library;

use crate::NoSound;
use crate::output::Feed;

const SAMPLE_RATE: u32 = 48_000;
const CHANNELS: u16 = 2;
const PERIOD_FRAMES: usize = 480;
const LATENCY: Duration = Duration::from_millis(50);

// Values from ALSA's `pcm.h`.
const STREAM_PLAYBACK: c_int = 0;
const OPEN_NONBLOCK: c_int = 1;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Handle = *mut c_void;
type SetParams = unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;

/// The calls that playback needs, valid while `_library` lives.
struct Api {
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(Handle, c_int) -> c_int,
    set_params: SetParams,
    writei: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    strerror: unsafe extern "C" fn(c_int) -> *const c_char,
    forget_configuration: unsafe extern "C" fn() -> c_int,
    _library: Library,
}

static API: LazyLock<Result<Api, libloading::Error>> = LazyLock::new(Api::load);

impl Api {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: each field's type is that function's signature in ALSA's stable ABI, and the
        // library is kept beside the pointers.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            // ALSA prints a screenful when there is no card; the game reports that in one line.
            let set_reporter: unsafe extern "C" fn(extern "C" fn()) -> c_int =
                *library.get(b"snd_lib_error_set_handler\0")?;
            set_reporter(ignore_report);
            Ok(Self {
                open: *library.get(b"snd_pcm_open\0")?,
                nonblock: *library.get(b"snd_pcm_nonblock\0")?,
                set_params: *library.get(b"snd_pcm_set_params\0")?,
                writei: *library.get(b"snd_pcm_writei\0")?,
                recover: *library.get(b"snd_pcm_recover\0")?,
                close: *library.get(b"snd_pcm_close\0")?,
                strerror: *library.get(b"snd_strerror\0")?,
                forget_configuration: *library.get(b"snd_config_update_free_global\0")?,
                _library: library,
            })
        }
    }

    fn check(&self, status: c_int) -> Result<(), NoSound> {
        if status >= 0 {
            return Ok(());
        }
        // SAFETY: `snd_strerror` returns a static C string for any code.
        let cause = unsafe { CStr::from_ptr((self.strerror)(status)) }.to_string_lossy();
        Err(NoSound(format!(
            "ALSA's default device cannot play ({cause})"
        )))
    }
}

/// ALSA's reporter is variadic, which stable Rust cannot define. In the C calling convention the
/// caller removes its arguments, so a function that reads none can stand for it.
extern "C" fn ignore_report() {}

/// An open playback stream.
struct Pcm {
    api: &'static Api,
    handle: Handle,
}

impl Pcm {
    fn open(api: &'static Api) -> Result<Self, NoSound> {
        let mut handle = std::ptr::null_mut();
        // A blocking open would wait in silence for as long as another program holds the device.
        // SAFETY: both pointers are valid for the call.
        api.check(unsafe {
            (api.open)(
                &mut handle,
                c"default".as_ptr(),
                STREAM_PLAYBACK,
                OPEN_NONBLOCK,
            )
        })?;
        let pcm = Self { api, handle };
        // SAFETY: the handle is open.
        unsafe {
            pcm.api.check((pcm.api.nonblock)(handle, 0))?;
            pcm.api.check((pcm.api.set_params)(
                handle,
                FORMAT_S16_LE,
                ACCESS_RW_INTERLEAVED,
                CHANNELS.into(),
                SAMPLE_RATE,
                1,
                LATENCY.as_micros() as c_uint,
            ))?;
        }
        Ok(pcm)
    }

    /// Blocks until the device has taken all of `samples`, recovering from underruns.
    fn write(&mut self, mut samples: &[i16]) -> Result<(), NoSound> {
        let channels = usize::from(CHANNELS);
        while !samples.is_empty() {
            let frames = (samples.len() / channels) as c_ulong;
            // SAFETY: the handle is open and `samples` holds `frames` whole frames.
            let taken = unsafe { (self.api.writei)(self.handle, samples.as_ptr().cast(), frames) };
            match usize::try_from(taken) {
                Ok(taken) => samples = &samples[taken * channels..],
                // SAFETY: the handle is open.
                Err(_) => self
                    .api
                    .check(unsafe { (self.api.recover)(self.handle, taken as c_int, 1) })?,
            }
        }
        Ok(())
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open and is not used again.
        unsafe { (self.api.close)(self.handle) };
    }
}

/// Gives a function that opens the device, and plays until the feed is closed or the device fails.
pub(crate) fn player() -> impl FnMut(&Arc<Feed>) -> Result<(), NoSound> {
    let mut has_opened = false;
    move |feed| {
        let api = API.as_ref().map_err(NoSound::because)?;
        // Whether `default` means a sound server is settled as the configuration is read. It is read
        // again until it works, for a server that starts late. After that it is kept, so that the
        // game waits for a server that restarts, and does not take the card from under it.
        if !has_opened {
            // SAFETY: no stream is open, and only this thread uses the library.
            unsafe { (api.forget_configuration)() };
        }
        let pcm = Pcm::open(api)?;
        has_opened = true;
        play(pcm, feed)
    }
}

fn play(mut pcm: Pcm, feed: &Feed) -> Result<(), NoSound> {
    let mut mixed = [0.0; PERIOD_FRAMES * CHANNELS as usize];
    // A real device paces this loop by blocking; a null or file device does not, so the loop also
    // keeps to the clock, 1% fast so that the card's own clock always governs.
    let period = Duration::from_secs_f64(0.99 * PERIOD_FRAMES as f64 / f64::from(SAMPLE_RATE));
    let mut due = Instant::now();
    while !feed.is_closed() {
        feed.fill(&mut mixed, CHANNELS, SAMPLE_RATE);
        let samples = mixed.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le());
        pcm.write(&samples)?;
        let now = Instant::now();
        due = due.max(now) + period;
        thread::sleep(due.saturating_duration_since(now + 2 * LATENCY));
    }
    Ok(())
}
