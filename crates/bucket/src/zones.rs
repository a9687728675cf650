//! Where in the bucket a happening is.

use pomona_effects::{Facts, Happening, Zone, Zones};
use pomona_physics::{Fx, Vec2};

use crate::rulebook::Rulebook;
use crate::units::{place_of, px};

/// A fruit this near to a wall or the floor is against it.
const AGAINST: Fx = px(8);

/// The lower left and upper right corners of a zone that is an area.
pub(crate) fn rect(zone: Zone, rulebook: &Rulebook) -> Option<[Vec2; 2]> {
    let container = &rulebook.container;
    let (left, right) = container.span(container.rim);
    let (third, level, top) = ((right - left) / 3, rulebook.line() / 3, container.ceiling);
    let (from, to, low, high) = match zone {
        Zone::Left => (left, left + third, Fx::ZERO, top),
        Zone::Middle => (left + third, right - third, Fx::ZERO, top),
        Zone::Right => (right - third, right, Fx::ZERO, top),
        Zone::Low => (left, right, Fx::ZERO, level),
        Zone::High => (left, right, level, top),
        Zone::Wall | Zone::Floor => return None,
    };
    Some([Vec2::new(from, low), Vec2::new(to, high)])
}

/// The zones of the fruit concerned. A merge is also against whatever either parent was.
pub(crate) fn of(happening: &Happening, rulebook: &Rulebook) -> Zones {
    let Some(subject) = &happening.subject else {
        return Zones::default();
    };
    let any = |test: &dyn Fn(&Facts) -> bool| {
        test(subject) || happening.parents.iter().flatten().any(test)
    };
    let by_wall = |fruit: &Facts| {
        let (left, right) = rulebook.container.span(px(fruit.y));
        (px(fruit.x) - left).min(right - px(fruit.x)) - px(fruit.radius) <= AGAINST
    };
    let at = place_of(subject);
    let is_in = |&zone: &Zone| match zone {
        Zone::Wall => any(&by_wall),
        Zone::Floor => any(&|fruit| px(fruit.y - fruit.radius) <= AGAINST),
        Zone::Left | Zone::Middle | Zone::Right | Zone::Low | Zone::High => rect(zone, rulebook)
            .is_some_and(|[min, max]| {
                (min.x..max.x).contains(&at.x) && (min.y..max.y).contains(&at.y)
            }),
    };
    Zone::ALL.into_iter().filter(is_in).collect()
}
