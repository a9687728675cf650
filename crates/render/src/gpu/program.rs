//! Shader programs, and the pipelines made from them.

use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState};

/// The WGSL of `common.wgsl` and the named files in `shaders/`, joined.
macro_rules! shader {
    ($($file:literal),+) => {
        concat!(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shaders/common.wgsl")),
            $(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shaders/", $file, ".wgsl"))),+
        )
    };
}
pub(crate) use shader;

/// Bytes in a `vec4f`. An instance is a row of them, at locations counting up from 0.
const VECTOR: u64 = 16;

/// A way of drawing one strip of triangles for each instance.
#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub source: &'static str,
    pub vertex: &'static str,
    /// Also the program's name, so no two share one.
    pub fragment: &'static str,
    pub blend: Blend,
    /// Bytes in an instance.
    pub stride: usize,
    /// In its strip.
    pub vertices: u32,
}

#[derive(Clone, Copy)]
pub(crate) enum Blend {
    Replace,
    /// Premultiplied alpha.
    Over,
    /// Moves towards the new colour by its alpha.
    Mix,
    /// Lightens, the less the lighter the target already is.
    Screen,
}

impl Program {
    /// A program whose vertex stage is `vs_main` and makes a quad of each instance of type `I`.
    pub(crate) const fn new<I>(source: &'static str, fragment: &'static str, blend: Blend) -> Self {
        Self {
            source,
            vertex: "vs_main",
            fragment,
            blend,
            stride: size_of::<I>(),
            vertices: 4,
        }
    }

    pub(super) fn pipeline(
        &self,
        device: &wgpu::Device,
        layout: &wgpu::PipelineLayout,
        format: wgpu::TextureFormat,
    ) -> wgpu::RenderPipeline {
        let label = Some(self.fragment);
        let source = wgpu::ShaderSource::Wgsl(self.source.into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
        let attribute = |index: u64| wgpu::VertexAttribute {
            format: wgpu::VertexFormat::Float32x4,
            offset: index * VECTOR,
            shader_location: index as u32,
        };
        let attributes: Vec<_> = (0..self.stride as u64 / VECTOR).map(attribute).collect();
        let instances = wgpu::VertexBufferLayout {
            array_stride: self.stride as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &attributes,
        };
        let target = wgpu::ColorTargetState {
            blend: self.blend.state(),
            ..format.into()
        };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(self.vertex),
                compilation_options: Default::default(),
                buffers: &[Some(instances)],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(self.fragment),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

impl Blend {
    fn state(self) -> Option<BlendState> {
        match self {
            Self::Replace => None,
            Self::Over => Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            Self::Mix => Some(BlendState::ALPHA_BLENDING),
            Self::Screen => Some(BlendState {
                color: BlendComponent {
                    src_factor: BlendFactor::OneMinusDst,
                    dst_factor: BlendFactor::One,
                    operation: BlendOperation::Add,
                },
                alpha: BlendComponent::OVER,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use wgpu::naga::{self, valid};

    use super::*;
    use crate::passes::PROGRAMS;

    fn validated(program: &Program) -> naga::Module {
        let source = program.source;
        let module = naga::front::wgsl::parse_str(source)
            .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
        let mut validator =
            valid::Validator::new(valid::ValidationFlags::all(), valid::Capabilities::empty());
        validator
            .validate(&module)
            .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
        module
    }

    fn inputs(module: &naga::Module, entry: &naga::EntryPoint) -> usize {
        let count = |argument: &naga::FunctionArgument| match &module.types[argument.ty].inner {
            naga::TypeInner::Struct { members, .. } => members.len(),
            _ => usize::from(matches!(
                argument.binding,
                Some(naga::Binding::Location { .. })
            )),
        };
        entry.function.arguments.iter().map(count).sum()
    }

    #[test]
    fn every_program_is_valid_and_takes_its_instances_whole() {
        for program in PROGRAMS {
            let module = validated(program);
            let entry = |name: &str| {
                module
                    .entry_points
                    .iter()
                    .find(|entry| entry.name == name)
                    .expect(name)
            };
            assert_eq!(entry(program.fragment).stage, naga::ShaderStage::Fragment);
            assert_eq!(
                inputs(&module, entry(program.vertex)) * VECTOR as usize,
                program.stride,
                "{}",
                program.fragment
            );
        }
        let names: BTreeSet<_> = PROGRAMS.iter().map(|program| program.fragment).collect();
        assert_eq!(names.len(), PROGRAMS.len());
    }

    #[test]
    fn every_shader_file_is_in_some_program() {
        let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shaders")];
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else {
                let text = std::fs::read_to_string(&path).unwrap();
                assert!(
                    PROGRAMS
                        .iter()
                        .any(|program| program.source.contains(&text)),
                    "{path:?}"
                );
            }
        }
    }
}
