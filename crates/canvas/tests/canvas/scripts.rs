//! Text in scripts other than Latin.

use std::io::Write;

use pomona_canvas::{Color, Font, Han, OutlinePen, Rect, Text, TextStyle, Typeface, Vec2};

const BODY: TextStyle = TextStyle::body(20.0, Color::WHITE);

/// With no font for `sample` this says so and gives false, or fails if `CI` is set.
#[expect(
    clippy::explicit_write,
    reason = "the harness hides what a passing test prints"
)]
fn has_font_for(sample: &str) -> bool {
    let missing = Text::at(sample, Vec2::ZERO, BODY).has_missing_glyphs();
    if missing {
        assert!(std::env::var_os("CI").is_none(), "no font has {sample}");
        writeln!(std::io::stderr(), "Font test NOT RUN: no font has {sample}").unwrap();
    }
    !missing
}

/// The glyphs from left to right.
fn glyphs(content: &str, style: TextStyle) -> Vec<(Typeface, u16)> {
    let mut glyphs: Vec<_> = Text::at(content, Vec2::ZERO, style).glyphs().collect();
    glyphs.sort_by(|a, b| a.origin.x.total_cmp(&b.origin.x));
    glyphs.iter().map(|glyph| (glyph.face, glyph.id)).collect()
}

fn has_outline(&(face, id): &(Typeface, u16)) -> bool {
    struct Contours(u32);
    impl OutlinePen for Contours {
        fn move_to(&mut self, _: f32, _: f32) {
            self.0 += 1;
        }
        fn line_to(&mut self, _: f32, _: f32) {}
        fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {}
        fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}
        fn close(&mut self) {}
    }
    let mut contours = Contours(0);
    face.outline(id, 64.0, &mut contours);
    contours.0 > 0
}

#[test]
fn chinese_has_outlines_and_wraps_without_spaces() {
    let content = "樱桃合并梨子";
    assert!(glyphs(content, BODY).iter().all(has_outline));
    // Han characters are an em square, so three fit on a line.
    let text = Text::fit(content, Rect::new(0.0, 0.0, 65.0, 200.0), BODY.wrapped());
    assert!(!text.uses_system_fonts() && !text.has_missing_glyphs());
    assert_eq!((text.size(), text.bounds().height()), (20.0, 48.0));
}

#[test]
fn japanese_and_chinese_each_have_their_own_forms() {
    let face = |forms, content| {
        Han::prefer(forms);
        glyphs(content, BODY)[0].0
    };
    let [japanese, chinese] = Han::ALL.map(Typeface::Han);
    assert_eq!(Han::ALL.map(|it| face(Some(it), "直")), [japanese, chinese]);
    assert_eq!(
        [face(None, "直す"), face(None, "直线")],
        [japanese, chinese]
    );
    assert_eq!(face(Some(Han::Japanese), "樱"), chinese);
}

/// The lines of `content` in a box that is `ems` wide.
fn lines(content: &str, ems: f32) -> String {
    let text = Text::fit(
        content,
        Rect::new(0.0, 0.0, 20.0 * ems, 900.0),
        BODY.wrapped(),
    );
    let (mut lines, mut top) = (String::new(), 0.0);
    for (at, character) in content.char_indices() {
        let line = text.boxes(at..at + 1).next().unwrap().min.y;
        lines.extend((at > 0 && line > top).then_some('|'));
        lines.push(character);
        top = line;
    }
    lines
}

#[test]
fn lines_keep_marks_figures_and_japanese_words_with_their_neighbours() {
    assert_eq!(lines("樱桃合并，得分。", 4.1), "樱桃合|并，|得分。");
    assert_eq!(lines("樱桃合（梨子）得分", 4.1), "樱桃合|（梨子）|得分");
    assert_eq!(lines("水果合成，+4倍率。", 5.1), "水果合成，|+4倍率。");
    assert_eq!(lines("もっと倍率+10。", 5.6), "もっと|倍率+10。");
    assert_eq!(lines("获得的+3枚铜板", 4.5), "获得的|+3枚铜板");
    assert_eq!(
        lines("次のフルーツを合体する", 6.1),
        "次の|フルーツを|合体する"
    );
}

#[test]
fn arabic_is_joined_whatever_the_tracking() {
    if !has_font_for("ع") {
        return;
    }
    // Ain has four forms: one alone, and one each at the start, middle and end of a word.
    let mut forms = [glyphs("ع", BODY), glyphs("ععع", BODY)].concat();
    assert!(forms.iter().all(has_outline));
    forms.sort_by_key(|&(_, id)| id);
    forms.dedup();
    assert_eq!(forms.len(), 4);
    assert_eq!(BODY.tracking(0.3).measure("ععع"), BODY.measure("ععع"));
}

#[test]
fn arabic_runs_right_to_left_around_its_numbers() {
    if !has_font_for("ع") {
        return;
    }
    let in_order = |parts: [&str; 3]| parts.map(|part| glyphs(part, BODY)).concat();
    assert_eq!(glyphs("ع 12 و", BODY), in_order(["و", "12", "ع"]));
    assert_eq!(glyphs("Fig ع و", BODY), in_order(["Fig", "و", "ع"]));

    let rect = Rect::new(10.0, 0.0, 50.0, 200.0);
    let text = Text::fit("عسل ورد عسل ورد ", rect, BODY.wrapped());
    assert!(text.size() == 20.0 && text.bounds().height() > 24.0);
    assert!(
        text.glyphs()
            .all(|it| rect.inset(-0.01).contains(it.origin))
    );
}

#[test]
fn latin_keeps_its_font_beside_another_script() {
    if !has_font_for("ก") {
        return;
    }
    let mixed = glyphs("Fig→ก", BODY);
    assert_eq!(mixed[..3], glyphs("Fig", BODY));
    assert_eq!(mixed[3].0, Typeface::Embedded(Font::Mono));
    assert!(matches!(mixed[4].0, Typeface::System(_)));
}

#[test]
fn an_emoji_is_an_outline_or_a_box_and_never_a_gap() {
    let emoji = glyphs("🍒🥭", BODY);
    assert!(emoji.len() == 2 && emoji.iter().all(has_outline));
}

#[test]
fn paragraphs_of_either_direction_may_follow_any_separator() {
    for separator in ["\n", "\r\n", "\r", "\x1c", "\u{85}", "\u{2029}"] {
        let height = BODY.measure(&["Fig", "ع", "Fig"].join(separator)).y;
        assert!((height - 72.0).abs() < 1e-3, "{separator:?}: {height}");
    }
}

#[test]
fn direction_marks_take_no_room_and_draw_nothing() {
    let (plain, marked) = ("Buy Fig", "Buy \u{2068}Fig\u{2069}");
    let style = BODY.tracking(0.2);
    assert_eq!(glyphs(marked, style), glyphs(plain, style));
    assert!(
        style
            .measure(marked)
            .abs_diff_eq(style.measure(plain), 1e-3)
    );
}
