use std::collections::BTreeSet;
use std::f32::consts::PI;

use pomona_canvas::{Color, Fruit, Item, Quality, Rect, Shape, Text, TextStyle, Vec2, vec2};

use crate::studio::{self, blank};

const MIDDLE: Vec2 = Vec2::splat(64.0);

#[test]
fn a_border_looks_like_a_stroke_laid_over_the_shape() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let rect = Rect::new(10.0, 10.0, 140.0, 140.0);
    let [fill, band] = [0x2040ff, 0xffc000].map(|hex| Color::hex(hex).alpha(0.6));
    let shape = |color| Shape::rounded(rect, 20.0, color);
    let mut frames = [(); 2].map(|()| blank(160.0, Quality::Low));
    frames[0].ui.push(shape(fill).border(9.0, band));
    frames[1].ui.extend([shape(fill), shape(band).stroke(9.0)]);
    let [bordered, stroked] = frames.map(|frame| studio.shoot(&frame));
    for x in [8.0, 11.0, 17.0, 20.0, 80.0] {
        let [a, b] = [&bordered, &stroked].map(|it| it.at(vec2(x, 80.0)));
        assert!(
            (0..3).all(|it| a[it].abs_diff(b[it]) <= 2),
            "at {x}: {a:?} and {b:?}"
        );
    }
}

#[test]
fn each_form_covers_its_area_inside_its_bounds() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let white = Color::WHITE;
    let wide = Rect::from_center(MIDDLE, vec2(100.0, 80.0));
    for (shape, area) in [
        (Shape::rect(wide, white), 8000.0),
        (Shape::rect(wide.scaled(0.5), white).rotated(0.7), 2000.0),
        (
            Shape::rounded(wide, 20.0, white),
            8000.0 - (4.0 - PI) * 400.0,
        ),
        (Shape::rect(wide, white).stroke(4.0), 8000.0 - 92.0 * 72.0),
        (Shape::circle(MIDDLE, 55.0, white), PI * 3025.0),
        (Shape::ellipse(MIDDLE, vec2(50.0, 20.0), white), PI * 1000.0),
        (Shape::ring(MIDDLE, 50.0, 4.0, white), 2.0 * PI * 200.0),
        (
            Shape::arc(MIDDLE, 40.0, 10.0, 1.0, 2.0, white),
            800.0 + PI * 25.0,
        ),
        (
            Shape::line(vec2(20.0, 20.0), vec2(80.0, 100.0), 8.0, white),
            800.0 + PI * 16.0,
        ),
        (
            Shape::triangle(vec2(10.0, 10.0), vec2(110.0, 10.0), vec2(30.0, 90.0), white),
            4000.0,
        ),
        (Shape::polygon(MIDDLE, 50.0, 4, white), 5000.0),
        (
            Shape::star(MIDDLE, 50.0, 20.0, 5, white),
            5000.0 * (PI / 5.0).sin(),
        ),
    ] {
        let mut frame = blank(128.0, Quality::Low);
        frame.backdrop.dim = 1.0;
        frame.ui.push(shape);
        let picture = studio.shoot(&frame);
        let covered: f32 = picture
            .points()
            .map(|point| picture.grey(point) / 255.0)
            .sum();
        assert!(
            (covered / area - 1.0).abs() < 0.015,
            "{covered} for {area}: {shape:?}"
        );
        let mut outside = picture
            .points()
            .filter(|&point| !shape.bounds().inset(-1.0).contains(point));
        assert!(outside.all(|point| picture.grey(point) == 0.0), "{shape:?}");
    }
}

#[test]
fn an_arc_runs_clockwise_from_the_top() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(128.0, Quality::Low);
    frame
        .ui
        .push(Shape::arc(MIDDLE, 42.4, 8.0, 0.0, PI / 2.0, Color::WHITE));
    let picture = studio.shoot(&frame);
    let lit = [(30.0, -30.0), (30.0, 30.0), (-30.0, 30.0), (-30.0, -30.0)]
        .map(|at| picture.grey(MIDDLE + Vec2::from(at)) > 200.0);
    assert_eq!(lit, [true, false, false, false]);
}

#[test]
fn a_large_clear_panel_has_no_seams() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(128.0, Quality::Low);
    frame.backdrop.dim = 1.0;
    let panel = Rect::new(8.3, 9.5, 110.2, 107.0);
    frame
        .ui
        .push(Shape::rounded(panel, 12.0, Color::WHITE.alpha(0.4)).glow(6.0, Color::WHITE));
    let picture = studio.shoot(&frame);
    let mut inside = picture
        .points()
        .filter(|&point| panel.inset(4.5).contains(point));
    assert!(inside.all(|point| picture.at(point) == [102; 3]));
}

#[test]
fn later_items_cover_earlier_ones_of_every_kind() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let items: [Item; 3] = [
        Shape::circle(MIDDLE, 20.0, Color::hex(0x0000ff)).into(),
        Text::at(
            "I",
            MIDDLE,
            TextStyle::display(90.0, Color::hex(0x00ff00)).centered(),
        )
        .into(),
        Fruit::new(2, MIDDLE, 40.0).into(),
    ];
    let mut middle_of = |items: &[&Item]| {
        let mut frame = blank(128.0, Quality::Low);
        frame.ui.extend(items.iter().copied().cloned());
        studio.shoot(&frame).at(MIDDLE)
    };
    for top in &items {
        for under in items.iter().filter(|&under| under != top) {
            assert_ne!(middle_of(&[under]), middle_of(&[top]));
            assert_eq!(middle_of(&[top, under, top]), middle_of(&[top]));
        }
    }
}

#[test]
fn ink_fills_the_measured_box_and_stays_in_it() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(128.0, Quality::Low);
    let empty = studio.shoot(&frame);
    for style in
        [TextStyle::display, TextStyle::body, TextStyle::mono].map(|make| make(22.0, Color::WHITE))
    {
        let text = Text::fit(
            "Quality jug (80%) → gypsy",
            frame.viewport().inset(12.0),
            style.wrapped(),
        );
        let measured = text.bounds();
        frame.ui.items = vec![text.into()];
        let ink = studio.shoot(&frame).changes(&empty, 60);
        let inked = ink
            .iter()
            .map(|&point| Rect::from_center(point, Vec2::ZERO))
            .reduce(Rect::union)
            .unwrap();
        // The hook of a j reaches a little to the left of its place.
        assert!(
            measured.inset_xy(-3.0, 0.0).contains_rect(inked),
            "{inked:?} in {measured:?}"
        );
        assert!(
            inked.inset(-6.0).contains_rect(measured),
            "{inked:?} in {measured:?}"
        );
    }
}

#[test]
fn no_character_is_left_out_as_pages_of_chinese_fill_the_atlas() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(256.0, Quality::Low);
    let empty = studio.shoot(&frame);
    let embedded = include_str!("../../../../assets/fonts/characters.list").chars();
    let mut characters = embedded.filter(|it| ('一'..='龥').contains(it));
    for page in 0..3 {
        frame.ui.items.clear();
        for (cell, character) in (0..=255u8).zip(&mut characters) {
            let middle = (vec2(f32::from(cell % 16), f32::from(cell / 16)) + 0.5) * 16.0;
            let style = TextStyle::body(12.0, Color::WHITE).centered();
            frame
                .ui
                .push(Text::at(&character.to_string(), middle, style));
        }
        let ink = studio.shoot(&frame).changes(&empty, 60);
        let cells = ink.iter().map(|it| (*it / 16.0).as_uvec2().to_array());
        assert_eq!(BTreeSet::from_iter(cells).len(), 256, "on page {page}");
    }
}
