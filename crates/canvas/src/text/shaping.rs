//! Strings to glyphs, through rustybuzz and a cache.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use glam::{Vec2, vec2};
use rustybuzz::{Direction, Face, Feature, ShapePlan, UnicodeBuffer, script, ttf_parser::Tag};

use super::Font;

/// Strings kept for each font in each of the cache's two generations.
const GENERATION: usize = 1024;

/// A string as glyphs. It is in ems, so it serves every size.
#[derive(Debug, PartialEq)]
pub(super) struct Shaped {
    pub content: String,
    pub glyphs: Vec<ShapedGlyph>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ShapedGlyph {
    pub font: Font,
    pub id: u16,
    pub advance: f32,
    pub offset: Vec2,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Ink,
    Space,
    Newline,
}

pub(super) fn shape(font: Font, content: &str) -> Arc<Shaped> {
    thread_local! {
        static CACHES: RefCell<[Cache; Font::ALL.len()]> = RefCell::default();
    }
    CACHES.with_borrow_mut(|caches| caches[font as usize].get(font, content))
}

/// Forgets the strings that went unused for a whole generation, so a rising score cannot fill memory.
#[derive(Default)]
struct Cache {
    young: HashMap<String, Arc<Shaped>>,
    old: HashMap<String, Arc<Shaped>>,
}

impl Cache {
    fn get(&mut self, font: Font, content: &str) -> Arc<Shaped> {
        if let Some(shaped) = self.young.get(content) {
            return shaped.clone();
        }
        let shaped = self
            .old
            .remove(content)
            .unwrap_or_else(|| Arc::new(shape_afresh(font, content)));
        if self.young.len() >= GENERATION {
            self.old = std::mem::take(&mut self.young);
        }
        self.young.insert(content.to_owned(), shaped.clone());
        shaped
    }
}

fn shape_afresh(font: Font, content: &str) -> Shaped {
    let with_font = |sign: char| match sign {
        sign if sign.is_whitespace() || Shaper::of(font).has(sign) => (font, sign),
        sign => (Font::Mono, sign),
    };
    let signs: Vec<_> = content.chars().map(with_font).collect();
    let runs = signs.chunk_by(|a, b| a.0 == b.0);
    Shaped {
        content: content.to_owned(),
        glyphs: runs
            .flat_map(|run| Shaper::of(run[0].0).shape(run))
            .collect(),
    }
}

struct Shaper {
    face: Face<'static>,
    plan: ShapePlan,
}

impl Shaper {
    fn of(font: Font) -> &'static Self {
        static SHAPERS: LazyLock<[Shaper; Font::ALL.len()]> =
            LazyLock::new(|| Font::ALL.map(Shaper::new));
        &SHAPERS[font as usize]
    }

    fn new(font: Font) -> Self {
        let face = Face::from_slice(font.data(), 0).expect("the embedded fonts are valid");
        // Ligatures would defeat tracking, and redraw seeds and hashes as programmers' symbols.
        let features = [b"calt", b"liga"].map(|tag| Feature::new(Tag::from_bytes(tag), 0, ..));
        let plan = ShapePlan::new(
            &face,
            Direction::LeftToRight,
            Some(script::LATIN),
            None,
            &features,
        );
        Self { face, plan }
    }

    fn has(&self, sign: char) -> bool {
        self.face.glyph_index(sign).is_some()
    }

    fn shape(&self, run: &[(Font, char)]) -> Vec<ShapedGlyph> {
        let mut buffer = UnicodeBuffer::new();
        for (cluster, &(_, sign)) in (0..).zip(run) {
            buffer.add(if sign.is_whitespace() { ' ' } else { sign }, cluster);
        }
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(script::LATIN);
        let output = rustybuzz::shape_with_plan(&self.face, &self.plan, buffer);
        let em = self.face.units_per_em() as f32;
        let placed = output.glyph_infos().iter().zip(output.glyph_positions());
        placed
            .map(|(info, position)| {
                let (font, sign) = run[info.cluster as usize];
                ShapedGlyph {
                    font,
                    id: info.glyph_id as u16,
                    advance: position.x_advance as f32 / em,
                    offset: vec2(position.x_offset as f32, -position.y_offset as f32) / em,
                    role: match sign {
                        '\n' => Role::Newline,
                        ' ' | '\t' | '\r' => Role::Space,
                        _ => Role::Ink,
                    },
                }
            })
            .collect()
    }
}
