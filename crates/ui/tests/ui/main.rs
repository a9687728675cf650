//! The interface with no window: input goes in, and the frame is read.

mod almanac;
mod bench;
mod carousel;
mod daily;
mod devices;
mod driver;
mod flow;
mod keywords;
mod languages;
mod layout;
mod legibility;
mod lessons;
mod market;
mod notices;
mod nursery;
mod options;
mod play;
mod pockets;
mod random_input;
mod replays;
mod runs;
mod sandbox;
mod shop;
mod summary;
