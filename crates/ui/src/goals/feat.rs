//! A feat's medal, and its tile.

use std::f32::consts::TAU;

use pomona_canvas::{Rect, Shape, TextStyle, Vec2, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, t};
use pomona_rules::effects::Motif;
use pomona_rules::{Content, Feat, FeatView};

use super::badge;
use crate::figures;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DIM, GOLD, INK, LIME};
use crate::kit::{Icon, Id, Ui};

/// A tile this wide has its name and its prize in one row.
const WIDE_TILE: f32 = 396.0;
const MEDAL_ROOM: f32 = 64.0;
const ROW: f32 = 21.0;

pub(crate) fn tile_height(width: f32) -> f32 {
    if width >= WIDE_TILE { 72.0 } else { 72.0 + ROW }
}

/// An earned one is a golden rosette. Until then, its rim fills with the `share` that is done.
pub(crate) fn medal(ui: &mut Ui, feat: &Feat, centre: Vec2, radius: f32, share: f32) {
    let motif = feat.motif.unwrap_or(Motif::Star);
    if share >= 1.0 {
        let rosette = Shape::star(centre, 1.1 * radius, 0.92 * radius, 14, GOLD.lighten(0.3));
        ui.push(rosette.gradient(AMBER).glow(8.0, AMBER.alpha(0.4)));
        return badge(ui, motif, centre, 0.8 * radius, GOLD);
    }
    badge(ui, motif, centre, 0.92 * radius, DIM.darken(0.25));
    if share > 0.0 {
        let (rim, thickness) = (0.92 * radius, 0.2 * radius);
        ui.push(Shape::arc(centre, rim, thickness, 0.0, share * TAU, CYAN));
    }
}

/// "3/5", or "640/1K".
fn count(locale: Locale, view: &FeatView) -> String {
    let [done, reach] = [view.progress, view.feat.goal.reach].map(|it| figures::short(locale, it));
    t!(locale, "goal-count", done, reach)
}

/// What it asks, how far the player has got, and what it gives.
pub(crate) fn tile(ui: &mut Ui, id: Id, content: &Content, view: &FeatView, rect: Rect) {
    let (locale, feat) = (ui.locale, view.feat);
    let describer = Describer::new(locale, content);
    let (name, line, prize) = (
        feat.name_in(locale),
        describer.feat(feat),
        describer.prize(feat),
    );
    ui.panel(rect, if view.earned { GOLD } else { DIM });
    let mut inside = rect.inset_xy(6.0, 4.0);
    let mut left = inside.cut_left(MEDAL_ROOM).middle(MEDAL_ROOM, 64.0);
    let foot = left.cut_bottom(20.0);
    let share = view.progress as f32 / feat.goal.reach as f32;
    let share = if view.earned { 1.0 } else { share.min(0.99) };
    medal(ui, feat, left.center() + vec2(0.0, 1.0), 20.0, share);
    let (small, count) = (
        TextStyle::display(16.0, CYAN).centered(),
        count(locale, view),
    );
    if view.earned {
        ui.icon(Icon::Tick, foot.center() + vec2(0.0, 2.0), 8.0, LIME);
    } else if small.measure(&count).x <= foot.width() {
        ui.text(&count, foot, small);
    } else {
        let percent = (100.0 * share) as u32;
        ui.text(&t!(locale, "goal-percent", percent), foot, small);
    }

    inside.cut_left(4.0);
    inside.cut_right(4.0);
    let title = TextStyle::display(17.0, if view.earned { GOLD } else { INK }).min_size(8.0);
    let gives = TextStyle::body(16.0, LIME).min_size(8.0);
    let mut top = inside.cut_top(ROW + 1.0);
    if rect.width() >= WIDE_TILE {
        let room = (gives.measure(&prize).x + 2.0).min(0.6 * top.width());
        ui.text(&prize, top.cut_right(room), gives.right());
        top.cut_right(6.0);
    } else {
        ui.text(&prize, inside.cut_bottom(ROW), gives);
    }
    ui.text(&name, top, title);
    let words = TextStyle::body(16.0, DIM).wrapped().top().min_size(8.0);
    ui.prose(&line, inside, words);
    let [done, reach] = [view.progress, feat.goal.reach].map(|it| locale.number(it));
    let help = match view.earned {
        true => t!(locale, "feat-earned-help", line, prize),
        false => t!(locale, "feat-help", line, done, reach, prize),
    };
    ui.explain(
        id,
        &name,
        rect,
        format!("{help}\n{}", feat.flavor_in(locale)).trim(),
    );
}
