//! What a step did, and in what order.

/// A part of a step, as told to [`World::step_observed`](crate::World::step_observed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Summing gravity, fields and attraction, and damping.
    Forces,
    /// Finding the pairs that may touch, and waking their islands.
    Pairs,
    /// Sorting those into batches and measuring them.
    Contacts,
    /// The substeps, the correction of deep overlap, and bouncing.
    Solve,
    /// Storing the result, and reporting.
    Events,
    /// Putting islands to sleep.
    Islands,
}

impl Phase {
    /// Every phase, in order.
    pub const ALL: &'static [Self] = &[
        Self::Forces,
        Self::Pairs,
        Self::Contacts,
        Self::Solve,
        Self::Events,
        Self::Islands,
    ];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forces => "forces",
            Self::Pairs => "pairs",
            Self::Contacts => "contacts",
            Self::Solve => "solve",
            Self::Events => "events",
            Self::Islands => "islands",
        }
    }
}

/// The work of the last step. It is not state: a restored world may search more and reach the same result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepStats {
    /// Bodies in the world.
    pub bodies: u32,
    /// Bodies that were moved.
    pub awake_bodies: u32,
    /// Pairs near enough to be watched.
    pub pairs: u32,
    /// Times that a patch's list of pairs was made afresh.
    pub pair_searches: u32,
    /// Pairs handed to the solver.
    pub contacts: u32,
    /// Batches of up to eight contacts.
    pub batches: u32,
    /// Substeps run. More than the setting if a struck body outran its contacts and the step was redone.
    pub substeps: u32,
    /// Impacts reported.
    pub impacts: u32,
    /// The patches that the world is cut into. Each is one thread's work.
    pub patches: u32,
}
