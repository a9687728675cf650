//! Gamepads on Linux, straight from the kernel's event devices.

mod layout;

use std::collections::HashSet;
use std::os::unix::fs::DirEntryExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use evdev::{Device, KeyCode};
use pomona_input::{Input, PadEvent, PadId};

use super::Pad;
use layout::Layout;

const SCAN_EVERY: Duration = Duration::from_secs(1);

/// Sends the input of every pad, present or plugged in later, for as long as the process lives.
pub fn watch(send: impl Fn(Input) + Clone + Send + 'static) {
    thread::spawn(move || {
        let mut nodes = Nodes::default();
        let mut ids = (0..).map(PadId);
        loop {
            let opened = nodes.open_new(Path::new("/dev/input"), |path| Device::open(path).ok());
            for (device, id) in opened.into_iter().filter(is_gamepad).zip(&mut ids) {
                let send = send.clone();
                thread::spawn(move || {
                    read_until_unplugged(device, |event| send(Input::Pad(id, event)))
                });
            }
            thread::sleep(SCAN_EVERY);
        }
    });
}

fn is_gamepad(device: &Device) -> bool {
    device
        .supported_keys()
        .is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH))
}

fn read_until_unplugged(mut device: Device, send: impl Fn(PadEvent)) {
    let axes = device.get_absinfo().into_iter().flatten();
    let ranges = axes
        .map(|(axis, info)| (axis, info.minimum()..=info.maximum()))
        .collect();
    let layout = Layout::new(device.input_id().vendor(), ranges);
    let mut pad = Pad::default();
    send(PadEvent::Connected);
    while let Ok(events) = device.fetch_events() {
        events
            .flat_map(|event| layout.translate(&mut pad, event))
            .flatten()
            .for_each(&send);
    }
    pad.unplug().for_each(send);
}

/// The device nodes that have been opened. A name is reused after a re-plug, but the inode is new.
#[derive(Default)]
struct Nodes(HashSet<(PathBuf, u64)>);

impl Nodes {
    /// Opens what has appeared in `folder`. A node that will not open is tried again next time,
    /// since the player is given access to it a moment after it appears.
    fn open_new<D>(&mut self, folder: &Path, open: impl Fn(&Path) -> Option<D>) -> Vec<D> {
        let known = std::mem::take(&mut self.0);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut opened = Vec::new();
        for entry in
            entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"))
        {
            let node = (entry.path(), entry.ino());
            if !known.contains(&node) {
                let Some(device) = open(&node.0) else {
                    continue;
                };
                opened.push(device);
            }
            self.0.insert(node);
        }
        opened
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_plugging_in_is_opened_once_as_soon_as_it_can_be() {
        let folder = tempfile::tempdir().unwrap();
        let node = folder.path().join("event3");
        let mut nodes = Nodes::default();
        let mut scan = || {
            nodes.open_new(folder.path(), |path| {
                fs::read_to_string(path)
                    .ok()
                    .filter(|name| name != "denied")
            })
        };

        fs::write(folder.path().join("mouse0"), "not an event device").unwrap();
        fs::write(&node, "denied").unwrap();
        assert!(scan().is_empty());
        fs::write(&node, "first pad").unwrap();
        assert_eq!(scan(), ["first pad"]);
        assert!(scan().is_empty());

        // Swapped between two scans, for another pad under the same name.
        fs::rename(&node, folder.path().join("gone")).unwrap();
        fs::write(&node, "second pad").unwrap();
        assert_eq!(scan(), ["second pad"]);
    }
}
