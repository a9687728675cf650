mod cli;
mod languages;
mod mods;
#[cfg(target_os = "linux")]
mod recovery;
mod restarts;
mod settings;
mod unsaved;
