//! One pass: the screen, and then all that shows over any screen.

use pomona_canvas::Han;
use pomona_rules::Run;

use super::overlay::{Overlay, View};
use super::unsaved::Sign;
use super::{App, lessons};
use crate::input::Intent;
use crate::language::han_forms;
use crate::{Key, Request, ScreenId, Shortcut, Timings};

impl App {
    pub(super) fn pass(&mut self, intent: Option<Intent>, dt: f32) {
        let mut is_stale = self.draw(intent, dt);
        while is_stale {
            is_stale = self.draw(None, 0.0);
        }
    }

    fn view(&self) -> View {
        (self.screen(), self.viewport.in_units(&self.game.settings).0)
    }

    /// Says whether the screen has to be drawn again, to make room at its foot.
    fn draw(&mut self, intent: Option<Intent>, dt: f32) -> bool {
        let view = self.view();
        let (ui, game) = (&mut self.ui, &mut self.game);
        ui.locale = game.locale;
        Han::prefer(han_forms(game.locale));
        let content = game.run().map_or(&game.content, Run::content);
        ui.keywords.follow(game.locale, content);
        let sign = (game.unsaved.as_deref()).map(|why| Sign::new(game.locale, why, view.1.x));
        ui.foot = self.foot.height_in(view) + sign.as_ref().map_or(0.0, |it| it.height);
        ui.begin(self.viewport, &game.settings, intent, dt);
        ui.frame().quality = game.settings.quality.unwrap_or(self.default_quality);
        if ui.key_pressed(Key::F3) {
            self.timings = self.timings.is_none().then(Timings::default);
        }
        if ui.key_pressed(Key::F11) || ui.shortcut(Shortcut::Fullscreen) {
            game.settings.fullscreen ^= true;
            game.request(Request::SaveSettings);
        }
        // A banner that ends in this pass is still drawn in it.
        let had_banner = self.router.is_announcing();
        self.router.show(ui, game);
        let has_banner = had_banner || self.router.is_announcing();
        let screen = self.router.current();
        let lane = game.run().filter(|_| screen == ScreenId::Play);
        let lane = lane.map(|run| lessons::drop_lane(ui.drawn().camera, run));
        let mut overlay = Overlay::over(ui, view, lane, self.router.board(), &self.foot);
        self.lessons.follow(ui, game, screen);
        if let Some(run) = game.live_run().filter(|_| !has_banner) {
            self.lessons.show(ui, &mut overlay, run, screen);
        }
        self.fanfares.show(ui, &mut overlay, game);
        game.notices.show(ui, &mut overlay);
        if let Some(sign) = sign {
            sign.draw(ui);
        }
        let is_stale = self.foot.make_room(ui, &overlay);
        if let Some(timings) = &self.timings {
            crate::play::show_timings(ui, timings, screen);
        }
        self.router.follow(ui, game);
        is_stale
    }
}
