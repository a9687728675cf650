//! Portraits in an atlas. Drawing one takes milliseconds, so a thread of its own does it, and no
//! frame waits: until the right one comes, another size or pose stands in.

use std::sync::mpsc::{Receiver, Sender, channel};

use etagere::{Allocation, AtlasAllocator, Size};
use glam::{UVec2, ivec2};
use pomona_canvas::{Picture, Portrait, Pose};
use rustc_hash::FxHashMap;

use crate::gpu::{Gpu, Region, Texture};
use crate::passes::Context;

/// In pixels. Each is at most half as large again as the last, which a bilinear filter shrinks cleanly.
const SIDES: [u32; 10] = [32, 48, 64, 96, 128, 192, 256, 384, 512, 768];
/// A page takes 17 MB. Another is added only when what is on screen at once does not fit.
/// As with the sprite sheet, it is not a power of two.
const PAGE_SIDE: u32 = 2048 + 16;

#[derive(Clone, Copy, PartialEq)]
struct Variant {
    pose: Pose,
    side: u32,
}

impl Variant {
    /// `pixel` is the size of the target's pixels in logical ones.
    fn wanted_for(picture: &Picture, pixel: f32) -> Self {
        let pixels = picture.rect.size().min_element() / pixel;
        let [smaller @ .., largest] = SIDES;
        let large_enough = smaller.into_iter().find(|&side| side as f32 >= pixels);
        Self {
            pose: picture.pose,
            side: large_enough.unwrap_or(largest),
        }
    }
}

/// A page's number, and a place on it.
type Cell = (usize, Allocation);
/// Those that have been asked for. One has no cell while it is being drawn.
type Variants = Vec<(Variant, Option<Cell>)>;
type Job = (Portrait, Variant);

pub(crate) struct PortraitAtlas {
    pages: Vec<(Texture, AtlasAllocator)>,
    entries: FxHashMap<Portrait, Variants>,
    jobs: Sender<Job>,
    finished: Receiver<(Job, Vec<u8>)>,
    /// Taken from `finished`, for the next frame to put on a page.
    arrived: Vec<(Job, Vec<u8>)>,
    pending: usize,
}

impl PortraitAtlas {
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
            pages: Vec::new(),
            entries: FxHashMap::default(),
            jobs,
            finished,
            arrived: Vec::new(),
            pending: 0,
        }
    }

    /// Takes in what has been drawn. True if any portrait may look different for it.
    pub(crate) fn start_frame(&mut self, context: Context) -> bool {
        self.arrived.extend(self.finished.try_iter());
        let count = self.arrived.len();
        for ((portrait, variant), pixels) in std::mem::take(&mut self.arrived) {
            let cell @ (page, place) = self.make_room(context, variant.side);
            let size = UVec2::splat(variant.side);
            (self.pages[page].0).write(context.gpu, corner(place), size, &pixels);
            let mut variants = self.entries.get_mut(&portrait).into_iter().flatten();
            if let Some(entry) = variants.find(|entry| entry.0 == variant) {
                entry.1 = Some(cell);
            }
        }
        self.pending -= count;
        count > 0
    }

    pub(crate) fn is_drawing(&self) -> bool {
        self.pending > 0
    }

    /// Blocks until the next frame will have everything that was asked for.
    pub(crate) fn finish(&mut self) {
        let missing = self.pending - self.arrived.len();
        self.arrived.extend(self.finished.iter().take(missing));
    }

    /// The page and the texels of the best likeness to hand. It asks for the right one.
    pub(crate) fn nearest(&mut self, picture: &Picture, pixel: f32) -> Option<(&Texture, Region)> {
        let wanted = Variant::wanted_for(picture, pixel);
        let variants = self.entries.entry(picture.portrait.clone()).or_default();
        if variants.iter().all(|entry| entry.0 != wanted) {
            variants.push((wanted, None));
            let job = (picture.portrait.clone(), wanted);
            self.pending += usize::from(self.jobs.send(job).is_ok());
        }
        let (variant, (page, place)) = best(variants, wanted)?;
        let (min, max) = (corner(place), corner(place) + variant.side);
        Some((&self.pages[page].0, Region { min, max }))
    }

    fn make_room(&mut self, context: Context, side: u32) -> Cell {
        if let Some(cell) = self.allocate(side) {
            return cell;
        }
        self.drop_unseen(context);
        self.allocate(side).unwrap_or_else(|| {
            self.add_page(context.gpu);
            self.allocate(side).expect("an empty page has room")
        })
    }

    fn allocate(&mut self, side: u32) -> Option<Cell> {
        let mut pages = self.pages.iter_mut().enumerate();
        pages.find_map(|(page, (_, room))| Some((page, room.allocate(Size::splat(side as i32))?)))
    }

    fn add_page(&mut self, gpu: &Gpu) {
        let (size, format) = (UVec2::splat(PAGE_SIDE), wgpu::TextureFormat::Rgba8Unorm);
        let room = AtlasAllocator::new(Size::splat(PAGE_SIDE as i32));
        (self.pages).push((Texture::new(gpu, "portraits", size, format), room));
    }

    /// Keeps all that the frame shows, whether or not it is to be drawn again.
    fn drop_unseen(&mut self, context: Context) {
        let pictures = (context.frame.stage.pictures()).chain(context.frame.ui.pictures());
        let shown = |picture: &Picture| {
            let wanted = Variant::wanted_for(picture, context.pixel);
            Some(best(self.entries.get(&picture.portrait)?, wanted)?.1)
        };
        let shown: Vec<_> = pictures.filter_map(shown).collect();
        self.entries.retain(|_, variants| {
            variants.retain(|(_, cell)| {
                let unseen = cell.filter(|cell| !shown.contains(cell));
                if let Some((page, place)) = unseen {
                    self.pages[page].1.deallocate(place.id);
                }
                unseen.is_none()
            });
            !variants.is_empty()
        });
    }
}

fn best(variants: &Variants, wanted: Variant) -> Option<(Variant, Cell)> {
    let ready = (variants.iter()).filter_map(|&(variant, cell)| Some((variant, cell?)));
    ready.min_by_key(|(it, _)| (it.side.abs_diff(wanted.side), it.pose != wanted.pose))
}

fn corner(place: Allocation) -> UVec2 {
    ivec2(place.rectangle.min.x, place.rectangle.min.y).as_uvec2()
}
