//! The lessons of a first run: one at a time, each once, when it first matters.
//!
//! They only read the run and the frame, and take no input, so no screen knows of them.

mod bubble;
mod leader;
mod learnt;
mod occasion;
mod subject;
mod words;

use pomona_rules::Run;

pub use self::learnt::{Learnt, Lesson};
use self::occasion::{READING_SECONDS, Standing};
pub(super) use self::subject::drop_lane;
use super::overlay::{Berth, Overlay, Urgency};
use crate::game::Game;
use crate::kit::Ui;
use crate::{Request, ScreenId};

const FADE: f32 = 0.3;

#[derive(Default)]
pub(super) struct Lessons {
    current: Option<Current>,
    /// The career's generation, and what its cards had earned in the last pass.
    last_pass: Option<(u64, u64)>,
}

struct Current {
    lesson: Lesson,
    since: Standing,
    /// In view, up to [`READING_SECONDS`].
    seconds: f32,
    berth: Berth,
}

impl Lessons {
    /// Ends the lesson that has been taken in or left behind, and begins one that is due.
    pub(super) fn follow(&mut self, ui: &Ui, game: &mut Game, screen: ScreenId) {
        let Some(run) = game.run().filter(|_| game.settings.tips) else {
            return *self = Lessons::default();
        };
        let (generation, earned) = (game.career.generation(), occasion::earned_by_steps(run));
        let before = self.last_pass.replace((generation, earned));
        let before = before.filter(|before| before.0 == generation);
        let Some(current) = &self.current else {
            let card_scored = before.is_some_and(|before| earned > before.1);
            let due = Lesson::ALL.into_iter().find(|&lesson| {
                !game.settings.learnt.has(lesson)
                    && lesson.belongs_on(screen)
                    && lesson.is_due(run, card_scored)
                    && lesson.subject(ui, run).is_some()
            });
            return self.current = due.map(|lesson| Current {
                lesson,
                since: Standing::of(run),
                seconds: 0.0,
                berth: Berth::default(),
            });
        };
        let (lesson, is_read) = (current.lesson, current.seconds >= READING_SECONDS);
        let is_paused = matches!(screen, ScreenId::Pause | ScreenId::Options);
        let is_left = before.is_none() || !(lesson.belongs_on(screen) || is_paused);
        // Outside play, a lesson has one visit.
        let was_seen = !lesson.belongs_on(ScreenId::Play) && current.seconds >= FADE;
        let is_learnt = (is_left && (is_read || was_seen))
            || (before.is_some()
                && lesson.is_taken_in(&current.since, &Standing::of(run), is_read));
        // The screen keeps its foot until it is left, and that must not stand empty.
        let holds_the_foot = current.berth.is_in_foot() && current.seconds > 0.0;
        if is_learnt && !game.settings.learnt.has(lesson) {
            game.settings.learn(lesson);
            game.request(Request::SaveSettings);
        }
        if is_left || (is_learnt && !holds_the_foot) {
            self.current = None;
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, overlay: &mut Overlay, run: &Run, screen: ScreenId) {
        let current = self.current.as_mut();
        let Some(current) = current.filter(|it| it.lesson.belongs_on(screen)) else {
            return;
        };
        let Some(subject) = current.lesson.subject(ui, run) else {
            return;
        };
        let words = current.lesson.words(ui, run);
        let size_at = |width| bubble::size(&words, width);
        if let Some(rect) = overlay.place(
            ui,
            &mut current.berth,
            Urgency::Visit,
            subject.beside,
            size_at,
        ) {
            ui.run_clock(&mut current.seconds, READING_SECONDS);
            ui.faded((current.seconds / FADE).min(1.0), |ui| {
                bubble::draw(ui, overlay, &words, rect, &subject)
            });
        }
    }
}
