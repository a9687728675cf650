//! Settings: TOML that people edit, in whatever shape the interface gives them.

use pomona_rules::{lookalike_hint, reword};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::backed_up::Rejection;
use crate::file::{decode_text, line_of};
use crate::notice::Cause;

/// The highest `version` that this program reads.
const VERSION: u32 = 2;
/// Checked before parsing, which takes many times the text's size in memory.
const MAX_BYTES: usize = 64 << 10;

/// The one key that every version has.
#[derive(Deserialize)]
struct Versioned {
    #[serde(default)]
    version: u32,
}

pub(crate) fn decode<S: DeserializeOwned>(bytes: &[u8]) -> Result<S, Rejection> {
    decode_up_to(VERSION, bytes)
}

pub(crate) fn decode_up_to<S: DeserializeOwned>(newest: u32, bytes: &[u8]) -> Result<S, Rejection> {
    if bytes.len() > MAX_BYTES {
        return Err(damaged(format!(
            "larger than the limit of {MAX_BYTES} bytes"
        )));
    }
    let text = decode_text(bytes).map_err(damaged)?;
    if parse::<Versioned>(&text)?.version > newest {
        return Err(Rejection::Newer);
    }
    parse(&text)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Rejection> {
    toml::from_str(text).map_err(|error| {
        let line = line_of(text, error.span().map_or(0, |span| span.start));
        let hint = text.lines().nth(line - 1).map_or("", lookalike_hint);
        damaged(format!("line {line}: {}{hint}", reword(error.message())))
    })
}

pub(crate) fn damaged(detail: String) -> Rejection {
    Rejection::Damaged(Cause::invalid(detail))
}
