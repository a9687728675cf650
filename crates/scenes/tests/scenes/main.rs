//! Scene files, scripts and the standard scenes.

mod demos;
mod files;
mod presets;
mod scripts;
