//! Strings to lines of glyphs, through cosmic-text. Lengths are in ems, so they serve every size.

use std::hash::Hasher;
use std::ops::Range;
use std::sync::Arc;

use cosmic_text::{Align, AttrsList, Hinting, LayoutGlyph, ShapeLine, Shaping, Wrap};
use glam::{Vec2, vec2};
use rustc_hash::FxHasher;

use super::typeface::{Fonts, Typeface, is_invisible};
use super::{Font, Han, phrases};
use crate::fingerprint::{Fingerprint, feed};

pub(super) const LINE_HEIGHT: f32 = 1.2;
/// From the top of a line to its baseline, which centres the capitals.
const BASELINE: f32 = 0.95;
/// Rounding error that is forgiven, so that text fits a box of its own measured width.
const TOLERANCE: f32 = 1e-3;
/// The advance of every glyph of [`Font::Mono`].
const MONO_ADVANCE: f32 = 0.6;
/// The glyph that a font gives for a character that it lacks.
pub(super) const NOTDEF: u16 = 0;
/// Unicode's bidirectional class B. The shaper takes one paragraph at a time.
const PARAGRAPH_SEPARATORS: [char; 7] = ['\n', '\r', '\x1c', '\x1d', '\x1e', '\u{85}', '\u{2029}'];

/// A string as glyphs, before it is broken into lines.
pub(super) struct Shaped {
    content: Arc<str>,
    tracking: f32,
    /// Each with its bytes in `content`.
    paragraphs: Vec<(Range<usize>, ShapeLine)>,
    /// By a glyph's `metadata`.
    faces: Vec<Typeface>,
}

/// A string as placed glyphs.
#[derive(Debug, PartialEq)]
pub(super) struct Layout {
    pub content: Arc<str>,
    pub extent: Vec2,
    /// Without the spaces.
    pub glyphs: Vec<PlacedGlyph>,
    /// Of the extent and the glyphs.
    pub fingerprint: u64,
}

/// Lets two `Arc`s of one layout compare equal by their address alone.
impl Eq for Layout {}

#[derive(Debug, PartialEq)]
pub(super) struct PlacedGlyph {
    pub face: Typeface,
    pub id: u16,
    /// From the left of its line and the top of the first.
    pub origin: Vec2,
    pub advance: f32,
    pub line: u16,
    pub line_width: f32,
    /// Where its characters start in the content.
    pub byte: usize,
}

impl Shaped {
    pub(super) fn new(
        fonts: &mut Fonts,
        font: Font,
        forms: Option<Han>,
        tracking: f32,
        content: &str,
    ) -> Self {
        let has_kana = || content.contains(phrases::is_kana);
        let forms = forms.unwrap_or_else(|| {
            if has_kana() {
                Han::Japanese
            } else {
                Han::Chinese
            }
        });
        let mut shaped = Self {
            content: content.into(),
            tracking,
            paragraphs: Vec::new(),
            faces: Vec::new(),
        };
        for bytes in paragraphs(content) {
            let text = &content[bytes.clone()];
            let attrs = choose_fonts(fonts, font, forms, text);
            let mut line = ShapeLine::new(&mut fonts.system, text, &attrs, Shaping::Advanced, 1);
            let words = line.spans.iter_mut().flat_map(|span| &mut span.words);
            for glyph in words.flat_map(|word| &mut word.glyphs) {
                if glyph.glyph_id == NOTDEF {
                    // The same box, whichever font was tried first.
                    (glyph.font_id, glyph.x_advance) = (fonts.id(Font::Mono), MONO_ADVANCE);
                }
                let face = fonts.typeface(glyph.font_id, glyph.font_weight);
                glyph.x_advance += shaped.tracking_after(face, glyph.x_advance);
                glyph.metadata = shaped.faces.len();
                shaped.faces.push(face);
            }
            if text.contains(phrases::is_kana_or_han) {
                for span in line.spans.iter_mut().filter(|span| span.level.is_ltr()) {
                    phrases::split(&mut span.words, text);
                    phrases::join(&mut span.words, text, forms == Han::Japanese);
                }
            }
            shaped.paragraphs.push((bytes, line));
        }
        shaped
    }

