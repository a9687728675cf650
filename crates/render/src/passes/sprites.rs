//! The sprite sheet that Low draws from.
//!
//! Shading a fruit takes thousands of operations a pixel. On Low each look is baked once, at
//! about the size at which it is shown, and is then only rotated and lit.

use etagere::{AtlasAllocator, Size};
use glam::{UVec2, Vec2};
use pomona_canvas::Fruit;
use rustc_hash::FxHashMap;

use super::Vector;
use super::fruit::PAINTING;
use crate::gpu::{Blend, Gpu, Plan, Program, Texture};

pub(super) static BAKE_SPRITE: Program = Program {
    vertex: "vs_cell",
    ..Program::new::<Bake>(PAINTING, "fs_bake_sprite", Blend::Replace)
};

/// Rows a power of two apart would fight for the same lines of a software adapter's cache.
const SIDE: u32 = 2048 + 16;
const CELL_SIDES: [u32; 11] = [12, 22, 30, 46, 62, 94, 126, 190, 254, 382, 510];
/// Clear pixels round a cell, so that filtering does not pick up its neighbours.
const GUTTER: u32 = 1;
/// The side of `SPRITE` in `fruit/place.wgsl`.
const RADII_ACROSS: f32 = 2.64;
const TIERS: u8 = 8;

/// The arguments of `vs_cell` in `fruit/paint.wgsl`: a cell and a look.
type Bake = [Vector; 2];

/// Tier, face, blink and skin: all that the unlit picture of a fruit depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Look([u8; 4]);

impl Look {
    pub(super) fn of(fruit: &Fruit) -> Self {
        Self([
            fruit.tier % TIERS,
            fruit.face as u8,
            fruit.blink.into(),
            fruit.skin as u8,
        ])
    }

    pub(super) fn vector(self) -> Vector {
        self.0.map(f32::from)
    }
}

pub(super) struct SpriteSheet {
    texture: Texture,
    allocator: AtlasAllocator,
    cells: FxHashMap<(Look, u32), Vector>,
    pending: Vec<Bake>,
}

impl SpriteSheet {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            texture: Texture::new(
                gpu,
                "fruit sheet",
                UVec2::splat(SIDE),
                wgpu::TextureFormat::Rgba8Unorm,
            ),
            allocator: AtlasAllocator::new(Size::splat(SIDE as i32)),
            cells: FxHashMap::default(),
            pending: Vec::new(),
        }
    }

    pub(super) fn texture(&self) -> &Texture {
        &self.texture
    }

    pub(super) fn clear(&mut self) {
        self.allocator.clear();
        self.cells.clear();
        self.pending.clear();
    }

    /// The cell for a fruit whose radius is so many pixels, or `None` if the sheet is full.
    pub(super) fn cell(&mut self, look: Look, radius: f32) -> Option<Vector> {
        let [smaller @ .., largest] = CELL_SIDES;
        let side = smaller
            .into_iter()
            .find(|&side| side as f32 >= radius * RADII_ACROSS)
            .unwrap_or(largest);
        if let Some(&cell) = self.cells.get(&(look, side)) {
            return Some(cell);
        }
        let place = self
            .allocator
            .allocate(Size::splat((side + 2 * GUTTER) as i32));
        let corner = Vec2::from(place?.rectangle.min.to_f32().to_array());
        let corner = (corner + GUTTER as f32) / SIDE as f32;
        let cell = [corner.x, corner.y, side as f32 / SIDE as f32, side as f32];
        self.cells.insert((look, side), cell);
        self.pending.push([cell, look.vector()]);
        Some(cell)
    }

    pub(super) fn plan_pending(&mut self, plan: &mut Plan) {
        match self.pending.len() {
            0 => {}
            all if all == self.cells.len() => plan.cleared_target(&self.texture),
            _ => plan.target(&self.texture),
        }
        for bake in self.pending.drain(..) {
            plan.draw(&BAKE_SPRITE, None, bake);
        }
    }
}
