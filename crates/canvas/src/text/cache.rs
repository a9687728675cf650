//! The strings that have been shaped lately.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::Font;
use super::shaping::{Shaped, shape};

/// Look-ups between sweeps. A screen makes about a hundred a frame, so this is a second or so.
const SWEEP_EVERY: u32 = 8192;

pub(super) fn shaped(font: Font, content: &str) -> Arc<Shaped> {
    thread_local! {
        static CACHE: RefCell<Cache> = RefCell::default();
    }
    CACHE.with_borrow_mut(|cache| cache.get(font, content))
}

/// Strings go when they fall out of use, not when some limit is reached. So it holds about a
/// screenful, however many scores and prices have passed.
#[derive(Default)]
struct Cache {
    by_font: [HashMap<String, Entry>; Font::ALL.len()],
    lookups: u32,
}

struct Entry {
    shaped: Arc<Shaped>,
    used_since_sweep: bool,
}

impl Cache {
    fn get(&mut self, font: Font, content: &str) -> Arc<Shaped> {
        self.lookups += 1;
        if self.lookups == SWEEP_EVERY {
            self.sweep();
        }
        let strings = &mut self.by_font[font as usize];
        if let Some(entry) = strings.get_mut(content) {
            entry.used_since_sweep = true;
            return entry.shaped.clone();
        }
        let shaped = Arc::new(shape(font, content));
        let entry = Entry {
            shaped: shaped.clone(),
            used_since_sweep: true,
        };
        strings.insert(content.to_owned(), entry);
        shaped
    }

    fn sweep(&mut self) {
        self.lookups = 0;
        for strings in &mut self.by_font {
            strings.retain(|_, entry| std::mem::take(&mut entry.used_since_sweep));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_stays_while_it_is_used_and_goes_when_it_is_not() {
        let mut cache = Cache::default();
        let passing = Font::ALL.map(|font| Arc::downgrade(&cache.get(font, "1,234")));
        let staying = cache.get(Font::Body, "Score");
        for _ in 0..2 * SWEEP_EVERY {
            assert!(Arc::ptr_eq(&cache.get(Font::Body, "Score"), &staying));
        }
        assert!(passing.iter().all(|shaped| shaped.upgrade().is_none()));
    }
}