    /// Breaks lines where Unicode allows, so that none is wider than `limit`. A word is never split.
    pub(super) fn layout(&self, limit: f32) -> Layout {
        // The shaper counts the tracking after a line's last letter, which takes no room.
        let limit = limit
            .is_finite()
            .then_some(limit + self.tracking + TOLERANCE);
        let mut layout = Layout {
            content: self.content.clone(),
            extent: Vec2::ZERO,
            glyphs: Vec::with_capacity(self.faces.len()),
            fingerprint: 0,
        };
        for (bytes, paragraph) in &self.paragraphs {
            let align = Some(Align::Left);
            for line in paragraph.layout(1.0, limit, Wrap::Word, align, None, Hinting::Disabled) {
                self.add_line(&mut layout, bytes, &line.glyphs);
            }
        }
        let hasher = &mut FxHasher::default();
        layout.extent.feed(hasher);
        for glyph in &layout.glyphs {
            feed!(hasher: glyph.face, glyph.id, glyph.origin, glyph.line_width, glyph.byte);
        }
        layout.fingerprint = hasher.finish();
        layout
    }

    fn add_line(&self, layout: &mut Layout, paragraph: &Range<usize>, glyphs: &[LayoutGlyph]) {
        let text = &self.content[paragraph.clone()];
        let visible = glyphs
            .iter()
            .filter(|glyph| !text[glyph.start..glyph.end].chars().all(is_invisible));
        // Trailing spaces take no room. In right-to-left text they are on the left.
        let end = visible.clone().map(|glyph| glyph.end).max().unwrap_or(0);
        let (left, right) = glyphs
            .iter()
            .filter(|glyph| glyph.start < end && glyph.w > 0.0)
            .map(|glyph| {
                let tracking = self.tracking_after(self.faces[glyph.metadata], glyph.w);
                (glyph.x, glyph.x + glyph.w - tracking)
            })
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or_default();
        let top = layout.extent.y;
        layout.glyphs.extend(visible.map(|glyph| PlacedGlyph {
            face: self.faces[glyph.metadata],
            id: glyph.glyph_id,
            origin: vec2(
                glyph.x + glyph.x_offset - left,
                top + BASELINE + glyph.y - glyph.y_offset,
            ),
            advance: glyph.w,
            line: (top / LINE_HEIGHT).round() as u16,
            line_width: right - left,
            byte: paragraph.start + glyph.start,
        }));
        layout.extent = vec2(layout.extent.x.max(right - left), top + LINE_HEIGHT);
    }

    /// Only the embedded fonts are tracked, since gaps would break a joined script such as Arabic.
    /// A combining mark has no advance, and gets none.
    fn tracking_after(&self, face: Typeface, advance: f32) -> f32 {
        match face {
            Typeface::Embedded(_) | Typeface::Han(_) if advance > 0.0 => self.tracking,
            Typeface::Embedded(_) | Typeface::Han(_) | Typeface::System(_) => 0.0,
        }
    }
}

/// The bytes of each paragraph. `\r\n` is one separator.
fn paragraphs(content: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    let separators = content.match_indices(PARAGRAPH_SEPARATORS);
    (separators.chain([(content.len(), "")])).filter_map(move |(end, separator)| {
        let start = std::mem::replace(&mut next, end + separator.len());
        (separator != "\n" || !content[..end].ends_with('\r')).then_some(start..end)
    })
}

/// Each character goes to an embedded font that has it. The shaper finds a system font for the rest.
fn choose_fonts(fonts: &mut Fonts, font: Font, forms: Han, text: &str) -> AttrsList {
    let mut list = AttrsList::new(&font.attrs());
    let is_among_han = text.contains(phrases::is_kana_or_han);
    for (start, character) in text.char_indices() {
        // Among Han characters these marks are as wide as one, and stand in its middle.
        let is_wide = is_among_han && "—‘’“”…".contains(character);
        let latin = fonts.embedded_for(font, character).filter(|_| !is_wide);
        let attrs = match (latin, fonts.han_for(forms, character)) {
            (Some(embedded), _) if embedded == font => continue,
            (Some(embedded), _) => embedded.attrs(),
            (None, Some(han)) => han.attrs(),
            (None, None) => {
                fonts.load_system_fonts();
                font.fallback_attrs()
            }
        };
        list.add_span(start..start + character.len_utf8(), &attrs);
    }
    list
}
