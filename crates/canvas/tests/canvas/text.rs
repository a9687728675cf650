use pomona_canvas::{Color, Font, Rect, Text, TextStyle, Typeface, Vec2, vec2};

const BODY: TextStyle = TextStyle::body(20.0, Color::WHITE);
const SENTENCE: &str = "When two cherries merge, every other fruit nearby is thrown outwards.";

#[test]
fn mono_text_is_six_tenths_of_an_em_a_sign() {
    let size = TextStyle::mono(10.0, Color::WHITE).measure("a->b\nxy");
    assert!(size.abs_diff_eq(vec2(24.0, 24.0), 1e-3), "{size}");
}

#[test]
fn pairs_are_kerned() {
    assert!(BODY.measure("AV").x < BODY.measure("A").x + BODY.measure("V").x - 0.1);
}

#[test]
fn text_stays_inside_any_box() {
    for style in [
        BODY,
        BODY.wrapped(),
        BODY.wrapped().centered().top(),
        BODY.right().tracking(0.2),
    ] {
        for width in [0.0, 3.0, 41.0, 150.0, 333.0, 2000.0] {
            for height in [0.0, 9.0, 24.0, 70.0, 500.0] {
                let rect = Rect::new(7.0, -3.0, width, height);
                let text = Text::fit(SENTENCE, rect, style);
                assert!(
                    rect.contains_rect(text.bounds()),
                    "{rect:?} {:?}",
                    text.bounds()
                );
                assert!(
                    text.glyphs()
                        .all(|glyph| rect.inset(-0.01).contains(glyph.origin))
                );
                assert_eq!(text.glyphs().count(), SENTENCE.replace(' ', "").len());
            }
        }
    }
}

#[test]
fn text_wraps_before_it_shrinks_and_tells_when_it_is_too_small() {
    let fit = |height| Text::fit(SENTENCE, Rect::new(0.0, 0.0, 200.0, height), BODY.wrapped());
    let lines = (fit(200.0).bounds().height() / BODY.measure("A").y).round();
    assert_eq!((fit(200.0).size(), lines), (20.0, 4.0));
    assert!(fit(60.0).size() < 20.0 && fit(60.0).fits());
    assert!(!fit(15.0).fits());
}

#[test]
fn text_fits_its_own_measure_at_full_size() {
    let size = BODY.measure_wrapped(SENTENCE, 230.0);
    let text = Text::fit(
        SENTENCE,
        Rect::from_min_size(vec2(311.3, 97.7), size),
        BODY.wrapped(),
    );
    assert!((text.size() - 20.0).abs() < 0.01);
    assert!(text.bounds().size().abs_diff_eq(size, 0.1));
}

#[test]
fn alignment_picks_the_anchor() {
    let point = vec2(50.0, 60.0);
    assert!(
        Text::at("Fig", point, BODY.centered())
            .bounds()
            .center()
            .abs_diff_eq(point, 1e-3)
    );
    assert!(
        Text::at("Fig", point, BODY.right().bottom())
            .bounds()
            .max
            .abs_diff_eq(point, 1e-3)
    );
}

#[test]
fn signs_come_from_the_mono_face_or_are_reported() {
    let text = Text::at("3 × 2 · ←→↑↓ … – é", Vec2::ZERO, BODY);
    assert!(!text.has_missing_glyphs() && !text.uses_system_fonts());
    assert!(
        text.glyphs()
            .any(|glyph| glyph.face == Typeface::Embedded(Font::Mono))
    );
    // Unicode has not assigned this code point.
    assert!(Text::at("\u{378}", Vec2::ZERO, BODY).has_missing_glyphs());
}

#[test]
fn empty_text_fits_and_draws_nothing() {
    let text = Text::fit("", Rect::new(0.0, 0.0, 0.0, 30.0), BODY.wrapped());
    assert_eq!(text.glyphs().count(), 0);
    assert!(Text::fit("", Rect::new(0.0, 0.0, 5.0, 30.0), BODY).fits());
}
