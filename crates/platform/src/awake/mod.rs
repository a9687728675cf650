//! Keeping the screen on. A desktop takes keys and the mouse as signs of life, but not a pad.

#[cfg(target_os = "linux")]
mod dbus;
#[cfg(target_os = "linux")]
mod linux;

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use pomona_input::{Input, PadEvent};

const PROGRAM: &str = "Pomona";
const REASON: &str = "Playing with a gamepad";
/// For how long after a pad's last use the screen is kept on.
const LINGER: Duration = Duration::from_secs(5 * 60);
/// A worn stick drifts, but not this far.
const MEANT_TILT: f32 = 0.5;

/// Keeps the screen on while a pad is in use. The desktop is asked on another thread.
pub struct ScreenKeeper(SyncSender<()>);

impl ScreenKeeper {
    pub fn start() -> Self {
        let (sender, uses) = sync_channel(1);
        thread::spawn(move || keep(&uses, LINGER, hold));
        Self(sender)
    }

    /// Takes note of any input that the game is given.
    pub fn input(&self, input: &Input) {
        let is_meant = match *input {
            Input::Pad(_, PadEvent::Button { .. }) => true,
            Input::Pad(_, PadEvent::Stick { x, y }) => x.hypot(y) > MEANT_TILT,
            _ => false,
        };
        if is_meant {
            // If the channel is full, a use is already waiting to be seen.
            self.0.try_send(()).ok();
        }
    }
}

/// What `hold` returns keeps the screen on until it is dropped, and is called for each further use.
fn keep<H: Fn()>(uses: &Receiver<()>, linger: Duration, hold: impl Fn() -> H) {
    while uses.recv().is_ok() {
        let renew = hold();
        while uses.recv_timeout(linger).is_ok() {
            renew();
        }
    }
}

#[cfg(target_os = "linux")]
use linux::hold;

#[cfg(not(target_os = "linux"))]
fn hold() -> impl Fn() {
    let held = keepawake::Builder::default()
        .display(true)
        .idle(true)
        .app_name(PROGRAM)
        .reason(REASON)
        .create();
    move || {
        let _still_held = &held;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{TryRecvError, channel};

    use pomona_input::{Key, PadButton, PadId};

    use super::*;

    #[test]
    fn only_a_meant_use_of_a_pad_counts() {
        let (sender, uses) = sync_channel(1);
        let keeper = ScreenKeeper(sender);
        let pad = |event| Input::Pad(PadId(0), event);
        let (key, button, down) = (Key::Space, PadButton::South, true);
        for (input, counts) in [
            (pad(PadEvent::Button { button, down }), true),
            (pad(PadEvent::Stick { x: -0.9, y: 0.0 }), true),
            (pad(PadEvent::Stick { x: 0.2, y: 0.2 }), false),
            (pad(PadEvent::Disconnected), false),
            (Input::Key { key, down }, false),
        ] {
            keeper.input(&input);
            assert_eq!(uses.try_recv().is_ok(), counts, "{input:?}");
        }
    }

    #[test]
    fn the_screen_is_held_from_a_use_until_the_pad_lies_idle_and_again_at_the_next() {
        let (sender, uses) = channel();
        let (new_hold, holds) = channel();
        let hold = move || {
            let (renewal, renewals) = channel();
            new_hold.send(renewals).unwrap();
            move || renewal.send(()).unwrap()
        };
        (0..3).for_each(|_| sender.send(()).unwrap());
        thread::spawn(move || keep(&uses, Duration::from_millis(1), hold));
        // Each count ends when its hold is dropped.
        assert_eq!(holds.recv().unwrap().iter().count(), 2);
        assert_eq!(holds.try_recv().err(), Some(TryRecvError::Empty));
        sender.send(()).unwrap();
        assert_eq!(holds.recv().unwrap().iter().count(), 0);
    }
}
