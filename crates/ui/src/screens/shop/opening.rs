//! A pack being opened: it swells and shakes, tears, and drops to the shelf as its contents fly out.

use std::f32::consts::TAU;

use pomona_canvas::{Cue, Rect, Shape, TextStyle, Vec2, fruit_color, vec2};
use pomona_describe::Describer;
use pomona_locale::{msg, t};
use pomona_rules::{OpenPack, Run, Ware};

use crate::kit::Ui;
use crate::kit::ease::{lerp, out_back, out_cubic};
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, GOLD, INK};
use crate::screens::scenery::rays;
use crate::wares;

/// Seconds from the purchase until it tears, and until all has come to rest.
const TEARS: f32 = 0.6;
const RESTS: f32 = 1.3;
const SWELL: f32 = 0.25;
const GLIDE: f32 = 0.4;
const SPARKS: u8 = 22;
/// The portrait's torn pose, with no more squash than a breath.
const TORN: f32 = 0.16;

pub(super) struct Opening {
    /// Seconds since it was bought.
    since: f32,
}

impl Opening {
    /// For a market that is come back to with a pack open.
    pub(super) const DONE: Opening = Opening { since: RESTS };

    pub(super) fn begin(ui: &mut Ui) -> Opening {
        ui.cue(Cue::Whoosh);
        Opening { since: 0.0 }
    }

    pub(super) fn is_torn(&self) -> bool {
        self.since >= TEARS
    }

    /// Says whether it has torn just now.
    pub(super) fn advance(&mut self, ui: &mut Ui) -> bool {
        let was_torn = self.is_torn();
        if ui.reduced_motion() {
            self.since = RESTS;
        }
        ui.run_clock(&mut self.since, RESTS);
        let tears = self.is_torn() && !was_torn;
        if tears {
            ui.cue(Cue::Discover);
        }
        tears
    }

    /// The pack goes from the middle of `stage` to the end of `strip`. Says whether it was skipped.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        run: &Run,
        open: &OpenPack,
        stage: Rect,
        strip: Rect,
    ) -> bool {
        let (ware, locale) = (Ware::Pack(open.pack), ui.locale);
        ui.panel(strip, CYAN);
        let mut inside = strip.inset(6.0);
        let seat = inside.cut_left(inside.height());
        let button = inside
            .cut_right(150.0)
            .inset_xy(4.0, 0.0)
            .middle(f32::MAX, 46.0);
        let words = inside.inset_xy(10.0, 0.0).middle(f32::MAX, 52.0);
        let (title, help) = words.split_top(0.56 * words.height());
        let name = Describer::new(locale, run.content()).ware_name(ware);
        let style = TextStyle::display(22.0, INK).gradient(CYAN).min_size(7.0);
        ui.text(&t!(locale, "pack-title", name), title, style);
        let style = TextStyle::body(16.0, DIM).min_size(6.0);
        ui.text(&t!(locale, "pack-help"), help, style);

        let large = 0.4 * stage.size().min_element();
        let (centre, radius, pose) = if self.is_torn() {
            let glided = out_cubic((self.since - TEARS) / GLIDE);
            draw_burst(
                ui,
                stage.center(),
                2.4 * large,
                (self.since - TEARS) / (RESTS - TEARS),
            );
            let radius = lerp(large, seat.height() / 2.0, glided);
            (stage.center().lerp(seat.center(), glided), radius, TORN)
        } else {
            let strain = self.since / TEARS;
            rays(ui, stage.center(), 2.0 * large * strain, GOLD);
            let shake = 0.07 * large * strain * strain * (5.0 * TAU * strain).sin();
            let radius = large * lerp(0.4, 1.0, out_back(self.since / SWELL));
            (stage.center() + vec2(shake, 0.0), radius, 0.0)
        };
        wares::draw(ui, run.content(), ware, centre, radius, pose);
        let skip = ui.labelled(msg!("pack-skip"), button).guarded();
        self.is_torn() && ui.button(skip.tip(t!(locale, "pack-skip-help")))
    }
}

/// Stars in the fruit's colours, thrown out as `progress` runs to 1.
fn draw_burst(ui: &mut Ui, centre: Vec2, reach: f32, progress: f32) {
    // The golden angle scatters any number of them evenly.
    const TURN: f32 = 2.4;
    for index in (0..SPARKS).filter(|_| progress < 0.999) {
        let far = reach * (0.45 + 0.11 * f32::from(index % 6));
        let thrown = Vec2::from_angle(TURN * f32::from(index)) * far * out_cubic(progress);
        let at = centre + thrown * vec2(1.4, 0.6) + vec2(0.0, 50.0 * progress * progress);
        let (size, colour) = (16.0 * (1.0 - progress), fruit_color(index).lighten(0.4));
        let star = Shape::star(at, size, 0.4 * size, 4, colour).rotated(3.0 * progress);
        ui.push(star.glow(8.0, colour.alpha(0.5)));
    }
}
