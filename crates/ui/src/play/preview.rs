//! What the lined-up merge would score, kept from frame to frame, and its tag on the guide.

use pomona_canvas::{Rect, Shape, TextStyle, Vec2, vec2};
use pomona_locale::t;
use pomona_rules::bucket::{Bucket, Fx, HeldFruit, Streak};
use pomona_rules::{FruitId, HeldCard, MergePreview, Phase, Run};

use super::View;
use super::product::Product;
use super::units::{point, real};
use crate::figures;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, INK, NIGHT};

/// A preview plays a whole fall, so while it stays on one fruit it is made at most this often.
const SECONDS_BETWEEN_PREVIEWS: f32 = 0.1;
/// And after this many ticks, while the pile moves under a still aim.
const TICKS_BETWEEN_PREVIEWS: u32 = 20;
const TAG_HEIGHT: f32 = 36.0;

/// What makes it another merge altogether.
#[derive(PartialEq)]
struct Pairing {
    partner: FruitId,
    held: HeldFruit,
    drops: u32,
    slots: Vec<HeldCard>,
}

/// What may change its score.
#[derive(PartialEq)]
struct Circumstances {
    x: i16,
    /// Counts up for as long as the bucket is not at rest.
    motion: Option<u32>,
    score: u64,
    streak: Option<Streak>,
    pockets: usize,
    coins: u32,
}

#[derive(Default)]
pub(super) struct Preview {
    made_for: Option<(Pairing, Circumstances)>,
    merge: Option<MergePreview>,
    seconds: f32,
}

impl Preview {
    pub(super) fn get(&self) -> Option<&MergePreview> {
        self.merge.as_ref()
    }

    pub(super) fn follow(&mut self, run: &Run, aim: f32, seconds: f32) {
        self.seconds += seconds;
        let (bucket, x) = (run.bucket(), aim.round() as i16);
        let Some(partner) = partner(bucket, x).filter(|_| run.phase() == Phase::Playing) else {
            return *self = Self::default();
        };
        let pairing = Pairing {
            partner,
            held: bucket.held(),
            drops: bucket.drops(),
            slots: run.slots().to_vec(),
        };
        let is_restless = !bucket.is_settled() || bucket.chain().is_some();
        let circumstances = Circumstances {
            x,
            motion: is_restless.then_some(run.ticks() / TICKS_BETWEEN_PREVIEWS),
            score: run.score(),
            streak: bucket.streak(),
            pockets: run.pockets().len(),
            coins: run.coins(),
        };
        let is_fresh = self.made_for.as_ref().is_some_and(|made_for| {
            made_for.0 == pairing
                && (made_for.1 == circumstances || self.seconds < SECONDS_BETWEEN_PREVIEWS)
        });
        if !is_fresh {
            *self = Self {
                made_for: Some((pairing, circumstances)),
                merge: run.preview_merge(x),
                seconds: 0.0,
            };
        }
    }

    /// Draws the tag clear of all that is `taken`, and returns its place.
    pub(super) fn draw(&self, ui: &mut Ui, run: &Run, taken: &[Rect], view: &View) -> Option<Rect> {
        let preview = self.merge.as_ref()?;
        let (locale, scale) = (ui.locale, view.layout.scale);
        let product = Product::of(&preview.merge.receipt);
        let total = figures::short(locale, preview.merge.receipt.total());
        let sum = if preview.depends_on_chance {
            t!(locale, "preview-by-chance", total)
        } else {
            t!(locale, "preview-total", total)
        };
        let style = TextStyle::display(20.0 * scale, GOLD);
        let widths = product
            .written(locale)
            .map(|(figure, _)| style.measure(&figure).x);
        let factors = 2.0 * (widths[0].max(widths[1]) + 12.0 * scale) + 0.8 * style.size;
        let width = factors + style.measure(&sum).x + 22.0 * scale;
        let size = vec2(width.min(view.layout.arena.width()), TAG_HEIGHT * scale);
        let tag = place(run.bucket(), size, taken, view);

        let edge = if preview.merge.bullseye { GOLD } else { INK };
        ui.push(Shape::rounded(tag, 11.0 * scale, NIGHT.alpha(0.92)));
        ui.push(Shape::rounded(tag, 11.0 * scale, edge.alpha(0.85)).stroke(1.5));
        let mut inside = tag.inset_xy(6.0 * scale, 5.0 * scale);
        product.draw(ui, inside.cut_left(factors * size.x / width), style.size);
        ui.text(&sum, inside, style.centered().min_size(6.0));
        Some(tag)
    }
}

/// The fruit at rest that a drop at `x` would meet and merge with, once the last drop is down.
fn partner(bucket: &Bucket, x: i16) -> Option<FruitId> {
    let aim = bucket.aim(Fx::from_num(x));
    let partner = bucket.fruit(aim.hits.filter(|_| aim.merges)?)?;
    let is_clear = bucket.fruits().all(|fruit| fruit.landed || fruit.age > 0);
    (partner.landed && is_clear).then_some(partner.id)
}

/// Just over where the held fruit would come down, or else beside it on the vine.
fn place(bucket: &Bucket, size: Vec2, taken: &[Rect], view: &View) -> Rect {
    let (camera, [width, height]) = (view.layout.camera, size.to_array());
    let aim = bucket.aim(Fx::from_num(view.aim));
    let reach = real(bucket.held().radius) * camera.zoom + 8.0;
    let [held, landing] = [aim.from, aim.to].map(|at| camera.to_screen(point(at)));
    let room = view.layout.arena.inset_xy(width / 2.0, height / 2.0);
    let at = |centre: Vec2| Rect::from_center(centre.min(room.max).max(room.min), size);
    let over = at(landing - vec2(0.0, reach + height / 2.0));
    if over.min.y > held.y + reach && !taken.iter().any(|it| it.overlaps(over)) {
        return over;
    }
    at(held - vec2((reach + width / 2.0).copysign(view.aim), 0.3 * height))
}
