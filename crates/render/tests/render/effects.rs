use std::collections::BTreeSet;
use std::f32::consts::TAU;

use pomona_canvas::{
    Color, Fruit, Outline, Particle, ParticleKind, Quality, Rect, Shape, Shockwave, Vec2, vec2,
};

use crate::studio::{self, blank};

#[test]
fn the_rainbow_reaches_the_pixels_on_every_quality_and_cycles() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    for quality in Quality::ALL {
        let mut frame = blank(128.0, quality);
        frame.fruits.push(Fruit::new(4, Vec2::ZERO, 44.0));
        let mut strongest_channels = |phase| {
            frame.outlines = vec![Outline::rainbow(Vec2::ZERO, 44.0, phase)];
            let picture = studio.shoot(&frame);
            [0.0, 1.0, 2.0].map(|third| {
                let color =
                    picture.at(frame.camera.origin + Vec2::from_angle(third * TAU / 3.0) * 44.0);
                let mut channels = (0..3).filter(|&channel| color[channel] > 200);
                channels.next().filter(|_| channels.next().is_none())
            })
        };
        assert_eq!(strongest_channels(0.0), [0, 1, 2].map(Some), "{quality:?}");
        assert_eq!(
            strongest_channels(1.0 / 3.0),
            [2, 0, 1].map(Some),
            "{quality:?}"
        );
    }
}

#[test]
fn an_outline_is_as_thick_on_a_blueberry_as_on_a_watermelon() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    for radius in [15.0, 80.0] {
        let mut frame = blank(200.0, Quality::Low);
        frame
            .outlines
            .push(Outline::plain(Vec2::ZERO, radius, Color::WHITE));
        let picture = studio.shoot(&frame);
        let solid = (100..200).filter(|&x| picture.grey(vec2(x as f32, 100.0)) > 230.0);
        assert_eq!(solid.count(), 4, "radius {radius}");
    }
}

#[test]
fn the_ring_ends_at_its_radius_on_every_quality() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    for quality in Quality::ALL {
        let mut frame = blank(160.0, quality);
        frame.camera.zoom = 0.3;
        let calm = studio.shoot(&frame);
        frame
            .shockwaves
            .push(Shockwave::new(Vec2::ZERO, 200.0, 1.0));
        let changes = studio.shoot(&frame).changes(&calm, 24);
        let reach = changes
            .iter()
            .map(|point| point.distance(frame.camera.origin));
        assert!(
            (reach.clone().fold(0.0, f32::max) - 60.0).abs() <= 0.5,
            "{quality:?}"
        );
        assert!(reach.fold(f32::MAX, f32::min) > 45.0, "{quality:?}");
        assert!(changes.len() > 1000, "{quality:?}");
    }
}

#[test]
fn the_ring_bends_the_world_and_not_the_interface() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(160.0, Quality::Low);
    frame.shockwaves.push(Shockwave {
        color: Color::BLACK,
        ..Shockwave::new(Vec2::ZERO, 70.0, 1.0)
    });
    let dot = |x| {
        Shape::rect(
            Rect::from_center(vec2(x, 80.0), Vec2::splat(4.0)),
            Color::hex(0x00ff00),
        )
    };
    frame.stage.push(dot(115.0));
    frame.ui.push(dot(45.0));
    let picture = studio.shoot(&frame);
    let green: Vec<_> = (20..140)
        .filter(|&x| picture.at(vec2(x as f32, 80.0))[1] > 200)
        .collect();
    let (left, right) = green.split_at(4);
    assert_eq!(left, [43, 44, 45, 46]);
    assert!(
        right[0] > 122,
        "the dot should be pushed outwards: {right:?}"
    );
}

#[test]
fn bloom_spills_light_only_above_low() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut spill = |quality, distance: f32| {
        let mut frame = blank(160.0, quality);
        let beside = vec2(100.0 + distance, 80.0);
        let dark = studio.shoot(&frame).grey(beside);
        frame
            .stage
            .push(Shape::circle(frame.camera.origin, 20.0, Color::WHITE));
        studio.shoot(&frame).grey(beside) - dark
    };
    assert_eq!(spill(Quality::Low, 4.0), 0.0);
    assert!(spill(Quality::Medium, 4.0) > 10.0);
    assert!(spill(Quality::High, 45.0) > spill(Quality::Medium, 45.0));
}

#[test]
fn each_kind_of_particle_has_its_own_look() {
    use ParticleKind::{Droplet, Glow, Leaf, Ring, Smoke, Snow, Spark, Streak};
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(32.0, Quality::Low);
    let mut looks = BTreeSet::from([studio.shoot(&frame).0.rgba]);
    for kind in [Droplet, Spark, Glow, Leaf, Ring, Smoke, Snow, Streak] {
        frame.particles = vec![Particle::new(kind, Vec2::ZERO, 12.0, Color::hex(0xff8040))];
        assert!(looks.insert(studio.shoot(&frame).0.rgba), "{kind:?}");
    }
}
