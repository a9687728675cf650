//! What can go wrong.

/// Why nothing can be drawn. Each message names the cause and what to try.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "no graphics adapter was found ({0}). Install a Vulkan or OpenGL driver (on Debian or \
         Ubuntu, mesa-vulkan-drivers works even with no GPU), or set WGPU_BACKEND to vulkan, gl, \
         metal or dx12 to try another"
    )]
    NoAdapter(String),
    #[error(
        "the graphics adapter {adapter} could not be opened ({cause}). Update its driver, or set \
         WGPU_BACKEND to try another"
    )]
    NoDevice { adapter: String, cause: String },
    #[error(
        "no graphics adapter can draw to the window ({0}). Install or update a Vulkan or OpenGL \
         driver, or set WGPU_BACKEND to try another"
    )]
    NoSurface(String),
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error(
        "cannot draw a picture of {width}x{height}: each side must be from 1 to {limit} pixels"
    )]
    BadSize { width: u32, height: u32, limit: u32 },
}
