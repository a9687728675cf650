//! The bucket, its line, and the countdown to an overflow.

use std::f32::consts::TAU;

use pomona_canvas::{
    self as canvas, Color, Frame, Shape, Text, TextStyle, Vec2, Wall, WallKind, vec2,
};
use pomona_locale::{Locale, Thousandths, t};
use pomona_rules::TICKS_PER_SECOND;
use pomona_rules::bucket::Bucket;
use pomona_rules::effects::{BucketStat, Mark};

use super::marks;
use crate::kit::theme::{DANGER, INK, NIGHT};
use crate::play::units::{outline, pile_top, point, real};

const WALL_RADIUS: f32 = 6.0;
const DASH_SPACING: f32 = 18.0;
/// The pile starts to matter this far below the line.
const FULLNESS_RANGE: f32 = 190.0;

/// How near the pile is to the line: 0 while there is plenty of room, 1 at the line.
pub(super) fn fullness(bucket: &Bucket) -> f32 {
    (1.0 - (real(bucket.line()) - pile_top(bucket)) / FULLNESS_RANGE).clamp(0.0, 1.0)
}

/// How much of its grace the fruit in most danger has used, from 0 to 1.
pub(super) fn urgency(bucket: &Bucket) -> Option<f32> {
    bucket
        .danger()
        .map(|danger| 1.0 - danger.ticks_left as f32 / danger.of.max(1) as f32)
}

/// `fullness` is that of [`fullness()`], smoothed over time.
pub(super) fn draw(frame: &mut Frame, bucket: &Bucket, fullness: f32, time: f32) {
    let danger = urgency(bucket).map_or(0.3 * fullness * fullness, |urgency| 0.6 + 0.4 * urgency);
    let mut glass = canvas::Bucket {
        danger,
        ..canvas::Bucket::new(walls(bucket))
    };
    // Walls that a card has changed take the colour of the mark that does the same to a fruit.
    for (stat, mark) in [
        (BucketStat::WallBounce, Mark::Rubber),
        (BucketStat::WallStick, Mark::Sticky),
    ] {
        if bucket.stat(stat).is_positive() {
            glass.accent = marks::colour(mark);
        }
    }
    frame.bucket = Some(glass);
    draw_line(frame, bucket, fullness, time);
}

fn walls(bucket: &Bucket) -> Vec<Wall> {
    let face: Vec<Vec2> = outline(bucket).collect();
    // A capsule's axis lies one radius outside the face; at a corner, along the mitre.
    let outward = |edge: &[Vec2]| -(edge[1] - edge[0]).normalize_or_zero().perp();
    let normals: Vec<Vec2> = face.windows(2).map(outward).collect();
    let axis: Vec<Vec2> = (0..face.len())
        .filter_map(|index| {
            let (before, after) = (
                normals.get(index.saturating_sub(1))?,
                normals.get(index).or(normals.last())?,
            );
            Some(face[index] + (before + after) / (1.0 + before.dot(*after)).max(0.3) * WALL_RADIUS)
        })
        .collect();
    let wall = |a, b, kind| Wall {
        a,
        b,
        radius: WALL_RADIUS,
        kind,
    };
    let glass = axis
        .windows(2)
        .map(|ends| wall(ends[0], ends[1], WallKind::Glass));
    let rims = [axis.first(), axis.last()].into_iter().flatten();
    let guards = rims.map(|&rim| wall(rim, rim.with_y(real(bucket.ceiling())), WallKind::Guard));
    let pegs = bucket.shape().pegs.iter().map(|peg| {
        let at = vec2(peg.x as f32, peg.y as f32);
        Wall {
            radius: peg.radius as f32,
            ..wall(at, at, WallKind::Solid)
        }
    });
    glass.chain(guards).chain(pegs).collect()
}

/// The x of the left and right faces at `height`.
pub(super) fn span_at(bucket: &Bucket, height: f32) -> (f32, f32) {
    let height = height.min(real(bucket.rim()) - 0.5);
    outline(bucket)
        .zip(outline(bucket).skip(1))
        .filter(|(a, b)| (a.y > height) != (b.y > height))
        .map(|(a, b)| a.lerp(b, (height - a.y) / (b.y - a.y)).x)
        .fold((0.0, 0.0), |(left, right), x| (x.min(left), x.max(right)))
}

fn draw_line(frame: &mut Frame, bucket: &Bucket, fullness: f32, time: f32) {
    let (camera, height) = (frame.camera, real(bucket.line()));
    let (left, right) = span_at(bucket, height);
    let alarm = if bucket.danger().is_some() {
        0.85 + 0.15 * (14.0 * time).sin()
    } else {
        0.7 * fullness
    };
    let faintest = if frame.high_contrast { 0.9 } else { 0.4 };
    let colour = Color::hex(0xffc4d6)
        .mix(DANGER, alarm)
        .alpha(alarm.max(faintest));
    let dashes = ((right - left) / DASH_SPACING).round().max(1.0);
    for dash in 0..dashes as u32 {
        let end = |part| {
            camera.to_screen(vec2(
                left + (right - left) * (dash as f32 + part) / dashes,
                height,
            ))
        };
        let line = Shape::line(
            end(0.3),
            end(0.7),
            (2.4 + 1.4 * alarm) * camera.zoom,
            colour,
        );
        frame
            .stage
            .push(line.glow(9.0 * alarm, DANGER.alpha(0.5 * alarm)));
    }
}

/// A dial beside the fruit in danger, running down the seconds that it has left.
pub(super) fn draw_countdown(frame: &mut Frame, bucket: &Bucket, locale: Locale) {
    let (Some(danger), Some(urgency)) = (bucket.danger(), urgency(bucket)) else {
        return;
    };
    let camera = frame.camera;
    let at = point(danger.at);
    let clear = bucket
        .fruit(danger.fruit)
        .map_or(0.0, |fruit| real(fruit.radius))
        + 34.0;
    // Towards the middle and a little up, so that it hides neither that fruit nor the held one above.
    let beside = at + vec2(-0.87 * at.x.signum(), 0.5) * clear;
    let centre = camera.to_screen(beside.with_y(beside.y.min(real(bucket.drop_height()) + 40.0)));
    let radius = 27.0 * camera.zoom;
    let tenths = (10 * u64::from(danger.ticks_left)).div_ceil(TICKS_PER_SECOND.into());
    let seconds = Thousandths(100 * tenths as i64);
    // Most fruit that touches down above the line rolls off at once; fading in spares it a flicker.
    frame.ui.group(
        canvas::Transform::fade((12.0 * urgency).min(1.0)),
        |layer| {
            layer.push(
                Shape::circle(centre, radius, NIGHT.alpha(0.9))
                    .glow(0.7 * radius, DANGER.alpha(0.6)),
            );
            layer.push(Shape::arc(
                centre,
                0.9 * radius,
                0.18 * radius,
                0.0,
                TAU * (1.0 - urgency),
                DANGER,
            ));
            layer.push(Text::at(
                &t!(locale, "popup-countdown", seconds),
                centre,
                TextStyle::display(0.85 * radius, INK).centered(),
            ));
        },
    );
}
