//! The fruit pass: any number of fruit in one draw call.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use pomona_canvas::{Frame, Fruit, Quality, Skin};

use super::sprites::{Look, SpriteSheet};
use super::{Context, Vector};
use crate::gpu::{Blend, Gpu, Plan, Program, Region, shader};

pub(super) const PAINTING: &str = shader!(
    "distance",
    "fruit/brush",
    "fruit/bodies",
    "fruit/faces",
    "fruit/skins",
    "fruit/place",
    "fruit/paint"
);
pub(super) static PROCEDURAL: Program =
    Program::new::<Instance>(PAINTING, "fs_procedural", Blend::Over);
pub(super) static SPRITE: Program =
    Program::new::<Instance>(shader!("fruit/place"), "fs_sprite", Blend::Over);

/// Radii from the centre that a fruit can reach, with its stalk and the most squash.
const REACH: f32 = 3.0;

/// Radii to either side or below, and above, that each tier's paint reaches with no skin over it.
const BARE_EXTENTS: [[f32; 2]; 8] = [
    [1.035, 1.27],
    [1.065, 1.37],
    [1.025, 1.49],
    [1.1, 1.3],
    [1.025, 1.27],
    [1.045, 1.34],
    [1.03, 1.41],
    [1.015, 1.26],
];

/// What a wholly dark fruit's colour is multiplied by.
const HEAVY: Vec3 = Vec3::new(0.56, 0.46, 0.6);

/// `Instance` in `fruit/place.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    pose: Vector,
    look: Vector,
    state: Vector,
    gain: Vector,
    lift: Vector,
    extent: Vector,
}

pub(crate) struct FruitRenderer {
    sheet: SpriteSheet,
}

impl FruitRenderer {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            sheet: SpriteSheet::new(gpu),
        }
    }

    /// Empties the sheet if this frame's fruit would not fit beside the sprites of earlier ones.
    /// Shading even one procedurally costs a software adapter a long compilation, and its memory.
    pub(super) fn start_frame(&mut self, context: Context) {
        let frame = context.frame;
        let icons = frame.stage.fruits().chain(frame.ui.fruits()).copied();
        let mut fruits = in_sight(frame).chain(icons).filter(is_drawn);
        if frame.quality == Quality::Low && !fruits.all(|it| self.cell(context, &it).is_some()) {
            self.sheet.clear();
        }
    }

    fn cell(&mut self, context: Context, fruit: &Fruit) -> Option<Vector> {
        (self.sheet).cell(Look::of(fruit), fruit.radius / context.pixel)
    }

    pub(crate) fn plan_world(&mut self, context: Context, plan: &mut Plan) {
        for fruit in in_sight(context.frame) {
            self.plan_placed(context, plan, &fruit, None);
        }
    }

    pub(super) fn plan_icon(
        &mut self,
        context: Context,
        plan: &mut Plan,
        icon: &Fruit,
        reach: Region,
    ) {
        self.plan_placed(
            context,
            plan,
            &Fruit {
                angle: -icon.angle,
                squash_angle: -icon.squash_angle,
                ..*icon
            },
            Some(reach),
        );
    }

    /// Bakes the sprites that this frame was the first to ask for, ahead of all other steps.
    pub(crate) fn plan_new_sprites(&mut self, plan: &mut Plan) {
        plan.first(|plan| self.sheet.plan_pending(plan));
    }

    /// `fruit` is on the screen, but its angles are anticlockwise.
    fn plan_placed(
        &mut self,
        context: Context,
        plan: &mut Plan,
        fruit: &Fruit,
        reach: Option<Region>,
    ) {
        if !is_drawn(fruit) {
            return;
        }
        let is_low = context.frame.quality == Quality::Low;
        let cell = is_low.then(|| self.cell(context, fruit));
        let (program, source, look) = match cell.flatten() {
            Some(cell) => (&SPRITE, Some(self.sheet.texture()), cell),
            None => (&PROCEDURAL, None, Look::of(fruit).vector()),
        };
        plan.draw_within(reach, program, source, &[instance(fruit, look)]);
    }
}

/// The world's fruit that may be seen, placed on the screen.
fn in_sight(frame: &Frame) -> impl Iterator<Item = Fruit> {
    let (camera, viewport) = (frame.camera, frame.viewport());
    let placed = frame.fruits.iter().map(move |fruit| Fruit {
        center: camera.to_screen(fruit.center),
        radius: fruit.radius * camera.zoom,
        ..*fruit
    });
    placed.filter(move |it| viewport.inset(-it.radius * REACH).contains(it.center))
}

fn is_drawn(fruit: &Fruit) -> bool {
    fruit.radius > 0.0 && fruit.alpha > 0.0
}

/// Tint, darkness and flash are folded into one multiplication and one addition.
fn instance(fruit: &Fruit, look: Vector) -> Instance {
    let [dyed, dark, flash] =
        [fruit.tint.a, fruit.dark, fruit.flash].map(|amount| amount.clamp(0.0, 1.0));
    let tint = Vec3::new(fruit.tint.r, fruit.tint.g, fruit.tint.b);
    let dimming = Vec3::ONE.lerp(HEAVY, dark) * (1.0 - flash);
    let gain = Vec3::ONE.lerp(tint * 1.15, dyed) * dimming;
    let lift = tint * dyed * 0.2 * dimming + flash;
    let gloss = match fruit.skin {
        Skin::Stone | Skin::Rotten => 0.12,
        _ => 0.82,
    };
    let [side, top] = match fruit.skin {
        Skin::Plain => BARE_EXTENTS[usize::from(fruit.tier) % BARE_EXTENTS.len()],
        _ => [REACH; 2],
    };
    Instance {
        pose: [fruit.center.x, fruit.center.y, fruit.radius, fruit.angle],
        look,
        state: [
            fruit.squash.clamp(-0.5, 0.5),
            fruit.squash_angle,
            fruit.alpha.min(1.0),
            gloss,
        ],
        gain: gain.extend(dyed).to_array(),
        lift: lift.extend(dark).to_array(),
        extent: [side, top, 0.0, 0.0],
    }
}
