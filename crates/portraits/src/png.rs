//! Portraits in PNG files. They have one pose.

use std::io::Cursor;

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::{PortraitError, fitted};

pub(crate) const LONGEST_SIDE: u32 = 1024;

pub(crate) fn decode(bytes: &[u8]) -> Result<Pixmap, PortraitError> {
    let broken = |cause: &dyn ToString| PortraitError::BrokenPng(cause.to_string());
    // The header is read alone first, since a tiny file can claim gigabytes of pixels.
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let header = decoder.read_header_info().map_err(|it| broken(&it))?;
    let (width, height) = header.size();
    if width.max(height) > LONGEST_SIDE {
        return Err(PortraitError::TooManyPixels { width, height });
    }
    Pixmap::decode_png(bytes).map_err(|it| broken(&it))
}

pub(crate) fn draw(bytes: &[u8], target: &mut Pixmap) -> Result<(), PortraitError> {
    let mut picture = decode(bytes)?;
    // A bilinear filter skips pixels when it shrinks by more than half.
    while picture.width().max(picture.height()) > 2 * target.width()
        && let Some(mut half) = Pixmap::new(picture.width() / 2, picture.height() / 2)
    {
        paint(&picture, Transform::from_scale(0.5, 0.5), &mut half);
        picture = half;
    }
    let place = fitted(picture.width() as f32, picture.height() as f32, target);
    paint(&picture, place, target);
    Ok(())
}

fn paint(picture: &Pixmap, place: Transform, target: &mut Pixmap) {
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    target.draw_pixmap(0, 0, picture.as_ref(), &paint, place, None);
}
