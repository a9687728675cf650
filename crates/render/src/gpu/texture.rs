//! Textures, with what is needed to draw to them and read from them.

use glam::{UVec2, uvec2};
use wgpu::TextureUsages as Usage;

use super::{Gpu, Region};

/// A cheap handle; clones share the pixels.
#[derive(Clone, PartialEq)]
pub(crate) struct Texture {
    pub raw: wgpu::Texture,
    pub(super) view: wgpu::TextureView,
    /// Absent for a window's texture, which shaders cannot read.
    pub(super) as_source: Option<wgpu::BindGroup>,
}

impl Texture {
    pub(crate) fn new(gpu: &Gpu, label: &str, size: UVec2, format: wgpu::TextureFormat) -> Self {
        let mut texture = Self::wrap(gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: Region::whole(size).extent(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: Usage::RENDER_ATTACHMENT
                | Usage::TEXTURE_BINDING
                | Usage::COPY_SRC
                | Usage::COPY_DST,
            view_formats: &[],
        }));
        let resource = wgpu::BindingResource::TextureView(&texture.view);
        texture.as_source = Some(gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(label),
            layout: &gpu.source_layout,
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource,
            }],
        }));
        texture
    }

    /// A texture that is only drawn to.
    pub(crate) fn wrap(raw: wgpu::Texture) -> Self {
        Self {
            view: raw.create_view(&Default::default()),
            as_source: None,
            raw,
        }
    }

    /// The texture in `slot`, which is made anew if it has not this size and format.
    pub(crate) fn cached(
        slot: &mut Option<Self>,
        gpu: &Gpu,
        label: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
    ) -> Self {
        slot.take_if(|old| old.size() != size || old.format() != format);
        slot.get_or_insert_with(|| Self::new(gpu, label, size, format))
            .clone()
    }

    /// Replaces a box of its texels, ahead of whatever is submitted next.
    pub(crate) fn write(&self, gpu: &Gpu, corner: UVec2, size: UVec2, rows: &[u8]) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(rows.len() as u32 / size.y),
            ..Default::default()
        };
        let extent = Region::whole(size).extent();
        (gpu.queue).write_texture(self.at(corner), rows, layout, extent);
    }

    /// For a copy that starts at `corner`.
    pub(crate) fn at(&self, corner: UVec2) -> wgpu::TexelCopyTextureInfo<'_> {
        wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d {
                x: corner.x,
                y: corner.y,
                z: 0,
            },
            ..self.raw.as_image_copy()
        }
    }

    /// Some windows' textures can only be drawn to.
    pub(crate) fn takes_copies(&self) -> bool {
        self.raw.usage().contains(Usage::COPY_DST)
    }

    pub(crate) fn size(&self) -> UVec2 {
        uvec2(self.raw.width(), self.raw.height())
    }

    pub(crate) fn format(&self) -> wgpu::TextureFormat {
        self.raw.format()
    }
}

pub(super) fn source_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some("source"),
        entries: &[wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty: wgpu::BindingType::Texture {
                sample_type: wgpu::TextureSampleType::Float { filterable: true },
                view_dimension: wgpu::TextureViewDimension::D2,
                multisampled: false,
            },
            count: None,
        }],
    })
}
