//! Decides which islands have their impacts timed.

use crate::arena::bytes_held;
use crate::pair::Pair;
use crate::step::Islands;
use crate::step::buffers::set_length;
use crate::step::rows::rows_in;
use crate::step::work::{Local, Work};
use crate::units::UNIT;

/// An island with a contact that is not bouncy may have this many bodies.
const FEW: u8 = 3;

/// What decides whether an island's impacts are timed.
#[derive(Clone, Copy, Default)]
struct Island {
    /// Its bodies, counted no further than is needed.
    bodies: u8,
    has_impact: bool,
    /// A contact is not bouncy.
    has_dull: bool,
    /// Such a contact bears a load, so that a blow meets more than one body's mass.
    is_backed: bool,
    /// It has adhesion, a turning wall or a joint that must take the blow, is being
    /// squeezed, or goes on in another patch.
    needs_substeps: bool,
}

impl Island {
    fn is_timed(self) -> bool {
        let is_small = self.bodies <= if self.is_backed { 1 } else { FEW };
        self.has_impact && !self.needs_substeps && (is_small || !self.has_dull)
    }
}

#[derive(Default)]
pub(super) struct Survey {
    /// By the row of each island's root.
    islands: Vec<Island>,
    /// For each row, whether its body is known to be in an island that is not timed.
    is_ruled_out: Vec<bool>,
}

/// A body of the pair that can move. Pinned bodies, like walls, join no islands here.
fn mover(pair: &Pair) -> u32 {
    if pair.share == 0 { pair.b } else { pair.a }
}

impl Survey {
    /// False is certain. Any row may be asked about.
    #[inline(always)]
    pub(super) fn may_be_timed(&self, row: u32) -> bool {
        self.is_ruled_out.get(row as usize) == Some(&false)
    }

    pub(super) fn is_timed(&self, pair: &Pair, sets: &Islands) -> bool {
        self.may_be_timed(mover(pair)) && self.islands[sets.root(mover(pair)) as usize].is_timed()
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.islands) + bytes_held(&self.is_ruled_out)
    }
}

impl Work {
    /// Describes the patch's islands. Returns whether any is to be timed.
    pub(super) fn survey_islands(&mut self, local: &Local<'_>) -> bool {
        let Self {
            rows,
            batches,
            selected,
            islands: sets,
            toi,
            ..
        } = self;
        let Survey {
            islands,
            is_ruled_out,
        } = &mut toi.survey;
        let pair = |index: u32| &local.pairs[index as usize];
        let is_sparse = |row: u32| batches.colouring.contacts[row as usize] <= FEW;
        let seeds = self
            .impacts
            .expected()
            .map(|(_, index)| pair(index))
            .filter(|pair| {
                pair.is_bouncy() || pair.wall().is_some() || is_sparse(pair.a) && is_sparse(pair.b)
            });
        if seeds.clone().next().is_none() {
            return false;
        }

        // Only a small island can be timed for a dull impact, and a body that leans on three others
        // is not in one. That spares sorting most of a pile into islands.
        let may_be_large = rows.any_pinned || seeds.clone().any(Pair::is_bouncy);
        set_length(is_ruled_out, rows.blank, false);
        for span in &rows.spans {
            for (is_out, &count) in is_ruled_out[span.clone()]
                .iter_mut()
                .zip(&batches.colouring.contacts[span.clone()])
            {
                *is_out = count >= FEW && !may_be_large;
            }
        }
        for walls in selected.at_walls.chunk_by(|&a, &b| pair(a).a == pair(b).a) {
            let row = pair(walls[0]).a as usize;
            is_ruled_out[row] &=
                usize::from(batches.colouring.contacts[row]) >= usize::from(FEW) + walls.len();
        }
        let is_out = |row: u32| is_ruled_out[row as usize];
        if seeds
            .clone()
            .all(|pair| is_out(pair.a) || is_out(pair.last_body()))
        {
            return false;
        }
        let contacts = rows.velocities.words(selected.solid.len() + 1);
        let mut count = 0;
        for &index in &selected.solid {
            contacts[count] = index;
            count += usize::from(!(is_out(pair(index).a) & is_out(pair(index).last_body())));
        }
        let pairs = contacts[..count].iter().map(|&index| pair(index));

        let both_move = pairs.clone().filter(|pair| (1..UNIT).contains(&pair.share));
        sets.build(&rows.spans, both_move.map(|pair| (pair.a, pair.b)));
        set_length(islands, rows.blank, Island::default());
        rows.spans
            .iter()
            .for_each(|span| islands[span.clone()].fill(Island::default()));
        let root = |row: u32| sets.root(row) as usize;
        rows_in(&rows.spans).for_each(|row| {
            let bodies = &mut islands[root(row)].bodies;
            *bodies = bodies.saturating_add(1 + FEW * u8::from(is_out(row)));
        });
        let mut any = false;
        for pair in seeds.clone() {
            let island = &mut islands[root(mover(pair))];
            island.has_impact = pair.is_bouncy() || island.bodies <= FEW;
            any |= island.has_impact;
        }
        if !any {
            return false;
        }
        for pair in pairs {
            let island = &mut islands[root(mover(pair))];
            let turns = |wall| {
                let [first, second] = local.walls[wall].strides();
                first != second
            };
            if island.has_impact {
                island.has_dull |= !pair.is_bouncy();
                island.is_backed |= !pair.is_bouncy() && pair.impulse[0] > 0;
                island.needs_substeps |= pair.adhesion != 0 || pair.wall().is_some_and(turns);
            }
        }
        for row in toi.squeezed.iter().copied().chain(self.edge.open_rows()) {
            islands[root(row)].needs_substeps = true;
        }
        for &(row, is_between_bodies) in &self.joints.ends {
            // A ball that hangs from a point is still one ball, as in Newton's cradle.
            let island = &mut islands[root(row)];
            island.needs_substeps |= island.has_dull || is_between_bodies;
        }
        if !rows.any_pinned {
            rows_in(&rows.spans)
                .for_each(|row| is_ruled_out[row as usize] = !islands[root(row)].is_timed());
        }
        seeds
            .clone()
            .any(|pair| islands[root(mover(pair))].is_timed())
    }
}
