use pomona_canvas::{
    Camera, Color, Fruit, Layer, Rect, Shape, Text, TextStyle, Transform, Vec2, vec2,
};

#[test]
fn a_fitted_camera_centres_the_world_with_y_up() {
    let camera = Camera::fit(
        vec2(-200.0, 0.0),
        vec2(200.0, 600.0),
        Rect::new(100.0, 0.0, 800.0, 300.0),
    );
    assert_eq!(camera.zoom, 0.5);
    assert_eq!(camera.to_screen(Vec2::ZERO), vec2(500.0, 300.0));
    assert_eq!(camera.to_screen(vec2(200.0, 600.0)), vec2(600.0, 0.0));
    assert_eq!(camera.to_world(vec2(600.0, 0.0)), vec2(200.0, 600.0));
}

#[test]
fn pieces_of_a_box_tile_it_and_never_leave_it() {
    let rect = Rect::new(10.0, 20.0, 100.0, 50.0);
    let (piece, rest) = rect.split_right(30.0);
    assert_eq!(piece, Rect::new(80.0, 20.0, 30.0, 50.0));
    assert_eq!(piece.union(rest), rect);
    assert!(!piece.overlaps(rest));
    assert_eq!(rect.split_bottom(500.0).0, rect);
    assert_eq!(rect.column(2, 3, 5.0), Rect::new(80.0, 20.0, 30.0, 50.0));
    assert_eq!(rect.row(1, 2, 10.0), Rect::new(10.0, 50.0, 100.0, 20.0));
    assert_eq!(rect.inset(40.0).size(), vec2(20.0, 0.0));
}

#[test]
fn nested_groups_move_scale_and_fade_only_their_own_items() {
    let mut layer = Layer::default();
    let style = TextStyle::body(10.0, Color::WHITE);
    layer.push(Shape::circle(Vec2::ZERO, 1.0, Color::WHITE));
    layer.group(
        Transform {
            alpha: 0.5,
            ..Transform::shift(vec2(100.0, 0.0))
        },
        |layer| {
            layer.group(Transform::scale_about(Vec2::ZERO, 2.0), |layer| {
                layer.push(Shape::rect(Rect::new(1.0, 1.0, 4.0, 2.0), Color::WHITE));
                layer.push(Text::at("Plum", Vec2::ZERO, style));
                layer.push(Fruit::new(0, vec2(5.0, 0.0), 3.0));
            });
        },
    );
    let shapes: Vec<_> = layer
        .shapes()
        .map(|shape| (shape.bounds(), shape.color.a))
        .collect();
    assert_eq!(
        shapes,
        [
            (Rect::new(-1.0, -1.0, 2.0, 2.0), 1.0),
            (Rect::new(102.0, 2.0, 8.0, 4.0), 0.5)
        ]
    );
    let text = layer.texts().next().unwrap();
    assert_eq!(
        (text.size(), text.bounds().min.x, text.style().color.a),
        (20.0, 100.0, 0.5)
    );
    let fruit = layer.fruits().next().unwrap();
    assert_eq!(
        (fruit.center.x, fruit.radius, fruit.alpha),
        (110.0, 6.0, 0.5)
    );
}

#[test]
fn a_slanted_line_is_bounded_by_its_caps() {
    let bounds = Shape::line(vec2(0.0, 40.0), vec2(30.0, 0.0), 4.0, Color::WHITE).bounds();
    assert!(bounds.min.abs_diff_eq(vec2(-2.0, -2.0), 1e-3));
    assert!(bounds.max.abs_diff_eq(vec2(32.0, 42.0), 1e-3));
}

#[test]
fn hues_wrap() {
    assert_eq!(Color::hsv(0.0, 1.0, 1.0), Color::hex(0xff0000));
    let cyan = Color::hsv(-0.5, 1.0, 1.0);
    assert!(cyan.r < 0.001 && cyan.g > 0.999 && cyan.b > 0.999);
}
