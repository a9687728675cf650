//! Boxes of whole pixels.

use glam::UVec2;

/// The pixels from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub min: UVec2,
    pub max: UVec2,
}

impl Region {
    pub(crate) fn whole(size: UVec2) -> Self {
        Self {
            min: UVec2::ZERO,
            max: size,
        }
    }

    pub(crate) fn size(self) -> UVec2 {
        self.max.saturating_sub(self.min)
    }

    pub(crate) fn area(self) -> u32 {
        self.size().element_product()
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.max(other.min).cmplt(self.max.min(other.max)).all()
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    pub(crate) fn extent(self) -> wgpu::Extent3d {
        wgpu::Extent3d {
            width: self.size().x,
            height: self.size().y,
            depth_or_array_layers: 1,
        }
    }
}
