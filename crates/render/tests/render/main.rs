//! Frames drawn offscreen, and checked by their pixels.

mod effects;
mod fruit;
mod interface;
mod pictures;
mod redrawing;
mod references;
mod studio;
mod targets;
