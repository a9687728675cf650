//! The fruit pass: any number of fruit in one draw call.

use bytemuck::{Pod, Zeroable};
use glam::{Mat2, Vec2, Vec3, vec2};
use pomona_canvas::{Fruit, Quality, Rect, Skin, stepped};

use super::sprites::{Look, SpriteSheet};
use super::{Context, Vector};
use crate::damage::Tiles;
use crate::gpu::{Blend, Gpu, Plan, Program, shader};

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
pub(super) static SPRITE: Program = Program {
    vertex: "vs_sprite",
    ..Program::new::<Instance>(shader!("fruit/place"), "fs_sprite", Blend::Over)
};

/// Radii from the centre that a fruit can reach, with its stalk and the most squash.
const REACH: f32 = 3.0;

/// For each tier with no skin over it: the radii from its centre that hold its body, and that its
/// stalk and leaves reach to either side and upwards.
const BARE_EXTENTS: [[f32; 3]; 8] = [
    [1.035, 0.55, 1.27],
    [1.15, 0.66, 1.37],
    [1.025, 0.4, 1.49],
    [1.15, 0.55, 1.3],
    [1.025, 0.62, 1.27],
    [1.07, 0.56, 1.34],
    [1.05, 0.5, 1.41],
    [1.015, 0.4, 1.26],
];
/// The same for any fruit with a skin. Flames reach farthest.
const COATED_EXTENTS: [f32; 3] = [1.16, 0.9, 1.52];

/// On Low a fruit moves in steps of this many pixels, too fine to see, so that one which has all but
/// stopped is not drawn again.
const STEP: f32 = 0.25;

/// What a wholly dark fruit's colour is multiplied by.
const HEAVY: Vec3 = Vec3::new(0.56, 0.46, 0.6);

/// `Instance` in `fruit/place.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    quad: Vector,
    pose: Vector,
    look: Vector,
    state: Vector,
    gain: Vector,
    lift: Vector,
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
        let mut fruits = in_sight(context).chain(icons).filter(is_drawn);
        if frame.quality == Quality::Low && !fruits.all(|it| self.cell(context, &it).is_some()) {
            self.sheet.clear();
        }
    }

    fn cell(&mut self, context: Context, fruit: &Fruit) -> Option<Vector> {
        (self.sheet).cell(Look::of(fruit), fruit.radius / context.pixel)
    }

    pub(crate) fn plan_world(&mut self, context: Context, plan: &mut Plan, tiles: &Tiles) {
        for fruit in in_sight(context) {
            self.plan_placed(context, plan, &fruit, tiles, false);
        }
    }

    pub(super) fn plan_icon(
        &mut self,
        context: Context,
        plan: &mut Plan,
        icon: &Fruit,
        tiles: &Tiles,
    ) {
        self.plan_placed(context, plan, &as_in_world(icon), tiles, true);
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
        tiles: &Tiles,
        is_icon: bool,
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
        tiles.cut(
            context.pixels(bounds(fruit).inset(-context.pixel)),
            |part| {
                let instance = instance(fruit, look, context.corners(part, Vec2::ZERO));
                plan.draw_within(is_icon.then_some(part), program, source, &[instance]);
            },
        );
    }
}

/// An icon turns clockwise, and the world's fruit the other way.
pub(crate) fn as_in_world(icon: &Fruit) -> Fruit {
    Fruit {
        angle: -icon.angle,
        squash_angle: -icon.squash_angle,
        ..*icon
    }
}

/// The world's fruit that may be seen, placed on the screen.
pub(crate) fn in_sight(context: Context<'_>) -> impl Iterator<Item = Fruit> {
    let frame = context.frame;
    let (camera, viewport) = (context.camera, frame.viewport());
    let placed = frame.fruits.iter().map(move |fruit| Fruit {
        center: camera.to_screen(fruit.center),
        radius: fruit.radius * camera.zoom,
        ..*fruit
    });
    let seen = placed.filter(move |it| viewport.inset(-it.radius * REACH).contains(it.center));
    seen.map(move |fruit| match frame.quality {
        Quality::Low => in_steps(fruit, STEP * context.pixel),
        Quality::Medium | Quality::High => fruit,
    })
}

/// No point of it moves by more than about `step`.
fn in_steps(fruit: Fruit, step: f32) -> Fruit {
    let turn = step / fruit.radius.max(step);
    let squash = stepped(fruit.squash, turn);
    Fruit {
        center: fruit.center.map(|at| stepped(at, step)),
        angle: stepped(fruit.angle, turn),
        squash,
        squash_angle: if squash == 0.0 {
            0.0
        } else {
            fruit.squash_angle
        },
        ..fruit
    }
}

/// The box round its paint. `fruit` is on the screen, but its angles are anticlockwise.
pub(crate) fn bounds(fruit: &Fruit) -> Rect {
    let [body, side, top] = match fruit.skin {
        Skin::Plain => BARE_EXTENTS[usize::from(fruit.tier) % BARE_EXTENTS.len()],
        _ => COATED_EXTENTS,
    };
    let mut pose = Mat2::from_angle(fruit.angle) * fruit.radius;
    if fruit.squash != 0.0 {
        let (axis, flat) = (Mat2::from_angle(fruit.squash_angle), 1.0 - squash(fruit));
        pose = axis * Mat2::from_diagonal(vec2(flat, flat.recip())) * axis.transpose() * pose;
    }
    let half = body * vec2(pose.row(0).length(), pose.row(1).length());
    let [left, right] = [-side, side].map(|x| pose * vec2(x, top) * vec2(1.0, -1.0));
    Rect {
        min: fruit.center + left.min(right).min(-half),
        max: fruit.center + left.max(right).max(half),
    }
}

fn squash(fruit: &Fruit) -> f32 {
    fruit.squash.clamp(-0.5, 0.5)
}

fn is_drawn(fruit: &Fruit) -> bool {
    fruit.radius > 0.0 && fruit.alpha > 0.0
}

/// Tint, darkness and flash are folded into one multiplication and one addition.
fn instance(fruit: &Fruit, look: Vector, quad: Vector) -> Instance {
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
    Instance {
        quad,
        pose: [fruit.center.x, fruit.center.y, fruit.radius, fruit.angle],
        look,
        state: [
            squash(fruit),
            fruit.squash_angle,
            fruit.alpha.min(1.0),
            gloss,
        ],
        gain: gain.extend(dyed).to_array(),
        lift: lift.extend(dark).to_array(),
    }
}
