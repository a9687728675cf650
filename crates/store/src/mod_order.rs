//! The `mods` folder, and `mods.toml`, which says which of them are on and in what order.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::backed_up::{BackedUpFile, Backup, Rejection};
use crate::content::is_hidden;
use crate::settings;

pub(crate) const FILE: &str = "mods.toml";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ModOrder {
    version: u32,
    /// The lowest first.
    #[serde(rename = "mod")]
    mods: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Choice {
    folder: String,
    on: bool,
}

/// A mod in the `mods` folder, or one that is on and should be there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShelvedMod {
    pub name: String,
    /// `None` if it is missing.
    pub path: Option<PathBuf>,
    pub is_on: bool,
}

impl ModOrder {
    /// Each folder's name, with whether it is on.
    pub fn new(mods: impl IntoIterator<Item = (String, bool)>) -> Self {
        Self {
            version: VERSION,
            mods: mods
                .into_iter()
                .map(|(folder, on)| Choice { folder, on })
                .collect(),
        }
    }

    /// Writes nothing and reports nothing: [`Store::open`](crate::Store::open) deals with damage.
    pub fn read(data_folder: &Path) -> Self {
        let mut file = BackedUpFile::new(data_folder, FILE, Backup::Twin, false);
        file.load(Self::decode, &mut Vec::new()).unwrap_or_default()
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Rejection> {
        let order: Self = settings::decode_up_to(VERSION, bytes)?;
        let mut seen = BTreeSet::new();
        match order.mods.iter().find(|it| !seen.insert(&it.folder)) {
            Some(twice) => Err(settings::damaged(format!(
                "`{}` is listed twice",
                twice.folder
            ))),
            None => Ok(order),
        }
    }

    pub fn folder_in(data_folder: &Path) -> PathBuf {
        data_folder.join("mods")
    }

    /// The mods in this order, and then any new ones by name, which are off.
    pub fn shelf(&self, data_folder: &Path) -> Vec<ShelvedMod> {
        let entries = fs::read_dir(Self::folder_in(data_folder))
            .into_iter()
            .flatten()
            .flatten();
        let mut found: BTreeMap<_, _> = entries
            .map(|entry| {
                (
                    entry.file_name().to_string_lossy().into_owned(),
                    entry.path(),
                )
            })
            .filter(|(_, path)| is_meant_as_a_mod(path))
            .collect();
        let mut shelf = Vec::new();
        for Choice { folder: name, on } in &self.mods {
            let exact = found.get_key_value(name);
            let alike = || found.iter().find(|(other, _)| plain(other) == plain(name));
            let name = exact.or_else(alike).map_or(name, |(name, _)| name).clone();
            let (path, is_on) = (found.remove(&name), *on);
            if is_on || path.is_some() {
                shelf.push(ShelvedMod { name, path, is_on });
            }
        }
        shelf.extend(found.into_iter().map(|(name, path)| ShelvedMod {
            name,
            path: Some(path),
            is_on: false,
        }));
        shelf
    }
}

/// Systems and editors differ in case, in how they compose an accent, and in their spaces.
fn plain(name: &str) -> String {
    name.nfkc().collect::<String>().to_lowercase()
}

/// An archive or a loose file is listed too, so that the player is told what to do with it.
fn is_meant_as_a_mod(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_loose = ["toml", "zip", "7z", "rar", "gz"]
        .iter()
        .any(|it| extension == *it);
    !is_hidden(path) && !path.ends_with("__MACOSX") && (path.is_dir() || is_loose)
}
