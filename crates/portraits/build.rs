//! Embeds `assets/portraits`, so that a portrait is added without touching Rust.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    const FOLDER: &str = "../../assets/portraits";
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut portraits = Vec::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(FOLDER))? {
        let entry = entry?;
        if let Some(card) = entry.file_name().to_string_lossy().strip_suffix(".svg") {
            portraits.push((card.to_owned(), fs::read_to_string(entry.path())?));
        }
    }
    portraits.sort();
    let list = PathBuf::from(env::var("OUT_DIR")?).join("portraits.rs");
    Ok(fs::write(list, format!("&{portraits:?}"))?)
}
