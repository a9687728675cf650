use pomona_canvas::{
    Color, Picture, Portrait, Quality, Rect, Shape, Text, TextStyle, Tint, Vec2, vec2,
};

use crate::studio::{self, blank};

/// Red above, and clear below.
pub(crate) fn half_red() -> Portrait {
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

fn plain(color: &str) -> Portrait {
    let text = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>\
         <rect width='1' height='1' fill='{color}'/></svg>"
    );
    Portrait::from_svg(text).unwrap()
}

/// Stretched far past the screen, it takes the largest size, of which four fill a page.
fn huge(color: &str, corner: f32) -> Picture {
    Picture::new(plain(color), Rect::new(corner, corner, 600.0, 600.0))
}

#[test]
fn portraits_on_screen_outlast_those_that_pass_and_may_overflow_a_page() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(64.0, Quality::Low);
    frame.ui.push(huge("lime", -590.0));
    for passing in 0..5 {
        frame.ui.items.truncate(1);
        frame.ui.push(huge("blue", 40.0));
        let picture = studio.shoot(&frame);
        let seen = [5.0, 50.0].map(|at| picture.at(Vec2::splat(at)));
        assert_eq!(seen, [[0, 255, 0], [0, 0, 255]], "{passing}");
    }
    frame.ui.items.clear();
    let reds = [10, 50, 90, 130, 170, 210];
    for (index, red) in (0u8..).zip(reds) {
        frame
            .ui
            .push(huge(&format!("rgb({red},0,0)"), f32::from(10 * index)));
    }
    let picture = studio.shoot(&frame);
    for (index, red) in (0u8..).zip(reds) {
        assert_eq!(picture.at(Vec2::splat(f32::from(10 * index))), [red, 0, 0]);
    }
}

#[test]
fn a_column_of_cards_takes_no_more_draw_calls_than_one() {
    let Some(mut studio) = studio::shared() else {
        return;
    };
    let mut frame = blank(200.0, Quality::Medium);
    let calls = [0.0, 63.0, 126.0].map(|top| {
        let card = Rect::new(5.0, top, 190.0, 60.0);
        let panel = Shape::rounded(card, 12.0, Color::BLACK);
        frame.ui.extend([panel, panel.stroke(2.0)]);
        frame
            .ui
            .push(Picture::new(half_red(), card.split_left(60.0).0));
        frame.ui.push(Text::fit(
            "Pogo",
            card,
            TextStyle::display(50.0, Color::WHITE),
        ));
        studio.shoot(&frame);
        studio.renderer().stats().draw_calls
    });
    assert_eq!(calls, [calls[0]; 3]);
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
