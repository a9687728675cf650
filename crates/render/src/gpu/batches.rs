//! Gathers instances into few draw calls, keeping the order only of those that overlap.

use super::{Program, Region, Texture};

/// Overlaps are looked for cell by cell, in a grid of this many cells each way that repeats.
const CELLS: u32 = 16;
/// In pixels.
const CELL_SIDE: u32 = 80;

/// The instances of one draw call.
pub(super) struct Batch {
    pub program: &'static Program,
    pub source: Option<Texture>,
    pub instances: Vec<u8>,
}

pub(super) struct Batches {
    /// In the order in which they are to be drawn.
    all: Vec<Batch>,
    /// For each cell, the pixels that have been drawn on, and by which batch.
    cells: Vec<Vec<(Region, usize)>>,
    /// Emptied lists of instances, kept for their memory.
    spare: Vec<Vec<u8>>,
}

impl Default for Batches {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            cells: vec![Vec::new(); CELLS.pow(2) as usize],
            spare: Vec::new(),
        }
    }
}

impl Batches {
    /// Where to put instances that touch only `reach`: the earliest batch of their kind that
    /// nothing under them comes after.
    pub(super) fn place(
        &mut self,
        program: &'static Program,
        source: Option<&Texture>,
        reach: Region,
    ) -> &mut Vec<u8> {
        let mut under = 0;
        for cell in cells(reach) {
            for &(region, index) in &self.cells[cell] {
                if index > under && region.overlaps(reach) {
                    under = index;
                }
            }
        }
        let is_alike =
            |it: &Batch| std::ptr::eq(it.program, program) && it.source.as_ref() == source;
        let index = (under..self.all.len()).find(|&at| is_alike(&self.all[at]));
        let index = index.unwrap_or_else(|| {
            self.all.push(Batch {
                program,
                source: source.cloned(),
                instances: self.spare.pop().unwrap_or_default(),
            });
            self.all.len() - 1
        });
        cells(reach).for_each(|cell| self.cells[cell].push((reach, index)));
        &mut self.all[index].instances
    }

    pub(super) fn drain(&mut self, mut take: impl FnMut(&Batch)) {
        if !self.all.is_empty() {
            self.cells.iter_mut().for_each(Vec::clear);
        }
        for mut batch in self.all.drain(..) {
            take(&batch);
            batch.instances.clear();
            self.spare.push(batch.instances);
        }
    }
}

fn cells(region: Region) -> impl Iterator<Item = usize> {
    let (min, max) = (region.min / CELL_SIDE, region.max / CELL_SIDE + 1);
    (min.y..max.y)
        .flat_map(move |y| (min.x..max.x).map(move |x| (y % CELLS * CELLS + x % CELLS) as usize))
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;
    use crate::passes::PROGRAMS;

    /// Each instance is a letter, its kind, and the columns that it covers.
    fn calls(instances: &[(u8, usize, [u32; 2])]) -> Vec<String> {
        let mut batches = Batches::default();
        for &(letter, kind, [from, to]) in instances {
            let (min, max) = (uvec2(from, 0), uvec2(to, 1));
            (batches.place(PROGRAMS[kind], None, Region { min, max })).push(letter);
        }
        let mut calls = Vec::new();
        batches.drain(|batch| calls.push(String::from_utf8(batch.instances.clone()).unwrap()));
        calls
    }

    #[test]
    fn an_instance_moves_ahead_only_of_what_it_does_not_touch() {
        let (a, b) = ((b'a', 0, [0, 4]), (b'b', 1, [1, 3]));
        assert_eq!(calls(&[a, b, (b'c', 0, [3, 9])]), ["ac", "b"]);
        assert_eq!(calls(&[a, b, (b'c', 0, [2, 9])]), ["a", "b", "c"]);
        assert_eq!(calls(&[a, b, (b'c', 0, [1, 3])]), ["a", "b", "c"]);
        let apart = [a, b, (b'c', 0, [5, 9]), (b'd', 1, [6, 8])];
        assert_eq!(calls(&apart), ["ac", "bd"]);
        let wide = [a, (b'b', 1, [70, 3000]), (b'c', 0, [2900, 2901])];
        assert_eq!(calls(&wide), ["a", "b", "c"]);
        let a_grid_apart = [a, b, (b'c', 0, [1281, 1283])];
        assert_eq!(calls(&a_grid_apart), ["ac", "b"]);
    }
}
