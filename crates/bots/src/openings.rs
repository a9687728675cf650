//! Where a coming fruit could be dropped straight onto a twin.

use crate::pile::{Circle, Pile};

/// Pixels between the drops that are counted.
const SPACING: usize = 10;

/// The drops of one coming fruit across the pile as it lies.
pub(crate) struct Openings {
    tier: i32,
    radius: i32,
    columns: Vec<Column>,
}

struct Column {
    x: i32,
    /// The height of the fruit's centre at its first touch, and what it would touch.
    touch: Option<(i32, Circle)>,
}

impl Openings {
    pub(crate) fn new(pile: &Pile, tier: i32, radius: i32) -> Self {
        let [left, right] = pile.reach().map(i32::from);
        let column = |x| {
            let touches = pile.circles();
            let touches = touches.filter_map(|it| Some((it.stops_fall(x, radius)?, *it)));
            Column {
                x,
                touch: touches.max_by_key(|&(height, _)| height),
            }
        };
        Self {
            tier,
            radius,
            columns: (left..=right).step_by(SPACING).map(column).collect(),
        }
    }

    /// How many of the drops would hit a twin, once `gone` has merged away and `added` has come.
    pub(crate) fn count_after(&self, gone: &[Circle], added: Option<Circle>) -> usize {
        let hits_twin = |column: &&Column| {
            let old = column.touch.filter(|(_, circle)| !gone.contains(circle));
            let new = added.and_then(|it| Some((it.stops_fall(column.x, self.radius)?, it)));
            let first = old.into_iter().chain(new).max_by_key(|&(height, _)| height);
            first.is_some_and(|(_, circle)| circle.is_twin_of(self.tier))
        };
        self.columns.iter().filter(hits_twin).count()
    }
}
