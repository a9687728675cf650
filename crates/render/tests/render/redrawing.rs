//! Low draws only what has changed. That must never show.

use pomona_canvas::{
    Camera, Color, Face, Frame, Fruit, Item, Outline, Particle, ParticleKind, Picture, Quality,
    Rect, Shape, Shockwave, Skin, Text, TextStyle, Transform, Vec2, vec2,
};

use crate::pictures::half_red;
use crate::studio::{self, Studio, blank, busy};

const SIDE: f32 = 200.0;

struct Luck(u32);

impl Luck {
    /// From 0 up to `limit`.
    fn below(&mut self, limit: f32) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        limit * (self.0 >> 8) as f32 / (1 << 24) as f32
    }

    fn place(&mut self) -> Vec2 {
        vec2(self.below(SIDE + 20.0), self.below(SIDE + 20.0)) - 10.0
    }

    fn color(&mut self) -> Color {
        Color::hsv(self.below(1.0), 0.6, 1.0).alpha(0.5 + self.below(0.5))
    }

    fn fruit(&mut self, center: Vec2) -> Fruit {
        Fruit {
            angle: self.below(6.0),
            squash: self.below(0.6) - 0.3,
            glow: self.color(),
            face: Face::None,
            skin: if self.below(2.0) < 1.0 {
                Skin::Plain
            } else {
                Skin::Burning
            },
            ..Fruit::new(self.below(8.0) as u8, center, 4.0 + self.below(26.0))
        }
    }

    fn item(&mut self) -> Item {
        let (at, color) = (self.place(), self.color());
        let size = vec2(self.below(50.0), self.below(30.0));
        match self.below(9.0) as u8 {
            0 => Shape::rect(Rect::from_center(at, size), color)
                .glow(self.below(12.0), color)
                .rotated(self.below(3.0))
                .into(),
            1 => Shape::ellipse(at, size / 2.0, color)
                .blur(self.below(10.0))
                .rotated(self.below(3.0))
                .into(),
            2 => Shape::star(at, 12.0, 5.0, 5, color).into(),
            3 => Text::at(
                "jÅg",
                at,
                TextStyle::display(8.0 + size.y, color)
                    .outline(Color::WHITE)
                    .glow(color),
            )
            .into(),
            4 => Outline::plain(at, size.y, color).into(),
            5 => Shape::rounded(Rect::from_center(at, size + 70.0), 9.0, color)
                .gradient(self.color())
                .border(self.below(5.0), self.color())
                .glow(4.0, color)
                .into(),
            6 => Shape::rounded(Rect::from_center(at, size + 90.0), 9.0, color)
                .stroke(2.0)
                .into(),
            7 => Picture::new(half_red(), Rect::from_center(at, size + 20.0)).into(),
            _ => self.fruit(at).into(),
        }
    }

    fn change(&mut self, frame: &mut Frame) {
        let in_world = frame.camera.to_world(self.place());
        let layer = if self.below(3.0) < 1.0 {
            &mut frame.stage
        } else {
            &mut frame.ui
        };
        let index = self.below(layer.items.len() as f32) as usize;
        match self.below(12.0) as u8 {
            0..4 => layer.items.insert(index, self.item()),
            4..6 if !layer.items.is_empty() => drop(layer.items.remove(index)),
            6 => layer.items[index..].reverse(),
            7 => frame.fruits.push(self.fruit(in_world)),
            8 => frame.outlines = vec![Outline::rainbow(in_world, 12.0, 0.0)],
            9 => {
                frame.particles = vec![Particle {
                    stretch: 3.0,
                    angle: 0.7,
                    ..Particle::new(ParticleKind::Glow, in_world, 9.0, Color::WHITE)
                }]
            }
            10 => frame.shockwaves = vec![Shockwave::new(in_world, 40.0, 1.0)],
            _ => frame.shake = vec2(self.below(26.0), self.below(26.0)) - 13.0,
        }
    }
}

