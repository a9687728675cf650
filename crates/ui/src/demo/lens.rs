//! Bringing what was drawn in the world into a box of the interface.
//!
//! The interface cannot be clipped, so each kind of thing is cut to the box, or fades at its edge.

use pomona_canvas::{
    Camera, Color, Form, Frame, Fruit, Layer, Outline, Picture, Rect, Shape, Text, Vec2, vec2,
};
use pomona_rules::effects::ShapeDef;

use crate::kit::Ui;

/// The thickness of the glass, in world pixels.
const GLASS: f32 = 9.0;
/// In units. A thinner outline could not be seen.
const THINNEST_BAND: f32 = 2.0;
const LABEL_SIZE: f32 = 16.0;

#[derive(Clone, Copy)]
pub(crate) struct Lens {
    pub(super) camera: Camera,
    pub(super) view: Rect,
}

impl Lens {
    pub(super) fn new(camera: Camera, view: Rect) -> Lens {
        Lens { camera, view }
    }

    /// For a camera that has everything in sight.
    pub(crate) fn unbounded(camera: Camera) -> Lens {
        Lens::new(camera, Rect::from_center(camera.origin, Vec2::splat(1e5)))
    }

    /// How far inside the nearest edge a point on the screen is.
    pub(super) fn depth(self, at: Vec2) -> f32 {
        (at - self.view.min).min(self.view.max - at).min_element()
    }

    /// 1 for a circle that is wholly in view, and 0 by the time that its centre leaves.
    fn presence(self, centre: Vec2, radius: f32) -> f32 {
        (self.depth(centre) / radius.max(1.0)).clamp(0.0, 1.0)
    }

    pub(crate) fn show_fruit(self, ui: &mut Ui, world: &Frame) {
        let (camera, layer) = (self.camera, &mut ui.frame().ui);
        let fruits = world.fruits.iter().map(|&fruit| {
            let (center, radius) = (camera.to_screen(fruit.center), fruit.radius * camera.zoom);
            Fruit {
                center,
                radius,
                angle: -fruit.angle,
                squash_angle: -fruit.squash_angle,
                alpha: fruit.alpha * self.presence(center, radius),
                ..fruit
            }
        });
        layer.extend(fruits.filter(|fruit| fruit.alpha > 0.0));
        let bands = world.outlines.iter().map(|&band| {
            let (center, radius) = (camera.to_screen(band.center), band.radius * camera.zoom);
            Outline {
                center,
                radius,
                thickness: (band.thickness * camera.zoom).max(THINNEST_BAND),
                alpha: band.alpha * self.presence(center, radius),
                ..band
            }
        });
        layer.extend(bands.filter(|band| band.alpha > 0.0));
    }

    pub(crate) fn show_vessel(self, ui: &mut Ui, shape: &ShapeDef, colour: Color) {
        let on_screen = |x: i32, y: i32| self.camera.to_screen(vec2(x as f32, y as f32));
        let glass = (GLASS * self.camera.zoom).max(1.5);
        let corners: Vec<_> = shape
            .outline
            .iter()
            .map(|&[x, y]| on_screen(x, y))
            .collect();
        let room = self.view.inset_xy(glass, 0.0);
        let walls: Vec<_> = corners
            .windows(2)
            .filter_map(|ends| clip([ends[0], ends[1]], room))
            .collect();
        // Walls that face each other across the vessel bound one band of its glass.
        let facing = walls.iter().zip(walls.iter().rev()).take(walls.len() / 2);
        for (&[a, c], &[d, b]) in facing {
            ui.push(Shape::triangle(a, b, c, colour.alpha(0.08)));
            ui.push(Shape::triangle(b, d, c, colour.alpha(0.08)));
        }
        for [from, to] in walls {
            let outward = (to - from).normalize_or_zero().perp() * glass / 2.0;
            let wall = Shape::line(from + outward, to + outward, glass, colour.lighten(0.4));
            ui.push(wall.glow(glass * 2.5, colour.alpha(0.35)));
        }
        for peg in &shape.pegs {
            let radius = (peg.radius as f32 * self.camera.zoom).max(1.2);
            if self.depth(on_screen(peg.x, peg.y)) >= radius {
                ui.push(Shape::circle(
                    on_screen(peg.x, peg.y),
                    radius,
                    colour.lighten(0.4),
                ));
            }
        }
    }

    /// Upright boxes and lines are cut to the view, and anything else that leaves it is left out.
    pub(super) fn show_shapes(self, ui: &mut Ui, layer: &Layer) {
        let cut = |shape: &Shape| match shape.form {
            _ if self.view.contains_rect(shape.bounds()) => Some(*shape),
            Form::Rect { corner, .. } if shape.rotation == 0.0 => {
                let Rect { min, max } = shape.bounds();
                let (min, max) = (min.max(self.view.min), max.min(self.view.max));
                let Shape { form, center, .. } =
                    Shape::rounded(Rect { min, max }, corner, shape.color);
                min.cmplt(max).all().then_some(Shape {
                    form,
                    center,
                    ..*shape
                })
            }
            Form::Line {
                half_length,
                thickness,
            } => {
                let half = Vec2::from_angle(shape.rotation) * half_length;
                let ends = [shape.center - half, shape.center + half];
                let [from, to] = clip(ends, self.view.inset(thickness / 2.0))?;
                let Shape { form, center, .. } = Shape::line(from, to, thickness, shape.color);
                Some(Shape {
                    form,
                    center,
                    ..*shape
                })
            }
            _ => None,
        };
        ui.frame().ui.extend(layer.shapes().filter_map(cut));
    }

    pub(super) fn show_pictures(self, ui: &mut Ui, layer: &Layer) {
        let faded = layer.pictures().map(|picture| Picture {
            alpha: picture.alpha * self.presence(picture.rect.center(), picture.rect.width() / 4.0),
            ..picture.clone()
        });
        ui.frame().ui.extend(faded.filter(|it| it.alpha > 0.0));
    }

    /// The names of places, at a size that can be read, where they are clear of all that is `taken`.
    pub(super) fn show_labels(self, ui: &mut Ui, layer: &Layer, taken: &[Rect]) {
        let mut taken = taken.to_vec();
        for label in layer.texts() {
            let style = label.style().size(LABEL_SIZE).tracking(0.04).centered();
            let size = style.measure(label.content());
            let room = self.view.inset_xy(size.x / 2.0 + 2.0, size.y / 2.0 + 2.0);
            let centre = label.bounds().center().min(room.max).max(room.min);
            let place = Rect::from_center(centre, size);
            if self.view.contains_rect(place) && !taken.iter().any(|it| it.overlaps(place)) {
                ui.push(Text::at(label.content(), centre, style));
                taken.push(place);
            }
        }
    }
}

/// The part of a segment that is in `rect`.
fn clip([from, to]: [Vec2; 2], rect: Rect) -> Option<[Vec2; 2]> {
    // Along a segment that is parallel to an edge, these are infinite, which does what is needed.
    let (near, far) = (
        (rect.min - from) / (to - from),
        (rect.max - from) / (to - from),
    );
    let enters = near.min(far).max_element().max(0.0);
    let leaves = near.max(far).min_element().min(1.0);
    (enters < leaves).then(|| [from.lerp(to, enters), from.lerp(to, leaves)])
}
