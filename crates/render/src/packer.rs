//! Finding room for small pictures on a square sheet.

use glam::{UVec2, uvec2};

/// Shelves come in multiples of this height, so that pictures of nearly one height share them.
const SHELF_STEP: u32 = 8;

/// Fills shelves from left to right. Nothing is freed; a full sheet is started afresh.
pub(crate) struct Packer {
    side: u32,
    shelves: Vec<Shelf>,
    used_height: u32,
}

struct Shelf {
    next: UVec2,
    height: u32,
}

impl Packer {
    pub(crate) fn new(side: u32) -> Self {
        Self {
            side,
            shelves: Vec::new(),
            used_height: 0,
        }
    }

    /// The top left of a free place of `size`.
    pub(crate) fn place(&mut self, size: UVec2) -> Option<UVec2> {
        let height = size.y.next_multiple_of(SHELF_STEP);
        let has_room = |shelf: &Shelf| shelf.height == height && shelf.next.x + size.x <= self.side;
        let index = self
            .shelves
            .iter()
            .position(has_room)
            .or_else(|| self.add_shelf(size.x, height))?;
        let next = &mut self.shelves[index].next;
        Some(std::mem::replace(next, *next + uvec2(size.x, 0)))
    }

    fn add_shelf(&mut self, width: u32, height: u32) -> Option<usize> {
        (width <= self.side && self.used_height + height <= self.side).then(|| {
            self.shelves.push(Shelf {
                next: uvec2(0, self.used_height),
                height,
            });
            self.used_height += height;
            self.shelves.len() - 1
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_stay_on_the_sheet_and_apart_until_it_is_full() {
        let mut packer = Packer::new(128);
        let sizes = (0..400).map(|n| uvec2(3 + n * 7 % 23, 2 + n * 5 % 19));
        let placed: Vec<_> = sizes
            .filter_map(|size| packer.place(size).map(|at| (at, at + size)))
            .collect();
        assert!((40..400).contains(&placed.len()));
        for (index, (min, max)) in placed.iter().enumerate() {
            assert!(max.max_element() <= 128);
            assert!(
                placed[..index]
                    .iter()
                    .all(|other| min.cmpge(other.1).any() || max.cmple(other.0).any())
            );
        }
        assert_eq!(Packer::new(128).place(uvec2(129, 1)), None);
    }
}
