//! The options. Every change is applied and saved at once.

mod rebinding;
mod rows;

use pomona_canvas::{Quality, Rect};

use self::rebinding::Rebinding;
use self::rows::Rows;
use crate::game::Game;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::CYAN;
use crate::{Request, ScreenId, Settings};

const TABS: [&str; 4] = ["General", "Comfort", "Keyboard", "Gamepad"];

pub(crate) struct Options {
    tab: usize,
    from_pause: bool,
    rebinding: Rebinding,
}

impl Options {
    pub(crate) fn new(from_pause: bool) -> Options {
        Options {
            tab: 0,
            from_pause,
            rebinding: Rebinding::default(),
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let before = game.settings;
        let waiting = self.rebinding.is_waiting();
        let left = ui.behind(waiting, |ui| {
            let mut body = ui
                .body()
                .middle(900.0, if ui.portrait() { 900.0 } else { 620.0 });
            ui.tabs(&TABS, &mut self.tab, body.cut_top(42.0), CYAN);
            body.cut_top(14.0);
            ui.panel(body, CYAN);
            self.show_tab(ui, &mut game.settings, body.inset(14.0));
            ui.header(
                "Options",
                CYAN,
                if self.from_pause { "BACK" } else { "CLOSE" },
            )
        });
        if waiting {
            self.rebinding.listen(ui, &mut game.settings, self.tab == 3);
        }
        if game.settings != before {
            game.request(Request::SaveSettings);
        }
        if left {
            game.go(if self.from_pause {
                ScreenId::Pause
            } else {
                ScreenId::Title
            });
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, settings: &mut Settings, area: Rect) {
        match self.tab {
            0 => general(&mut Rows::new(ui, area, 7), settings),
            1 => comfort(&mut Rows::new(ui, area, 7), settings),
            2 => self.rebinding.list(ui, &mut settings.keys, area),
            _ => self.rebinding.list(ui, &mut settings.pad, area),
        }
    }
}

fn general(rows: &mut Rows, settings: &mut Settings) {
    const QUALITIES: [(&str, Option<Quality>); 4] = [
        ("Automatic", None),
        ("Low", Some(Quality::Low)),
        ("Medium", Some(Quality::Medium)),
        ("High", Some(Quality::High)),
    ];
    rows.percent(
        "Master volume",
        "Everything that you hear",
        &mut settings.master_volume,
        5,
    );
    rows.percent(
        "Music",
        "It follows the tension in the bucket",
        &mut settings.music_volume,
        5,
    );
    rows.percent(
        "Effects",
        "Pops, blasts and menus",
        &mut settings.effects_volume,
        5,
    );
    rows.toggle("Fullscreen", "F11 does this too", &mut settings.fullscreen);
    rows.toggle(
        "Vsync",
        "Waits for the display, so the picture never tears",
        &mut settings.vsync,
    );
    rows.choice(
        "Quality",
        "Low leaves out bloom and stills the backdrop",
        &mut settings.quality,
        &QUALITIES,
    );
    rows.steps(
        "Interface scale",
        "The size of panels, buttons and text",
        &mut settings.interface_scale,
        10,
    );
}

fn comfort(rows: &mut Rows, settings: &mut Settings) {
    rows.percent(
        "Game speed",
        "Only the pace changes, never the outcome",
        &mut settings.game_speed,
        25,
    );
    rows.percent(
        "Shake",
        "How far blasts jolt the screen",
        &mut settings.shake,
        10,
    );
    rows.toggle(
        "Reduced motion",
        "No shake, flashes or idle movement",
        &mut settings.reduced_motion,
    );
    rows.toggle(
        "High contrast",
        "A darker backdrop, and tier numbers on the fruit",
        &mut settings.high_contrast,
    );
    rows.toggle(
        "Tips",
        "The prompts that teach the first run",
        &mut settings.tips,
    );
    rows.sample_fruit(settings.high_contrast);
}
