//! Memory over an hour of play.

use anyhow::{Context, Result};
use pomona_bots::{Bot, Strategy, Style};
use pomona_canvas::{Quality, Vec2, vec2};
use pomona_render::OffscreenRenderer;
use pomona_rules::{Command, Mode};
use pomona_ui::{App, Input, MouseButton, ScreenId};

use crate::{FRAME, SMALL, games};

const FRAMES_A_MINUTE: u32 = 60 * pomona_rules::TICKS_PER_SECOND;
/// Every frame is built, and one in so many is drawn.
const DRAWN_EVERY: u32 = 20;
/// Frames that the bot spends on a screen with no play before it moves on.
const BROWSING: u32 = 120;

/// Prints the resident memory every ten minutes, and gives its growth in the second half hour as
/// a fraction. The first half fills the caches.
pub(crate) fn growth_over_an_hour() -> Result<f64> {
    let mut renderer = OffscreenRenderer::new()?;
    let mut player = Player::new();
    let mut readings = Vec::new();
    for minutes in (10..=60).step_by(10) {
        for frame in 0..10 * FRAMES_A_MINUTE {
            player.act();
            let picture = player.app.advance(FRAME);
            if frame % DRAWN_EVERY == 0 {
                renderer.draw(picture, SMALL)?;
            }
            player.app.career_mut().take_saves();
            player.app.take_requests();
        }
        let resident = resident_mebibytes()?;
        say!(
            "  {minutes} min, {} runs, {} drops: {resident:.1} MiB",
            player.runs,
            player.drops
        );
        readings.push(resident);
    }
    anyhow::ensure!(
        player.drops > 600,
        "the bot got stuck on {}",
        player.app.screen().name()
    );
    Ok(readings[5] / readings[2] - 1.0)
}

fn resident_mebibytes() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status").context("--hour needs Linux")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kibibytes: f64 = line
        .context("no VmRSS")?
        .trim_end_matches("kB")
        .trim()
        .parse()?;
    Ok(kibibytes / 1024.0)
}

/// Plays Harvests with the mouse: the greedy bot aims, and the first offer that can be is bought.
struct Player {
    app: App,
    bot: Bot,
    browsed: u32,
    runs: u32,
    drops: u32,
}

impl Player {
    fn new() -> Self {
        Self {
            app: games::app(Quality::Low, SMALL),
            bot: new_bot(),
            browsed: 0,
            runs: 0,
            drops: 0,
        }
    }

    fn act(&mut self) {
        if self.app.screen() == ScreenId::Play {
            return self.aim();
        }
        self.browsed = (self.browsed + 1) % BROWSING;
        let next_round = self
            .app
            .controls()
            .iter()
            .find(|control| control.label == "Next round");
        match (
            self.browsed,
            next_round.map(|control| control.rect.center()),
        ) {
            (0, Some(button)) => self.click(button),
            (0, None) => {
                self.app.start(Mode::Harvest);
                self.bot = new_bot();
                self.runs += 1;
            }
            (browsed, Some(_)) if browsed == BROWSING / 2 => {
                let mut controls = self.app.controls().iter();
                if let Some(buy) = controls.find(|it| it.label == "BUY" && it.enabled) {
                    self.click(buy.rect.center());
                }
            }
            _ => {}
        }
    }

    fn aim(&mut self) {
        if let Some(Command::Drop { x }) = self
            .app
            .session()
            .and_then(|game| self.bot.decide(game.run()))
        {
            self.click(self.app.frame().camera.to_screen(vec2(x.into(), 400.0)));
            self.drops += 1;
        }
    }

    fn click(&mut self, at: Vec2) {
        self.app.input(Input::PointerMoved { x: at.x, y: at.y });
        for down in [true, false] {
            self.app.input(Input::Mouse {
                button: MouseButton::Left,
                down,
            });
        }
    }
}

fn new_bot() -> Bot {
    Bot::new(Style::new(Strategy::Greedy), games::SEED)
}
