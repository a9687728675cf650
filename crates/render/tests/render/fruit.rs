use glam::Vec3;
use pomona_canvas::{Color, Face, Frame, Fruit, Quality, Skin, Vec2, vec2};

use crate::studio::{self, Picture, Studio, blank};

const RADIUS: f32 = 30.0;
const MIDDLE: Vec2 = Vec2::splat(48.0);

fn of_tier(tier: u8) -> Fruit {
    Fruit::new(tier, Vec2::ZERO, RADIUS)
}

fn portrait(studio: &mut Studio, fruit: Fruit) -> Picture {
    studio.shoot(&Frame {
        fruits: vec![fruit],
        ..blank(96.0, Quality::Low)
    })
}

fn assert_all_differ(pictures: &[Picture], least_pixels: usize) {
    for (index, picture) in pictures.iter().enumerate() {
        for (earlier, other) in pictures[..index].iter().enumerate() {
            let changed = picture.changes(other, 24).len();
            assert!(
                changed >= least_pixels,
                "{earlier} and {index} differ in {changed} pixels"
            );
        }
    }
}

/// Size, face and overall lightness are all taken away, which leaves shape and pattern.
#[test]
fn the_eight_tiers_differ_in_greyscale() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut pattern = |tier| {
        let picture = portrait(
            &mut studio,
            Fruit {
                face: Face::None,
                ..of_tier(tier)
            },
        );
        let greys: Vec<_> = picture.points().map(|point| picture.grey(point)).collect();
        let mean = greys.iter().sum::<f32>() / greys.len() as f32;
        greys
            .into_iter()
            .map(|grey| grey / mean)
            .collect::<Vec<_>>()
    };
    let patterns: Vec<_> = (0..8).map(&mut pattern).collect();
    for (tier, pattern) in patterns.iter().enumerate() {
        for (lower, other) in patterns[..tier].iter().enumerate() {
            let unlike = pattern
                .iter()
                .zip(other)
                .filter(|(a, b)| (*a - *b).abs() > 0.5)
                .count();
            let share_of_fruit = unlike as f32 / (std::f32::consts::PI * RADIUS * RADIUS);
            assert!(
                share_of_fruit > 0.1,
                "tiers {lower} and {tier}: {share_of_fruit}"
            );
        }
    }
}

#[test]
fn every_body_fills_its_circle_and_keeps_close_to_it() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let empty = studio.shoot(&blank(96.0, Quality::Low));
    for tier in 0..8 {
        // Flashed white, so that the dark line round it counts too.
        let painted = portrait(
            &mut studio,
            Fruit {
                flash: 1.0,
                ..of_tier(tier)
            },
        )
        .changes(&empty, 110);
        let inside = painted
            .iter()
            .filter(|point| point.distance(MIDDLE) < RADIUS)
            .count();
        assert!(
            inside as f32 > 0.92 * std::f32::consts::PI * RADIUS * RADIUS,
            "tier {tier}: {inside}"
        );
        let mut lower_half = painted.iter().filter(|point| point.y > MIDDLE.y);
        assert!(
            lower_half.all(|point| point.distance(MIDDLE) < RADIUS * 1.1),
            "tier {tier}"
        );
    }
}

/// A bare fruit is drawn in a tighter box than one with a skin, and stone only dyes it.
#[test]
fn no_part_of_a_bare_fruit_is_cut_off() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(256.0, Quality::Low);
    frame.backdrop.dim = 1.0;
    for (tier, angle) in (0..8).flat_map(|tier| [0.0, 0.4, 0.8, 2.0, -0.8].map(|it| (tier, it))) {
        let [bare, stone] = [Skin::Plain, Skin::Stone].map(|skin| {
            frame.fruits = vec![Fruit {
                skin,
                angle,
                flash: 1.0,
                face: Face::Worried,
                ..Fruit::new(tier, Vec2::ZERO, 80.0)
            }];
            studio.shoot(&frame)
        });
        assert_eq!(bare.changes(&stone, 16), [], "{tier} at {angle}");
    }
}

#[test]
fn every_face_and_a_blink_can_be_seen() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let faces = Face::ALL.map(|face| Fruit { face, ..of_tier(4) });
    let fruits = faces.into_iter().chain([Fruit {
        blink: true,
        ..of_tier(4)
    }]);
    assert_all_differ(
        &fruits
            .map(|fruit| portrait(&mut studio, fruit))
            .collect::<Vec<_>>(),
        30,
    );
}

#[test]
fn every_skin_and_state_can_be_seen() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let apple = of_tier(5);
    let states = [
        Fruit {
            flash: 0.6,
            ..apple
        },
        Fruit { dark: 1.0, ..apple },
        Fruit {
            alpha: 0.5,
            ..apple
        },
        Fruit {
            squash: 0.2,
            ..apple
        },
        Fruit {
            angle: 1.0,
            ..apple
        },
        Fruit {
            tint: Color::hex(0xff00ff),
            ..apple
        },
        Fruit {
            glow: Color::WHITE,
            ..apple
        },
    ];
    let fruits = Skin::ALL
        .map(|skin| Fruit { skin, ..apple })
        .into_iter()
        .chain(states);
    assert_all_differ(
        &fruits
            .map(|fruit| portrait(&mut studio, fruit))
            .collect::<Vec<_>>(),
        400,
    );
}

