//! The messages that were written lately. A screen writes the same ones in every frame, and
//! finding one costs far less than running Fluent again.

use std::cell::RefCell;

use fluent_bundle::FluentValue;
use rustc_hash::FxHashMap;

use crate::{Argument, Locale};

/// Several screenfuls. Scores keep changing, so at this many it starts again.
const CAPACITY: usize = 1024;
/// Ends each part of a key. No UTF-8 text holds this byte.
const END: u8 = 0xff;

#[derive(Default)]
struct Memo {
    /// The key of the present look-up, kept for its allocation.
    key: Vec<u8>,
    /// The language of the `texts`.
    locale: Locale,
    texts: FxHashMap<Vec<u8>, String>,
}

/// What `write` gave for this message before, or else gives now.
pub(crate) fn recall(
    locale: Locale,
    id: &str,
    arguments: &[(&str, Argument)],
    write: impl FnOnce() -> String,
) -> String {
    thread_local! {
        static MEMO: RefCell<Memo> = RefCell::default();
    }
    MEMO.with_borrow_mut(|memo| {
        let Memo { key, texts, .. } = memo;
        if std::mem::replace(&mut memo.locale, locale) != locale {
            texts.clear();
        }
        key.clear();
        key.extend(id.bytes().chain([END]));
        for (name, Argument(value)) in arguments {
            key.extend(name.bytes().chain([END]));
            match value {
                FluentValue::String(text) => key.extend(text.bytes().chain([END])),
                FluentValue::Number(number) => {
                    key.extend([END - 1, number.options.use_grouping.into()]);
                    key.extend(number.value.to_le_bytes());
                }
                _ => return write(),
            }
        }
        if let Some(text) = texts.get(key) {
            return text.clone();
        }
        if texts.len() == CAPACITY {
            texts.clear();
        }
        texts.entry(key.clone()).or_insert_with(write).clone()
    })
}
