//! The strings that have been shaped and laid out lately.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::shaping::{Layout, Shaped};
use super::typeface::Fonts;
use super::{Font, Han, TextStyle};

/// Look-ups between sweeps. A screen makes about a hundred a frame, so this is a second or so.
const SWEEP_EVERY: u32 = 8192;
/// Wrapped layouts kept for one string. Shrinking into a box tries about ten widths at most.
const MAX_WRAPS: usize = 16;

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

pub(super) fn prefer(forms: Option<Han>) {
    CACHE.with_borrow_mut(|cache| {
        if std::mem::replace(&mut cache.forms, forms) != forms {
            cache.styles.clear();
        }
    });
}

/// Calls `read` with `content` as it is shaped in `style`.
pub(super) fn with<R>(content: &str, style: &TextStyle, read: impl FnOnce(&mut Entry) -> R) -> R {
    CACHE.with_borrow_mut(|cache| cache.with(style.font, style.tracking, content, read))
}

/// Strings go when they fall out of use, not when some limit is reached. So it holds about a
/// screenful, however many scores and prices have passed.
#[derive(Default)]
struct Cache {
    /// By font and tracking, of which a screen has a handful.
    styles: Vec<((Font, f32), FxHashMap<String, Entry>)>,
    /// Those that the strings were shaped with.
    forms: Option<Han>,
    lookups: u32,
}

pub(super) struct Entry {
    shaped: Shaped,
    unwrapped: Arc<Layout>,
    /// Each with the limit that it was wrapped to, oldest first.
    wrapped: Vec<(f32, Arc<Layout>)>,
    used_since_sweep: bool,
}

impl Entry {
    /// The string wrapped to `limit` ems.
    pub(super) fn layout(&mut self, limit: f32) -> Arc<Layout> {
        if self.unwrapped.extent.x <= limit {
            return self.unwrapped.clone();
        }
        // Narrowing the limit changes no break until it reaches the longest line.
        let serves = |(made_for, layout): &&(f32, Arc<Layout>)| {
            (layout.extent.x.min(*made_for)..=*made_for).contains(&limit)
        };
        if let Some((_, layout)) = self.wrapped.iter().find(serves) {
            return layout.clone();
        }
        let layout = Arc::new(self.shaped.layout(limit));
        // A box that grows gives the same lines for many frames, and one entry serves them all.
        self.wrapped.retain(|(_, old)| *old != layout);
        if self.wrapped.len() == MAX_WRAPS {
            self.wrapped.remove(0);
        }
        self.wrapped.push((limit, layout.clone()));
        layout
    }
}

impl Cache {
    fn with<R>(
        &mut self,
        font: Font,
        tracking: f32,
        content: &str,
        read: impl FnOnce(&mut Entry) -> R,
    ) -> R {
        self.lookups += 1;
        if self.lookups == SWEEP_EVERY {
            self.sweep();
        }
        let known = self.styles.iter().position(|it| it.0 == (font, tracking));
        let index = known.unwrap_or_else(|| {
            self.styles.push(((font, tracking), FxHashMap::default()));
            self.styles.len() - 1
        });
        let strings = &mut self.styles[index].1;
        if let Some(entry) = strings.get_mut(content) {
            entry.used_since_sweep = true;
            return read(entry);
        }
        let shaped = Shaped::new(&mut Fonts::lock(), font, self.forms, tracking, content);
        read(strings.entry(content.to_owned()).or_insert(Entry {
            unwrapped: Arc::new(shaped.layout(f32::INFINITY)),
            shaped,
            wrapped: Vec::new(),
            used_since_sweep: true,
        }))
    }

    fn sweep(&mut self) {
        self.lookups = 0;
        self.styles.retain_mut(|(_, strings)| {
            strings.retain(|_, entry| std::mem::take(&mut entry.used_since_sweep));
            !strings.is_empty()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn get(cache: &mut Cache, font: Font, content: &str) -> Arc<Layout> {
        cache.with(font, 0.0, content, |entry| entry.layout(f32::INFINITY))
    }

    #[test]
    fn a_string_stays_while_it_is_used_and_goes_when_it_is_not() {
        let mut cache = Cache::default();
        let passing = Font::ALL.map(|font| Arc::downgrade(&get(&mut cache, font, "1,234")));
        let staying = get(&mut cache, Font::Body, "Score");
        for _ in 0..2 * SWEEP_EVERY {
            assert!(Arc::ptr_eq(&get(&mut cache, Font::Body, "Score"), &staying));
        }
        assert!(passing.iter().all(|layout| layout.upgrade().is_none()));
    }

    #[test]
    fn a_cached_wrap_has_the_lines_of_a_fresh_one() {
        let content = "When two cherries merge, every other fruit nearby is thrown outwards.";
        Cache::default().with(Font::Body, 0.1, content, |entry| {
            for step in 0..400 {
                let limit = (step * 37 % 200) as f32 * 0.213;
                assert_eq!(*entry.layout(limit), entry.shaped.layout(limit), "{limit}");
                assert!(entry.wrapped.len() <= MAX_WRAPS);
            }
        });
    }
}
