//! Takes two batches at once on a processor that has the lanes for it.
//!
//! Batches of one colour share no body, so that changes no result.

use super::{Column, Lanes, Row, Sums};

/// The lanes of one batch, or of two. Each is given the first batch and the last.
pub(crate) trait Gang: Sums {
    const BATCHES: usize;

    fn joined(cpu: Self::Cpu, columns: [&Column; 2]) -> Self;
    fn parted(self) -> [Column; 2];
    /// `row` is asked for a batch, 0 or 1, and a lane.
    fn gather_both(cpu: Self::Cpu, row: impl Fn(usize, usize) -> Row) -> [Self; 4];
    fn scatter_both(columns: [Self; 4], store: impl FnMut(usize, usize, Row));

    /// One field of the batches.
    #[inline(always)]
    fn read<T>(cpu: Self::Cpu, batches: &[T], field: impl Fn(&T) -> &Column) -> Self {
        Self::joined(cpu, Self::both(batches, field))
    }

    #[inline(always)]
    fn write<T>(self, batches: &mut [T], field: impl Fn(&mut T) -> &mut Column) {
        let [first, last] = self.parted();
        *field(&mut batches[0]) = first;
        if Self::BATCHES > 1 {
            *field(&mut batches[1]) = last;
        }
    }

    #[inline(always)]
    fn both<T, F>(batches: &[T], field: impl Fn(&T) -> &F) -> [&F; 2] {
        [field(&batches[0]), field(&batches[Self::BATCHES - 1])]
    }
}

impl<L: Lanes> Gang for L {
    const BATCHES: usize = 1;

    #[inline(always)]
    fn joined(cpu: L::Cpu, [only, _]: [&Column; 2]) -> Self {
        L::load(cpu, only)
    }

    #[inline(always)]
    fn parted(self) -> [Column; 2] {
        [self.column(); 2]
    }

    #[inline(always)]
    fn gather_both(cpu: L::Cpu, row: impl Fn(usize, usize) -> Row) -> [Self; 4] {
        L::gather_by(
            cpu,
            #[inline(always)]
            |lane| row(0, lane),
        )
    }

    #[inline(always)]
    fn scatter_both(columns: [Self; 4], mut store: impl FnMut(usize, usize, Row)) {
        L::scatter_by(
            columns,
            #[inline(always)]
            |lane, row| store(0, lane, row),
        );
    }
}

/// Work on batches that can be done with any gang.
pub(crate) trait GangJob {
    fn run<G: Gang>(self, cpu: G::Cpu);
}

/// How many batches a step may take at once.
#[derive(Clone, Copy)]
pub(crate) enum Width {
    One,
    #[cfg(target_arch = "x86_64")]
    Two(pulp::x86::V4),
}

impl Width {
    /// The most that this processor can.
    pub(super) fn widest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = pulp::x86::V4::try_new() {
            return Self::Two(cpu);
        }
        Self::One
    }

    #[inline(always)]
    pub(crate) fn run<L: Lanes>(self, cpu: L::Cpu, job: impl GangJob) {
        match self {
            Self::One => job.run::<L>(cpu),
            #[cfg(target_arch = "x86_64")]
            Self::Two(cpu) => job.run::<super::avx512::Avx512>(cpu),
        }
    }
}
