//! An atlas of glyphs as signed distance fields. One field serves every size of a glyph.

mod field;
mod outline;

use etagere::{AllocId, Allocation, AtlasAllocator, size2};
use glam::{UVec2, Vec2, ivec2};
use pomona_canvas::{Rect, Typeface};
use rustc_hash::FxHashMap;

use crate::gpu::{Gpu, Texture};
use field::DistanceField;

/// As with the sprite sheet, it is not a power of two.
const SIDE: u32 = 2048 + 64;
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

struct Held {
    entry: Entry,
    place: AllocId,
    /// The last frame that drew it.
    used: u64,
}

pub(crate) struct Atlas {
    texture: Texture,
    allocator: AtlasAllocator,
    /// `None` for a glyph with nothing to draw.
    entries: FxHashMap<(Typeface, u16), Option<Held>>,
    frame: u64,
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
            frame: 0,
            overflowed: false,
        }
    }

    pub(crate) fn texture(&self) -> &Texture {
        &self.texture
    }

    /// Empties the atlas if the last frame ran out of room by itself, which takes about a thousand
    /// Latin glyphs or half as many Chinese ones.
    pub(crate) fn start_frame(&mut self) {
        self.frame += 1;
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
        if !self.entries.contains_key(&(face, id)) {
            let held = self.add(gpu, face, id);
            self.entries.insert((face, id), held);
        }
        let held = self.entries.get_mut(&(face, id))?.as_mut()?;
        held.used = self.frame;
        Some(held.entry)
    }

    /// Makes room at the cost of the glyphs that have gone undrawn for longest. A few screens of
    /// Japanese or Chinese fill the atlas, so this is routine.
    fn allocate(&mut self, size: UVec2) -> Option<Allocation> {
        loop {
            if let Some(place) = self.allocator.allocate(size2(size.x, size.y).to_i32()) {
                return Some(place);
            }
            let uses = self.entries.values().flatten().map(|it| it.used);
            let oldest = uses.min().filter(|&it| it < self.frame)?;
            self.entries.retain(|_, held| match held {
                Some(held) if held.used == oldest => {
                    self.allocator.deallocate(held.place);
                    false
                }
                _ => true,
            });
        }
    }

    fn add(&mut self, gpu: &Gpu, face: Typeface, id: u16) -> Option<Held> {
        let field = DistanceField::of(
            &outline::edges(face, id, TEXELS_PER_EM),
            SPREAD * TEXELS_PER_EM,
        )?;
        let allocation = self.allocate(field.size);
        self.overflowed |= allocation.is_none();
        let corner = allocation?.rectangle.min;
        let place = ivec2(corner.x, corner.y).as_uvec2();
        self.texture.write(gpu, place, field.size, &field.texels);
        let entry = Entry {
            bounds: Rect {
                min: field.bounds.min / TEXELS_PER_EM,
                max: field.bounds.max / TEXELS_PER_EM,
            },
            origin: place.as_vec2() - field.corner,
        };
        Some(Held {
            entry,
            place: allocation?.id,
            used: self.frame,
        })
    }
}
