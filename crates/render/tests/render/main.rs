//! Frames drawn offscreen, and checked by their pixels.

mod effects;
mod fruit;
mod interface;
mod references;
mod studio;
mod targets;
