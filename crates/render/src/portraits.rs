//! Portraits as textures. Drawing one takes milliseconds, so a thread of its own does it, and no
//! frame waits: until the right one comes, another size or pose stands in.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use glam::UVec2;
use pomona_canvas::{Portrait, Pose};

use crate::gpu::{Gpu, Region, Texture};

/// In pixels. Each is at most half as large again as the last, which a bilinear filter shrinks cleanly.
const SIDES: [u32; 10] = [32, 48, 64, 96, 128, 192, 256, 384, 512, 768];
/// Past 16 MB, the textures that the last frame did not draw are dropped.
const MOST_TEXELS: u32 = 4 << 20;

#[derive(Clone, Copy, PartialEq)]
struct Variant {
    pose: Pose,
    side: u32,
}

struct Entry {
    variant: Variant,
    /// `None` while it is being drawn.
    texture: Option<Texture>,
    /// The frame that last asked for it.
    used: u64,
}

type Job = (Portrait, Variant);

pub(crate) struct PortraitTextures {
    entries: HashMap<Portrait, Vec<Entry>>,
    jobs: Sender<Job>,
    finished: Receiver<(Job, Vec<u8>)>,
    pending: usize,
    frame: u64,
    changed: bool,
}

impl PortraitTextures {
    pub(crate) fn new() -> Self {
        let (jobs, queue) = channel::<Job>();
        let (deliver, finished) = channel();
        // It ends when either channel closes.
        std::thread::spawn(move || {
            queue.iter().all(|(portrait, variant)| {
                let pixels = portrait.pixels(variant.pose, variant.side);
                deliver.send(((portrait, variant), pixels)).is_ok()
            })
        });
        Self {
            entries: HashMap::new(),
            jobs,
            finished,
            pending: 0,
            frame: 0,
            changed: false,
        }
    }

    /// Takes in what has been drawn. True if any portrait may look different for it.
    pub(crate) fn start_frame(&mut self, gpu: &Gpu) -> bool {
        while let Ok((job, pixels)) = self.finished.try_recv() {
            self.upload(gpu, job, &pixels);
        }
        if self.changed {
            self.drop_unused();
        }
        self.frame += 1;
        std::mem::take(&mut self.changed)
    }

    pub(crate) fn is_drawing(&self) -> bool {
        self.pending > 0
    }

    /// Blocks until everything that was asked for is there.
    pub(crate) fn finish(&mut self, gpu: &Gpu) {
        while self.is_drawing()
            && let Ok((job, pixels)) = self.finished.recv()
        {
            self.upload(gpu, job, &pixels);
        }
    }

    /// The best texture to hand for a portrait that is so many `pixels` across.
    pub(crate) fn nearest(
        &mut self,
        portrait: &Portrait,
        pose: Pose,
        pixels: f32,
    ) -> Option<&Texture> {
        let [smaller @ .., largest] = SIDES;
        let large_enough = smaller.into_iter().find(|&side| side as f32 >= pixels);
        let side = large_enough.unwrap_or(largest);
        let wanted = Variant { pose, side };
        let entries = self.entries.entry(portrait.clone()).or_default();
        match entries.iter_mut().find(|entry| entry.variant == wanted) {
            Some(entry) => entry.used = self.frame,
            None => {
                entries.push(Entry {
                    variant: wanted,
                    texture: None,
                    used: self.frame,
                });
                self.pending += usize::from(self.jobs.send((portrait.clone(), wanted)).is_ok());
            }
        }
        let ready = entries.iter().filter(|entry| entry.texture.is_some());
        let best =
            ready.min_by_key(|it| (it.variant.side.abs_diff(side), it.variant.pose != pose))?;
        best.texture.as_ref()
    }

    fn upload(&mut self, gpu: &Gpu, (portrait, variant): Job, pixels: &[u8]) {
        let size = UVec2::splat(variant.side);
        let texture = Texture::new(gpu, "portrait", size, wgpu::TextureFormat::Rgba8Unorm);
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * variant.side),
            ..Default::default()
        };
        let extent = Region::whole(size).extent();
        (gpu.queue).write_texture(texture.at(UVec2::ZERO), pixels, layout, extent);
        let mut entries = self.entries.get_mut(&portrait).into_iter().flatten();
        if let Some(entry) = entries.find(|entry| entry.variant == variant) {
            (entry.texture, entry.used) = (Some(texture), self.frame);
        }
        self.pending -= 1;
        self.changed = true;
    }

    fn drop_unused(&mut self) {
        let all = self.entries.values().flatten();
        if all.map(|entry| entry.variant.side.pow(2)).sum::<u32>() > MOST_TEXELS {
            self.entries.retain(|_, entries| {
                entries.retain(|entry| entry.texture.is_none() || entry.used == self.frame);
                !entries.is_empty()
            });
        }
    }
}
