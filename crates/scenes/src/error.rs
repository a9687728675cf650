//! Why a scene cannot be played.

use std::path::PathBuf;

/// Why a scene cannot be played. The message is complete: there is no chain of sources to print.
#[derive(Debug, thiserror::Error)]
pub enum SceneError {
    #[error("{}: {cause}", path.display())]
    InFile {
        path: PathBuf,
        cause: Box<SceneError>,
    },
    #[error("cannot be read: {0}")]
    Unreadable(std::io::Error),
    #[error("is larger than a scene may be, which is {} MiB", crate::MAX_SCENE_BYTES >> 20)]
    TooLarge,
    #[error("is not a valid scene: {0}")]
    Malformed(serde_json::Error),
    /// `place` is a path into the scene, such as `bodies[3]`.
    #[error("{place}: {cause}")]
    Invalid { place: String, cause: String },
}

impl SceneError {
    pub(crate) fn at(list: &str, index: usize, cause: impl ToString) -> Self {
        Self::Invalid {
            place: format!("{list}[{index}]"),
            cause: cause.to_string(),
        }
    }

    pub(crate) fn of(place: &str, cause: impl ToString) -> Self {
        Self::Invalid {
            place: place.to_owned(),
            cause: cause.to_string(),
        }
    }
}
