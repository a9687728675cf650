//! Decisions about a window's surface, kept apart from the hardware so that they can be tested.

use glam::UVec2;
use wgpu::{CurrentSurfaceTexture as Acquired, PresentMode, TextureFormat, TextureUsages};

use crate::RenderError;

/// The surface's settings, or `None` while the window has no area.
pub(crate) fn configuration(
    offered: &wgpu::SurfaceCapabilities,
    window: UVec2,
    limit: u32,
    vsync: bool,
) -> Result<Option<wgpu::SurfaceConfiguration>, RenderError> {
    // Colours are blended as they are encoded, so a plain format saves a pass.
    let formats = [
        TextureFormat::Bgra8Unorm,
        TextureFormat::Rgba8Unorm,
        TextureFormat::Bgra8UnormSrgb,
        TextureFormat::Rgba8UnormSrgb,
    ];
    let format = preferred(&formats, &offered.formats)
        .or(offered.formats.first().copied())
        .ok_or_else(|| RenderError::Device("the window's surface offers no pixel format".into()))?;
    let modes: &[_] = if vsync {
        &[]
    } else {
        &[PresentMode::Immediate, PresentMode::Mailbox]
    };
    let size = window.min(UVec2::splat(limit));
    Ok(
        (size.min_element() > 0).then(|| wgpu::SurfaceConfiguration {
            usage: TextureUsages::RENDER_ATTACHMENT | (offered.usages & TextureUsages::COPY_DST),
            format,
            color_space: wgpu::SurfaceColorSpace::Auto,
            width: size.x,
            height: size.y,
            // Every surface has `Fifo`.
            present_mode: preferred(modes, &offered.present_modes).unwrap_or(PresentMode::Fifo),
            desired_maximum_frame_latency: 2,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        }),
    )
}

fn preferred<T: Copy + PartialEq>(wanted: &[T], offered: &[T]) -> Option<T> {
    wanted
        .iter()
        .copied()
        .find(|choice| offered.contains(choice))
}

/// Whether the surface has to be configured again before the next frame.
pub(crate) fn is_outdated(acquired: &Acquired) -> bool {
    matches!(acquired, Acquired::Suboptimal(_) | Acquired::Outdated)
}

/// The texture to draw on, if this frame has one.
pub(crate) fn texture(acquired: Acquired) -> Result<Option<wgpu::SurfaceTexture>, RenderError> {
    let fault = |what| {
        Err(RenderError::Device(format!(
            "the window's surface was {what}"
        )))
    };
    match acquired {
        Acquired::Success(texture) | Acquired::Suboptimal(texture) => Ok(Some(texture)),
        Acquired::Timeout | Acquired::Occluded | Acquired::Outdated => Ok(None),
        Acquired::Lost => fault("lost"),
        Acquired::Validation => fault("refused"),
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    fn offer(formats: &[TextureFormat], modes: &[PresentMode]) -> wgpu::SurfaceCapabilities {
        wgpu::SurfaceCapabilities {
            formats: formats.to_vec(),
            present_modes: modes.to_vec(),
            ..Default::default()
        }
    }

    fn size_for(window: UVec2) -> Option<[u32; 2]> {
        let offered = offer(&[TextureFormat::Bgra8Unorm], &[PresentMode::Fifo]);
        configuration(&offered, window, 4096, true)
            .unwrap()
            .map(|chosen| [chosen.width, chosen.height])
    }

    #[test]
    fn a_minimised_window_has_no_surface_and_a_huge_one_is_clamped() {
        assert_eq!(size_for(uvec2(0, 0)), None);
        assert_eq!(size_for(uvec2(800, 0)), None);
        assert_eq!(size_for(uvec2(800, 600)), Some([800, 600]));
        assert_eq!(size_for(uvec2(20_000, 600)), Some([4096, 600]));
    }

    #[test]
    fn a_missing_present_mode_falls_back() {
        use PresentMode::{Fifo, Immediate, Mailbox};
        let mode = |modes, vsync| {
            let offered = offer(&[TextureFormat::Bgra8Unorm], modes);
            configuration(&offered, UVec2::ONE, 4096, vsync)
                .unwrap()
                .unwrap()
                .present_mode
        };
        assert_eq!(mode(&[Fifo, Mailbox, Immediate], true), Fifo);
        assert_eq!(mode(&[Fifo, Mailbox, Immediate], false), Immediate);
        assert_eq!(mode(&[Fifo, Mailbox], false), Mailbox);
        assert_eq!(mode(&[Fifo], false), Fifo);
    }

    #[test]
    fn a_plain_format_is_preferred_and_any_will_do() {
        use TextureFormat::{Bgra8UnormSrgb, Rgb10a2Unorm, Rgba8Unorm};
        let format = |formats| {
            configuration(&offer(formats, &[]), UVec2::ONE, 4096, true)
                .map(|chosen| chosen.unwrap().format)
        };
        assert_eq!(format(&[Bgra8UnormSrgb, Rgba8Unorm]).unwrap(), Rgba8Unorm);
        assert_eq!(
            format(&[Rgb10a2Unorm, Bgra8UnormSrgb]).unwrap(),
            Bgra8UnormSrgb
        );
        assert_eq!(format(&[Rgb10a2Unorm]).unwrap(), Rgb10a2Unorm);
        assert!(matches!(format(&[]), Err(RenderError::Device(_))));
    }

    #[test]
    fn a_passing_trouble_skips_the_frame_and_a_lasting_one_is_an_error() {
        for (trouble, outdated) in [
            (Acquired::Timeout, false),
            (Acquired::Occluded, false),
            (Acquired::Outdated, true),
        ] {
            assert_eq!(is_outdated(&trouble), outdated);
            assert!(texture(trouble).unwrap().is_none());
        }
        assert!(texture(Acquired::Lost).is_err() && texture(Acquired::Validation).is_err());
    }
}
