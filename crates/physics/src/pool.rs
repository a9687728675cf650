//! Threads, lent by the caller.

/// Threads that [`World::step_on`](crate::World::step_on) may spread a step over.
///
/// With the `rayon` feature, a `rayon::ThreadPool` is one. Any other job system needs only this:
///
/// ```
/// use pomona_physics::{Pool, World};
///
/// struct NewThreads;
///
/// impl Pool for NewThreads {
///     fn join(&self, first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send)) {
///         std::thread::scope(|scope| {
///             scope.spawn(second);
///             first();
///         });
///     }
/// }
///
/// World::default().step_on(&NewThreads);
/// ```
pub trait Pool: Sync {
    /// Calls each job once, in either order or both at once, and returns when both are done.
    /// A job may call this in its turn. No job waits for another in any other way.
    fn join(&self, first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send));
}

#[cfg(feature = "rayon")]
impl Pool for rayon::ThreadPool {
    fn join(&self, first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send)) {
        Self::join(self, first, second);
    }
}
