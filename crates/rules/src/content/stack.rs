//! Mods, laid one over another on the built-in content.
//!
//! Each must be sound on what lies beneath it. Whatever lies beneath and no longer fits gives way.

use std::sync::Arc;

use super::changes::{Changes, Strictness};
use super::draft::Draft;
use super::error::ContentErrors;
use super::node::{File, Layer};
use super::{BUILT_IN, Content};

/// One file of a mod. The name is its path in the mod's folder, with `/` between the parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModFile {
    pub name: String,
    pub text: String,
}

impl<A: Into<String>, B: Into<String>> From<(A, B)> for ModFile {
    fn from((name, text): (A, B)) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mod {
    pub name: String,
    pub files: Arc<[ModFile]>,
}

impl Mod {
    pub(crate) const MOST_FILES: usize = 512;
    const MOST_BYTES: usize = 4 << 20;

    pub fn new(name: &str, files: impl IntoIterator<Item = impl Into<ModFile>>) -> Self {
        Self {
            name: name.to_owned(),
            files: files.into_iter().map(Into::into).collect(),
        }
    }

    fn files_in(&self, layer: Layer) -> impl Iterator<Item = File<'_>> {
        self.files.iter().map(move |file| File {
            name: &file.name,
            text: &file.text,
            layer,
        })
    }
}

/// The built-in content, with the mods laid so far.
#[derive(Clone)]
pub struct Stack<'a> {
    content: Arc<Content>,
    /// Left unread until a mod needs it.
    draft: Option<Draft<'a>>,
    /// Those with no files count too.
    height: usize,
    bytes: usize,
}

impl Default for Stack<'_> {
    fn default() -> Self {
        Self {
            content: Content::built_in(),
            draft: None,
            height: 0,
            bytes: 0,
        }
    }
}

impl<'a> Stack<'a> {
    pub(crate) const MOST_MODS: usize = 64;
    /// What a save has room for, beside the longest replay.
    const MOST_BYTES: usize = 6 << 20;

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// This stack with `top` on it, and what that changes.
    pub fn lay(&self, top: &'a Mod) -> Result<(Self, Changes), ContentErrors> {
        self.lay_as(top, Strictness::Strict)
    }

    fn lay_as(
        &self,
        top: &'a Mod,
        strictness: Strictness,
    ) -> Result<(Self, Changes), ContentErrors> {
        let mut stack = self.clone();
        let mut changes = Changes::default();
        stack.height += 1;
        if top.files.is_empty() {
            return Ok((stack, changes));
        }
        let layer = Layer::Mod(self.height);
        stack.bytes += self.room_taken_by(top, layer)?;
        let mut draft = stack.draft.take().map_or_else(Draft::built_in, Ok)?;
        let mut errors = ContentErrors::default();
        for file in top.files_in(layer) {
            draft.add(file, strictness, &mut errors, &mut changes);
        }
        errors.stop_if_any()?;
        let mods = [&self.content.mods[..], std::slice::from_ref(top)].concat();
        loop {
            match draft.clone().link(mods.clone()) {
                Ok(content) => {
                    (stack.content, stack.draft) = (Arc::new(content), Some(draft));
                    return Ok((stack, changes));
                }
                Err(errors) if draft.give_way(&errors, layer, &mut changes) => {}
                Err(errors) => return Err(errors),
            }
        }
    }

    fn room_taken_by(&self, top: &Mod, layer: Layer) -> Result<usize, ContentErrors> {
        let mut bytes = 0;
        for (index, file) in top.files_in(layer).enumerate() {
            bytes += file.name.len() + file.text.len();
            if index == Mod::MOST_FILES || bytes > Mod::MOST_BYTES {
                let (most, megabytes) = (Mod::MOST_FILES, Mod::MOST_BYTES >> 20);
                let cause = format!("a mod may have {most} files and {megabytes} MB at most");
                return Err(file.fault(cause).into());
            }
            if self.height >= Self::MOST_MODS || self.bytes + bytes > Self::MOST_BYTES {
                let (most, megabytes) = (Self::MOST_MODS, Self::MOST_BYTES >> 20);
                let cause = format!("{most} mods and {megabytes} MB at most can be on at once");
                return Err(file.fault(cause).into());
            }
        }
        Ok(bytes)
    }
}

impl Draft<'_> {
    pub(super) fn built_in() -> Result<Self, ContentErrors> {
        let mut draft = Self::default();
        let (mut errors, mut changes) = Default::default();
        for &(name, text) in BUILT_IN {
            let layer = Layer::BuiltIn;
            let file = File { name, text, layer };
            draft.add(file, Strictness::Strict, &mut errors, &mut changes);
        }
        errors.stop_if_any()?;
        Ok(draft)
    }
}

impl Content {
    /// The built-in content with one mod laid over it.
    pub fn with_mods(files: Vec<ModFile>) -> Result<Arc<Self>, ContentErrors> {
        Self::with_stack(&[Mod::new("", files)])
    }

    /// The built-in content with these mods laid over it, the last on top.
    pub fn with_stack(mods: &[Mod]) -> Result<Arc<Self>, ContentErrors> {
        let mut stack = Stack::default();
        for top in mods {
            (stack, _) = stack.lay(top)?;
        }
        Ok(stack.content)
    }

    /// The content of a stored run. A mod that an update has broken is left off.
    pub(crate) fn with_carried(mods: &[Mod]) -> Arc<Self> {
        let mut stack = Stack::default();
        for top in mods {
            if let Ok((higher, _)) = stack.lay_as(top, Strictness::AsItWasPlayed) {
                stack = higher;
            }
        }
        stack.content
    }
}
