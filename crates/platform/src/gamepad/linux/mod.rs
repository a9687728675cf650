//! Gamepads on Linux, straight from the kernel's event devices, mapped by SDL's controller database.

mod database;
mod description;
mod mapping;
#[cfg(test)]
mod pads;
#[cfg(test)]
mod tests;
mod wiring;

use std::collections::HashSet;
use std::os::unix::fs::DirEntryExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, thread};

use evdev::Device;
use pomona_input::{Input, PadId};

use super::model::Model;
use super::roster::Roster;
use super::steam::Steam;
use description::Description;
use wiring::Wiring;

const SCAN_EVERY: Duration = Duration::from_secs(1);

/// Sends the input of every pad, present or plugged in later, for as long as the process lives.
pub fn watch(send: impl Fn(Input) + Send + 'static) {
    thread::spawn(move || {
        let roster = Arc::new(Mutex::new(Roster::new(Steam::from_environment(), send)));
        let own_mappings = env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
        let mut nodes = Nodes::default();
        let mut ids = (0..).map(PadId);
        loop {
            let opened = nodes.open_new(Path::new("/dev/input"), |path| Device::open(path).ok());
            for (device, id) in opened.into_iter().zip(&mut ids) {
                if let Some((model, wiring)) = recognise(&Description::of(&device), &own_mappings) {
                    let roster = Arc::clone(&roster);
                    thread::spawn(move || {
                        read_until_unplugged(device, id, &model, wiring, &roster)
                    });
                }
            }
            thread::sleep(SCAN_EVERY);
        }
    });
}

/// `None` for a device that is no pad, or whose controls nobody has named.
fn recognise(device: &Description, own_mappings: &str) -> Option<(Model, Wiring)> {
    if !device.has_game_buttons() {
        return None;
    }
    let mut model = device.model.clone();
    let wires = match database::find(device, own_mappings) {
        Some(entry) => {
            // The database's name often says which console a pad is for, where its own does not.
            model.name = format!("{} {}", entry.name, model.name);
            mapping::from_entry(entry.fields, device)
        }
        None => mapping::from_key_names(device)?,
    };
    Some((model, Wiring::new(wires)))
}

fn read_until_unplugged(
    mut device: Device,
    id: PadId,
    model: &Model,
    mut wiring: Wiring,
    roster: &Mutex<Roster<impl Fn(Input)>>,
) {
    let roster = || roster.lock().unwrap_or_else(PoisonError::into_inner);
    roster().plug(id, model);
    while let Ok(events) = device.fetch_events() {
        for change in events.flat_map(|event| wiring.translate(event)) {
            roster().report(id, change);
        }
    }
    roster().unplug(id);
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