#[test]
fn a_picture_built_on_the_last_equals_one_drawn_whole() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut luck = Luck(1);
    let mut frame = blank(SIDE, Quality::Low);
    let frames: Vec<_> = (0..120)
        .map(|index| {
            frame.shockwaves.clear();
            if index % 6 == 0 {
                frame = Frame {
                    stage: frame.stage.clone(),
                    ui: frame.ui.clone(),
                    fruits: frame.fruits.clone(),
                    ..blank(SIDE, Quality::Low)
                };
            }
            (0..=index % 3).for_each(|_| luck.change(&mut frame));
            frame.clone()
        })
        .collect();
    assert_built_as_if_whole(&mut studio, &frames);
}

#[test]
fn a_bucket_that_shakes_reddens_or_goes_leaves_no_trace() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut luck = Luck(2);
    let frames: Vec<_> = (0..12)
        .flat_map(|index| {
            let mut frame = busy(Quality::Low);
            frame.camera.zoom = 0.3;
            let jolt = vec2(luck.below(26.0), luck.below(26.0)) - 13.0;
            if index % 4 == 0 {
                frame.camera.origin += jolt;
            } else {
                frame.shake = jolt;
            }
            frame.shockwaves.truncate(index % 2);
            frame.bucket = frame.bucket.filter(|_| index % 5 != 4);
            if let Some(bucket) = &mut frame.bucket {
                bucket.danger = (index / 3) as f32 / 4.0;
            }
            // Now and then it rests for a frame.
            vec![frame; 1 + usize::from(index % 3 == 0)]
        })
        .collect();
    assert_built_as_if_whole(&mut studio, &frames);
}

#[test]
fn a_shake_moves_the_world_as_the_camera_would_and_leaves_the_interface() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let jolt = vec2(-9.0, 6.0);
    for quality in [Quality::Low, Quality::Medium] {
        let mut shaken = busy(quality);
        shaken.camera = Camera {
            origin: vec2(128.0, 110.0),
            zoom: 0.3,
        };
        (shaken.stage).push(Shape::circle(vec2(200.0, 60.0), 9.0, Color::WHITE));
        // On Low the scenery behind the world moves too.
        shaken.backdrop.dim = 1.0;
        let mut moved = shaken.clone();
        moved.camera.origin += jolt;
        moved.stage.transform_from(0, Transform::shift(jolt));
        shaken.shake = jolt;
        let strays = studio.shoot(&shaken).changes(&studio.shoot(&moved), 2);
        assert_eq!(strays, [], "{quality:?}");
    }
}

fn assert_built_as_if_whole(studio: &mut Studio, frames: &[Frame]) {
    let built: Vec<_> = frames.iter().map(|frame| studio.shoot(frame)).collect();
    for (index, (frame, built)) in frames.iter().zip(built).enumerate() {
        // Another backdrop in between leaves nothing to build on.
        studio.shoot(&Frame {
            high_contrast: true,
            size: frame.size,
            ..blank(SIDE, Quality::Low)
        });
        let whole = studio.shoot(frame);
        assert!(
            whole.0 == built.0,
            "frame {index}: {:?}",
            whole.changes(&built, 0).first()
        );
    }
}

#[test]
fn only_what_changes_is_drawn_again() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = Frame {
        shockwaves: Vec::new(),
        outlines: Vec::new(),
        particles: Vec::new(),
        ..busy(Quality::Low)
    };
    frame.fruits.truncate(1);
    let mut calls = |frame: &Frame| {
        studio.shoot(frame);
        let stats = studio.renderer().stats();
        (stats.draw_calls, stats.fruit_draw_calls)
    };
    assert_eq!([&frame; 5].map(&mut calls)[4], (0, 0));
    frame.fruits[0].angle += 0.1;
    assert_eq!(calls(&frame), (1, 1));

    // Once a figure is on the move, the panel under it is left alone.
    let count = |figure: &str| {
        let mut frame = frame.clone();
        let style = TextStyle::display(12.0, Color::WHITE);
        frame.ui.push(Text::at(figure, vec2(20.0, 20.0), style));
        frame
    };
    assert_eq!(["1", "2"].map(|figure| calls(&count(figure))), [(1, 0); 2]);

    // A shake draws no fruit.
    let shaken = [3.0, -5.0].map(|by| Frame {
        shake: Vec2::splat(by),
        ..frame.clone()
    });
    assert_eq!(shaken.map(|frame| calls(&frame).1), [0, 0]);
}
