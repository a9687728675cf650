//! The places in the bucket that held cards or the order ask for, each tinted and named.

use pomona_canvas::{Color, Frame, Rect, Shape, Text, TextStyle, vec2};
use pomona_locale::{Locale, Message, msg};
use pomona_rules::bucket::Bucket;
use pomona_rules::effects::{Zone, Zones};
use pomona_rules::{Order, Phase, Run};

use super::vessel::span_at;
use crate::kit::theme::{AMBER, CYAN, GOLD, LIME, NIGHT, PINK, VIOLET};
use crate::play::units::{point, real};

/// A tint is laid in level slices this thick, so that it follows the bucket's shape.
const SLICE: f32 = 12.0;
/// How far the tint of a wall or the floor reaches into the bucket.
const STRIP: f32 = 14.0;
const LABEL_SIZE: f32 = 15.0;

pub(super) fn look(zone: Zone) -> (Message, Color) {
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

/// The round's order, for as long as there is something to aim at.
pub(super) fn open_order(run: &Run) -> Option<&Order> {
    let open = run.order().filter(|it| !it.filled);
    Some(open.filter(|_| run.phase() == Phase::Playing)?.order)
}

pub(super) fn of_order(order: &Order) -> impl Iterator<Item = Zone> {
    order.goal.occasion().into_iter().flat_map(|it| it.zones())
}

pub(super) fn asked_for(run: &Run) -> Zones {
    let ordered = open_order(run).into_iter().flat_map(of_order);
    run.hand().zones().iter().chain(ordered).collect()
}

/// Tinted and plainly named, for a bucket too small for tags.
pub(super) fn draw(frame: &mut Frame, run: &Run, locale: Locale) {
    draw_tints(frame, run);
    let bucket = run.bucket();
    let line = real(bucket.line());
    for zone in asked_for(run).iter() {
        let (name, colour) = look(zone);
        let [min, max] = bucket.zone_rect(zone).unwrap_or_default().map(point);
        let middle = min.x.midpoint(max.x);
        let at = match zone {
            Zone::High => vec2(middle, min.y + LABEL_SIZE),
            Zone::Low => vec2(middle, max.y - LABEL_SIZE),
            Zone::Left | Zone::Middle | Zone::Right => vec2(middle, 0.6 * line),
            Zone::Floor => vec2(0.0, STRIP + LABEL_SIZE),
            Zone::Wall => {
                let wall = span_at(bucket, 0.72 * line).0;
                vec2(wall + STRIP + 2.0 * LABEL_SIZE, 0.72 * line)
            }
        };
        let style = TextStyle::display(LABEL_SIZE * frame.camera.zoom, colour.lighten(0.3));
        frame.stage.push(Text::at(
            &locale.text(name).to_uppercase(),
            frame.camera.to_screen(at),
            style.centered().tracking(0.12).outline(NIGHT),
        ));
    }
}

pub(super) fn draw_tints(frame: &mut Frame, run: &Run) {
    let bucket = run.bucket();
    let line = real(bucket.line());
    for zone in asked_for(run).iter() {
        let (area, edge) = (look(zone).1.alpha(0.08), look(zone).1.alpha(0.18));
        match bucket.zone_rect(zone).map(|corners| corners.map(point)) {
            Some([min, max]) => {
                let part = |left: f32, right: f32| (left.max(min.x), right.min(max.x));
                tint(frame, bucket, min.y..max.y.min(line), area, part);
            }
            None if zone == Zone::Floor => {
                tint(frame, bucket, 0.0..STRIP, edge, |left, right| (left, right));
            }
            None => {
                tint(frame, bucket, 0.0..line, edge, |left, _| {
                    (left, left + STRIP)
                });
                tint(frame, bucket, 0.0..line, edge, |_, right| {
                    (right - STRIP, right)
                });
            }
        }
    }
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
