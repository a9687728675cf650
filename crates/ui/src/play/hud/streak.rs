//! The streak's meter, and the factor that it gives every score.

use pomona_canvas::{Shape, TextStyle, Transform};
use pomona_locale::t;
use pomona_rules::Run;

use super::{ChangePulse, heading, lazy};
use crate::figures;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DANGER, DIM, GOLD, NIGHT};
use crate::play::View;

/// A mod's longer streak shares its levels out among this many segments.
const MOST_SEGMENTS: u32 = 20;

#[derive(Default)]
pub(super) struct Meter {
    changes: ChangePulse,
    /// The level before the last change, and the one since.
    levels: (u32, u32),
}

impl Meter {
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) {
        let Some((streak, rect)) = run.bucket().streak().zip(view.layout.streak) else {
            return;
        };
        let (locale, scale) = (ui.locale, view.layout.scale);
        let (level, most) = (streak.level, streak.most);
        let pulse = self.changes.watch(level, view);
        if level != self.levels.1 {
            self.levels = (self.levels.1, level);
        }
        let before = self.levels.0;
        let fallen = if level < before { pulse.0 } else { 0.0 };
        let colour = if level > 0 { GOLD } else { DIM }.mix(DANGER, fallen);
        ui.panel(rect, colour);

        let mut inside = rect.inset_xy(12.0 * scale, 9.0 * scale);
        let figure = inside.cut_right(0.28 * inside.width());
        let factor = figures::decimal(locale, streak.factor);
        let style = TextStyle::display(34.0 * scale, colour.lighten(0.7)).gradient(colour);
        let swell = Transform::scale_about(figure.center(), 1.0 + 0.2 * pulse.hop(view));
        ui.transformed(swell, |ui| {
            ui.text(&format!("×{factor}"), figure, style.right().min_size(7.0))
        });
        inside.cut_right(6.0 * scale);

        let title = t!(locale, "streak-title");
        let room = heading(ui, inside, &title, scale);
        if level == 0 && fallen == 0.0 {
            let style = TextStyle::body(16.0 * scale, DIM).min_size(6.0);
            ui.text(&t!(locale, "streak-invitation"), room, style);
        } else {
            let (row, segments) = (room.middle(f32::MAX, 14.0 * scale), most.min(MOST_SEGMENTS));
            for segment in 0..segments {
                let piece = row.column(segment as usize, segments as usize, 3.0 * scale);
                let plate = |colour| Shape::rounded(piece, 2.0 * scale, colour);
                let reaches = |level: u32| level * segments > segment * most;
                if reaches(level) {
                    let lit = plate(GOLD.lighten(0.3)).gradient(AMBER);
                    ui.push(lit.glow(6.0, AMBER.alpha(0.4)));
                } else {
                    let lost = if reaches(before) { fallen } else { 0.0 };
                    ui.push(plate(NIGHT.mix(DANGER, lost)));
                    ui.push(plate(DIM.alpha(0.4)).stroke(1.0));
                }
            }
        }
        let rules = run.content().fruit().streak;
        let (bullseye, miss) = (rules.bullseye, rules.miss);
        let help = lazy(|| {
            t!(
                locale,
                "streak-help",
                bullseye,
                miss,
                level,
                most,
                factor = &factor
            )
        });
        ui.explain("hud-streak", &title, rect, help);
    }
}
