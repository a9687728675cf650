//! An atlas of glyphs as signed distances. One picture of a glyph serves every size.

mod field;
mod outline;

use std::collections::HashMap;

use glam::{UVec2, Vec2};
use pomona_canvas::{Font, Rect};

use crate::gpu::{Gpu, Region, Texture};
use crate::packer::Packer;
use field::Field;

const SIDE: u32 = 2048;
const TEXELS_PER_EM: f32 = 64.0;
/// Ems to either side of an outline over which distance is kept.
pub(crate) const SPREAD: f32 = 10.0 / TEXELS_PER_EM;

/// Where a glyph is in the atlas.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The box round its outline, in ems from its origin with y down.
    pub ink: Rect,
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
    packer: Packer,
    /// `None` for a glyph with nothing to draw.
    entries: HashMap<(Font, u16), Option<Entry>>,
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
            packer: Packer::new(SIDE),
            entries: HashMap::new(),
            overflowed: false,
        }
    }

    pub(crate) fn texture(&self) -> &Texture {
        &self.texture
    }

    /// Starts afresh if the last frame ran out of room, which takes about a thousand glyphs.
    pub(crate) fn start_frame(&mut self) {
        if std::mem::take(&mut self.overflowed) {
            self.packer = Packer::new(SIDE);
            self.entries.clear();
        }
    }

    /// Whether glyphs have been left out since the frame started.
    pub(crate) fn has_overflowed(&self) -> bool {
        self.overflowed
    }

    pub(crate) fn entry(&mut self, gpu: &Gpu, font: Font, id: u16) -> Option<Entry> {
        if let Some(&entry) = self.entries.get(&(font, id)) {
            return entry;
        }
        let entry = self.add(gpu, font, id);
        self.entries.insert((font, id), entry);
        entry
    }

    fn add(&mut self, gpu: &Gpu, font: Font, id: u16) -> Option<Entry> {
        let field = Field::of(
            &outline::edges(font, id, TEXELS_PER_EM),
            SPREAD * TEXELS_PER_EM,
        )?;
        let place = self.packer.place(field.size);
        self.overflowed |= place.is_none();
        let place = place?;
        gpu.queue.write_texture(
            self.texture.at(place),
            &field.texels,
            wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(field.size.x),
                ..Default::default()
            },
            Region::whole(field.size).extent(),
        );
        Some(Entry {
            ink: Rect {
                min: field.ink.min / TEXELS_PER_EM,
                max: field.ink.max / TEXELS_PER_EM,
            },
            origin: place.as_vec2() - field.corner,
        })
    }
}
