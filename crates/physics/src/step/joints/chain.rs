//! Solves a chain of joints at once.
//!
//! One joint at a time, a pass carries a weight up only a few links, and a rope stretches like
//! rubber. But a joint in a chain affects only the two beside it, so their equations are
//! tridiagonal, and one sweep each way solves them exactly (the Thomas algorithm). A rope cannot
//! push, nor any joint pass its strength. So joints that would are held at their bounds, those that
//! need not be are let go, and the chain is solved again until that set stays the same.

use super::link::{Equation, LEAK, Link, WHOLE, scale};
use crate::arena::bytes_held;
use crate::step::rows::Rows;
use crate::units::FINE_PIXEL;

/// If the set of held joints is still changing after this many rounds, each joint is solved alone.
const MAX_ROUNDS: u32 = 16;
/// A held joint is let go only for more than rounding.
const ROUNDING: i64 = 16;
/// A rope with less slack than this is first taken to be taut.
const NEARLY_TAUT: i64 = FINE_PIXEL as i64 / 8;
/// Changes are cut to this, far beyond any bound, so that nothing can wrap.
const MAX_CHANGE: i64 = 1 << 44;

#[derive(Clone, Copy)]
struct Unknown {
    equation: Equation,
    /// How fast the ends part as yet.
    speed: i64,
    /// How much of the impulse of the joint before, and of the one after, adds to that speed.
    coupling: [i64; 2],
    /// The bound at which the impulse is held.
    held: Option<i64>,
    /// The change of impulse. Between the two sweeps it lacks `onward` times the next joint's.
    change: i64,
    onward: i64,
}

#[derive(Default)]
pub(super) struct ChainSolver(Vec<Unknown>);

impl ChainSolver {
    /// Each link's second end must be the next one's first, and no other body may come twice.
    pub(super) fn solve(
        &mut self,
        links: &mut [Link],
        rows: &mut Rows,
        equation_of: &impl Fn(&Link, &Rows) -> Equation,
    ) {
        self.pose(links, rows, equation_of);
        let is_solved = (0..MAX_ROUNDS).any(|_| {
            self.sweep(links);
            !self.update_held(links)
        });
        if is_solved || links.len() == 1 {
            for (link, unknown) in links.iter_mut().zip(&self.0) {
                link.pull_harder(
                    link.bounded(link.impulse + unknown.change) - link.impulse,
                    rows,
                );
            }
        } else {
            links
                .chunks_mut(1)
                .for_each(|link| self.solve(link, rows, equation_of));
        }
    }

    fn pose(
        &mut self,
        links: &[Link],
        rows: &Rows,
        equation_of: &impl Fn(&Link, &Rows) -> Equation,
    ) {
        self.0.clear();
        self.0.extend(links.iter().enumerate().map(|(index, link)| {
            let through = |other: Option<&Link>, shared_end: usize| {
                other.map_or(0, |other| {
                    scale(
                        link.normal.along(other.normal),
                        other.ends[shared_end].share,
                    )
                })
            };
            let speed = link.speed(rows);
            Unknown {
                equation: equation_of(link, rows),
                speed,
                coupling: [
                    through(links[..index].last(), 1),
                    through(links.get(index + 1), 0),
                ],
                held: (link.impulse == 0 && link.slack() > NEARLY_TAUT + speed.max(0)).then_some(0),
                change: 0,
                onward: 0,
            }
        }));
    }

    fn sweep(&mut self, links: &[Link]) {
        let (mut change, mut onward) = (0, 0);
        for (unknown, link) in self.0.iter_mut().zip(links) {
            let equation = unknown.held.map_or(unknown.equation, Equation::fixed_at);
            let [before, after] = unknown
                .coupling
                .map(|coupling| scale(coupling, equation.gain));
            let pivot = equation.gain + equation.leak - scale(before, onward);
            let inverse = (WHOLE << 30) / pivot.max(LEAK);
            let residual = equation.residual(unknown.speed, link.impulse) + scale(change, before);
            change = scale(residual, inverse).clamp(-MAX_CHANGE, MAX_CHANGE);
            onward = scale(after, inverse);
            (unknown.change, unknown.onward) = (change, onward);
        }
        let mut next = 0;
        for unknown in self.0.iter_mut().rev() {
            next = (unknown.change + scale(next, unknown.onward)).clamp(-MAX_CHANGE, MAX_CHANGE);
            unknown.change = next;
        }
    }

    /// Returns whether any joint was held or let go.
    fn update_held(&mut self, links: &[Link]) -> bool {
        let (mut any, mut before) = (false, 0);
        for (index, link) in links.iter().enumerate() {
            let after = self.0.get(index + 1).map_or(0, |next| next.change);
            let unknown = &mut self.0[index];
            let held = if let Some(bound) = unknown.held {
                let [from_before, from_after] = unknown.coupling;
                let speed = unknown.speed - unknown.change
                    + scale(before, from_before)
                    + scale(after, from_after);
                let wanted = link.bounded(bound + unknown.equation.residual(speed, bound));
                unknown
                    .held
                    .filter(|_| (wanted - bound).abs() <= ROUNDING.min(link.limit / 2))
            } else {
                let impulse = link.impulse + unknown.change;
                Some(link.bounded(impulse)).filter(|&bounded| bounded != impulse)
            };
            any |= std::mem::replace(&mut unknown.held, held) != held;
            before = unknown.change;
        }
        any
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.0)
    }
}
