//! Steam Input, which reads a pad itself and offers games a virtual Xbox pad as its twin.
//!
//! It tells a game that it starts about this in the environment, under the names that SDL reads.

use std::fs;
use std::path::PathBuf;

use pomona_input::PadFamily;

use super::model::{Model, VALVE};

const VIRTUAL_PAD: u16 = 0x11ff;

#[derive(Default)]
pub(super) struct Steam {
    /// Steam started the game, and so has named each pad that has a twin.
    pub(super) names_twinned_pads: bool,
    /// By vendor and product.
    ignored: Vec<[u16; 2]>,
    /// If there are any, all others are ignored.
    only: Vec<[u16; 2]>,
    /// The file that says which pad is behind each twin.
    slots: Option<PathBuf>,
}

impl Steam {
    pub(super) fn from_environment() -> Self {
        Self::from_variables(|name| std::env::var(name).ok())
    }

    pub(super) fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let models = |name| variable(name).map_or(Vec::new(), |list| models_in(&list));
        Self {
            names_twinned_pads: variable("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD")
                .is_some_and(|value| !matches!(&*value, "" | "0" | "false")),
            ignored: models("SDL_GAMECONTROLLER_IGNORE_DEVICES"),
            only: models("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"),
            slots: variable("SteamVirtualGamepadInfo").map(PathBuf::from),
        }
    }

    pub(super) fn ignores(&self, model: &Model) -> bool {
        let id = [model.vendor, model.product];
        if is_twin(model) {
            false
        } else if self.only.is_empty() {
            self.ignored.contains(&id)
        } else {
            !self.only.contains(&id)
        }
    }

    /// The signs on the pad in the player's hands, where `model` may be its twin.
    pub(super) fn family(&self, model: &Model) -> PadFamily {
        match self.behind(model).map(|real| real.family()) {
            // Steam can match a Switch pad's buttons to the twin's by letter, and then A is A.
            Some(PadFamily::Switch) => PadFamily::Xbox,
            Some(family) => family,
            None => model.family(),
        }
    }

    /// A twin's name ends in its slot: "Microsoft X-Box 360 pad 0".
    fn behind(&self, twin: &Model) -> Option<Model> {
        let (_, slot) = twin.name.rsplit_once("pad ").filter(|_| is_twin(twin))?;
        let slots = fs::read_to_string(self.slots.as_ref()?).ok()?;
        let (_, rest) = slots.split_once(&format!("[slot {slot}]"))?;
        let field = |key| {
            let mut lines = rest.lines().take_while(|line| !line.starts_with('['));
            lines.find_map(|line| line.strip_prefix(key))
        };
        Some(Model {
            vendor: hex(field("VID=")?)?,
            product: hex(field("PID=")?)?,
            name: field("name=").unwrap_or_default().to_owned(),
        })
    }
}

pub(super) fn is_twin(model: &Model) -> bool {
    (model.vendor, model.product) == (VALVE, VIRTUAL_PAD)
}

/// Reads `0x054c/0x0ce6,0x057e/0x2009`.
fn models_in(list: &str) -> Vec<[u16; 2]> {
    let model = |entry: &str| {
        let (vendor, product) = entry.split_once('/')?;
        Some([hex(vendor)?, hex(product)?])
    };
    list.split([',', '\n']).filter_map(model).collect()
}

fn hex(number: &str) -> Option<u16> {
    u16::from_str_radix(number.trim().trim_start_matches("0x"), 16).ok()
}
