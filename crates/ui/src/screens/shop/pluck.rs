//! The dialog in which one fruit is picked out of the bucket.

use pomona_canvas::{Cue, Rect, Shape, Vec2, vec2};
use pomona_describe::Describer;
use pomona_locale::{msg, t};
use pomona_rules::bucket::FruitView;
use pomona_rules::{Command, FruitId, Run, ShopView};

use crate::kit::layout::Cut;
use crate::kit::theme::{INK, LIME};
use crate::kit::{Action, Gesture, Ui, wrapped_index};
use crate::screens::bucket_preview::{self, circle};

pub(super) struct Pluck {
    chosen: Option<FruitId>,
    closed: bool,
}

/// The fruit from the top of the pile down.
fn downward(run: &Run) -> Vec<FruitView> {
    let mut fruits: Vec<_> = run.bucket().fruits().collect();
    fruits.sort_by_key(|fruit| std::cmp::Reverse(fruit.at.y));
    fruits
}

impl Pluck {
    pub(super) fn new(run: &Run) -> Pluck {
        Pluck {
            chosen: downward(run).first().map(|fruit| fruit.id),
            closed: false,
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed
    }

    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, shop: &ShopView) -> Option<Command> {
        let mut body = ui.dialog(&t!(ui.locale, "pluck-title"), 560.0, 780.0, LIME);
        let buttons = body.cut_bottom(52.0);
        body.cut_bottom(12.0);
        let camera = bucket_preview::draw(ui, run.bucket(), body);
        let fruits = downward(run);
        ui.capture_navigation(true);
        if let Some(picked) = self
            .read_keys(ui, &fruits)
            .or_else(|| pointed_at(ui, &fruits, |at| camera.to_world(at)))
        {
            self.chosen = Some(picked);
            ui.cue(Cue::Focus);
        }
        let chosen = fruits.iter().find(|fruit| Some(fruit.id) == self.chosen)?;
        let (at, radius) = circle(chosen);
        let (centre, radius) = (camera.to_screen(at), radius * camera.zoom + 4.0);
        ui.push(Shape::ring(centre, radius, 4.0, INK).glow(12.0, LIME.alpha(0.9)));
        let name = &Describer::new(ui.locale, run.content()).fruit(chosen.tier);
        ui.list(
            "pluck-fruit",
            name,
            Rect::from_center(centre, Vec2::splat(radius * 2.0)),
            true,
        );

        self.closed = ui.button(
            ui.labelled(msg!("back"), buttons.column(0, 3, 12.0))
                .key(Action::Back),
        );
        let caption = t!(ui.locale, "pluck-named", fruit = name.to_lowercase());
        let pluck = ui.labelled(
            msg!("pluck-confirm"),
            buttons.column(1, 3, 12.0).union(buttons.column(2, 3, 12.0)),
        );
        let pluck = pluck
            .caption(caption)
            .key(Action::Confirm)
            .price(shop.pluck_price)
            .primary();
        ui.button(pluck.enabled(shop.pluck_price <= run.coins()))
            .then_some(Command::Pluck { fruit: chosen.id })
    }

    /// Up and down go through every fruit by height; left and right go to the nearest on that side.
    fn read_keys(&self, ui: &mut Ui, fruits: &[FruitView]) -> Option<FruitId> {
        let index = fruits
            .iter()
            .position(|fruit| Some(fruit.id) == self.chosen)?;
        if let Some(step) = ui.stepped(Action::Up, Action::Down) {
            return Some(fruits[wrapped_index(index, step, fruits.len())].id);
        }
        let side = ui.stepped(Action::Left, Action::Right)? as f32;
        let away =
            |fruit: &FruitView| (circle(fruit).0 - circle(&fruits[index]).0) * vec2(side, 2.0);
        let beside = fruits.iter().filter(|fruit| away(fruit).x > 0.0);
        beside
            .min_by(|a, b| away(a).length().total_cmp(&away(b).length()))
            .map(|fruit| fruit.id)
    }
}

fn pointed_at(ui: &Ui, fruits: &[FruitView], to_world: impl Fn(Vec2) -> Vec2) -> Option<FruitId> {
    let Some(Gesture::Press(at)) = ui.gesture() else {
        return None;
    };
    let is_hit = |(centre, radius): (Vec2, f32)| centre.distance(to_world(at)) <= radius;
    fruits
        .iter()
        .find(|fruit| is_hit(circle(fruit)))
        .map(|fruit| fruit.id)
}
