//! How many threads step a scene.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use pomona_physics::World;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More than a world has patches to share out.
const MOST: usize = 256;

/// The calling thread alone, by default, or a pool. It is parsed from a count.
#[derive(Clone, Debug, Default)]
pub struct Threads(Option<Arc<ThreadPool>>);

#[derive(Debug, thiserror::Error)]
pub enum ThreadsError {
    #[error("the number of threads must be a whole number from 1 to {MOST}")]
    Count,
    #[error("cannot start the threads: {0}")]
    Start(#[from] rayon::ThreadPoolBuildError),
}

impl Threads {
    pub fn new(count: usize) -> Result<Self, ThreadsError> {
        match count {
            1 => Ok(Self(None)),
            2..=MOST => {
                let pool = ThreadPoolBuilder::new().num_threads(count).build()?;
                Ok(Self(Some(Arc::new(pool))))
            }
            _ => Err(ThreadsError::Count),
        }
    }

    pub fn count(&self) -> usize {
        self.0.as_ref().map_or(1, |pool| pool.current_num_threads())
    }

    pub fn step(&self, world: &mut World) {
        match &self.0 {
            Some(pool) => world.step_on(&**pool),
            None => world.step(),
        }
    }
}

impl FromStr for Threads {
    type Err = ThreadsError;

    fn from_str(count: &str) -> Result<Self, ThreadsError> {
        Self::new(count.parse().map_err(|_| ThreadsError::Count)?)
    }
}

impl fmt::Display for Threads {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count().fmt(formatter)
    }
}
