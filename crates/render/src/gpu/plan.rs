//! A frame's work as a list of steps, made before any of it is sent to the device.

use bytemuck::Pod;

use super::batches::Batches;
use super::{Program, Region, Texture};

/// The passes, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Backdrop,
    Fruit,
    Outline,
    Particles,
    Shockwave,
    Bloom,
    Interface,
    /// Copying the retained picture to the target.
    Output,
}

impl Pass {
    pub(super) const COUNT: u32 = Self::Output as u32 + 1;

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
    },
    /// Later draws touch only this part of the target, until another target is named.
    Clip(Region),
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
    held: Batches,
    /// While instances are being held back, the pixels that the next may touch.
    reach: Option<Region>,
}

impl Plan {
    /// Empties the plan, keeping its memory.
    pub(crate) fn clear(&mut self) {
        self.steps.clear();
        self.instances.clear();
    }

    /// Draws on top of what `texture` holds.
    pub(crate) fn target(&mut self, texture: &Texture) {
        self.steps.push(Step::Target {
            texture: texture.clone(),
            clear: false,
        });
    }

    pub(crate) fn cleared_target(&mut self, texture: &Texture) {
        self.steps.push(Step::Target {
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
        debug_assert_eq!(size_of::<I>(), program.stride, "{}", program.fragment);
        let instance = bytemuck::bytes_of(&instance);
        match self.reach {
            Some(reach) => self.held.add(program, source, instance, reach),
            None => self.append(program, source, instance),
        }
    }

    /// Holds back the draws of `add`, which touch only `reach`, so that they can share draw calls
    /// with others. No other step may be added until [`release`](Self::release).
    pub(crate) fn hold(&mut self, reach: Region, add: impl FnOnce(&mut Self)) {
        self.reach = Some(reach);
        add(self);
        self.reach = None;
    }

    pub(crate) fn release(&mut self) {
        let mut held = std::mem::take(&mut self.held);
        for batch in held.drain() {
            self.append(batch.program, batch.source.as_ref(), &batch.instances);
        }
        self.held = held;
    }

    fn append(&mut self, program: &'static Program, source: Option<&Texture>, instances: &[u8]) {
        let count = (instances.len() / program.stride) as u32;
        match self.steps.last_mut() {
            Some(Step::Draw(last))
                if std::ptr::eq(last.program, program) && last.source.as_ref() == source =>
            {
                last.count += count;
            }
            _ => {
                let first = self.instances.len().div_ceil(program.stride);
                self.instances.resize(first * program.stride, 0);
                self.steps.push(Step::Draw(Draw {
                    program,
                    source: source.cloned(),
                    first: first as u32,
                    count,
                }));
            }
        }
        self.instances.extend_from_slice(instances);
    }

    pub(crate) fn clip(&mut self, region: Region) {
        self.steps.push(Step::Clip(region));
    }

    pub(crate) fn copy(&mut self, from: &Texture, to: &Texture, region: Region) {
        self.steps.push(Step::Copy {
            from: from.clone(),
            to: to.clone(),
            region,
        });
    }

    pub(crate) fn end(&mut self, pass: Pass) {
        self.steps.push(Step::End(pass));
    }

    /// Puts the steps that `add` makes ahead of all others.
    pub(crate) fn first(&mut self, add: impl FnOnce(&mut Self)) {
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
