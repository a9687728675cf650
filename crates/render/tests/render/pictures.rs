use pomona_canvas::{Color, Picture, Portrait, Quality, Rect, Text, TextStyle, Tint, Vec2, vec2};

use crate::studio::{self, blank};

/// Red above, and clear below.
fn half_red() -> Portrait {
    let text = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>\
                <rect width='2' height='1' fill='red'/></svg>";
    Portrait::from_svg(text.into()).unwrap()
}

#[test]
fn a_portrait_comes_upright_though_nothing_else_changes_and_takes_its_wash() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let blue = Color::hex(0x0000ff);
    for (wash, seen) in [(Color::CLEAR, [255, 0, 0]), (blue, [0, 0, 255])] {
        let mut frame = blank(128.0, Quality::Low);
        frame.backdrop.dim = 1.0;
        let square = Rect::from_center(Vec2::splat(64.0), Vec2::splat(80.0));
        frame.ui.push(Picture {
            wash,
            ..Picture::new(half_red(), square)
        });
        let picture = studio.shoot(&frame);
        let column = [10.0, 40.0, 90.0].map(|y| picture.at(vec2(64.0, y)));
        assert_eq!(column, [[0; 3], seen, [0; 3]]);
    }
}

#[test]
fn a_tint_colours_just_the_letters_in_its_boxes() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let style = TextStyle::display(30.0, Color::WHITE).centered();
    let tint = Tint {
        bytes: 7..9,
        color: Color::hex(0xff0000),
    };
    let text = Text::at("éH\r\nH HH H", Vec2::splat(64.0), style).tinted([tint].into());
    let [word] = Vec::from_iter(text.boxes(7..9))[..] else {
        panic!("one line, one box");
    };
    assert!((word.center().x - 64.0).abs() < 1.0 && word.min.y == 64.0);
    let mut frame = blank(128.0, Quality::Low);
    frame.backdrop.dim = 1.0;
    frame.ui.push(text);
    let picture = studio.shoot(&frame);
    let inked: Vec<_> = picture
        .points()
        .filter(|&at| picture.at(at)[0] > 200)
        .collect();
    assert!(inked.iter().any(|&at| word.contains(at)));
    for at in inked {
        assert_eq!(picture.at(at)[1] < 50, word.contains(at), "{at}");
    }
}
