//! A run as it is seen and heard, in play or in a replay. It reads the run and never changes it.

mod bucket_events;
mod drama;
mod feedback;
mod forces;
mod fruits;
mod marks;
mod miniature;
mod pests;
mod places;
mod pool;
mod popups;
mod reactions;
mod ropes;
mod run_events;
mod scoring;
mod skies;
mod sparks;
mod swarm;
mod vessel;
mod vine;
mod wares;
mod weather;
mod zones;

use pomona_canvas::{Cue, Frame, Mood, Music, Rect, Transform, Vec2};
use pomona_locale::Locale;
use pomona_rules::effects::{Mark, WeatherLook};
use pomona_rules::{Command, Event, Outcome, Phase, Run};

use super::hud::{Banner, Hud};
use super::layout::{Framing, Layout};
use super::preview::Preview;
use super::show::{Board, Show};
use crate::Settings;
use crate::kit::{Ui, ease};
use crate::play::units::damp;
use drama::Drama;
use feedback::Feedback;
use fruits::AnimatedFruits;
pub(crate) use marks::colour as mark_colour;
pub(crate) use marks::draw_marked_fruit;
use pests::{Moment, Pests};
use sparks::Sparks;
use swarm::Swarm;
use vine::Vine;
pub(super) use vine::draw_sight;

/// More sounds than this in one frame are only noise.
const MOST_CUES: usize = 24;
/// Keeps the fruit the brightest thing on screen.
const BACKDROP_DIM: f32 = 0.15;

/// The time that the view takes to make room under the floor.
const DIGGING_SECONDS: f32 = 0.4;
/// The least tension in the music while the finale's boss stands.
const BOSS_TENSION: f32 = 0.6;

/// What a screen decides about how its run is shown.
pub(crate) struct View<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) settings: &'a Settings,
    /// How far to move the animations on.
    pub(crate) seconds: f32,
    /// How far to draw between the last two ticks, from 0 to 1.
    pub(crate) blend: f32,
    /// Where the held fruit hangs, in world pixels.
    pub(crate) aim: f32,
    /// The Classic score to beat, if this run can set a record.
    pub(crate) best: Option<u64>,
    /// Whether the pockets and the hold slot can be used.
    pub(crate) interactive: bool,
}

#[derive(Default)]
pub(crate) struct Scene {
    fruits: AnimatedFruits,
    pests: Pests,
    sparks: Sparks,
    feedback: Feedback,
    vine: Vine,
    swarm: Swarm,
    hud: Hud,
    show: Show,
    board: Board,
    preview: Preview,
    drama: Drama,
    /// The rules have met the quota, and the show has yet to.
    is_quota_due: bool,
    /// The banner of a round's or a run's end, while it waits for the show.
    verdict: Option<Banner>,
    /// Where it was last drawn.
    pest_tag: Option<Rect>,
    cues: Vec<Cue>,
    /// The language of the banners and popups that events raise.
    locale: Locale,
    /// Where the latest merge or card acted, for rewards that have no place of their own.
    last_action_at: Vec2,
    /// How near the pile is to the line, smoothed.
    fullness: f32,
    framing: Framing,
    until_warning: f32,
}

impl Scene {
    /// Call after every tick, with that tick's events.
    pub(crate) fn on_tick(&mut self, run: &Run, events: &[Event], locale: Locale) {
        self.fruits.step(run.bucket());
        if self.drama.watch(run) {
            self.cue(Cue::Suspense);
        }
        self.on_events(run, events, locale);
        self.pests.step(run.bucket());
    }

    /// Call after every command, with its events.
    pub(crate) fn on_events(&mut self, run: &Run, events: &[Event], locale: Locale) {
        self.locale = locale;
        for event in events {
            self.on_run_event(run, event);
        }
    }

