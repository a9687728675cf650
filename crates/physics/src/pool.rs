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

    /// Calls `step` once. It will call [`join`](Self::join) dozens of times, microseconds apart, so
    /// this is the place to move onto a thread of the pool, and to keep the others from sleeping.
    fn host(&self, step: &mut (dyn FnMut() + Send)) {
        step();
    }
}

#[cfg(feature = "rayon")]
mod on_rayon {
    use std::sync::atomic::{AtomicBool, Ordering};

    use rayon::{ThreadPool, Yield};

    /// A thread gives up waiting after so many looks for work, which take about as long as waking it
    /// would. It must, since it may have taken up waiting in the middle of a job of the step.
    const MOST_IDLE_LOOKS: u32 = 4000;

    impl super::Pool for ThreadPool {
        fn join(&self, first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send)) {
            Self::join(self, first, second);
        }

        fn host(&self, step: &mut (dyn FnMut() + Send)) {
            let is_done = AtomicBool::new(false);
            let run = || {
                step();
                is_done.store(true, Ordering::Relaxed);
            };
            Self::join(self, run, || {
                stand_by(self.current_num_threads() - 1, &is_done)
            });
        }
    }

    /// Keeps so many threads looking for work.
    fn stand_by(threads: usize, is_done: &AtomicBool) {
        if threads > 1 {
            let half = threads / 2;
            rayon::join(
                || stand_by(half, is_done),
                || stand_by(threads - half, is_done),
            );
            return;
        }
        let mut idle_looks = 0;
        while idle_looks < MOST_IDLE_LOOKS && !is_done.load(Ordering::Relaxed) {
            idle_looks = match rayon::yield_now() {
                Some(Yield::Executed) => 0,
                _ => idle_looks + 1,
            };
            std::hint::spin_loop();
        }
    }
}
