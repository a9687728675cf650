//! Which typeface draws a character, and the outlines of its glyphs.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::fontdb::{self, Database, Source};
use cosmic_text::skrifa::instance::Size;
use cosmic_text::skrifa::outline::OutlinePen;
use cosmic_text::skrifa::{FontRef, GlyphId, MetadataProvider, Tag, charmap::Charmap};
use cosmic_text::{Attrs, Family, FeatureTag, FontFeatures, FontSystem, Weight};

use super::{Font, Han};

/// The tables of colour fonts. Their glyphs are pictures, and the renderer draws only outlines.
const COLOR_TABLES: [Tag; 3] = [Tag::new(b"CBDT"), Tag::new(b"COLR"), Tag::new(b"sbix")];

/// Where a glyph comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Embedded(Font),
    Han(Han),
    System(SystemFace),
}

/// One of the system's fonts, at the weight that it is set to if it is a variable font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SystemFace(fontdb::ID, Weight);

impl Typeface {
    /// Traces a glyph with y up, at `size` units to the em. A damaged glyph has no outline.
    pub fn outline(self, glyph: u16, size: f32, pen: &mut impl OutlinePen) {
        let fonts = Fonts::lock();
        let (id, weight) = match self {
            Self::Embedded(font) => (fonts.id(font), font.weight()),
            Self::Han(han) => (fonts.han[han as usize].0, Weight::MEDIUM),
            Self::System(SystemFace(id, weight)) => (id, weight),
        };
        fonts.system.db().with_face_data(id, |data, index| {
            let face = FontRef::from_index(data, index).ok()?;
            let location = face.axes().location([("wght", f32::from(weight.0))]);
            let outline = face.outline_glyphs().get(GlyphId::from(glyph))?;
            outline.draw((Size::new(size), &location), pen).ok()
        });
    }
}

/// The font database. One serves the whole process, so a [`Typeface`] is valid on any thread.
pub(super) struct Fonts {
    pub system: FontSystem,
    embedded: [(fontdb::ID, Charmap<'static>); Font::ALL.len()],
    han: [(fontdb::ID, Charmap<'static>); Han::ALL.len()],
    has_system_fonts: bool,
}

impl Fonts {
    pub(super) fn lock() -> MutexGuard<'static, Self> {
        static FONTS: LazyLock<Mutex<Fonts>> = LazyLock::new(|| Mutex::new(Fonts::new()));
        FONTS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn new() -> Self {
        let mut database = Database::new();
        let mut load = |data: &'static [u8]| {
            let face = FontRef::new(data).expect("the embedded fonts are valid");
            let ids = database.load_font_source(Source::Binary(Arc::new(data)));
            (ids[0], face.charmap())
        };
        let embedded = Font::ALL.map(|font| load(font.data()));
        let han = Han::ALL.map(|han| load(han.data()));
        // The locale chooses among the system's fonts for a Han character that these lack.
        let locale = sys_locale::get_locale().unwrap_or_default();
        Self {
            system: FontSystem::new_with_locale_and_db(locale, database),
            embedded,
            han,
            has_system_fonts: false,
        }
    }

    pub(super) fn id(&self, font: Font) -> fontdb::ID {
        self.embedded[font as usize].0
    }

    pub(super) fn typeface(&self, id: fontdb::ID, weight: Weight) -> Typeface {
        let embedded = Font::ALL.into_iter().find(|&font| self.id(font) == id);
        let han = Han::ALL
            .into_iter()
            .find(|&han| self.han[han as usize].0 == id);
        (embedded.map(Typeface::Embedded).or(han.map(Typeface::Han)))
            .unwrap_or(Typeface::System(SystemFace(id, weight)))
    }

    /// The font with these `forms` if it has `character`, or else the other if that does.
    pub(super) fn han_for(&self, forms: Han, character: char) -> Option<Han> {
        let has = |&han: &Han| self.han[han as usize].1.map(character).is_some();
        [forms].into_iter().chain(Han::ALL).find(has)
    }

    /// The embedded font that draws `character` in text set in `font`, if there is one.
    pub(super) fn embedded_for(&self, font: Font, character: char) -> Option<Font> {
        let has = |&font: &Font| self.embedded[font as usize].1.map(character).is_some();
        is_invisible(character)
            .then_some(font)
            .or_else(|| [font, Font::Mono].into_iter().find(has))
    }

    /// Scans the system's font folders, the first time that it is called.
    pub(super) fn load_system_fonts(&mut self) {
        if std::mem::replace(&mut self.has_system_fonts, true) {
            return;
        }
        let database = self.system.db_mut();
        database.load_system_fonts();
        let is_color = |data: &[u8], index| {
            FontRef::from_index(data, index).is_ok_and(|face| {
                COLOR_TABLES
                    .iter()
                    .any(|&tag| face.table_data(tag).is_some())
            })
        };
        let ids: Vec<_> = database.faces().map(|face| face.id).collect();
        for id in ids {
            if database.with_face_data(id, is_color) == Some(true) {
                database.remove_face(id);
            }
        }
    }
}

/// Spaces, joiners and direction marks, for which the shaper needs no glyph in the font.
pub(super) fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        )
}

impl Han {
    pub(super) fn attrs(self) -> Attrs<'static> {
        let family = match self {
            Self::Japanese => "Pomona JP",
            Self::Chinese => "Pomona SC",
        };
        Attrs::new()
            .family(Family::Name(family))
            .weight(Weight::MEDIUM)
    }
}

