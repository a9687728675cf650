//! Why a picture is refused.

use crate::png::LONGEST_SIDE;
use crate::svg::{DEEPEST, MOST_ELEMENTS};

#[derive(Debug, thiserror::Error)]
pub enum PortraitError {
    #[error("not a valid SVG file: {0}")]
    BrokenSvg(String),
    #[error("not a valid PNG file: {0}")]
    BrokenPng(String),
    #[error("{width}×{height} pixels, over the limit of {LONGEST_SIDE} a side")]
    TooManyPixels { width: u32, height: u32 },
    #[error("over the limit of {MOST_ELEMENTS} elements, counting every reuse, or {DEEPEST} deep")]
    TooComplex,
    #[error("line {line}: a portrait cannot hold another picture or refer to another file")]
    OtherFile { line: u32 },
    #[error("line {line}: <{element}> is not supported; turn it into paths, or export a PNG")]
    Unsupported { element: String, line: u32 },
    #[error("line {line}: give a clip or a mask on the element itself, or export a PNG")]
    IndirectClip { line: u32 },
    #[error("filters are not supported; export a PNG")]
    Filter,
    #[error("it draws nothing")]
    Blank,
}
