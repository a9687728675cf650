//! The streak's meter, and the factor that it gives every score.

use pomona_canvas::{Rect, Shape, TextStyle, Transform};
use pomona_locale::t;
use pomona_rules::Run;
use pomona_rules::bucket::Streak;

use super::{ChangePulse, heading, lazy};
use crate::figures;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DANGER, DIM, GOLD, INK, NIGHT, PINK};
use crate::play::View;

/// A mod's longer streak shares its levels out among this many segments.
const MOST_SEGMENTS: u32 = 20;
/// The part of the panel's width that the factor has.
const FIGURE: f32 = 0.3;

#[derive(Default)]
pub(super) struct Meter {
    changes: ChangePulse,
    /// The level before the last change, and the one since.
    levels: (u32, u32),
}

impl Meter {
    /// `is_lined_up` if the aim is on a bullseye.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        streak: Streak,
        is_lined_up: bool,
        view: &View,
    ) {
        let Some(rect) = view.layout.streak else {
            return;
        };
        let (locale, scale) = (ui.locale, view.layout.scale);
        let Streak { level, most, .. } = streak;
        let rules = run.content().fruit().streak;
        let (bullseye, miss) = (rules.bullseye, rules.miss);
        let pulse = self.changes.watch(level, view);
        if level != self.levels.1 {
            self.levels = (self.levels.1, level);
        }
        let fallen = if level < self.levels.0 { pulse.0 } else { 0.0 };
        let colour = if level > 0 { GOLD } else { DIM }.mix(DANGER, fallen);
        ui.panel(rect, colour);

        let mut inside = rect.inset_xy(12.0 * scale, 7.0 * scale);
        let small = TextStyle::body(16.0 * scale, DIM).min_size(6.0);
        if inside.height() > 62.0 * scale {
            let words = t!(locale, "streak-rules", bullseye, miss);
            ui.text(&words, inside.cut_bottom(21.0 * scale), small);
        }
        let figure = inside.cut_right(FIGURE * inside.width());
        let factor = figures::decimal(locale, streak.factor);
        let style = TextStyle::display(36.0 * scale, colour.lighten(0.7)).gradient(colour);
        let swell = Transform::scale_about(figure.center(), 1.0 + 0.15 * pulse.hop(view));
        ui.transformed(swell, |ui| {
            ui.text(&format!("×{factor}"), figure, style.right().min_size(7.0))
        });
        inside.cut_right(6.0 * scale);

        let title = t!(locale, "streak-title");
        let (mut line, room) = inside.split_top(20.0 * scale);
        let count = line.cut_right(0.4 * line.width());
        heading(ui, line, &title, scale);
        ui.text(
            &t!(locale, "streak-level", level, most),
            count,
            small.color(INK).right(),
        );
        let promised = level + bullseye * u32::from(is_lined_up);
        self.draw_segments(
            ui,
            room.inset_xy(0.0, 2.0 * scale),
            streak,
            promised,
            fallen,
        );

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

    /// They climb and heat up from left to right. Those that the lined-up bullseye has `promised`
    /// are outlined, and those just lost are red by `fallen`.
    fn draw_segments(&self, ui: &mut Ui, row: Rect, streak: Streak, promised: u32, fallen: f32) {
        let segments = streak.most.min(MOST_SEGMENTS);
        for segment in 0..segments {
            let along = (segment + 1) as f32 / segments as f32;
            let piece = row.column(segment as usize, segments as usize, 0.012 * row.width());
            let (piece, _) = piece.split_bottom(piece.height() * (0.5 + 0.5 * along));
            let plate = |colour| Shape::rounded(piece, 2.0, colour);
            let reaches = |level: u32| level * segments > segment * streak.most;
            if reaches(streak.level) {
                let heat = AMBER.mix(PINK, along * along);
                let lit = plate(GOLD.mix(heat, 0.5 * along).lighten(0.3)).gradient(heat);
                ui.push(lit.glow(6.0, heat.alpha(0.4)));
            } else if reaches(promised) {
                ui.push(plate(INK).stroke(2.0));
            } else {
                let lost = if reaches(self.levels.0) { fallen } else { 0.0 };
                ui.push(plate(NIGHT.mix(DIM, 0.22).mix(DANGER, lost)));
            }
        }
    }
}
