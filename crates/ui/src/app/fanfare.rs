//! A feat's moment: its medal, its name and what it gives, on whatever screen is showing.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use pomona_canvas::{Cue, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::t;
use pomona_rules::Feat;

use super::overlay::{Berth, Overlay, Urgency};
use crate::game::Game;
use crate::goals::feat::medal;
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, INK};
use crate::kit::{Ui, ease};

const STAY: f32 = 4.5;
const FADE: f32 = 0.25;
const BURST_SECONDS: f32 = 0.9;
const SPARKS: u8 = 10;
/// More than this many at once, as an older profile's records can bring, share one fanfare.
const MOST_APART: usize = 3;
const TITLE: TextStyle = TextStyle::display(19.0, GOLD).wrapped();
const WORDS: TextStyle = TextStyle::body(16.0, INK).wrapped();
const PADDING: Vec2 = vec2(12.0, 7.0);
const MEDAL_ROOM: f32 = 54.0;
const MEDAL: f32 = 20.0;

#[derive(Default)]
pub(super) struct Fanfares(VecDeque<Fanfare>);

struct Fanfare {
    feat: Feat,
    /// How many feats it stands for.
    count: usize,
    /// Seconds for which it has shown.
    age: Option<f32>,
    berth: Berth,
}

impl Fanfares {
    pub(super) fn show(&mut self, ui: &mut Ui, overlay: &mut Overlay, game: &mut Game) {
        let fresh = game.career.take_fresh_feats();
        let (apart, count) = match fresh.len() {
            count if count > MOST_APART => (1, count),
            few => (few, 1),
        };
        let feats = fresh.iter().filter_map(|id| game.content.feat(id));
        self.0.extend(feats.take(apart).map(|feat| Fanfare {
            feat: feat.clone(),
            count,
            age: None,
            berth: Berth::default(),
        }));
        if let Some(first) = self.0.front_mut() {
            first.show(ui, overlay, game);
        }
        self.0.retain(|it| it.age < Some(STAY));
    }
}

impl Fanfare {
    fn show(&mut self, ui: &mut Ui, overlay: &mut Overlay, game: &Game) {
        let (locale, feat) = (ui.locale, &self.feat);
        let (title, words) = match self.count {
            1 => {
                let describer = Describer::new(locale, &game.content);
                let (line, prize) = (describer.feat(feat), describer.prize(feat));
                let title = t!(locale, "fanfare-title", name = feat.name_in(locale));
                (title, t!(locale, "fanfare-words", line, prize))
            }
            count => (
                t!(locale, "fanfare-many", count),
                t!(locale, "fanfare-many-words"),
            ),
        };
        // On one line, it is low enough to stand in the place of a title.
        let joined = words.replace('\n', " ");
        let words_at = |width| match WORDS.measure(&joined).x <= width {
            true => &joined,
            false => &words,
        };
        let size_at = |width: f32| {
            let above = TITLE.measure_wrapped(&title, width);
            let below = WORDS.measure_wrapped(words_at(width), width);
            let text = vec2(above.x.max(below.x), (above.y + below.y).max(2.0 * MEDAL));
            text + 2.0 * PADDING + vec2(MEDAL_ROOM + 2.0, 2.0)
        };
        let top = Rect::from_center(ui.screen().at(0.5, 0.0), Vec2::ZERO);
        let Some(rect) = overlay.place(ui, &mut self.berth, Urgency::Moment, top, size_at) else {
            return;
        };
        ui.request_frame();
        if self.age.is_none() {
            ui.cue(Cue::Feat);
        }
        let age = self.age.unwrap_or(0.0) + ui.dt();
        self.age = Some(age);
        ui.faded(ease::out_cubic(age.min(STAY - age) / FADE), |ui| {
            ui.solid_panel(rect, GOLD);
            ui.focus_ring(rect, 14.0, 0.9, GOLD);
            let mut inside = rect.inset_xy(PADDING.x, PADDING.y);
            let seat = inside.cut_left(MEDAL_ROOM).at(0.4, 0.5);
            let burst = match ui.reduced_motion() {
                true => 1.0,
                false => age / BURST_SECONDS,
            };
            draw_sparks(ui, seat, burst);
            let grown = ease::out_back((2.0 * burst).min(1.0)).max(0.05);
            medal(ui, feat, seat, MEDAL * grown, 1.0);
            let height = TITLE.measure_wrapped(&title, inside.width()).y + 1.0;
            ui.text(&title, inside.cut_top(height), TITLE);
            ui.text(words_at(inside.width()), inside, WORDS);
        });
    }
}

/// They fly out and fade as `burst` goes from 0 to 1.
fn draw_sparks(ui: &mut Ui, centre: Vec2, burst: f32) {
    for spark in (0..SPARKS).filter(|_| burst < 1.0) {
        let heading = Vec2::from_angle(TAU * f32::from(spark) / f32::from(SPARKS));
        let at = centre + heading * (18.0 + 30.0 * ease::out_cubic(burst));
        let colour = GOLD.lighten(0.5).alpha(1.0 - burst);
        ui.push(Shape::star(at, 6.0, 2.0, 4, colour).additive());
    }
}
