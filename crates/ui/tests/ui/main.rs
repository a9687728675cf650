//! The interface with no window: input goes in, and the frame is read.

mod carousel;
mod daily;
mod devices;
mod driver;
mod flow;
mod grafts;
mod languages;
mod layout;
mod nursery;
mod options;
mod play;
mod random_input;
mod replays;
mod runs;
mod sandbox;
mod shop;
