//! Plays runs and replays with no screen: commands and elapsed time in, [`Stamped`] events out.
//! These are the game's insides, not a library.
//!
//! - A [`Session`] is one run with its recording and its clock. By itself it has no profile and
//!   saves nothing, which is all that a demo needs.
//! - A [`Career`] is the player's profile and their current session. It picks seeds, banks finished
//!   runs, and lists what is to be saved.
//! - A [`ReplaySession`] plays a recorded run at any speed, seeks in it, and can be taken over.
//!
//! Sessions share no state, so any number can run at once. Nothing here reads the system's clock or
//! touches a file: the host passes the time in and writes each [`Save`].

mod career;
mod clock;
mod replay;
mod save;
mod seeds;
mod session;

pub use career::{Career, Kept, Rejoined};
pub use clock::LONGEST_FRAME;
pub use replay::{ReplayCommand, ReplaySession};
pub use save::Save;
pub use seeds::Launch;
pub use session::{Session, Stamped};
