//! The places in the bucket that held cards ask for, each tinted and named.

use pomona_canvas::{Color, Frame, Rect, Shape, Text, TextStyle, Vec2, vec2};
use pomona_locale::{Locale, Message, msg};
use pomona_rules::Run;
use pomona_rules::bucket::Bucket;
use pomona_rules::effects::Zone;

use super::vessel::span_at;
use crate::kit::theme::{AMBER, CYAN, GOLD, LIME, NIGHT, PINK, VIOLET};
use crate::play::units::{point, real};

/// A tint is laid in level slices this thick, so that it follows the bucket's shape.
const SLICE: f32 = 12.0;
/// How far the tint of a wall or the floor reaches into the bucket.
const STRIP: f32 = 14.0;
const LABEL_SIZE: f32 = 15.0;

fn look(zone: Zone) -> (Message, Color) {
    match zone {
        Zone::Left => (msg!("zone-left"), LIME),
        Zone::Middle => (msg!("zone-middle"), GOLD),
        Zone::Right => (msg!("zone-right"), PINK),
        Zone::Wall => (msg!("zone-wall"), AMBER),
        Zone::Floor => (msg!("zone-floor"), AMBER),
        Zone::Low => (msg!("zone-low"), CYAN),
        Zone::High => (msg!("zone-high"), VIOLET),
    }
}

pub(super) fn draw(frame: &mut Frame, run: &Run, locale: Locale) {
    let bucket = run.bucket();
    let line = real(bucket.line());
    for zone in run.hand().zones().iter() {
        let (name, colour) = look(zone);
        let label_at = match bucket.zone_rect(zone).map(|corners| corners.map(point)) {
            Some([min, max]) => {
                let top = max.y.min(line);
                tint(
                    frame,
                    bucket,
                    min.y..top,
                    colour.alpha(0.08),
                    |left, right| (left.max(min.x), right.min(max.x)),
                );
                let y = match zone {
                    Zone::High => min.y + LABEL_SIZE,
                    Zone::Low => top - LABEL_SIZE,
                    // Clear of the first run's prompts, which hang under the line.
                    _ => 0.6 * top,
                };
                vec2(min.x.midpoint(max.x), y)
            }
            None => draw_edge(frame, bucket, zone, colour.alpha(0.2)),
        };
        let style = TextStyle::display(LABEL_SIZE * frame.camera.zoom, colour.lighten(0.3));
        let label = Text::at(
            &locale.text(name).to_uppercase(),
            frame.camera.to_screen(label_at),
            style.centered().tracking(0.12).outline(NIGHT),
        );
        frame.stage.push(label);
    }
}

/// Tints the walls or the floor, and returns the place for the name.
fn draw_edge(frame: &mut Frame, bucket: &Bucket, zone: Zone, colour: Color) -> Vec2 {
    if zone == Zone::Floor {
        tint(frame, bucket, 0.0..STRIP, colour, |left, right| {
            (left, right)
        });
        return vec2(0.0, STRIP + LABEL_SIZE);
    }
    let line = real(bucket.line());
    tint(frame, bucket, 0.0..line, colour, |left, _| {
        (left, left + STRIP)
    });
    tint(frame, bucket, 0.0..line, colour, |_, right| {
        (right - STRIP, right)
    });
    let height = 0.72 * line;
    vec2(span_at(bucket, height).0 + STRIP + 2.0 * LABEL_SIZE, height)
}

/// Fills the `part` of the bucket's width at each of the `heights`.
fn tint(
    frame: &mut Frame,
    bucket: &Bucket,
    heights: std::ops::Range<f32>,
    colour: Color,
    part: impl Fn(f32, f32) -> (f32, f32),
) {
    let (camera, tall) = (frame.camera, heights.end - heights.start);
    let slices = (tall / SLICE).ceil();
    let height = |slice: u32| heights.start + tall * slice as f32 / slices;
    for slice in 0..slices as u32 {
        let (low, high) = (height(slice), height(slice + 1));
        let (left, right) = span_at(bucket, low.midpoint(high));
        let (left, right) = part(left, right);
        if left < right {
            let (min, max) = (vec2(left, high), vec2(right, low));
            let [min, max] = [min, max].map(|corner| camera.to_screen(corner));
            frame
                .stage
                .push(Shape::rect(Rect { min, max }, colour).additive());
        }
    }
}
