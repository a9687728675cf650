//! Embeds every file of `assets/content`, so that a card file is added without touching Rust.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../assets/content");
    println!("cargo::rerun-if-changed=../../assets/content");
    let mut files = Vec::new();
    // The prefix tells these from a mod's files of the same names, in messages.
    gather(&root, "built-in/", &mut files)?;
    // The order of cards breaks ties in fusion, so it must not be the file system's.
    files.sort();
    let list = PathBuf::from(env::var("OUT_DIR")?).join("content.rs");
    Ok(fs::write(list, format!("&{files:?}"))?)
}

fn gather(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            gather(&entry.path(), &format!("{name}/"), files)?;
        } else if name.ends_with(".toml") {
            files.push((name, fs::read_to_string(entry.path())?));
        }
    }
    Ok(())
}
