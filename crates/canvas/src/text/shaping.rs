//! Strings to glyphs, through rustybuzz.

use std::sync::LazyLock;

use glam::{Vec2, vec2};
use rustybuzz::{Direction, Face, Feature, ShapePlan, UnicodeBuffer, script, ttf_parser::Tag};

use super::Font;

/// A string as glyphs. It is in ems, so it serves every size.
#[derive(Debug)]
pub(super) struct Shaped {
    font: Font,
    pub content: String,
    pub glyphs: Vec<ShapedGlyph>,
}

/// The glyphs follow from the rest.
impl PartialEq for Shaped {
    fn eq(&self, other: &Self) -> bool {
        (self.font, &self.content) == (other.font, &other.content)
    }
}

/// Lets two `Arc`s of one string compare equal by their address alone.
impl Eq for Shaped {}

#[derive(Clone, Copy, Debug)]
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

pub(super) fn shape(font: Font, content: &str) -> Shaped {
    let with_font = |sign: char| match sign {
        sign if sign.is_whitespace() || Shaper::of(font).has(sign) => (font, sign),
        sign => (Font::Mono, sign),
    };
    let signs: Vec<_> = content.chars().map(with_font).collect();
    let runs = signs.chunk_by(|a, b| a.0 == b.0);
    Shaped {
        font,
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
