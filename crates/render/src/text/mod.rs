//! An atlas of glyphs as signed distance fields. One field serves every size of a glyph.

mod field;
mod outline;

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2, ivec2};
use pomona_canvas::{Rect, Typeface};
use rustc_hash::FxHashMap;

use crate::gpu::{Gpu, Texture};
use field::DistanceField;

const SIDE: u32 = 2048;
const TEXELS_PER_EM: f32 = 64.0;
pub(crate) const UV_PER_EM: f32 = TEXELS_PER_EM / SIDE as f32;
/// Ems to either side of an outline over which distance is kept.
pub(crate) const SPREAD: f32 = 10.0 / TEXELS_PER_EM;

/// Where a glyph is in the atlas.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The box round its outline, in ems from its origin with y down.
    pub bounds: Rect,
    /// Its origin, in texels.
    origin: Vec2,
}

impl Entry {
    /// The texture coordinates of a point that is given in ems from the glyph's origin.
    pub(crate) fn uv(&self, point: Vec2) -> Vec2 {
        (self.origin + point * TEXELS_PER_EM) / SIDE as f32
    }
}

pub(crate) struct Atlas {
    texture: Texture,
    allocator: AtlasAllocator,
    /// `None` for a glyph with nothing to draw.
    entries: FxHashMap<(Typeface, u16), Option<Entry>>,
    overflowed: bool,
}

impl Atlas {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            texture: Texture::new(
                gpu,
                "glyphs",
                UVec2::splat(SIDE),
                wgpu::TextureFormat::R8Unorm,
            ),
            allocator: AtlasAllocator::new(size2(SIDE, SIDE).to_i32()),
            entries: FxHashMap::default(),
            overflowed: false,
        }
    }

    pub(crate) fn texture(&self) -> &Texture {
        &self.texture
    }

    /// Empties the atlas if the last frame ran out of room, which takes about a thousand Latin
    /// glyphs or half as many Chinese ones.
    pub(crate) fn start_frame(&mut self) {
        if std::mem::take(&mut self.overflowed) {
            self.allocator.clear();
            self.entries.clear();
        }
    }

    /// Whether glyphs have been left out since the frame started.
    pub(crate) fn has_overflowed(&self) -> bool {
        self.overflowed
    }

    pub(crate) fn entry(&mut self, gpu: &Gpu, face: Typeface, id: u16) -> Option<Entry> {
        if let Some(&entry) = self.entries.get(&(face, id)) {
            return entry;
        }
        let entry = self.add(gpu, face, id);
        self.entries.insert((face, id), entry);
        entry
    }

    fn add(&mut self, gpu: &Gpu, face: Typeface, id: u16) -> Option<Entry> {
        let field = DistanceField::of(
            &outline::edges(face, id, TEXELS_PER_EM),
            SPREAD * TEXELS_PER_EM,
        )?;
        let place = self
            .allocator
            .allocate(size2(field.size.x, field.size.y).to_i32());
        self.overflowed |= place.is_none();
        let corner = place?.rectangle.min;
        let place = ivec2(corner.x, corner.y).as_uvec2();
        self.texture.write(gpu, place, field.size, &field.texels);
        Some(Entry {
            bounds: Rect {
                min: field.bounds.min / TEXELS_PER_EM,
                max: field.bounds.max / TEXELS_PER_EM,
            },
            origin: place.as_vec2() - field.corner,
        })
    }
}
