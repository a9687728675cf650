//! Which control the focus goes to when a direction is pressed.

use pomona_canvas::{Rect, Vec2};

use super::Control;

/// How much more a unit out of line counts than a unit ahead.
const OFF_AXIS_WEIGHT: f32 = 4.0;

/// The nearest control along `heading`, a unit axis. At the edge it wraps round to the farthest
/// one in line.
pub(super) fn neighbour<'a>(
    from: &Control,
    heading: Vec2,
    controls: impl Iterator<Item = &'a Control> + Clone,
) -> Option<&'a Control> {
    let across = heading.perp().abs();
    let others = controls.filter(|control| control.id != from.id);
    let ahead = |to: &Control| (to.rect.center() - from.rect.center()).dot(heading);
    let is_past = |to: &Control| ahead(to) > 0.0 && gap(from.rect, to.rect, heading.abs()) > -1.0;
    let aside = |to: &Control| gap(from.rect, to.rect, across).max(0.0);
    let off_centre =
        |to: &Control| (to.rect.center() - from.rect.center()).dot(across).abs() / 100.0;
    let cheapest = |cost: &dyn Fn(&Control) -> Option<f32>| {
        let costed = others
            .clone()
            .filter_map(|to| Some((to, cost(to)? + off_centre(to))));
        costed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(to, _)| to)
    };
    // Sideways, a row is followed to its end and round again; only a lone control leads to another.
    let in_row =
        |to: &Control| (heading.x != 0.0 && is_past(to) && aside(to) == 0.0).then(|| ahead(to));
    let round_the_row = |to: &Control| {
        (heading.x != 0.0 && ahead(to) < -1.0 && aside(to) == 0.0).then(|| ahead(to))
    };
    cheapest(&in_row)
        .or_else(|| cheapest(&round_the_row))
        .or_else(|| {
            cheapest(&|to| {
                is_past(to).then(|| {
                    gap(from.rect, to.rect, heading.abs()) * heading_weight(heading) + aside(to)
                })
            })
        })
        .or_else(|| {
            cheapest(&|to| (ahead(to) < -1.0).then(|| ahead(to) + aside(to) * OFF_AXIS_WEIGHT))
        })
}

/// Up and down go to the next row even if it is out of line, so that no row can be skipped.
fn heading_weight(heading: Vec2) -> f32 {
    if heading.y != 0.0 {
        OFF_AXIS_WEIGHT
    } else {
        1.0 / OFF_AXIS_WEIGHT
    }
}

/// The clear space between two rectangles along `axis`; negative where they overlap on it.
fn gap(a: Rect, b: Rect, axis: Vec2) -> f32 {
    (b.min - a.max).dot(axis).max((a.min - b.max).dot(axis))
}
