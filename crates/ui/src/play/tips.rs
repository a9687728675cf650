//! The prompts that teach a first run, one at a time.

use std::ops::ControlFlow;

use pomona_canvas::{Rect, Shape, Text, TextStyle, vec2};
use pomona_locale::t;
use pomona_rules::Run;

use super::layout::Layout;
use super::units::real;
use crate::kit::theme::{GOLD, INK, NIGHT};
use crate::kit::{Action, Device, Ui};

/// A lesson that asks for nothing stays up for this many drops.
const DROPS_TO_READ: u32 = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Lesson {
    #[default]
    Drop,
    Merge,
    Streak,
    Goal,
    Line,
    Inspect,
}

#[derive(Default)]
pub(super) struct Tips {
    lesson: Lesson,
    /// The run's count of drops when the lesson came up.
    since: u32,
    seconds: f32,
}

impl Tips {
    /// Shows the current lesson. Breaks once the last has been read.
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, layout: &Layout) -> ControlFlow<()> {
        let bucket = run.bucket();
        let read = bucket.drops() >= self.since + DROPS_TO_READ;
        let next = match self.lesson {
            Lesson::Drop if bucket.drops() > 0 => Lesson::Merge,
            Lesson::Merge if bucket.merges() > 0 && bucket.streak().is_some() => Lesson::Streak,
            Lesson::Merge if bucket.merges() > 0 => Lesson::Goal,
            Lesson::Streak if read => Lesson::Goal,
            Lesson::Goal if read => Lesson::Line,
            Lesson::Line if read => Lesson::Inspect,
            Lesson::Inspect if read => return ControlFlow::Break(()),
            unlearnt => unlearnt,
        };
        if next != self.lesson {
            *self = Self {
                lesson: next,
                since: bucket.drops(),
                seconds: 0.0,
            };
        }
        self.seconds += ui.dt();
        let words = words(self.lesson, ui, run);
        let under_line = layout
            .camera
            .to_screen(vec2(0.0, real(bucket.line()) - 52.0));
        let size = vec2(
            (330.0 * layout.camera.zoom).min(layout.arena.width()),
            64.0 * layout.scale,
        );
        let rect = Rect::from_center(under_line, size);
        ui.faded((self.seconds / 0.3).min(1.0), |ui| {
            let layer = &mut ui.frame().ui;
            layer.push(Shape::rounded(rect, 16.0, NIGHT.alpha(0.78)));
            layer.push(Shape::rounded(rect, 16.0, GOLD.alpha(0.8)).stroke(1.5));
            let style = TextStyle::body(18.0 * layout.scale, INK)
                .centered()
                .wrapped();
            layer.push(Text::fit(&words, rect.inset_xy(14.0, 6.0), style));
        });
        ControlFlow::Continue(())
    }
}

fn words(lesson: Lesson, ui: &Ui, run: &Run) -> String {
    let key = |action| ui.prompt(action).unwrap_or_default();
    let locale = ui.locale;
    match (lesson, ui.device()) {
        (Lesson::Drop, Device::Mouse) => t!(locale, "lesson-drop-mouse"),
        (Lesson::Drop, Device::Touch) => t!(locale, "lesson-drop-touch"),
        (Lesson::Drop, Device::Pad) => {
            t!(locale, "lesson-drop-pad", confirm = key(Action::Confirm))
        }
        (Lesson::Drop, Device::Keyboard) => t!(
            locale,
            "lesson-drop-keys",
            left = key(Action::Left),
            right = key(Action::Right),
            confirm = key(Action::Confirm)
        ),
        (Lesson::Merge, _) => t!(locale, "lesson-merge"),
        (Lesson::Streak, _) => t!(locale, "lesson-streak"),
        (Lesson::Goal, _) if run.round().is_some() => t!(locale, "lesson-quota"),
        (Lesson::Goal, _) => t!(locale, "lesson-chain"),
        (Lesson::Line, _) => t!(locale, "lesson-line"),
        (Lesson::Inspect, Device::Mouse) => t!(locale, "lesson-inspect-mouse"),
        (Lesson::Inspect, Device::Touch) => t!(locale, "lesson-inspect-touch"),
        (Lesson::Inspect, _) => t!(locale, "lesson-inspect-keys", key = key(Action::NextGroup)),
    }
}

/// Tells a player without a pointer how to reach the panels, and how to get back.
pub(super) fn inspection_hint(ui: &mut Ui, layout: &Layout, inspecting: bool) {
    if matches!(ui.device(), Device::Mouse | Device::Touch) {
        return;
    }
    let row = layout.hint;
    let words = if inspecting {
        t!(ui.locale, "play-aim")
    } else {
        t!(ui.locale, "play-inspect")
    };
    let style = TextStyle::body(15.0, INK);
    let cap = ui.key_cap_width(Action::NextGroup);
    let size = vec2(cap + style.measure(&words).x + 18.0, 28.0);
    // In portrait the column is narrower than the hint, which then grows towards the bucket.
    let left = row.min.x.min(row.max.x - size.x);
    let plate = Rect::from_min_size(vec2(left, row.center().y - size.y / 2.0), size);
    ui.push(Shape::rounded(plate, 8.0, NIGHT.alpha(0.92)));
    ui.key_cap(Action::NextGroup, plate.at(0.0, 0.5) + vec2(2.0, 0.0));
    ui.text(&words, plate.split_left(cap + 9.0).1, style);
}