    /// Draws the run. Returns what the player asked for on its panels.
    pub(crate) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) -> Option<Command> {
        let locale = ui.locale;
        self.fruits.sync(run.bucket());
        self.pests.sync(run.bucket());
        if self.hud.follow_round(ui, run) {
            (self.show, self.verdict) = (Show::default(), None);
        }
        self.age(run, view, ui.time());
        self.play_show(run, view);
        self.urge_to_finish(run);
        self.preview.follow(run, view.aim, ui.dt());
        self.draw_world(ui, run, view);
        places::draw(ui, run, view);
        self.pest_tag = self.draw_pest(ui, run, view);
        let command = self.hud.show(ui, run, &self.show, self.preview.get(), view);
        self.feedback.draw_on_top(ui, run.content(), view);
        let mut taken: Vec<_> = self.board.rect().into_iter().collect();
        taken.extend(self.hud.banner_rect(view));
        taken.extend(self.pest_tag);
        taken.extend(self.preview.draw(ui, run, &taken, view));
        self.board.draw(ui, &self.show, run);
        self.feedback.popups.draw(ui, taken, view);
        if run.phase() == Phase::Playing {
            vessel::draw_countdown(ui.frame(), run.bucket(), locale);
        }
        self.hud.show_banner(ui, view);
        self.sound(ui, run, view);
        command
    }

    /// Whether a receipt or the bag is open. The screen then holds the run still, draws all else
    /// [`Ui::behind`] it, and calls [`Scene::show_sheet`].
    pub(crate) fn is_reading(&self) -> bool {
        self.hud.sheet.is_some()
    }

    pub(crate) fn show_sheet(&mut self, ui: &mut Ui, run: &Run) {
        if !ui.frozen() {
            self.hud
                .sheet
                .take_if(|sheet| sheet.show(ui, run).is_break());
        }
    }

    /// How fast ticks are to fall due, as a part of the usual pace.
    pub(super) fn pace(&self) -> f32 {
        self.drama.pace()
    }

    pub(crate) fn framing(&self) -> Framing {
        self.framing
    }

    /// The place of the board, while a score is on it.
    pub(super) fn board(&self) -> Option<Rect> {
        self.board.rect()
    }

    /// Whether the round on show has one.
    pub(crate) fn has_order(&self) -> bool {
        self.hud.has_order()
    }

    /// Whether a banner is across the bucket.
    pub(super) fn is_announcing(&self) -> bool {
        self.hud.is_announcing()
    }

    /// Whether play has stopped, and the show has yet to.
    pub(super) fn is_catching_up(&self) -> bool {
        self.verdict.is_some()
    }

    fn cue(&mut self, cue: Cue) {
        let impact = matches!(cue, Cue::Impact { .. });
        let room = if impact { MOST_CUES / 4 } else { MOST_CUES };
        if self.cues.len() < room && !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }

    fn age(&mut self, run: &Run, view: &View, time: f32) {
        self.drama.age(run, view);
        let slowed = view.seconds * self.drama.pace();
        self.fruits.age(slowed);
        self.pests.age(slowed);
        self.sparks.age(slowed);
        self.feedback.age(slowed);
        self.feedback.age_signs(view.seconds);
        self.vine.age(view);
        let bucket = run.bucket();
        let floating = bucket.fruits().any(|fruit| {
            fruit.marks.has(Mark::Floating) || (fruit.asleep && fruit.at.y > bucket.drop_height())
        });
        let Framing { ceiling, burrow } = self.framing;
        let is_burrowed = f32::from(self.pests.is_burrowed());
        self.framing = Framing {
            ceiling: damp(ceiling, f32::from(floating), 2.5, view.seconds),
            burrow: ease::approach(burrow, is_burrowed, view.seconds / DIGGING_SECONDS),
        };
        self.swarm.age(run, view, time);
        self.fullness = damp(
            self.fullness,
            vessel::fullness(run.bucket()),
            3.0,
            view.seconds,
        );
    }

    fn draw_world(&self, ui: &mut Ui, run: &Run, view: &View) {
        let (time, frozen, lively) = (ui.time(), ui.frozen(), !view.settings.reduced_motion);
        let frame = ui.frame();
        let mark = frame.ui.mark();
        frame.camera = view.layout.camera;
        if lively && !frozen {
            // Whole pixels bring its faint end to a stop.
            frame.shake = (self.feedback.shake_offset() * view.settings.shake.fraction()).round();
        }
        frame.backdrop.mood = match run.phase() {
            Phase::Playing | Phase::Shop => Mood::Orchard,
            Phase::Over(Outcome::Won) => Mood::Dawn,
            Phase::Over(_) => Mood::Dusk,
        };
        frame.backdrop.dim = BACKDROP_DIM;
        let look = self.hud.weather().map(|id| run.content().weather(id).look);
        if run.boss_stands() {
            weather::draw(frame, run.bucket(), Some(WeatherLook::Frost), 0.0, time);
        }
        let pulse = if lively {
            self.hud.weather_pulse()
        } else {
            0.0
        };
        weather::draw(frame, run.bucket(), look, pulse, time);
        forces::draw(frame, run.bucket(), time);
        zones::draw_tints(frame, run);
        vessel::draw(frame, run.bucket(), self.fullness, time);
        self.drama.draw(frame, run.bucket());
        self.feedback.draw_in_world(frame, lively);
        self.fruits.draw(frame, run, view.blend, lively, time);
        ropes::draw(frame, run.bucket(), &self.fruits, view.blend);
        self.vine.draw(frame, run, view, time);
        frame.particles.extend(self.sparks.particles(lively));
        self.swarm.draw(frame, time);
        shake_from(frame, mark);
    }

    /// Returns the place of its tag.
    fn draw_pest(&self, ui: &mut Ui, run: &Run, view: &View) -> Option<Rect> {
        let moment = Moment {
            blend: view.blend,
            lively: !view.settings.reduced_motion,
            time: ui.time(),
        };
        let is_playing = run.phase() == Phase::Playing;
        if is_playing {
            self.pests.draw_omens(ui, run, view);
        }
        let (frame, gallery) = ui.frame_and_portraits();
        let mark = frame.ui.mark();
        self.pests.draw(frame, run.bucket(), gallery, moment);
        shake_from(frame, mark);
        let banner = self.hud.banner_rect(view);
        is_playing.then(|| self.pests.draw_signs(ui, run, banner, view))?
    }

    fn sound(&mut self, ui: &mut Ui, run: &Run, view: &View) {
        let urgency = vessel::urgency(run.bucket()).filter(|_| run.phase() == Phase::Playing);
        match urgency {
            Some(urgency) => {
                self.until_warning -= view.seconds;
                if self.until_warning <= 0.0 {
                    self.until_warning = 0.5 - 0.28 * urgency;
                    self.cue(Cue::Warning { urgency });
                }
            }
            // The first beep waits a moment, as the countdown does.
            None => self.until_warning = 0.15,
        }
        self.cues.drain(..).for_each(|cue| ui.cue(cue));
        let sound = &mut ui.frame().sound;
        sound.music = if matches!(run.phase(), Phase::Over(_)) {
            Music::Silent
        } else {
            Music::Play
        };
        sound.tension = if urgency.is_some() || self.drama.is_tense(run) {
            1.0
        } else {
            (0.8 * self.fullness)
                .max(shortfall(run))
                .max(BOSS_TENSION * f32::from(run.boss_stands()))
        };
    }
}

/// What the interface layer has been given since `mark` belongs to the world, and shakes with it.
fn shake_from(frame: &mut Frame, mark: usize) {
    frame.ui.transform_from(mark, Transform::shift(frame.shake));
}

/// How far the score lags the drops spent, once most of them are gone: from 0 to 1.
fn shortfall(run: &Run) -> f32 {
    run.round()
        .filter(|round| round.score < round.quota)
        .map_or(0.0, |round| {
            let spent = 1.0 - round.drops_left as f32 / round.drops.max(1) as f32;
            let missing = 1.0 - round.score as f32 / round.quota as f32;
            ((spent - 0.5) * 2.0 * (0.5 + 2.0 * missing)).clamp(0.0, 0.9)
        })
}
