//! Scene files, scripts and the standard scenes.

mod files;
mod presets;
mod scripts;
