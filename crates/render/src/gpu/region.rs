//! Boxes of whole pixels.

use glam::{IVec2, UVec2};

/// The pixels from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Region {
    pub min: UVec2,
    pub max: UVec2,
}

impl Region {
    /// Adapters shade squares of up to this side at once, so an edge between two costs nothing.
    pub(crate) const BLOCK: u32 = 4;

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

    pub(crate) fn is_empty(self) -> bool {
        self.min.cmpge(self.max).any()
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    /// The whole [blocks](Self::BLOCK) within it.
    pub(crate) fn blocks(self) -> Self {
        Self {
            min: self.min.map(|at| at.next_multiple_of(Self::BLOCK)),
            max: self.max - self.max % Self::BLOCK,
        }
    }

    pub(crate) fn grown(self, by: u32) -> Self {
        Self {
            min: self.min.saturating_sub(UVec2::splat(by)),
            max: self.max.saturating_add(UVec2::splat(by)),
        }
    }

    /// What would pass zero is lost.
    pub(crate) fn shifted(self, by: IVec2) -> Self {
        Self {
            min: self.min.saturating_add_signed(by),
            max: self.max.saturating_add_signed(by),
        }
    }

    /// All of it but `hole`, which lies within it.
    pub(crate) fn around(self, hole: Self) -> [Self; 4] {
        let (outer, inner) = (self, hole);
        [
            (outer.min, outer.max.with_y(inner.min.y)),
            (outer.min.with_y(inner.max.y), outer.max),
            (inner.min.with_x(outer.min.x), inner.max.with_x(inner.min.x)),
            (inner.min.with_x(inner.max.x), inner.max.with_x(outer.max.x)),
        ]
        .map(|(min, max)| Self { min, max })
    }

    pub(crate) fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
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
