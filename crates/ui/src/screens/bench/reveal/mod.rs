//! The moment of fusing: the inputs whirl together and the result bursts out. An evolution first
//! gathers as a silhouette.

mod light;

use pomona_canvas::{Cue, Rect, Transform};
use pomona_describe::Named;
use pomona_locale::{Locale, msg, t};
use pomona_rules::{Content, HeldCard, Run};

use super::picks::Picks;
use crate::cards::Face;
use crate::kit::ease::{lerp, out_back, out_cubic};
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, INK, VIOLET};
use crate::kit::{Action, Gesture, Ui};
use crate::portrait;
use crate::screens::gallery::{self, Badge, label, sentence};
use crate::screens::scenery::rays;

/// Seconds from the burst until all is still.
const SETTLING: f32 = 1.4;

pub(super) struct Reveal {
    inputs: Vec<HeldCard>,
    result: HeldCard,
    badge: Option<Badge>,
    /// Whether the Almanac did not have it yet.
    pub(super) is_new: bool,
    clock: f32,
}

impl Reveal {
    /// `run` is as it stands before the fusion.
    pub(super) fn new(run: &Run, picks: &Picks) -> Option<Reveal> {
        Some(Reveal {
            inputs: picks.inputs(run),
            result: picks.result()?,
            badge: picks.badge(run.content()),
            is_new: false,
            clock: 0.0,
        })
    }

    /// The seconds from the start at which the inputs meet, and at which the result bursts out.
    fn times(&self) -> (f32, f32) {
        match self.badge {
            Some(Badge::Evolution) => (0.9, 1.9),
            Some(Badge::RankUp) => (0.5, 0.5),
            None => (0.9, 0.9),
        }
    }

    /// Returns whether the player has seen enough.
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run) -> bool {
        let (met, burst) = self.times();
        self.keep_time(ui, burst);
        ui.scrim(0.55);
        let height = if ui.tall() { 900.0 } else { 700.0 };
        let mut stage = ui.page().middle(680.0, height);
        let (top, button) = (stage.cut_top(104.0), stage.cut_bottom(54.0));
        let words = stage.cut_bottom(if self.result.graft.is_some() {
            222.0
        } else {
            140.0
        });
        let (content, centre, radius) = (run.content(), stage.center(), gallery::radius(stage));
        if self.clock < met {
            light::whirl(ui, content, &self.inputs, centre, self.clock / met);
            return false;
        }
        if self.clock < burst {
            let progress = (self.clock - met) / (burst - met);
            light::gather(ui, content.card(self.result.card), centre, radius, progress);
            return false;
        }
        let progress = ((self.clock - burst) / SETTLING).min(1.0);
        self.draw_result(ui, content, stage, progress);
        ui.faded(out_cubic(progress * 4.0), |ui| {
            self.draw_title(ui, content, top);
            self.draw_words(ui, run, words);
        });
        let keep = ui.labelled(msg!("bench-keep"), button.middle(280.0, 54.0));
        ui.button(keep.key(Action::Confirm).primary()) || ui.pressed(Action::Back)
    }

    /// A press skips to the burst, and reduced motion to the end.
    fn keep_time(&mut self, ui: &mut Ui, burst: f32) {
        let is_building = self.clock < burst;
        ui.run_clock(&mut self.clock, burst + SETTLING);
        if ui.reduced_motion() {
            self.clock = burst + SETTLING;
        } else if is_building
            && (ui.pressed(Action::Confirm) || matches!(ui.gesture(), Some(Gesture::Press(_))))
        {
            self.clock = burst;
        }
        if is_building && self.clock >= burst {
            if self.badge == Some(Badge::Evolution) {
                ui.cue(Cue::Jackpot);
            }
            ui.cue(if self.is_new {
                Cue::Discover
            } else {
                Cue::Sparkle { pan: 0.0 }
            });
        }
    }

    fn draw_result(&self, ui: &mut Ui, content: &Content, stage: Rect, progress: f32) {
        let (centre, radius) = (stage.center(), 0.92 * gallery::radius(stage));
        let accent = Face::of(content, self.result.card).accent();
        let (reach, sparks) = match self.badge {
            Some(Badge::Evolution) => (640.0, 72),
            Some(Badge::RankUp) => (260.0, 12),
            None => (420.0, 28),
        };
        let spread = out_cubic(progress * 2.0).max(0.01);
        rays(ui, centre, reach * spread, accent);
        if self.badge == Some(Badge::Evolution) {
            light::halo(ui, centre, radius * spread);
        }
        let growth = Transform::scale_about(centre, lerp(0.5, 1.0, out_back(progress * 3.0)));
        ui.transformed(growth, |ui| {
            let (card, pulse) = (content.card(self.result.card), 1.0 - out_cubic(progress));
            portrait::firing(ui, card, centre, radius * 0.82, pulse);
        });
        light::burst(ui, centre, reach, sparks, accent, progress);
    }

    fn draw_title(&self, ui: &mut Ui, content: &Content, mut top: Rect) {
        let locale = ui.locale;
        let title = match self.badge {
            Some(Badge::Evolution) => t!(locale, "bench-evolved"),
            Some(Badge::RankUp) => t!(locale, "bench-ranked-up"),
            None => t!(locale, "bench-fused"),
        };
        let color = self.badge.map_or(VIOLET, Badge::color);
        ui.heading(&title, top.cut_top(66.0), 54.0, color);
        let style = sentence(19.0, if self.is_new { GOLD } else { INK }).centered();
        ui.text(&self.origin(locale, content), top.split_top(30.0).0, style);
    }

    fn origin(&self, locale: Locale, content: &Content) -> String {
        let name = |held: &HeldCard| content.card(held.card).name_in(locale);
        match (&self.inputs[..], self.badge) {
            _ if self.is_new => t!(locale, "bench-discovered"),
            (_, Some(Badge::RankUp)) => t!(locale, "bench-now-rank", rank = self.result.rank),
            ([a, b], _) => t!(locale, "bench-made-of", a = name(a), b = name(b)),
            (inputs, _) => t!(locale, "bench-made-of-many", count = inputs.len()),
        }
    }

    fn draw_words(&self, ui: &mut Ui, run: &Run, mut area: Rect) {
        let (locale, HeldCard { card, rank, .. }) = (ui.locale, self.result);
        let face = Face::apart(run, card, rank, None);
        ui.heading(&face.name(locale), area.cut_top(46.0), 38.0, face.accent());
        let class = gallery::pedigree(locale, run.content(), card);
        let style = label(18.0, face.accent().lighten(0.4)).centered();
        ui.text(
            &t!(locale, "bench-class", class, rank),
            area.cut_top(26.0),
            style,
        );
        let line = area.cut_top(58.0);
        ui.prose(&face.line(locale), line, sentence(21.0, INK).centered());
        if let Some(graft) = self.result.graft {
            let face = Face::apart(run, graft.card, graft.rank, None);
            let mut row = area.split_top(78.0).0;
            face.likeness(ui, row.cut_left(76.0));
            let title = t!(
                locale,
                "bench-grafted",
                name = face.name(locale),
                rank = graft.rank
            );
            gallery::readout(ui, &title, &face, row.split_right(40.0).1);
        }
    }
}
