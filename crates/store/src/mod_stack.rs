//! Folders of mods, laid one over another with their pictures and translations.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pomona_locale::{Languages, Tag};
use pomona_portraits::Gallery;
use pomona_rules::{Changes, Content, ContentErrors, Fate, Layer, Mod, Override, Stack};

use crate::content::read_content_folder;
use crate::file::FileError;
use crate::portraits::{ModPortraits, read_portraits};
use crate::translations::read_words;

/// Why a folder cannot be laid.
#[derive(Debug, thiserror::Error)]
pub enum ModError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the content in {} is not valid:\n{errors}", folder.display())]
    Content {
        folder: PathBuf,
        errors: ContentErrors,
    },
}

/// What one folder does to those beneath it.
#[derive(Debug)]
pub struct LaidMod {
    /// A [`Layer::Mod`] here counts among all the folders that were given.
    pub changes: Changes,
    /// How many it brought.
    pub portraits: usize,
    /// How many messages it brought in each language.
    pub translations: BTreeMap<Tag, usize>,
    /// Each names a picture that was left out or words that will show wrongly, and says why.
    pub warnings: Vec<FileError>,
    /// The game with this mod on top.
    pub content: Arc<Content>,
    pub gallery: Gallery,
}

/// The game with some folders laid over it.
pub struct ModStack<Outcome = LaidMod> {
    pub content: Arc<Content>,
    pub gallery: Gallery,
    pub languages: Languages,
    /// One for each folder that was given.
    pub mods: Vec<Outcome>,
}

impl ModStack {
    /// Lays every folder, the last on top, or says what is wrong with the first that cannot be.
    pub fn of(folders: &[PathBuf]) -> Result<Self, ModError> {
        let folders: Vec<_> = folders.iter().map(|path| (path.clone(), true)).collect();
        let tried = ModStack::skipping_broken(&folders);
        Ok(Self {
            content: tried.content,
            gallery: tried.gallery,
            languages: tried.languages,
            mods: tried.mods.into_iter().collect::<Result<_, _>>()?,
        })
    }
}

impl ModStack<Result<LaidMod, ModError>> {
    /// Lays each folder that is on and sound. One that is off is tried in its place, and taken off
    /// again.
    pub fn skipping_broken(folders: &[(PathBuf, bool)]) -> Self {
        let (mods, faults): (Vec<_>, Vec<_>) = (folders.iter())
            .map(|(folder, _)| match read(folder) {
                Ok(found) => (found, None),
                Err(fault) => (Mod::new("", [("", ""); 0]), Some(fault)),
            })
            .unzip();
        let mut laid = Laid::default();
        let mut outcomes = Vec::new();
        for (index, ((folder, is_on), fault)) in folders.iter().zip(faults).enumerate() {
            let outcome = match fault {
                Some(fault) => Err(fault.into()),
                None => laid.under(&mods[index], folder, index),
            };
            outcomes.push(outcome.map(|(higher, report)| {
                if *is_on {
                    laid = higher;
                }
                report
            }));
        }
        Self {
            content: laid.stack.content().clone(),
            gallery: laid.gallery,
            languages: laid.languages,
            mods: outcomes,
        }
    }
}

fn read(folder: &Path) -> Result<Mod, FileError> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    Ok(Mod::new(&name, read_content_folder(folder)?))
}

#[derive(Default)]
struct Laid<'a> {
    stack: Stack<'a>,
    gallery: Gallery,
    languages: Languages,
    /// For each layer of the stack, its place among the folders that were given.
    places: Vec<usize>,
    /// The folder that last brought each picture.
    painters: BTreeMap<String, usize>,
}

impl<'a> Laid<'a> {
    fn under(
        &self,
        top: &'a Mod,
        folder: &Path,
        place: usize,
    ) -> Result<(Self, LaidMod), ModError> {
        let (stack, mut changes) = self.stack.lay(top).map_err(|errors| ModError::Content {
            folder: folder.to_owned(),
            errors,
        })?;
        let ModPortraits {
            pictures,
            mut warnings,
        } = read_portraits(folder, stack.content())?;
        let mut languages = self.languages.clone();
        let words = read_words(
            folder,
            [self.stack.content(), stack.content()],
            &mut languages,
        )?;
        warnings.extend(words.warnings);
        for beneath in &mut changes.overrides {
            if let Layer::Mod(layer) = &mut beneath.of {
                *layer = self.places[*layer];
            }
        }
        let (mut gallery, mut painters) = (self.gallery.clone(), self.painters.clone());
        let portraits = pictures.len();
        for (id, picture) in pictures {
            let built_in = gallery.get(&id).map(|_| Layer::BuiltIn);
            let of = painters
                .insert(id.clone(), place)
                .map(Layer::Mod)
                .or(built_in);
            gallery.insert(id.clone(), picture);
            let (kind, fate) = ("portrait", Fate::Replaced);
            changes
                .overrides
                .extend(of.map(|of| Override { kind, id, of, fate }));
        }
        let report = LaidMod {
            changes,
            portraits,
            translations: words.counts,
            warnings,
            content: stack.content().clone(),
            gallery: gallery.clone(),
        };
        let places = [&self.places[..], &[place]].concat();
        Ok((
            Self {
                stack,
                gallery,
                languages,
                places,
                painters,
            },
            report,
        ))
    }
}
