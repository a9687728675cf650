//! Reads a scene from JSON. Decimals are turned into fixed point here, once.

mod attachments;
mod values;
mod written;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{Scene, SceneError};
use written::WrittenScene;

/// The size of the largest scene: room for 100,000 bodies with every key written out and indented.
pub const MAX_SCENE_BYTES: usize = 32 << 20;

impl Scene {
    /// Reads a scene file. An error names the file.
    pub fn read(path: &Path) -> Result<Self, SceneError> {
        read_text(path)
            .and_then(|text| Self::from_json(&text))
            .map_err(|cause| SceneError::InFile {
                path: path.to_owned(),
                cause: Box::new(cause),
            })
    }

    /// Parses a scene, and checks that it can be [started](Self::start).
    pub fn from_json(text: &str) -> Result<Self, SceneError> {
        if text.len() > MAX_SCENE_BYTES {
            return Err(SceneError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        // Serde would also take a struct from a bare list of values.
        if text.trim_start().starts_with('[') {
            return Err(SceneError::Malformed(serde::de::Error::custom(
                "expected an object, found a list",
            )));
        }
        let written: WrittenScene = serde_json::from_str(text)
            .map_err(|error| SceneError::Malformed(explained(error, text)))?;
        let scene = written.scene()?;
        scene.start()?;
        Ok(scene)
    }
}

fn read_text(path: &Path) -> Result<String, SceneError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(MAX_SCENE_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(SceneError::Unreadable)?;
    if bytes.len() > MAX_SCENE_BYTES {
        return Err(SceneError::TooLarge);
    }
    String::from_utf8(bytes).map_err(|_| {
        SceneError::Unreadable(std::io::Error::other(
            "it is not UTF-8 text; save it as UTF-8",
        ))
    })
}

/// Names the cause where the parser stopped at something that looks harmless.
fn explained(error: serde_json::Error, text: &str) -> serde_json::Error {
    let line = text.lines().nth(error.line().saturating_sub(1));
    let rest = line.and_then(|line| line.get(error.column().saturating_sub(1)..));
    let cause = match rest.filter(|_| error.is_syntax()) {
        Some(rest) if ["//", "/*", "#"].iter().any(|mark| rest.starts_with(mark)) => {
            "JSON has no comments; remove the one"
        }
        Some(rest) if rest.starts_with('\u{a0}') => "use a plain space for the no-break space",
        _ => return error,
    };
    serde::de::Error::custom(format!(
        "{cause} at line {} column {}",
        error.line(),
        error.column()
    ))
}
