use pomona_canvas::{Color, Frame, Mood, Quality, Rect, Shape, Vec2, vec2};
use pomona_render::{Backends, OffscreenOptions, OffscreenRenderer, RenderError};

use crate::studio::{self, Picture, blank, busy};

#[test]
fn srgb_and_plain_targets_show_the_same_colours() {
    // Both are new, since the place of a sprite on its sheet can change how it is rounded.
    let Some(mut plain) = studio::open(OffscreenOptions::default()) else {
        return;
    };
    let Some(mut srgb) = studio::open(OffscreenOptions {
        srgb: true,
        backends: None,
    }) else {
        return;
    };
    let mut frame = busy(Quality::Low);
    frame.ui.push(Shape::rect(
        Rect::new(220.0, 0.0, 30.0, 30.0),
        Color::hex(0x4080c0),
    ));
    let mut both = |frame: &Frame| [&mut plain, &mut srgb].map(|it| studio::shoot(it, frame));
    let [plain, encoded] = both(&frame);
    assert_eq!(plain.at(vec2(235.0, 15.0)), [0x40, 0x80, 0xc0]);
    assert_eq!(plain.changes(&encoded, 1), []);

    // Here every quality shares one kept picture, which Low must not mistake for its own.
    frame.shockwaves.clear();
    for quality in [Quality::Low, Quality::High, Quality::Low] {
        frame.quality = quality;
        let [plain, encoded] = both(&frame);
        assert_eq!(plain.changes(&encoded, 1), [], "{quality:?}");
    }
}

#[test]
fn pictures_are_opaque() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    for quality in Quality::ALL {
        assert!(
            studio
                .shoot(&busy(quality))
                .0
                .rgba
                .chunks(4)
                .all(|pixel| pixel[3] == 255),
            "{quality:?}"
        );
    }
}

#[test]
fn logical_pixels_follow_the_scale_factor() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(60.0, Quality::Low);
    frame
        .ui
        .push(Shape::rect(Rect::new(10.0, 20.0, 30.0, 10.0), Color::WHITE));
    for scale in [1.0, 1.5, 2.0] {
        let picture = Picture(
            studio
                .renderer()
                .render(&frame, [(60.0 * scale) as u32; 2])
                .unwrap(),
        );
        let white = picture
            .points()
            .filter(|&point| picture.grey(point) > 128.0);
        let seen = white
            .map(|point| Rect::from_center(point, Vec2::ONE))
            .reduce(Rect::union);
        assert_eq!(
            seen,
            Some(Rect::new(
                10.0 * scale,
                20.0 * scale,
                30.0 * scale,
                10.0 * scale
            ))
        );
    }
}

#[test]
fn the_cached_backdrop_follows_every_change_and_comes_back_the_same() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let base = Frame {
        fruits: Vec::new(),
        outlines: Vec::new(),
        particles: Vec::new(),
        shockwaves: Vec::new(),
        ..busy(Quality::Low)
    };
    let first = studio.shoot(&base);
    let changes: [fn(&mut Frame); 7] = [
        |frame| frame.backdrop.mood = Mood::Nursery,
        |frame| frame.backdrop.tint = Color::WHITE.alpha(0.5),
        |frame| frame.backdrop.dim = 0.5,
        |frame| frame.high_contrast = true,
        |frame| frame.camera.origin.x += 3.0,
        |frame| frame.bucket.as_mut().unwrap().danger = 1.0,
        |frame| frame.bucket = None,
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut frame = base.clone();
        change(&mut frame);
        assert!(
            studio.shoot(&frame).changes(&first, 8).len() > 500,
            "change {index}"
        );
        assert!(studio.shoot(&base).0 == first.0, "change {index}");
    }
}

#[test]
fn slivers_and_frames_with_no_size_are_drawn_without_fault() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    for (logical, size) in [
        (vec2(1.0, 1.0), [1, 1]),
        (vec2(2000.0, 1.0), [2000, 1]),
        (Vec2::ZERO, [3, 5]),
    ] {
        let frame = Frame {
            size: logical,
            ..busy(Quality::High)
        };
        assert_eq!(
            studio.renderer().render(&frame, size).unwrap().rgba.len() as u32,
            size[0] * size[1] * 4
        );
    }
}

#[test]
fn an_impossible_size_is_refused_with_the_limit() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    for size in [[0, 10], [10, 100_000]] {
        let error = studio
            .renderer()
            .draw(&blank(10.0, Quality::Low), size)
            .unwrap_err();
        assert!(
            error.to_string().contains("each side must be from 1 to"),
            "{error}"
        );
    }
}

#[test]
fn with_no_adapter_the_error_says_what_to_try() {
    let options = OffscreenOptions {
        backends: Some(Backends::empty()),
        srgb: false,
    };
    let Err(error) = OffscreenRenderer::with_options(options) else {
        panic!("no backend was allowed")
    };
    assert!(matches!(error, RenderError::NoAdapter));
    assert!(error.to_string().contains("mesa-vulkan-drivers"));
}

#[test]
fn timing_names_the_passes_in_order_and_changes_no_pixel() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let frame = busy(Quality::High);
    let untimed = studio.shoot(&frame);
    studio.renderer().set_timing(true);
    let timed = studio.shoot(&frame);
    let passes: Vec<_> = studio
        .renderer()
        .stats()
        .passes
        .iter()
        .map(|pass| pass.name)
        .collect();
    studio.renderer().set_timing(false);
    assert!(timed.0 == untimed.0);
    // The software adapters have timestamps; some hardware has none.
    if studio.renderer().adapter().software || !passes.is_empty() {
        assert_eq!(
            passes,
            [
                "backdrop",
                "fruit",
                "outline",
                "particles",
                "shockwave",
                "bloom",
                "interface",
                "output"
            ]
        );
    }
}
