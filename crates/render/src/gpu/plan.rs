//! A frame's work as a list of steps, made before any of it is sent to the device.

use bytemuck::Pod;
use glam::UVec2;

use super::batches::Batches;
use super::{Program, Region, Texture};

/// The passes. A frame may come to each twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Backdrop,
    Fruit,
    Outline,
    Particles,
    Shockwave,
    Bloom,
    Interface,
    /// Copying the picture to the target.
    Output,
}

impl Pass {
    pub(super) const ALL: [Self; 8] = [
        Self::Backdrop,
        Self::Fruit,
        Self::Outline,
        Self::Particles,
        Self::Shockwave,
        Self::Bloom,
        Self::Interface,
        Self::Output,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Backdrop => "backdrop",
            Self::Fruit => "fruit",
            Self::Outline => "outline",
            Self::Particles => "particles",
            Self::Shockwave => "shockwave",
            Self::Bloom => "bloom",
            Self::Interface => "interface",
            Self::Output => "output",
        }
    }
}

pub(super) enum Step {
    /// Later draws go to this texture.
    Target {
        texture: Texture,
        clear: bool,
    },
    Draw(Draw),
    Copy {
        from: Texture,
        to: Texture,
        region: Region,
        /// Where the region's least corner lands.
        corner: UVec2,
    },
    /// Everything since the last such step belongs to this pass.
    End(Pass),
}

pub(super) struct Draw {
    pub program: &'static Program,
    pub source: Option<Texture>,
    /// Where its instances start in [`Plan::instances`], counted in its program's stride. So the
    /// buffer is bound once for all programs.
    pub first: u32,
    pub count: u32,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub(super) steps: Vec<Step>,
    pub(super) instances: Vec<u8>,
    /// Instances that wait to share draw calls. Any other step comes after them.
    held: Batches,
}

impl Plan {
    /// Empties the plan, keeping its memory.
    pub(crate) fn clear(&mut self) {
        self.steps.clear();
        self.instances.clear();
    }

    /// Draws on top of what `texture` holds.
    pub(crate) fn target(&mut self, texture: &Texture) {
        self.push(Step::Target {
            texture: texture.clone(),
            clear: false,
        });
    }

    pub(crate) fn cleared_target(&mut self, texture: &Texture) {
        self.push(Step::Target {
            texture: texture.clone(),
            clear: true,
        });
    }

    /// Adds one instance. It joins the draw call before it if that has the same program and source.
    pub(crate) fn draw<I: Pod>(
        &mut self,
        program: &'static Program,
        source: Option<&Texture>,
        instance: I,
    ) {
        self.draw_within(None, program, source, &[instance]);
    }

    /// Adds instances. If they touch only some `reach`, they may join an earlier draw call.
    pub(crate) fn draw_within<I: Pod>(
        &mut self,
        reach: Option<Region>,
        program: &'static Program,
        source: Option<&Texture>,
        instances: &[I],
    ) {
        debug_assert_eq!(size_of::<I>(), program.stride, "{}", program.fragment);
        let bytes = bytemuck::cast_slice(instances);
        if let Some(reach) = reach {
            return self
                .held
                .place(program, source, reach)
                .extend_from_slice(bytes);
        }
        self.release();
        append(&mut self.steps, &mut self.instances, program, source, bytes);
    }

    fn release(&mut self) {
        self.held.drain(|batch| {
            let (program, source) = (batch.program, batch.source.as_ref());
            append(
                &mut self.steps,
                &mut self.instances,
                program,
                source,
                &batch.instances,
            );
        });
    }

    fn push(&mut self, step: Step) {
        self.release();
        self.steps.push(step);
    }

    pub(crate) fn copy(&mut self, from: &Texture, to: &Texture, region: Region, corner: UVec2) {
        self.push(Step::Copy {
            from: from.clone(),
            to: to.clone(),
            region,
            corner,
        });
    }

    pub(crate) fn end(&mut self, pass: Pass) {
        self.push(Step::End(pass));
    }

    /// Puts the steps that `add` makes ahead of all others.
    pub(crate) fn first(&mut self, add: impl FnOnce(&mut Self)) {
        self.release();
        let before = self.steps.len();
        add(self);
        self.steps.rotate_left(before);
    }

    pub(crate) fn draw_calls(&self) -> u32 {
        self.steps
            .iter()
            .filter(|step| matches!(step, Step::Draw(_)))
            .count() as u32
    }
}

fn append(
    steps: &mut Vec<Step>,
    instances: &mut Vec<u8>,
    program: &'static Program,
    source: Option<&Texture>,
    bytes: &[u8],
) {
    let count = (bytes.len() / program.stride) as u32;
    match steps.last_mut() {
        Some(Step::Draw(last))
            if std::ptr::eq(last.program, program) && last.source.as_ref() == source =>
        {
            last.count += count;
        }
        _ => {
            let first = instances.len().div_ceil(program.stride);
            instances.resize(first * program.stride, 0);
            steps.push(Step::Draw(Draw {
                program,
                source: source.cloned(),
                first: first as u32,
                count,
            }));
        }
    }
    instances.extend_from_slice(bytes);
}
