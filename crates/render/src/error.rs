//! What can go wrong.

const DRIVER: &str = if cfg!(target_os = "linux") {
    "a Vulkan or OpenGL driver (on Debian or Ubuntu, mesa-vulkan-drivers works even with no GPU)"
} else {
    "the latest driver for the graphics card"
};

/// Why nothing can be drawn.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "no graphics adapter was found. Install {DRIVER}, and check that WGPU_BACKEND is unset or \
         one of vulkan, gl, metal and dx12 that this system has"
    )]
    NoAdapter,
    #[error(
        "no graphics adapter can draw to the window ({0}). Install or update a Vulkan or OpenGL \
         driver, or set WGPU_BACKEND to try another"
    )]
    NoSurface(String),
    /// A line for each adapter, with its cause.
    #[error("no graphics adapter works.{0}\nInstall or update the graphics driver")]
    AllFailed(String),
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error(
        "cannot draw a picture of {width}x{height}: each side must be from 1 to {limit} pixels"
    )]
    BadSize { width: u32, height: u32, limit: u32 },
}
