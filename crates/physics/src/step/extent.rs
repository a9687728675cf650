//! An upright box around some circles.

use super::moved::NO_ROW;
use crate::lanes::{LANES, Lanes, Row, kernel, set_lanes};

#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    least: [i32; 2],
    most: [i32; 2],
}

/// It holds nothing.
impl Default for Extent {
    fn default() -> Self {
        Self {
            least: [i32::MAX; 2],
            most: [i32::MIN; 2],
        }
    }
}

impl Extent {
    pub(super) fn around(circles: &[Row]) -> Self {
        Self::default().with(circles)
    }

    pub(super) fn with(mut self, circles: &[Row]) -> Self {
        for circle in circles.iter().filter(|circle| circle[3] != NO_ROW) {
            for axis in 0..2 {
                self.least[axis] = self.least[axis].min(circle[axis] - circle[2]);
                self.most[axis] = self.most[axis].max(circle[axis] + circle[2]);
            }
        }
        self
    }

    pub(super) fn corners(self) -> [[i32; 2]; 2] {
        [self.least, self.most]
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (0..2).all(|axis| {
            self.least[axis] <= other.most[axis] && other.least[axis] <= self.most[axis]
        })
    }

    /// Appends the circles whose own boxes meet it.
    pub(super) fn collect<L: Lanes>(self, cpu: L::Cpu, circles: &[Row], into: &mut Vec<Row>) {
        let (blocks, rest) = circles.as_chunks::<LANES>();
        kernel!(L, cpu, {
            let [left, bottom] = self.least.map(|edge| L::splat(cpu, edge));
            let [right, top] = self.most.map(|edge| L::splat(cpu, edge));
            for block in blocks {
                let [x, y, radius, row] = L::columns(cpu, block);
                let beside = left.gt(x + radius) | (x - radius).gt(right);
                let outside = beside | bottom.gt(y + radius) | (y - radius).gt(top);
                for lane in set_lanes(!(outside | row.shr::<31>()).bits() % (1 << LANES)) {
                    into.push(block[lane]);
                }
            }
        });
        into.extend(
            rest.iter()
                .filter(|&&circle| self.meets(Self::around(&[circle]))),
        );
    }
}
