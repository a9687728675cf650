//! Gives the Windows program the icon and the name that Explorer shows.

use std::env;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    const ICON: &str = "../../assets/desktop/pomona.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("FileDescription", "Pomona")
            .set("ProductName", "Pomona")
            .compile()
            .map_err(|error| format!("cannot embed the icon with rc or windres: {error}"))?;
    }
    Ok(())
}