#[test]
fn no_skin_hides_a_tiers_colour() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut colour = |tier, skin| {
        let picture = portrait(
            &mut studio,
            Fruit {
                skin,
                ..of_tier(tier)
            },
        );
        let middle = picture
            .points()
            .filter(|at| at.distance(MIDDLE) < 0.7 * RADIUS);
        middle
            .map(|at| Vec3::from(picture.at(at).map(f32::from)))
            .sum::<Vec3>()
    };
    // A blueberry, a cherry and a watermelon: blue, red and green.
    for (a, b) in [(0, 2), (2, 7), (7, 0)] {
        let bare = colour(a, Skin::Plain).distance(colour(b, Skin::Plain));
        for skin in Skin::ALL {
            let kept = colour(a, skin).distance(colour(b, skin)) / bare;
            assert!(kept > 0.35, "{skin:?} keeps {kept} of tiers {a} and {b}");
        }
    }
}

#[test]
fn fruit_turns_anticlockwise_in_the_world_and_clockwise_as_an_icon() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let quarter = Fruit {
        angle: std::f32::consts::FRAC_PI_2,
        ..of_tier(2)
    };
    let mut frame = blank(96.0, Quality::Low);
    let empty = studio.shoot(&frame);
    let side_of_stalk = |picture: Picture| {
        let beyond = picture
            .changes(&empty, 40)
            .into_iter()
            .filter(|point| point.distance(MIDDLE) > RADIUS * 1.15);
        beyond.map(|point| point.x - MIDDLE.x).sum::<f32>()
    };
    assert!(side_of_stalk(portrait(&mut studio, quarter)) < 0.0);
    frame.ui.push(Fruit {
        center: MIDDLE,
        ..quarter
    });
    assert!(side_of_stalk(studio.shoot(&frame)) > 0.0);
}

#[test]
fn the_sheet_of_low_shows_what_the_live_shader_paints() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let [low, medium] = [Quality::Low, Quality::Medium].map(|quality| {
        let mut frame = blank(256.0, quality);
        let place = |tier: u8| vec2(f32::from(tier % 3), f32::from(tier / 3)) * 80.0 + 48.0;
        frame.ui.extend((0..8).map(|tier| Fruit {
            angle: 0.5,
            ..Fruit::new(tier, place(tier), RADIUS)
        }));
        studio.shoot(&frame)
    });
    assert!(low.changes(&medium, 64).len() < 100);
}

#[test]
fn fruit_is_still_drawn_when_the_sheet_is_full() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let before = portrait(&mut studio, of_tier(3));
    let mut frame = blank(16.0, Quality::Low);
    // Sixteen sprites of this size fill the sheet.
    frame.fruits = (0..17)
        .map(|n| Fruit {
            face: Face::ALL[usize::from(n / 8)],
            ..Fruit::new(n, Vec2::ZERO, 200.0)
        })
        .collect();
    frame.fruits.push(Fruit {
        face: Face::None,
        ..Fruit::new(2, Vec2::ZERO, 200.0)
    });
    let [red, green, _] = studio.shoot(&frame).at(Vec2::splat(8.0));
    assert!(red > 200 && green < 50, "the cherry is on top");
    assert!(
        portrait(&mut studio, of_tier(3))
            .changes(&before, 2)
            .is_empty()
    );
}

/// Fruit that is not on the sheet would take a second draw call.
#[test]
fn sprites_of_earlier_frames_make_way_for_new_ones() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(32.0, Quality::Low);
    // At most sixteen of this size fit on the sheet.
    for (tier, skin) in (0..2).flat_map(|tier| Skin::ALL.map(|skin| (tier, skin))) {
        let large = Fruit::new(tier, Vec2::ZERO, 190.0);
        frame.fruits = vec![of_tier(0), Fruit { skin, ..large }];
        studio.shoot(&frame);
        assert_eq!(studio.renderer().stats().fruit_draw_calls, 1);
    }
}

#[test]
fn ten_fruit_or_a_hundred_thousand_take_one_draw_call() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    for (count, quality) in [
        (10, Quality::Low),
        (10, Quality::High),
        (100_000, Quality::Low),
    ] {
        let mut frame = blank(320.0, quality);
        let place = |n: u32| vec2((n % 317) as f32, (n / 317) as f32) - 158.0;
        frame.fruits = (1..count)
            .map(|n| Fruit::new(n as u8, place(n), 0.6))
            .collect();
        frame.fruits.push(Fruit {
            flash: 1.0,
            ..Fruit::new(0, Vec2::ZERO, 5.0)
        });
        let picture = studio.shoot(&frame);
        assert_eq!(studio.renderer().stats().fruit_draw_calls, 1);
        assert_eq!(
            picture.at(frame.camera.origin),
            [255; 3],
            "the last of {count}"
        );
    }
}