impl Font {
    fn weight(self) -> Weight {
        match self {
            Self::Display => Weight::SEMIBOLD,
            Self::Body | Self::Mono => Weight::MEDIUM,
        }
    }

    /// What asks the shaper for this font.
    pub(super) fn attrs(self) -> Attrs<'static> {
        let family = match self {
            Self::Display | Self::Body => "Fredoka",
            Self::Mono => "JetBrains Mono",
        };
        // Ligatures would defeat tracking, and redraw seeds and hashes as programmers' symbols.
        let mut features = FontFeatures::new();
        features
            .disable(FeatureTag::CONTEXTUAL_ALTERNATES)
            .disable(FeatureTag::STANDARD_LIGATURES);
        Attrs::new()
            .family(Family::Name(family))
            .weight(self.weight())
            .font_features(features)
    }

    /// What asks the shaper for a system font to go with this one.
    pub(super) fn fallback_attrs(self) -> Attrs<'static> {
        // The shaper takes a script's usual font only at the exact weight, and most come in these two.
        let weight = match self {
            Self::Display => Weight::BOLD,
            Self::Body | Self::Mono => Weight::NORMAL,
        };
        Attrs::new().family(self.attrs().family).weight(weight)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::shaping::Shaped;

    #[test]
    fn the_games_own_scripts_and_signs_never_scan_the_system() {
        let mut fonts = Fonts::new();
        for font in Font::ALL {
            let content =
                "Crème brûlée\u{a0}×2 · ←→ …\r\n\t\u{2068}Fig\u{2069} “樱桃”。さくらんぼ、収穫";
            Shaped::new(&mut fonts, font, None, 0.0, content);
        }
        assert_eq!(fonts.system.db().len(), Font::ALL.len() + Han::ALL.len());
        assert!(!fonts.has_system_fonts);
    }

    #[test]
    fn the_han_fonts_are_under_three_megabytes_together() {
        assert!(Han::ALL.map(|han| han.data().len()).iter().sum::<usize>() < 3_000_000);
    }

    #[test]
    fn the_list_that_mods_are_checked_against_names_only_what_is_embedded() {
        let fonts = Fonts::new();
        for character in include_str!("../../../../assets/fonts/characters.list").chars() {
            let is_latin = fonts.embedded_for(Font::Body, character).is_some();
            assert!(
                is_latin || fonts.han_for(Han::Chinese, character).is_some(),
                "{character}"
            );
        }
    }

    #[test]
    fn with_no_system_font_each_character_is_a_box() {
        let mut fonts = Fonts::new();
        fonts.has_system_fonts = true;
        let layout =
            Shaped::new(&mut fonts, Font::Display, None, 0.0, "배 تين").layout(f32::INFINITY);
        let glyphs: Vec<_> = layout.glyphs.iter().map(|it| (it.face, it.id)).collect();
        assert_eq!(glyphs, [(Typeface::Embedded(Font::Mono), 0); 4]);
    }
}
