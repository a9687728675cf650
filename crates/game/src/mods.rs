//! The mods of one start of the game: the data folder's, under those that the command line gives.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pomona_rules::{Content, Fate, Layer};
use pomona_store::{LaidMod, ModError, ModOrder, ModStack};
use pomona_ui::{Gallery, Languages, ModEntry, ModList, ModReport, ModSwitch};

use crate::say;

pub struct Mods {
    data_folder: PathBuf,
    given: Vec<PathBuf>,
    pub(crate) order: ModOrder,
    /// What they came to when they were last read.
    pub(crate) list: ModList,
    pub(crate) content: Arc<Content>,
    pub(crate) gallery: Gallery,
    pub(crate) languages: Languages,
}

/// Which mods to read. Those that are off matter only to their screen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    ThoseOn,
    All,
}

impl Mods {
    /// Writes nothing. A mod that does not load is left out, and listed with its faults.
    pub fn read(data_folder: &Path, given: Vec<PathBuf>) -> Self {
        Self::in_order(data_folder, ModOrder::read(data_folder), given)
    }

    /// Without any of the player's own.
    pub(crate) fn only(given: Vec<PathBuf>) -> Self {
        let mut mods = Self::in_order(Path::new(""), ModOrder::default(), given);
        mods.list.folder = ModOrder::folder_in(Path::new("")).display().to_string();
        mods
    }

    fn in_order(data_folder: &Path, order: ModOrder, given: Vec<PathBuf>) -> Self {
        let mut mods = Self {
            data_folder: data_folder.to_owned(),
            given,
            order,
            list: ModList::default(),
            content: Content::built_in(),
            gallery: Gallery::default(),
            languages: Languages::default(),
        };
        mods.read_again(Reading::ThoseOn);
        mods
    }

    pub(crate) fn data_folder(&self) -> &Path {
        &self.data_folder
    }

    /// Tells the terminal what is left out. Fails if the command line's folders do not load even
    /// with no others beneath them.
    pub(crate) fn check(&self) -> Result<(), ModError> {
        if self.left_out().any(|it| it.switch == ModSwitch::Given) {
            ModStack::of(&self.given)?;
        }
        for entry in &self.list.entries {
            let remarks = match &entry.report {
                Ok(report) => &report.warnings[..],
                Err(faults) => std::slice::from_ref(faults),
            };
            for remark in remarks {
                say(format_args!("in the mod {}: {remark}", entry.name));
            }
        }
        Ok(())
    }

    /// Those that are on, and do not load.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = &ModEntry> {
        let entries = self.list.entries.iter();
        entries.filter(|it| it.switch != ModSwitch::Off && it.report.is_err())
    }

    pub(crate) fn read_again(&mut self, reading: Reading) {
        let shelf = self.order.shelf(&self.data_folder).into_iter();
        let shelf = shelf
            .filter(|it| it.is_on || reading == Reading::All)
            .map(|it| {
                let switch = if it.is_on {
                    ModSwitch::On
                } else {
                    ModSwitch::Off
                };
                (it.name, it.path, switch)
            });
        let given = self.given.iter().map(|path| {
            let name = path
                .file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy();
            (name.into_owned(), Some(path.clone()), ModSwitch::Given)
        });
        let all: Vec<_> = shelf.chain(given).collect();
        let (names, folders): (Vec<_>, Vec<_>) = (all.iter())
            .filter_map(|(name, path, switch)| {
                Some((name.clone(), (path.clone()?, *switch != ModSwitch::Off)))
            })
            .unzip();
        let stack = ModStack::skipping_broken(&folders);
        let mut outcomes = stack.mods.into_iter();
        let entries = all.into_iter().map(|(name, path, switch)| {
            let report = match path.and_then(|path| Some((path, outcomes.next()?))) {
                Some((path, Ok(laid))) => Ok(report(laid, &path, &names)),
                Some((path, Err(ModError::File(error)))) => Err(error.within(&path)),
                Some((_, Err(ModError::Content { errors, .. }))) => Err(errors.to_string()),
                None => Err("no folder of this name is in the mods folder".to_owned()),
            };
            ModEntry {
                name,
                switch,
                report,
            }
        });
        self.list = ModList {
            entries: entries.collect(),
            folder: std::path::absolute(ModOrder::folder_in(&self.data_folder))
                .unwrap_or_default()
                .display()
                .to_string(),
        };
        (self.content, self.gallery) = (stack.content, stack.gallery);
        self.languages = stack.languages;
    }
}

/// `names` are those of the folders that were laid.
fn report(laid: LaidMod, folder: &Path, names: &[String]) -> ModReport {
    let mut report = ModReport {
        added: laid.changes.added.len(),
        portraits: laid.portraits,
        messages: laid.translations.values().sum(),
        warnings: laid.warnings.iter().map(|it| it.within(folder)).collect(),
        gallery: laid.gallery,
        ..ModReport::default()
    };
    let mut touched = laid.changes.added;
    for beneath in laid.changes.overrides {
        if beneath.fate != Fate::Replaced {
            report.displaced.push(beneath.id);
            continue;
        }
        report.changed += 1;
        if let Layer::Mod(place) = beneath.of {
            match report
                .overrides
                .iter_mut()
                .find(|(name, _)| *name == names[place])
            {
                Some((_, ids)) => ids.push(beneath.id.clone()),
                None => report
                    .overrides
                    .push((names[place].clone(), vec![beneath.id.clone()])),
            }
        }
        touched.push((beneath.kind, beneath.id));
    }
    let is_touched = |id: &str| {
        touched
            .iter()
            .any(|it| it.1 == id && matches!(it.0, "card" | "portrait"))
    };
    let cards = laid
        .content
        .deck()
        .iter()
        .filter(|card| is_touched(&card.id));
    report.cards = cards.take(12).cloned().collect();
    report
}
