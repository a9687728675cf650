//! Draws every tier, face and skin on one sheet, for work on the art.
//!
//! `cargo run -p pomona-render --example gallery -- FILE.png`

use std::error::Error;
use std::fs::File;

use pomona_canvas::{Face, Frame, Fruit, Mood, Skin, vec2};
use pomona_render::OffscreenRenderer;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os()
        .nth(1)
        .ok_or("give the PNG file to write")?;
    let mut frame = Frame::new(vec2(1600.0, 900.0));
    frame.backdrop.mood = Mood::Plain;
    for tier in 0..8 {
        let x = 100.0 + 200.0 * f32::from(tier);
        frame.ui.push(Fruit::new(tier, vec2(x, 160.0), 88.0));
        frame.ui.push(Fruit {
            face: Face::ALL[usize::from(tier)],
            ..Fruit::new(7 - tier, vec2(x, 400.0), 80.0)
        });
    }
    for (index, skin) in (0..).zip(Skin::ALL) {
        let x = 96.0 + 176.0 * f32::from(index);
        for (tier, y) in [(index, 610.0), (index + 3, 790.0)] {
            frame.ui.push(Fruit {
                skin,
                ..Fruit::new(tier, vec2(x, y), 60.0)
            });
        }
    }
    let image = OffscreenRenderer::new()?.render(&frame, [1600, 900])?;
    Ok(image.write_png(File::create(path)?)?)
}
