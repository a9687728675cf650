//! The options. Every change is applied and saved at once.

mod language;
mod rebinding;
mod rows;

use pomona_canvas::{Quality, Rect};
use pomona_locale::{Message, msg, t};

use self::rebinding::Rebinding;
use self::rows::Rows;
use crate::game::Game;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::CYAN;
use crate::{Learnt, Request, ScreenId, Settings};

const TABS: [Message; 4] = [
    msg!("options-general"),
    msg!("options-comfort"),
    msg!("options-keyboard"),
    msg!("options-gamepad"),
];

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
            self.show_tab(ui, game, body.inset(14.0));
            ui.header(
                &t!(ui.locale, "menu-options"),
                CYAN,
                if self.from_pause {
                    msg!("back")
                } else {
                    msg!("close")
                },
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

    fn show_tab(&mut self, ui: &mut Ui, game: &mut Game, area: Rect) {
        let settings = &mut game.settings;
        match self.tab {
            0 => {
                let mut rows = Rows::new(ui, area, 8);
                language::row(&mut rows, game);
                general(&mut rows, &mut game.settings);
            }
            1 => comfort(&mut Rows::new(ui, area, 7), settings),
            2 => self.rebinding.list(ui, &mut settings.keys, area),
            _ => self.rebinding.list(ui, &mut settings.pad, area),
        }
    }
}

fn general(rows: &mut Rows, settings: &mut Settings) {
    const QUALITIES: [(Message, Option<Quality>); 4] = [
        (msg!("quality-automatic"), None),
        (msg!("quality-low"), Some(Quality::Low)),
        (msg!("quality-medium"), Some(Quality::Medium)),
        (msg!("quality-high"), Some(Quality::High)),
    ];
    rows.percent(
        msg!("option-master-volume"),
        msg!("option-master-volume-note"),
        &mut settings.master_volume,
        5,
    );
    rows.percent(
        msg!("option-music"),
        msg!("option-music-note"),
        &mut settings.music_volume,
        5,
    );
    rows.percent(
        msg!("option-effects"),
        msg!("option-effects-note"),
        &mut settings.effects_volume,
        5,
    );
    rows.toggle(
        msg!("option-fullscreen"),
        // F11 is the system's own on a Mac.
        if cfg!(target_os = "macos") {
            msg!("option-fullscreen-note-mac")
        } else {
            msg!("option-fullscreen-note")
        },
        &mut settings.fullscreen,
    );
    rows.toggle(
        msg!("option-vsync"),
        msg!("option-vsync-note"),
        &mut settings.vsync,
    );
    rows.choice(
        msg!("option-quality"),
        msg!("option-quality-note"),
        &mut settings.quality,
        &QUALITIES,
    );
    rows.steps(
        msg!("option-interface-scale"),
        msg!("option-interface-scale-note"),
        &mut settings.interface_scale,
        10,
    );
}

fn comfort(rows: &mut Rows, settings: &mut Settings) {
    rows.percent(
        msg!("option-game-speed"),
        msg!("option-game-speed-note"),
        &mut settings.game_speed,
        25,
    );
    rows.percent(
        msg!("option-shake"),
        msg!("option-shake-note"),
        &mut settings.shake,
        10,
    );
    rows.toggle(
        msg!("option-reduced-motion"),
        msg!("option-reduced-motion-note"),
        &mut settings.reduced_motion,
    );
    rows.toggle(
        msg!("option-high-contrast"),
        msg!("option-high-contrast-note"),
        &mut settings.high_contrast,
    );
    rows.toggle(
        msg!("option-tips"),
        msg!("option-tips-note"),
        &mut settings.tips,
    );
    let (name, note) = (msg!("option-relearn"), msg!("option-relearn-note"));
    let has_seen_some = !settings.tips || settings.learnt != Learnt::default();
    if rows.action(name, note, msg!("option-relearn-now"), has_seen_some) {
        (settings.tips, settings.learnt) = (true, Learnt::default());
    }
    rows.sample_fruit(settings.high_contrast);
}
