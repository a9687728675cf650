//! Signs over the fruit for the places and targets that held cards or the order ask for: each is
//! bounded, and tagged with its name and the faces of those who ask.

use pomona_canvas::{Color, Pose, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_locale::t;
use pomona_rules::bucket::{Bucket, Fx};
use pomona_rules::effects::{Condition, Effect, Mark, Zone};
use pomona_rules::{CardDef, Order, Run};

use super::vessel::span_at;
use super::{View, marks, zones};
use crate::goals::order::stallholder;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::NIGHT;
use crate::play::units::{point, real};
use crate::portrait;

const TAG_HEIGHT: f32 = 26.0;
const MOST_FACES: usize = 2;
const MOST_TAGGED_TARGETS: usize = 3;
/// In world pixels.
const DASH_SPACING: f32 = 22.0;

struct Tag<'a> {
    name: String,
    colour: Color,
    cards: Vec<&'a CardDef>,
    order: Option<&'a Order>,
    /// The guide ends in its place.
    is_aimed_at: bool,
}

pub(super) fn draw(ui: &mut Ui, run: &Run, view: &View) {
    let (bucket, camera) = (run.bucket(), view.layout.camera);
    let aim = bucket.aim(Fx::from_num(view.aim));
    let order = zones::open_order(run);
    let mut taken = Vec::new();
    for zone in zones::asked_for(run).iter() {
        let (name, colour) = zones::look(zone);
        let asks = |effect: &Effect| {
            let rule = effect.rule();
            rule.is_some_and(|rule| rule.conditions.contains(&Condition::In(zone)))
        };
        let corners = bucket.zone_rect(zone).map(|corners| corners.map(point));
        let tag = Tag {
            name: ui.locale.text(name).to_uppercase(),
            colour,
            cards: cards_that(run, asks),
            order: order.filter(|it| zones::of_order(it).any(|asked| asked == zone)),
            is_aimed_at: corners
                .is_some_and(|[min, max]| Rect { min, max }.contains(point(aim.to))),
        };
        if let Some(corners) = corners {
            draw_borders(ui, bucket, zone, corners, &tag, view);
        }
        let (line, [min, max]) = (real(bucket.line()), corners.unwrap_or_default());
        // Those far to the left come to rest against the arena's edge, away from the slots' pops.
        let (at, lift) = match zone {
            Zone::Left | Zone::Middle | Zone::Right => (vec2(min.x.midpoint(max.x), line), 0.7),
            Zone::High => (vec2(-1000.0, min.y), 0.6),
            Zone::Low => (vec2(-1000.0, max.y), -0.6),
            Zone::Wall => (vec2(-1000.0, 0.17 * line), 0.0),
            Zone::Floor => (vec2(-1000.0, 0.0), 0.4),
        };
        let lift = lift * TAG_HEIGHT * view.layout.scale;
        let rect = tag.place(camera.to_screen(at) - vec2(0.0, lift), view);
        tag.draw(ui, rect, view);
        taken.push(rect);
    }

    let targets = bucket
        .fruits()
        .filter(|it| it.landed && it.marks.has(Mark::Target));
    let has_target = |effect: &Effect| effect.marks().has(Mark::Target);
    for target in targets.take(MOST_TAGGED_TARGETS) {
        let tag = Tag {
            name: t!(ui.locale, "zone-target").to_uppercase(),
            colour: marks::colour(Mark::Target),
            cards: cards_that(run, has_target),
            order: order.filter(|it| it.effect.iter().any(has_target)),
            is_aimed_at: aim.hits == Some(target.id),
        };
        // At its foot, which leaves its face and the way down to it clear.
        let foot = camera.to_screen(point(target.at) - vec2(0.0, real(target.radius) + 6.0));
        let rect = tag.place(foot, view);
        // It still has its ring, and two tags on each other could neither be read.
        if !taken.iter().any(|other| other.overlaps(rect)) {
            tag.draw(ui, rect, view);
            taken.push(rect);
        }
    }
}

fn cards_that(run: &Run, asks: impl Fn(&Effect) -> bool) -> Vec<&CardDef> {
    let held = run.hand().tableau().cards().flat_map(|held| held.effects());
    let mut cards: Vec<_> = held.map(|(card, _)| run.content().card(card)).collect();
    cards.retain(|card| card.effect.iter().any(&asks));
    cards.dedup_by_key(|card| card.id.clone());
    cards.truncate(MOST_FACES);
    cards
}

/// Dashes along those edges of a zone that are not the glass.
fn draw_borders(
    ui: &mut Ui,
    bucket: &Bucket,
    zone: Zone,
    [min, max]: [Vec2; 2],
    tag: &Tag,
    view: &View,
) {
    let upright = |x| [vec2(x, 0.0), vec2(x, real(bucket.line()))];
    let level = |y| {
        let (left, right) = span_at(bucket, y);
        [vec2(left, y), vec2(right, y)]
    };
    let borders = match zone {
        Zone::Left => vec![upright(max.x)],
        Zone::Middle => vec![upright(min.x), upright(max.x)],
        Zone::Right => vec![upright(min.x)],
        Zone::Low => vec![level(max.y)],
        Zone::High => vec![level(min.y)],
        Zone::Wall | Zone::Floor => return,
    };
    let is_bold = tag.is_aimed_at || view.settings.high_contrast;
    let colour = tag
        .colour
        .lighten(0.3)
        .alpha(if is_bold { 0.9 } else { 0.5 });
    let camera = view.layout.camera;
    for [from, to] in borders {
        let dashes = (from.distance(to) / DASH_SPACING).round();
        for dash in 0..dashes as u32 {
            let end = |part| camera.to_screen(from.lerp(to, (dash as f32 + part) / dashes));
            ui.push(Shape::line(end(0.3), end(0.7), 2.2 * camera.zoom, colour));
        }
    }
}

impl Tag<'_> {
    fn style(view: &View) -> TextStyle {
        TextStyle::display(16.0 * view.layout.scale, NIGHT).centered()
    }

    /// As near to `centre` as the arena allows.
    fn place(&self, centre: Vec2, view: &View) -> Rect {
        let height = TAG_HEIGHT * view.layout.scale;
        let faces = self.cards.len() + usize::from(self.order.is_some());
        let width = Self::style(view).measure(&self.name).x + height * (faces as f32 + 0.7);
        let room = view.layout.arena.inset_xy(width / 2.0, height / 2.0);
        Rect::from_center(centre.min(room.max).max(room.min), vec2(width, height))
    }

    fn draw(&self, ui: &mut Ui, rect: Rect, view: &View) {
        let (fill, ink) = if self.is_aimed_at {
            (self.colour.lighten(0.25), NIGHT)
        } else {
            (NIGHT.alpha(0.85), self.colour.lighten(0.4))
        };
        let height = rect.height();
        ui.push(Shape::pill(rect, fill));
        ui.push(Shape::pill(rect, self.colour.alpha(0.8)).stroke(1.5));
        let mut inside = rect.inset_xy(0.2 * height, 0.0);
        if let Some(order) = self.order {
            let seat = inside.cut_left(height).center();
            stallholder(ui, order, seat, 0.56 * height, Pose::Idle);
        }
        for card in &self.cards {
            portrait::draw(ui, card, inside.cut_left(height).center(), 0.56 * height);
        }
        ui.text(&self.name, inside, Self::style(view).color(ink));
    }
}
