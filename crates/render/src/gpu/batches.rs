//! Gathers instances into few draw calls, keeping the order only of those that overlap.

use super::{Program, Region, Texture};

/// The instances of one draw call.
pub(super) struct Batch {
    pub program: &'static Program,
    pub source: Option<Texture>,
    pub instances: Vec<u8>,
    /// The pixels that each of its items may touch.
    reaches: Vec<Region>,
    /// Round all of those.
    bounds: Region,
}

impl Batch {
    fn touches(&self, reach: Region) -> bool {
        self.bounds.overlaps(reach) && self.reaches.iter().rev().any(|it| it.overlaps(reach))
    }
}

/// In the order in which they are to be drawn.
#[derive(Default)]
pub(super) struct Batches {
    all: Vec<Batch>,
    /// The batch that the last instance went to, and that instance's reach.
    last: Option<(usize, Region)>,
}

impl Batches {
    /// The instance joins the earliest batch of its kind that nothing under it comes after.
    pub(super) fn add(
        &mut self,
        program: &'static Program,
        source: Option<&Texture>,
        instance: &[u8],
        reach: Region,
    ) {
        let is_alike =
            |it: &Batch| std::ptr::eq(it.program, program) && it.source.as_ref() == source;
        // The glyphs of one text share a reach, and so need only one search.
        if let Some((index, _)) = self
            .last
            .filter(|it| it.1 == reach && is_alike(&self.all[it.0]))
        {
            return self.all[index].instances.extend_from_slice(instance);
        }
        let under = self.all.iter().rposition(|batch| batch.touches(reach));
        let index = (under.unwrap_or(0)..self.all.len()).find(|&at| is_alike(&self.all[at]));
        let index = index.unwrap_or_else(|| {
            self.all.push(Batch {
                program,
                source: source.cloned(),
                instances: Vec::new(),
                reaches: Vec::new(),
                bounds: reach,
            });
            self.all.len() - 1
        });
        let batch = &mut self.all[index];
        batch.instances.extend_from_slice(instance);
        batch.reaches.push(reach);
        batch.bounds = batch.bounds.union(reach);
        self.last = Some((index, reach));
    }

    pub(super) fn drain(&mut self) -> impl Iterator<Item = Batch> {
        self.last = None;
        self.all.drain(..)
    }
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
            batches.add(PROGRAMS[kind], None, &[letter], Region { min, max });
        }
        let letters = |batch: Batch| String::from_utf8(batch.instances).unwrap();
        batches.drain().map(letters).collect()
    }

    #[test]
    fn an_instance_moves_ahead_only_of_what_it_does_not_touch() {
        let (a, b) = ((b'a', 0, [0, 4]), (b'b', 1, [1, 3]));
        assert_eq!(calls(&[a, b, (b'c', 0, [3, 9])]), ["ac", "b"]);
        assert_eq!(calls(&[a, b, (b'c', 0, [2, 9])]), ["a", "b", "c"]);
        assert_eq!(calls(&[a, b, (b'c', 0, [1, 3])]), ["a", "b", "c"]);
        let apart = [a, b, (b'c', 0, [5, 9]), (b'd', 1, [6, 8])];
        assert_eq!(calls(&apart), ["ac", "bd"]);
    }
}
