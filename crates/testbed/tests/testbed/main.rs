//! The testbed, driven by input and read from its frames.

mod driver;
mod mouse;
mod screen;
mod time;
